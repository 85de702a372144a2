import { Board, boxPoints, carve, type Point, wrappedSides } from "./board.js";
import type { Graph } from "./graph.js";
import { plainSides } from "./sides.js";

/** A graph written out. */
export interface Network {
  size: number;
  /** Two vertices an edge. Loops and repeated edges are kept. */
  ends: number[];
  label(vertex: number): string;
  /** Where a lattice has its vertices. */
  board?: Board;
}

const KNIGHT = [1, -1].flatMap((sign) => [1, 2].map((down) => [down, sign * (3 - down)]));
const [ACROSS, DOWN, DEEP, DOWN_RIGHT, DOWN_LEFT] = [
  [0, 1],
  [1, 0],
  [0, 0, 1],
  [1, 1],
  [1, -1],
];

export function network(graph: Graph): Network {
  if (graph.listed) {
    const { labels, ends } = graph.listed;
    return { size: labels.length, ends, label: (vertex) => labels[vertex] };
  }
  const board = latticeBoard(graph);
  const ends: number[] = [];
  board.points.forEach((point, vertex) => {
    for (const offset of offsets(graph.kind, board, point)) {
      const other = board.find(point, offset);
      if (other >= 0) ends.push(vertex, other);
    }
  });
  const label = (vertex: number): string => {
    const [row, column] = board.points[vertex];
    // The triangle is centered on its board, but numbers each row from 0.
    if (graph.kind === "triangle-cells") return `${row},${column + row + 1 - board.sides[0]}`;
    return board.points[vertex].join(",");
  };
  return { size: board.points.length, ends, label, board };
}

/** About how many vertices and edges a graph has, without writing it out. */
export function graphSize(graph: Graph): { vertices: number; edges: number } {
  const { kind, sides, listed } = graph;
  if (listed) return { vertices: listed.labels.length, edges: listed.ends.length / 2 };
  const vertices = verticesOf(kind)(plainSides(sides, verticesOf(kind)));
  const corner = new Board([sides.map(() => 0)], [], 0, 0);
  return { vertices, edges: vertices * offsets(kind, corner, corner.points[0]).length };
}

function verticesOf(kind: Graph["kind"]): (sides: number[]) => number {
  if (kind === "triangle-cells") return ([n]) => n * n;
  return kind === "triangle-points" ? ([n]) => (n * (n + 1)) / 2 : (sides) => sides.reduce((a, b) => a * b);
}

function latticeBoard({ kind, sides }: Graph): Board {
  const plain = plainSides(sides, verticesOf(kind));
  const [n] = plain;
  if (kind === "triangle-cells") {
    return carve([n, Math.max(2 * n - 1, 0)], (row, column) => Math.abs(column - n + 1) <= row, (n + 1) % 2);
  }
  if (kind === "triangle-points") return carve([n, n], (row, column) => column <= row);
  return new Board(boxPoints(plain), plain, wrappedSides(kind));
}

/** Where a lattice's edges lie, for scan orders over them: each at its first end. */
export function edgeBoard({ ends, board }: Network): Board | undefined {
  return (
    board &&
    new Board(
      pairs(ends).map(([first]) => board.points[first]),
      board.sides,
      board.wrapped,
    )
  );
}

/** The edges that start at a point. */
function offsets(kind: Graph["kind"], board: Board, point: Point): Point[] {
  switch (kind) {
    case "king":
      return [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT];
    case "knight":
      return KNIGHT;
    case "honeycomb":
      return (point[0] + point[1]) % 2 === 0 ? [ACROSS, DOWN] : [ACROSS];
    case "triangle-cells":
      return board.pointsUp(point) ? [ACROSS, DOWN] : [ACROSS];
    case "triangle-points":
      return [ACROSS, DOWN, DOWN_RIGHT];
    default:
      return point.length === 3 ? [ACROSS, DOWN, DEEP] : [ACROSS, DOWN];
  }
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

/** The edges as pairs. */
export function pairs(ends: readonly number[]): [number, number][] {
  return Array.from({ length: ends.length / 2 }, (_, edge) => [ends[2 * edge], ends[2 * edge + 1]]);
}
