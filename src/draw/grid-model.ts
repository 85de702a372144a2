import { regionBoard } from "../lattices/region.js";
import type { Value } from "../problems/conditions/values.js";
import type { GridModel } from "../problems/grid-system.js";
import { cellFigure } from "./cells.js";
import { fillOf, PAPER } from "./palette.js";
import { entryOf, misfit } from "./reading.js";
import type { Artist } from "./svg.js";
import { boardText, show } from "./text.js";

/** Values that people use for "nothing here". */
export const BLANKS: Value[] = [0, false, ".", "", " "];

export function fillsOf(values: readonly Value[]): Map<Value, string> {
  const blank = values.find((value) => BLANKS.includes(value));
  const fills = new Map(values.filter((value) => value !== blank).map((value, i) => [value, fillOf(i)]));
  return blank === undefined ? fills : fills.set(blank, PAPER);
}

export function known(value: Value, fills: Map<Value, string>): Value {
  return fills.has(value) ? value : misfit(`${show(value)} is not among the values`);
}

export function gridModelArtist({ region, values }: GridModel): Artist<Record<string, Value>> {
  const [board, fills] = [regionBoard(region), fillsOf(values)];
  return (solution) => {
    const cells = board.points.map((point) => known(entryOf(solution, point.join()), fills));
    return {
      text: () => boardText(board, cells.map(show)),
      figure: () =>
        cellFigure(board, { fills: cells.map((cell) => fills.get(cell) as string), texts: cells.map(String) }),
    };
  };
}
