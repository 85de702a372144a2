import { checkObject, integer, isRecord, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { LabelIndex } from "./label-index.js";
import { LATTICES, type LatticeName, latticeKind } from "./lattice-kinds.js";
import { type Attributes, checkEdges, type Listed, MAX_EDGES, meaningOf } from "./listed.js";
import type { OperationName } from "./operations.js";
import { aliasesOf, type Notes, type Overrides, readListing, type Said } from "./reading.js";
import { type Length, lengthsOf, MAX_SITES, parseShape, type Side, toSide } from "./sides.js";

/** A graph, from `graph`, `grid` or `lattice`, or made from others. It is opaque, and survives structuredClone. */
export interface Graph {
  /** Tells a graph from a region or a piece. */
  readonly shape: "graph";
  /** @internal */
  readonly kind: LatticeName | OperationName | "listed";
  /** @internal Empty for a listed graph. One that is made from others has all of theirs. */
  readonly sides: Side[];
  /** @internal */
  readonly listed?: Listed;
  /** @internal Read them by `operandsOf`. */
  readonly operands?: Graph[];
  /** @internal Each edge with no direction stands for two arcs. */
  readonly arcs?: true;
  /** @internal A problem never holds this: see `graphFor`. */
  readonly notes?: Notes;
}

/** An edge: two labels, and perhaps attributes, as in `["a", "b", { p: 0.9 }]`. */
export type Edge = readonly Label[] | readonly [Label, Label, Record<string, Label | undefined>];

/** A vertex: a label, or a label with attributes, as in `["a", { cost: 2 }]`. */
export type Vertex = Label | readonly [Label, Record<string, Label | undefined>];

/** The name of a vertex. Labels are compared as text, so the vertices 1 and "1" are the same. */
export type Label = string | number | bigint;

/** The options of `graph`. */
export interface GraphOptions {
  /**
   * Vertices beside those that the edges name, or a number N for the vertices 0..N-1. A vertex may have attributes, as
   * in `["a", { cost: 2 }]`.
   */
  vertices?: number | Iterable<Vertex>;
  /** For a graphology graph: the names of the attributes of its nodes and edges to keep. */
  attributes?: readonly string[];
  /** Count an edge as often as it is given. */
  multigraph?: boolean;
  /** Whether each edge is an arc from its first end to its second. Default: false, or as a graphology graph has it. */
  directed?: boolean;
  /** Generators of the group for `distinct: "board"`. Each maps labels to labels; a vertex left out stays. */
  symmetries?: Record<string | number, Label>[];
}

/** What `graph` needs of a graphology graph. */
export interface GraphologyGraph {
  /** Whether parallel edges are allowed. */
  multi: boolean;
  /** The keys of the nodes. */
  nodes(): string[];
  /** The keys of the edges. */
  edges(): string[];
  /** The two ends of an edge. */
  extremities(edge: string): [string, string];
  /** Whether an edge is an arc. */
  isDirected?(edge: string): boolean;
  /** One attribute of a node. */
  getNodeAttribute?(node: string, name: string): unknown;
  /** One attribute of an edge. */
  getEdgeAttribute?(edge: string, name: string): unknown;
}

/** @internal The attributes that give a vertex further names. */
export const ALIASES = ["label", "name"];

/**
 * A graph from a list of edges, or from a graphology graph. An edge is a pair of labels, perhaps with attributes, as in
 * `["a", "b", { p: 0.9 }]`. An edge that is given twice counts once, unless `multigraph` is set.
 *
 * @cost Linear in the size of the graph.
 * @throws A TypeError for an edge that is not a pair of labels, and a RangeError for one that is given twice with
 * different attributes. A LimitError past a million vertices or five million edges.
 * @example
 * ```js
 * import { colorings, count, graph } from "latticount";
 *
 * const path = graph([["a", "b"], ["b", "c"]], { vertices: ["alone"] });
 * console.log(count(colorings(path, 3))); // 36n
 * ```
 * @group Graphs
 */
export function graph(edges: Iterable<Edge> | GraphologyGraph, options: GraphOptions = {}): Graph {
  if (typeof edges !== "object" || edges === null) throw new TypeError("a graph is made from a list of edges");
  checkObject(
    options,
    { vertices: "any?", attributes: "list?", multigraph: "boolean?", directed: "boolean?", symmetries: "list?" },
    "the options of graph",
  );
  if (!("extremities" in edges))
    return listedGraph(listGraph(edges, options), { directed: false, multigraph: false }, options);

  const kept = (read: (name: string) => unknown): Record<string, Label> =>
    Object.fromEntries((options.attributes ?? []).map((name) => [name, (read(name) ?? undefined) as Label]));
  const [nodes, keys] = [new Set(edges.nodes()), edges.edges()];
  const listed = listGraph(
    keys.map((key): Edge => [...edges.extremities(key), kept((name) => edges.getEdgeAttribute?.(key, name))]),
    options,
    Array.from(nodes, (node): Vertex => [node, kept((name) => edges.getNodeAttribute?.(node, name))]),
  );
  const names = listed.labels.map((label) =>
    nodes.has(label) ? ALIASES.map((name) => edges.getNodeAttribute?.(label, name)) : [],
  );
  const said = { directed: keys.map((key) => edges.isDirected?.(key) ?? false), aliases: aliasesOf(names) };
  return listedGraph(
    listed,
    { ...said, multigraph: false },
    { ...options, multigraph: options.multigraph ?? edges.multi },
  );
}

/** @internal */
export function listedGraph(all: Listed, said: Said, asked: Overrides): Graph {
  const { listed, notes } = readListing(all, said, asked);
  checkEdges(listed.ends.length / 2);
  return { shape: "graph", kind: "listed", sides: [], listed, notes };
}

/** @internal Every edge, as often as it is given. The `more` vertices come after those of the options. */
export function listGraph(
  edges: Iterable<Edge>,
  { vertices = [], symmetries }: GraphOptions,
  more: Vertex[] = [],
): Listed {
  const numbers = new LabelIndex();
  const number = (label: unknown): number => {
    if (typeof label !== "string" && typeof label !== "number" && typeof label !== "bigint") {
      throw new TypeError(`a vertex must be a string or a number, not ${shown(label)}`);
    }
    return numbers.add(String(label));
  };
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
  for (const vertex of more) add(vertex);

  const ends: number[] = [];
  const onEdges: Noted = new Map();
  for (const edge of edges) {
    if (!Array.isArray(edge) || edge.length !== (isRecord(edge[2]) ? 3 : 2)) {
      throw new TypeError(`an edge must be a pair of vertices, not ${shown(edge)}`);
    }
    const size = ends.push(number(edge[0]), number(edge[1])) / 2;
    // Each edge may be given from both ends.
    if (size > 2 * MAX_EDGES) checkEdges(size);
    if (edge[2]) note(onEdges, size - 1, edge[2] as Record<string, unknown>, () => `the edge ${edge[0]} - ${edge[1]}`);
  }
  return {
    labels: numbers.labels,
    ends,
    symmetries: symmetries?.map((map) => permutation(map, numbers)),
    ...(onEdges.size > 0 && { attributes: filled(onEdges, ends.length / 2) }),
    ...(onVertices.size > 0 && { vertexAttributes: filled(onVertices, numbers.labels.length) }),
  };
}

type Noted = Map<string, (string | undefined)[]>;

function note(noted: Noted, number: number, given: Record<string, unknown>, owner: () => string): void {
  for (const name in given) {
    const value = given[name];
    if (value === undefined) continue;
    if (typeof value === "object")
      throw new TypeError(`the ${name} of ${owner()} must be a number, not ${shown(value)}`);
    const texts = noted.get(name) ?? [];
    const earlier = texts[number];
    if (earlier !== undefined && meaningOf(earlier) !== meaningOf(String(value)))
      throw new RangeError(`${owner()} is given twice, with ${name} ${earlier} and ${value}: drop one`);
    texts[number] ??= String(value);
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

/**
 * The grid graph, flat or with `layers` solid. Its vertices are labeled "row,column" from 0. A side is an integer of
 * any size, or for a family a text such as "n".
 *
 * @cost Constant. Nothing is built until a question is asked.
 * @throws A RangeError for a side that is negative, or is neither an integer nor a text in n or k.
 * @example
 * ```js
 * import { grid, verticesOf } from "latticount";
 *
 * console.log(verticesOf(grid(2, 2))); // [ '0,0', '0,1', '1,0', '1,1' ]
 * ```
 * @group Graphs
 */
export function grid(rows: Length, columns: Length, layers?: Length): Graph {
  const sides = layers === undefined ? [rows, columns] : [rows, columns, layers];
  return { shape: "graph", kind: "grid", sides: sides.map((side) => toSide(side)) };
}

/**
 * A lattice or another known graph, by its name on the command line, such as "king:8x8" or "wheel:n".
 * [docs/graphs.md](../../docs/graphs.md) lists the names.
 *
 * @cost Constant. Nothing is built until a question is asked.
 * @throws A RangeError that lists the known names, or says why the family has no graph of that size.
 * @example
 * ```js
 * import { count, independentSets, lattice } from "latticount";
 *
 * console.log(count(independentSets(lattice("king:4x4")))); // 314n
 * ```
 * @group Graphs
 */
export function lattice(name: string): Graph {
  if (typeof name !== "string") throw new TypeError('a lattice is named in a string, such as "grid:8x8"');
  const [kind, sides] = parseShape(name, LATTICES);
  const flaw = latticeKind(kind).flaw?.(lengthsOf(sides));
  if (flaw) throw new RangeError(`there is no ${name}: ${flaw}`);
  return { shape: "graph", kind, sides };
}

export function checkGraph(value: Graph): Graph {
  if (value?.shape !== "graph") throw new TypeError("expected a graph, as made by graph, grid or lattice");
  return value;
}
