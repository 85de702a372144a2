import { LimitError } from "../errors.js";
import { multiply, trim } from "../math/polynomials.js";
import { tooWideToSplit } from "../systems/statistic.js";
import { limbsFor } from "./integers.js";
import type { Semiring } from "./semiring.js";

/** The answer of `distribution`. */
export interface Distribution {
  /** The value of the statistic that the first count is for. */
  from: number;
  /** `counts[i]` solutions have the statistic `from + i`. Empty if there is no solution. */
  counts: bigint[];
}

/** A count for each score from the least to the greatest. The part is `from`, and then the counts. */
export const polynomials: Semiring<Distribution> = {
  statistic: "kept",
  cutsOff: true,
  zero: { from: 0, counts: [] },
  one: { from: 0, counts: [1n] },

  add(a, b) {
    if (a.counts.length === 0 || b.counts.length === 0) return a.counts.length === 0 ? b : a;
    const from = Math.min(a.from, b.from);
    const length = Math.max(a.from + a.counts.length, b.from + b.counts.length) - from;
    const sumAt = (score: number): bigint => (a.counts[score - a.from] ?? 0n) + (b.counts[score - b.from] ?? 0n);
    return { from, counts: Array.from({ length }, (_, i) => sumAt(from + i)) };
  },

  multiply: (a, b) => ({ from: a.from + b.from, counts: multiply(a.counts, b.counts) }),
  of: (weight, score) => ({ from: Number(score), counts: [weight] }),
  totals: ({ from, counts }) => counts.map((count, i) => [BigInt(from + i), count]),

  /** Zeros at both ends are dropped, so that equal polynomials are written alike. */
  mapCounts({ from, counts }, map) {
    const mapped = trim(counts.map(map));
    const first = mapped.findIndex((count) => count !== 0n);
    return first < 0 ? polynomials.zero : { from: from + first, counts: mapped.slice(first) };
  },

  write: ({ from, counts }) => [BigInt(from), ...counts],
  read: ([from, ...counts]) => ({ from: Number(from), counts }),
  wordsEach: ({ bits, terms }, modulus) => Math.max(terms, 1) * limbsFor(bits, modulus),

  checkRange(low, high, settings) {
    const limit = tooWideToSplit(low, high, settings);
    if (limit) throw new LimitError(limit);
  },
};
