// Asks each method for an estimate, and ranks the plans. Every system is counted by a plan from here.

import { oneOf } from "../arguments.js";
import { LimitError } from "../errors.js";
import type { Job, Plan } from "../methods/job.js";
import { type Estimate, type Method, namesFor, serves } from "../methods/method.js";
import { METHODS } from "../methods/methods.js";
import type { Settings } from "../options.js";
import { type Work, withPauses } from "../work.js";
import { cost, DEARER, rulesOut, stakeOf, standsBack, vetted } from "./policy.js";
import { Trials } from "./trials.js";

/** About the seconds that a first look at all methods takes, and so many for each site; and the most that trials get before a longer look. */
const FIRST_LOOK = { seconds: 0.15, site: 4e-5, trial: 1 };

/** What each name is for. Strips have a list of their own, with one further name. */
export const USES: Record<string, string> = Object.assign({}, ...METHODS.map(({ names }) => names), {
  power: "counts, floats and optima of long strips",
});

export function checkMethod({ method }: Settings): void {
  if (method !== undefined) oneOf(method, "the method", Object.keys(USES));
}

/** The methods whose data allow a job. Throws a RangeError if the user names one that cannot do it. */
function candidates<Asked extends Omit<Job, "system">>(methods: readonly Method<Asked>[], job: Asked): Method<Asked>[] {
  const { method: named, engines } = job.settings;
  checkMethod(job.settings);
  const found = methods.filter(
    (method) => serves(method, job) && (named ? named in method.names && method.takes(job, named) : !method.byName),
  );
  if (named && found.length === 0)
    throw new RangeError(`the method "${named}" is for ${USES[named]}, and cannot do this job`);
  return found.filter((method) => engines?.includes(method.engine) ?? true);
}

/**
 * The plans that were looked at, best first. The same job always gives the same plans. `running` is the rest of a plan
 * that has begun, and is not among them. A method that needs a trial is left out, unless there is no other.
 */
export function* rank<Asked extends Omit<Job, "system">>(
  methods: readonly Method<Asked>[],
  job: Asked,
  running?: Plan,
): Work<Plan[]> {
  const all = candidates(methods, job);
  const foreseen = all.filter((method) => !method.trial);
  return yield* estimated(foreseen.length > 0 ? foreseen : all, job, running);
}

/** The same with the trials, whose plans may have the result. Each longer look at the others comes after a longer trial. */
export function* contested(methods: readonly Method[], job: Job, running?: Plan): Work<Plan[]> {
  const all = candidates(methods, job);
  const [tried, others] = [true, false].map((is) => all.filter((method) => !!method.trial === is));
  const trials = new Trials(job, tried);
  const takes = (method: Method): boolean => namesFor(method, job).length > 0;
  function* against(leader: Plan | undefined, most?: number): Work<number> {
    const takesPart = (method: Method): boolean => !(leader && standsBack(method, job, leader)) && takes(method);
    return (yield* trials.advance(stakeOf(leader), takesPart, most)) ? 0 : cost(trials.plans()[0]);
  }
  try {
    const isPromising = (method: Method): boolean => !running && !!method.isPromising?.(job) && takes(method);
    const looking = FIRST_LOOK.seconds + FIRST_LOOK.site * job.system.sites;
    yield* trials.advance(looking, isPromising, looking);
    const plans = trials.finished
      ? []
      : yield* estimated(others, job, running, (leader) => against(leader, FIRST_LOOK.trial));
    yield* against(running && !(cost(plans[0]) < cost(running)) ? running : plans[0]);
    const [first, ...rest] = trials.plans();
    if (!first) return plans;
    // A sum that a trial has found takes no more time.
    const wins = cost(first) < cost(plans[0]) || (first.part && !job.solutions && !job.marginals);
    return wins ? [first, ...plans, ...rest] : [...plans, first, ...rest];
  } finally {
    trials.close();
  }
}

/** `rival` is asked once all have had their first look. It gives the cost of another plan, and with 0 none gets a longer look. */
function* estimated<Asked extends Omit<Job, "system">>(
  asked: readonly Method<Asked>[],
  job: Asked,
  running?: Plan,
  rival?: (leader: Plan | undefined) => Work<number>,
): Work<Plan[]> {
  /** By method, its estimate, and the cost of the leader when it was asked. */
  const estimates = new Map<Method<Asked>, Estimate & { against: number }>();
  const ranked = (without?: Estimate): Plan[] =>
    [...estimates.values()]
      .filter((estimate) => estimate !== without && estimate.plans.length > 0)
      .sort((a, b) => cost(a.plans[0]) - cost(b.plans[0]) || 0)
      .flatMap((estimate) => estimate.plans);
  const leading = (without?: Estimate): Plan | undefined => {
    const [first] = ranked(without);
    return running && !(first && cost(first) < cost(running)) ? running : first;
  };
  const inTurn = [...new Set([...asked.filter((method) => method.isPromising?.(job)), ...asked])];
  // Refining may make the best plan far dearer. Then the methods that were skipped for it are asked once more.
  for (let [round, most] = [0, Infinity]; round < 2; round++) {
    for (const method of inTurn) {
      const [known, leader] = [estimates.get(method), leading()];
      if (known && (known.plans.length > 0 || cost(leader) <= DEARER * known.against)) continue;
      const { plans, refine } = yield* estimateOf(method, job, leader);
      estimates.set(method, { plans: plans.map((plan) => vetted(plan, leader)), refine, against: cost(leader) });
    }
    if (round === 0 && rival) most = yield* rival(leading());
    if (most === 0) break;
    for (const estimate of estimates.values()) {
      const leader = leading(estimate);
      if (estimate.refine)
        estimate.plans = (yield* estimate.refine(Math.min(cost(leader), most))).map((plan) => vetted(plan, leader));
      estimate.refine = undefined;
    }
  }
  const plans = ranked();
  const known = plans.find((plan) => rulesOut(plan, plans[0]));
  return known ? [known, ...plans.filter((plan) => plan !== known)] : plans;
}

/** A method's estimate, or no plans if it is skipped. Lack of memory to plan is an error only with no other plan. */
function* estimateOf<Asked extends Omit<Job, "system">>(
  method: Method<Asked>,
  job: Asked,
  leader?: Plan,
): Work<Estimate> {
  const stake = stakeOf(leader);
  if ((leader && standsBack(method, job, leader)) || namesFor(method, job).length === 0) return { plans: [] };
  if (leader?.certain && stake < Infinity && stake < (method.leastSeconds?.(job) ?? 0)) return { plans: [] };
  try {
    return yield* method.estimate(job, stake);
  } catch (error) {
    if (leader && error instanceof LimitError && error.unit === "bytes") return { plans: [] };
    throw error;
  }
}

/** What a question has settled on. Whoever wants only the plan stops there. */
export interface Announced {
  /** Absent where nothing is left to do. */
  plan?: Plan;
  /** A long strip has no system, as it is not written out. */
  job: Omit<Job, "system"> & Partial<Job>;
  /** The plans after a longer look. */
  closer?(): Work<Plan[]>;
}

/** The plans of the job that answers a question, by `plansOf`. They are announced before any is carried out. */
export function* announced<Asked extends Omit<Job, "system"> & Partial<Job>>(
  methods: readonly Method<Asked>[],
  job: Asked,
  plansOf: (methods: readonly Method<Asked>[], job: Asked) => Work<Plan[]> = rank,
): Work<Plan[]> {
  const plans = yield* plansOf(methods, job);
  const closer = (): Work<Plan[]> => plansOf(methods, { ...job, foresight: true });
  if (plans.length > 0) yield { planned: { plan: plans[0], job, closer } satisfies Announced };
  return plans;
}

/** The same work with its plans not announced, for a job that is only a step towards the answer. */
export function* unannounced<Result>(work: Work<Result>): Work<Result> {
  return yield* withPauses(work, (pause) => (pause.planned ? {} : pause));
}

/** The first plan. If it is refused, a LimitError gives the cause, and that of any plan refused for its time. */
export function best(plans: readonly Plan[]): Plan {
  if (plans.length === 0) throw new LimitError("no method can do this job");
  const [{ refusal }] = plans;
  if (!refusal) return plans[0];
  const other = plans.find((plan) => plan.refusal?.limit === "time" && plan.refusal !== refusal)?.refusal;
  throw new LimitError(other ? { ...refusal, reason: `${refusal.reason}; ${other.reason}` } : refusal);
}
