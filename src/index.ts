export type { Integer } from "./arguments.js";
export { CheckError, LimitError } from "./errors.js";
export {
  antidiagonals,
  type Compiled,
  chromaticPolynomial,
  compile,
  count,
  countAtMost,
  countTriangle,
  distribution,
  floatCount,
  growth,
  jointDistribution,
  marginals,
  optima,
  optimum,
  plan,
  pottsPolynomial,
  recurrence,
  reliability,
  sample,
  solutions,
  terms,
  totalWeight,
  tuttePolynomial,
} from "./jobs/sync.js";
export { type Graph, type GraphOptions, graph, grid, lattice } from "./lattices/graph.js";
export { edgesOf, verticesOf } from "./lattices/network.js";
export { type Piece, type PieceOptions, pieces, polyominoes } from "./lattices/pieces.js";
export { box, picture, type Region, region } from "./lattices/region.js";
export type { Length } from "./lattices/sides.js";
export type { Fraction } from "./math/fractions.js";
export type { Recurrence } from "./math/recurrence.js";
export type { Float } from "./math/rounded.js";
export type { MethodName, Options } from "./options.js";
export { given, withScores, withWeights } from "./problems/amend.js";
export { colorings } from "./problems/colorings.js";
export type { Value } from "./problems/conditions/values.js";
export type { Constraint, Statistic } from "./problems/conditions/written.js";
export { type ConnectedOptions, connected } from "./problems/connected.js";
export { type CoverSpec, exactCover } from "./problems/cover.js";
export { type DominatingOptions, dominatingSets } from "./problems/dominating-sets.js";
export { edgeCovers } from "./problems/edge-covers.js";
export { forests, trees } from "./problems/forests.js";
export { type GraphModelSpec, graphModel } from "./problems/graph-model.js";
export { type GridModelSpec, gridModel } from "./problems/grid-model.js";
export { independentSets } from "./problems/independent-sets.js";
export { matchings } from "./problems/matchings.js";
export { type ModelSpec, model } from "./problems/model.js";
export { type PartitionOptions, partitions } from "./problems/partitions.js";
export { type CycleOptions, cycles, type PathOptions, paths } from "./problems/paths.js";
export type { Problem } from "./problems/problem.js";
export { quoridor, type Wall } from "./problems/quoridor.js";
export { type PlacedPiece, type TilingOptions, tilings } from "./problems/tilings.js";
export { type RecurrenceSpec, type RowsSpec, type StepsSpec, transfer } from "./problems/transfer.js";
export type { Window } from "./problems/windows.js";
export type { JointCount } from "./questions/joint.js";
export type { Marginals } from "./questions/marginals.js";
export type { Optimum } from "./questions/optimum.js";
export type { Plan } from "./questions/plan.js";
export type { Distribution } from "./semirings/polynomials.js";
