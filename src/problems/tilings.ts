import { checkObject, type Keys, oneOf } from "../arguments.js";
import { checkSize } from "../errors.js";
import { boxPoints, extent, type Point } from "../lattices/board.js";
import type { Piece } from "../lattices/pieces.js";
import { cellShapeOf, checkRegion, dimensions, type Region, regionBoard, regionSize } from "../lattices/region.js";
import { product } from "../math/integers.js";
import { largestBound, onRegion, type ProblemKind, type Verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { tilesByName } from "./tile-names.js";
import { isBlocks, MAX_COVERED, scaleOf, type Tilings, tilesOf } from "./tiles.js";
import type { PlacedPiece, TilingConstraint } from "./tiling-limits.js";
import { tilingObstacle } from "./tiling-obstacle.js";
import { constraintRules, lowerTilings, tilingAction } from "./tiling-system.js";

/** The options of `tilings`. */
export interface TilingOptions {
  /** Use each piece exactly once. A shape named twice is two copies. */
  once?: boolean;
  /** Whether pieces may be turned over. Default true; in a solid they only turn. */
  flip?: boolean;
  /** Whether pieces may turn. Default true. With false they lie as drawn, and a family such as "tromino" is refused. */
  rotate?: boolean;
  /** No four pieces meet at a point. For flat regions of squares. */
  tatami?: boolean;
  /** Count packings: any cells may stay empty, even all of them. */
  pack?: boolean;
  /**
   * On a box: with "rows", every line between two rows cuts a piece, and with "columns", every line between two
   * columns. With true, all lines do.
   */
  faultFree?: boolean | "rows" | "columns";
  /** Conditions of your own on the placed pieces. `tilings` calls their functions at once, so no side may be "n". */
  constraints?: readonly TilingConstraint[];
}

const PIECE: Keys = {
  shape: "any",
  name: "string",
  cells: "list",
  family: "any?",
  cellShape: "any?",
  supply: "list?",
  weight: "any",
  denominator: "any?",
};
const OPTIONS: Keys = {
  once: "boolean?",
  flip: "boolean?",
  rotate: "boolean?",
  tatami: "boolean?",
  pack: "boolean?",
  faultFree: "any?",
  constraints: "list?",
};

/**
 * The ways to fill a region with pieces. Equal pieces are not told apart. The statistic is the number of pieces, and a
 * solution lists the placed pieces.
 *
 * A shape that is named twice is one piece. Its stated supplies add up, and a stated supply wins over the default of
 * any number. So "tetromino,T4:0" is all tetrominoes but the T.
 *
 * @cost A count is exponential in the region's width, and more so for long pieces. Dominoes or lozenges alone are a
 * determinant, which reaches boards of hundreds a side.
 * @throws A TypeError if an argument is no region or no list of pieces. A RangeError if the pieces, the region and the
 * options do not go together, as for hexagons on squares.
 * @example
 * ```js
 * import { box, count, pieces, polyominoes, tilings } from "latticount";
 *
 * console.log(count(tilings(box(8, 8), pieces("domino")))); // 12988816n
 * console.log(count(tilings(box(3, 20), polyominoes(5), { once: true }))); // 8n
 * ```
 * @group Problems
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
  if (tatami && (dimensions(region) > 2 || cellShapeOf(region))) {
    throw new RangeError("the tatami rule is for flat regions of square cells");
  }
  const problem: Tilings = { problem: "tilings", region, tiles: tilesOf(list, region, options), tatami };
  if (scaleOf(list) > 1n) problem.scale = scaleOf(list);
  const { once, flip, rotate, pack, faultFree, constraints = [] } = options;
  if (pack) problem.pack = true;
  if (faultFree) problem.faultless = faultlessAxes(region, faultFree);
  if (constraints.length > 0) return constrained(problem, constraints) as Problem<PlacedPiece[]>;
  return (list.some(isBlocks) ? { ...problem, given: { pieces: list, once, flip, rotate } } : problem) as Problem<
    PlacedPiece[]
  >;
}

function faultlessAxes(region: Region, which: true | string): number[] {
  if (region.kind !== "box")
    throw new RangeError(`a fault-free tiling needs a box such as 6x8, and this region is a ${region.kind}`);
  if (which === true) return [...region.sides.keys()];
  oneOf(which, "faultFree (--fault-free)", ["rows", "columns"]);
  return [Number(which === "columns")];
}

function constrained(plain: Tilings, constraints: readonly TilingConstraint[]): Problem {
  if (plain.region.sides.some((side) => typeof side !== "bigint"))
    throw new RangeError("constraints need a region of a fixed size: for terms, give a function of n");
  // Symmetries leave out the tiles that have no supply, and the placements must keep their numbers.
  const problem = { ...plain, tiles: plain.tiles.filter(({ max }) => max > 0) };
  tilingsKind.entries(problem);
  return { ...problem, limits: constraintRules(problem, constraints) } as Tilings;
}

const onItsRegion = onRegion<Tilings>();

export const tilingsKind: ProblemKind<Tilings, PlacedPiece[]> = {
  drawing: "tiling",
  shape: {
    // Constraints hold for one size only.
    sides: (problem) => (problem.limits ? [] : onItsRegion.sides(problem)),
    repeat: (problem, side) => (problem.limits ? undefined : onItsRegion.repeat?.(problem, side)),
    resized(problem, sides) {
      if (problem.limits) return problem;
      const [region, { given }] = [{ ...problem.region, sides }, problem];
      return { ...problem, region, tiles: given ? tilesOf(given.pieces, region, given) : problem.tiles };
    },
  },
  statistics: (problem, asked) => ({ own: "pieces", further: [...tilesByName(problem, asked).keys()] }),
  fractional: ({ scale }) => scale !== undefined,
  obstacle: tilingObstacle,
  lower: lowerTilings,
  judge,
  action: tilingAction,

  entries({ region, tiles, tatami, faultless = [] }) {
    const cells = regionSize(region);
    const shapes = tiles.flatMap((tile) => tile.orientations);
    const covered = cells * shapes.reduce((total, shape) => total + shape.length, 0);
    checkSize(covered, "cells under all placements", MAX_COVERED);
    return cells * (1 + shapes.length) + covered * (tatami || faultless.length > 0 ? 2 : 1);
  },

  alongStrip({ tiles, tatami, given, faultless = [] }, { axis }) {
    const lengths = tiles.flatMap((tile) => tile.orientations.map((cells) => extent(cells)[axis] - 1));
    return {
      reach: Math.max(1, ...lengths) + Number(tatami),
      total: largestBound([Math.min(faultless.length, 1), ...tiles.flatMap(({ min, max }) => [min, max])]),
      defect: given?.pieces.some(({ family }) => family === "rectangles")
        ? "a rectangle can be as long as the strip"
        : undefined,
    };
  },
};

function judge({
  region,
  tiles,
  tatami,
  pack,
  faultless = [],
  limits,
  scale = 1n,
}: Tilings): (solution: PlacedPiece[]) => Verdict | undefined {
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
    const empty = board.points.length - owners.length;
    const covers = !ownerOf.has(-1) && ownerOf.size === owners.length && (pack || empty === 0);
    const isCut = (axis: number, line: number): boolean =>
      solution.some(({ cells }) => cells.some((cell) => cell[axis] < line) && cells.some((cell) => cell[axis] >= line));
    const hasFault = faultless.some((axis) =>
      board.points.some((point) => point[axis] > 0 && !isCut(axis, point[axis])),
    );
    const supplied = tiles.every((tile) => {
      const times = used.filter(([own]) => own === tile).length;
      return times >= tile.min && times <= tile.max;
    });
    const fourMeet = (point: Point): boolean => {
      const around = boxPoints([2, 2]).map((offset) => ownerOf.get(board.find(point, offset)));
      return !around.includes(undefined) && new Set(around).size === 4;
    };
    const valid = covers && supplied && !hasFault && !(tatami && board.points.some(fourMeet));
    // The user's functions are gone.
    if (valid && limits) return undefined;
    const weight = valid ? product(used.map(([tile]) => tile?.weight ?? 0n)) * scale ** BigInt(empty) : 0n;
    return { weight, score: BigInt(solution.length) };
  };
}
