// Shares from 0 to 1, as doubles and as percentages.

import { asFraction, type Fraction } from "../math/fractions.js";
import { over, toBinary, toDouble } from "../math/rounded.js";

export function shareOf(part: bigint | Fraction, whole: bigint | Fraction): number {
  const [a, b] = [part, whole].map(asFraction);
  const [up, down] = [a.numerator * b.denominator, a.denominator * b.numerator];
  const share = down === 0n ? 0 : toDouble(over(toBinary(up), toBinary(down)));
  // Rounding must not make it certain, or impossible.
  return share === 1 && up !== down ? 1 - Number.EPSILON : share === 0 && up * down > 0n ? Number.MIN_VALUE : share;
}

/** Only what is impossible reads 0, and only what is certain 100. */
export function percent(share: number): string {
  const near = Math.round(100 * share);
  return near === 0 && share > 0 ? "<1" : near === 100 && share < 1 ? ">99" : String(near);
}
