// Counts by several statistics at once. Their values are the digits of one number, each in a base past its range.

import { shown } from "../arguments.js";
import { abs, forJson, reduce, sum } from "../math/integers.js";
import { hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { exactly, type Options, type Settings, settle } from "../options.js";
import { solve } from "../planner/solve.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { rescored, scoreRange, withoutCutOff } from "../systems/statistic.js";
import type { ChoiceSystem } from "../systems/system.js";
import { mapped, type Work } from "../work.js";
import { answered } from "./answered.js";
import { distinctSum } from "./distinct.js";
import { type Exact, trueScore, unscaler } from "./exact.js";
import { blocking } from "./finish.js";
import { type Asked, optionsOf, type Shown } from "./question.js";
import { lazily, showExact } from "./show.js";
import { byStatistics, checkStatistics } from "./statistics.js";

/** One entry of a `jointDistribution`. */
export interface JointCount<Amount extends Exact = bigint> {
  /** The value of each statistic, in the order in which they were named. */
  values: Amount[];
  /** The number of solutions with those values, or their total weight. */
  count: Amount;
}

/** One statistic that stays within so much for each site is held as a polynomial, which dense blocks take too. */
const COMPACT = 4n;

/**
 * The number of solutions for each combination of values of the statistics that `by` names. The combinations come in
 * rising order, and those with the count 0 are left out.
 *
 * A model names its own `statistics`, and in a tiling the name of a piece stands for how often it is used. The name
 * "statistic" always means the problem's own.
 *
 * @cost That of {@link count}, times the number of combinations that occur.
 * @throws As {@link totalWeight} does, a RangeError for an unknown name, and a LimitError past 10 million combinations.
 * @example
 * ```js
 * import { box, jointDistribution, pieces, tilings } from "latticount";
 *
 * const problem = tilings(box(2, 3), pieces("monomino,domino"));
 * console.log(jointDistribution(problem, ["monomino", "domino"])[0]); // { values: [ 0n, 3n ], count: 3n }
 * ```
 * @group Questions
 * @function
 */
export const jointDistribution = /* @__PURE__ */ blocking(jointWork);

export function* jointWork<Amount extends Exact = bigint>(
  problem: Problem,
  by: readonly string[],
  options: Options = {},
): Work<JointCount<Amount>[]> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  if (by !== undefined && !Array.isArray(by))
    throw new TypeError(`the statistics must be a list of names, not ${shown(by)}`);
  const names = checkStatistics(problem, by, "split by");
  const unscaled = unscaler(problem, settings);
  function* work(): Work<JointCount<Exact>[]> {
    const ofClasses = (system: ChoiceSystem, given: Settings): Work<Map<bigint, bigint>> =>
      mapped(totalsOf(jointJob([system], given).job), (totals) => new Map(totals));
    const written = settings.distinct ? undefined : yield* byStatistics(problem, names, settings);
    const joint = written && jointJob(written.systems, written.settings, written.scoreDenominator);
    const totals = joint
      ? yield* totalsOf(joint.job)
      : [...(yield* distinctSum(problem, names, settings, "sparse", ofClasses))];
    return totals
      .filter(([, count]) => count !== 0n)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([score, count]) => ({
        values: joint?.valuesOf(score) ?? [score],
        count: unscaled(reduce(count, settings.modulus)),
      }));
  }
  return (yield* answered(problem, reason, settings, [], work())) as JointCount<Amount>[];
}

export function* shownJoint(problem: Problem, by: string[], asked: Asked): Work<Shown> {
  const found = yield* jointWork<Exact>(problem, by, optionsOf(asked));
  const inJson = (value: Exact): number | string => (typeof value === "bigint" ? forJson(value) : showExact(value));
  const rowOf = ({ values, count }: JointCount<Exact>): unknown[] => [...values.map(inJson), showExact(count, asked)];
  return { lines: lazily(found, (entry) => rowOf(entry).join(" ")), record: { by, counts: lazily(found, rowOf) } };
}

function* totalsOf({ system, semiring, settings }: Job): Work<[bigint, bigint][]> {
  if (semiring === "sparse") return [...(yield* solve(system, "sparse", settings))];
  const { from, counts } = yield* solve(system, "polynomials", settings);
  return counts.map((count, i) => [BigInt(from + i), count]);
}

function jointJob(
  systems: ChoiceSystem[],
  given: Settings,
  scoreDenominator?: bigint,
): { job: Job; valuesOf(score: bigint): Exact[] } {
  const ranges = systems.map(scoreRange);
  // Only exact numbers tell which terms cancel to zero.
  const settings = hasNegativeWeight(systems[0]) ? exactly(given) : given;
  if (systems.length === 1) {
    const [[system], [{ reach }]] = [systems, ranges];
    const compact = reach <= COMPACT * BigInt(system.sites) && abs(system.cutOff ?? 0n) <= reach;
    const job: Job = { system, semiring: compact ? "polynomials" : "sparse", settings };
    return { job, valuesOf: (score) => [trueScore(score, scoreDenominator)] };
  }
  const bases = ranges.map(({ low, high }) => (high > low ? high - low + 1n : 1n));
  const units = bases.map((_, i) => bases.slice(i + 1).reduce((a, b) => a * b, 1n));
  const encode = (values: bigint[]): bigint => sum(values.map((value, i) => value * units[i]));
  const system = rescored(withoutCutOff(systems[0]), (choice) =>
    encode(systems.map(({ choices }) => choices[choice].score)),
  );
  const origin = encode(ranges.map(({ low }) => low));
  const valuesOf = (score: bigint): bigint[] =>
    ranges.map(({ low }, i) => low + (((score - origin) / units[i]) % bases[i]));
  return { job: { system, semiring: "sparse", settings }, valuesOf };
}
