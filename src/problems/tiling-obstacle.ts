// Arguments that rule out every tiling at once.

import { wrappedSides } from "../lattices/board.js";
import { cellShapeOf, isFull, regionBoard } from "../lattices/region.js";
import { abs, gcd, product, sum } from "../math/integers.js";
import type { Tile, Tilings } from "./tiles.js";

const MOST_NAMED = 3;

/** Why a region has no tiling, where its area or a checkerboard shows it. A box is not written out. */
export function tilingObstacle({ region, tiles, pack }: Tilings): string | undefined {
  const sides = region.sides as bigint[];
  if (sides.some((side) => typeof side !== "bigint")) return undefined;
  const points = isFull(region) ? undefined : regionBoard(region).points;
  const area = points ? BigInt(points.length) : product(sides);
  const shown = area < 10n ** 30n ? `${area} cells` : "over 10^30 cells";

  const size = (tile: Tile): bigint => BigInt(tile.orientations[0].length);
  const least = total(tiles, (tile) => size(tile) * BigInt(tile.min));
  if (area < least) return `the pieces cover at least ${least} cells, and the region has ${shown}`;
  if (pack) return undefined;
  if (tiles.every((tile) => tile.max < Infinity)) {
    const most = total(tiles, (tile) => size(tile) * BigInt(tile.max));
    if (area > most) return `the pieces cover at most ${most} cells, and the region has ${shown}`;
  }
  const unit = tiles.filter((tile) => tile.max > tile.min).reduce((divisor, tile) => gcd(divisor, size(tile)), 0n);
  if (unit > 0n && (area - least) % unit !== 0n) {
    return `the area rules it out: the region has ${shown}, and the pieces cover ${least > 0n ? `${least} plus ` : ""}a multiple of ${unit}`;
  }

  // Hexagons have no checkerboard, and none closes around an odd side.
  if (cellShapeOf(region) === "hexagon") return undefined;
  if (sides.slice(0, wrappedSides(region.kind)).some((side) => side % 2n === 1n)) return undefined;
  const excess = points ? imbalance(points) : area % 2n;
  const lean = (tile: Tile): bigint => imbalance(tile.orientations[0]);
  const fitting = (tile: Tile): bigint => (tile.max < area / size(tile) ? BigInt(tile.max) : area / size(tile));
  const reach = total(tiles, (tile) => lean(tile) * fitting(tile));
  // Each piece adds or subtracts its lean, so the sum is known modulo twice the leans that may change sign.
  const step = tiles.reduce((divisor, tile) => gcd(divisor, lean(tile) * (tile.max > tile.min ? 1n : 2n)), 0n);
  const offset = excess - total(tiles, (tile) => lean(tile) * BigInt(tile.min));
  if (excess > reach || (step > 0n && offset % step !== 0n)) {
    const uneven = tiles.filter((tile) => lean(tile) > 0n);
    const named = uneven.slice(0, MOST_NAMED).map((tile) => `${tile.name} covers ${lean(tile)} more of one color`);
    const others =
      uneven.length > MOST_NAMED
        ? ["and so on"]
        : uneven.length < tiles.length
          ? [`each ${named.length > 0 ? "other " : ""}piece covers both equally`]
          : [];
    const has =
      excess > 0n
        ? `${excess} more ${excess > 1n ? "cells" : "cell"} of one color`
        : "as many dark cells as light ones";
    return `on a checkerboard the region has ${has}, which these pieces cannot match: ${[...named, ...others].join("; ")}`;
  }
  return undefined;
}

function total(tiles: readonly Tile[], amount: (tile: Tile) => bigint): bigint {
  return sum(tiles.map(amount));
}

function imbalance(points: readonly number[][]): bigint {
  return abs(BigInt(points.reduce((excess, point) => excess + (point.reduce((a, b) => a + b) % 2 ? 1 : -1), 0)));
}
