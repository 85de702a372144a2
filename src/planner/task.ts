// A job and its plan, as a task for the drivers.

import { CheckError, LimitError } from "../errors.js";
import type { Board } from "../lattices/board.js";
import type { Job, Plan } from "../methods/job.js";
import type { Context } from "../methods/method.js";
import { methodOf } from "../methods/methods.js";
import type { Settings } from "../options.js";
import type { Semiring } from "../semirings/semiring.js";
import { semiringOf } from "../semirings/semirings.js";
import { partFromTotals } from "../semirings/totals.js";
import { gaveUp, NO_PART, type Part, spread, type Task, type Work } from "../work.js";
import { overseen } from "./oversee.js";

export interface SystemTask extends Task, Pick<Job, "system" | "semiring" | "longer" | "piece"> {
  engine: "system";
  modulus?: bigint;
  /** Tells a second opinion from the first. */
  check: boolean;
  /** The board is there to plan again with. It loses its methods on the way to a worker. */
  how: { plan: Plan; settings: Settings; board?: Board };
}

/** Saved states are given up only for a plan that is this many times quicker, and so many seconds. */
const AFRESH = { times: 2, seconds: 1 };

/** A long run has so many pieces. A prime spreads them evenly over branches that come in twos and threes. */
const PIECES = 251;

let runs = 0;

/** Hands a job to the driver, and returns its part. */
export function* run(job: Job, plan: Plan, check = false): Work<Part> {
  const task = taskOf(job, plan, check);
  // A checkpoint may have the whole job, finished or under way by another method.
  const [part] = yield* spread([task]);
  return plan.divided && gaveUp(part) ? yield* inPieces(task) : part;
}

/** The residue of one shard of a count, by a plan from `Method.shard`. Under the job's own modulus if a checkpoint has that. */
export function* runShard(
  job: Job,
  plan: Plan,
  { index, count }: { index: number; count: number },
): Work<{ residue: bigint; modulus?: bigint }> {
  const [whole] = yield* spread([taskOf(job, { ...plan, divided: true }, false)]);
  const piece = { ...taskOf(job, plan, false), modulus: undefined, piece: { index, count, token: ++runs } };
  const [, residue = 0n, modulus] = gaveUp(whole) ? (yield* spread([piece]))[0] : whole;
  return { residue, modulus };
}

function taskOf({ system, semiring, longer, settings }: Job, plan: Plan, check: boolean): SystemTask {
  return {
    engine: "system",
    system: { ...system, board: undefined },
    semiring,
    modulus: settings.modulus,
    check,
    longer,
    how: { plan, settings, board: system.board },
    seconds: plan.part || plan.divided ? 0 : plan.seconds,
    bytes: plan.bytes,
  };
}

function* inPieces(whole: SystemTask): Work<Part> {
  const [{ plan, settings }, token] = [whole.how, ++runs];
  // A rounded number cannot be divided exactly.
  const name = semiringOf(whole.semiring).rounded ? "integers" : whole.semiring;
  const [exact, wanted]: Semiring[] = [semiringOf(name), semiringOf(whole.semiring)];
  const tasks = Array.from({ length: PIECES }, (_, index): SystemTask => {
    return { ...whole, semiring: name, piece: { index, count: PIECES, token }, seconds: plan.seconds / PIECES };
  });
  try {
    const all = (yield* spread(tasks)).map(exact.read).reduce(exact.add);
    const sum = exact.mapCounts(all, (count) => count / (plan.repeats ?? 1n));
    return exact === wanted ? exact.write(sum) : partFromTotals(wanted, [[0n, sum as bigint]], settings);
  } finally {
    methodOf(plan).release?.();
  }
}

export function* performSystem({ system, semiring, longer, piece, how }: SystemTask, context: Context): Work<Part> {
  const job: Job = { system, semiring, longer, piece, settings: how.settings };
  const plan = yield* goingOn({ ...job, system: { ...system, board: how.board } }, how.plan, context);
  if (plan.part || (plan.divided && !piece)) return plan.part ?? NO_PART;
  try {
    // A check has to know which method gave the count. A strip's pattern has no other, and nor has a piece.
    if (job.settings.verify || longer || piece || plan.tentative)
      return yield* methodOf(plan).perform(job, plan, context);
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
