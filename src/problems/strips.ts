// Which problems are strips, and from what length on their middle is all alike.
import type { Integer } from "../arguments.js";
import { extent } from "../lattices/board.js";
import type { GridModel } from "./grid-model.js";
import { type Known, sidesOf, withSides } from "./lower.js";

/** A problem whose shape is the same all along one side. */
export interface StripShape {
  axis: number;
  /** The lattice repeats after this many rows. */
  period: number;
  /** No rule sees both ends of a strip of this length, nor of a longer one. */
  settled: number;
  /** The cells of one row across, and the longest side across. */
  across: number;
  breadth: number;
  /** Why it has no transfer matrix after all, if so. */
  defect?: string;
  /** A bound on the order of its recurrence, where the problem itself gives one. */
  order: number;
  at(length: bigint | number): Known;
}

const MAX_TOTAL = 200;
const UNIFORM = ["grid", "king", "knight", "cylinder", "torus", "honeycomb", "box"];

/** The problem as a strip along one of its sides, if the others are numbers. */
export function stripShape(problem: Known, axis: number): StripShape | undefined {
  const kind = "graph" in problem ? problem.graph.kind : "region" in problem ? problem.region.kind : "box";
  const sides = sidesOf(problem);
  const others = sides.filter((_, i) => i !== axis).map(Number);
  if (sides.length === 0 || !UNIFORM.includes(kind) || !others.every((side) => side > 0)) return undefined;
  return {
    axis,
    period: kind === "honeycomb" ? 2 : 1,
    settled: problem.problem === "transfer" ? 2 : 4 * reach(problem, axis) + 2 * tallied(problem) + 6,
    across: others.reduce((a, b) => a * b, 1),
    breadth: Math.max(1, ...others),
    defect: defectOf(problem, axis),
    // A trace obeys the matrix's own recurrence, though its sweep has a state for each entry.
    order: problem.problem === "transfer" ? problem.states.length : Infinity,
    at: (length) => withSides(problem, sides.with(axis, BigInt(length))),
  };
}

function defectOf(problem: Known, axis: number): string | undefined {
  if ("applied" in problem && "region" in problem && risesAndFalls(problem, axis)) {
    return "a sum along this strip can both rise and fall, so its states never end";
  }
  return tallied(problem) > MAX_TOTAL
    ? `a supply or a total along this strip has a bound past ${MAX_TOTAL}`
    : undefined;
}

/** How many rows apart two cells of one rule can be. */
function reach(problem: Known, axis: number): number {
  if ("graph" in problem) return problem.graph.kind === "knight" ? 2 : 1;
  if ("tiles" in problem) {
    const lengths = problem.tiles.flatMap((tile) => tile.orientations.map((cells) => extent(cells)[axis] - 1));
    return Math.max(1, ...lengths) + Number(problem.tatami);
  }
  if (problem.problem !== "gridModel" && problem.problem !== "quoridor") return 1;
  const spans = problem.applied.map(({ on }) => (typeof on === "string" ? [0] : on.map((offset) => offset[axis])));
  return Math.max(1, ...spans.map((span) => Math.max(...span) - Math.min(...span)));
}

/** A total over the whole length behaves alike at all lengths only once the strip is long enough to pass its bounds. */
function tallied(problem: Known): number {
  let bounds: Integer[] = [];
  if ("tiles" in problem) bounds = problem.tiles.flatMap((tile) => [tile.min, tile.max]);
  else if (problem.problem === "gridModel" || problem.problem === "quoridor") {
    const whole = problem.applied.filter(({ on }) => typeof on === "string").map(({ condition }) => condition);
    bounds = whole.flatMap((condition): Integer[] =>
      condition.kind === "sum" ? (condition.range ?? []) : [problem.values.length],
    );
    bounds.push(problem.cutOff ?? 0);
  }
  return Math.max(
    0,
    ...bounds.filter((bound) => bound !== Infinity && bound !== -Infinity).map((bound) => Math.abs(Number(bound))),
  );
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
