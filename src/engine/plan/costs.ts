// The time and memory of each kind of course. The rates are rough: they only rank, and weigh progress.
import { bitLength } from "../../math/integers.js";
import type { ChoiceSystem, GraphSystem, WalkSystem } from "../../problems/system.js";
import type { Work } from "../../work.js";
import { estimateSearch } from "../search/search.js";
import { type Candidate, statesIn } from "./candidates.js";
import type { Course, Goal } from "./course.js";
import type { Probed } from "./probe.js";

export const SECONDS_A_STATE = 4e-8;
const SECONDS_A_LIMB = 1e-9;
export const SECONDS_A_STEP = 2e-5;

export function sweepCourse(
  system: ChoiceSystem | GraphSystem,
  goal: Goal,
  candidate: Candidate,
  replay: boolean,
  probed?: Probed,
): Course {
  const { bits, complete, obstacle } = probed ?? { bits: candidate.bits, complete: system.kind === "choices" };
  const { frontier, order, name, width, wired } = candidate;
  const peak = (layers: Float64Array): number => layers.reduce((most, layer) => Math.max(most, layer), 0);
  const states = Math.round(2 ** Math.min(peak(bits), 1000));
  const steps = frontier.method === "deltas" ? Math.max(frontier.ahead.length / system.sites, 1) : 1;
  const numbers = numbersEach(system, goal);
  const seconds =
    steps *
    (statesIn(bits) * (wired * SECONDS_A_STATE + (3 + numbers) * SECONDS_A_LIMB) + system.sites * SECONDS_A_STEP);
  const bytes = states * (16 * numbers + 16 * Math.ceil((peak(candidate.bits) + 1) / 56) + 28);
  return {
    method: frontier.method,
    order,
    orderName: name,
    width,
    states,
    bounded: !!complete,
    bytes,
    fewestBytes: bytes / 2 ** Math.min(probed?.allowance ?? 0, 1000),
    seconds,
    replay,
    obstacle,
  };
}

/** A guess at the limbs of one state near the end. */
export function numbersEach(system: ChoiceSystem | GraphSystem, goal: Goal): number {
  let [bits, terms] = [0.8 * system.sites, 1];
  if (system.kind === "choices") {
    if (goal.scored) terms = Math.min(system.sites / 3, Number(system.cutOff ?? Infinity)) + 1;
  } else if (system.colors === undefined) {
    [bits, terms] = [
      0.4 * system.ends.length,
      system.sites * (system.potts ? Math.max(system.ends.length / 2 - system.sites, 0) + 10 : 0.7) + 1,
    ];
  } else bits = system.sites * Math.max(bitLength(system.colors) - 1.5, 0.6);
  return Math.max(terms, 1) * limbsFor(bits, goal);
}

function limbsFor(bits: number, { modulus }: Goal): number {
  return Math.ceil(Math.min(bits + 1, modulus === undefined ? Infinity : bitLength(modulus) + 16) / 48);
}

export function* searchCourse(system: ChoiceSystem): Work<Course> {
  const { nodes, seconds } = yield* estimateSearch(system);
  const bytes = 64 * system.choices.length;
  return {
    method: "search",
    order: [],
    orderName: "fewest options first",
    width: 0,
    states: nodes,
    bounded: false,
    bytes,
    fewestBytes: bytes,
    seconds,
    replay: false,
  };
}

export function walkCourse({ arcs, accept, length, loop }: WalkSystem, goal: Goal): Course {
  const copies = loop ? accept.length : 1;
  const limbs = limbsFor(length * Math.log2(arcs.targets.length / accept.length + 1), goal);
  const [states, edges] = [accept.length * copies, arcs.targets.length * copies];
  const seconds = edges * (SECONDS_A_STATE + length * (2 + limbs) * SECONDS_A_LIMB) + (length * SECONDS_A_STEP) / 10;
  const bytes = states * (16 * limbs + 28) + 16 * edges;
  return {
    method: "sweep",
    order: [],
    orderName: "along the length",
    width: 1,
    states,
    bounded: true,
    bytes,
    fewestBytes: bytes,
    seconds,
    replay: true,
  };
}
