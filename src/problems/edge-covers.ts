import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { network } from "../lattices/network.js";
import { linear } from "../systems/rules/linear.js";
import { edgeVariables } from "./edge-variables.js";
import { localRules, type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";

/**
 * Sets of edges that touch every vertex. A loop touches its vertex. The statistic is the size, and a solution lists
 * edges as pairs of labels.
 *
 * @cost About that of {@link matchings}: 2^width states on a grid.
 * @throws A TypeError if the argument is no graph.
 * @example
 * ```js
 * import { count, edgeCovers, grid } from "latticount";
 *
 * console.log(count(edgeCovers(grid(3, 3)))); // 969n
 * ```
 * @group Problems
 */
export function edgeCovers(graph: Graph): Problem<[string, string][]> {
  return { problem: "edgeCovers", graph: graphFor(graph, "repeats", "loops") } as Problem<[string, string][]>;
}

export const edgeCoversKind: ProblemKind<OnGraph, [string, string][]> = {
  ...edgeVariables((_, taking) => linear([...new Set(taking)], 1)),
  alongStrip: localRules,

  judge({ graph }) {
    const { size } = network(graph);
    return (solution) => verdict(new Set(solution.flat()).size === size, solution.length);
  },
};
