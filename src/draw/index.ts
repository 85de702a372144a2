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

export { drawHeatMap } from "./heat-map.js";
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
 * people to read, and its layout may change. The problem's rules are not checked.
 *
 * @cost Linear in the problem's size.
 * @throws A TypeError for what is no problem, and a RangeError for a solution that does not lie on the problem's shape.
 * @example
 * ```js
 * import { grid, independentSets } from "latticount";
 * import { drawText } from "latticount/draw";
 *
 * console.log(drawText(independentSets(grid(1, 4)), ["0,0", "0,3"])); // # . . #
 * ```
 */
export function drawText<Solution>(problem: Problem<Solution>, solution: NoInfer<Solution>): string {
  return artistOf(problem)(solution).text();
}

/**
 * A sheet of solutions as an SVG document, the same for the same arguments. It has no background, script, style sheet
 * or id, and labels are escaped, so it can be put straight into a light or a dark page.
 *
 * @cost Linear in the size of the sheet, plus up to a second to lay out a listed graph.
 * @throws As {@link drawText} does, and a TypeError unless the solutions are a list.
 * @example
 * ```js
 * import { box, pieces, sample, tilings } from "latticount";
 * import { drawSvg } from "latticount/draw";
 *
 * const floors = tilings(box(4, 4), pieces("domino"));
 * const svg = drawSvg(floors, sample(floors, 3, { seed: 1 }));
 * console.log(svg.includes('aria-label="3 solutions"')); // true
 * ```
 */
export function drawSvg<Solution>(problem: Problem<Solution>, solutions: readonly NoInfer<Solution>[]): string {
  const artist = artistOf(problem);
  if (!Array.isArray(solutions)) throw new TypeError("drawSvg takes a list of solutions: put a single one in brackets");
  return sheet(solutions.map((solution) => artist(solution).figure()));
}
