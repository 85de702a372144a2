// Ranked states: connectivity in the plane, with the frontier numbered by formula and updated in place.

import type { Board } from "../../../lattices/board.js";
import { abs, sum } from "../../../math/integers.js";
import type { Distribution } from "../../../semirings/polynomials.js";
import type { Semiring } from "../../../semirings/semiring.js";
import { isScored, semiringOf } from "../../../semirings/semirings.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Clusters } from "../../forms/form.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import { RATES, WORTH_A_LOOK } from "../../rates.js";
import { clustersOf } from "../../stream/subgraph.js";
import { judged, outOfMemory } from "../memory.js";
import type { SpaceKind } from "../method.js";
import type { Saver } from "../space.js";
import { MAX_ROUNDINGS } from "../values/rounding.js";
import { BestPlanes } from "./best.js";
import { RankedCarrier, type Saved } from "./carrier.js";
import { costOf } from "./cost.js";
import type { Course, Drawing } from "./course.js";
import { DoublePlanes, roundingsOf } from "./doubles.js";
import { type Grid, gridOf } from "./grid.js";
import { hulls } from "./hulls.js";
import { baseOf, LimbPlanes, mostLimbs } from "./limbs.js";
import { loops } from "./loops.js";
import { RankedSpace } from "./space.js";
import { strands } from "./strands.js";

const DRAWINGS: Drawing[] = [strands, hulls, loops];

/** `backward` is from the other end, and with the words cut elsewhere, so that no rectangle is the same. */
interface Details {
  grid: Grid;
  backward: boolean;
}

/** A snapshot's position. Its tables are the planes. docs/stored-formats.md describes it. */
interface Position extends Saved {
  engine: "ranked";
  backward: boolean;
  step: number;
}

/** A half of a word fits 32 bits. Far narrower ones already fill the memory. */
const MAX_HALF = 16;
/** Scores are added as doubles, and assembly/sweep/rectangles.ts holds one in 53 bits. */
const MAX_REACH = 2n ** 49n;

export const ranked: SpaceKind = {
  engine: "ranked",
  ceiling: MAX_HEAP,

  names: { sweep: "counts" },
  serves: [],
  semirings: ["integers", "polynomials", "sparse", "best", "doubles"],
  takes: (job) => job.system.board?.sides.length === 2 && clustersFor(job) !== undefined,
  worthALook: ({ system }) => WORTH_A_LOOK.ranked + system.sites * RATES.hashed.step,

  *estimate(job) {
    const plan = planOf(job, false);
    return { plans: plan ? [plan] : [] };
  },

  *open(job, { details }, context) {
    const { settings, system } = job;
    const clusters = clustersFor(job) as Clusters;
    const course = courseOf(clusters, details as Details) as Course;
    const semiring: Semiring = semiringOf(job.semiring);
    const machine = context.machine(tableBytes(settings));
    const { position, tables } = (context.snapshot ?? {}) as { position?: Position; tables: Uint8Array[] };
    context.snapshot = undefined;
    const space = new RankedSpace(machine.heap, course, position?.step);
    const planes = isRounded(job, course)
      ? new DoublePlanes(machine, space.rectangles, space.states)
      : new (semiring.statistic === "least" ? BestPlanes : LimbPlanes)(
          machine,
          space.rectangles,
          space.states,
          course,
          settings.modulus,
        );
    const finish = (found: unknown): unknown => {
      const { weight, score } = course.factor;
      const whole = semiring.multiply(found, semiring.of(weight * clusters.factor, BigInt(score) + clusters.offset));
      if (system.cutOff === undefined) return whole;
      const { from, counts } = whole as Distribution;
      return { from, counts: counts.slice(0, Math.max(Number(system.cutOff) - from + 1, 0)) };
    };
    const carrier = new RankedCarrier(planes, semiring, finish);
    if (position) carrier.restore(position, tables);
    else carrier.start(space.rankOf(course.start));
    const saver: Saver = () => {
      const save = space.finished ? undefined : carrier.saver;
      return (
        save &&
        (() => {
          const { tables, ...saved } = save();
          const { backward } = details as Details;
          return { position: { engine: "ranked", backward, step: space.step, ...saved } satisfies Position, tables };
        })
      );
    };
    return { space, carrier, saver, release: machine.release };
  },

  *resume(job, { position }) {
    const { backward, step } = position as Position;
    return planOf(job, backward, step);
  },

  *variant(job) {
    const plan = planOf(job, true);
    return plan?.refusal ? undefined : plan;
  },
};

const uncut = new WeakMap<object, Job["system"]>();

/** The job as one rule of connectivity with no negative weight. A cut-off only drops terms of the result. */
function clustersFor(job: Job): Clusters | undefined {
  const { system, semiring } = job;
  if (system.cutOff !== undefined && !uncut.has(system)) uncut.set(system, { ...system, cutOff: undefined });
  const clusters = clustersOf({ ...job, system: uncut.get(system) ?? system });
  if (clusters?.divisor !== 1n || clusters.rule.budget !== undefined) return undefined;
  const { on, off, scores, rule } = clusters;
  if ([...on, ...off, rule.each?.weight ?? 1n].some((weight) => weight < 0n)) return undefined;
  if (system.cutOff !== undefined && !semiringOf(semiring).cutsOff) return undefined;
  if (isScored(semiring))
    return sum(scores.map(abs)) + abs(rule.each?.score ?? 0n) * BigInt(rule.nodes) < MAX_REACH ? clusters : undefined;
  const each = rule.each && { ...rule.each, score: 0n };
  return { ...clusters, scores: scores.map(() => 0n), offset: 0n, rule: { ...rule, each } };
}

function courseOf(clusters: Clusters, { grid, backward }: Details): Course | undefined {
  let course: Course | undefined;
  for (const draw of DRAWINGS) course ??= draw(clusters, grid);
  if (!course) return undefined;
  const { first, cut, end } = course.language;
  const moved = backward && cut > first && end - cut < MAX_HALF ? cut - 1 : cut;
  return Math.max(cut - first, end - cut) > MAX_HALF
    ? undefined
    : { ...course, language: { ...course.language, cut: moved } };
}

/** Where doubles would be rounded too often, the count is exact, and is rounded at the end. */
function isRounded({ semiring }: Job, { steps }: Course): boolean {
  return (
    !!semiringOf(semiring).rounded && steps.reduce((all, step) => all + roundingsOf(step), 0) < 0.99 * MAX_ROUNDINGS
  );
}

/** For the steps from `done` on. */
function planOf(job: Job, backward: boolean, done = 0): Plan | undefined {
  const [{ settings, system }, clusters] = [job, clustersFor(job) as Clusters];
  const board = system.board as Board;
  const grid = Math.min(...board.sides) <= 2 * MAX_HALF ? gridOf(clusters.rule, board, backward) : undefined;
  const course = grid && courseOf(clusters, { grid, backward });
  if (!course) return undefined;
  const [base, rounded, { statistic }] = [baseOf(course), isRounded(job, course), semiringOf(job.semiring)];
  if (!base && !rounded) return undefined;
  const limbsOf = (bits: number): number =>
    Math.min(Math.ceil((bits + 1) / (base as number)), mostLimbs(base as number, settings.modulus));
  const planesFor = (bits: number): number =>
    rounded ? 1 : statistic === "least" ? 2 * limbsOf(bits / 2) : limbsOf(bits);
  const { states, bytes, seconds, leastBytes } = costOf(course, planesFor, statistic === "kept");
  const plan: Plan = {
    engine: "ranked",
    method: "sweep",
    order: { name: backward ? "to and fro, backward" : "to and fro", sites: [...Array(system.sites).keys()] },
    details: { grid, backward } satisfies Details,
    width: grid.width,
    states,
    bounded: true,
    certain: true,
    bytes,
    seconds: seconds * (1 - done / course.steps.length),
  };
  const hopeless = Math.max(leastBytes, bytes / 2) > tableBytes(settings, MAX_HEAP);
  return judged(job, { ...plan, refusal: hopeless ? outOfMemory(job, plan, MAX_HEAP) : undefined }, bytes, MAX_HEAP);
}
