// Node-link and adjacency JSON, as networkx, d3 and graphology write them, or a bare list of pairs.

import { parse } from "lossless-json";
import { isRecord } from "../arguments.js";
import type { Edge, Graph, Vertex } from "../lattices/graph.js";
import { edgesOfArcs } from "./arcs.js";
import { checkNesting, parseJson } from "./json.js";
import { LINE_BREAK, quote } from "./lines.js";
import { type Attributes, type Source, toEdge } from "./source.js";
import { checkDepth, quotedBy } from "./tokens.js";

type Json = Record<string, unknown>;

const STRING_OR_NOT_FINITE = new RegExp(`(${quotedBy('"')})|-?(?:NaN|Infinity)`, "g");

export function readNodeLink(source: Source): Graph[] {
  const text = withStrictNumbers(source.text);
  const parsed = parseJson(text);
  const { nodes, edges, whole } = partsOf(parsed);
  const exact = source.attributes.length > 0 ? partsOf(readExactly(text)) : undefined;
  const labels = nodes && readNodes(nodes);
  const pairs = edges.map((edge, index): Edge => {
    const ends: unknown = isRecord(edge) ? [edge.source, edge.target] : edge;
    if (!Array.isArray(ends) || ends.length !== 2 || ends.includes(undefined)) {
      throw new SyntaxError(`edge ${index + 1} must have "source" and "target", or be a pair`);
    }
    const [u, v] = ends.map((end) => {
      const label = toLabel(end, `edge ${index + 1}`);
      if (!labels || labels.has(label)) return label;
      throw new SyntaxError(`edge ${index + 1} names ${quote(label)}, which is not among the nodes`);
    });
    return toEdge(u, v, exact && attributesOf(source, exact.edges[index]));
  });
  const vertices =
    labels &&
    Array.from(labels, (label, i): Vertex => (exact ? [label, attributesOf(source, exact.nodes?.[i])] : label));

  const lineOf = (key: string): { number: number } => ({
    number: text.slice(0, Math.max(text.indexOf(`"${key}"`), 0)).split(LINE_BREAK).length,
  });
  const unread = nodes ? undefined : Object.keys(whole).find((key) => mayListVertices(key, whole[key]));
  if (unread)
    source.warn(
      lineOf(unread),
      `the key ${quote(unread)} is ignored: vertices with no edge count only in a list "nodes"`,
    );
  const declared =
    whole.multigraph === true
      ? "multigraph"
      : isRecord(whole.options) && whole.options.multi === true
        ? "multi"
        : undefined;
  // A directed graph gives each arc once, and an undirected one each edge at both of its ends.
  const listed = whole.adjacency && whole.directed !== true ? edgesOfArcs(source, pairs) : pairs;
  const parallel = declared && (!whole.adjacency || edges.some((edge) => isRecord(edge) && Boolean(edge.key)));
  return [source.graph(listed, vertices, parallel ? lineOf(declared) : undefined)];
}

/** Python writes NaN and Infinity, which JSON lacks. */
function withStrictNumbers(text: string): string {
  return /NaN|Infinity/.test(text) ? text.replace(STRING_OR_NOT_FINITE, (word, string) => string ?? `"${word}"`) : text;
}

function partsOf(parsed: unknown): { nodes?: unknown[]; edges: unknown[]; whole: Json } {
  const whole: Json = isRecord(parsed) ? parsed : { edges: parsed };
  const nodes = whole.nodes ?? (listsVertices(whole) ? whole.vertices : undefined);
  const [key, other] = ["edges", "links", "adjacency"].filter((name) => whole[name] !== undefined);
  if (other && other !== "adjacency") throw new SyntaxError(`the graph has both "${key}" and "${other}"`);
  const listed = whole[key];
  if (!Array.isArray(listed)) throw new SyntaxError('a JSON graph needs a list "edges", "links" or "adjacency"');
  if (nodes !== undefined && !Array.isArray(nodes)) throw new SyntaxError('"nodes" must be a list');
  if (!nodes && listed.length === 0) throw new SyntaxError("the input has no node and no edge");
  if (key !== "adjacency") return { nodes, edges: listed, whole: { ...whole, adjacency: undefined } };
  if (nodes?.length !== listed.length || !listed.every((list) => Array.isArray(list) && list.every(isRecord)))
    throw new SyntaxError('"adjacency" must have a list of objects for each of the "nodes"');
  const edges = listed.flatMap((list: Json[], i) =>
    list.map((other) => ({ ...other, source: idOf(nodes[i]), target: other.id })),
  );
  return { nodes, edges, whole };
}

/** Whether "vertices" has the ends of all edges, and not their coordinates or the like. */
function listsVertices({ vertices, edges, links }: Json): boolean {
  if (!Array.isArray(vertices)) return false;
  const ids = new Set(vertices.map((vertex, place) => String(idOf(vertex) ?? place)));
  const ends = [edges ?? links ?? []].flat().flatMap((edge) => (isRecord(edge) ? [edge.source, edge.target] : edge));
  return ends.every((end) => ids.has(String(end)));
}

function mayListVertices(key: string, value: unknown): boolean {
  if (/^(edges|links|graph)$/.test(key)) return false;
  return (Array.isArray(value) && value.length > 0) || (value !== undefined && /^(n|v|order)$|node|vert/i.test(key));
}

function idOf(node: unknown): unknown {
  return isRecord(node) ? (node.id ?? node.key) : node;
}

/** It reads the text again, with each number as it is written, so that no decimal is rounded. */
function readExactly(text: string): unknown {
  checkNesting(text);
  return parse(text.replace(/^\uFEFF/, ""), null, String);
}

function attributesOf(source: Source, item: unknown): Attributes {
  // graphology keeps them apart from the id and the ends.
  const own = isRecord(item) ? (isRecord(item.attributes) ? item.attributes : item) : {};
  const texts = Object.entries(own).flatMap(([name, value]): [string, string][] =>
    value === null ? [] : [[name, typeof value === "object" ? JSON.stringify(value) : String(value)]],
  );
  return source.wanted(new Map(texts)) ?? {};
}

function readNodes(nodes: unknown[]): Set<string> {
  const ids = nodes.map(idOf);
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
function toLabel(id: unknown, where: string, depth = 0): string {
  if (Array.isArray(id)) {
    checkDepth({ number: 1 }, depth);
    const parts = id.map((part) => toLabel(part, where, depth + 1)).join();
    return depth > 0 ? `(${parts})` : parts;
  }
  if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    throw new SyntaxError(`${where} has an id past 2^53, which JSON rounds: write it as a string`);
  }
  if (typeof id === "string" || typeof id === "number") return String(id);
  throw new SyntaxError(`${where} needs an id that is a number, a string or a list`);
}
