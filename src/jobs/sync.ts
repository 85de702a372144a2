// The questions, answered on the calling thread.

import type { Integer } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import type { Fraction } from "../math/fractions.js";
import type { Recurrence } from "../math/recurrence.js";
import type { Float } from "../math/rounded.js";
import type { Options } from "../options.js";
import type { Problem } from "../problems/problem.js";
import { atMostWork } from "../questions/at-most.js";
import { countWork, distributionWork, totalWeightWork } from "../questions/count.js";
import type { Exact } from "../questions/exact.js";
import type { Family } from "../questions/families.js";
import { finish, items } from "../questions/finish.js";
import { floatWork } from "../questions/float.js";
import { growthWork } from "../questions/growth.js";
import { type JointCount, jointWork } from "../questions/joint.js";
import { compileWork, type Given, type Marginals, marginalsWork } from "../questions/marginals.js";
import { type Goal, type Optimum, type OptimumOptions, optimaWork, optimumWork } from "../questions/optimum.js";
import { type Plan, planWork } from "../questions/plan.js";
import { chromaticValueWork, chromaticWork, pottsWork, tutteWork } from "../questions/polynomials.js";
import { recurrenceWork } from "../questions/recurrence.js";
import { type Chance, type ReliabilityOptions, reliabilityWork } from "../questions/reliability.js";
import { listWork, type SolutionOptions, sampleWork } from "../questions/solutions.js";
import { antidiagonalsWork, type TermsOptions, termsWork } from "../questions/terms.js";
import { triangleWork } from "../questions/triangle.js";
import { tutteValueWork } from "../questions/tutte-value.js";
import type { Distribution } from "../semirings/polynomials.js";
import type { TriangleOptions } from "../triangle/count.js";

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
export function sample<Solution>(problem: Problem<Solution>, options?: SolutionOptions): Solution;
export function sample<Solution>(problem: Problem<Solution>, size: Integer, options?: SolutionOptions): Solution[];
export function sample(
  problem: Problem,
  second: Integer | SolutionOptions = {},
  options: SolutionOptions = {},
): unknown {
  if (typeof second === "object") return sample(problem, 1, second)[0];
  return [...items(sampleWork(problem, second, options))];
}

/**
 * Every solution once, lazily. The first costs what a `sample` does; after that a sweep meets no dead end, so each is
 * linear in the problem's size. Errors are those of `count`, thrown when the first is asked for.
 */
export function solutions<Solution>(
  problem: Problem<Solution>,
  options: SolutionOptions = {},
): IterableIterator<Solution> {
  return items<Solution>(listWork(problem, options));
}

/**
 * The least or the greatest value of the statistic, and how many solutions have it; undefined if there is none. It costs
 * two to four counts, whatever the size of the scores. Throws as `count` does, a RangeError if there is no statistic or a
 * weight is negative, and a LimitError if scores can add up past 2^123.
 */
export function optimum<Amount extends Exact = bigint>(
  problem: Problem,
  goal: Goal,
  options: OptimumOptions = {},
): Optimum<Amount> | undefined {
  return finish(optimumWork(problem, goal, options)) as Optimum<Amount> | undefined;
}

/** The `optimum` for each n of a family, as `terms` takes it. Each is a job of its own. */
export function optima<Amount extends Exact = bigint>(
  family: Problem | ((n: number) => Problem),
  goal: Goal,
  last: Integer,
  options: OptimumOptions & TermsOptions = {},
): (Optimum<Amount> | undefined)[] {
  return [...items<Optimum<Amount> | undefined>(optimaWork(family, goal, last, options))];
}

/**
 * For every variable and value, how many solutions agree. It keeps a count for each state of many layers, and takes
 * from five to some tens of sweeps. Throws as `count` does, and a RangeError for a `transfer`.
 */
export function marginals<Amount extends Exact = bigint>(problem: Problem, options: Options = {}): Marginals<Amount> {
  return finish(marginalsWork(problem, options)) as Marginals<Amount>;
}

/** A problem that is ready for questions, each under its own given values, as `given` takes them. */
export interface Compiled<Amount extends Exact = bigint> {
  count(given?: Given): Amount;
  marginals(given?: Given): Marginals<Amount>;
}

/**
 * Plans a problem and finds its transitions, once. It holds their memory for as long as it lives, and a question then
 * only adds numbers along them. Limits and errors are those of `marginals` and `given`.
 */
export function compile<Amount extends Exact = bigint>(problem: Problem, options: Options = {}): Compiled<Amount> {
  const prepared = finish(compileWork(problem, options));
  return {
    count: (given = {}) => finish(prepared.count(given)) as Amount,
    marginals: (given = {}) => finish(prepared.marginals(given)) as Marginals<Amount>,
  };
}

/**
 * The counts by the named statistics, where they are not 0, in rising order. A problem's own may always be called
 * "statistic". It costs what `count` does, times the number of combinations that occur, up to 10 million. Throws as `count`
 * does, and a RangeError for an unknown name.
 */
export function jointDistribution<Amount extends Exact = bigint>(
  problem: Problem,
  by: readonly string[],
  options: Options = {},
): JointCount<Amount>[] {
  return finish(jointWork(problem, by, options)) as JointCount<Amount>[];
}

/** The total weight in lowest terms, where weights may be fractions. It is a `count` with longer numbers, and throws as that does. */
export function totalWeight(problem: Problem, options: Options = {}): Fraction {
  return finish(totalWeightWork(problem, options));
}

/**
 * The total weight to 12 significant digits, with an exponent of any size. It costs at most about what `count` does, and does not grow
 * with the digits of the weights. Throws as that does, and a LimitError where negative weights cancel too much.
 */
export function floatCount(problem: Problem, options: Options = {}): Float {
  return finish(floatWork(problem, options));
}

/**
 * The count or `most`, whichever is less. It first looks for that many solutions, for up to a fifth of the time of a
 * count, and so may answer where `count` is refused. Otherwise it throws as that does.
 */
export function countAtMost(problem: Problem, most: Integer, options: Options = {}): bigint {
  return finish(atMostWork(problem, most, options));
}

/**
 * The upper limit of the n-th root of the count of a strip whose length is "n", to 12 significant digits. It mostly takes
 * a few hundred terms, and otherwise the `recurrence`, whose limits and errors it has. With negative weights the order of
 * that is at most 40.
 */
export function growth(problem: Problem, options: Options = {}): number {
  return finish(growthWork(problem, options));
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
