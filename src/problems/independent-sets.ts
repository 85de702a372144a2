import { checkObject } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { labeledEdges, type Network, neighborhoods, network, pairs } from "../lattices/network.js";
import { linear } from "../systems/rules/linear.js";
import { tableRule } from "../systems/rules/table.js";
import { FORBIDDEN, type Table } from "../systems/rules/tuples.js";
import type { Rule } from "../systems/system.js";
import { graphEntries, type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { taking, vertexSets } from "./vertex-sets.js";

interface IndependentSets extends OnGraph {
  maximal?: true;
}

/**
 * Sets of vertices of which no two are joined, the empty set included. With `maximal`, only those to which no vertex
 * can be added. The statistic is the size, and a solution lists labels.
 *
 * @cost On a grid, a count has about 1.6^width states, and for maximal sets 2.2^width.
 * @throws A TypeError if the argument is no graph.
 * @example
 * ```js
 * import { count, grid, independentSets } from "latticount";
 *
 * console.log(count(independentSets(grid(3, 3)))); // 63n
 * console.log(count(independentSets(grid(3, 3), { maximal: true }))); // 10n
 * ```
 * @group Problems
 */
export function independentSets(graph: Graph, options: { maximal?: boolean } = {}): Problem<string[]> {
  // As in graphs.map(independentSets), which passes an index.
  if (typeof options !== "number") checkObject(options, { maximal: "boolean?" }, "the options of independentSets");
  const maximal = options.maximal && { maximal: true };
  return { problem: "independentSets", graph: graphFor(graph, "loops"), ...maximal } as Problem<string[]>;
}

export const independentSetsKind: ProblemKind<IndependentSets, string[]> = {
  ...vertexSets(rulesOf),
  alongStrip: ({ maximal }) => ({ hops: maximal ? 2 : 1 }),
  extreme: (problem, which) => (which === "maximal" ? { ...problem, maximal: true } : undefined),
  entries: ({ graph, maximal }) => graphEntries(graph, 5, maximal ? 4 : 2),

  judge({ graph, maximal }) {
    const written = network(graph);
    const edges = labeledEdges(written);
    return (solution) => {
      const taken = new Set(solution);
      const barred = new Set([...taken, ...edges.filter(([u, v]) => u === v || taken.has(u) || taken.has(v)).flat()]);
      const apart = !edges.some(([u, v]) => taken.has(u) && taken.has(v));
      return verdict(apart && (!maximal || barred.size === written.size), solution.length);
    };
  },
};

function rulesOf({ maximal }: IndependentSets, written: Network): Rule[] {
  const notBoth: Table = { rows: [[1, 1]], outcomes: [FORBIDDEN], otherwise: 0 };
  const never: Table = { ...notBoth, rows: [[1]] };
  const rules: Rule[] =
    written.cliques?.map((clique) => linear(taking(clique), undefined, 1)) ??
    pairs(written.ends).map((edge) => (edge[0] === edge[1] ? tableRule([edge[0]], never) : tableRule(edge, notBoth)));
  // A vertex with a loop can never be added.
  for (const [vertex, others] of maximal ? neighborhoods(written).entries() : [])
    if (!others.includes(vertex)) rules.push(linear(taking([vertex, ...others]), 1));
  return rules;
}
