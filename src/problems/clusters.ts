// The Potts and Tutte polynomials at one point, as weighted counts of edge sets.

import { componentsOf } from "../lattices/components.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { type Network, network, pairs } from "../lattices/network.js";
import { type Fraction, type Rational, toFraction } from "../math/fractions.js";
import { colorings } from "./colorings.js";
import { type EdgeDemands, type Edges, edgeSets } from "./edge-sets.js";
import type { OnGraph, ProblemKind } from "./kind.js";
import type { Problem } from "./problem.js";
import { subgraphsOf } from "./subgraph.js";

export interface Clusters extends OnGraph {
  polynomial: "potts" | "tutte";
  at: [Fraction, Fraction];
}

/**
 * A problem whose total weight is the value of the Potts polynomial at q and v, which may be fractions. It is for
 * `totalWeight`, `floatCount` and `growth`, and at integers also for `count`, `terms` and `recurrence`. There is no
 * statistic.
 *
 * @cost About that of {@link forests}.
 * @throws A TypeError if the argument is no graph, and a RangeError for a text that is no number.
 * @example
 * ```js
 * import { count, lattice, pottsAt } from "latticount";
 *
 * console.log(count(pottsAt(lattice("path:2"), 2, 3))); // 10n
 * ```
 * @group Problems
 */
export function pottsAt(graph: Graph, q: Rational, v: Rational): Problem {
  return clusters(graph, "potts", toFraction(q, "q"), toFraction(v, "v"));
}

/**
 * A problem whose total weight is the value of the Tutte polynomial at x and y, which may be fractions. It takes the
 * same questions as {@link pottsAt}.
 *
 * @cost About that of {@link forests}.
 * @throws As {@link pottsAt} does.
 * @example
 * ```js
 * import { grid, terms, tutteAt } from "latticount";
 *
 * // Acyclic orientations.
 * console.log(terms(tutteAt(grid(2, "n"), 2, 0), 3, { from: 1 })); // [ 2n, 14n, 98n ]
 * ```
 * @group Problems
 */
export function tutteAt(graph: Graph, x: Rational, y: Rational): Problem {
  return clusters(graph, "tutte", toFraction(x, "x"), toFraction(y, "y"));
}

/**
 * A problem whose total weight is the value of the chromatic polynomial at q, which may be negative or a fraction. It
 * takes the same questions as {@link pottsAt}.
 *
 * @cost That of {@link colorings} where q is an integer from 0 up, and otherwise about that of {@link forests}.
 * @throws As {@link pottsAt} does.
 * @example
 * ```js
 * import { chromaticAt, grid, totalWeight } from "latticount";
 *
 * console.log(totalWeight(chromaticAt(grid(2, 2), "1/2"))); // { numerator: -7n, denominator: 16n }
 * ```
 * @group Problems
 */
export function chromaticAt(graph: Graph, q: Rational): Problem {
  const { numerator, denominator } = toFraction(q, "q");
  return denominator === 1n && numerator >= 0n ? colorings(graph, numerator) : pottsAt(graphFor(graph, "loops"), q, -1);
}

function clusters(graph: Graph, polynomial: Clusters["polynomial"], ...at: [Fraction, Fraction]): Clusters {
  return { problem: "clusters", graph: graphFor(graph, "repeats", "loops"), polynomial, at };
}

/** The factors a/b of a component and r/s of an edge. For Tutte's they are x - 1 and y - 1, and 1 in place of 0. */
function factorsOf({ polynomial, at }: Clusters): bigint[] {
  return at.flatMap(({ numerator, denominator }) => [
    polynomial === "potts" ? numerator : numerator - denominator || 1n,
    denominator,
  ]);
}

const isOne = ({ numerator, denominator }: Fraction): boolean => numerator === denominator;

function partsOf({ size, ends }: Network): number {
  return componentsOf(Array(size).keys(), pairs(ends)).length;
}

/**
 * T(x, y) sums (x - 1)^(c - k) (y - 1)^(e + c - v) over the sets of e edges and c components, in a graph of v vertices and
 * k components. Where x or y is 1, only the sets with an exponent of 0 count.
 */
function demandsOf(problem: Clusters, written: Network): EdgeDemands {
  const [[a, b, r, s], [x, y], isPotts] = [factorsOf(problem), problem.at, problem.polynomial === "potts"];
  const rank = isPotts ? b : b * s;
  return {
    spanning: true,
    acyclic: !isPotts && isOne(y),
    components: [0, !isPotts && isOne(x) ? partsOf(written) : Infinity],
    each: { weight: isPotts ? a : a * r, score: 0n },
    rank: rank === 1n ? undefined : rank,
    weigh: () => [s, r],
  };
}

const { lower, entries, shape, drawing, alongStrip } = edgeSets(demandsOf);

export const clustersKind: ProblemKind<Clusters, Edges> = {
  drawing,
  shape,
  entries,
  statistics: () => ({}),
  isWhole: ({ at }) => at.every(({ denominator }) => denominator === 1n),
  cancels: (problem) => factorsOf(problem).some((factor) => factor < 0n),

  fractional(problem) {
    const [a, b, r, s] = factorsOf(problem);
    return [b, s, ...(problem.polynomial === "tutte" ? [a, r] : [])].some((factor) => factor !== 1n);
  },

  alongStrip(problem, repeat) {
    const splits = repeat.splits && problem.polynomial === "tutte";
    const along = alongStrip?.(problem, repeat);
    return { ...along, defect: splits ? "the number of its components rises and falls with its length" : undefined };
  },

  lower(problem) {
    const [{ system, decode }, written, [a, b, r, s]] = [lower(problem), network(problem.graph), factorsOf(problem)];
    const [{ size, ends }, isPotts] = [written, problem.polynomial === "potts"];
    const parts = isPotts ? 0 : partsOf(written);
    const powers: [bigint, number][] = [
      [s, ends.length / 2],
      [b, size - parts],
      [a, parts],
      [r, isPotts ? 0 : size],
    ];
    return { system, decode, denominators: powers.flatMap(([factor, times]) => new Array(times).fill(factor)) };
  },

  /** By the weights of the system, as for any problem with fractions. */
  judge(problem) {
    const [subgraphOf, written, [a, b, r, s]] = [subgraphsOf(problem), network(problem.graph), factorsOf(problem)];
    const [[x, y], isTutte] = [problem.at, problem.polynomial === "tutte"];
    return (edges) => {
      const [taken, parts, all, size] = [
        edges.length,
        subgraphOf(edges).components.length,
        written.ends.length / 2,
        written.size,
      ].map(BigInt);
      const potts = a ** parts * b ** (size - parts) * r ** taken * s ** (all - taken);
      const isOut = (isOne(x) && parts > partsOf(written)) || (isOne(y) && taken + parts > size);
      return { weight: !isTutte ? potts : isOut ? 0n : potts * r ** parts * s ** (size - parts), score: 0n };
    };
  },
};
