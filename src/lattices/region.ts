import { Board, extent, type Point } from "./board.js";
import { readFigure } from "./figures.js";
import { REGIONS, type RegionKind } from "./region-kinds.js";
import type { Repeat } from "./repeat.js";
import { isAcrossFixed, type Length, lengthsOf, parseShape, plainSides, type Side, toSide } from "./sides.js";
import { type CellShape, placed } from "./tessellations.js";

/** A set of cells, from `box`, `picture` or `region`. It is opaque, and survives structuredClone. */
export interface Region {
  /** Tells a region from a graph or a piece. */
  readonly shape: "region";
  /** @internal */
  readonly kind: keyof typeof REGIONS | "picture";
  /** @internal Empty for a picture. */
  readonly sides: Side[];
  /** @internal The cells of a picture. */
  readonly points?: Point[];
  /** @internal Of a picture, unless they are squares. */
  readonly cellShape?: CellShape;
}

/**
 * A rectangle of cells, or with `layers` a solid box. A side is an integer of any size, or for a family a text such as
 * "n".
 *
 * @cost Constant. Nothing is built until a question is asked.
 * @throws A RangeError for a side that is negative, or is neither an integer nor a text in n or k.
 * @example
 * ```js
 * import { box, count, pieces, tilings } from "latticount";
 *
 * console.log(count(tilings(box(2, 2, 2), pieces("domino")))); // 9n
 * ```
 * @group Regions and pieces
 */
export function box(rows: Length, columns: Length, layers?: Length): Region {
  const sides = layers === undefined ? [rows, columns] : [rows, columns, layers];
  return { shape: "region", kind: "box", sides: sides.map((side) => toSide(side)) };
}

/**
 * A region by its name on the command line, such as "8x8", "torus:4x4" or "aztec:5".
 * [docs/tilings.md](../../docs/tilings.md) lists the names.
 *
 * @cost Constant. Nothing is built until a question is asked.
 * @throws A RangeError that lists the known names.
 * @example
 * ```js
 * import { count, pieces, region, tilings } from "latticount";
 *
 * console.log(count(tilings(region("aztec:4"), pieces("domino")))); // 1024n
 * ```
 * @group Regions and pieces
 */
export function region(name: string): Region {
  const [kind, sides] = parseShape(String(name).includes(":") ? name : `box:${name}`, REGIONS);
  return { shape: "region", kind, sides };
}

/**
 * The region that a text draws.
 *
 * - `#` is a square cell, and `.` or a space is none.
 * - `o` is a hexagon. Hexagons stand a space apart, in shifted rows.
 * - `A` and `V` are triangles that point up and down.
 * - A line of dashes starts the next layer of a solid. Blank lines around a layer are ignored.
 *
 * @cost Linear in the text.
 * @throws A SyntaxError for a picture with no cell, or with the line and column of any other character. Also for
 * squares that all stand a space apart, as the spaces may not be meant as gaps.
 * @example
 * ```js
 * import { count, picture, pieces, tilings } from "latticount";
 *
 * const ring = picture("###\n#.#\n###");
 * console.log(count(tilings(ring, pieces("domino")))); // 2n
 * ```
 * @group Regions and pieces
 */
export function picture(text: string): Region {
  if (typeof text !== "string") throw new TypeError("a picture is drawn in a string, with # for a cell");
  const { points, cellShape } = readFigure(text.split(/\r\n?|\n/), 1);
  if (points.length === 0) throw new SyntaxError("the picture has no cell: draw cells with #");
  const drawn: Region = { shape: "region", kind: "picture", sides: [], points };
  return cellShape ? { ...drawn, points: placed(points, cellShape), cellShape } : drawn;
}

export function checkRegion(value: Region): Region {
  if (value?.shape !== "region") throw new TypeError("expected a region, as made by box, picture or region");
  return value;
}

/** @internal */
export function dimensions({ kind, sides, points }: Region): number {
  return points?.[0].length ?? (kind === "box" ? sides.length : 2);
}

/** @internal Undefined for squares and cubes. */
export function cellShapeOf({ kind, cellShape }: Region): CellShape | undefined {
  return kind === "picture" ? cellShape : kindOf(kind).cellShape;
}

/** @internal The number of cells, without writing them out. */
export function regionSize({ kind, sides, points }: Region): number {
  return points?.length ?? kindOf(kind).cells(plainSides(sides, kindOf(kind).cells));
}

/** @internal Whether it fills the box of its sides, so that no question on its cells needs it written out. */
export function isFull({ kind }: Region): boolean {
  return kind !== "picture" && kindOf(kind).full === true;
}

/** @internal The sides of its bounding box, as far as they do not depend on n. */
export function boundsOf(region: Region): number[] {
  const known = region.sides.filter((side) => typeof side === "bigint").map(Number);
  return isFull(region) ? known : known.length < region.sides.length ? [] : [...regionBoard(region).sides];
}

/** @internal How it repeats along one of its sides. Undefined if it does not. */
export function regionRepeat({ kind, sides }: Region, side: number): Repeat | undefined {
  return isAcrossFixed(sides, side) ? kindOf(kind).repeat?.(lengthsOf(sides), side) : undefined;
}

/** @internal A region written out. */
export function regionBoard({ kind, sides, points, cellShape }: Region): Board {
  if (points)
    return new Board(points, extent(points), 0, cellShape === "triangle" ? 0 : undefined, cellShape === "hexagon");
  return kindOf(kind).board(plainSides(sides, kindOf(kind).cells));
}

function kindOf(kind: Region["kind"]): RegionKind {
  return REGIONS[kind as keyof typeof REGIONS];
}
