import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { type Edges, edgeSets } from "./edge-sets.js";
import { type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { subgraphsOf } from "./subgraph.js";

interface Forests extends OnGraph {
  connected: boolean;
}

/**
 * Sets of edges with no cycle, the empty one included. The statistic is the size, and a solution lists edges. The
 * states are about 4^width on a planar graph. Throws a TypeError for what is no graph.
 */
export function forests(graph: Graph): Problem<[string, string][]> {
  return { problem: "forests", graph: graphFor(graph, "direction", "repeats"), connected: false } as Problem<Edges>;
}

/** Spanning trees: the `forests` that connect all vertices. A graph in several pieces has none. */
export function trees(graph: Graph): Problem<[string, string][]> {
  return { problem: "forests", graph: graphFor(graph, "direction", "repeats"), connected: true } as Problem<Edges>;
}

export const forestsKind: ProblemKind<Forests, Edges> = {
  ...edgeSets<Forests>(({ connected }) => ({
    spanning: true,
    acyclic: true,
    components: [0, connected ? 1 : Infinity],
  })),

  judge(problem) {
    const subgraphOf = subgraphsOf(problem);
    return (edges) => {
      const { vertices, components } = subgraphOf(edges);
      const isForest = edges.length + components.length === vertices.length;
      return verdict(isForest && (!problem.connected || components.length <= 1), edges.length);
    };
  },
};
