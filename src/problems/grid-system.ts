// A grid model as a system, on its own region, along a strip and under its symmetries.

import type { Integer } from "../arguments.js";
import type { Board } from "../lattices/board.js";
import { regionBoard } from "../lattices/region.js";
import type { Symmetry } from "../lattices/symmetries.js";
import { boardGroup } from "../lattices/symmetries.js";
import { coordinates } from "../lattices/vertices.js";
import { invarianceTest } from "../systems/invariance.js";
import { choiceQuotient } from "../systems/quotient.js";
import { isConnectivity } from "../systems/rules/connectivity.js";
import type { ChoiceSystem, Lowered, System } from "../systems/system.js";
import { moveValues } from "../systems/system.js";
import type { Work } from "../work.js";
import type { Value } from "./conditions.js";
import { onBoard } from "./connected-condition.js";
import type { GridModel } from "./grid-model.js";
import type { Action, AlongStrip } from "./kind.js";
import { largestBound } from "./kind.js";
import { lowerVariables } from "./variables.js";

export function lowerGridModel(problem: GridModel): Lowered<Record<string, Value>> & { system: ChoiceSystem } {
  const board = regionBoard(problem.region);
  const applied = problem.applied.flatMap(({ on, condition }) =>
    places(board, on).map((cells) => ({
      on: cells,
      condition: condition.kind === "connected" ? onBoard(condition, board) : condition,
    })),
  );
  const domains = board.points.map(() => problem.values);
  const { system, values } = lowerVariables(domains, applied, problem.cutOff);
  return {
    system: { ...system, board },
    decode: (picks) => Object.fromEntries(values(picks).map((value, cell) => [board.points[cell].join(), value])),
  };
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

/** `renaming` says what becomes of each value's number under a symmetry. */
export function* gridAction(problem: GridModel, renaming: (symmetry: Symmetry) => number[]): Work<Action> {
  // A statistic with no cut-off decides nothing, so it breaks no symmetry.
  const applied = problem.applied.filter(({ condition }) => {
    if (problem.cutOff !== undefined || (condition.kind !== "sum" && condition.kind !== "table")) return true;
    return condition.kind === "sum" ? condition.range : condition.effects.every(({ score }) => score === 0);
  });
  const whole = lowerGridModel({ ...problem, applied }).system;
  const keeps = invarianceTest(whole, problem.values.length);
  const named = whole.rules.filter(isConnectivity).some(({ joined, apart }) => joined?.length || apart?.length);
  if (named && whole.board?.wrapped)
    throw new RangeError("cells that are joined or apart on a wrapped board cannot be counted up to symmetry");
  const classes = yield* boardGroup(whole.board as Board, (symmetry) =>
    keeps({ cells: symmetry.cells, values: renaming(symmetry) }),
  );
  const fixed = (symmetry: Symmetry): System =>
    choiceQuotient(whole, symmetry.cells, moveValues(symmetry.cells, renaming(symmetry)));
  return { whole, classes, fixed };
}

export function gridAlongStrip(problem: GridModel, axis: number): Partial<AlongStrip> {
  const { applied, values, cutOff = 0 } = problem;
  const spans = applied.map(({ on, condition }) => {
    if (condition.kind === "connected")
      return [0, ...(condition.neighbors ?? []).map((offset) => Math.abs(Number(offset[axis])))];
    return typeof on === "string" ? [0] : on.map((offset) => offset[axis]);
  });
  const bounds = applied
    .filter(({ on }) => typeof on === "string")
    .flatMap(({ condition }): Integer[] => {
      if (condition.kind !== "connected") return condition.kind === "sum" ? (condition.range ?? []) : [values.length];
      const { components = [], size = [], joined, apart } = condition;
      return [...components, ...size, ...coordinates([...joined, ...apart].flat(), axis)];
    });
  return {
    reach: Math.max(1, ...spans.map((span) => Math.max(...span) - Math.min(...span))),
    total: largestBound([...bounds, cutOff]),
    defect: risesAndFalls(problem, axis)
      ? "a sum along this strip can both rise and fall, so its states never end"
      : undefined,
  };
}

function risesAndFalls({ applied, values, cutOff }: GridModel, axis: number): boolean {
  const amounts = ({ condition }: GridModel["applied"][number]): number[] => {
    if (condition.kind !== "sum")
      return condition.kind === "table" ? condition.effects.map((effect) => Number(effect.score)) : [];
    return condition.values
      ? [1]
      : (condition.coefficients ?? [1]).flatMap((factor) => values.map((value) => Number(factor) * Number(value)));
  };
  const bounded = applied.filter(({ condition }) => condition.kind === "sum" && condition.range);
  const totals = bounded.filter(({ on }) => on === "all" || on === ["columns", "rows"][axis]).map(amounts);
  if (cutOff !== undefined) totals.push(applied.filter((term) => !bounded.includes(term)).flatMap(amounts));
  return totals.some((list) => list.some((amount) => amount < 0) && list.some((amount) => amount > 0));
}
