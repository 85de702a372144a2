import { checkObject, compact, type Integer, integer } from "../arguments.js";
import { componentsOf } from "../lattices/components.js";
import type { Graph, Label } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { labeledEdges, type Network, network } from "../lattices/network.js";
import { checkVertex, coordinates, findVertices } from "../lattices/vertices.js";
import { connectivity } from "../systems/rules/connectivity.js";
import { linear } from "../systems/rules/linear.js";
import type { Rule } from "../systems/system.js";
import { type Edges, edgeSets, type WithTerminals } from "./edge-sets.js";
import { graphEntries, largestBound, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { subgraphsOf } from "./subgraph.js";
import { taking, vertexSets } from "./vertex-sets.js";

/** The options of `connected`. */
export interface ConnectedOptions {
  /** Count sets of edges, and not of vertices. */
  edges?: boolean;
  /** The vertices that must be connected: labels, or on a lattice "first" and "last" for the opposite corners. */
  terminals?: readonly Label[];
  /** The most vertices, or with `edges` the most edges. */
  maxSize?: Integer;
}

interface Bounded extends WithTerminals, Pick<ConnectedOptions, "maxSize"> {}

export interface ConnectedEdges extends Bounded {
  /** Of an edge that is left out, and of one that is taken: one pair for all edges, or one for each. */
  weights?: [bigint, bigint][];
}

/**
 * Sets of vertices that are not empty, induce a connected graph and hold the terminals. With `edges`, sets of edges
 * that connect the terminals, which by default are all vertices. The statistic is the size. A solution lists labels, or
 * with `edges` pairs of labels.
 *
 * @cost On a planar graph, a count has about 3^width states, and with `edges` 4^width.
 * @throws A RangeError for an unknown vertex, a negative size or a directed graph.
 * @example
 * ```js
 * import { connected, count, grid } from "latticount";
 *
 * console.log(count(connected(grid(2, 2)))); // 13n
 * console.log(count(connected(grid(2, 2), { edges: true }))); // 5n
 * ```
 * @group Problems
 */
export function connected(graph: Graph, options: ConnectedOptions & { edges: true }): Problem<[string, string][]>;
export function connected(graph: Graph, options?: ConnectedOptions & { edges?: false }): Problem<string[]>;
export function connected(graph: Graph, options?: ConnectedOptions): Problem<string[] | [string, string][]>;
export function connected(given: Graph, options: ConnectedOptions = {}): Problem {
  checkObject(options, { edges: "boolean?", terminals: "list?", maxSize: "any?" }, "the options of connected");
  const graph = options.edges ? graphFor(given, "direction", "repeats", "loops") : graphFor(given, "direction");
  const terminals = options.terminals?.map((vertex) => checkVertex(graph, vertex));
  const maxSize = options.maxSize === undefined ? undefined : compact(integer(options.maxSize, "maxSize", 0));
  return { problem: options.edges ? "connectedEdges" : "connectedSets", graph, terminals, maxSize } as Problem;
}

export const connectedEdgesKind: ProblemKind<ConnectedEdges, Edges> = {
  ...edgeSets<ConnectedEdges>(
    ({ terminals: named, weights, maxSize }, _written, terminals) => ({
      spanning: true,
      ...(named ? { joined: [terminals] } : { components: [0, 1] }),
      weigh: weights && ((edge) => weights[edge % weights.length]),
      cutOff: maxSize,
    }),
    ({ maxSize = 0 }) => [maxSize],
  ),

  judge(problem) {
    const subgraphOf = subgraphsOf(problem);
    const { weights: [[out, taken], ...others] = [[1n, 1n]] } = problem;
    const all = network(problem.graph).ends.length / 2;
    return (edges) => {
      const { vertices, terminals, components } = subgraphOf(edges);
      const wanted = new Set(problem.terminals ? terminals : vertices);
      const reached = components.filter((members) => members.some((member) => wanted.has(member)));
      if (reached.length > 1 || edges.length > (problem.maxSize ?? Infinity)) return verdict(false);
      // Parallel edges may differ in weight, and a solution does not tell them apart.
      if (others.length > 0) return undefined;
      return { weight: taken ** BigInt(edges.length) * out ** BigInt(all - edges.length), score: BigInt(edges.length) };
    };
  },
};

export const connectedSetsKind: ProblemKind<Bounded, string[]> = {
  // With one component, each terminal only has to be there.
  ...vertexSets<Bounded>(({ maxSize }, written, terminals) => [
    { ...connectedRule(written), joined: terminals.map((end) => [end]) },
    ...(maxSize === undefined ? [] : [linear(taking([...Array(written.size).keys()]), undefined, maxSize)]),
  ]),
  alongStrip: ({ terminals = [], maxSize = 0 }, { coordinate }) => ({
    total: largestBound([maxSize, ...coordinates(terminals, coordinate)]),
  }),
  entries: ({ graph }) => graphEntries(graph, 8, 3),

  judge({ graph, terminals = [], maxSize = Infinity }) {
    const written = network(graph);
    const edges = labeledEdges(written);
    const wanted = (findVertices(written, terminals) ?? []).map(written.label);
    return (set) =>
      verdict(
        set.length <= maxSize && componentsOf(set, edges).length === 1 && wanted.every((end) => set.includes(end)),
        set.length,
      );
  },
};

/** @internal The vertices that are taken make one component. */
export function connectedRule({ size, ends }: Network): Rule {
  const switches = Array.from({ length: size }, (_, site) => ({ site, choices: taking([site]) }));
  return connectivity({ over: "nodes", switches, nodes: size, ends, components: [1, 1] });
}
