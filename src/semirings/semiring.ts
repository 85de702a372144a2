// A semiring says what the sum of two sets of solutions is, and what the product of two parts of a solution is.

import type { Settings } from "../options.js";
import type { Part } from "../work.js";

/** test/semirings/laws.test.ts checks the laws for each one in the list. */
export interface Semiring<Value = unknown> {
  /** What a value depends on: no score, any of them, or only the least. */
  statistic: "ignored" | "kept" | "least";
  /** Its kernels drop the scores above a system's `cutOff`. For any other semiring, `solve` makes that bound a rule. */
  cutsOff?: true;
  /** Its values are balls of `floats.ts`, so a method may round: "narrow" values to about a double's digits. */
  rounded?: "narrow" | "wide";
  zero: Value;
  one: Value;
  add(a: Value, b: Value): Value;
  multiply(a: Value, b: Value): Value;
  /** Solutions of this total weight, all with this score. Weights add in a sum, and multiply in a product, where scores add. */
  of(weight: bigint, score: bigint): Value;
  /** Present where a value holds exact weights: that of each score. */
  totals?(value: Value): [score: bigint, weight: bigint][];
  /** The value with each exact count in it changed, as for a residue. */
  mapCounts(value: Value, map: (count: bigint) => bigint): Value;
  /** The value as a list of integers, which goes between threads and into checkpoints, and back. */
  write(value: Value): Part;
  read(part: Part): Value;
  /** A guess at the 64-bit words of one value, for the planner. */
  wordsEach(magnitude: Magnitude, modulus?: bigint): number;
  /** Throws a LimitError if one value cannot hold scores from `low` to `high`. */
  checkRange?(low: bigint, high: bigint, settings: Settings): void;
}

/** A guess at the numbers near the end of a job: the bits of a count, and the values of the statistic. */
export interface Magnitude {
  bits: number;
  terms: number;
}
