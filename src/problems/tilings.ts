import type { Integer, Keys } from "../arguments.js";
import { checkObject, compact } from "../arguments.js";
import { checkSize } from "../errors.js";
import { type Board, normalize, type Point } from "../lattices/board.js";
import type { Piece } from "../lattices/pieces.js";
import { images, motions } from "../lattices/polyforms.js";
import { checkRegion, dimensions, type Region, regionBoard } from "../lattices/region.js";
import type { Problem } from "./problem.js";
import { type Choice, type Lowered, type Tally, tally } from "./system.js";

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

export interface Tilings {
  problem: "tilings";
  region: Region;
  tiles: Tile[];
  tatami: boolean;
}

const OPTIONS: Keys = { once: "boolean?", flip: "boolean?", rotate: "boolean?", tatami: "boolean?" };
const MAX_COVERED = 20_000_000;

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
  return { problem: "tilings", region, tiles: [...tiles.values()], tatami } as Tilings;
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

/** A tile at a place: its cells are under the points anchor + offset, which may run past a wrapped side. */
export interface Placement {
  tile: number;
  anchor: Point;
  offsets: Point[];
  cells: number[];
}

export function placements(board: Board, tiles: readonly Tile[]): Placement[] {
  const perCell = tiles.reduce((total, tile) => total + tile.orientations.length * tile.orientations[0].length, 0);
  checkSize(perCell * board.points.length, "cells under all placements", MAX_COVERED);
  const found: Placement[] = [];
  tiles.forEach(({ orientations }, tile) => {
    for (const shape of orientations) {
      const offsets = shape.map((point) => point.map((x, axis) => x - shape[0][axis]));
      // Two triangles in a column share a side only if the upper one points up.
      const needsUp = board.upParity !== undefined && offsets[1][0] === 1;
      for (const anchor of board.points) {
        if (needsUp && !board.pointsUp(anchor)) continue;
        const cells = offsets.map((offset) => board.find(anchor, offset));
        if (cells.includes(-1) || (board.wrapped > 0 && new Set(cells).size < cells.length)) continue;
        found.push({ tile, anchor, offsets, cells });
      }
    }
  });
  return found;
}

/** Choice i is placement i. */
export function lowerTilings({ region, tiles, tatami }: Tilings): Lowered<PlacedPiece[]> {
  const board = regionBoard(region);
  const placed = placements(board, tiles);
  const choices = placed.map(({ tile, cells }): Choice => ({ sites: cells, weight: tiles[tile].weight, score: 1n }));
  const supplies = tiles.flatMap(({ min, max }, tile) => {
    if (min === 0 && max === Infinity) return [];
    return tally(
      [...placed.keys()].filter((index) => placed[index].tile === tile),
      min,
      max,
    );
  });
  const rules = tatami ? [...supplies, ...tatamiRules(board, placed)] : supplies;
  return {
    system: { kind: "choices", sites: board.points.length, choices, rules, board, escapes: escapes(board, tiles) },
    decode: (picks) =>
      picks
        .map((pick) => placed[pick])
        .sort((a, b) => a.cells[0] - b.cells[0])
        .map(({ tile, cells }) => ({ piece: tiles[tile].name, cells: cells.map((cell) => [...board.points[cell]]) })),
  };
}

const SQUARE = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];

/** At each point among four cells, some piece holds two of the four. */
function tatamiRules(board: Board, placed: readonly Placement[]): Tally[] {
  const inner = board.points.map((point) => SQUARE.every((offset) => board.find(point, offset) >= 0));
  const holders = board.points.map((): number[] => []);
  placed.forEach(({ anchor, offsets }, index) => {
    const held = new Map<number, number>();
    for (const [row, column] of offsets) {
      for (const [up, left] of SQUARE) {
        const corner = board.find(anchor, [row - up, column - left]);
        held.set(corner, (held.get(corner) ?? 0) + 1);
      }
    }
    for (const [corner, cells] of held) if (cells >= 2 && inner[corner]) holders[corner].push(index);
  });
  return holders.filter((_, corner) => inner[corner]).map((choices) => tally(choices, 1, Infinity));
}

/** Where no piece has a cell that stands alone, a cell is stranded once its neighbors are taken. */
function escapes(board: Board, tiles: readonly Tile[]): number[][] | undefined {
  const steps = board.sides.flatMap((_, axis) =>
    [1, -1].map((sign) => board.sides.map((_side, i) => (i === axis ? sign : 0))),
  );
  const joined = ({ orientations: [cells] }: Tile): boolean => {
    const own = new Set(cells.map(String));
    return cells.every((cell) => steps.some((step) => own.has(String(cell.map((x, axis) => x + step[axis])))));
  };
  // A domino cannot strand a cell for long, so looking for that costs more than it saves.
  if (tiles.every((tile) => tile.orientations[0].length < 3) || !tiles.every(joined)) return undefined;
  // Around a wrapped side of 1, a cell is its own neighbor.
  return board.points.map((point, own) =>
    steps.map((step) => board.find(point, step)).filter((cell) => cell >= 0 && cell !== own),
  );
}
