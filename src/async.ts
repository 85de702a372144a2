// The questions of "latticount" as promises. Meanings, limits and errors are the same.
// Large counts run on workers; planning, strips and sampling run on the calling thread, in slices of about 40 ms.

import type { Integer } from "./arguments.js";
import { integer } from "./arguments.js";
import type { Distribution } from "./engine/semirings/polynomials.js";
import { type Driver, drive } from "./jobs/drive.js";
import type { Graph } from "./lattices/graph.js";
import type { Fraction } from "./math/fractions.js";
import type { Recurrence } from "./math/recurrence.js";
import { type Options, settle } from "./options.js";
import type { Problem } from "./problems/problem.js";
import { countWork, distributionWork } from "./questions/count.js";
import type { Family } from "./questions/families.js";
import { type Plan, planWork } from "./questions/plan.js";
import { AT, chromaticValueWork, chromaticWork, pottsWork, tutteWork } from "./questions/polynomials.js";
import { type Chance, type ReliabilityOptions, reliabilityWork, TERMINALS } from "./questions/reliability.js";
import { listWork, sampleWork } from "./questions/solutions.js";
import { antidiagonalsWork, FROM, recurrenceWork, type TermsOptions, termsWork } from "./questions/terms.js";
import { triangleWork } from "./questions/triangle.js";
import { tutteValueWork } from "./questions/tutte-value.js";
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
  const { maxMemory } = settle(options, { ...AT, ...FROM, ...TERMINALS });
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

export function sample<Solution>(problem: Problem<Solution>, options?: AsyncOptions): Promise<Solution>;
export function sample<Solution>(
  problem: Problem<Solution>,
  size: Integer,
  options?: AsyncOptions,
): Promise<Solution[]>;
export async function sample(
  problem: Problem,
  second: Integer | AsyncOptions = {},
  options: AsyncOptions = {},
): Promise<unknown> {
  if (typeof second === "object") return (await sample(problem, 1, second))[0];
  return gather(sampleWork(problem, second, options), options);
}

/** `solutions`, for `for await`. */
export async function* solutions<Solution>(
  problem: Problem<Solution>,
  options: AsyncOptions = {},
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
