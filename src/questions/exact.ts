// Where weights are fractions, a system counts in integers that are too large by one factor, which is divided out here.

import { LimitError, type Remedy } from "../errors.js";
import { divider, type Fraction, type Powers, powersOf } from "../math/fractions.js";
import { refuseOptions, type Settings } from "../options.js";
import { checkProblem, isFractional, lower, mayBeFraction } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { StripShape } from "../problems/strips.js";
import type { Work } from "../work.js";

/**
 * A bigint, or a Fraction where the problem's weights or scores are fractions. In TypeScript, say which you expect, as
 * in `marginals<Fraction>(problem)`.
 */
export type Exact = bigint | Fraction;

export function refuseFractions(problem: Problem, question: string, instead = ""): void {
  if (mayBeFraction(problem))
    throw new RangeError(`${question} is for integer weights, and this problem has fractions${instead}`);
}

/** The factors by which the problem's system weighs too much. */
export function denominatorsOf(problem: Problem, settings: Settings): Powers {
  if (!isFractional(problem)) return new Map();
  refuseOptions(settings, ["modulus"], "a problem whose weights are fractions");
  checkProblem(problem, settings);
  return powersOf(lower(problem).denominators ?? []);
}

/** The same at any length of a strip. Once it has settled, each period brings the same factors. */
export function denominatorsAlong(
  { at, settled, period }: StripShape,
  settings: Settings,
): (length: number | bigint) => Powers {
  const known = new Map<number, Powers>();
  const written = (length: number): Powers => {
    if (!known.has(length)) known.set(length, denominatorsOf(at(length), settings));
    return known.get(length) as Powers;
  };
  return (length) => {
    if (length < settled) return written(Number(length));
    const added = BigInt(length) - BigInt(settled);
    const short = settled + Number(added % BigInt(period));
    const [first, periods] = [written(short), added / BigInt(period)];
    const grown = (factor: bigint, next: bigint, times = first.get(factor) ?? 0n): bigint =>
      times + periods * (next - times);
    return new Map([...written(short + period)].map(([factor, next]) => [factor, grown(factor, next)]));
  };
}

/** A function from a weight in the problem's system to the true one. */
export function unscaler(problem: Problem, settings: Settings): (weight: bigint) => Exact {
  return isFractional(problem) ? divider(denominatorsOf(problem, settings)) : (weight) => weight;
}

export function trueScore(score: bigint, denominator = 1n): Exact {
  return denominator === 1n ? score : divider(powersOf([denominator]))(score);
}

/** For a question that takes no modulus: the same work, whose limits advise the other remedy `instead`. */
export function* withoutModulus<Result>(work: Work<Result>, instead: Remedy = "smaller"): Work<Result> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof LimitError) || !error.remedies.includes("modulus")) throw error;
    const others = error.remedies.filter((remedy) => remedy !== "modulus");
    throw new LimitError({ ...error, remedies: others.length > 0 ? others : [instead] });
  }
}
