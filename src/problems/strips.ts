// Which problems are strips, and from what length on their middle is all alike.

import { volume } from "../lattices/board.js";
import { kindOf, withSides } from "./kinds.js";
import type { Problem } from "./problem.js";

const MAX_TOTAL = 200;
/** The shapes that are the same all along each side: after how many rows they repeat, and how far an edge
 * reaches, unless that is as far as the strip is broad. */
const UNIFORM: Record<string, { period: number; reach?: number }> = {
  box: { period: 1, reach: 1 },
  grid: { period: 1, reach: 1 },
  king: { period: 1, reach: 1 },
  knight: { period: 1, reach: 2 },
  cylinder: { period: 1, reach: 1 },
  torus: { period: 1, reach: 1 },
  honeycomb: { period: 2, reach: 1 },
  bishop: { period: 1 },
  triangular: { period: 1, reach: 1 },
  kagome: { period: 2, reach: 1 },
  cycle: { period: 1, reach: 1 },
  path: { period: 1, reach: 1 },
  hexes: { period: 1, reach: 1 },
};

/** The problem as a strip along one of its sides, if the others are numbers. */
export function stripShape(problem: Problem, axis: number): StripShape | undefined {
  const kind = kindOf(problem);
  const { kind: name = "", sides = [] } = kind.shape?.of(problem) ?? {};
  const others = sides.filter((_, i) => i !== axis).map(Number);
  if (!UNIFORM[name] || !kind.alongStrip || !others.every((side) => side > 0)) return undefined;
  const along = kind.alongStrip(problem, axis);
  const { hops = 1, reach = hops * (UNIFORM[name].reach ?? others[0]), total = 0, defect, states } = along;
  return {
    axis,
    period: UNIFORM[name].period,
    // A total over the whole length behaves alike at all lengths only once the strip is long enough to pass its bounds.
    settled: states === undefined ? 4 * reach + 2 * total + 6 : 2,
    across: volume(others),
    breadth: Math.max(1, ...others),
    defect:
      defect ??
      (total > MAX_TOTAL
        ? `a supply or a total along this strip has a bound past ${MAX_TOTAL}, or a named place lies that far in`
        : undefined),
    // A trace obeys the matrix's own recurrence, though its sweep has a state for each entry.
    order: states ?? Infinity,
    at: (length) => withSides(problem, sides.with(axis, BigInt(length))),
  };
}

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
  at(length: bigint | number): Problem;
}
