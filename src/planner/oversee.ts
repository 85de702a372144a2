// Runs a plan, and changes to another method where the run shows that the plan was far too hopeful.

import { LimitError } from "../errors.js";
import { Board } from "../lattices/board.js";
import type { Job, Plan } from "../methods/job.js";
import type { Context } from "../methods/method.js";
import { enginesBesides, METHODS, methodOf } from "../methods/methods.js";
import type { Part, Work } from "../work.js";
import { contested } from "./planner.js";

/** Other methods are asked when a job looks this many times longer. One takes over if it is this many times quicker. */
const SURPRISE = 3;
/** Early forecasts are unsteady, so a run first gets so many seconds, and this share of what the other would take. */
const PATIENCE = { seconds: 0.05, share: 0.1 };
/** After a run has met the memory limit, no longer one is started unasked. */
const MOST_SECONDS = 600;

/** A method that was left may be taken up again at its new estimate. That triples each time, so changes are few. */
export function* overseen(job: Job, first: Plan, context: Context, shape?: Board): Work<Part> {
  const left = new Map<string, Plan>();
  function* alternativeTo(running: Plan): Work<Plan | undefined> {
    const { system, settings } = job;
    const board = shape && new Board(shape.points, shape.sides, shape.wrapped, shape.upParity, shape.hexagonal);
    const engines = enginesBesides(running.engine, settings).filter((engine) => !left.has(engine));
    const fresh = yield* contested(
      METHODS,
      { ...job, system: { ...system, board }, settings: { ...settings, engines } },
      running,
    );
    return [...fresh, ...left.values()]
      .filter(({ engine, refusal, tight, tentative }) => engine !== running.engine && !refusal && !tight && !tentative)
      .sort((a, b) => Number(!a.part) - Number(!b.part) || a.seconds - b.seconds)[0];
  }
  for (let plan = first; ; context.snapshot = undefined) {
    if (plan.part) return plan.part;
    const work = methodOf(plan).perform(job, plan, context);
    let [expected, alternative]: [number, Plan?] = [plan.seconds];
    try {
      for (let next = work.next(); ; next = work.next(yield next.value)) {
        if (next.done) return next.value;
        const { spent = 0, left: rest = 0 } = next.value.forecast ?? {};
        if (spent < PATIENCE.seconds) continue;
        if (spent + rest > SURPRISE * expected) {
          expected = spent + rest;
          alternative = yield* alternativeTo({ ...plan, seconds: rest, bounded: false });
        }
        if (alternative?.part) break;
        if (!alternative || SURPRISE * alternative.seconds > rest || spent < PATIENCE.share * alternative.seconds)
          continue;
        left.set(plan.engine, { ...plan, seconds: spent + rest });
        break;
      }
    } catch (error) {
      if (!(error instanceof LimitError) || error.limit !== "memory") throw error;
      const failed = { ...plan, refusal: { ...error } };
      alternative = yield* alternativeTo(failed);
      if (!alternative || alternative.seconds > MOST_SECONDS) throw error;
      left.set(plan.engine, failed);
    } finally {
      work.return([]);
    }
    plan = alternative;
  }
}
