import type { Semiring } from "./semiring.js";

/** The least score of any solution, or undefined for none. No weight is negative. It has no kernels. */
export const tropical: Semiring<bigint | undefined> = {
  statistic: "least",
  zero: undefined,
  one: 0n,
  add: (a, b) => (a === undefined || (b !== undefined && b < a) ? b : a),
  // Sharing a number where the other is 0 spares most of the memory.
  multiply: (a, b) => (a === undefined || b === undefined ? undefined : a === 0n ? b : a + b),
  of: (weight, score) => (weight === 0n ? undefined : score),
  mapCounts: (score) => score,
  write: (score) => (score === undefined ? [0n] : [score, 1n]),
  read: ([score, found]) => (found ? score : undefined),
  wordsEach: () => 4,
};
