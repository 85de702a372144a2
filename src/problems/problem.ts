/**
 * What is counted. A problem is opaque data that survives structuredClone: its predicates and step functions ran
 * when it was made. `Solution` is the type that `sample` and `solutions` give. Stored files name a problem by
 * its JSON, so the keys of a released kind, and their order, never change.
 */
export interface Problem<Solution = unknown> {
  readonly problem: string;
  /** Never present: it only carries the type. */
  readonly solutionType?: Solution;
}
