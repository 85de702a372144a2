import { checkObject, integer, isRecord, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { EdgeIndex } from "./edge-index.js";
import { LabelIndex } from "./label-index.js";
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

/** A label, and perhaps attributes. */
export type Vertex = Label | readonly [Label, Record<string, Label | undefined>];

/** Labels are text: the vertices 1 and "1" are the same. */
export type Label = string | number | bigint;

export interface GraphOptions {
  /** Vertices beside those that the edges name, or a number N for the vertices 0..N-1. */
  vertices?: number | Iterable<Vertex>;
  /** Of a graphology graph: the attributes of its nodes and edges to keep. */
  attributes?: readonly string[];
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
  getNodeAttribute?(node: string, name: string): unknown;
  getEdgeAttribute?(edge: string, name: string): unknown;
}

/**
 * A graph from its edges, or from a graphology graph, whose directions are ignored. Linear in its size.
 * Throws a TypeError for an edge that is not a pair of labels, a RangeError for one given twice with other attributes,
 * and a LimitError past a million vertices or five million edges.
 */
export function graph(edges: Iterable<Edge> | GraphologyGraph, options: GraphOptions = {}): Graph {
  if (typeof edges !== "object" || edges === null) throw new TypeError("a graph is made from a list of edges");
  checkObject(
    options,
    { vertices: "any?", attributes: "list?", multigraph: "boolean?", symmetries: "list?" },
    "the options of graph",
  );
  const source = "extremities" in edges ? edges : undefined;
  const kept = (read: (name: string) => unknown): Record<string, Label> =>
    Object.fromEntries((options.attributes ?? []).map((name) => [name, (read(name) ?? undefined) as Label]));
  const pairs =
    source
      ?.edges()
      .map((edge): Edge => [...source.extremities(edge), kept((name) => source.getEdgeAttribute?.(edge, name))]) ??
    (edges as Iterable<Edge>);
  const numbers = new LabelIndex();
  const number = (label: unknown): number => {
    if (typeof label !== "string" && typeof label !== "number" && typeof label !== "bigint") {
      throw new TypeError(`a vertex must be a string or a number, not ${shown(label)}`);
    }
    return numbers.add(String(label));
  };
  const { vertices = [], multigraph = source?.multi, symmetries } = options;
  const onVertices: Noted = new Map();
  const add = (vertex: Vertex): void => {
    if (!Array.isArray(vertex) || vertex.length !== 2 || !isRecord(vertex[1])) number(vertex);
    else note(onVertices, number(vertex[0]), vertex[1], () => `the vertex ${vertex[0]}`);
  };
  if (typeof vertices === "object") for (const vertex of vertices) add(vertex);
  else {
    checkSize(Number(integer(vertices, "the number of vertices", 0)), "vertices", MAX_SITES);
    for (let v = 0; v < vertices; v++) number(v);
  }
  for (const label of source?.nodes() ?? []) add([label, kept((name) => source?.getNodeAttribute?.(label, name))]);

  const ends: number[] = [];
  const index = new EdgeIndex(ends);
  const onEdges: Noted = new Map();
  for (const edge of pairs) {
    if (!Array.isArray(edge) || edge.length !== (isRecord(edge[2]) ? 3 : 2)) {
      throw new TypeError(`an edge must be a pair of vertices, not ${shown(edge)}`);
    }
    const u = number(edge[0]);
    const v = number(edge[1]);
    const place = multigraph ? ends.push(u, v) / 2 - 1 : index.add(u, v);
    checkSize(place + 1, "edges", MAX_EDGES);
    if (edge[2]) note(onEdges, place, edge[2] as Record<string, unknown>, () => `the edge ${edge[0]} - ${edge[1]}`);
  }
  const listed = { labels: numbers.labels, ends, symmetries: symmetries?.map((map) => permutation(map, numbers)) };
  const noted = {
    ...(onEdges.size > 0 && { attributes: filled(onEdges, ends.length / 2) }),
    ...(onVertices.size > 0 && { vertexAttributes: filled(onVertices, numbers.labels.length) }),
  };
  return { shape: "graph", kind: "listed", sides: [], listed: { ...listed, ...noted } };
}

type Noted = Map<string, (string | undefined)[]>;

function note(noted: Noted, number: number, given: Record<string, unknown>, owner: () => string): void {
  for (const name in given) {
    const value = given[name];
    if (value === undefined) continue;
    if (typeof value === "object")
      throw new TypeError(`the ${name} of ${owner()} must be a number, not ${shown(value)}`);
    const texts = noted.get(name) ?? [];
    if ((texts[number] ?? String(value)) !== String(value)) {
      const both = `${name} ${texts[number]} and ${value}`;
      throw new RangeError(`${owner()} is given twice, with ${both}: drop one, or read it as a multigraph`);
    }
    texts[number] = String(value);
    noted.set(name, texts);
  }
}

function filled(noted: Noted, length: number): Attributes {
  return Object.fromEntries([...noted].map(([name, texts]) => [name, Array.from({ length }, (_, i) => texts[i])]));
}

function permutation(map: Record<string | number, Label>, numbers: LabelIndex): number[] {
  if (!isRecord(map)) throw new TypeError(`a symmetry must be an object from labels to labels, not ${shown(map)}`);
  const images = [...numbers.labels.keys()];
  for (const pair of Object.entries(map)) {
    const [from, to] = pair.map((label) => numbers.find(String(label)));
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
