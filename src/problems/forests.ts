import { checkObject } from "../arguments.js";
import { atPlace } from "../errors.js";
import type { Graph, Label } from "../lattices/graph.js";
import { arcsFor, graphFor } from "../lattices/graph-for.js";
import { checkVertex } from "../lattices/vertices.js";
import { flag, phrase } from "../phrase.js";
import { type Edges, edgeSets, type WithTerminals } from "./edge-sets.js";
import { type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { leadsAway, subgraphsOf } from "./subgraph.js";

interface Forests extends WithTerminals {
  connected: boolean;
}

/**
 * Sets of edges with no cycle, the empty one included. The statistic is the size, and a solution lists edges. The
 * states are about 4^width on a planar graph. Throws a TypeError for what is no graph.
 */
export function forests(graph: Graph): Problem<[string, string][]> {
  return { problem: "forests", graph: graphFor(graph, "direction", "repeats"), connected: false } as Problem<Edges>;
}

/**
 * Spanning trees: the `forests` that connect all vertices. A graph in several pieces has none. In a directed graph, their
 * arcs lead away from the `root`, or with none from any vertex. Their number is a determinant, on any graph. Throws a
 * RangeError for a root that is no vertex.
 */
export function trees(given: Graph, options: { root?: Label } = {}): Problem<[string, string][]> {
  // As in graphs.map(trees), which passes an index.
  if (typeof options !== "number") checkObject(options, { root: "any?" }, "the options of trees");
  const { root } = options;
  const graph = arcsFor(given, root === undefined ? phrase`a root${flag("--root")}` : undefined, "repeats");
  const rooted = root !== undefined && { terminals: [atPlace("the root", () => checkVertex(graph, root))] };
  return { problem: "forests", graph, connected: true, ...rooted } as Problem<Edges>;
}

export const forestsKind: ProblemKind<Forests, Edges> = {
  ...edgeSets<Forests>(({ connected }, { oneWay }, [root]) => ({
    spanning: true,
    acyclic: true,
    components: [0, connected ? 1 : Infinity],
    ...(oneWay && { directed: true, root }),
  })),

  judge(problem) {
    const subgraphOf = subgraphsOf(problem);
    return (edges) => {
      const { vertices, terminals, components, heads } = subgraphOf(edges);
      const isForest = edges.length + components.length === vertices.length;
      return verdict(
        isForest && leadsAway(heads, terminals[0]) && (!problem.connected || components.length <= 1),
        edges.length,
      );
    };
  },
};
