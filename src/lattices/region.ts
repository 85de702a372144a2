import { checkSize } from "../errors.js";
import { Board, boxPoints, carve, extent, type Point, wrappedSides } from "./board.js";
import { type Length, MAX_SITES, parseShape, plainSides, type Side, toSide } from "./sides.js";

const FORMS = { box: ["RxC", "AxBxC"], cylinder: ["RxC"], torus: ["RxC"], aztec: ["N"], hexagon: ["A,B,C"] };

/** A set of cells, from `box`, `picture` or `region`. It is opaque, and survives structuredClone. */
export interface Region {
  readonly shape: "region";
  /** @internal */
  readonly kind: keyof typeof FORMS | "picture";
  /** @internal Empty for a picture. */
  readonly sides: Side[];
  /** @internal The cells of a picture. */
  readonly points?: Point[];
}

/** A rectangle, or with three sides a solid box. Nothing is built until it is counted. */
export function box(rows: Length, columns: Length, layers?: Length): Region {
  const sides = layers === undefined ? [rows, columns] : [rows, columns, layers];
  return { shape: "region", kind: "box", sides: sides.map((side) => toSide(side)) };
}

/** A region by its name on the command line, such as "8x8" or "aztec:5". A RangeError lists the known names. */
export function region(name: string): Region {
  const [kind, sides] = parseShape(String(name).includes(":") ? name : `box:${name}`, FORMS);
  return { shape: "region", kind, sides };
}

/**
 * The region that a text draws: `#` is a cell, `.` or a space is none, and a line of dashes starts the next layer of
 * a solid. Blank lines around a layer are ignored. A SyntaxError gives the line and column of any other character.
 */
export function picture(text: string): Region {
  const points = readCells(text.split(/\r\n?|\n/), 1);
  if (points.length === 0) throw new SyntaxError("the picture has no cell: draw cells with #");
  return { shape: "region", kind: "picture", sides: [], points };
}

/** The cells that some lines draw. `firstLine` numbers them for messages. */
export function readCells(lines: readonly string[], firstLine: number): Point[] {
  const points: Point[] = [];
  let [layer, top] = [0, -1];
  lines.forEach((raw, index) => {
    const line = raw.replace(/^\uFEFF/, "").trimEnd();
    if (/^\s*-+$/.test(line)) [layer, top] = [layer + 1, -1];
    else if (line !== "") {
      const stray = /[^#. ]/u.exec(line);
      if (stray) {
        const where = `line ${firstLine + index}, column ${stray.index + 1}`;
        throw new SyntaxError(`${where}: ${JSON.stringify(stray[0])} is not "#" (a cell), "." or a space (no cell)`);
      }
      if (top < 0) top = index;
      for (const cell of line.matchAll(/#/g))
        checkSize(points.push([index - top, cell.index, layer]), "cells", MAX_SITES);
    }
  });
  return points.some((point) => point[2] !== points[0][2]) ? points : points.map((point) => point.slice(0, 2));
}

export function checkRegion(value: Region): Region {
  if (value?.shape !== "region") throw new TypeError("expected a region, as made by box, picture or region");
  return value;
}

/** @internal */
export function dimensions({ kind, sides, points }: Region): number {
  return points?.[0].length ?? (kind === "box" ? sides.length : 2);
}

/** @internal The number of cells, without writing them out. */
export function regionSize({ kind, sides, points }: Region): number {
  return points?.length ?? cellsOf(kind)(plainSides(sides, cellsOf(kind)));
}

function cellsOf(kind: Region["kind"]): (sides: number[]) => number {
  if (kind === "aztec") return ([order]) => 2 * order * (order + 1);
  return kind === "hexagon" ? ([a, b, c]) => 2 * (a * b + b * c + c * a) : (sides) => sides.reduce((a, b) => a * b);
}

/** @internal A region written out. */
export function regionBoard({ kind, sides, points }: Region): Board {
  if (points) return new Board(points, extent(points));
  const plain = plainSides(sides, cellsOf(kind));
  if (kind === "aztec") {
    const [n] = plain;
    return carve([2 * n, 2 * n], (row, column) => Math.abs(row + 0.5 - n) + Math.abs(column + 0.5 - n) <= n);
  }
  if (kind === "hexagon") {
    // The top side is a, the upper left b and the upper right c. Borders are measured in half cells.
    const [a, b, c] = plain;
    const left = (row: number): number => Math.min(Math.abs(row - b), Math.abs(row + 1 - b));
    const right = (row: number): number => 2 * a + b + c - Math.min(Math.abs(row - c), Math.abs(row + 1 - c));
    const inside = (row: number, column: number): boolean => column >= left(row) && column < right(row) - 1;
    return carve([b + c, Math.max(2 * a + b + c - 1, 0)], inside, (b + 1) % 2);
  }
  return new Board(boxPoints(plain), plain, wrappedSides(kind));
}
