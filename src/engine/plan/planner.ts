// Asks each method for an estimate, and ranks the plans. Every system is counted by a plan from here.

import { oneOf } from "../../arguments.js";
import { LimitError } from "../../errors.js";
import type { MethodName, Settings } from "../../options.js";
import type { Work } from "../../work.js";
import type { Plan } from "../job.js";
import type { Estimate, Method } from "../methods/method.js";

/** What each name is for, in the message to whoever gives it for something else. */
const USES: Partial<Record<MethodName, string>> = {
  sweep: "counts",
  deltas: "colorings",
  search: "tilings and covers",
  bigint: "small counts",
  power: "plain counts of long strips",
  tree: "local rules with few values",
  determinant: "plain counts of spanning trees and of planar perfect matchings, with no negative weight",
};
/** A plan that will probably not fit must be this many times quicker than one that does. */
const TIGHT = 100;
/** An extrapolation is mostly too low, and must be this many times quicker than a plan whose states were found. */
const CERTAIN = 4;

export function checkMethod({ method }: Settings): void {
  if (method !== undefined) oneOf(method, "the method", Object.keys(USES));
}

/** The methods that may be planned for a job. Throws a RangeError if the one that the user names is not among them. */
export function able<Own extends { settings: Settings }>(methods: Method<Own>[], job: Own): Method<Own>[] {
  const { method: named, engines } = job.settings;
  checkMethod(job.settings);
  const found = methods.filter((method) =>
    named ? method.names(job).includes(named) : !method.byName && method.names(job).length > 0,
  );
  if (named && found.length === 0)
    throw new RangeError(`the method "${named}" is for ${USES[named]}, and cannot do this job`);
  return found.filter((method) => engines?.includes(method.engine) ?? true);
}

/** The plans that were looked at, best first. The same job always gives the same plans. */
export function* rank<Own extends { settings: Settings }>(methods: Method<Own>[], job: Own): Work<Plan[]> {
  const estimates: Estimate[] = [];
  const ranked = (without?: Estimate): Plan[] =>
    estimates
      .filter((estimate) => estimate !== without && estimate.plans.length > 0)
      .sort((a, b) => cost(a.plans[0]) - cost(b.plans[0]) || 0)
      .flatMap((estimate) => estimate.plans);
  let leader: Plan | undefined;
  for (const method of able(methods, job)) {
    const [first] = estimates[estimates.push(yield* method.estimate(job, leader)) - 1].plans;
    if (first && (!leader || cost(first) < cost(leader))) leader = first;
  }
  for (const estimate of estimates) {
    if (!estimate.refine) continue;
    const [rival] = ranked(estimate);
    estimate.plans = yield* estimate.refine(rival ? cost(rival) : Infinity);
  }
  const plans = ranked();
  // A plan that will probably not fit is not tried where a leaner one is known not to.
  const known = plans.find(({ certain, refusal }) => certain && (refusal?.needed ?? Infinity) < plans[0].bytes);
  return known && plans[0].tight && !plans[0].refusal ? [known, ...plans.filter((plan) => plan !== known)] : plans;
}

function cost({ refusal, tight, certain, seconds }: Plan): number {
  return refusal ? Infinity : (seconds * (tight ? TIGHT : 1)) / (certain ? CERTAIN : 1);
}

/** The first plan. If that has no chance, a LimitError gives the cause, and what a method that has the memory would take. */
export function best(plans: readonly Plan[]): Plan {
  if (plans.length === 0) throw new LimitError("no method can do this job");
  const [{ refusal }] = plans;
  if (!refusal) return plans[0];
  const other = plans.find((plan) => plan.refusal?.limit === "time" && plan.refusal !== refusal)?.refusal;
  throw new LimitError(other ? { ...refusal, reason: `${refusal.reason}; ${other.reason}` } : refusal);
}
