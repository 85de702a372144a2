import { Board, boxPoints } from "./board.js";
import { operandsOf } from "./derived.js";
import { checkGraph, type Graph } from "./graph.js";
import { checkSettled } from "./graph-for.js";
import { graphSize, repeatOf } from "./graph-size.js";
import type { Look } from "./lattice-kind.js";
import { latticeKind } from "./lattice-kinds.js";
import { asArcs, checkEdges, type Listed, stars } from "./listed.js";
import { OPERATIONS, type OperationName } from "./operations.js";
import { plainSides } from "./sides.js";

/** A graph written out. Loops and repeated edges are kept. */
export interface Network extends Omit<Listed, "labels" | "symmetries"> {
  size: number;
  label(vertex: number): string;
  /** Where its vertices lie, for scan orders; and how that is drawn, if it is its picture too. */
  board?: Board;
  look?: Look;
  /** Where the edges are all the pairs within some sets of vertices, those. */
  cliques?: number[][];
}

export function network(graph: Graph): Network {
  checkEdges(graphSize(graph).edges);
  if (!graph.listed && !graph.operands) return latticeNetwork(graph);
  const operands = operandsOf(graph).map(listingOf);
  const listed = graph.listed ?? OPERATIONS[graph.kind as OperationName].apply(operands);
  const { labels, ...rest } = graph.arcs ? asArcs(listed) : listed;
  const sides = operands.map((operand) => operand.labels.length);
  // A product lies in the rows of a factor that repeats, unless those are broader than it is long.
  const hasRows = graph.sides.some((_, side) => {
    const { axis = -1 } = repeatOf(graph, side) ?? {};
    return sides[axis] >= sides[1 - axis];
  });
  const board = hasRows ? new Board(boxPoints(sides), sides) : undefined;
  return { ...rest, size: labels.length, label: (vertex) => labels[vertex], board };
}

/** The same with its labels in a list. */
export function listingOf(graph: Graph): Listed {
  const written = network(graph);
  return { ...written, labels: labelsOf(written) };
}

function latticeNetwork(graph: Graph): Network {
  const kind = latticeKind(graph.kind);
  const sides = plainSides(graph.sides, kind.vertices);
  const board = kind.board(sides);
  const { points } = board;
  const ends: number[] = [];
  points.forEach((point, vertex) => {
    const others = kind.edges?.from(vertex, sides) ?? kind.steps?.(point, board).map((step) => board.find(point, step));
    for (const other of others ?? []) if (other >= 0) ends.push(vertex, other);
  });
  const cliques = kind.lines?.flatMap((step) => board.lines(step)).filter((line) => line.length > 1);
  for (const line of cliques ?? [])
    for (let i = 0; i < line.length; i++) for (let j = i + 1; j < line.length; j++) ends.push(line[i], line[j]);
  const label = (vertex: number): string => kind.label?.(points[vertex], board) ?? points[vertex].join(",");
  const { look, repeat } = kind;
  return { size: points.length, ends, label, cliques, look, board: (look ?? repeat) && board };
}

/**
 * The labels of a graph's vertices.
 *
 * @cost Linear in the size of the graph.
 * @throws A RangeError if a side is "n", and a LimitError past a million vertices.
 * @example
 * ```js
 * import { lattice, verticesOf } from "latticount";
 *
 * console.log(verticesOf(lattice("path:3"))); // [ '0', '1', '2' ]
 * ```
 * @group Graphs
 */
export function verticesOf(graph: Graph): string[] {
  return labelsOf(network(checkGraph(graph)));
}

/**
 * A graph's edges as pairs of labels, in the order and the direction in which solutions list them.
 *
 * @cost Linear in the size of the graph.
 * @throws As {@link verticesOf} does, and a RangeError if the graph's file leaves repeated edges or loops in doubt.
 * @example
 * ```js
 * import { edgesOf, lattice } from "latticount";
 *
 * console.log(edgesOf(lattice("path:3"))); // [ [ '0', '1' ], [ '1', '2' ] ]
 * ```
 * @group Graphs
 */
export function edgesOf(graph: Graph): [string, string][] {
  return labeledEdges(network(checkSettled(graph, "repeats", "loops")));
}

/** Where a lattice's edges lie, for scan orders over them: each at its first end. */
export function edgeBoard({ ends, board }: Network): Board | undefined {
  return board?.withCells(ends.filter((_, i) => i % 2 === 0));
}

export function labelsOf({ size, label }: Network): string[] {
  return Array.from({ length: size }, (_, vertex) => label(vertex));
}

export function labeledEdges({ ends, label }: Network): [string, string][] {
  return pairs(ends).map(([u, v]) => [label(u), label(v)]);
}

/** Each vertex's neighbors, once each and without itself. */
export function adjacency(size: number, ends: readonly number[]): number[][] {
  const lists = Array.from({ length: size }, (): number[] => []);
  for (let i = 0; i < ends.length; i += 2) {
    lists[ends[i]].push(ends[i + 1]);
    lists[ends[i + 1]].push(ends[i]);
  }
  const seenFrom = new Int32Array(size).fill(-1);
  return lists.map((list, vertex) =>
    list.filter((other) => {
      const fresh = other !== vertex && seenFrom[other] !== vertex;
      seenFrom[other] = vertex;
      return fresh;
    }),
  );
}

/** For each vertex, the places in `ends` by which an edge or arc comes "in" or goes "out". With no way, all of its places. */
export function directedStars({ size, ends, oneWay }: Network, way?: Way): number[][] {
  const isOpen = (place: number): boolean => !oneWay?.[place >> 1] || place % 2 === Number(way === "in");
  return way ? stars(size, ends).map((places) => places.filter(isOpen)) : stars(size, ends);
}

export type Way = "in" | "out";

/** Each vertex's neighbors, once each, or those of `directedStars`. A loop makes it its own. */
export function neighborhoods(written: Network, way?: Way): number[][] {
  const { size, ends, oneWay } = written;
  if (way && oneWay) return directedStars(written, way).map((places) => [...new Set(places.map((at) => ends[at ^ 1]))]);
  const lists = adjacency(size, ends);
  for (const vertex of new Set(pairs(ends).flatMap(([u, v]) => (u === v ? u : [])))) lists[vertex].push(vertex);
  return lists;
}

/**
 * A breadth-first search, which gives the vertices that it reaches, nearest first. It enters only vertices whose depth
 * is Infinity, and fills in their depths.
 */
export function explore(neighbors: readonly number[][], starts: readonly number[], depths: number[]): number[] {
  const queue = [...starts];
  for (const start of starts) depths[start] = 0;
  for (const vertex of queue) {
    for (const next of neighbors[vertex]) {
      if (depths[next] !== Infinity) continue;
      depths[next] = depths[vertex] + 1;
      queue.push(next);
    }
  }
  return queue;
}

/** By vertex, the fewest edges from any of the starts, or Infinity. */
export function distancesFrom(neighbors: readonly number[][], starts: readonly number[]): number[] {
  const depths = neighbors.map(() => Infinity);
  explore(neighbors, starts, depths);
  return depths;
}

/** The edges as pairs. */
export function pairs(ends: readonly number[]): [number, number][] {
  return Array.from({ length: ends.length / 2 }, (_, edge) => [ends[2 * edge], ends[2 * edge + 1]]);
}
