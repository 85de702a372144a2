// The graph as one problem sees it. What a file leaves open is an error only for a problem to which it matters.

import { type Phrase, phrase, phrased } from "../phrase.js";
import { operandsOf } from "./derived.js";
import { checkGraph, type Graph } from "./graph.js";
import { firstCopies, merged, withoutDirections } from "./listed.js";
import { OPERATIONS, type OperationName } from "./operations.js";
import type { Feature } from "./reading.js";

export const AS_EDGES: Phrase = ["read each arc as an edge", { flag: "--undirected", option: "directed: false" }];

/**
 * The undirected graph for a problem whose answer depends on these features. Throws a RangeError that names the option
 * which settles a feature that is in doubt, or if the direction matters and the graph has one.
 */
export function graphFor(graph: Graph, ...features: Feature[]): Graph {
  const { notes, listed, ...plain } = checkSettled(graph, ...features);
  if (graph.operands) return withOperands(graph, features, graphFor);
  if (!listed) return graph;
  if (isDirected(graph) && features.includes("direction"))
    throw phrased(RangeError, phrase`the graph is directed, and this count is for undirected graphs: ${AS_EDGES}`);
  if (features.includes("repeats")) return { ...plain, listed: withoutDirections(listed) };
  const undirected = withoutDirections(listed, "keep the first");
  return {
    ...plain,
    listed: notes?.repeats ? merged(undirected, firstCopies(undirected), "keep the first") : undirected,
  };
}

/** The same for a problem that follows arcs, so that a directed graph stays so. */
export function directedFor(graph: Graph, ...features: Feature[]): Graph {
  if (!isDirected(checkGraph(graph))) return graphFor(graph, "direction", ...features);
  const { notes: _, ...plain } = checkSettled(graph, "direction", ...features);
  return graph.operands ? withOperands(graph, features, directedFor) : plain;
}

/**
 * The same for sets of arcs: beside arcs, an edge with no direction stands for two opposite ones. Unless the problem
 * says where a solution starts, that would count a set of such edges once for each way round. `start` is then the option
 * that would say so, or empty if there is none, and the graph is a RangeError.
 */
export function arcsFor(given: Graph, start: Phrase | undefined, ...features: Feature[]): Graph {
  const graph = directedFor(given, ...features);
  if (!isDirected(graph) || !hasTwoWayEdges(graph)) return graph;
  if (start === undefined) return { ...graph, arcs: true };
  throw phrased(
    RangeError,
    phrase`the graph has both arcs and edges with no direction, and each of those edges could count as one or as two arcs: ${start.length > 0 ? phrase`give ${start}, or ` : ""}write each edge as two arcs, or ${AS_EDGES}`,
  );
}

export function isDirected({ listed, operands = [] }: Graph): boolean {
  return listed?.oneWay?.includes(true) ?? operands.some(isDirected);
}

/** In a directed graph. Only a product keeps those of its operands. */
function hasTwoWayEdges({ kind, listed, operands = [] }: Graph): boolean {
  if (listed) return listed.oneWay?.includes(false) ?? false;
  return kind === "product" && operands.some((factor) => !isDirected(factor) || hasTwoWayEdges(factor));
}

function withOperands(graph: Graph, features: Feature[], see: typeof graphFor): Graph {
  const needed = OPERATIONS[graph.kind as OperationName].depends(features);
  return { ...graph, operands: operandsOf(graph).map((operand) => see(operand, ...needed)) };
}

/** Throws a RangeError if the graph's file leaves one of these features in doubt. */
export function checkSettled(graph: Graph, ...features: Feature[]): Graph {
  const doubts = checkGraph(graph).notes?.doubts ?? {};
  const open = features.map((feature) => doubts[feature]).find(Boolean);
  if (open) throw phrased(RangeError, open);
  return graph.operands ? withOperands(graph, features, checkSettled) : graph;
}
