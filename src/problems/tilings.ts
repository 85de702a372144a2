import type { Integer, Keys } from "../arguments.js";
import { checkObject, compact } from "../arguments.js";
import { checkSize } from "../errors.js";
import { boxPoints, extent, normalize, type Point } from "../lattices/board.js";
import type { Piece } from "../lattices/pieces.js";
import { images, motions } from "../lattices/polyforms.js";
import { checkRegion, dimensions, type Region, regionBoard, regionSize } from "../lattices/region.js";
import { product } from "../math/integers.js";
import type { OnRegion, ProblemKind, Verdict } from "./kind.js";
import { largestBound, onRegion } from "./kind.js";
import type { Problem } from "./problem.js";
import { tilingObstacle } from "./tiling-obstacle.js";
import { lowerTilings, tilingAction } from "./tiling-system.js";

export interface TilingOptions {
  /** Use each piece exactly once. A shape named twice is two copies. */
  once?: boolean;
  /** Whether pieces may be turned over. Default true; in a solid they only turn. */
  flip?: boolean;
  /** Whether pieces may turn. Default true; false leaves them as drawn, and takes no family. */
  rotate?: boolean;
  /** No four pieces meet at a point. For flat regions of squares. */
  tatami?: boolean;
}

/** One piece of a tiling. Cells are [row, column] from 0, with the layer third in a solid. */
export interface PlacedPiece {
  piece: string;
  cells: number[][];
}

/** A shape in all the ways that it may lie. */
export interface Tile {
  name: string;
  orientations: Point[][];
  min: Integer;
  /** Infinity for an unlimited supply. */
  max: Integer;
  weight: bigint;
}

export interface Tilings extends OnRegion {
  tiles: Tile[];
  tatami: boolean;
}

const MAX_COVERED = 20_000_000;
const PIECE: Keys = { shape: "any", name: "string", cells: "list", family: "any?", supply: "list?", weight: "any" };
const OPTIONS: Keys = { once: "boolean?", flip: "boolean?", rotate: "boolean?", tatami: "boolean?" };

/**
 * Ways to fill a region with pieces. Equal pieces are not told apart, and a shape named twice is one shape whose
 * supplies add up. The statistic is the number of pieces. Throws a RangeError where the pieces, the region and the
 * options do not go together.
 */
export function tilings(
  region: Region,
  pieces: readonly (Piece | readonly Piece[])[],
  options: TilingOptions = {},
): Problem<PlacedPiece[]> {
  checkRegion(region);
  checkObject(options, OPTIONS, "the options of tilings");
  const list = Array.isArray(pieces) ? pieces.flat() : [undefined];
  if (list.some((piece) => piece?.shape !== "piece")) {
    throw new TypeError("expected a list of pieces, as made by pieces or polyominoes");
  }
  for (const piece of list) checkObject(piece, PIECE, "a piece");
  const { tatami = false } = options;
  if (tatami && (dimensions(region) > 2 || region.kind === "hexagon")) {
    throw new RangeError("the tatami rule is for flat regions of square cells");
  }
  const tiles = new Map<string, Tile>();
  for (const tile of list.flatMap((piece) => toTiles(piece, region, options))) {
    const key = tile.orientations.map((cells) => cells.join(" ")).sort()[0];
    const same = tiles.get(key);
    if (same && same.weight !== tile.weight) {
      throw new RangeError(`${same.name} and ${tile.name} are one shape, but have different weights`);
    }
    tiles.set(key, same ? { ...same, min: plus(same.min, tile.min), max: plus(same.max, tile.max) } : tile);
  }
  return { problem: "tilings", region, tiles: [...tiles.values()], tatami } as Problem<PlacedPiece[]>;
}

function plus(a: Integer, b: Integer): Integer {
  return a === Infinity || b === Infinity ? Infinity : compact(BigInt(a) + BigInt(b));
}

function toTiles(piece: Piece, region: Region, { once, flip = true, rotate = true }: TilingOptions): Tile[] {
  const axes = dimensions(region);
  if ((piece.family === "lozenge") !== (region.kind === "hexagon")) {
    throw new RangeError(`${piece.name} does not fit this region's cells: lozenges go with hexagons, and only they do`);
  }
  if (piece.family && !rotate) {
    throw new RangeError(
      "a family has no fixed orientation: without turns, name pieces such as 1x2 and L4, or draw them",
    );
  }
  let { cells } = piece;
  if (axes === 2 && cells[0].length === 3) {
    const thin = [2, 0, 1].find((axis) => cells.every((cell) => cell[axis] === 0));
    if (thin === undefined) throw new RangeError(`${piece.name} is solid, but the region is flat`);
    cells = cells.map((cell) => cell.toSpliced(thin, 1));
  }
  const allowed = motions(axes).filter((motion, i) => (rotate ? !motion.mirrors || (flip && axes === 2) : i === 0));
  const [min, max] = piece.supply ?? (once ? [1, 1] : [0, Infinity]);
  const own = images(cells, allowed);
  const tiles = [{ name: piece.name, orientations: [...own.values()], min, max, weight: piece.weight }];
  if (piece.family && axes === 2) {
    const mirror = normalize(cells.map(([row, column]) => [row, -column]));
    const name = { L4: "J4", S4: "Z4" }[piece.name] ?? `${piece.name}'`;
    if (!own.has(mirror.join(" ")))
      tiles.push({ ...tiles[0], name, orientations: [...images(mirror, allowed).values()] });
  }
  return tiles;
}

export const tilingsKind: ProblemKind<Tilings, PlacedPiece[]> = {
  drawing: "tiling",
  shape: onRegion(),
  hasStatistic: () => true,
  obstacle: tilingObstacle,
  lower: lowerTilings,
  judge,
  action: tilingAction,

  entries({ region, tiles, tatami }) {
    const cells = regionSize(region);
    const shapes = tiles.flatMap((tile) => tile.orientations);
    const covered = cells * shapes.reduce((total, shape) => total + shape.length, 0);
    checkSize(covered, "cells under all placements", MAX_COVERED);
    return cells * (1 + shapes.length) + covered * (tatami ? 2 : 1);
  },

  alongStrip({ tiles, tatami }, axis) {
    const lengths = tiles.flatMap((tile) => tile.orientations.map((cells) => extent(cells)[axis] - 1));
    return {
      reach: Math.max(1, ...lengths) + Number(tatami),
      total: largestBound(tiles.flatMap(({ min, max }) => [min, max])),
    };
  },
};

function judge({ region, tiles, tatami }: Tilings): (solution: PlacedPiece[]) => Verdict | undefined {
  const board = regionBoard(region);
  const isShape = (cells: Point[], shape: Point[]): boolean =>
    shape.length === cells.length &&
    shape.every(
      (point, i) =>
        board.find(
          cells[0],
          point.map((x, axis) => x - shape[0][axis]),
        ) === board.find(cells[i]),
    );
  return (solution) => {
    const used = solution.map(({ piece, cells }) =>
      tiles.filter(({ name, orientations }) => name === piece && orientations.some((shape) => isShape(cells, shape))),
    );
    // Around a narrow torus, two tiles of one name can cover the same cells.
    if (used.some((fitting) => fitting.length > 1)) return undefined;
    const owners = solution.flatMap(({ cells }, piece) =>
      cells.map((cell): [number, number] => [board.find(cell), piece]),
    );
    const ownerOf = new Map(owners);
    const covers = !ownerOf.has(-1) && ownerOf.size === owners.length && owners.length === board.points.length;
    const supplied = tiles.every((tile) => {
      const times = used.filter(([own]) => own === tile).length;
      return times >= tile.min && times <= tile.max;
    });
    const fourMeet = (point: Point): boolean => {
      const around = boxPoints([2, 2]).map((offset) => ownerOf.get(board.find(point, offset)));
      return !around.includes(undefined) && new Set(around).size === 4;
    };
    const valid = covers && supplied && !(tatami && board.points.some(fourMeet));
    return { weight: valid ? product(used.map(([tile]) => tile?.weight ?? 0n)) : 0n, score: BigInt(solution.length) };
  };
}
