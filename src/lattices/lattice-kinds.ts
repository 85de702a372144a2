// The list of the lattice graphs.

import { Board, boxPoints, carve, type Point, triangleBoard, volume } from "./board.js";

export interface LatticeKind {
  /** How its sides are written. */
  forms: string[];
  vertices(sides: number[]): number;
  board(sides: number[]): Board;
  /** The edges that start at a point. */
  steps?(point: Point, board: Board): Point[];
  /** Or the directions along which all vertices are joined, at any distance. */
  lines?: Point[];
  /** Default: its coordinates. */
  label?(point: Point, board: Board): string;
  /** Of a label: how many numbers it has, if just one; and whether it is there, if within the sides. */
  axes?: number;
  has?(label: bigint[]): boolean;
  /** Where its vertices lie nowhere: generators of its group. */
  symmetries?(size: number): number[][];
  /** Only some motions of its board keep its edges. */
  slanted?: boolean;
}

const [ACROSS, DOWN, DEEP, DOWN_RIGHT, DOWN_LEFT] = [
  [0, 1],
  [1, 0],
  [0, 0, 1],
  [1, 1],
  [1, -1],
];
const KNIGHT = [1, -1].flatMap((sign) => [1, 2].map((down) => [down, sign * (3 - down)]));

function onBox(more: Partial<LatticeKind>, wrapped = 0): LatticeKind {
  return { forms: ["RxC"], vertices: volume, board: (sides) => new Board(boxPoints(sides), sides, wrapped), ...more };
}

function inRow(more: Partial<LatticeKind>, wrapped = 0): LatticeKind {
  const board = ([n]: number[]): Board => new Board(boxPoints([n, 1]), [n, 1], wrapped);
  return { forms: ["N"], vertices: volume, board, axes: 1, label: ([row]) => String(row), ...more };
}

export const LATTICES = {
  grid: onBox({
    forms: ["RxC", "AxBxC"],
    steps: (point) => (point.length === 3 ? [ACROSS, DOWN, DEEP] : [ACROSS, DOWN]),
  }),
  king: onBox({ steps: () => [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT] }),
  knight: onBox({ steps: () => KNIGHT }),
  cylinder: onBox({ steps: () => [ACROSS, DOWN] }, 1),
  torus: onBox({ steps: () => [ACROSS, DOWN] }, 2),
  honeycomb: onBox({ steps: ([row, column]) => ((row + column) % 2 === 0 ? [ACROSS, DOWN] : [ACROSS]), slanted: true }),
  "triangle-cells": {
    forms: ["N"],
    vertices: ([n]) => n * n,
    board: ([n]) => triangleBoard(n),
    steps: (point, board) => (board.pointsUp(point) ? [ACROSS, DOWN] : [ACROSS]),
    has: ([row, column]) => column <= 2n * row,
    // The triangle is centered on its board, but numbers each row from 0.
    label: ([row, column], { sides }) => `${row},${column + row + 1 - sides[0]}`,
  },
  "triangle-points": {
    forms: ["N"],
    vertices: ([n]) => (n * (n + 1)) / 2,
    board: ([n]) => carve([n, n], (row, column) => column <= row),
    has: ([row, column]) => column <= row,
    steps: () => [ACROSS, DOWN, DOWN_RIGHT],
  },
  queen: onBox({ lines: [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT] }),
  rook: onBox({ lines: [ACROSS, DOWN] }),
  bishop: onBox({ lines: [DOWN_RIGHT, DOWN_LEFT] }),
  triangular: onBox({ steps: () => [ACROSS, DOWN, DOWN_RIGHT], slanted: true }),
  kagome: onBox({
    vertices: ([rows, columns]) =>
      Math.ceil(rows / 2) * columns + (rows > 1 ? Math.floor(rows / 2) * Math.ceil(columns / 2) : 0),
    board: (sides) => carve(sides, (row, column) => row % 2 === 0 || column % 2 === 0),
    has: (label) => label.some((x) => x % 2n === 0n),
    steps: () => [ACROSS, DOWN, DOWN_RIGHT],
    slanted: true,
  }),
  complete: inRow({
    lines: [DOWN],
    // An exchange and a rotation generate all orders.
    symmetries: (size) =>
      [Math.min(size, 2), size].map((cycle) =>
        Array.from({ length: size }, (_, v) => (v < cycle ? (v + 1) % cycle : v)),
      ),
  }),
  cycle: inRow({ steps: () => [DOWN] }, 1),
  path: inRow({ steps: () => [DOWN] }),
} satisfies Record<string, LatticeKind>;

export type LatticeName = keyof typeof LATTICES;

export function latticeKind(name: string): LatticeKind {
  return LATTICES[name as LatticeName];
}
