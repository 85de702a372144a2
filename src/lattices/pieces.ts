import { checkObject, compact, type Integer, integer } from "../arguments.js";
import { checkSize } from "../errors.js";
import { type Rational, toFraction } from "../math/fractions.js";
import { boxPoints, normalize, type Point, volume } from "./board.js";
import { type Figure, isDrawn, readCells, readFigure } from "./figures.js";
import { freePolyominoes, motions, signature } from "./polyforms.js";
import { type CellShape, freeShapes, placed } from "./tessellations.js";

/** A kind of tile, from `pieces` or `polyominoes`. It is opaque, and survives structuredClone. */
export interface Piece {
  /** Tells a piece from a graph or a region. */
  readonly shape: "piece";
  /** @internal */
  readonly name: string;
  /** @internal */
  readonly cells: Point[];
  /** @internal A member of a family stands for its mirror image too. The last two stand for all that fit a region. */
  readonly family?: "polyomino" | "lozenge" | "polyform" | "squares" | "rectangles";
  /** @internal Left out for squares and cubes, and for the lozenge. */
  readonly cellShape?: CellShape;
  /** @internal */
  readonly supply?: [min: Integer, max: Integer];
  /** @internal */
  readonly weight: bigint;
  /** @internal Of the weight, unless 1. */
  readonly denominator?: bigint;
}

/** The options of `pieces` and `polyominoes`. Each holds for every piece of the list. */
export interface PieceOptions {
  /** How many of each piece a tiling uses: exactly so many, or a range. Default: any number. */
  supply?:
    | Integer
    | {
        /** Default: 0. */
        min?: Integer;
        /** Default: no limit. */
        max?: Integer;
      };
  /** A tiling counts as the product of its pieces' weights. Default 1. */
  weight?: Rational;
  /** The piece's name in solutions. */
  name?: string;
}

/** @internal */
export const FAMILIES = ["monomino", "domino", "tromino", "tetromino", "pentomino", "hexomino"];
const TESSELLATED: [CellShape, string[]][] = [
  ["hexagon", ["monohex", "dihex", "trihex", "tetrahex", "pentahex", "hexahex"]],
  ["triangle", ["moniamond", "diamond", "triamond", "tetriamond", "pentiamond", "hexiamond", "heptiamond"]],
];
const MAX_POLYOMINO = 8;
const MAX_BLOCK = 10_000;

/** Each as its letter reads; a slash ends a row. */
const LETTERS = new Map(
  Object.entries({
    O1: "#",
    I2: "#/#",
    I3: "#/#/#",
    L3: "#./##",
    I4: "#/#/#/#",
    O4: "##/##",
    T4: "###/.#.",
    L4: "#./#./##",
    J4: ".#/.#/##",
    S4: ".##/##.",
    Z4: "##./.##",
    F5: ".##/##./.#.",
    I5: "#/#/#/#/#",
    L5: "#./#./#./##",
    N5: ".#/.#/##/#.",
    P5: "##/##/#.",
    T5: "###/.#./.#.",
    U5: "#.#/###",
    V5: "#../#../###",
    W5: "#../##./.##",
    X5: ".#./###/.#.",
    Y5: ".#/##/.#/.#",
    Z5: "##./.#./.##",
  }),
);

/**
 * The polyominoes of `size` cells, from 1 to 8, each once up to turns and flips. They are named by their usual letters
 * where they have them, such as "T4", and otherwise by a number, such as "6.12".
 *
 * @cost It generates them all, which for the 369 of size 8 takes under a second.
 * @throws A RangeError for a size below 1, and a LimitError past 8.
 * @example
 * ```js
 * import { polyominoes } from "latticount";
 *
 * console.log(polyominoes(5).length); // 12
 * ```
 * @group Regions and pieces
 */
export function polyominoes(size: number, options: PieceOptions = {}): Piece[] {
  checkSize(Number(integer(size, "the size of a polyomino", 1)), "cells", MAX_POLYOMINO, {
    reason: `families end at ${MAX_POLYOMINO} cells, not ${size}`,
    advice: "draw the pieces that you need",
  });
  checkOptions(options);
  const all = motions(2);
  const lettered = [...LETTERS.keys()].filter((name) => name.endsWith(String(size)));
  const signatures = lettered.map((name) => signature(letterCells(name), all));
  return freePolyominoes(Number(size)).map((cells, index) => {
    const letter = lettered[signatures.indexOf(signature(cells, all))];
    const shape = letter ? piece(letter, letterCells(letter), options) : piece(`${size}.${index + 1}`, cells, options);
    return { ...shape, family: "polyomino" };
  });
}

/**
 * Pieces by their names on the command line, such as "domino", "1x2x2" or "T4:2,L4", where ":2" is a supply.
 * [docs/tilings.md](../../docs/tilings.md) lists the names. The text may also draw the pieces as in {@link picture},
 * with blank lines between them.
 *
 * @cost Linear in the cells of the pieces. A family such as "hexomino" is generated first.
 * @throws A RangeError for a negative supply, or for an unknown name, with a list of the known ones. A SyntaxError for
 * a bad drawing.
 * @example
 * ```js
 * import { box, count, pieces, tilings } from "latticount";
 *
 * console.log(count(tilings(box(4, 4), pieces("T4")))); // 2n
 * console.log(count(tilings(box(2, 3), pieces("##\n#.")))); // 2n
 * ```
 * @group Regions and pieces
 */
export function pieces(text: string, options: PieceOptions = {}): Piece[] {
  if (typeof text !== "string") throw new TypeError("pieces are named or drawn in a string");
  checkOptions(options);
  return isDrawn(text) ? drawn(text, options) : text.split(",").flatMap((word) => named(word.trim(), options));
}

/** @internal Undefined for squares and cubes. */
export function cellShapeOfPiece({ cellShape, family }: Piece): CellShape | undefined {
  return family === "lozenge" ? "triangle" : cellShape;
}

/** Splits "T4:0..2" into the name and the supply. */
export function splitSupply(word: string): [string, PieceOptions] {
  const [, name, min, dots, max] = /^(.*):(\d+)(\.\.(\d+)?)?$/.exec(word) ?? [];
  if (name === undefined) return [word, {}];
  return [name, { supply: dots ? { min: BigInt(min), max: max ? BigInt(max) : undefined } : BigInt(min) }];
}

function named(word: string, given: PieceOptions): Piece[] {
  const [name, supply] = splitSupply(word);
  const options = { ...given, ...supply };
  const lower = name.toLowerCase().replace(/(?<=omino|hex)e?s$|(?<=lozenge|iamond)s$/, "");
  if (FAMILIES.includes(lower)) return polyominoes(FAMILIES.indexOf(lower) + 1, options);
  if (lower === "lozenge") return [{ ...piece(lower, letterCells("I2"), options), family: "lozenge" }];
  if (lower === "squares" || lower === "rectangles") return [{ ...piece(lower, [[0, 0]], options), family: lower }];
  for (const [cellShape, names] of TESSELLATED.filter(([, names]) => names.includes(lower))) {
    return freeShapes(names.indexOf(lower) + 1, cellShape).map((points, index) => ({
      ...shaped(`${lower}.${index + 1}`, { points, cellShape }, options),
      family: "polyform",
    }));
  }
  if (LETTERS.has(name.toUpperCase())) return [piece(name.toUpperCase(), letterCells(name.toUpperCase()), options)];
  if (/^[1-9]\d*(x[1-9]\d*){1,2}$/.test(lower)) {
    const sides = lower.split("x").map(Number);
    checkSize(volume(sides), "cells in a piece", MAX_BLOCK);
    return [piece(lower, boxPoints(sides), options)];
  }
  const polyforms = TESSELLATED.flatMap(([, names]) => names);
  const known = [...FAMILIES, "squares", "rectangles", "lozenge", ...polyforms, ...LETTERS.keys()].join(", ");
  throw new RangeError(`unknown piece "${word}": use ${known}, a block such as 1x3, or pictures; T4:2 sets a supply`);
}

function drawn(text: string, options: PieceOptions): Piece[] {
  const lines = text.split(/\r\n?|\n/);
  const shapes: Figure[] = [];
  for (let start = 0, end = 0; end <= lines.length; end++) {
    if (lines[end]?.trim()) continue;
    shapes.push(readFigure(lines.slice(start, end), start + 1));
    start = end + 1;
  }
  return shapes.filter(({ points }) => points.length > 0).map((figure, i) => shaped(`piece${i + 1}`, figure, options));
}

function shaped(name: string, { points, cellShape }: Figure, options: PieceOptions): Piece {
  const made = piece(name, points, options);
  return cellShape ? { ...made, cells: placed(points, cellShape), cellShape } : made;
}

function letterCells(name: string): Point[] {
  return readCells((LETTERS.get(name) as string).split("/"), 1);
}

function checkOptions(options: PieceOptions): void {
  checkObject(options, { supply: "any?", weight: "any?", name: "string?" }, "the options of a piece");
  if (typeof options.supply === "object") checkObject(options.supply, { min: "any?", max: "any?" }, "a supply");
}

function piece(name: string, cells: Point[], options: PieceOptions): Piece {
  const { weight: given = 1 } = options;
  const { numerator: weight, denominator } = toFraction(given, "a piece's weight");
  const made: Piece = {
    shape: "piece",
    name: options.name ?? name,
    cells: normalize(cells),
    weight,
    ...(denominator > 1n && { denominator }),
  };
  if (options.supply === undefined) return made;
  const { min = 0, max } =
    typeof options.supply === "object" ? options.supply : { min: options.supply, max: options.supply };
  const least = compact(integer(min, `the supply of ${name}`, 0));
  return {
    ...made,
    supply: [least, max === undefined ? Infinity : compact(integer(max, `the most of ${name}`, least))],
  };
}
