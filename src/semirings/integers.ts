import { bitLength } from "../math/integers.js";
import type { Semiring } from "./semiring.js";

/** The kernels hold a count in limbs of base 2^48: see assembly/sweep/limbs.ts. */
export const LIMB_BITS = 48;

/** The limbs of a number of so many bits, or of its residue. */
export function limbsFor(bits: number, modulus?: bigint): number {
  return Math.ceil(Math.min(bits + 1, modulus === undefined ? Infinity : bitLength(modulus) + 16) / LIMB_BITS);
}

/** Counts and total weights. The part is `[0, count]`. */
export const integers: Semiring<bigint> = {
  statistic: "ignored",
  zero: 0n,
  one: 1n,
  add: (a, b) => a + b,
  multiply: (a, b) => a * b,
  of: (weight) => weight,
  totals: (count) => [[0n, count]],
  mapCounts: (count, map) => map(count),
  write: (count) => [0n, count],
  read: ([, count = 0n]) => count,
  wordsEach: ({ bits }, modulus) => limbsFor(bits, modulus),
};
