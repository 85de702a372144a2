// Shapes made of hexagons or of triangles. Both tessellations have the 12 motions of a hexagon.

import { normalize, type Point, sideSteps } from "./board.js";
import { grown, motions } from "./polyforms.js";

export type CellShape = "hexagon" | "triangle";

/** In a shape, a triangle points up where row + column is even. */
const pointsUp = ([row, column]: Point): boolean => (row + column) % 2 === 0;

/** A cell's center as three coordinates that add up to 0, which a motion permutes and perhaps negates; and back. */
const TESSELLATIONS: Record<CellShape, Record<"center" | "cell", (point: Point) => Point>> = {
  hexagon: { center: hexagonCenter, cell: ([a, , c]) => [a, -c] },
  triangle: {
    center: (cell) => triangleCenter(cell, pointsUp(cell)),
    cell: ([a, b, c]) => [Math.floor(a / 6), (b - c) / 6],
  },
};

export function hexagonCenter([row, column]: Point): Point {
  return [row, column - row, -column];
}

/** In half cells across and thirds of a row down, measured from each of the three sides. */
export function triangleCenter([row, column]: Point, up: boolean): Point {
  const down = 3 * row + (up ? 2 : 1);
  return [2 * down, 3 * column - down, -3 * column - down];
}

/** As near to 0,0 as it goes without turning a triangle over, in reading order. */
export function placed(cells: readonly Point[], shape: CellShape): Point[] {
  const [first] = cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const tight = normalize(cells);
  const shifted = shape === "triangle" && pointsUp(first) !== pointsUp(tight[0]);
  return tight.map(([row, column]) => [row + 0, column + Number(shifted)]);
}

/** The different ways in which a shape lies when it is turned, or first mirrored, by a text that identifies each. */
export function turns(cells: readonly Point[], shape: CellShape, mirrored = false): Map<string, Point[]> {
  const { center, cell } = TESSELLATIONS[shape];
  const found = new Map<string, Point[]>();
  for (const { axes, signs, mirrors } of motions(3)) {
    // In the plane, to negate all three is a half turn.
    if (signs.some((sign) => sign !== signs[0]) || (mirrors !== signs[0] < 0) !== mirrored) continue;
    const image = placed(
      cells.map(center).map((point) => cell(axes.map((axis) => signs[0] * point[axis]))),
      shape,
    );
    found.set(image.join(" "), image);
  }
  return found;
}

/** Every polyhex or polyiamond of `size` cells, once up to turns and flips. */
export function freeShapes(size: number, shape: CellShape): Point[][] {
  const stepsAt = (cell: Point): Point[] => sideSteps(shape, pointsUp(cell));
  const textsOf = (cells: Point[]): string[] => [...turns(cells, shape).keys(), ...turns(cells, shape, true).keys()];
  return grown(size, stepsAt, (cells) => placed(cells, shape), textsOf);
}
