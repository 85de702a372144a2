import { reduce, sum } from "../math/integers.js";
import { LimbCarrier } from "../methods/sweep/values/limb-carrier.js";
import { limbsFor } from "../methods/sweep/values/limbs.js";
import type { Semiring } from "./semiring.js";

/** Counts and total weights, as polynomials of one term. With a modulus they are not yet reduced. */
export const integers: Semiring<bigint> = {
  scored: false,
  wordsEach: ({ bits }, modulus) => limbsFor(bits, modulus),
  hashed: (machine, { settings }, steps, saved) =>
    new LimbCarrier(machine, steps, { modulus: settings.modulus }, saved),
  dense: () => ({ meets: true, cutOff: Infinity }),
  fromTotals: (totals) => [0n, sum([...totals.values()])],
  read: ([, count = 0n]) => count,

  difference([, first = 0n], [, second = 0n], modulus) {
    const [a, b] = [reduce(first, modulus), reduce(second, modulus)];
    return a === b ? undefined : `${a}, not ${b}`;
  },
};
