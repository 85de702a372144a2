// Counts by several statistics at once. Their values are the digits of one number, each in a base past its range.

import { shown } from "../arguments.js";
import { abs, reduce, sum } from "../math/integers.js";
import { hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { solve } from "../planner/solve.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { scoreRange, withoutCutOff } from "../systems/statistic.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { type Exact, trueScore, unscaler } from "./exact.js";
import { byStatistics, checkStatistics, rescored } from "./statistics.js";

/** `count` solutions, or solutions of that total weight, have these values of the statistics. */
export interface JointCount<Amount extends Exact = bigint> {
  values: Amount[];
  count: Amount;
}

/** One statistic that stays within so much for each site is held as a polynomial, which dense blocks take too. */
const COMPACT = 4n;

/** Those that are not 0, in rising order. Without `by`, it is the problem's own statistic. */
export function* jointWork(
  problem: Problem,
  by: readonly string[] | undefined,
  options: Options,
): Work<JointCount<Exact>[]> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  refuseOptions(settings, ["distinct"], "a distribution");
  if (by !== undefined && !Array.isArray(by))
    throw new TypeError(`the statistics must be a list of names, not ${shown(by)}`);
  const names = checkStatistics(problem, by, "split by");
  const unscaled = unscaler(problem, settings);
  function* work(): Work<JointCount<Exact>[]> {
    const { job, valuesOf } = yield* jointJob(problem, names, settings);
    const totals = yield* totalsOf(job);
    return totals
      .filter(([, count]) => count !== 0n)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([score, count]) => ({ values: valuesOf(score), count: unscaled(reduce(count, settings.modulus)) }));
  }
  return yield* answered(problem, reason, settings, [], work());
}

function* totalsOf({ system, semiring, settings }: Job): Work<[bigint, bigint][]> {
  if (semiring === "sparse") return [...(yield* solve(system, "sparse", settings))];
  const { from, counts } = yield* solve(system, "polynomials", settings);
  return counts.map((count, i) => [BigInt(from + i), count]);
}

export function* jointJob(
  problem: Problem,
  names: readonly string[],
  given: Settings,
): Work<{ job: Job; valuesOf(score: bigint): Exact[] }> {
  const { systems, scoreDenominator, settings: own } = yield* byStatistics(problem, names, given);
  const ranges = systems.map(scoreRange);
  // Only exact numbers tell which terms cancel to zero.
  const settings = hasNegativeWeight(systems[0]) ? exactly(own) : own;
  if (systems.length === 1) {
    const [[system], [{ reach }]] = [systems, ranges];
    const compact = reach <= COMPACT * BigInt(system.sites) && abs(system.cutOff ?? 0n) <= reach;
    const job: Job = compact
      ? { system, semiring: "polynomials", settings }
      : { system: withoutCutOff(system), semiring: "sparse", settings };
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
