// How fast the solutions of a linear recurrence grow: the greatest size of a root of its polynomial.

import { checkSize } from "../errors.js";
import type { Work } from "../work.js";
import { bitLength } from "./integers.js";
import { type Binary, toBinary } from "./rounded.js";

/** The bits of a root after the point. No root that matters is below 1. */
const POINT = 96n;
const MAX_SIGNED_ORDER = 40;

/**
 * For the shortest recurrence of a sequence with no negative term, to 50 bits. By Pringsheim's theorem the greatest root
 * r is then real and positive. For x > r, P'(x) / P(x) is the sum of 1 / (x - root), which lies between 1 / (x - r) and
 * order / (x - r). So Newton's step never passes r, and leaves it within order times that step.
 */
export function* positiveRoot(signature: readonly bigint[]): Work<Binary> {
  if (signature.length === 0) return toBinary(0n);
  // Fujiwara's bound.
  const bits = signature.reduce((most, factor, i) => Math.max(most, Math.ceil(bitLength(factor) / (i + 1))), 0);
  for (let x = 2n << (BigInt(bits) + POINT); ; ) {
    let [value, slope] = [1n, 0n];
    for (const [i, factor] of signature.entries())
      [value, slope] = [value * x - (factor << (POINT * BigInt(i + 1))), slope * x + value];
    const step = value === 0n ? 0n : value / slope;
    if (((step + 1n) * BigInt(signature.length)) << 50n < x) return toBinary(x - step, -Number(POINT));
    x -= step;
    yield {};
  }
}

/** For any recurrence of up to order 40, the square of that size: the greatest among the products of two roots. */
export function* squaredRoot(signature: readonly bigint[]): Work<Binary> {
  const order = signature.length;
  checkSize(order, "terms in a recurrence with negative weights", MAX_SIGNED_ORDER, { remedies: ["narrower"] });
  // Newton's identities give the sums of the roots' powers, and from those of the products, their recurrence.
  const powers = [0n];
  const size = (order * (order + 1)) / 2;
  for (let k = 1; k <= 2 * size; k++)
    powers.push(
      signature.reduce(
        (all, factor, i) => all + factor * (i + 1 < k ? powers[k - i - 1] : BigInt(i + 1 === k ? k : 0)),
        0n,
      ),
    );
  const paired = Array.from({ length: size + 1 }, (_, k) => (powers[k] ** 2n + powers[2 * k]) / 2n);
  const products: bigint[] = [];
  for (let k = 1; k <= size; k++) {
    products.push(products.reduce((rest, factor, i) => rest - factor * paired[k - i - 1], paired[k]) / BigInt(k));
    yield {};
  }
  return yield* positiveRoot(products);
}
