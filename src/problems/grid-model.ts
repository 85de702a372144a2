import { checkObject } from "../arguments.js";
import {
  cellShapeOf,
  checkRegion,
  dimensions,
  isFull,
  type Region,
  regionBoard,
  regionSize,
} from "../lattices/region.js";
import { checkCell } from "../lattices/vertices.js";
import { isLinkage, type Linkage, withTerminals } from "./conditions/connected.js";
import type { Condition, Context } from "./conditions/kind.js";
import { conditionKind, placedOn, takenBy, toCondition } from "./conditions/kinds.js";
import { isSum } from "./conditions/sum.js";
import { toDomain, type Value } from "./conditions/values.js";
import type { Rules } from "./conditions/written.js";
import { type GridModel, gridAction, gridAlongStrip, lowerGridModel } from "./grid-system.js";
import { onRegion, type ProblemKind } from "./kind.js";
import { BY_RULES, RULE_KEYS, readRules } from "./model-spec.js";
import type { Problem } from "./problem.js";
import { type ValueSymmetries, valueTurns } from "./value-turns.js";
import { hasFractions, judgeVariables } from "./variables.js";
import type { Placement, Window, WindowPlacing } from "./windows.js";
import { isClosed, PLACING_KEYS, statedPlaces, toOffset, toPlacement } from "./windows.js";

/** The values and constraints of a `gridModel`. */
export interface GridModelSpec<V extends Value = Value> extends Rules<Window, V, WindowPlacing> {
  /** The domain of every cell. */
  values: readonly V[];
  /**
   * For `distinct: "board"`: the motions that count, each with what it turns the values into. Their products, and the
   * shifts around a wrapped side, count too.
   */
  symmetries?: ValueSymmetries<V>;
}

/**
 * A `model` with a variable in each cell of a region, and the same constraints at every place. A variable's name is
 * "row,column", and a solution maps those names to values.
 *
 * A constraint is on a window of offsets, on each line of a kind, or on "all" cells. Windows go around wrapped sides.
 * Lines and "all" take `sum`, `count`, `allDifferent`, `automaton` and `runs`. "all" also takes `connected`, and rows
 * and columns take `sorted`.
 *
 * @cost As for {@link model}. The width is about the shorter side of the region, times the rows that a window reaches
 * back.
 * @throws As {@link model} does, and a RangeError if `at` names a cell off the board.
 * @example
 * ```js
 * import { box, count, gridModel } from "latticount";
 *
 * const latin = ["rows", "columns"].map((on) => ({ on, allDifferent: true }));
 * console.log(count(gridModel(box(4, 4), { values: [1, 2, 3, 4], constraints: latin }))); // 576n
 * ```
 * @group Problems
 */
export function gridModel<V extends Value>(region: Region, spec: GridModelSpec<V>): Problem<Record<string, V>> {
  checkRegion(region);
  checkObject(spec, { values: "list", symmetries: "object?", ...RULE_KEYS }, "a grid model");
  const values = toDomain(spec.values, "values");
  const rules = readRules(spec as GridModelSpec, [values], (written, context) => {
    const { where } = context;
    const takes = takenBy(written);
    if (takes === "a shape" && written.on !== "all")
      throw new TypeError(`${where} is connected, so it must be on "all"`);
    const placement = toPlacement(written, region, values, where);
    if (takes === "two lines") {
      if (
        !["rows", "columns"].includes(written.on as string) ||
        written.at ||
        !isFull(region) ||
        dimensions(region) > 2
      )
        throw new TypeError(`${where} compares lines, so it must be on all "rows" or "columns" of a rectangle`);
      placement.paired = true;
    }
    const condition = toCondition(written, { ...context, domains: domainsOf(placement, values) }, PLACING_KEYS);
    checkSuits(condition, placement, region, where);
    return { ...placement, condition: isLinkage(condition) ? onCells(condition, region, where) : condition };
  });
  if (spec.symmetries && (dimensions(region) > 2 || cellShapeOf(region) || spec.interchangeable))
    throw new RangeError(
      "symmetries that change the values are for a flat region of squares, with no interchangeable values",
    );
  const turns = spec.symmetries && { turns: valueTurns(spec.symmetries, values) };
  return { problem: "gridModel", region, values, ...rules, ...turns } as Problem<Record<string, V>>;
}

/** The cell that a window stands on is never off the board. */
function domainsOf({ on, border }: Placement, values: Value[]): Context["domains"] {
  if (typeof on === "string") return [values];
  const wider = typeof border === "object" && border.number === values.length ? [...values, border.value] : values;
  return on.map((offset) => (offset.some((x) => x !== 0) ? wider : values));
}

function checkSuits(condition: Condition, { on, border }: Placement, region: Region, where: string): void {
  const anyLength = conditionKind(condition).anyLength(condition);
  if (typeof on === "string" && !anyLength)
    throw new TypeError(
      `${where} is on ${on}, which takes only a plain sum, a count, allDifferent, an automaton or runs`,
    );
  if (border === "clip" && !anyLength && !isSum(condition))
    throw new TypeError(
      `${where} needs all its cells, so "clip" cannot leave any out: give a border { value } instead`,
    );
  if (conditionKind(condition).line === "ends" && isClosed(region, on))
    throw new RangeError(
      `the ${on} of ${where} go around, so its runs have no ends: use a window, which goes around too`,
    );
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
  return withTerminals({ ...linkage, neighbors }, (name) => checkCell(region, name));
}

export const gridModelKind: ProblemKind<GridModel, Record<string, Value>> = {
  drawing: "cells",
  shape: onRegion(),
  ...BY_RULES,
  fractional: ({ applied }) => applied.some(hasFractions),
  lower: lowerGridModel,
  alongStrip: gridAlongStrip,
  action: gridAction,

  entries({ region, values, applied }) {
    const cells = regionSize(region);
    return applied.reduce(
      (total, { on, at, condition }) => {
        const [scope, places] = typeof on === "string" ? [1, cells] : [on.length, at?.length ?? cells];
        return total + places * conditionKind(condition).entries(condition, scope, scope * values.length);
      },
      (1 + 2 * values.length) * cells,
    );
  },

  judge(problem) {
    const board = regionBoard(problem.region);
    const { points } = board;
    const placed = problem.applied.flatMap(({ condition, ...placement }) =>
      statedPlaces(board, placement).map((place) => ({
        ...place,
        condition: placedOn(condition, board),
      })),
    );
    const judged = judgeVariables(
      points.map(() => problem.values),
      placed,
      problem,
    );
    return (solution) => judged(points.map((point) => solution[point.join()]));
  },
};
