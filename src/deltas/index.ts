/**
 * An algebra of extended Kronecker deltas. Write each condition as a factor that is 0 or 1, multiply the factors, and
 * sum the variables out with {@link Expression.sumOver}. The number of values may stay symbolic, as Q.
 *
 * @module
 */

export type { Expression, Operand, Variable } from "./expression.js";
export { delta, difference, marker, product, sum, variable, within } from "./expression.js";
export type { Constant, Values } from "./values.js";
