// Where a condition of a grid model stands: its window or lines, its border and its pins.

import { checkObject, type Integer, integer, isRecord, type Keys, oneOf, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { type Board, type Point, wrappedSides } from "../lattices/board.js";
import { dimensions, isFull, type Region, regionBoard } from "../lattices/region.js";
import type { Applied } from "./conditions/kind.js";
import { isValue, placeIn, type Value } from "./conditions/values.js";

/** The step along each kind of line. */
export const LINES = { rows: [0, 1], columns: [1, 0], diagonals: [1, 1], antidiagonals: [1, -1] };

/**
 * The cells that a constraint of a `gridModel` is on: a window of [row, column] offsets, put at every place where it
 * fits; each line of a kind; or all cells.
 *
 * @useDeclaredType
 */
export type Window = readonly (readonly number[])[] | keyof typeof LINES | "all";

/** Where a constraint or a term of a `gridModel` applies. Default: wherever its window fits. */
export interface WindowPlacing {
  /**
   * Put the window on every cell, by its offset [0, 0], even where it does not fit. With "clip", cells off the board
   * are left out.
   */
  border?:
    | "clip"
    | {
        /** Cells off the board are read as this value. */
        value: Value;
      };
  /** Only on these cells, or only on the lines through them. -1 is the last row or column. */
  at?: readonly (readonly Integer[])[];
}

export const PLACING_KEYS: Keys = { on: "any", border: "any?", at: "list?" };

/** As it was read. */
export interface Placement {
  on: Point[] | keyof typeof LINES | "all";
  border?: "clip" | Required<Applied>["outside"];
  at?: Point[];
  /** A place is a line and the next, read by turns. */
  paired?: true;
}

/** Offsets and coordinates are added as doubles, which below this is exact. */
const MAX_OFFSET = 2 ** 50;

export function toPlacement(
  written: { on: Window } & WindowPlacing,
  region: Region,
  values: Value[],
  where: string,
): Placement {
  const axes = dimensions(region);
  const on = Array.isArray(written.on)
    ? written.on.map((offset) => toOffset(offset, axes, where))
    : oneOf(written.on, `"on" of ${where}, unless a list of offsets,`, [
        ...(Object.keys(LINES) as (keyof typeof LINES)[]),
        "all",
      ]);
  if (on.length === 0) throw new RangeError(`${where} has an empty window`);
  const placement: Placement = { on };
  if (written.border !== undefined) {
    if (typeof on === "string") throw new TypeError(`${where} is on ${on}, but a border is for a window of offsets`);
    placement.border = toBorder(written.border, values, `the border of ${where}`);
  }
  if (written.at !== undefined) {
    if (on === "all") throw new TypeError(`${where} is on all cells, so it takes no "at"`);
    if (!Array.isArray(written.at))
      throw new TypeError(`"at" of ${where} must be a list of cells, not ${shown(written.at)}`);
    placement.at = written.at.map((cell) => toOffset(cell, axes, `"at" of ${where}`, "cell"));
    checkPins(placement, region, where);
  }
  return placement;
}

export function toOffset(offset: readonly Integer[], axes: number, where: string, name = "offset"): Point {
  if (!Array.isArray(offset) || offset.length < 2 || offset.length > axes) {
    throw new TypeError(`each ${name} of ${where} must have ${axes} coordinates, unlike ${shown(offset)}`);
  }
  return Array.from({ length: axes }, (_, axis) => {
    const cells = axis < offset.length ? Number(integer(offset[axis], `each ${name} of ${where}`)) : 0;
    checkSize(Math.abs(cells), `cells in an offset of ${where}`, MAX_OFFSET, { advice: "shorten it" });
    return cells;
  });
}

function toBorder(border: unknown, values: Value[], name: string): Placement["border"] {
  if (border === "clip") return border;
  if (!isRecord(border)) throw new TypeError(`${name} must be "clip" or { value }, not ${shown(border)}`);
  checkObject(border, { value: "any" }, name);
  if (!isValue(border.value)) throw new TypeError(`the value of ${name} must be a string, a number or a boolean`);
  const number = placeIn(values, border.value as Value);
  return number < 0 ? { value: border.value as Value, number: values.length } : { value: values[number], number };
}

/** A side that depends on n may be of any length, so only its near end is off the board. */
function checkPins({ on, at = [], border }: Placement, region: Region, where: string): void {
  const { sides, kind } = region;
  if (!isFull(region) && sides.some((side) => typeof side !== "bigint")) return;
  const board = isFull(region) ? undefined : regionBoard(region);
  const has = (pin: Point, offset?: Point): boolean =>
    board
      ? board.find(fromNearSide(pin, board), offset) >= 0
      : sides.every((side, axis) => {
          if (offset && axis < wrappedSides(kind)) return true;
          if (typeof side !== "bigint") return pin[axis] < 0 === pin[axis] + (offset?.[axis] ?? 0) < 0;
          const x = BigInt(pin[axis] + (offset?.[axis] ?? 0)) + (pin[axis] < 0 ? side : 0n);
          return x >= 0n && x < side;
        });
  for (const pin of at) {
    if (!has(pin)) throw new RangeError(`${where} is at ${shown(pin)}, which is off the board`);
    if (!border && typeof on !== "string" && !on.every((offset) => has(pin, offset)))
      throw new RangeError(`${where} is at ${shown(pin)}, where its window does not fit: move it, or give a border`);
  }
}

function fromNearSide(pin: Point, { sides }: Board): Point {
  return pin.map((x, axis) => (x < 0 ? x + sides[axis] : x));
}

/** The cells under each place, with -1 for those off the board. */
export function placesOf(board: Board, { on, border, at, paired }: Placement): Omit<Applied, "condition">[] {
  const { points, sides } = board;
  if (on === "all") return [{ on: [...points.keys()] }];
  // A pin does not go around a wrapped side.
  const pins = at?.map((pin) => fromNearSide(pin, board)).filter((pin) => pin.every((x, i) => x >= 0 && x < sides[i]));
  const pinned = pins && new Set(pins.map((pin) => board.find(pin)));
  if (typeof on === "string") {
    const lines = board.lines(LINES[on]).filter((line) => !pinned || line.some((cell) => pinned.has(cell)));
    return (paired ? byTurns(lines) : lines).map((line) => ({ on: line }));
  }
  const offsets = border || at ? on : on.map((offset) => offset.map((x, axis) => x - on[0][axis]));
  const anchors = pinned ? [...pinned].filter((cell) => cell >= 0).sort((a, b) => a - b) : [...points.keys()];
  return anchors.flatMap((anchor) => {
    const cells = offsets.map((offset) => board.find(points[anchor], offset));
    if (border) return { on: cells, outside: border === "clip" ? undefined : border, anchor };
    return cells.includes(-1) ? [] : { on: cells };
  });
}

function byTurns(lines: number[][]): number[][] {
  return lines.slice(1).map((line, i) => line.flatMap((cell, place) => [lines[i][place], cell]));
}

/** The same for the judge, found otherwise: a window from its last cell, and a line from one of its cells. */
export function statedPlaces(board: Board, { on, border, at, paired }: Placement): Omit<Applied, "condition">[] {
  const { points, sides } = board;
  if (on === "all") return [{ on: [...points.keys()] }];
  const isPin = (point: Point): boolean =>
    !at || at.some((pin) => pin.every((x, axis) => x === point[axis] || x === point[axis] - sides[axis]));
  if (typeof on === "string") {
    const lines = new Map<number, number[]>();
    const seen = new Set<number>();
    points.forEach((point, cell) => {
      if (seen.has(cell) || !isPin(point)) return;
      const line = lineThrough(board, point, LINES[on]);
      for (const other of line) seen.add(other);
      lines.set(line[0], line);
    });
    return (paired ? byTurns([...lines.values()]) : [...lines.values()]).map((line) => ({ on: line }));
  }
  const last = on[on.length - 1];
  const origins = border || at ? points.filter(isPin) : points.map((point) => point.map((x, axis) => x - last[axis]));
  return origins
    .map((origin) => ({
      on: on.map((offset) => board.find(origin, offset)),
      outside: border === "clip" ? undefined : border,
    }))
    .filter((place) => border || !place.on.includes(-1));
}

/** A line that closes on itself starts at its first cell in reading order. */
function lineThrough(board: Board, point: Point, step: Point): number[] {
  const cellAt = (times: number): number =>
    board.find(
      point,
      step.map((x) => x * times),
    );
  const far = board.sides[0] * board.sides[1];
  const cells = Array.from({ length: 2 * far + 1 }, (_, i) => cellAt(i - far));
  const line = [...new Set(cells)].filter((cell) => cell >= 0);
  const start = cells.includes(-1) ? 0 : line.indexOf(Math.min(...line));
  return [...line.slice(start), ...line.slice(0, start)];
}

/** @internal Whether the lines of a region close on themselves. */
export function isClosed({ kind }: Region, on: Placement["on"]): boolean {
  return typeof on === "string" && on !== "all" && LINES[on].every((x, axis) => x === 0 || axis < wrappedSides(kind));
}
