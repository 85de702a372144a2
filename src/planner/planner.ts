// Asks each method for an estimate, and ranks the plans. Every system is counted by a plan from here.

import { oneOf } from "../arguments.js";
import { LimitError } from "../errors.js";
import type { Plan } from "../methods/job.js";
import type { Estimate, Method } from "../methods/method.js";
import type { MethodName, Settings } from "../options.js";
import type { Work } from "../work.js";

/** What each name is for, in the message to whoever gives it for something else. */
const USES: Partial<Record<MethodName, string>> = {
  sweep: "counts",
  deltas: "colorings",
  search: "tilings and covers, and rules that are sums",
  bigint: "small counts",
  power: "plain counts of long strips",
  tree: "local rules, and colorings in up to 64 colors",
  determinant: "plain counts of spanning trees and of planar perfect matchings, with no negative weight",
};
/** A plan that will probably not fit must be this many times quicker than one that does. */
const TIGHT = 100;
/** An extrapolation must be this many times quicker than a plan whose states were found. */
const CERTAIN = 2;
/** An estimate is often off by this factor. */
const DEARER = 3;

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

/**
 * The plans that were looked at, best first. The same job always gives the same plans. `running` is the rest of a plan
 * that has begun, and is not among them.
 */
export function* rank<Own extends { settings: Settings }>(
  methods: Method<Own>[],
  job: Own,
  running?: Plan,
): Work<Plan[]> {
  const asked = able(methods, job);
  for (const method of asked.length > 1 ? asked : []) {
    const plan = method.glance?.(job);
    if (plan) return [plan];
  }
  /** By method, its estimate, and the cost of the rival that it was shown. */
  const estimates = new Map<Method<Own>, Estimate & { against: number }>();
  const ranked = (without?: Estimate): Plan[] =>
    [...estimates.values()]
      .filter((estimate) => estimate !== without && estimate.plans.length > 0)
      .sort((a, b) => cost(a.plans[0]) - cost(b.plans[0]) || 0)
      .flatMap((estimate) => estimate.plans);
  const leader = (without?: Estimate): Plan | undefined => {
    const [first] = ranked(without);
    return running && !(first && cost(first) < cost(running)) ? running : first;
  };
  // A closer look may make the leader far dearer. Then those who stood back for it are asked once more.
  for (let round = 0; round < 2; round++) {
    for (const method of asked) {
      const [known, rival] = [estimates.get(method), leader()];
      if (known && (known.plans.length > 0 || cost(rival) <= DEARER * known.against)) continue;
      estimates.set(method, { ...(yield* method.estimate(job, rival)), against: cost(rival) });
    }
    for (const estimate of estimates.values()) {
      if (estimate.refine) estimate.plans = yield* estimate.refine(cost(leader(estimate)));
      estimate.refine = undefined;
    }
  }
  const plans = ranked();
  const known = plans.find((plan) => rulesOut(plan, plans[0]));
  return known ? [known, ...plans.filter((plan) => plan !== known)] : plans;
}

/** A plan that may well not fit is not tried where one that is about as lean is known not to. */
function rulesOut({ certain, bounded, states, refusal }: Plan, guess: Plan): boolean {
  if (!certain || refusal?.limit !== "memory") return false;
  const needed = refusal.needed as number;
  if (bounded) return !!(guess.tight || guess.atLeast) && needed < DEARER * guess.bytes;
  // Blocks that were given up midway may be mostly empty.
  return !!guess.tight && !guess.refusal && needed < guess.bytes && states < guess.states;
}

function cost(plan: Plan | undefined): number {
  if (!plan || plan.refusal) return Infinity;
  return (plan.seconds * (plan.tight ? TIGHT : 1)) / (plan.certain ? CERTAIN : 1);
}

/** The first plan. If that has no chance, a LimitError gives the cause, and what a method that has the memory would take. */
export function best(plans: readonly Plan[]): Plan {
  if (plans.length === 0) throw new LimitError("no method can do this job");
  const [{ refusal }] = plans;
  if (!refusal) return plans[0];
  const other = plans.find((plan) => plan.refusal?.limit === "time" && plan.refusal !== refusal)?.refusal;
  throw new LimitError(other ? { ...refusal, reason: `${refusal.reason}; ${other.reason}` } : refusal);
}
