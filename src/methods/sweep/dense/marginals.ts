// Marginals on dense blocks. A backward sweep leaves its counts at every cut. Going forward, each half is then crossed
// once more for each wanted choice, by that choice alone, and the result meets the counts that wait there.

import { memo } from "../../../memo.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import { hasNegativeWeight } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { Weighed, Weigher } from "../../method.js";
import { judged } from "../memory.js";
import { FIRST_BLOCKS } from "./blocks.js";
import { BYTES_AN_EDGE } from "./cost.js";
import type { Graph } from "./graph.js";
import type { Run } from "./halves.js";
import type { Planes } from "./panels.js";
import type { Phase } from "./phases.js";
import { choicesOf, costUnder, type Details, type Found, foundFor, runsOf } from "./plan.js";
import { MAX_GROWTH, PlaneArithmetic, radixOf } from "./planes.js";
import { Lead } from "./threads.js";

/** A crossing and a meeting, beside one crossing. */
const EACH_CHOICE = 3;

/** From the plan of a count in one direction. Undefined where the way back multiplies too much. */
export function* planMarginals(job: Job, plan: Plan): Work<Plan | undefined> {
  if (plan.refusal) return plan;
  const details = { ...(plan.details as Details), passLimbs: undefined };
  const { schedule, phases } = (yield* foundFor(job, plan.order, plan.details as Details)) as Found;
  if (growthOf(schedule.legs.map(({ phase }) => phase)) > MAX_GROWTH) return undefined;
  const { seconds, poolBytes, panelBytes } = costUnder(job, schedule, details);
  const { sites, choices } = choicesOf(job);
  // About half of the choices of a system of variables need not be asked for.
  const crossings = 2 + (EACH_CHOICE * Math.max(choices.length - sites, sites / 2)) / schedule.legs.length;
  const bytes = (poolBytes * schedule.legs.length) / 3 + panelBytes + BYTES_AN_EDGE * phases.edges;
  const whole = { ...plan, bytes, seconds: plan.seconds + crossings * seconds.reduce((a, b) => a + b) };
  return panelBytes < MAX_HEAP ? judged(job, whole, bytes, Infinity) : undefined;
}

function growthOf(phases: readonly Phase[]): number {
  return phases.reduce((most, phase) => Math.max(most, phase.growth(false), phase.growth(true)), 0) + 1e-9;
}

export function* compile(job: Job, plan: Plan): Work<Weigher> {
  const details = plan.details as Details;
  const found = (yield* foundFor(job, plan.order, details)) as Found;
  const runs = (yield* runsOf(job, choicesOf(job), plan.order, details.halves)) as Run[];
  const phases = found.schedule.legs.map(({ phase }) => phase);
  const radix = radixOf(growthOf(phases), hasNegativeWeight(job.system));

  function* weigh(barred: ReadonlySet<number>, wanted: ReadonlySet<number>): Work<Weighed> {
    const lead = new Lead(tableBytes(job.settings) - BYTES_AN_EDGE * found.phases.edges);
    const [arithmetic, narrowed] = [new PlaneArithmetic(lead, radix), narrower()];
    /** By step and move, whether it is left: at the step `only`, just the move that makes `choice`. */
    const left = (index: number, only = -1, choice = -1): boolean[][] =>
      runs[index].stages.map(({ picks = [] }, step) =>
        picks.map((pick) => !barred.has(pick) && (step !== only || pick === choice)),
      );
    const open = phases.map((phase, index) => narrowed(phase, left(index)));
    const ahead = [arithmetic.one(open[open.length - 1].after)];
    for (const phase of wanted.size > 0 ? open.slice(1).reverse() : [])
      ahead.push(yield* arithmetic.across(ahead[ahead.length - 1], phase, { backward: true, keep: true }));

    const each = new Map<number, bigint>();
    let behind = arithmetic.one(FIRST_BLOCKS);
    for (const [index, phase] of open.entries()) {
      const waiting = wanted.size > 0 ? ahead.pop() : undefined;
      for (const [step, { picks = [] }] of runs[index].stages.entries()) {
        for (const choice of picks.filter((pick) => waiting && wanted.has(pick) && !barred.has(pick))) {
          const made = yield* arithmetic.across(behind, narrowed(phases[index], left(index, step, choice)), {
            keep: true,
          });
          const [, weight] = yield* arithmetic.dot([made, waiting as Planes], phase.after, phase.half.after, true);
          each.set(choice, weight);
          arithmetic.free(made);
        }
      }
      if (waiting) arithmetic.free(waiting);
      behind = yield* arithmetic.across(behind, phase, {});
      yield { done: (index + 1) / open.length };
    }
    return { total: arithmetic.read(behind)[0] ?? 0n, each };
  }
  return { weigh, release() {} };
}

/** A function that gives a phase with only some of its moves. Equal ones share their graphs, and so their programs. */
function narrower(): (phase: Phase, left: boolean[][]) => Phase {
  const once = memo<Graph>();
  return (phase, left) => {
    if (left.every((moves) => !moves.includes(false))) return phase;
    const maps = phase.maps.map((map) => {
      const { levels } = map.graph;
      const graph = once(map.graph, left.join(";"), () => ({
        ...map.graph,
        levels: levels.map((level, step) => ({
          ...level,
          weights: level.weights.map((weight, move) => (left[step][move] ? weight : 0)),
        })),
      }));
      return { ...map, graph };
    });
    return { ...phase, maps };
  };
}
