import type { Integer } from "../arguments.js";
import { checkObject, integer, oneOf, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import type { Board, Point } from "../lattices/board.js";
import { checkRegion, dimensions, type Region, regionBoard, regionSize } from "../lattices/region.js";
import { checkCell } from "../lattices/vertices.js";
import { type Condition, type Constraint, type Statistic, toCondition, type Value } from "./conditions.js";
import { type Linkage, onBoard } from "./connected-condition.js";
import { gridAction, gridAlongStrip, lowerGridModel } from "./grid-system.js";
import { judgeVariables } from "./judge.js";
import type { OnRegion, ProblemKind } from "./kind.js";
import { onRegion } from "./kind.js";
import { readConditions, toDomain } from "./model-spec.js";
import type { Problem } from "./problem.js";
import { conditionEntries } from "./variables.js";

/** A window of [row, column] offsets, put at every place where it fits; or each row, each column, or all cells. */
export type Window = readonly (readonly number[])[] | "rows" | "columns" | "all";

export interface GridModelSpec<V extends Value = Value> {
  /** The domain of every cell. */
  values: readonly V[];
  constraints?: readonly Constraint<Window, V>[];
  statistic?: Statistic<Window, V>;
}

export interface GridModel extends OnRegion {
  values: Value[];
  applied: { on: Point[] | "rows" | "columns" | "all"; condition: Condition }[];
  scored: boolean;
  cutOff?: Integer;
}

/** Offsets and coordinates are added as doubles, which below this is exact. */
const MAX_OFFSET = 2 ** 50;

/**
 * A model with a variable "row,column" in each cell of a region, and the same constraints at every place. Windows
 * go around wrapped sides. Whole rows and columns take only sum, count and allDifferent, and "all" also connected. Limits and errors are those
 * of `model`.
 */
export function gridModel<V extends Value>(region: Region, spec: GridModelSpec<V>): Problem<Record<string, V>> {
  checkRegion(region);
  checkObject(spec, { values: "list", constraints: "list?", statistic: "object?" }, "a grid model");
  const values = toDomain(spec.values, "values");
  const conditions = readConditions(spec.constraints, spec.statistic, (written, keys, where) => {
    if ("connected" in written && written.on !== "all")
      throw new TypeError(`${where} is connected, so it must be on "all"`);
    if (!Array.isArray(written.on)) {
      const on = oneOf(written.on, `"on" of ${where}, unless a list of offsets,`, ["rows", "columns", "all"]);
      const condition = toCondition(written, keys, [values], where);
      if (condition.kind === "table" || (condition.kind === "sum" && condition.coefficients)) {
        throw new TypeError(`${where} is on ${on}, which takes only a plain sum, a count or allDifferent`);
      }
      return { on, condition: condition.kind === "connected" ? onCells(condition, region, where) : condition };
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
  return { problem: "gridModel", region, values, ...conditions } as Problem<Record<string, V>>;
}

/** The condition with its offsets and cells checked. An offset and its opposite name the same neighbors. */
function onCells(linkage: Linkage, region: Region, where: string): Linkage {
  if (linkage.ends) throw new TypeError(`${where} has "ends", which are for a flat model whose variables are edges`);
  const offsets = linkage.neighbors?.map((written) => {
    const offset = toOffset(written as number[], dimensions(region), where);
    const sign = Math.sign(offset.find((x) => x !== 0) ?? 0);
    if (sign === 0) throw new RangeError(`${where} makes each cell its own neighbor`);
    return offset.map((x) => sign * x + 0);
  });
  const neighbors = offsets && [...new Map(offsets.map((offset) => [offset.join(), offset])).values()];
  const [joined, apart] = [linkage.joined, linkage.apart].map((lists) =>
    lists.map((list) => list.map((name) => checkCell(region, name))),
  );
  return { ...linkage, neighbors, joined, apart };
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

export const gridModelKind: ProblemKind<GridModel, Record<string, Value>> = {
  drawing: "cells",
  shape: onRegion(),
  hasStatistic: ({ scored }) => scored,
  lower: lowerGridModel,
  alongStrip: gridAlongStrip,
  action: (problem) => gridAction(problem, () => [...problem.values.keys()]),

  entries({ region, values, applied }) {
    const each = applied.reduce(
      (total, { on, condition }) => {
        const scope = typeof on === "string" ? 1 : on.length;
        return total + conditionEntries(condition, scope, scope * values.length);
      },
      1 + 2 * values.length,
    );
    return each * regionSize(region);
  },

  judge({ region, values, applied, cutOff }) {
    const board = regionBoard(region);
    const { points } = board;
    const placed = applied.flatMap(({ on, condition }) =>
      statedPlaces(board, on).map((cells) => ({
        on: cells,
        condition: condition.kind === "connected" ? onBoard(condition, board) : condition,
      })),
    );
    const judged = judgeVariables(
      points.map(() => values),
      placed,
      cutOff,
    );
    return (solution) => judged(points.map((point) => solution[point.join()]));
  },
};

/** The cells under each place of a window, found otherwise than the lowering does: from the window's last cell. */
function statedPlaces(board: Board, on: GridModel["applied"][number]["on"]): number[][] {
  const cells = [...board.points.keys()];
  if (on === "all") return [cells];
  if (typeof on === "string") {
    const lineOf = (cell: number): string => board.points[cell].with(on === "rows" ? 1 : 0, 0).join();
    const lines = new Map(cells.map((cell): [string, number[]] => [lineOf(cell), []]));
    for (const cell of cells) lines.get(lineOf(cell))?.push(cell);
    return [...lines.values()];
  }
  const origins = board.points.map((point) => point.map((x, axis) => x - on[on.length - 1][axis]));
  return origins.map((origin) => on.map((offset) => board.find(origin, offset))).filter((under) => !under.includes(-1));
}
