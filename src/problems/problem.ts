/**
 * What is counted. A problem is opaque data that survives structuredClone: its predicates and step functions ran when
 * it was made. `Solution` is the type that `sample` and `solutions` give.
 *
 * @privateRemarks Stored files name a problem by its JSON, so the keys of a released kind, and their order, never
 * change.
 */
export interface Problem<Solution = unknown> {
  /** The name of its kind. */
  readonly problem: string;
  /** Never present: it only carries the type. */
  readonly solutionType?: Solution;
}

/** The problem whose graph or region this one has: itself, or for one that set algebra has made, its first operand's. */
export function baseOf(problem: Problem): Problem {
  let base = problem as Problem & { operands?: Problem[] };
  while (base?.operands) [base] = base.operands;
  return base;
}
