// The best value of a statistic, and how many solutions reach it.

import { type Integer, type Keys, oneOf } from "../arguments.js";
import { checkSize } from "../errors.js";
import { reduce } from "../math/integers.js";
import { hasNegativeWeight } from "../methods/forms/forms.js";
import { type Options, type Settings, settle } from "../options.js";
import { solve } from "../planner/solve.js";
import { lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { MAX_REACH } from "../semirings/best.js";
import type { ValueOf } from "../semirings/semirings.js";
import { beatsWritingOut, longStrip, solveLong } from "../strips/long.js";
import { ruleKind } from "../systems/rules/kinds.js";
import { rescored, scoreRange, withoutCutOff } from "../systems/statistic.js";
import { type ChoiceSystem, IMPOSSIBLE, type System } from "../systems/system.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { distinctSum } from "./distinct.js";
import { type Exact, trueScore, unscaler } from "./exact.js";
import { blocking } from "./finish.js";
import { gathered } from "./gathered.js";
import { optionsWithGoal, type Question } from "./question.js";
import { showExact } from "./show.js";
import { asking, byStatistics, checkStatistics, systemsOf } from "./statistics.js";
import { eachTerm, type TermsOptions } from "./terms.js";

/** Whether the best solutions have the least or the greatest statistic. */
export type Goal = "min" | "max";

/** The answer of `optimum`. */
export interface Optimum<Amount extends Exact = bigint> {
  /** The best value of the statistic. */
  value: Amount;
  /** The number of solutions that have it, or their total weight. */
  count: Amount;
}

/** The options of a question about the best value of a statistic. */
export interface OptimumOptions extends Options {
  /** The name of the statistic, where a problem has several. Default: the problem's own. */
  by?: string;
}

export const BY: Keys = { by: "string?" };

/** The options of a question that may keep to the best solutions. */
export interface SolutionOptions extends OptimumOptions {
  /** Only the solutions with the least, or the greatest, statistic. */
  best?: Goal;
}

export const BEST: Keys = { best: "string?", ...BY };

/**
 * The least ("min") or the greatest ("max") value of the statistic, and how many solutions have it. It is undefined if
 * there is no solution. A strip may be of any length.
 *
 * @cost Two to four counts, whatever the size of the scores.
 * @throws As {@link totalWeight} does, a RangeError if there is no statistic or a weight is negative, and a LimitError
 * if scores can add up past 2^123.
 * @example
 * ```js
 * import { dominatingSets, grid, optimum } from "latticount";
 *
 * console.log(optimum(dominatingSets(grid(4, 4)), "min")); // { value: 4n, count: 2n }
 * ```
 * @group Questions
 * @function
 */
export const optimum = /* @__PURE__ */ blocking(optimumWork);

/**
 * The `optimum` for each n of a family, from 0 or the option `from` up to `last`. The family is as for {@link terms}.
 *
 * @cost One `optimum` for each n.
 * @throws As {@link optimum} and `terms` do.
 * @example
 * ```js
 * import { dominatingSets, grid, optima } from "latticount";
 *
 * const best = optima(dominatingSets(grid("n", "n")), "min", 5, { from: 1 });
 * console.log(best.map(({ value }) => value).join(" ")); // 1 2 3 4 7
 * ```
 * @group Questions
 * @function
 */
export const optima = /* @__PURE__ */ blocking(optimaWork);

export const OPTIMUM: Question = {
  name: "optimum",
  flags: [
    {
      usage: "--min",
      help: "the least value of the statistic, and how many have it; with another question, only those",
    },
    { usage: "--max", help: "the same for the greatest" },
  ],
  goesWith: ["terms", "float", "by", "score", "checkpoint"],
  plural: "optima",
  *answer(problem, asked) {
    const { best, ...options } = optionsWithGoal(asked);
    const found = yield* optimumWork<Exact>(problem, best as Goal, options);
    if (!found) return { lines: ["none"], record: { value: null, count: "0" } };
    const [value, count] = [showExact(found.value), showExact(found.count, asked)];
    return { lines: [`${value} ${count}`], record: { value, count } };
  },
};

export function* optimumWork<Amount extends Exact = bigint>(
  problem: Problem,
  goal: Goal,
  options: OptimumOptions = {},
): Work<Optimum<Amount> | undefined> {
  const [reason, settings] = [whyNone(problem), settle(options, BY)];
  const name = checkGoal(problem, goal, options.by);
  const unscaled = unscaler(problem, settings);
  const least = (system: ChoiceSystem, given: Settings): Work<ValueOf<"best">> =>
    solve(toward(goal, system), "best", given);
  const answer = (found: ValueOf<"best">, scoreDenominator?: bigint): Optimum<Exact> | undefined =>
    found && {
      value: statisticOf(goal, found.value, scoreDenominator),
      count: unscaled(reduce(found.count, settings.modulus)),
    };
  function* work(): Work<Optimum<Exact> | undefined> {
    if (settings.distinct) return answer(yield* distinctSum(problem, [name], settings, "best", least));
    const systemOf = (short: Problem): System => toward(goal, systemsOf(lower(asking(short, [name])), [name])[0]);
    const long = yield* longStrip(problem, settings, { semiring: "best", systemOf });
    if (long && (yield* beatsWritingOut(long))) {
      checkReach(long.patterns[0].system as ChoiceSystem, long.length / BigInt(long.shape.period));
      return answer(yield* solveLong<"best">(long));
    }
    const written = yield* byStatistics(problem, [name], settings);
    return answer(yield* least(written.systems[0], written.settings), written.scoreDenominator);
  }
  return (yield* answered(problem, reason, settings, undefined, work())) as Optimum<Amount> | undefined;
}

export function optimaWork<Amount extends Exact = bigint>(
  family: Problem | ((n: number) => Problem),
  goal: Goal,
  last: Integer,
  options: OptimumOptions & TermsOptions = {},
): Work<(Optimum<Amount> | undefined)[]> {
  return gathered(
    eachTerm(family, last, options, (problem, rest) => optimumWork(problem, goal, rest)),
    options,
  );
}

/** The name of the statistic. */
export function checkGoal(problem: Problem, goal: Goal, by?: string): string {
  oneOf(goal, "the goal", ["min", "max"]);
  return checkStatistics(problem, by === undefined ? by : [by], `${goal}imize`)[0];
}

/** The same where the options may have no goal. */
export function checkBest(problem: Problem, { best, by }: SolutionOptions): string | undefined {
  if (best !== undefined) return checkGoal(problem, best, by);
  if (by !== undefined) throw new RangeError("by names the statistic of best, which is not given");
  return undefined;
}

/** The system whose least score is the goal. */
export function toward(goal: Goal, given: ChoiceSystem): ChoiceSystem {
  const system = withoutCutOff(given);
  if (hasNegativeWeight(system))
    throw new RangeError("this problem has negative weights, so solutions may cancel: it has no best value");
  checkReach(system);
  if (goal === "min" || system === IMPOSSIBLE) return system;
  const rules = system.rules.map((rule) => ruleKind(rule).negated?.(rule) ?? rule);
  return rescored({ ...system, rules }, (choice) => -system.choices[choice].score);
}

/** The statistic, from a score of that system. */
export function statisticOf(goal: Goal, score: bigint, denominator?: bigint): Exact {
  return trueScore(goal === "max" ? -score : score, denominator);
}

function checkReach(system: ChoiceSystem, copies = 1n): void {
  checkSize(Number(scoreRange(system).reach * copies), "units of score in one solution", Number(MAX_REACH), {
    limit: "statistic",
    advice: "use smaller scores, or fewer different denominators",
  });
}
