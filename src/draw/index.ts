import type { Drawing } from "../problems/kind.js";
import { kindOf } from "../problems/kinds.js";
import { baseOf, type Problem } from "../problems/problem.js";
import { graphModelArtist } from "./graph-model.js";
import { coloringArtist, edgeSetArtist, partitionArtist, vertexSetArtist } from "./graphs.js";
import { gridModelArtist } from "./grid-model.js";
import { coverArtist, modelArtist, transferArtist } from "./listings.js";
import { quoridorArtist } from "./quoridor.js";
import { shapeArtist } from "./shapes.js";
import { sheet } from "./sheet.js";
import type { Artist } from "./svg.js";
import { tilingArtist } from "./tilings.js";

export { type Counted, drawHeatMap } from "./heat-map.js";
export { drawImportance } from "./importance.js";

const ARTISTS: Record<Drawing, (problem: never) => Artist<never>> = {
  coloring: coloringArtist,
  labels: graphModelArtist,
  vertices: vertexSetArtist,
  edges: edgeSetArtist,
  parts: partitionArtist,
  tiling: tilingArtist,
  walls: quoridorArtist,
  cells: gridModelArtist,
  values: modelArtist,
  options: coverArtist,
  walk: transferArtist,
  shape: shapeArtist,
};

/** @internal What solutions share is worked out once, so it is quicker for many than `drawText`. */
export function artistOf<Solution>(problem: Problem<Solution>): Artist<Solution> {
  return ARTISTS[kindOf(problem).drawing](baseOf(problem) as never) as Artist<Solution>;
}

/**
 * A solution, as `sample` and `solutions` give it, in lines of plain text with no newline at the end. The text is for
 * people to read, and its layout may change. Time is linear in the problem's size. Throws a TypeError for what is no
 * problem, and a RangeError for a solution that does not lie on the problem's shape. The rules are not checked.
 */
export function drawText<Solution>(problem: Problem<Solution>, solution: NoInfer<Solution>): string {
  return artistOf(problem)(solution).text();
}

/**
 * A sheet of solutions as an SVG document, the same for the same arguments. It has no background, script, style sheet
 * or id, and labels are escaped, so it can be put straight into a light or a dark page. Time is linear in the size of
 * the sheet, plus up to a second to lay out a listed graph. Throws as `drawText` does.
 */
export function drawSvg<Solution>(problem: Problem<Solution>, solutions: readonly NoInfer<Solution>[]): string {
  const artist = artistOf(problem);
  if (!Array.isArray(solutions)) throw new TypeError("drawSvg takes a list of solutions: put a single one in brackets");
  return sheet(solutions.map((solution) => artist(solution).figure()));
}
