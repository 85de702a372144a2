// The questions of "latticount" as promises. Meanings, limits and errors are the same.
// Large counts run on workers; planning, strips, sampling and marginals run on the calling thread, in slices of about 40 ms.

import type { Integer } from "./arguments.js";
import { checkObject, integer, isRecord } from "./arguments.js";
import { type Driver, drive } from "./jobs/drive.js";
import type { Graph } from "./lattices/graph.js";
import type { Fraction } from "./math/fractions.js";
import type { Recurrence } from "./math/recurrence.js";
import type { Float } from "./math/rounded.js";
import { type Options, settle } from "./options.js";
import type { Problem } from "./problems/problem.js";
import { atMostWork } from "./questions/at-most.js";
import { countWork, distributionWork, totalWeightWork } from "./questions/count.js";
import type { Exact } from "./questions/exact.js";
import type { Family } from "./questions/families.js";
import { floatWork } from "./questions/float.js";
import { growthWork } from "./questions/growth.js";
import { type JointCount, jointWork } from "./questions/joint.js";
import { compileWork, type Given, type Marginals, marginalsWork } from "./questions/marginals.js";
import { type Goal, type Optimum, type OptimumOptions, optimaWork, optimumWork } from "./questions/optimum.js";
import { type Plan, planWork } from "./questions/plan.js";
import { AT, chromaticValueWork, chromaticWork, pottsWork, tutteWork } from "./questions/polynomials.js";
import { recurrenceWork } from "./questions/recurrence.js";
import { type Chance, type ReliabilityOptions, reliabilityWork, TERMINALS } from "./questions/reliability.js";
import { BEST, listWork, type SolutionOptions, sampleWork } from "./questions/solutions.js";
import { antidiagonalsWork, FROM, type TermsOptions, termsWork } from "./questions/terms.js";
import { triangleWork } from "./questions/triangle.js";
import { tutteValueWork } from "./questions/tutte-value.js";
import type { Distribution } from "./semirings/polynomials.js";
import type { Work } from "./work.js";

export interface AsyncOptions extends Options {
  /** How many threads may count, up to 256. Default: the cores available. With 0, no worker is started. */
  threads?: number;
  /** Aborting stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears the fraction done, which never falls and ends at 1. */
  onProgress?(fraction: number): void;
}

async function driverFor(options: AsyncOptions): Promise<Driver> {
  const { maxMemory } = settle(options, { ...AT, ...BEST, ...FROM, ...TERMINALS });
  const threads = Math.min(Number(integer(options.threads ?? (await import("#threads")).cores(), "threads", 0)), 256);
  let reported = -1;
  // A question may have several runs, such as a check after the count, so only its end is 1.
  const onProgress = (fraction: number): void => {
    if (Math.min(fraction, 0.999) <= reported) return;
    reported = Math.min(fraction, 0.999);
    options.onProgress?.(reported);
  };
  return { threads, maxMemory, signal: options.signal, onProgress };
}

async function answer<Result>(
  work: Work<Result>,
  options: AsyncOptions,
  onItem?: (item: unknown) => void,
): Promise<Result> {
  const result = await drive(work, { ...(await driverFor(options)), onItem });
  options.onProgress?.(1);
  return result;
}

async function gather<Item>(work: Work<void>, options: AsyncOptions): Promise<Item[]> {
  const items: Item[] = [];
  await answer(work, options, (item) => items.push(item as Item));
  return items;
}

/** `countTriangle`, with the primes spread over threads. */
export async function countTriangle(
  n: Integer,
  options: AsyncOptions & { skipCheckpoints?: boolean } = {},
): Promise<bigint> {
  return answer(triangleWork(n, options), options);
}

/** `count`. In Node, the threads share each step of a large sweep. */
export function count(problem: Problem, options: AsyncOptions = {}): Promise<bigint> {
  return answer(countWork(problem, options), options);
}

export function distribution(problem: Problem, options: AsyncOptions = {}): Promise<Distribution> {
  return answer(distributionWork(problem, options), options);
}

export function terms(
  family: Problem | ((n: number) => Problem),
  last: Integer,
  options: AsyncOptions & TermsOptions = {},
): Promise<bigint[]> {
  return gather(termsWork(family, last, options), options);
}

export function antidiagonals(family: Family, size: Integer, options: AsyncOptions = {}): Promise<bigint[]> {
  return gather(antidiagonalsWork(family, size, options), options);
}

export function recurrence(problem: Problem, options: AsyncOptions = {}): Promise<Recurrence> {
  return answer(recurrenceWork(problem, options), options);
}

export function sample<Solution>(
  problem: Problem<Solution>,
  options?: AsyncOptions & SolutionOptions,
): Promise<Solution>;
export function sample<Solution>(
  problem: Problem<Solution>,
  size: Integer,
  options?: AsyncOptions & SolutionOptions,
): Promise<Solution[]>;
export async function sample(
  problem: Problem,
  second: Integer | (AsyncOptions & SolutionOptions) = {},
  options: AsyncOptions & SolutionOptions = {},
): Promise<unknown> {
  if (typeof second === "object") return (await sample(problem, 1, second))[0];
  return gather(sampleWork(problem, second, options), options);
}

/** `solutions`, for `for await`. */
export async function* solutions<Solution>(
  problem: Problem<Solution>,
  options: AsyncOptions & SolutionOptions = {},
): AsyncIterableIterator<Solution> {
  const listing = listWork(problem, options);
  function* nextItem(): Work<{ item?: unknown } | undefined> {
    for (let next = listing.next(); !next.done; next = listing.next()) {
      if ("item" in next.value) {
        yield {};
        return next.value;
      }
      yield next.value;
    }
    return undefined;
  }
  const driver = await driverFor(options);
  try {
    for (let next = await drive(nextItem(), driver); next; next = await drive(nextItem(), driver))
      yield next.item as Solution;
    options.onProgress?.(1);
  } finally {
    listing.return();
  }
}

export function optimum<Amount extends Exact = bigint>(
  problem: Problem,
  goal: Goal,
  options: AsyncOptions & OptimumOptions = {},
): Promise<Optimum<Amount> | undefined> {
  return answer(optimumWork(problem, goal, options), options) as Promise<Optimum<Amount> | undefined>;
}

export function optima<Amount extends Exact = bigint>(
  family: Problem | ((n: number) => Problem),
  goal: Goal,
  last: Integer,
  options: AsyncOptions & OptimumOptions & TermsOptions = {},
): Promise<(Optimum<Amount> | undefined)[]> {
  return gather(optimaWork(family, goal, last, options), options);
}

export function marginals<Amount extends Exact = bigint>(
  problem: Problem,
  options: AsyncOptions = {},
): Promise<Marginals<Amount>> {
  return answer(marginalsWork(problem, options), options) as Promise<Marginals<Amount>>;
}

export interface Compiled<Amount extends Exact = bigint> {
  count(given?: Given, options?: Pick<AsyncOptions, "signal" | "onProgress">): Promise<Amount>;
  marginals(given?: Given, options?: Pick<AsyncOptions, "signal" | "onProgress">): Promise<Marginals<Amount>>;
}

/** `compile`. Its questions are answered in turn, as they share one memory. */
export async function compile<Amount extends Exact = bigint>(
  problem: Problem,
  options: AsyncOptions = {},
): Promise<Compiled<Amount>> {
  const prepared = await answer(compileWork(problem, options), options);
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(work: Work<unknown>, own: AsyncOptions): Promise<Result> => {
    const start = (): Promise<unknown> => {
      checkObject(own, { signal: "object?", onProgress: "function?" }, "the options");
      return answer(work, { threads: options.threads, maxMemory: options.maxMemory, ...own });
    };
    last = last.then(start, start);
    return last as Promise<Result>;
  };
  // The caller may change its object before the question's turn.
  const asNow = (given: Given): Given => (isRecord(given) ? { ...given } : given);
  return {
    count: (given = {}, own = {}) => inTurn(prepared.count(asNow(given)), own),
    marginals: (given = {}, own = {}) => inTurn(prepared.marginals(asNow(given)), own),
  };
}

export function jointDistribution<Amount extends Exact = bigint>(
  problem: Problem,
  by: readonly string[],
  options: AsyncOptions = {},
): Promise<JointCount<Amount>[]> {
  return answer(jointWork(problem, by, options), options) as Promise<JointCount<Amount>[]>;
}

export function totalWeight(problem: Problem, options: AsyncOptions = {}): Promise<Fraction> {
  return answer(totalWeightWork(problem, options), options);
}

export function floatCount(problem: Problem, options: AsyncOptions = {}): Promise<Float> {
  return answer(floatWork(problem, options), options);
}

export function countAtMost(problem: Problem, most: Integer, options: AsyncOptions = {}): Promise<bigint> {
  return answer(atMostWork(problem, most, options), options);
}

export function growth(problem: Problem, options: AsyncOptions = {}): Promise<number> {
  return answer(growthWork(problem, options), options);
}

export function plan(problem: Problem, options: AsyncOptions = {}): Promise<Plan> {
  return answer(planWork(problem, options), options);
}

export function chromaticPolynomial(graph: Graph, options: AsyncOptions & { at: Integer }): Promise<bigint>;
export function chromaticPolynomial(graph: Graph, options?: AsyncOptions): Promise<bigint[]>;
export function chromaticPolynomial(
  graph: Graph,
  options: AsyncOptions & { at?: Integer } = {},
): Promise<bigint | bigint[]> {
  const { at } = options;
  return answer<bigint | bigint[]>(
    at === undefined ? chromaticWork(graph, options) : chromaticValueWork(graph, at, options),
    options,
  );
}

export function pottsPolynomial(graph: Graph, options: AsyncOptions = {}): Promise<bigint[][]> {
  return answer(pottsWork(graph, options), options);
}

export function tuttePolynomial(
  graph: Graph,
  options: AsyncOptions & { at: readonly [Integer, Integer] },
): Promise<bigint>;
export function tuttePolynomial(graph: Graph, options?: AsyncOptions): Promise<bigint[][]>;
export function tuttePolynomial(
  graph: Graph,
  options: AsyncOptions & { at?: readonly Integer[] } = {},
): Promise<bigint | bigint[][]> {
  const at = options?.at;
  return answer<bigint | bigint[][]>(
    at === undefined ? tutteWork(graph, options) : tutteValueWork(graph, at, options),
    options,
  );
}

export function reliability(
  graph: Graph,
  p: Chance,
  options: AsyncOptions & ReliabilityOptions = {},
): Promise<Fraction> {
  return answer(reliabilityWork(graph, p, options), options);
}
