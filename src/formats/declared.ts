// Formats that declare their nodes, and then edges between them.

import type { Graph, Vertex } from "../lattices/graph.js";
import { aliasesOf } from "../lattices/reading.js";
import { checkDecoded, malformed, quote } from "./lines.js";
import { type Attributes, type Source, toEdge } from "./source.js";

/** A vertex or an edge, as a file declares it. */
export interface Declared {
  number: number;
  attributes?: Attributes;
}

/** A `group` only holds other nodes, in a drawing. */
export type DeclaredNode = Declared & { id: string; label?: string; name?: string; group?: boolean };
export type DeclaredEdge = Declared & { from: string; to: string; directed?: boolean };

/**
 * The multigraph of nodes that must differ, and of edges that must name them. `nameOf` gives a node's name, which
 * stands in place of the ids if all names differ. `directed` is for the edges that do not say.
 */
export function declaredGraph(
  source: Source,
  all: readonly DeclaredNode[],
  edges: readonly DeclaredEdge[],
  { nameOf, directed }: { nameOf?(node: DeclaredNode): string | undefined; directed: boolean },
): Graph {
  const nodes = all.filter(({ group }) => !group);
  const labels = new Map<string, string>();
  const byName = nameOf && new Set(nodes.map(nameOf)).add(undefined).size > nodes.length;
  for (const node of nodes) {
    if (labels.has(node.id)) throw malformed(node, `the node ${quote(node.id)} is declared twice`);
    checkDecoded(node, node.id);
    labels.set(node.id, byName ? (nameOf(node) as string) : node.id);
  }
  const labelOf = (edge: Declared, id: string): string => {
    const label = labels.get(id);
    if (label !== undefined) return label;
    const cause = all.some((node) => node.id === id) ? "a group of nodes: ungroup it" : "not among the nodes";
    throw malformed(edge, `an edge names ${quote(id)}, which is ${cause}`);
  };
  const listed = edges.map((edge) => toEdge(labelOf(edge, edge.from), labelOf(edge, edge.to), edge.attributes));
  const vertices = nodes.map(
    (node): Vertex => (node.attributes ? [labelOf(node, node.id), node.attributes] : labelOf(node, node.id)),
  );
  const arcs = edges.map((edge) => edge.directed ?? directed);
  const aliases = aliasesOf(nodes.map(({ label, name }) => [label, name]));
  return source.graph(listed, vertices, {
    directed: arcs.includes(!directed) ? arcs : directed,
    multigraph: true,
    aliases,
  });
}
