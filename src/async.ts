/**
 * The questions of {@link latticount!} as promises. Each has the meaning, the limits and the cost of its synchronous
 * twin, and rejects where that one throws. Each also takes `threads`, `signal` and `onProgress`: see
 * {@link AsyncOptions}.
 *
 * Large counts run on workers. Planning, strips, sampling and marginals run on the calling thread, in slices of about
 * 40 ms. Problems are still made by the functions of `latticount`.
 *
 * @example
 * ```js
 * import { colorings, grid } from "latticount";
 * import { count } from "latticount/async";
 *
 * const signal = AbortSignal.timeout(60_000);
 * console.log(await count(colorings(grid(7, 7), 3), { threads: 2, signal })); // 41869995708n
 * ```
 * @module
 */

import { checkObject, type Integer, isRecord } from "./arguments.js";
import { drive } from "./jobs/drive.js";
import { type AsyncOptions, answer, driverFor, promised } from "./jobs/promised.js";
import type { Graph } from "./lattices/graph.js";
import type { Rational } from "./math/fractions.js";
import type { Problem } from "./problems/problem.js";
import { atMostWork } from "./questions/at-most.js";
import { countWork, totalWeightWork } from "./questions/count.js";
import type { Exact } from "./questions/exact.js";
import { floatWork } from "./questions/float.js";
import { growthWork } from "./questions/growth.js";
import { importanceWork } from "./questions/importance.js";
import { jointWork } from "./questions/joint.js";
import { compileWork, type Given, type Marginals, marginalsWork } from "./questions/marginals.js";
import { optimaWork, optimumWork, type SolutionOptions } from "./questions/optimum.js";
import { orbitsWork } from "./questions/orbits.js";
import { planWork } from "./questions/plan.js";
import { chromaticWork, pottsWork, tutteWork } from "./questions/polynomials.js";
import { recurrenceWork } from "./questions/recurrence.js";
import { reliabilityWork } from "./questions/reliability.js";
import { eachSolution, sampleWork } from "./questions/solutions.js";
import { distributionWork } from "./questions/split.js";
import { antidiagonalsWork, termsWork } from "./questions/terms.js";
import { topWork } from "./questions/top.js";
import { triangleWork } from "./questions/triangle.js";
import type { Work } from "./work.js";

export type { AsyncOptions } from "./jobs/promised.js";

/**
 * {@link latticount!countTriangle | countTriangle} as a promise. See {@link AsyncOptions}. The primes are spread
 * over threads.
 *
 * @function
 */
export const countTriangle = /* @__PURE__ */ promised(triangleWork);
/**
 * {@link latticount!count | count} as a promise. See {@link AsyncOptions}. In Node, the threads share each step of
 * a large sweep.
 *
 * @function
 */
export const count = /* @__PURE__ */ promised(countWork);
/** {@link latticount!totalWeight | totalWeight} as a promise. See {@link AsyncOptions}. @function */
export const totalWeight = /* @__PURE__ */ promised(totalWeightWork);
/** {@link latticount!floatCount | floatCount} as a promise. See {@link AsyncOptions}. @function */
export const floatCount = /* @__PURE__ */ promised(floatWork);
/** {@link latticount!countAtMost | countAtMost} as a promise. See {@link AsyncOptions}. @function */
export const countAtMost = /* @__PURE__ */ promised(atMostWork);
/** {@link latticount!distribution | distribution} as a promise. See {@link AsyncOptions}. @function */
export const distribution = /* @__PURE__ */ promised(distributionWork);
/** {@link latticount!jointDistribution | jointDistribution} as a promise. See {@link AsyncOptions}. @function */
export const jointDistribution = /* @__PURE__ */ promised(jointWork);
/** {@link latticount!optimum | optimum} as a promise. See {@link AsyncOptions}. @function */
export const optimum = /* @__PURE__ */ promised(optimumWork);
/** {@link latticount!optima | optima} as a promise. See {@link AsyncOptions}. @function */
export const optima = /* @__PURE__ */ promised(optimaWork);
/** {@link latticount!top | top} as a promise. See {@link AsyncOptions}. @function */
export const top = /* @__PURE__ */ promised(topWork);
/** {@link latticount!marginals | marginals} as a promise. See {@link AsyncOptions}. @function */
export const marginals = /* @__PURE__ */ promised(marginalsWork);
/** {@link latticount!terms | terms} as a promise. See {@link AsyncOptions}. @function */
export const terms = /* @__PURE__ */ promised(termsWork);
/** {@link latticount!antidiagonals | antidiagonals} as a promise. See {@link AsyncOptions}. @function */
export const antidiagonals = /* @__PURE__ */ promised(antidiagonalsWork);
/** {@link latticount!recurrence | recurrence} as a promise. See {@link AsyncOptions}. @function */
export const recurrence = /* @__PURE__ */ promised(recurrenceWork);
/** {@link latticount!growth | growth} as a promise. See {@link AsyncOptions}. @function */
export const growth = /* @__PURE__ */ promised(growthWork);
/** {@link latticount!plan | plan} as a promise. See {@link AsyncOptions}. @function */
export const plan = /* @__PURE__ */ promised(planWork);
/** {@link latticount!reliability | reliability} as a promise. See {@link AsyncOptions}. @function */
export const reliability = /* @__PURE__ */ promised(reliabilityWork);
/** {@link latticount!orbits | orbits} as a promise. See {@link AsyncOptions}. @function */
export const orbits = /* @__PURE__ */ promised(orbitsWork);
/** {@link latticount!importance | importance} as a promise. See {@link AsyncOptions}. @function */
export const importance = /* @__PURE__ */ promised(importanceWork);

/** {@link latticount!chromaticPolynomial | chromaticPolynomial} as a promise. See {@link AsyncOptions}. @function */
export const chromaticPolynomial = /* @__PURE__ */ promised(chromaticWork) as {
  (graph: Graph, options: AsyncOptions & { at: Integer }): Promise<bigint>;
  (graph: Graph, options: AsyncOptions & { at: Rational }): Promise<Exact>;
  (graph: Graph, options?: AsyncOptions): Promise<bigint[]>;
};

interface InTwoVariables {
  (graph: Graph, options: AsyncOptions & { at: readonly [Integer, Integer] }): Promise<bigint>;
  (graph: Graph, options: AsyncOptions & { at: readonly [Rational, Rational] }): Promise<Exact>;
  (graph: Graph, options?: AsyncOptions): Promise<bigint[][]>;
}

/** {@link latticount!pottsPolynomial | pottsPolynomial} as a promise. See {@link AsyncOptions}. @function */
export const pottsPolynomial = /* @__PURE__ */ promised(pottsWork) as InTwoVariables;
/** {@link latticount!tuttePolynomial | tuttePolynomial} as a promise. See {@link AsyncOptions}. @function */
export const tuttePolynomial = /* @__PURE__ */ promised(tutteWork) as InTwoVariables;

/** {@link latticount!sample | sample} as a promise. See {@link AsyncOptions}. */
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
  return answer(sampleWork(problem, second, options), options);
}

/** {@link latticount!solutions | solutions} for `for await`. See {@link AsyncOptions}. */
export async function* solutions<Solution>(
  problem: Problem<Solution>,
  options: AsyncOptions & SolutionOptions = {},
): AsyncIterableIterator<Solution> {
  const listing = eachSolution(problem, options);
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

/** A problem that `compile` has prepared. Its questions share one memory, so they are answered in turn. */
export interface Compiled<Amount extends Exact = bigint> {
  /** The number of solutions that have the given values, or their total weight. */
  count(given?: Given, options?: Pick<AsyncOptions, "signal" | "onProgress">): Promise<Amount>;
  /** The marginals among the solutions that have the given values. */
  marginals(given?: Given, options?: Pick<AsyncOptions, "signal" | "onProgress">): Promise<Marginals<Amount>>;
}

/** {@link latticount!compile | compile} as a promise. See {@link AsyncOptions}. Its questions are promises too. */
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
