// Formats that declare their nodes, and then edges between them.

import type { Graph, Vertex } from "../lattices/graph.js";
import { checkDecoded, malformed, quote } from "./lines.js";
import { type Attributes, type Source, toEdge } from "./source.js";

/** A vertex or an edge, as a file declares it. */
export interface Declared {
  number: number;
  attributes?: Attributes;
}

export type DeclaredNode = Declared & { id: string; label?: string };
export type DeclaredEdge = Declared & { from: string; to: string };

/** The graph of nodes that must differ, and of edges that must name them. They go by their labels if `labeled`. */
export function declaredGraph(
  source: Source,
  nodes: readonly DeclaredNode[],
  edges: readonly DeclaredEdge[],
  { labeled, directed }: { labeled: boolean; directed: boolean },
): Graph {
  const names = new Map<string, string>();
  const byLabel = labeled && new Set(nodes.map(({ label }) => label)).add(undefined).size > nodes.length;
  for (const node of nodes) {
    if (names.has(node.id)) throw malformed(node, `the node ${quote(node.id)} is declared twice`);
    checkDecoded(node, node.id);
    names.set(node.id, byLabel ? (node.label as string) : node.id);
  }
  const nameOf = (edge: Declared, id: string): string => {
    const name = names.get(id);
    if (name === undefined) throw malformed(edge, `an edge names ${quote(id)}, which is not among the nodes`);
    return name;
  };
  return source.graph(
    edges.map((edge) => toEdge(nameOf(edge, edge.from), nameOf(edge, edge.to), edge.attributes)),
    nodes.map((node): Vertex => (node.attributes ? [nameOf(node, node.id), node.attributes] : nameOf(node, node.id))),
    edges[0],
    directed,
  );
}
