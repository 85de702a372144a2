// The best value of a statistic, and how many solutions reach it.

import type { Integer, Keys } from "../arguments.js";
import { oneOf } from "../arguments.js";
import { checkSize } from "../errors.js";
import { reduce } from "../math/integers.js";
import { hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { MAX_REACH } from "../methods/sweep/values/best.js";
import { type Options, refuseOptions, type Settings, settle } from "../options.js";
import { solve } from "../planner/solve.js";
import type { Written } from "../problems/kind.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { ruleKind } from "../systems/rules/kinds.js";
import { scoreRange, withoutCutOff } from "../systems/statistic.js";
import type { ChoiceSystem } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { type Exact, trueScore, unscaler } from "./exact.js";
import type { Family } from "./families.js";
import { byStatistics, checkStatistics, rescored } from "./statistics.js";
import { eachTermWork, type TermsOptions } from "./terms.js";

export type Goal = "min" | "max";

/** `count` solutions, or solutions of that total weight, have the best `value`. */
export interface Optimum<Amount extends Exact = bigint> {
  value: Amount;
  count: Amount;
}

export interface OptimumOptions extends Options {
  /** The statistic, where a model has several. */
  by?: string;
}

export const BY: Keys = { by: "string?" };

export function* optimumWork(problem: Problem, goal: Goal, options: OptimumOptions): Work<Optimum<Exact> | undefined> {
  const [reason, settings] = [whyNone(problem), settle(options, BY)];
  const name = checkGoal(problem, goal, options);
  const unscaled = unscaler(problem, settings);
  function* work(): Work<Optimum<Exact> | undefined> {
    const { job, scoreDenominator } = yield* bestJob(problem, goal, name, settings);
    const found = yield* solve(job.system, "best", job.settings);
    if (!found) return undefined;
    const value = trueScore(goal === "max" ? -found.value : found.value, scoreDenominator);
    return { value, count: unscaled(reduce(found.count, settings.modulus)) };
  }
  return yield* answered(problem, reason, settings, undefined, work());
}

/** Hands out the optima for n = from..last as items. */
export function optimaWork(
  family: Family,
  goal: Goal,
  last: Integer,
  options: OptimumOptions & TermsOptions,
): Work<void> {
  return eachTermWork(family, last, options, (problem, own) => optimumWork(problem, goal, own));
}

/** The name of the statistic. */
export function checkGoal(problem: Problem, goal: Goal, { by, distinct }: OptimumOptions): string {
  refuseOptions({ distinct }, ["distinct"], "an optimum");
  oneOf(goal, "the goal", ["min", "max"]);
  return checkStatistics(problem, by === undefined ? by : [by], `${goal}imize`)[0];
}

/** A job whose least score is the goal. */
export function* bestJob(problem: Problem, goal: Goal, name: string, given: Settings): Work<Written & { job: Job }> {
  const written = yield* byStatistics(problem, [name], given);
  const scored = withoutCutOff(written.systems[0]);
  if (hasNegativeWeight(scored))
    throw new RangeError("this problem has negative weights, so solutions may cancel: it has no best value");
  checkSize(Number(scoreRange(scored).reach), "units of score in one solution", Number(MAX_REACH), {
    limit: "statistic",
    advice: "use smaller scores, or fewer different denominators",
  });
  const system = goal === "max" && scored !== IMPOSSIBLE ? negated(scored) : scored;
  return { ...written, job: { system, semiring: "best", settings: written.settings } };
}

function negated(system: ChoiceSystem): ChoiceSystem {
  const rules = system.rules.map((rule) => ruleKind(rule).negated?.(rule) ?? rule);
  return rescored({ ...system, rules }, (choice) => -system.choices[choice].score);
}
