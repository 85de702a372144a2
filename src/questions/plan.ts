// The plan of any question. Its own work runs until it announces what it will do, so both meet the same refusals.

import { LimitError } from "../errors.js";
import { forJson } from "../math/integers.js";
import { type Plan as Planned, tableBytes } from "../methods/job.js";
import { RATES } from "../methods/rates.js";
import type { MethodName, Options } from "../options.js";
import type { Announced } from "../planner/planner.js";
import type { Problem } from "../problems/problem.js";
import type { Part, Pause, Work } from "../work.js";
import { scaledCountWork } from "./count.js";
import { blocking } from "./finish.js";
import { perform } from "./tasks.js";

/** What counting would take. Each figure says in its name whether it is a proved bound or an estimate. */
export interface Plan {
  /** One of the methods, or "none" where reductions or an argument give the count at once. */
  method: MethodName | "none";
  /** How the scan order was found. */
  order: string;
  /** The most sites and open rules that the scan must remember at once. */
  width: number;
  /** A proved bound on the states of the largest layer, or on the nodes of a search. */
  statesBound?: number;
  /** An estimate of the same. Exactly one of `statesBound` and `statesEstimate` is present. */
  statesEstimate?: number;
  /** The memory, in bytes. */
  bytesEstimate: number;
  /** The time on one core, in seconds. */
  secondsEstimate: number;
  /** Present if only the start of the job could be seen. The states, bytes and seconds are then lower limits. */
  atLeast?: true;
  /** Present where the job would be refused: the cause. */
  refusal?: string;
  /** Present with `distinct`: the order of the group, as a string past 2^53. The other figures are of the plain count. */
  symmetries?: number | string;
}

const NO_WORK: Plan = { method: "none", order: "none", width: 0, statesBound: 0, bytesEstimate: 0, secondsEstimate: 0 };

/** A job that looks this short is planned again with a longer look, as its start may hide its size. */
const SHORT_SECONDS = 2;
/** Some limits show only once a job has begun. So one is tried for so many seconds if it is near its memory, or quick. */
const TRIAL = { near: 2, quick: 0.5, quickPlan: 0.05 };

/**
 * The method that `count` would choose with these options, and the time and memory that it would take. If `count` would
 * refuse the job, the plan says why in `refusal`.
 *
 * @cost About a second at most, to probe a few scan orders. It counts nothing, except for a very short trial where the
 * job may meet a limit at once.
 * @throws A RangeError as {@link count} does. A LimitError only if the problem is too large to be written out.
 * @example
 * ```js
 * import { colorings, grid, plan } from "latticount";
 *
 * const { method, width } = plan(colorings(grid(8, 8), 3));
 * console.log(method, width); // sweep 8
 * ```
 * @group Questions
 * @function
 */
export const plan = /* @__PURE__ */ blocking(planWork);

export function planWork(problem: Problem, options: Options = {}): Work<Plan> {
  return planOf(scaledCountWork(problem, options));
}

/** The plan of a question's work, with the refusal that the work would meet at once. */
export function* planOf(work: Work<unknown>): Work<Plan> {
  let [plan, symmetries, trialEnds]: [Plan, object?, number?] = [NO_WORK];
  try {
    for (const pause of onThisThread(work)) {
      if ("item" in pause || performance.now() > (trialEnds ?? Infinity)) break;
      if (pause.symmetries) symmetries = { symmetries: forJson(pause.symmetries) };
      if (pause.planned && trialEnds === undefined) {
        const { plan: first, job, closer } = pause.planned as Announced;
        if (!first) break;
        const isSure =
          first.refusal || first.bounded || first.certain || first.onTrial || first.seconds > SHORT_SECONDS;
        const [closest] = isSure || !closer ? [first] : yield* closer();
        plan = reported(closest, job.system?.sites);
        const seconds = trialSeconds(first, job);
        if (plan.refusal || seconds === 0) break;
        trialEnds = performance.now() + 1000 * seconds;
      }
      yield {};
    }
  } catch (error) {
    if (!(error instanceof LimitError) || error.limit === "data") throw error;
    plan = { ...plan, refusal: error.reason };
  }
  return { ...plan, ...symmetries };
}

/** For how long a job is tried. One that shows solutions may be near its memory, as its kept layers are not in its plan. */
function trialSeconds({ tight, bytes, seconds }: Planned, { settings, solutions }: Announced["job"]): number {
  const room = tableBytes(settings);
  if (tight || (room < 2 ** 30 && (solutions || 4 * bytes > room))) return TRIAL.near;
  return seconds < TRIAL.quickPlan ? TRIAL.quick : 0;
}

/** The pauses of some work and of its tasks. */
function* onThisThread(work: Work<unknown>): Generator<Pause, void> {
  try {
    for (let next = work.next(); !next.done; ) {
      const parts: Part[] = [];
      yield next.value;
      for (const task of next.value.tasks ?? []) parts.push(yield* perform(task) as Generator<Pause, Part>);
      next = work.next(parts);
    }
  } finally {
    work.return(undefined);
  }
}

function reported(plan: Planned, sites = 0): Plan {
  const { method, order, width, bounded, atLeast, refusal } = plan;
  const [states, bytes, seconds] = [plan.states, plan.bytes, plan.seconds].map((figure) => figure * (atLeast ?? 1));
  const rough = (figure: number): number => Number(Math.min(figure, 1e300).toPrecision(2));
  return {
    method,
    order: order.name,
    width,
    [bounded && !atLeast ? "statesBound" : "statesEstimate"]: Math.round(Math.min(states, 1e300)),
    bytesEstimate: rough(bytes),
    secondsEstimate: rough(RATES.shown.start + RATES.shown.site * sites + RATES.shown.slack * seconds),
    ...(atLeast !== undefined && { atLeast: true }),
    ...(refusal && { refusal: refusal.reason }),
  };
}
