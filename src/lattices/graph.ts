import { checkObject, integer, isRecord, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { LATTICES, type LatticeName } from "./lattice-kinds.js";
import { type Length, MAX_SITES, parseShape, type Side, toSide } from "./sides.js";

export const MAX_EDGES = 5_000_000;

/** An undirected graph, from `graph`, `grid` or `lattice`. It is opaque, and survives structuredClone. */
export interface Graph {
  readonly shape: "graph";
  /** @internal */
  readonly kind: LatticeName | "listed";
  /** @internal Empty for a listed graph. */
  readonly sides: Side[];
  /** @internal Vertices are numbered as the labels are, and `ends` has two numbers an edge. */
  readonly listed?: {
    labels: string[];
    ends: number[];
    symmetries?: number[][];
    attributes?: Attributes;
    vertexAttributes?: Attributes;
  };
}

/** @internal By name, the text that each edge, or vertex, has. */
type Attributes = Record<string, (string | undefined)[]>;

/** Two labels, and perhaps attributes, such as { p: 0.9 }. */
export type Edge = readonly Label[] | readonly [Label, Label, Record<string, Label | undefined>];

/** Labels are text: the vertices 1 and "1" are the same. */
export type Label = string | number | bigint;

export interface GraphOptions {
  /** Vertices beside those that the edges name, or a number N for the vertices 0..N-1. */
  vertices?: number | Iterable<Label>;
  /** Count an edge as often as it is given. */
  multigraph?: boolean;
  /** Generators of the group for `distinct: "board"`. Each maps labels to labels; a vertex left out stays. */
  symmetries?: Record<string | number, Label>[];
}

/** What `graph` needs of a graphology graph. */
export interface GraphologyGraph {
  multi: boolean;
  nodes(): string[];
  edges(): string[];
  extremities(edge: string): [string, string];
}

/**
 * A graph from its edges, or from a graphology graph, whose directions are ignored. Linear in its size.
 * Throws a TypeError for an edge that is not a pair of labels, a RangeError for one given twice with other attributes,
 * and a LimitError past a million vertices or five million edges.
 */
export function graph(edges: Iterable<Edge> | GraphologyGraph, options: GraphOptions = {}): Graph {
  if (typeof edges !== "object" || edges === null) throw new TypeError("a graph is made from a list of edges");
  checkObject(options, { vertices: "any?", multigraph: "boolean?", symmetries: "list?" }, "the options of graph");
  const source = "extremities" in edges ? edges : undefined;
  const pairs = source?.edges().map((edge) => source.extremities(edge)) ?? (edges as Iterable<Edge>);
  const numbers = new Map<string, number>();
  const number = (label: unknown): number => {
    if (typeof label !== "string" && typeof label !== "number" && typeof label !== "bigint") {
      throw new TypeError(`a vertex must be a string or a number, not ${shown(label)}`);
    }
    const text = String(label);
    if (!numbers.has(text)) checkSize(numbers.set(text, numbers.size).size, "vertices", MAX_SITES);
    return numbers.get(text) as number;
  };
  const { vertices = [], multigraph = source?.multi, symmetries } = options;
  if (typeof vertices === "object") for (const label of vertices) number(label);
  else {
    checkSize(Number(integer(vertices, "the number of vertices", 0)), "vertices", MAX_SITES);
    for (let v = 0; v < vertices; v++) number(v);
  }
  for (const label of source?.nodes() ?? []) number(label);

  const ends: number[] = [];
  const seen = new Map<number, number>();
  const attributes = new Map<string, (string | undefined)[]>();
  for (const edge of pairs) {
    if (!Array.isArray(edge) || edge.length !== (isRecord(edge[2]) ? 3 : 2)) {
      throw new TypeError(`an edge must be a pair of vertices, not ${shown(edge)}`);
    }
    const [u, v] = [number(edge[0]), number(edge[1])];
    const pair = Math.min(u, v) * 2 ** 20 + Math.max(u, v);
    if (multigraph || !seen.has(pair)) {
      seen.set(pair, ends.length / 2);
      checkSize(ends.push(u, v) / 2, "edges", MAX_EDGES);
    }
    if (edge[2]) note(attributes, seen.get(pair) as number, edge);
  }
  const listed = { labels: [...numbers.keys()], ends, symmetries: symmetries?.map((map) => permutation(map, numbers)) };
  if (attributes.size === 0) return { shape: "graph", kind: "listed", sides: [], listed };
  const filled = [...attributes].map(([name, texts]) => [
    name,
    Array.from({ length: ends.length / 2 }, (_, i) => texts[i]),
  ]);
  return { shape: "graph", kind: "listed", sides: [], listed: { ...listed, attributes: Object.fromEntries(filled) } };
}

function note(attributes: Map<string, (string | undefined)[]>, number: number, [u, v, given]: Edge): void {
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (typeof value === "object")
      throw new TypeError(`the ${name} of the edge ${u} - ${v} must be a number, not ${shown(value)}`);
    const texts = attributes.get(name) ?? [];
    if ((texts[number] ?? String(value)) !== String(value)) {
      const both = `${name} ${texts[number]} and ${value}`;
      throw new RangeError(`the edge ${u} - ${v} is given twice, with ${both}: drop one, or read it as a multigraph`);
    }
    texts[number] = String(value);
    attributes.set(name, texts);
  }
}

function permutation(map: Record<string | number, Label>, numbers: Map<string, number>): number[] {
  if (!isRecord(map)) throw new TypeError(`a symmetry must be an object from labels to labels, not ${shown(map)}`);
  const images = [...numbers.values()];
  for (const pair of Object.entries(map)) {
    const [from, to] = pair.map((label) => numbers.get(String(label)));
    if (from === undefined || to === undefined) {
      throw new RangeError(`a symmetry maps ${pair.join(" to ")}, which are not both vertices`);
    }
    images[from] = to;
  }
  if (new Set(images).size < images.length) throw new RangeError("a symmetry sends two vertices to the same one");
  return images;
}

/** The grid graph, flat or solid, with vertices labeled "row,column" from 0. Nothing is built until it is counted. */
export function grid(rows: Length, columns: Length, layers?: Length): Graph {
  const sides = layers === undefined ? [rows, columns] : [rows, columns, layers];
  return { shape: "graph", kind: "grid", sides: sides.map((side) => toSide(side)) };
}

/** A lattice graph by its name on the command line, such as "king:8x8". A RangeError lists the known names. */
export function lattice(name: string): Graph {
  const [kind, sides] = parseShape(name, LATTICES);
  return { shape: "graph", kind, sides };
}

export function checkGraph(value: Graph): Graph {
  if (value?.shape !== "graph") throw new TypeError("expected a graph, as made by graph, grid or lattice");
  return value;
}
