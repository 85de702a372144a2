import { limbsFor } from "./integers.js";
import type { Semiring } from "./semiring.js";

/** The kernels hold a score in 124 bits, and the greatest less the least is at most twice this. */
export const MAX_REACH = 2n ** 123n;

/** The counting tropical semiring: the least score and the weight of the solutions that have it. No weight is negative. */
export const best: Semiring<{ value: bigint; count: bigint } | undefined> = {
  statistic: "least",
  zero: undefined,
  one: { value: 0n, count: 1n },

  add(a, b) {
    if (!a || !b) return a ?? b;
    return a.value === b.value ? { value: a.value, count: a.count + b.count } : a.value < b.value ? a : b;
  },

  multiply: (a, b) => a && b && { value: a.value + b.value, count: a.count * b.count },
  of: (count, value) => (count === 0n ? undefined : { value, count }),
  totals: (found) => (found ? [[found.value, found.count]] : []),
  mapCounts: (found, map) => found && { value: found.value, count: map(found.count) },
  write: (found) => (found ? [found.value, found.count] : [0n]),
  read: ([value, count]) => (count === undefined ? undefined : { value, count }),
  wordsEach: ({ bits }, modulus) => 3 + limbsFor(bits / 4, modulus),
};
