import { checkSize } from "../errors.js";
import { bitLength } from "./integers.js";

const MAX_BITS = 2 ** 22;
const TERM = String.raw`\d+(?:(?:\^|e\+?)\d+)?`;
const EXPRESSION = new RegExp(`^[+-]?${TERM}(?:[+-]${TERM})*$`, "i");

/** Reads an integer exactly: digits, or a sum of powers such as 10^9+7, 1e9+7 and 2^61-1. */
export function parseInteger(text: string, name: string): bigint {
  const tight = text.trim().replace(/\s*([+^-])\s*/g, "$1");
  if (!EXPRESSION.test(tight)) {
    throw new RangeError(`${name} must be an integer, in digits or like 10^9+7, not "${text}"`);
  }
  // cmd.exe drops an unquoted ^, so that 10^9+7 arrives as 109+7.
  if (/\d[+-]/.test(tight) && !/[e^]/i.test(tight))
    throw new RangeError(
      `${name} is the sum "${text}", which has no ^ or e: if the shell dropped a ^, put it in quotes`,
    );
  let total = 0n;
  for (const [, sign, digits, operator, exponent = "0"] of tight.matchAll(/([+-]?)(\d+)(?:(\^|e\+?)(\d+))?/gi)) {
    const [factor, base] = operator === "^" ? [1n, BigInt(digits)] : [BigInt(digits), 10n];
    checkSize((bitLength(base) - 1) * Number(exponent), "bits", MAX_BITS, {
      reason: `${name} ${text} is too large to write out: the limit is about a million digits`,
    });
    total += (sign === "-" ? -factor : factor) * base ** BigInt(exponent);
  }
  return total;
}
