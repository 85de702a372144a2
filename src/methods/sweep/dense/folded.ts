// Rows that are cut into their two ends and their middle. A reflection keeps both of these halves, and so serves as a
// renaming, which halves the states. The price is a second boundary, which multiplies them.

import type { Board } from "../../../lattices/board.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import type { ScanOrder } from "../../order/orders.js";
import { type Axes, type Halving, lengthsOf, type Run } from "./halves.js";

/** Undefined unless the board is its own mirror image, with one site on each point. Both ends are scanned inward. */
export function folded(
  { board, choices }: ChoiceSystem,
  rows: ScanOrder,
  { along, across }: Axes,
): (Halving & { order: ScanOrder }) | undefined {
  const { points, sides } = board as Board;
  const width = sides[across];
  const images = points.map((point) => (board as Board).find(point.with(across, width - 1 - point[across])));
  if (width < 4 || images.some((image, site) => images[image] !== site)) return undefined;
  // Pieces at the ends reach into the middle, so for halves of one size the ends are shorter.
  const end = Math.round((width - (choices.some(({ sites }) => sites.length > 1) ? 2 : 0)) / 4);
  const halfOf = (site: number): number =>
    2 * points[site][along] + Number(points[site][across] >= end && points[site][across] < width - end);
  const placeOf = (site: number): number =>
    points[site][across] < width - end ? points[site][across] : 2 * width - points[site][across];
  const sites = rows.sites.toSorted((a, b) => halfOf(a) - halfOf(b) || placeOf(a) - placeOf(b));
  return { order: { name: `${rows.name}, ends first`, sites }, halves: lengthsOf(sites, halfOf), images };
}

/**
 * Whether a second boundary is sure to cost less than the reflection gains: it has one bit, or the rows wrap anyway. On a
 * board that is no box, a row may have no ends, and then the top half cannot stand for the bottom half.
 */
export function foldsCheaply({ wrapped, full }: Board, { across }: Axes, runs: readonly Run[]): boolean {
  const isThin = ({ half }: Run): boolean => half.before.boundary.bits.reduce((a, b) => a + b, 0) <= 1;
  return full && (across < wrapped || runs.every(isThin));
}
