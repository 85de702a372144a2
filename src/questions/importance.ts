// Birnbaum's importance of each edge, from the marginals of the ways to survive.

import type { Graph } from "../lattices/graph.js";
import { divider, type Fraction, multiplyOut } from "../math/fractions.js";
import type { Odds } from "../problems/survivors.js";
import type { Work } from "../work.js";
import { blocking } from "./finish.js";
import { marginalsWork } from "./marginals.js";
import { type Chance, checkedSurvivals, type ReliabilityOptions, weightOfAll } from "./reliability.js";

/** The answer of `importance`. */
export interface Importance {
  /** The reliability of the whole graph. */
  reliability: Fraction;
  /** An entry for each edge, in the order of `edgesOf`. */
  edges: {
    /** The edge's name, such as "a--b". */
    edge: string;
    /** The reliability if the edge works, less the reliability if it fails. */
    value: Fraction;
  }[];
}

/**
 * How much each edge matters to the reliability: the reliability if the edge works, less the reliability if it fails.
 * The arguments are those of {@link reliability}.
 *
 * @cost That of {@link marginals}: one pass back through the count gives all edges.
 * @throws As {@link reliability} does.
 * @example
 * ```js
 * import { importance, lattice } from "latticount";
 *
 * const [{ edge, value }] = importance(lattice("path:3"), 0.9).edges;
 * console.log(edge, value); // 0--1 { numerator: 9n, denominator: 10n }
 * ```
 * @group Questions
 * @function
 */
export const importance = /* @__PURE__ */ blocking(importanceWork);

export function* importanceWork(graph: Graph, p: Chance, options: ReliabilityOptions = {}): Work<Importance> {
  const { problem, settings } = checkedSurvivals(graph, p, options);
  const all = weightOfAll(problem);
  // The marginals show nothing of a state that weighs 0. So it weighs B instead, which passes every total. Modulo B that
  // changes nothing, and modulo B^2 the state's marginal is B times the weight of the rest of its solutions.
  const base = multiplyOut(all) + 1n;
  const weights: Odds = problem.weights.map(([failing, working]) => [failing || base, working || base]);
  const modulus = problem.weights.flat().includes(0n) ? base * base : undefined;
  const { count, marginals } = yield* marginalsWork({ ...problem, weights } as typeof problem, {
    ...settings,
    modulus,
  });
  const restOf = (marginal: bigint, weight: bigint): bigint =>
    weight === 0n ? ((marginal + base * base) % (base * base)) / base : ((marginal + base * base) % base) / weight;
  const chanceOf = divider(all);
  const edges = marginals.map(({ variable, count: working }, edge) => {
    const [off, on] = problem.weights[edge % weights.length];
    return { edge: variable, value: chanceOf((restOf(working, on) - restOf(count - working, off)) * (off + on)) };
  });
  return { reliability: chanceOf(count % base), edges };
}
