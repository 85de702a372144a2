// The counts by a problem's statistic.

import { reduce } from "../math/integers.js";
import { trim } from "../math/polynomials.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import { exactly, type Options, type Settings, settle } from "../options.js";
import { solve } from "../planner/solve.js";
import { splitJob } from "../planner/split.js";
import { checkAnswerBits } from "../planner/total.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { Distribution } from "../semirings/polynomials.js";
import type { ChoiceSystem } from "../systems/system.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { distinctSum } from "./distinct.js";
import { refuseFractions, unscaler } from "./exact.js";
import { blocking } from "./finish.js";
import { shownJoint } from "./joint.js";
import { optionsOf, type Question } from "./question.js";
import { shownSplit } from "./show.js";
import { byStatistics, checkStatistics } from "./statistics.js";

/**
 * The number of solutions for each value of the problem's statistic, up to the last number that is not zero.
 *
 * @cost That of {@link count}, times the number of values of the statistic.
 * @throws As {@link count} does, and a RangeError if the problem has no statistic. For weights or scores that are
 * fractions, ask `jointDistribution`.
 * @example
 * ```js
 * import { distribution, grid, independentSets } from "latticount";
 *
 * console.log(distribution(independentSets(grid(2, 2)))); // { from: 0, counts: [ 1n, 4n, 2n ] }
 * ```
 * @group Questions
 * @function
 */
export const distribution = /* @__PURE__ */ blocking(distributionWork);

export const SPLIT: Question = {
  name: "split",
  flags: [
    { usage: "--split", help: "count by the statistic: walls, set size, edges, parts, pieces, or the model's own" },
  ],
  goesWith: ["terms", "float", "by", "score", "checkpoint"],
  plural: "splits",
  *answer(problem, asked) {
    if (asked.by) return yield* shownJoint(problem, asked.by, asked);
    const unscaled = unscaler(problem, settle(optionsOf(asked)));
    const { from, counts } = yield* scaledDistributionWork(problem, optionsOf(asked));
    return shownSplit(from, counts.map(unscaled), asked);
  },
  residues: distributionWork,
};

/** `from` is 0 unless some solution's statistic is negative, and the last count is not 0. */
export function* distributionWork(problem: Problem, options: Options = {}): Work<Distribution> {
  refuseFractions(problem, "distribution", ": ask for its jointDistribution");
  return yield* scaledDistributionWork(problem, options);
}

function* scaledDistributionWork(problem: Problem, options: Options): Work<Distribution> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  const names = checkStatistics(problem, undefined, "split by");
  return yield* answered(problem, reason, settings, { from: 0, counts: [] }, split(problem, names, settings));
}

function* split(problem: Problem, names: string[], settings: Settings): Work<Distribution> {
  function* ofSolutions(): Work<Distribution> {
    const written = yield* byStatistics(problem, names, settings);
    if ((written.scoreDenominator ?? 1n) > 1n)
      throw new RangeError(`a split lists integers, and these scores are fractions: ask by name (--by ${names[0]})`);
    return yield* polynomialOf(written.systems[0], written.settings);
  }
  const found = yield* settings.distinct
    ? distinctSum(problem, names, settings, "polynomials", polynomialOf)
    : ofSolutions();
  const counts = trim(found.counts);
  const first = counts.findIndex((count) => count !== 0n);
  if (first < 0) return { from: 0, counts: [] };
  const from = Math.min(found.from + first, 0);
  const at = (i: number): bigint => reduce(counts[from + i - found.from] ?? 0n, settings.modulus);
  return { from, counts: Array.from({ length: found.from + counts.length - from }, (_, i) => at(i)) };
}

function* polynomialOf(scored: ChoiceSystem, given: Settings): Work<Distribution> {
  const { system, settings } = yield* splitJob(scored, given);
  checkAnswerBits(formOf(system).leastBits(system), given);
  // Only exact numbers tell which terms cancel to zero.
  return yield* solve(system, "polynomials", hasNegativeWeight(system) ? exactly(settings) : settings);
}
