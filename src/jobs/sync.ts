// The questions, answered on the calling thread.

import type { Integer } from "../arguments.js";
import type { Distribution } from "../engine/semirings/polynomials.js";
import type { Graph } from "../lattices/graph.js";
import type { Fraction } from "../math/fractions.js";
import type { Recurrence } from "../math/recurrence.js";
import type { Options } from "../options.js";
import type { Problem } from "../problems/problem.js";
import { countWork, distributionWork } from "../questions/count.js";
import type { Family } from "../questions/families.js";
import { type Plan, planWork } from "../questions/plan.js";
import { chromaticValueWork, chromaticWork, pottsWork, tutteWork } from "../questions/polynomials.js";
import { type Chance, type ReliabilityOptions, reliabilityWork } from "../questions/reliability.js";
import { listWork, sampleWork } from "../questions/solutions.js";
import { antidiagonalsWork, recurrenceWork, type TermsOptions, termsWork } from "../questions/terms.js";
import { triangleWork } from "../questions/triangle.js";
import { tutteValueWork } from "../questions/tutte-value.js";
import type { TriangleOptions } from "../triangle/count.js";
import { finish, items } from "./finish.js";

/**
 * T(n), the 3-colorings of a triangle cut into n^2 small ones with neighbors unlike, for n = 1..38.
 * The method is "rows" (u64, O(6^n)) up to n = 8 and "corner" (O(2.45^n) a prime) above; "bigint" and "brute" are
 * slow references. Throws a TypeError or RangeError for a bad size or for "rows" past 8, a LimitError at once for a
 * size that cannot finish or fit, and a CheckError if a checkpoint, a spare prime or `verify` disagrees.
 */
export function countTriangle(n: Integer, options: TriangleOptions = {}): bigint {
  return finish(triangleWork(n, options));
}

/**
 * The number of solutions, or their total weight. Time and memory are exponential in the width of the best scan
 * order, and time is linear in the length; `plan` shows them. The methods are "sweep", "deltas", "search", "power" and
 * "bigint". Throws a LimitError for a problem that is too wide, and a CheckError if `verify` disagrees.
 */
export function count(problem: Problem, options: Options = {}): bigint {
  return finish(countWork(problem, options));
}

/**
 * The counts by the problem's statistic, up to the last that is not zero. It costs what `count` does, times the
 * number of values of the statistic. Throws as `count` does, and a RangeError if there is no statistic.
 */
export function distribution(problem: Problem, options: Options = {}): Distribution {
  return finish(distributionWork(problem, options));
}

/**
 * The counts for n = 0..last, or from `from`, of a problem with "n" among its sides or of a function from n to a
 * problem, up to a million. A strip takes one sweep, and anything else a count for each n. Throws as `count` does, a
 * RangeError if no side is "n", and a TypeError if the function gives no problem.
 */
export function terms(family: Problem | ((n: number) => Problem), last: Integer, options: TermsOptions = {}): bigint[] {
  return [...items<bigint>(termsWork(family, last, options))];
}

/**
 * T(1,1), T(1,2), T(2,1), T(1,3), ... for up to 1,000 antidiagonals, where T(n,k) is the count of a problem with the
 * sides "n" and "k", or of what a function gives for them. Each entry is one count. Throws as `terms` does.
 */
export function antidiagonals(family: Family, size: Integer, options: Options = {}): bigint[] {
  return [...items<bigint>(antidiagonalsWork(family, size, options))];
}

/**
 * The shortest linear recurrence of a strip whose length is "n", proved from its states. It takes up to about twice
 * as many terms as there are states. Throws a RangeError for what is no strip, and a LimitError past 2,000,000 states
 * or order 8,000.
 */
export function recurrence(problem: Problem, options: Options = {}): Recurrence {
  return finish(recurrenceWork(problem, options));
}

/**
 * One solution, or `size` independent ones, each with a chance in exact proportion to its weight. Every layer of the
 * sweep is kept, and then each sample is linear in the problem's size. Throws a RangeError if there is no solution or
 * a weight is negative, and a LimitError as `count` does.
 */
export function sample<Solution>(problem: Problem<Solution>, options?: Options): Solution;
export function sample<Solution>(problem: Problem<Solution>, size: Integer, options?: Options): Solution[];
export function sample(problem: Problem, second: Integer | Options = {}, options: Options = {}): unknown {
  if (typeof second === "object") return sample(problem, 1, second)[0];
  return [...items(sampleWork(problem, second, options))];
}

/**
 * Every solution once, lazily. The first costs what a `sample` does; after that a sweep meets no dead end, so each is
 * linear in the problem's size. Errors are those of `count`, thrown when the first is asked for.
 */
export function solutions<Solution>(problem: Problem<Solution>, options: Options = {}): IterableIterator<Solution> {
  return items<Solution>(listWork(problem, options));
}

/** What `count` would do and take. It probes a few scan orders, within a second or so, and counts nothing. */
export function plan(problem: Problem, options: Options = {}): Plan {
  return finish(planWork(problem, options));
}

/**
 * The coefficients of the chromatic polynomial, constant first; or with `at`, its value at that integer, which takes
 * less, or past 2^80 as much. Trees and chordal graphs are immediate, and other graphs cost as in `count`. A graph with
 * a loop gives [0n]. Throws a LimitError for a graph that is too wide, or a polynomial past 2^29 bits.
 */
export function chromaticPolynomial(graph: Graph, options: Options & { at: Integer }): bigint;
export function chromaticPolynomial(graph: Graph, options?: Options): bigint[];
export function chromaticPolynomial(graph: Graph, options: Options & { at?: Integer } = {}): bigint | bigint[] {
  return options.at === undefined
    ? finish(chromaticWork(graph, options))
    : finish(chromaticValueWork(graph, options.at, options));
}

/**
 * The Potts partition function, the sum over edge sets of q^components v^edges: result[i][j] is the coefficient of
 * q^i v^j. Loops and repeated edges count. Limits are those of `chromaticPolynomial`, reached at narrower graphs.
 */
export function pottsPolynomial(graph: Graph, options: Options = {}): bigint[][] {
  return finish(pottsWork(graph, options));
}

/**
 * The Tutte polynomial: result[i][j] is the coefficient of x^i y^j. It costs what `pottsPolynomial` does. With `at`,
 * its value at the integers [x, y], which costs about what a count of `forests` does.
 */
export function tuttePolynomial(graph: Graph, options: Options & { at: readonly [Integer, Integer] }): bigint;
export function tuttePolynomial(graph: Graph, options?: Options): bigint[][];
export function tuttePolynomial(
  graph: Graph,
  options: Options & { at?: readonly Integer[] } = {},
): bigint | bigint[][] {
  return options?.at === undefined
    ? finish(tutteWork(graph, options))
    : finish(tutteValueWork(graph, options.at, options));
}

/**
 * The chance that the terminals stay connected when each edge works with the chance p, as a fraction in lowest terms.
 * p is a number, which stands for the decimal that it prints as, a text such as "9/10", or the name of an attribute of
 * the edges. It costs what a count of `connected` edges does, with longer numbers. Throws as `count` does, and a
 * RangeError for an unknown vertex or a chance outside 0..1.
 */
export function reliability(graph: Graph, p: Chance, options: ReliabilityOptions = {}): Fraction {
  return finish(reliabilityWork(graph, p, options));
}
