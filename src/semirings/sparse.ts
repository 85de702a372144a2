import { polynomials } from "./polynomials.js";
import type { Semiring } from "./semiring.js";

type Totals = Map<bigint, bigint>;

/** A count for only the scores that occur. The part is 0, and then each score with its count. */
export const sparse: Semiring<Totals> = {
  statistic: "kept",
  zero: new Map(),
  one: new Map([[0n, 1n]]),
  add: (a, b) => collected([...a, ...b]),
  multiply: (a, b) => collected([...a].flatMap(([s, x]) => Array.from(b, ([t, y]) => [s + t, x * y]))),
  of: (weight, score) => collected([[score, weight]]),
  totals: (totals) => [...totals],
  mapCounts: (totals, map) => collected(Array.from(totals, ([score, count]) => [score, map(count)])),
  write: (totals) => [0n, ...[...totals].sort(([a], [b]) => (a < b ? -1 : 1)).flat()],
  read: (part) => collected(Array.from({ length: part.length >> 1 }, (_, i) => [part[2 * i + 1], part[2 * i + 2]])),
  wordsEach: polynomials.wordsEach,
};

function collected(terms: readonly bigint[][]): Totals {
  const totals: Totals = new Map();
  for (const [score, count] of terms) {
    const total = (totals.get(score) ?? 0n) + count;
    if (total === 0n) totals.delete(score);
    else totals.set(score, total);
  }
  return totals;
}
