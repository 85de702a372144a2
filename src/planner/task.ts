// A job and its plan, as a task for the drivers.

import { CheckError, LimitError } from "../errors.js";
import type { Board } from "../lattices/board.js";
import type { Job, Plan } from "../methods/job.js";
import type { Context } from "../methods/method.js";
import { methodOf } from "../methods/methods.js";
import type { Settings } from "../options.js";
import { NO_PART, type Part, spread, type Task, type Work } from "../work.js";
import { overseen } from "./oversee.js";

export interface SystemTask extends Task, Pick<Job, "system" | "semiring" | "longer"> {
  engine: "system";
  modulus?: bigint;
  /** Tells a second opinion from the first. */
  check: boolean;
  /** The board is there to plan again with. It loses its methods on the way to a worker. */
  how: { plan: Plan; settings: Settings; board?: Board };
}

/** Saved states are given up only for a plan that is this many times quicker, and so many seconds. */
const AFRESH = { times: 2, seconds: 1 };

/** Hands a job to the driver, and returns its part. */
export function* run({ system, semiring, longer, settings }: Job, plan: Plan, check = false): Work<Part> {
  const { seconds, bytes } = plan;
  const plain = { ...system, board: undefined };
  const task: SystemTask = {
    engine: "system",
    system: plain,
    semiring,
    modulus: settings.modulus,
    check,
    longer,
    how: { plan, settings, board: system.board },
    seconds,
    bytes,
  };
  return (yield* spread([task]))[0];
}

export function* performSystem({ system, semiring, longer, how }: SystemTask, context: Context): Work<Part> {
  const job: Job = { system, semiring, longer, settings: how.settings };
  const plan = yield* goingOn(job, how.plan, context);
  try {
    // A check has to know which method gave the count, and a strip's pattern has no other.
    if (job.settings.verify || longer || plan.tentative) return yield* methodOf(plan).perform(job, plan, context);
    return yield* overseen(job, plan, context, how.board);
  } catch (error) {
    if (error instanceof LimitError && plan.tentative) return NO_PART;
    if (error instanceof WebAssembly.RuntimeError) throw new CheckError(`a kernel failed: ${error.message}`);
    throw error;
  }
}

/** The plan to go on from a snapshot, which may differ from the fresh one, unless starting afresh is much quicker. */
function* goingOn(job: Job, fresh: Plan, context: Context): Work<Plan> {
  const { snapshot } = context;
  const method = snapshot && methodOf(snapshot.position as { engine: string });
  const rest = snapshot && method?.resume && (yield* method.resume(job, snapshot));
  const quicker = rest && rest.engine !== fresh.engine && AFRESH.times * fresh.seconds + AFRESH.seconds < rest.seconds;
  if (rest && !quicker) return rest;
  context.snapshot = undefined;
  return fresh;
}
