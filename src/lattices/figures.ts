// Cells that a text draws.

import { checkSize } from "../errors.js";
import type { Point } from "./board.js";
import { MAX_SITES } from "./sides.js";
import { checkUnspaced } from "./spacing.js";
import type { CellShape } from "./tessellations.js";

export interface Figure {
  points: Point[];
  /** Left out for squares and cubes. */
  cellShape?: CellShape;
}

const LETTERS: [CellShape, RegExp][] = [
  ["hexagon", /^[.\s]*o[o.\s]*$/i],
  ["triangle", /^[.\s]*[av][av.\s]*$/i],
];

/** Whether a text is a picture, and not names. A letter alone is more likely a piece without its number. */
export function isDrawn(text: string): boolean {
  return text.includes("#") || (text.length > 1 && LETTERS.some(([, pattern]) => pattern.test(text)));
}

/** `firstLine` numbers the lines for messages. A triangle points up where row + column is even. */
export function readFigure(lines: readonly string[], firstLine: number): Figure {
  const [cellShape] = LETTERS.find(([, pattern]) => pattern.test(lines.join("\n"))) ?? [];
  if (!cellShape) {
    const points = readCells(lines, firstLine);
    checkUnspaced(lines, firstLine);
    return { points };
  }
  const top = lines.findIndex((line) => /[oav]/i.test(line));
  const marks = lines.flatMap((line, index) =>
    Array.from(line.replace(/^\uFEFF/, "").matchAll(/[oav]|\t(?=.*[oav])/gi), ({ 0: letter, index: column }) => {
      const row = index - top;
      return { row, column, letter, odd: (row + column + Number(/v/i.test(letter))) % 2 };
    }),
  );
  checkSize(marks.length, "cells", MAX_SITES);
  const stray = marks.find(({ odd, letter }) => odd !== marks[0].odd || letter === "\t");
  if (stray) {
    const rule =
      cellShape === "hexagon"
        ? "hexagons stand one space apart, and each row is shifted by one"
        : "A and V take turns, along a row and down a column";
    throw new SyntaxError(`line ${firstLine + top + stray.row}, column ${stray.column + 1}: ${rule}`);
  }
  const place = ({ row, column, odd }: (typeof marks)[number]): Point =>
    cellShape === "hexagon" ? [row, (row + column - odd) / 2] : [row, column + odd];
  return { points: marks.map(place), cellShape };
}

/** Squares, or with lines of dashes between the layers, cubes. */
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
