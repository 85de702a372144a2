import { integer, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { abs, gcd, product } from "./integers.js";

/** An exact fraction, in lowest terms. */
export interface Fraction {
  /** It has the sign of the fraction. */
  numerator: bigint;
  /** Always positive. */
  denominator: bigint;
}

/**
 * An exact number: an integer, a decimal, or a text such as "0.9" or "9/10". A JavaScript number stands for the decimal
 * that it prints as, so 0.1 is exactly 1/10.
 */
export type Rational = number | bigint | string;

const MAX_DIGITS = 1000;

function fraction(numerator: bigint, denominator: bigint): Fraction {
  const common = gcd(numerator, denominator);
  return { numerator: numerator / common, denominator: denominator / common };
}

/** Reads 0.9, 1e-3 or 9/10 exactly. Undefined for anything else. */
export function parseFraction(text: string): Fraction | undefined {
  const ratio = /^([+-]?\d+)\s*\/\s*(0*[1-9]\d*)$/.exec(text.trim());
  const decimal = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?$/i.exec(text.trim());
  if (!ratio && !decimal) return undefined;
  const [, sign = "", whole = "", decimals = "", exponent = "0"] = decimal ?? [];
  checkSize(text.length + Math.abs(Number(exponent)), "digits in one number", MAX_DIGITS, { advice: "shorten it" });
  if (ratio) return fraction(BigInt(ratio[1]), BigInt(ratio[2]));
  const shift = Number(exponent) - decimals.length;
  const [up, down] = [shift, -shift].map((places) => 10n ** BigInt(Math.max(places, 0)));
  return fraction(BigInt(sign + whole + decimals) * up, down);
}

/** Checks a user's number. TypeError if it is none, RangeError if it is not finite or may have been rounded. */
export function toFraction(value: unknown, name: string): Fraction {
  if (typeof value === "bigint" || Number.isInteger(value)) return { numerator: integer(value, name), denominator: 1n };
  if (typeof value !== "number" && typeof value !== "string")
    throw new TypeError(`${name} must be a number, not ${shown(value)}`);
  if (/^[+-]?\d+$/.test(String(value))) return { numerator: BigInt(value), denominator: 1n };
  const found = parseFraction(String(value));
  if (found) return found;
  if (/\/\s*0+\s*$/.test(String(value))) throw new RangeError(`${name} has a zero denominator: ${shown(value)}`);
  throw new RangeError(`${name} must be a number such as 3, 0.9 or "9/10", not ${shown(value)}`);
}

/** A product, as the exponent of each factor. */
export type Powers = Map<bigint, bigint>;

export function powersOf(factors: readonly bigint[]): Powers {
  const powers: Powers = new Map();
  for (const factor of factors) powers.set(factor, (powers.get(factor) ?? 0n) + 1n);
  return powers;
}

export function multiplyOut(factors: Powers): bigint {
  return product([...factors].map(([factor, times]) => factor ** times));
}

export function asFraction(value: bigint | Fraction): Fraction {
  return typeof value === "bigint" ? { numerator: value, denominator: 1n } : value;
}

/** The sign of a - b, as `sort` takes it. */
export function compareFractions(a: Fraction, b: Fraction): number {
  return Math.sign(Number(a.numerator * b.denominator - b.numerator * a.denominator));
}

/** Divides by a product of short factors. What cancels divides one of them, so no gcd of two long numbers is needed. */
export function divider(factors: Powers): (value: bigint) => Fraction {
  const [whole, distinct] = [multiplyOut(factors), [...factors.keys()].map(abs)];
  return (value) => {
    let [numerator, denominator] = [whole < 0n ? -value : value, value === 0n ? 1n : abs(whole)];
    for (const factor of distinct) {
      for (let probe = factor; ; ) {
        const common = gcd(gcd(probe, numerator % probe), denominator % probe);
        if (common === 1n) break;
        [numerator, denominator, probe] = [
          numerator / common,
          denominator / common,
          common < 2n ** 256n ? common * common : common,
        ];
      }
    }
    return { numerator, denominator };
  };
}

export function showFraction({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? String(numerator) : `${numerator}/${denominator}`;
}
