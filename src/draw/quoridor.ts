import { boxPoints, type Point } from "../lattices/board.js";
import { regionBoard } from "../lattices/region.js";
import type { GridModel } from "../problems/grid-system.js";
import type { Wall } from "../problems/quoridor.js";
import { fillOf, GRAY } from "./palette.js";
import { cellOf, listOf, misfit } from "./reading.js";
import { type Artist, element } from "./svg.js";
import { show, table } from "./text.js";

const SQUARE = 26;
const GROOVE = 8;
const PITCH = SQUARE + GROOVE;

export function quoridorArtist({ region }: GridModel): Artist<Wall[]> {
  const crossings = regionBoard(region);
  const side = crossings.sides[0] + 1;
  const squares = boxPoints([side, side]);
  return (solution) => {
    for (const wall of listOf(solution)) {
      if (wall?.orientation !== "H" && wall?.orientation !== "V") misfit(`${show(wall)} is no wall`);
      cellOf(crossings, [wall.row, wall.column]);
    }
    return {
      text() {
        const entries = squares.map(([row, column]): [Point, string] => [[2 * row, 4 * column], "."]);
        for (const { row, column, orientation } of solution) {
          const [down, across] = [2 * row + 1, 4 * column + 2];
          if (orientation === "H") for (let i = -2; i <= 2; i++) entries.push([[down, across + i], "-"]);
          else for (let i = -1; i <= 1; i++) entries.push([[down + i, across], "|"]);
        }
        return table(entries, "");
      },
      figure() {
        const floor = squares.map(([row, column]) =>
          element("rect", { x: column * PITCH, y: row * PITCH, width: SQUARE, height: SQUARE, rx: 3 }),
        );
        const walls = solution.map(({ row, column, orientation }) => {
          const [x, y, length] = [column * PITCH, row * PITCH, PITCH + SQUARE];
          return orientation === "H"
            ? element("rect", { x, y: y + SQUARE, width: length, height: GROOVE, rx: 3, fill: fillOf(0) })
            : element("rect", { x: x + SQUARE, y, width: GROOVE, height: length, rx: 3, fill: fillOf(2) });
        });
        const size = side * PITCH - GROOVE;
        const body = element("g", { fill: GRAY, opacity: 0.3 }, floor.join("")) + walls.join("");
        return { width: size, height: size, body };
      },
    };
  };
}
