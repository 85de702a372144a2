// Total weights as rounded numbers, each with a proved bound on its error.

import { LimitError } from "../errors.js";
import { abs, bitLength } from "../math/integers.js";
import { type Binary, toBinary } from "../math/rounded.js";
import type { Semiring } from "./semiring.js";

/** The true number is within `error` of `digits`, in units of 2^exponent. */
export interface Ball extends Binary {
  error: bigint;
}

/** A power at most doubles the error for each bit of its exponent, so this leaves 12 digits after 2^52 steps. */
const KEPT_BITS = 128;
const MAX_EXPONENT = 2 ** 52;

/** The kernels hold about 100 bits, with an exponent of any size. */
export const wideFloats: Semiring<Ball> = {
  statistic: "ignored",
  rounded: "wide",
  zero: { digits: 0n, error: 0n, exponent: 0 },
  one: { digits: 1n, error: 0n, exponent: 0 },

  add(first, second) {
    // The exponent of 0 says nothing of its size, and must not cost the other number its digits.
    if (isZero(first) || isZero(second)) return isZero(first) ? second : first;
    const exponent = Math.max(first.exponent, second.exponent);
    const [a, b] = [inUnits(first, exponent), inUnits(second, exponent)];
    return rounded({ digits: a.digits + b.digits, error: a.error + b.error, exponent });
  },

  multiply(a, b) {
    const error = abs(a.digits) * b.error + (abs(b.digits) + b.error) * a.error;
    return rounded({ digits: a.digits * b.digits, error, exponent: a.exponent + b.exponent });
  },

  of: (weight) => rounded({ digits: weight, error: 0n, exponent: 0 }),
  mapCounts: (ball) => ball,
  write: ({ digits, error, exponent }) => [digits, error, BigInt(exponent)],
  read: ([digits, error, exponent]) => ({ digits, error, exponent: Number(exponent) }),
  wordsEach: () => 8,
};

/** The same numbers, which the kernels hold as doubles. That is quicker, but may end with an error that is too large. */
export const doubles: Semiring<Ball> = { ...wideFloats, rounded: "narrow", wordsEach: () => 1 };

/** The number, unless its error may reach half a unit of the twelfth digit. */
export function toTwelveDigits({ digits, error, exponent }: Ball): Binary | undefined {
  return 2_000_000_000_000n * error <= abs(digits) ? toBinary(digits, exponent) : undefined;
}

/** Exponents are doubles, which add exactly only up to 2^53. */
export function checkExponent({ exponent }: Binary): void {
  const reason = "the answer needs a number past 2^(2^52), the largest float";
  if (exponent > MAX_EXPONENT) throw new LimitError({ limit: "answer", reason, remedies: ["smaller"] });
}

function isZero({ digits, error }: Ball): boolean {
  return digits === 0n && error === 0n;
}

function rounded(ball: Ball): Ball {
  const bits = bitLength(abs(ball.digits) | ball.error);
  if (bits === 0) return wideFloats.zero;
  checkExponent(ball);
  return inUnits(ball, ball.exponent + Math.max(bits - KEPT_BITS, 0));
}

/** A shift loses less than one unit of the digits, and one of the error. */
function inUnits(ball: Ball, exponent: number): Ball {
  if (exponent === ball.exponent || isZero(ball)) return ball;
  const shift = BigInt(exponent - ball.exponent);
  return { digits: ball.digits >> shift, error: (ball.error >> shift) + 2n, exponent };
}
