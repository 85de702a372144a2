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
 * Sets of edges with no cycle, the empty set included. The statistic is the size, and a solution lists edges as pairs
 * of labels.
 *
 * @cost On a planar graph, a count has about 4^width states.
 * @throws A TypeError if the argument is no graph, and a RangeError for a directed graph.
 * @example
 * ```js
 * import { count, forests, grid } from "latticount";
 *
 * console.log(count(forests(grid(2, 2)))); // 15n
 * ```
 * @group Problems
 */
export function forests(graph: Graph): Problem<[string, string][]> {
  return { problem: "forests", graph: graphFor(graph, "direction", "repeats"), connected: false } as Problem<Edges>;
}

/**
 * Spanning trees: the `forests` that connect all vertices. A disconnected graph has none. In a directed graph, the arcs
 * of a tree lead away from the `root`, or if no root is given, from any one vertex. The statistic is the number of
 * edges, and a solution lists edges as pairs of labels.
 *
 * @cost The count is a determinant, which takes polynomial time on any graph.
 * @throws A RangeError for a root that is no vertex, or for a graph with both arcs and undirected edges if no root is
 * given.
 * @example
 * ```js
 * import { count, grid, trees } from "latticount";
 *
 * console.log(count(trees(grid(4, 4)))); // 100352n
 * ```
 * @group Problems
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
