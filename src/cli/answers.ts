// The questions whose answer for one problem is some lines of numbers.

import { forJson } from "../math/integers.js";
import { showFloat } from "../math/rounded.js";
import { settle } from "../options.js";
import { isFractional, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { atMostWork, checkAtMost } from "../questions/at-most.js";
import { exactCountWork, scaledDistributionWork } from "../questions/count.js";
import { distinctCount } from "../questions/distinct.js";
import { type Exact, unscaler, withoutModulus } from "../questions/exact.js";
import { floatPlanWork, floatWork } from "../questions/float.js";
import { jointJob, jointWork } from "../questions/joint.js";
import { marginalsPlanWork } from "../questions/marginals.js";
import { bestJob, checkGoal, optimumWork } from "../questions/optimum.js";
import { jobPlan, type Plan, planWork } from "../questions/plan.js";
import { checkStatistics } from "../questions/statistics.js";
import type { Work } from "../work.js";
import { type Aim, type Flags, goalOf, optionsOf } from "./flags.js";
import { type Shown, showExact, shownSplit } from "./show.js";

export interface Answer {
  /** The key of the list of its terms, in JSON. */
  plural: "counts" | "splits" | "optima";
  work(problem: Problem, flags: Flags): Work<Shown>;
  plan?(problem: Problem, flags: Flags): Work<Plan>;
}

export function answerOf(flags: Flags): Answer {
  if (goalOf(flags)) return OPTIMUM;
  if (flags.split) return flags.by ? JOINT : SPLIT;
  return flags.atMost !== undefined ? AT_MOST : flags.float ? FLOAT : COUNT;
}

export function planOf(problem: Problem, flags: Flags): Work<Plan> {
  if (flags.marginals) return marginalsPlanWork(problem, optionsOf(flags));
  const { plan } = answerOf(flags);
  return plan && !whyNone(problem) ? plan(problem, flags) : planWork(problem, optionsOf(flags));
}

/** Whether the answer is the count, exact or rounded. */
export function isCount(flags: Flags): boolean {
  return [COUNT, FLOAT].includes(answerOf(flags));
}

/** Whether the answer is an integer's plain count, or split. */
export function isPlain(problem: Problem, flags: Flags): boolean {
  return [COUNT, SPLIT].includes(answerOf(flags)) && !flags.float && !isFractional(problem);
}

function oneNumber(count: string): Shown {
  return { lines: [count], record: { count } };
}

const COUNT: Answer = {
  plural: "counts",
  *work(problem, flags) {
    if (!flags.distinct) return oneNumber(showExact(yield* exactCountWork(problem, optionsOf(flags)), flags));
    const settings = settle(optionsOf(flags));
    const unscaled = unscaler(problem, settings);
    const { count, symmetries } = yield* distinctCount(problem, settings);
    const { lines, record } = oneNumber(showExact(unscaled(count), flags));
    return { lines, record: { ...record, symmetries: symmetries && forJson(symmetries) } };
  },
};

const AT_MOST: Answer = {
  plural: "counts",
  *work(problem, flags) {
    return oneNumber(String(yield* atMostWork(problem, flags.atMost as bigint, optionsOf(flags))));
  },
  plan: (problem, flags) => checkAtMost(problem, optionsOf(flags)) && planWork(problem, optionsOf(flags)),
};

const FLOAT: Answer = {
  plural: "counts",
  *work(problem, flags) {
    // Classes are counted exactly in any case.
    if (flags.distinct) return yield* withoutModulus(COUNT.work(problem, flags));
    return oneNumber(showFloat(yield* floatWork(problem, optionsOf(flags))));
  },
  plan: (problem, flags) => floatPlanWork(problem, optionsOf(flags)),
};

const SPLIT: Answer = {
  plural: "splits",
  *work(problem, flags) {
    const unscaled = unscaler(problem, settle(optionsOf(flags)));
    const { from, counts } = yield* scaledDistributionWork(problem, optionsOf(flags));
    return shownSplit(from, counts.map(unscaled), flags);
  },
  plan: (problem, flags) => planWork(problem, optionsOf(flags), true),
};

const JOINT: Answer = {
  plural: "splits",
  *work(problem, flags) {
    const inJson = (value: Exact): number | string => (typeof value === "bigint" ? forJson(value) : showExact(value));
    const found = yield* jointWork(problem, flags.by, optionsOf(flags));
    const counts = found.map(({ values, count }) => [...values.map(inJson), showExact(count, flags)]);
    return { lines: counts.map((row) => row.join(" ")), record: { by: flags.by, counts } };
  },
  *plan(problem, flags) {
    const names = checkStatistics(problem, flags.by, "split by");
    const { job } = yield* jointJob(problem, names, settle(optionsOf(flags)));
    return yield* jobPlan(job.system, job.semiring, job.settings);
  },
};

const OPTIMUM: Answer = {
  plural: "optima",
  *work(problem, flags) {
    const { best, by } = goalOf(flags) as Aim;
    const found = yield* optimumWork(problem, best, { ...optionsOf(flags), by });
    if (!found) return { lines: ["none"], record: { value: null, count: "0" } };
    const [value, count] = [showExact(found.value), showExact(found.count, flags)];
    return { lines: [`${value} ${count}`], record: { value, count } };
  },
  *plan(problem, flags) {
    const { best, by } = goalOf(flags) as Aim;
    const { job } = yield* bestJob(
      problem,
      best,
      checkGoal(problem, best, { ...optionsOf(flags), by }),
      settle(optionsOf(flags)),
    );
    return yield* jobPlan(job.system, job.semiring, job.settings);
  },
};
