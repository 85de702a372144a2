// A count as a determinant.

import type { Semiring } from "../../semirings/semiring.js";
import type { ChoiceSystem } from "../../systems/system.js";
import type { Work } from "../../work.js";

/**
 * A sparse matrix of integers. Its rows come in blocks, and whatever their order, the minor of the first so many blocks
 * is positive. So elimination never has to look for a pivot.
 */
export interface Matrix {
  /** By row, its entries. Those of one column add up. */
  rows: { column: number; value: bigint }[][];
  /** The rows of a block. With 2, both have the same pivot, and the Pfaffian takes it once. */
  block: 1 | 2;
  /** log2 of a proved bound on the product of one pivot for each block. */
  bits: number;
  /** Present where the rows, each divided by its scale, are symmetric and positive definite. */
  scales?: bigint[];
  /** The count is that product * factor[0] / factor[1]. */
  factor: [bigint, bigint];
  /** Of every solution that is counted, where the statistic matters. */
  score?: bigint;
}

/**
 * A theorem that gives some counts as determinants. It is asked only of systems with no negative weight, and gives
 * undefined for one that it does not cover. With `turned`, the vertices are numbered from the other end, for a check.
 */
export type Theorem = (
  system: ChoiceSystem,
  turned: boolean,
  statistic: Semiring["statistic"],
) => (() => Work<Matrix>) | undefined;

/** Where there is no solution. */
export const NOTHING: Matrix = { rows: [], block: 1, bits: 0, factor: [0n, 1n] };
