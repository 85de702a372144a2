// Where weights are fractions, a system counts in integers that are too large by one factor, which is divided out here.

import { divider, type Fraction } from "../math/fractions.js";
import { refuseOptions, type Settings } from "../options.js";
import { checkProblem, isFractional, lower } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";

/** A bigint, unless the problem has weights, or scores, that are fractions. */
export type Exact = bigint | Fraction;

export function refuseFractions(problem: Problem, question: string, instead = ""): void {
  if (isFractional(problem))
    throw new RangeError(`${question} is for integer weights, and this problem has fractions${instead}`);
}

/** The factors by which the problem's system weighs too much. */
export function denominatorsOf(problem: Problem, settings: Settings): bigint[] {
  if (!isFractional(problem)) return [];
  refuseOptions(settings, ["modulus"], "a problem whose weights are fractions");
  checkProblem(problem, settings);
  return lower(problem).denominators ?? [];
}

/** A function from a weight in the problem's system to the true one. */
export function unscaler(problem: Problem, settings: Settings): (weight: bigint) => Exact {
  return isFractional(problem) ? divider(denominatorsOf(problem, settings)) : (weight) => weight;
}

export function trueScore(score: bigint, denominator = 1n): Exact {
  return denominator === 1n ? score : divider([denominator])(score);
}
