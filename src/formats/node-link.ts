// Node-link JSON, as networkx, d3 and graphology write it, or a bare list of pairs.

import { parse } from "lossless-json";
import { isRecord } from "../arguments.js";
import { type Edge, type Graph, graph } from "../lattices/graph.js";
import { parseJson } from "./json.js";
import { quote } from "./lines.js";

export function readNodeLink(text: string, multigraph: boolean, attributes: readonly string[]): Graph {
  const parsed = parseJson(text);
  const { nodes, edges, links } = isRecord(parsed) ? parsed : { nodes: undefined, edges: parsed, links: undefined };
  if (edges !== undefined && links !== undefined) throw new SyntaxError('the graph has both "edges" and "links"');
  const listed = edges ?? links;
  if (!Array.isArray(listed)) throw new SyntaxError('a JSON graph needs a list "edges" or "links"');
  if (nodes !== undefined && !Array.isArray(nodes)) throw new SyntaxError('"nodes" must be a list');
  if (!nodes && listed.length === 0) throw new SyntaxError("the input has no node and no edge");

  const vertices = nodes && readNodes(nodes);
  const exact = attributes.length > 0 ? readExactly(text) : undefined;
  const pairs = listed.map((edge, index): Edge => {
    const ends: unknown = isRecord(edge) ? [edge.source, edge.target] : edge;
    if (!Array.isArray(ends) || ends.length !== 2 || ends.includes(undefined)) {
      throw new SyntaxError(`edge ${index + 1} must have "source" and "target", or be a pair`);
    }
    const [u, v] = ends.map((end) => {
      const label = toLabel(end, `edge ${index + 1}`);
      if (!vertices || vertices.has(label)) return label;
      throw new SyntaxError(`edge ${index + 1} names ${quote(label)}, which is not among the nodes`);
    });
    return exact ? [u, v, attributesOf((exact.edges ?? exact.links)?.[index], attributes)] : [u, v];
  });
  const made = graph(pairs, { vertices, multigraph });
  const onNodes = exact?.nodes?.map((node) => attributesOf(node, attributes)) ?? [];
  const present = attributes.filter((name) => onNodes.some((own) => Object.hasOwn(own, name)));
  if (!made.listed || present.length === 0) return made;
  const vertexAttributes = Object.fromEntries(
    present.map((name) => [name, onNodes.map((own) => own[name]?.toString())]),
  );
  return { ...made, listed: { ...made.listed, vertexAttributes } };
}

/** It reads the text again, with each number as it is written, so that no decimal is rounded. */
function readExactly(text: string): Record<string, unknown[] | undefined> {
  return parse(text.replace(/^\uFEFF/, ""), null, String) as Record<string, unknown[] | undefined>;
}

function attributesOf(item: unknown, names: readonly string[]): Record<string, string> {
  if (!isRecord(item)) return {};
  // graphology keeps them apart from the id and the ends.
  const own = isRecord(item.attributes) ? item.attributes : item;
  return Object.fromEntries(Object.entries(own).filter(([name]) => names.includes(name))) as Record<string, string>;
}

function readNodes(nodes: unknown[]): Set<string> {
  const ids = nodes.map((node) => (isRecord(node) ? (node.id ?? node.key) : node));
  // Where no node has an id, edges name nodes by their places in the list.
  const placed = ids.every((id) => id === undefined);
  const labels = new Set<string>();
  ids.forEach((id, index) => {
    const label = toLabel(placed ? index : id, `node ${index + 1}`);
    if (labels.has(label)) throw new SyntaxError(`node ${index + 1} repeats the id ${quote(label)}`);
    labels.add(label);
  });
  return labels;
}

/** The id [0, 1] becomes "0,1", as a grid's vertices are labeled. */
function toLabel(id: unknown, where: string, nested = false): string {
  if (Array.isArray(id)) {
    const parts = id.map((part) => toLabel(part, where, true)).join();
    return nested ? `(${parts})` : parts;
  }
  if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    throw new SyntaxError(`${where} has an id past 2^53, which JSON rounds: write it as a string`);
  }
  if (typeof id === "string" || typeof id === "number") return String(id);
  throw new SyntaxError(`${where} needs an id that is a number, a string or a list`);
}
