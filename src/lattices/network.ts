import { checkSize } from "../errors.js";
import { Board, type Point } from "./board.js";
import { checkGraph, type Graph, MAX_EDGES } from "./graph.js";
import { checkSettled } from "./graph-for.js";
import { type LatticeKind, latticeKind } from "./lattice-kinds.js";
import { plainSides } from "./sides.js";

/** A graph written out. */
export interface Network {
  size: number;
  /** Two vertices an edge. Loops and repeated edges are kept. */
  ends: number[];
  label(vertex: number): string;
  /** Where a lattice has its vertices. */
  board?: Board;
  /** Where the edges are all the pairs within some sets of vertices, those. */
  cliques?: number[][];
  /** With no board: generators of its group, if they are known. */
  symmetries?: number[][];
}

export function network(graph: Graph): Network {
  if (graph.listed) {
    const { labels, ends, symmetries } = graph.listed;
    return { size: labels.length, ends, label: (vertex) => labels[vertex], symmetries };
  }
  const kind = latticeKind(graph.kind);
  checkSize(graphSize(graph).edges, "edges", MAX_EDGES);
  const board = kind.board(plainSides(graph.sides, kind.vertices));
  const { points } = board;
  const ends: number[] = [];
  points.forEach((point, vertex) => {
    for (const offset of kind.steps?.(point, board) ?? []) {
      const other = board.find(point, offset);
      if (other >= 0) ends.push(vertex, other);
    }
  });
  const cliques = kind.lines?.flatMap((step) => board.lines(step)).filter((line) => line.length > 1);
  for (const line of cliques ?? [])
    for (let i = 0; i < line.length; i++) for (let j = i + 1; j < line.length; j++) ends.push(line[i], line[j]);
  const label = (vertex: number): string => kind.label?.(points[vertex], board) ?? points[vertex].join(",");
  const size = points.length;
  return { size, ends, label, cliques, ...(kind.symmetries ? { symmetries: kind.symmetries(size) } : { board }) };
}

/** @internal About how many vertices and edges a graph has, without writing it out. */
export function graphSize({ kind: name, sides, listed }: Graph): { vertices: number; edges: number } {
  if (listed) return { vertices: listed.labels.length, edges: listed.ends.length / 2 };
  const kind = latticeKind(name);
  const plain = plainSides(sides, kind.vertices);
  const vertices = kind.vertices(plain);
  const lengthOf = (step: Point): number => Math.min(...plain.filter((_, axis) => step[axis] !== 0));
  const ahead = kind.lines?.reduce((all, step) => all + Math.max(lengthOf(step) - 1, 0) / 2, 0);
  return { vertices, edges: vertices * (ahead ?? mostSteps(kind, sides.length)) };
}

function mostSteps({ steps }: LatticeKind, axes: number): number {
  const corner = new Board([axes === 3 ? [0, 0, 0] : [0, 0]], [], 0, 0);
  return steps?.(corner.points[0], corner).length ?? 0;
}

/**
 * @internal A bound on the degrees of a lattice of lines, also with shorter sides. Undefined where they grow with n.
 */
export function mostEdgesAt({ kind, sides }: Graph): number | undefined {
  const lengths = sides.map((side) => (typeof side === "bigint" ? Number(side) : Infinity));
  const along = (step: Point): number => Math.max(Math.min(...lengths.filter((_, axis) => step[axis] !== 0)) - 1, 0);
  const most = (latticeKind(kind).lines ?? []).reduce((all, step) => all + along(step), 0);
  return most < Infinity ? most : undefined;
}

/** The labels of a graph's vertices. Linear in the graph. Throws a RangeError if a side is n. */
export function verticesOf(graph: Graph): string[] {
  return labelsOf(network(checkGraph(graph)));
}

/**
 * A graph's edges as pairs of labels, in the order and the direction in which solutions list them. As `verticesOf`
 * otherwise, and a RangeError if its file leaves repeated edges or loops in doubt.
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

/** For each vertex, the places in `ends` that have it. Place i belongs to edge i >> 1, and a loop has two. */
export function stars(size: number, ends: readonly number[]): number[][] {
  const found = Array.from({ length: size }, (): number[] => []);
  for (let place = 0; place < ends.length; place++) found[ends[place]].push(place);
  return found;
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

/** Each vertex's neighbors, once each. A loop makes it its own. */
export function neighborhoods({ size, ends }: Network): number[][] {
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
