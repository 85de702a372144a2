// Bounds on sums over the placed pieces of a tiling: those that users write, and those that make it fault-free.

import { checkObject, type Integer, integer } from "../arguments.js";
import { atPlace, checkSize } from "../errors.js";
import type { Board } from "../lattices/board.js";
import type { Linear } from "../systems/rules/data.js";
import { linear } from "../systems/rules/linear.js";

/** One piece of a tiling, where it lies. */
export interface PlacedPiece {
  /** The piece's name. */
  piece: string;
  /** Its cells as [row, column] from 0, with the layer third in a solid. */
  cells: number[][];
}

/** A condition of your own on the placed pieces of a tiling: bounds on a `sum`, or a test of `neighbors`. */
export type TilingConstraint =
  | {
      /** What a placed piece adds to the sum: an integer, or true for 1. */
      sum(placed: PlacedPiece): Integer | boolean;
      /** The least sum of a tiling. */
      min?: Integer;
      /** The greatest sum of a tiling. */
      max?: Integer;
      /** The exact sum of a tiling. */
      equals?: Integer;
    }
  | {
      /** Whether two placed pieces may share a side. */
      neighbors(one: PlacedPiece, other: PlacedPiece): boolean;
    };

/** The most pairs of placed pieces that `neighbors` is asked about. */
const MAX_PAIRS = 20_000_000;

/** The rules of a constraint, over the numbers of the placements. Each of those has its `cells` on the board. */
export function limitsOf(
  constraint: TilingConstraint,
  where: string,
  board: Board,
  placed: { shown: PlacedPiece; cells: number[] }[],
): Linear[] {
  if (Object.hasOwn(constraint ?? {}, "neighbors")) {
    checkObject(constraint, { neighbors: "function" }, where);
    const { neighbors } = constraint as Extract<TilingConstraint, { neighbors: unknown }>;
    const isAllowed = (a: number, b: number): boolean =>
      neighbors(placed[a].shown, placed[b].shown) && neighbors(placed[b].shown, placed[a].shown);
    return atPlace(where, () =>
      keptApart(
        board,
        placed.map(({ cells }) => cells),
        isAllowed,
      ),
    );
  }
  checkObject(constraint, { sum: "function", min: "any?", max: "any?", equals: "any?" }, where);
  const { sum, equals, min = equals, max = equals } = constraint as Extract<TilingConstraint, { sum: unknown }>;
  if ((min ?? max) === undefined || (equals !== undefined && (min !== equals || max !== equals)))
    throw new TypeError(`${where} needs either equals, or min or max`);
  const amounts = atPlace(where, () =>
    placed
      .map(({ shown }) => sum(shown))
      .map((amount) => (typeof amount === "boolean" ? BigInt(amount) : integer(amount, "what sum gives"))),
  );
  const [least, most] = [min, max].map((bound) =>
    bound === undefined ? bound : integer(bound, `a bound of ${where}`),
  );
  const counted = [...placed.keys()].filter((index) => amounts[index] !== 0n);
  return [
    linear(
      counted,
      least,
      most,
      counted.map((index) => amounts[index]),
    ),
  ];
}

/** For each placement and each cell beside it: not both it and one of those on that cell which it may not touch. */
function keptApart(board: Board, covered: number[][], isAllowed: (a: number, b: number) => boolean): Linear[] {
  const covering = board.points.map((): number[] => []);
  for (const [index, cells] of covered.entries()) for (const cell of cells) covering[cell].push(index);
  let pairs = 0;
  return covered.flatMap((cells, index) => {
    const beside = cells.flatMap((cell) =>
      board.sideSteps(board.points[cell]).map((step) => board.find(board.points[cell], step)),
    );
    return [...new Set(beside)].flatMap((cell) => {
      const others = cell < 0 || cells.includes(cell) ? [] : covering[cell];
      pairs += others.length;
      checkSize(pairs, "pairs of neighboring pieces", MAX_PAIRS);
      const barred = others.filter(
        (other) => !covered[other].some((one) => cells.includes(one)) && !isAllowed(index, other),
      );
      return barred.length > 0 ? linear([index, ...barred], undefined, 1) : [];
    });
  });
}

/** Along each of these axes, every line between two rows of cells cuts some piece. */
export function faultRules({ points, sides }: Board, covered: readonly number[][], axes: readonly number[]): Linear[] {
  return axes.flatMap((axis) => {
    const cut = Array.from({ length: Math.max(sides[axis] - 1, 0) }, (): number[] => []);
    covered.forEach((cells, index) => {
      const rows = cells.map((cell) => points[cell][axis]);
      for (let line = Math.min(...rows); line < Math.max(...rows); line++) cut[line].push(index);
    });
    return cut.map((choices) => linear(choices, 1));
  });
}

/** The rules after choice c has become images[c], less those that were there before. */
export function movedLimits(rules: readonly Linear[], images: readonly number[]): Linear[] {
  const textOf = ({ choices, amounts, min, max }: Linear): string =>
    `${min} ${max} ${choices.map((choice, i) => `${choice}:${amounts[i]}`).sort()}`;
  const before = new Set(rules.map(textOf));
  const moved = rules.map((rule) => ({ ...rule, choices: rule.choices.map((choice) => images[choice]) }));
  return moved.filter((rule) => !before.has(textOf(rule)));
}
