import { regionBoard } from "../lattices/region.js";
import type { Value } from "../problems/conditions/values.js";
import type { GridModel } from "../problems/grid-system.js";
import { cellFigure } from "./cells.js";
import { fillOf, PAPER } from "./palette.js";
import { entryOf, misfit } from "./reading.js";
import type { Figure } from "./svg.js";
import { boardText, show } from "./text.js";

/** Values that people use for "nothing here". */
export const BLANKS: Value[] = [0, false, ".", "", " "];

export function fillsOf(values: readonly Value[]): Map<Value, string> {
  const blank = values.find((value) => BLANKS.includes(value));
  const fills = new Map(values.filter((value) => value !== blank).map((value, i) => [value, fillOf(i)]));
  return blank === undefined ? fills : fills.set(blank, PAPER);
}

export function gridModelArtist({ region, values }: GridModel) {
  const [board, fills] = [regionBoard(region), fillsOf(values)];
  const read = (solution: Record<string, Value>): Value[] =>
    board.points.map((point) => {
      const value = entryOf(solution, point.join());
      return fills.has(value) ? value : misfit(`${show(value)} is not among the values`);
    });
  return {
    text: (solution: Record<string, Value>): string => boardText(board, read(solution).map(show)),
    figure(solution: Record<string, Value>): Figure {
      const cells = read(solution);
      return cellFigure(board, { fills: cells.map((value) => fills.get(value) as string), texts: cells.map(String) });
    },
  };
}
