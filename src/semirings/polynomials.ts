import { LimitError } from "../errors.js";
import { reduce } from "../math/integers.js";
import { LimbCarrier } from "../methods/sweep/values/limb-carrier.js";
import { limbsFor } from "../methods/sweep/values/limbs.js";
import { tooWideToSplit } from "../systems/statistic.js";
import type { System } from "../systems/system.js";
import type { Part } from "../work.js";
import type { Semiring } from "./semiring.js";

/** counts[i] solutions have the statistic from + i. */
export interface Distribution {
  from: number;
  counts: bigint[];
}

/** Counts by the statistic. With a modulus they are not yet reduced, and zero only where the true ones are or a weight is negative. */
export const polynomials: Semiring<Distribution> = {
  scored: true,
  wordsEach: ({ bits, terms }, modulus) => Math.max(terms, 1) * limbsFor(bits, modulus),

  hashed: (machine, { system, settings }, steps, saved) =>
    new LimbCarrier(machine, steps, { modulus: settings.modulus, cutOff: cutOffOf(system) }, saved),
  dense: ({ system }) => ({ meets: false, cutOff: cutOffOf(system) ?? Infinity }),

  fromTotals(totals, settings) {
    const scores = [...totals.keys()].filter((score) => totals.get(score) !== 0n).sort((a, b) => (a < b ? -1 : 1));
    const [low = 0n, high = -1n] = [scores[0], scores.at(-1)];
    const limit = tooWideToSplit(low, high, settings);
    if (limit) throw new LimitError(limit);
    return [low, ...Array.from({ length: Number(high - low) + 1 }, (_, i) => totals.get(low + BigInt(i)) ?? 0n)];
  },

  read: ([from, ...counts]) => ({ from: Number(from), counts }),

  difference(first, second, modulus) {
    const countAt = (part: Part, score: bigint): bigint =>
      score < part[0] ? 0n : reduce(part[Number(score - part[0]) + 1] ?? 0n, modulus);
    for (const [from, ...counts] of [first, second]) {
      for (let score = from; score < from + BigInt(counts.length); score++) {
        const [a, b] = [countAt(first, score), countAt(second, score)];
        if (a !== b) return `${a}, not ${b}`;
      }
    }
    return undefined;
  },
};

function cutOffOf({ cutOff }: System): number | undefined {
  return cutOff === undefined ? undefined : Number(cutOff);
}
