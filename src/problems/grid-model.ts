import type { Integer } from "../arguments.js";
import { checkObject, integer, oneOf, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import type { Board, Point } from "../lattices/board.js";
import { box, checkRegion, dimensions, type Region, regionBoard } from "../lattices/region.js";
import { type Condition, type Constraint, type Statistic, toCondition, type Value } from "./conditions.js";
import { readConditions, toDomain } from "./model.js";
import type { Problem } from "./problem.js";
import type { Lowered } from "./system.js";
import { lowerVariables } from "./variables.js";

/** A window of [row, column] offsets, put at every place where it fits; or each row, each column, or all cells. */
export type Window = readonly (readonly number[])[] | "rows" | "columns" | "all";

export interface GridModelSpec<V extends Value = Value> {
  /** The domain of every cell. */
  values: readonly V[];
  constraints?: readonly Constraint<Window, V>[];
  statistic?: Statistic<Window, V>;
}

export interface GridModel {
  problem: "gridModel" | "quoridor";
  region: Region;
  values: Value[];
  applied: { on: Point[] | "rows" | "columns" | "all"; condition: Condition }[];
  scored: boolean;
  cutOff?: Integer;
}

/** Offsets and coordinates are added as doubles, which below this is exact. */
const MAX_OFFSET = 2 ** 50;

/** A Quoridor wall, at the crossing below and to the right of the square in this row and column, from 0. */
export interface Wall {
  row: number;
  column: number;
  orientation: "H" | "V";
}

/**
 * A model with a variable "row,column" in each cell of a region, and the same constraints at every place. Windows
 * go around wrapped sides. Whole rows and columns take only sum, count and allDifferent. Limits and errors are those
 * of `model`.
 */
export function gridModel<V extends Value>(region: Region, spec: GridModelSpec<V>): Problem<Record<string, V>> {
  checkRegion(region);
  checkObject(spec, { values: "list", constraints: "list?", statistic: "object?" }, "a grid model");
  const values = toDomain(spec.values, "values");
  const conditions = readConditions(spec.constraints, spec.statistic, "constraint", (written, keys, where) => {
    if (!Array.isArray(written.on)) {
      const on = oneOf(written.on, `"on" of ${where}, unless a list of offsets,`, ["rows", "columns", "all"]);
      const condition = toCondition(written, keys, [values], where);
      if (condition.kind === "table" || (condition.kind === "sum" && condition.coefficients)) {
        throw new TypeError(`${where} is on ${on}, which takes only a plain sum, a count or allDifferent`);
      }
      return { on, condition };
    }
    const on = written.on.map((offset) => toOffset(offset, dimensions(region), where));
    if (on.length === 0) throw new RangeError(`${where} has an empty window`);
    return {
      on,
      condition: toCondition(
        written,
        keys,
        on.map(() => values),
        where,
      ),
    };
  });
  return { problem: "gridModel", region, values, ...conditions } as GridModel;
}

function toOffset(offset: readonly number[], axes: number, where: string): Point {
  if (!Array.isArray(offset) || offset.length < 2 || offset.length > axes) {
    throw new TypeError(`each offset of ${where} must have ${axes} coordinates, unlike ${shown(offset)}`);
  }
  return Array.from({ length: axes }, (_, axis) => {
    const cells = axis < offset.length ? Number(integer(offset[axis], `each offset of ${where}`)) : 0;
    checkSize(Math.abs(cells), `cells in an offset of ${where}`, MAX_OFFSET, { advice: "shorten it" });
    return cells;
  });
}

/**
 * Placements of at most `walls` Quoridor walls (default 20) that neither overlap nor cross, on a board of `board`
 * squares a side (default 9). Whether the pawns keep a path is not checked. The statistic is the number of walls.
 */
export function quoridor(options: { board?: Integer; walls?: Integer | "all" } = {}): Problem<Wall[]> {
  checkObject(options, { board: "any?", walls: "any?" }, "the argument of quoridor");
  const { board = 9, walls = 20 } = options;
  const side = integer(board, "the board", 1) - 1n;
  const most = walls === "all" ? side * side : integer(walls, "the number of walls", 0);
  const placements = gridModel(box(side, side), {
    values: [".", "H", "V"],
    constraints: [
      {
        on: [
          [0, 0],
          [0, 1],
        ],
        forbidden: [["H", "H"]],
      },
      {
        on: [
          [0, 0],
          [1, 0],
        ],
        forbidden: [["V", "V"]],
      },
    ],
    statistic: {
      terms: [{ on: "all", count: { values: ["H", "V"] } }],
      max: most < side * side ? most : undefined,
    },
  });
  return { ...(placements as GridModel), problem: "quoridor" };
}

export function lowerGridModel(problem: GridModel): Lowered<Record<string, Value> | Wall[]> {
  const board = regionBoard(problem.region);
  const applied = problem.applied.flatMap(({ on, condition }) =>
    places(board, on).map((cells) => ({ on: cells, condition })),
  );
  const { system, values } = lowerVariables(
    board.points.map(() => problem.values),
    applied,
    problem.cutOff,
  );
  const decode = (picks: number[]): Record<string, Value> | Wall[] => {
    const cells = values(picks).map((value, cell): [Point, Value] => [board.points[cell], value]);
    if (problem.problem === "gridModel")
      return Object.fromEntries(cells.map(([point, value]) => [point.join(), value]));
    const walls = cells.filter(([, value]) => value !== ".");
    return walls.map(([[row, column], value]) => ({ row, column, orientation: value as Wall["orientation"] }));
  };
  return { system: { ...system, board }, decode };
}

/** The cells under each place of a window. */
function places(board: Board, on: GridModel["applied"][number]["on"]): number[][] {
  if (on === "all") return [[...board.points.keys()]];
  if (typeof on === "string") {
    const lines = new Map<string, number[]>();
    board.points.forEach((point, cell) => {
      const line = `${point[on === "rows" ? 0 : 1]} ${point[2]}`;
      if (!lines.get(line)?.push(cell)) lines.set(line, [cell]);
    });
    return [...lines.values()];
  }
  const offsets = on.map((offset) => offset.map((x, axis) => x - on[0][axis]));
  return board.points
    .map((point) => offsets.map((offset) => board.find(point, offset)))
    .filter((cells) => !cells.includes(-1));
}
