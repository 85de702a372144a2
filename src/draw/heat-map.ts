// Marginals as shades: a map for each value, or for each piece, on the problem's own shape.

import { Board, extent } from "../lattices/board.js";
import { regionBoard } from "../lattices/region.js";
import type { Fraction } from "../math/fractions.js";
import { withVariables } from "../problems/amended.js";
import type { Value } from "../problems/conditions/values.js";
import type { Drawing, OnGraph, OnRegion } from "../problems/kind.js";
import { kindOf } from "../problems/kinds.js";
import type { Variable } from "../problems/members.js";
import { baseOf, type Problem } from "../problems/problem.js";
import { cellFigure } from "./cells.js";
import { openGraph } from "./graphs.js";
import { BLANKS } from "./grid-model.js";
import { GRAY, heatOf } from "./palette.js";
import { listOf } from "./reading.js";
import { percent, shareOf } from "./shades.js";
import { sheet } from "./sheet.js";
import { element, type Figure, label, textWidth } from "./svg.js";
import { show } from "./text.js";
import { LINE, pieceIcon, SIZE, titled } from "./titles.js";

interface Counted {
  count: bigint | Fraction;
  marginals: readonly { variable: string; value: Value; count: bigint | Fraction }[];
}

type Panel = { variable: Variable; share: number }[];

/** A panel's shares by cell or vertex, and by edge. The lists have holes where the panel has no variable. */
interface Shares {
  cells: number[];
  edges: number[];
}

type Shade = (share: number) => string;

const BAR = 160;

/** The title of a value's map, where "value 2" will not do. With none, the value has no map. */
const TITLES: Partial<Record<Drawing, (value: Value) => string | undefined>> = {
  coloring: (color) => `color ${color}`,
  walls: (wall) => ({ H: "horizontal wall", V: "vertical wall" })[String(wall)],
};

/** @internal */
export const HEAT_MAP = "The share of the solutions, in percent";

/**
 * What `marginals` gave for a problem, as an SVG document like that of {@link drawSvg}. Each value or piece has a map,
 * and a lone piece has one for each orientation. A map shades each cell, vertex or edge by its share of the solutions.
 * A problem with no shape gets bars.
 *
 * @cost Linear in the number of marginals.
 * @throws A RangeError for the marginals of another problem.
 * @example
 * ```js
 * import { grid, independentSets, marginals } from "latticount";
 * import { drawHeatMap } from "latticount/draw";
 *
 * const sets = independentSets(grid(1, 3));
 * const svg = drawHeatMap(sets, marginals(sets));
 * console.log(svg.match(/\d+(?=<\/text>)/g).join(" ")); // 40 20 40
 * ```
 */
export function drawHeatMap(problem: Problem, counted: Counted): string {
  return sheet(heatMaps(problem, counted), HEAT_MAP);
}

/** @internal The same maps one by one, for a page that lays them out itself. */
export function heatMaps(problem: Problem, { count, marginals }: Counted): (Figure & { onEdges: boolean })[] {
  const [kind, base]: [ReturnType<typeof kindOf>, Problem & Partial<OnGraph & OnRegion>] = [
    kindOf(problem),
    baseOf(problem),
  ];
  const all = withVariables(kind, problem).variables();
  const variables = new Map(all.map((variable) => [variable.name, variable]));
  const board = base.graph ? undefined : base.region ? regionBoard(base.region) : placeByName(all);
  const titleOf = TITLES[kind.drawing] ?? ((value: Value) => `value ${show(value)}`);
  const onePiece = new Set(all.map(({ piece }) => piece?.name)).size === 1;
  const panels = new Map<string, { title: string; icon?: Figure; panel: Panel }>();
  for (const { variable: name, value, count: part } of listOf(marginals)) {
    const variable = variables.get(name);
    if (!variable) throw new RangeError(`these are not the problem's marginals: it has no variable ${show(name)}`);
    const { values, piece, cells = [] } = variable;
    // Of two values, the blank one only has what the other leaves.
    if (values?.length === 2 && value === values.find((own) => BLANKS.includes(own))) continue;
    const title = piece?.name ?? (values ? titleOf(value) : "");
    if (title === undefined) continue;
    const anchor = board?.points[cells[0]] ?? [];
    // On triangles, the same steps make another shape from a cell that points down.
    const key = onePiece && piece ? `${piece.offsets.join(" ")} ${board?.pointsUp(anchor)}` : title;
    if (!panels.has(key))
      panels.set(key, { title, icon: piece && board && pieceIcon(board, anchor, piece.offsets), panel: [] });
    panels.get(key)?.panel.push({ variable, share: shareOf(part, count) });
  }
  const maps = [...panels.values()].map((map) => ({ ...map, ...placed(map.panel) }));
  // The greatest share of all maps has the full shade, so that small shares differ and equal shares look alike.
  const full = maps.flatMap(({ cells, edges }) => cells.concat(edges)).reduce((a, b) => Math.max(a, b), 0);
  const shade: Shade = (share) => heatOf(share / (full || 1));
  const draw: (map: (typeof maps)[number]) => Figure = base.graph
    ? onGraph(base as OnGraph, shade)
    : board
      ? ({ cells }) => cellFigure(board, marksOf(cells, board.points.length, shade))
      : ({ panel }) => bars(panel);
  const height = maps.reduce((most, { icon }) => Math.max(most, (icon?.height ?? 0) + LINE - SIZE), LINE);
  return maps.map((map) => {
    const onEdges = map.edges.length > 0;
    // Edges have no room for numbers.
    const words = [map.title, onEdges && `full shade ${percent(full)}%`].filter(Boolean).join(": ");
    return { ...titled(draw(map), words, map.icon, height), onEdges };
  });
}

/** A piece's placements that cover the same cell add up. */
function placed(panel: Panel): Shares {
  const { cells, edges }: Shares = { cells: [], edges: [] };
  for (const { variable, share } of panel) {
    for (const cell of variable.cells ?? []) cells[cell] = (cells[cell] ?? 0) + share;
    if (variable.edge !== undefined) edges[variable.edge] = share;
  }
  return { cells, edges };
}

function marksOf(cells: Shares["cells"], size: number, shade: Shade): { fills: string[]; texts: string[] } {
  const shares = Array.from({ length: size }, (_, cell) => cells[cell] ?? 0);
  return { fills: shares.map(shade), texts: shares.map(percent) };
}

function onGraph({ graph }: OnGraph, shade: Shade): (shares: Shares) => Figure {
  const { net, dots, filled } = openGraph(graph);
  return ({ cells, edges }) => {
    const marks = cells.length > 0 ? marksOf(cells, net.size, shade) : { fills: [] };
    return edges.length > 0 ? dots({ ...marks, strokes: edges.map(shade) }) : filled(marks);
  };
}

/** If all variables are named "row,column", gives each its cell on a board of those points. */
function placeByName(variables: Variable[]): Board | undefined {
  if (!variables.every(({ name }) => /^\d{1,3},\d{1,3}$/.test(name))) return undefined;
  for (const [cell, variable] of variables.entries()) variable.cells = [cell];
  const points = variables.map(({ name }) => name.split(",").map(Number));
  return new Board(points, extent(points));
}

function bars(panel: Panel): Figure {
  const left = panel.reduce((most, { variable }) => Math.max(most, textWidth(variable.name, SIZE)), 0) + SIZE;
  const rows = panel.map(({ variable, share }, i) => {
    const [y, width] = [(i + 0.5) * LINE, BAR * Math.min(Math.max(share, 0), 1)];
    const bar = element("rect", { x: left, y: y - SIZE / 2, width, height: SIZE, fill: heatOf(share), stroke: GRAY });
    return label(variable.name, [0, y], SIZE, GRAY) + bar + label(percent(share), [left + width + 4, y], SIZE, GRAY);
  });
  return {
    width: left + BAR + 3 * SIZE,
    height: panel.length * LINE,
    body: element("g", { "text-anchor": "start" }, rows.join("")),
  };
}
