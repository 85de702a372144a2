// Numbers of any size, to a few digits.

import type { Fraction, Powers } from "./fractions.js";
import { abs, bitLength } from "./integers.js";

/** A rounded number of any size: significand * 10^exponent. */
export interface Float {
  /** It has 12 digits. Its absolute value is at least 1 and below 10, unless the number is 0. */
  significand: number;
  /** An integer, which may be far past the range of a double. */
  exponent: number;
}

/** digits * 2^exponent. */
export interface Binary {
  digits: bigint;
  exponent: number;
}

const KEPT_BITS = 160;
const DIGITS = 12;

/** Its first 160 bits. */
export function toBinary(digits: bigint, exponent = 0): Binary {
  const spare = Math.max(bitLength(digits) - KEPT_BITS, 0);
  return { digits: digits >> BigInt(spare), exponent: exponent + spare };
}

/** Of a finite double that is not subnormal. */
export function fromDouble(value: number, exponent = 0): Binary {
  const own = value === 0 ? 0 : Math.floor(Math.log2(Math.abs(value)));
  return { digits: BigInt((value / 2 ** own) * 2 ** 54), exponent: exponent + own - 54 };
}

export function times(a: Binary, b: Binary): Binary {
  return toBinary(a.digits * b.digits, a.exponent + b.exponent);
}

export function over(a: Binary, b: Binary): Binary {
  return toBinary((a.digits << BigInt(2 * KEPT_BITS)) / b.digits, a.exponent - b.exponent - 2 * KEPT_BITS);
}

export function fromFraction({ numerator, denominator }: Fraction): Binary {
  return over(toBinary(numerator), toBinary(denominator));
}

export function fromPowers(powers: Powers): Binary {
  let all = toBinary(1n);
  for (const [factor, exponent] of powers) {
    let power = toBinary(1n);
    for (const bit of exponent.toString(2)) power = times(times(power, power), toBinary(bit === "1" ? factor : 1n));
    all = times(all, power);
  }
  return all;
}

/** The nearest double, or 0 or an infinity past their range. */
export function toDouble({ digits, exponent }: Binary): number {
  const bits = bitLength(digits);
  return digits === 0n ? 0 : (Number(digits) / 2 ** (bits - 1)) * 2 ** (exponent + bits - 1);
}

export function toFloat(value: Binary): Float {
  if (value.digits === 0n) return { significand: 0, exponent: 0 };
  const guess = Math.floor((bitLength(value.digits) + value.exponent) * Math.log10(2));
  const power = fromPowers(new Map([[10n, abs(BigInt(guess))]]));
  const near = toDouble(guess < 0 ? times(value, power) : over(value, power));
  const [significand, more] = near.toExponential(DIGITS - 1).split("e");
  return { significand: Number(significand), exponent: guess + Number(more) };
}

/** As a double prints, but with an exponent of any length. From 10^12 on it has one, so that no zero passes for a digit. */
export function showFloat({ significand, exponent }: Float): string {
  if (exponent >= -6 && exponent < DIGITS) return String(Number(`${significand}e${exponent}`));
  return `${significand}e${exponent < 0 ? "" : "+"}${exponent}`;
}
