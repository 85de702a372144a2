// Solutions themselves: samples and listings. Each is handed out as an item.

import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Integer, Keys } from "../arguments.js";
import { integer, oneOf } from "../arguments.js";
import { checkSize } from "../errors.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job, Plan } from "../methods/job.js";
import type { Method } from "../methods/method.js";
import { METHODS, methodOf } from "../methods/methods.js";
import { exactly, refuseOptions, type Settings, settle } from "../options.js";
import { listing } from "../planner/listing.js";
import { best, rank } from "../planner/planner.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { Lowered } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import { MAX_HEAP } from "../wasm/heap.js";
import type { Work } from "../work.js";
import { BY, bestJob, checkGoal, type Goal, type OptimumOptions } from "./optimum.js";
import { jobPlan, type Plan as Reported, reported } from "./plan.js";
import { writeOut } from "./write-out.js";

export interface SolutionOptions extends OptimumOptions {
  /** Only the solutions with the least, or the greatest, statistic. */
  best?: Goal;
}

export const BEST: Keys = { best: "string?", ...BY };

const MAX_SAMPLES = 10_000_000;

/** Draws `size` solutions, independently, each with a chance in exact proportion to its weight. */
export function* sampleWork(problem: Problem, size: Integer, options: SolutionOptions): Work<void> {
  const wanted = Number(integer(size, "the number of samples", 0));
  checkSize(wanted, "samples", MAX_SAMPLES, { advice: "ask for fewer" });
  const reason = whyNone(problem);
  if (reason) throw new RangeError(`this problem has no solution to sample: ${reason}`);
  const { job, decode } = yield* open(problem, options, "sampling");
  if (hasNegativeWeight(job.system)) {
    throw new RangeError("this problem has negative weights, which are no chances: it cannot be sampled");
  }
  const seed =
    options.seed === undefined ? Math.random() * 2 ** 32 : Number(BigInt.asIntN(32, integer(options.seed, "the seed")));
  const random = xoroshiro128plus(seed | 0);
  // Straight after seeding, the first draws of nearby seeds are alike.
  random.jump();
  function* draw(total: bigint): Generator<bigint> {
    if (total === 0n && wanted > 0) throw new RangeError("this problem has no solution to sample");
    for (let i = 0; i < wanted; i++) yield uniformBigInt(random, 0n, total - 1n);
  }
  const plans = yield* plansFor(job);
  const plan = job.settings.method === undefined ? best(plans) : plans[0];
  yield* (methodOf(plan) as Required<Method>).sample(job, plan, draw, decode);
}

/** Lists each solution whose weight is not zero, once. */
export function* listWork(problem: Problem, options: SolutionOptions): Work<void> {
  const { job, decode } = yield* open(problem, options, "listing", (weight) => (weight === 0n ? 0n : 1n));
  if (job.system === IMPOSSIBLE) return;
  yield* listing(job, yield* plansFor(job), decode);
}

/** The plan of a sample, or of listing all solutions. */
export function* solutionsPlanWork(problem: Problem, options: SolutionOptions): Work<Reported> {
  const { job } = yield* open(problem, options, "showing solutions", (weight) => weight);
  if (job.system === IMPOSSIBLE) return yield* jobPlan(job.system, job.semiring, job.settings);
  return reported((yield* plansFor({ ...job, foresight: true }))[0], job.system);
}

function* open(
  problem: Problem,
  options: SolutionOptions,
  question: string,
  weigh?: (weight: bigint) => bigint,
): Work<{ job: Job; decode: Lowered["decode"] }> {
  const [reason, given] = [whyNone(problem), settle(options, BEST)];
  refuseOptions(given, ["modulus", "verify", "distinct"], question);
  if (given.method !== undefined) oneOf(given.method, `the method of ${question}`, ["sweep", "tree", "search"]);
  const { best: goal, by } = options;
  if (by !== undefined && goal === undefined)
    throw new RangeError("by names the statistic of best, which is not given");
  const name = goal === undefined ? undefined : checkGoal(problem, goal, options);
  if (reason)
    return { job: { system: IMPOSSIBLE, semiring: "integers", settings: given, solutions: true }, decode: String };
  const { job, decode } = yield* goal
    ? bestJob(problem, goal, name as string, exactly(given))
    : plainJob(problem, exactly(given), weigh !== undefined);
  const system = job.system === IMPOSSIBLE ? job.system : formOf(job.system).shown(job.system, weigh);
  return { job: { ...job, system, solutions: true }, decode };
}

/** The `first` solutions may be in reach however wide the problem is. */
function* plainJob(problem: Problem, given: Settings, first: boolean): Work<{ job: Job; decode: Lowered["decode"] }> {
  const { system, decode, settings } = yield* writeOut(problem, given, first ? { methods: [] } : {});
  return { job: { system, semiring: "integers", settings }, decode };
}

/** Planned as if memory were ample, so that a seed gives the same solution on any machine. */
function plansFor(job: Job): Work<Plan[]> {
  const settings = { ...job.settings, maxMemory: MAX_HEAP, dataBytes: 0 };
  return rank(
    METHODS.filter((method) => method.list && method.sample),
    { ...job, settings },
  );
}
