// Node-link and adjacency JSON, as networkx, d3 and graphology write them, or a bare list of pairs.

import { parse } from "lossless-json";
import { isRecord } from "../arguments.js";
import { ALIASES, type Edge, type Graph, type Vertex } from "../lattices/graph.js";
import { aliasesOf, type Said } from "../lattices/reading.js";
import { flag, phrase, phrased } from "../phrase.js";
import { checkNesting, parseJson } from "./json.js";
import { quote } from "./lines.js";
import { type Attributes, type Source, toEdge } from "./source.js";
import { isIndex } from "./table.js";
import { checkDepth, quotedBy } from "./tokens.js";

type Json = Record<string, unknown>;

const STRING_OR_NOT_FINITE = new RegExp(`(${quotedBy('"')})|-?(?:NaN|Infinity)`, "g");

export function readNodeLink(source: Source): Graph[] {
  const text = withStrictNumbers(source.text);
  const parsed = parseJson(text);
  const { nodes, edges, whole } = partsOf(parsed);
  const exact = source.attributes.length > 0 ? partsOf(readExactly(text)) : undefined;
  const labels = nodes && readNodes(nodes);
  // networkx 1 and d3 v3 name the ends by their places in the list of nodes. Where ids are numbers, that cannot be told.
  const byPlace =
    labels && nodes.every((node) => typeof idOf(node) === "string" && !isIndex(idOf(node) as string))
      ? [...labels]
      : [];
  const pairs = edges.map((edge, index): Edge => {
    const ends: unknown = isRecord(edge) ? [edge.source, edge.target] : edge;
    if (!Array.isArray(ends) || ends.length !== 2 || ends.includes(undefined)) {
      throw new SyntaxError(`edge ${index + 1} must have "source" and "target", or be a pair`);
    }
    const [u, v] = ends.map((end) => {
      const label = (typeof end === "number" ? byPlace[end] : undefined) ?? toLabel(end, `edge ${index + 1}`);
      if (!labels || labels.has(label)) return label;
      throw new SyntaxError(`edge ${index + 1} names ${quote(label)}, which is not among the nodes`);
    });
    return toEdge(u, v, exact && attributesOf(source, exact.edges[index]));
  });
  const vertices =
    labels &&
    Array.from(labels, (label, i): Vertex => (exact ? [label, attributesOf(source, exact.nodes?.[i])] : label));

  const unread =
    nodes || source.options.format
      ? undefined
      : Object.keys(whole).find((key) => mayListVertices(key, whole[key], pairs));
  if (unread)
    throw phrased(
      SyntaxError,
      phrase`the key ${quote(unread)} may give vertices that have no edge: list all under "nodes", or say that it is to be ignored${flag("--format", "json")}`,
    );
  const aliases = aliasesOf(nodes?.map((node) => ALIASES.map((name) => valuesOf(node)[name])) ?? []);
  return [source.graph(pairs, vertices, { ...saidIn(whole, edges), aliases })];
}

/** networkx declares the kind of graph at the top, and graphology in "options" and on each undirected edge. */
function saidIn({ directed, multigraph, adjacency, options, graph }: Json, edges: readonly unknown[]): Said {
  const { type, multi = multigraph } = isRecord(options) ? options : ({} as Json);
  const all = type ? type !== "undirected" : (directed ?? valuesOf(graph).directed);
  const each = edges.map((edge) => (isRecord(edge) ? (edge.undirected ? false : (edge.directed ?? all)) : all));
  const isSet = (flag: unknown): boolean => /^(true|1)$/i.test(String(flag));
  const isMixed = type === "mixed" || each.some((flag) => isSet(flag) !== isSet(all));
  return {
    directed: isMixed ? each.map(isSet) : all === undefined ? undefined : isSet(all),
    multigraph: typeof multi === "boolean" ? multi : undefined,
    mirrored: adjacency !== undefined,
  };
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

/** A list or a count of as many as the edges name adds none. */
function mayListVertices(key: string, value: unknown, edges: readonly Edge[]): boolean {
  if (/^(edges|links|graph)$/.test(key) || value === undefined) return false;
  if (!Array.isArray(value) && !/^(n|v|order)$|node|vert/i.test(key)) return false;
  const size = Array.isArray(value) ? value.length : isRecord(value) ? Object.keys(value).length : Number(value);
  return size > new Set(edges.flatMap((edge) => edge.slice(0, 2))).size;
}

function idOf(node: unknown): unknown {
  return isRecord(node) ? (node.id ?? node.key) : node;
}

/** It reads the text again, with each number as it is written, so that no decimal is rounded. */
function readExactly(text: string): unknown {
  checkNesting(text);
  return parse(text.replace(/^\uFEFF/, ""), null, String);
}

/** graphology keeps the attributes apart from the id and the ends. */
function valuesOf(item: unknown): Json {
  return isRecord(item) ? (isRecord(item.attributes) ? item.attributes : item) : {};
}

function attributesOf(source: Source, item: unknown): Attributes {
  const texts = Object.entries(valuesOf(item)).flatMap(([name, value]): [string, string][] =>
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
