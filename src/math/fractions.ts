import { checkSize } from "../errors.js";
import { gcd } from "./integers.js";

/** In lowest terms, with a positive denominator. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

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

export function showFraction({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? String(numerator) : `${numerator}/${denominator}`;
}
