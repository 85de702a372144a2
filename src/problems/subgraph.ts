// A solution that lists edges, as the judges see it.

import { componentsOf } from "../lattices/components.js";
import { labelsOf, network } from "../lattices/network.js";
import { findVertices } from "../lattices/vertices.js";
import type { Edges, WithTerminals } from "./edge-sets.js";

interface Subgraph {
  vertices: string[];
  terminals: string[];
  /** Of the vertices that some edge touches. */
  degrees: Map<string, number>;
  components: string[][];
  /** The components that have an edge. */
  pieces: string[][];
}

export function subgraphsOf({ graph, terminals: names = [] }: WithTerminals): (edges: Edges) => Subgraph {
  const written = network(graph);
  const vertices = labelsOf(written);
  const terminals = (findVertices(written, names) ?? []).map((vertex) => vertices[vertex]);
  return (edges) => {
    const degrees = new Map<string, number>();
    for (const end of edges.flat()) degrees.set(end, (degrees.get(end) ?? 0) + 1);
    const components = componentsOf(vertices, edges);
    return { vertices, terminals, degrees, components, pieces: components.filter(([first]) => degrees.has(first)) };
  };
}
