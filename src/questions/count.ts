import { asFraction, type Fraction } from "../math/fractions.js";
import { reduce } from "../math/integers.js";
import { trim } from "../math/polynomials.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import { METHODS } from "../methods/methods.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { solve } from "../planner/solve.js";
import { splitJob } from "../planner/split.js";
import { checkAnswerBits, total } from "../planner/total.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { Distribution } from "../semirings/polynomials.js";
import { countLong, longStrip } from "../strips/long.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { distinctCount } from "./distinct.js";
import { type Exact, refuseFractions, unscaler } from "./exact.js";
import { byStatistics, checkStatistics } from "./statistics.js";
import { writeOut } from "./write-out.js";

export function* countWork(problem: Problem, options: Options): Work<bigint> {
  refuseFractions(problem, "count", ": ask for its totalWeight");
  return yield* scaledCountWork(problem, options);
}

export function* exactCountWork(problem: Problem, options: Options): Work<Exact> {
  const unscaled = unscaler(problem, settle(options));
  return unscaled(yield* scaledCountWork(problem, options));
}

export function* totalWeightWork(problem: Problem, options: Options): Work<Fraction> {
  refuseOptions(settle(options), ["modulus"], "a fraction");
  return asFraction(yield* exactCountWork(problem, options));
}

/** By the weights of the problem's system. */
export function* scaledCountWork(problem: Problem, options: Options): Work<bigint> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  if (settings.distinct) return (yield* distinctCount(problem, settings)).count;
  return yield* answered(problem, reason, settings, 0n, counted(problem, settings));
}

function* counted(problem: Problem, settings: Settings): Work<bigint> {
  const long = yield* longStrip(problem, settings);
  if (long) return yield* countLong(long);
  const written = yield* writeOut(problem, settings, { methods: METHODS });
  return yield* total(written.system, written.settings);
}

/** `from` is 0 unless some solution's statistic is negative, and the last count is not 0. */
export function* distributionWork(problem: Problem, options: Options): Work<Distribution> {
  refuseFractions(problem, "distribution", ": ask for its jointDistribution");
  return yield* scaledDistributionWork(problem, options);
}

export function* scaledDistributionWork(problem: Problem, options: Options): Work<Distribution> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  refuseOptions(settings, ["distinct"], "a distribution");
  const names = checkStatistics(problem, undefined, "split by");
  return yield* answered(problem, reason, settings, { from: 0, counts: [] }, split(problem, names, settings));
}

function* split(problem: Problem, names: string[], settings: Settings): Work<Distribution> {
  const written = yield* byStatistics(problem, names, settings);
  if ((written.scoreDenominator ?? 1n) > 1n)
    throw new RangeError(`a split lists integers, and these scores are fractions: ask by name (--by ${names[0]})`);
  const { system, settings: own } = yield* splitJob(written.systems[0], written.settings);
  checkAnswerBits(formOf(system).leastBits(system), settings);
  // Only exact numbers tell which terms cancel to zero.
  const found = yield* solve(system, "polynomials", hasNegativeWeight(system) ? exactly(own) : own);
  const counts = trim(found.counts);
  const first = counts.findIndex((count) => count !== 0n);
  if (first < 0) return { from: 0, counts: [] };
  const from = Math.min(found.from + first, 0);
  const at = (i: number): bigint => reduce(counts[from + i - found.from] ?? 0n, settings.modulus);
  return { from, counts: Array.from({ length: found.from + counts.length - from }, (_, i) => at(i)) };
}
