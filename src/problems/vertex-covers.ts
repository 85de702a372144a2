import { checkObject } from "../arguments.js";
import { componentsOf } from "../lattices/components.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { labeledEdges, type Network, neighborhoods, network, pairs } from "../lattices/network.js";
import { linear } from "../systems/rules/linear.js";
import { tableRule } from "../systems/rules/table.js";
import { FORBIDDEN, type Table } from "../systems/rules/tuples.js";
import type { Rule } from "../systems/system.js";
import { connectedRule } from "./connected.js";
import { graphEntries, type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { vertexSets } from "./vertex-sets.js";

interface VertexCovers extends OnGraph {
  connected: boolean;
  minimal?: true;
}

/**
 * Sets of vertices that touch every edge. With `connected`, only those that are not empty and induce a connected graph.
 * The statistic is the size, and a solution lists labels.
 *
 * @cost That of {@link independentSets}, or for connected covers that of `connected`.
 * @throws A TypeError if the argument is no graph.
 * @example
 * ```js
 * import { count, grid, vertexCovers } from "latticount";
 *
 * console.log(count(vertexCovers(grid(4, 4), { connected: true }))); // 562n
 * ```
 * @group Problems
 */
export function vertexCovers(graph: Graph, options: { connected?: boolean } = {}): Problem<string[]> {
  checkObject(options, { connected: "boolean?" }, "the options of vertexCovers");
  return { problem: "vertexCovers", graph: graphFor(graph, "loops"), connected: options.connected ?? false } as Problem<
    string[]
  >;
}

export const vertexCoversKind: ProblemKind<VertexCovers, string[]> = {
  ...vertexSets(rulesOf),
  alongStrip: ({ minimal }) => ({ hops: minimal ? 2 : 1 }),
  entries: ({ graph }) => graphEntries(graph, 8, 5),
  extreme: (problem, which) => (which === "minimal" && !problem.connected ? { ...problem, minimal: true } : undefined),

  judge({ graph, connected, minimal }) {
    const edges = labeledEdges(network(graph));
    const covers = (set: string[]): boolean => edges.every((edge) => edge.some((end) => set.includes(end)));
    return (set) => {
      const isLoose = minimal && set.some((_, i) => covers(set.toSpliced(i, 1)));
      return verdict(covers(set) && !isLoose && (!connected || componentsOf(set, edges).length === 1), set.length);
    };
  },
};

function rulesOf({ connected, minimal }: VertexCovers, written: Network): Rule[] {
  const leavingOut = (vertices: number[]): number[] => vertices.map((vertex) => 2 * vertex);
  const notNeither: Table = { rows: [[0, 0]], outcomes: [FORBIDDEN], otherwise: 0 };
  const always: Table = { ...notNeither, rows: [[0]] };
  const rules: Rule[] =
    written.cliques?.map((clique) => linear(leavingOut(clique), undefined, 1)) ??
    pairs(written.ends).map((edge) =>
      edge[0] === edge[1] ? tableRule([edge[0]], always) : tableRule(edge, notNeither),
    );
  // A vertex with a loop can never be left out.
  for (const [vertex, others] of minimal ? neighborhoods(written).entries() : [])
    if (!others.includes(vertex)) rules.push(linear(leavingOut([vertex, ...others]), 1));
  return connected ? [...rules, connectedRule(written)] : rules;
}
