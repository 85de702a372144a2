/**
 * A **problem** says what is counted, and a **question** answers it. Counts are `bigint`. Calls are synchronous, need
 * no set-up, and run in Node (`import` or `require`) and in a bundle for Node or a browser.
 *
 * These hold for every function:
 *
 * - An integer argument is a `bigint` or a safe `number`. An argument of another type, or an object argument with an
 *   unknown key, is a `TypeError`.
 * - A question takes its {@link Options} last. It throws a `RangeError` for an option or a problem that it cannot
 *   serve.
 * - Costs are stated by the **width** of a problem: how many vertices, cells or variables a scan must remember at once.
 *   On a grid that is about the shorter side. The time of a count is about the number of **states**, which are the
 *   different things to remember, times the size of the problem. {@link plan} gives the figures for one problem.
 * - The **statistic** of a problem is a number that each solution has, such as its size. {@link distribution} and
 *   {@link optimum} ask about it.
 *
 * @module
 */

export type { Integer } from "./arguments.js";
export { CheckError, type Limit, LimitError, type Remedy } from "./errors.js";
export type { Point } from "./lattices/board.js";
export { complement, lineGraph, product } from "./lattices/derived.js";
export {
  type Edge,
  type Graph,
  type GraphOptions,
  type GraphologyGraph,
  graph,
  grid,
  type Label,
  lattice,
  type Vertex,
} from "./lattices/graph.js";
export type { InfiniteName } from "./lattices/infinite.js";
export { edgesOf, verticesOf } from "./lattices/network.js";
export { type Piece, type PieceOptions, pieces, polyominoes } from "./lattices/pieces.js";
export { box, picture, type Region, region } from "./lattices/region.js";
export type { Length } from "./lattices/sides.js";
export type { Fraction, Rational } from "./math/fractions.js";
export type { Recurrence } from "./math/recurrence.js";
export type { Float } from "./math/rounded.js";
export type { MethodName, Options } from "./options.js";
export {
  difference,
  hittingSets,
  intersection,
  maximal,
  minimal,
  subsets,
  supersets,
  union,
} from "./problems/algebra.js";
export { given, withScores, withWeights } from "./problems/amend.js";
export type { Amount } from "./problems/amounts.js";
export { chromaticAt, pottsAt, tutteAt } from "./problems/clusters.js";
export { colorings } from "./problems/colorings.js";
export type { Automaton } from "./problems/conditions/automaton.js";
export type { Connected } from "./problems/conditions/connected.js";
export type { Runs } from "./problems/conditions/runs.js";
export type { Sorted } from "./problems/conditions/sorted.js";
export type { Bounds } from "./problems/conditions/sum.js";
export type { Value } from "./problems/conditions/values.js";
export type { Constraint, Statistic } from "./problems/conditions/written.js";
export { type ConnectedOptions, connected } from "./problems/connected.js";
export { type CoverSpec, exactCover } from "./problems/cover.js";
export { type DominatingOptions, dominatingSets } from "./problems/dominating-sets.js";
export { edgeCovers } from "./problems/edge-covers.js";
export { factors } from "./problems/factors.js";
export { forests, trees } from "./problems/forests.js";
export { type GraphModelSpec, type GraphPlacing, graphModel } from "./problems/graph-model.js";
export type { GraphScope } from "./problems/graph-scopes.js";
export type { Labeling } from "./problems/graph-system.js";
export { type GridModelSpec, gridModel } from "./problems/grid-model.js";
export { independentSets } from "./problems/independent-sets.js";
export { matchings } from "./problems/matchings.js";
export { type ModelSpec, model } from "./problems/model.js";
export { type PartitionOptions, partitions } from "./problems/partitions.js";
export { type CycleOptions, cycles, type PathOptions, paths } from "./problems/paths.js";
export type { Problem } from "./problems/problem.js";
export { quoridor, type Wall } from "./problems/quoridor.js";
export { animals, polygons, walks } from "./problems/shapes.js";
export type { PlacedPiece, TilingConstraint } from "./problems/tiling-limits.js";
export { type TilingOptions, tilings } from "./problems/tilings.js";
export { type Extent, type RecurrenceSpec, type RowsSpec, type StepsSpec, transfer } from "./problems/transfer.js";
export type { ValueSymmetries } from "./problems/value-turns.js";
export { vertexCovers } from "./problems/vertex-covers.js";
export type { Window, WindowPlacing } from "./problems/windows.js";
export { countAtMost } from "./questions/at-most.js";
export { count, totalWeight } from "./questions/count.js";
export type { Exact } from "./questions/exact.js";
export type { Family } from "./questions/families.js";
export { floatCount } from "./questions/float.js";
export { growth } from "./questions/growth.js";
export { type Importance, importance } from "./questions/importance.js";
export { type JointCount, jointDistribution } from "./questions/joint.js";
export { type Compiled, compile, type Given, type Marginals, marginals } from "./questions/marginals.js";
export {
  type Goal,
  type Optimum,
  type OptimumOptions,
  optima,
  optimum,
  type SolutionOptions,
} from "./questions/optimum.js";
export { type Orbits, orbits } from "./questions/orbits.js";
export { type Plan, plan } from "./questions/plan.js";
export { chromaticPolynomial, pottsPolynomial, tuttePolynomial } from "./questions/polynomials.js";
export { recurrence } from "./questions/recurrence.js";
export { type Chance, type ReliabilityOptions, reliability } from "./questions/reliability.js";
export { sample, solutions } from "./questions/solutions.js";
export { distribution } from "./questions/split.js";
export { antidiagonals, type TermsOptions, terms } from "./questions/terms.js";
export { type Ranked, top } from "./questions/top.js";
export { countTriangle } from "./questions/triangle.js";
export type { Distribution } from "./semirings/polynomials.js";
export type { TriangleOptions } from "./triangle/plan.js";
