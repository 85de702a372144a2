// The graph as one problem sees it. What a file leaves open is an error only for a problem to which it matters.

import { checkGraph, type Graph } from "./graph.js";
import { firstCopies, merged, withoutDirections } from "./listed.js";
import type { Feature } from "./reading.js";

/**
 * The undirected graph for a problem whose answer depends on these features. Throws a RangeError that names the option
 * which settles a feature that is in doubt, or if the direction matters and the graph has one.
 */
export function graphFor(graph: Graph, ...features: Feature[]): Graph {
  const { notes, listed, ...plain } = checkSettled(graph, ...features);
  if (!listed) return graph;
  if (listed.oneWay?.includes(true) && features.includes("direction"))
    throw new RangeError(
      "the graph is directed, and this count is for undirected graphs: set directed to false (--undirected) to read each arc as an edge",
    );
  if (features.includes("repeats")) return { ...plain, listed: withoutDirections(listed) };
  const undirected = withoutDirections(listed, "keep the first");
  return {
    ...plain,
    listed: notes?.repeats ? merged(undirected, firstCopies(undirected), "keep the first") : undirected,
  };
}

/** Throws a RangeError if the graph's file leaves one of these features in doubt. */
export function checkSettled(graph: Graph, ...features: Feature[]): Graph {
  const doubts = checkGraph(graph).notes?.doubts ?? {};
  const open = features.find((feature) => doubts[feature]);
  if (open) throw new RangeError(doubts[open]);
  return graph;
}
