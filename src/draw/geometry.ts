// Where the cells of a board lie on the page.
import type { Board, Point } from "../lattices/board.js";
import { GRAY } from "./palette.js";
import { type Figure, label, type Spot } from "./svg.js";

/** The side of a square cell, in pixels. */
const UNIT = 28;
/** The height of an equilateral triangle of side 1. */
export const RISE = Math.sqrt(3) / 2;

const TRIANGLE = 40;
const HEXAGON = 30;
const CAPTION = 20;

export interface Geometry {
  /** Points just past a wrapped side have a place too. */
  corners(point: Point): Spot[];
  center(point: Point): Spot;
  /** The step to the neighbor across each side. Side i runs from corner i to the next. */
  steps(point: Point): Point[];
  /** A figure of the board's size, with its layers named. */
  frame(body: string): Figure;
}

const [UP, RIGHT, DOWN, LEFT] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** `unit` is the side of a square cell. */
export function geometry(board: Board, unit = UNIT): Geometry {
  if (board.hexagonal) return hexagons(board);
  return board.upParity === undefined ? squares(board, unit) : triangles(board);
}

function squares({ sides: [rows, columns, layers], wrapped }: Board, unit: number): Geometry {
  const [top, left] = [0, 1].map((axis) => (axis < wrapped ? unit / 2 : 0));
  const stride = (columns + 0.75) * unit;
  const at = ([row, column, layer = 0]: Point, right: number, down: number): Spot => [
    left + layer * stride + (column + right) * unit,
    top + (row + down) * unit,
  ];
  const caption = (layer: number): string =>
    label(String(layer), [layer * stride + (columns * unit) / 2, rows * unit + 0.7 * CAPTION], 12, GRAY);
  return {
    corners: (point) => [at(point, 0, 0), at(point, 1, 0), at(point, 1, 1), at(point, 0, 1)],
    center: (point) => at(point, 0.5, 0.5),
    steps: () => [UP, RIGHT, DOWN, LEFT],
    frame: (body) => ({
      width: 2 * left + columns * unit + Math.max((layers ?? 1) - 1, 0) * stride,
      height: 2 * top + rows * unit + (layers ? CAPTION : 0),
      body: body + Array.from({ length: layers ?? 0 }, (_, layer) => caption(layer)).join(""),
    }),
  };
}

function triangles(board: Board): Geometry {
  const at = (row: number, column: number): Spot => [(column * TRIANGLE) / 2, row * RISE * TRIANGLE];
  return {
    corners([row, column]) {
      const [tip, base] = board.pointsUp([row, column]) ? [row, row + 1] : [row + 1, row];
      return [at(base, column), at(tip, column + 1), at(base, column + 2)];
    },
    center: (point) => at(point[0] + (board.pointsUp(point) ? 2 : 1) / 3, point[1] + 1),
    steps: (point) => board.sideSteps(point),
    frame(body) {
      const [width, height] = at(board.sides[0], board.sides[1] + 1);
      return { width, height, body };
    },
  };
}

function hexagons(board: Board): Geometry {
  const left = board.points.reduce((least, [row, column]) => Math.min(least, column - row / 2), Infinity);
  const right = board.points.reduce((most, [row, column]) => Math.max(most, column - row / 2), left);
  const radius = HEXAGON / 2 / RISE;
  const center = ([row, column]: Point): Spot => [
    (column - row / 2 - left + 0.5) * HEXAGON,
    radius + row * RISE * HEXAGON,
  ];
  return {
    corners: (point) =>
      [-1, 0, 1, 2, 3, 4].map((sixth): Spot => {
        const [[x, y], angle] = [center(point), (sixth * Math.PI) / 3];
        return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
      }),
    center,
    steps: (point) => board.sideSteps(point),
    frame: (body) => ({
      width: (right - left + 1 || 0) * HEXAGON,
      height: (1.5 * board.sides[0] + 0.5) * radius,
      body,
    }),
  };
}

export function plus(point: Point, step: Point): Point {
  return point.map((x, axis) => x + (step[axis] ?? 0));
}

/** Whether a step from a cell leaves the board by a wrapped side. */
export function crosses(board: Board, point: Point, step: Point): boolean {
  return plus(point, step).some((x, axis) => axis < board.wrapped && (x < 0 || x >= board.sides[axis]));
}
