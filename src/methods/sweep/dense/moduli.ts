// The moduli of a sweep in passes.

import { CheckError } from "../../../errors.js";
import { gcd } from "../../../math/integers.js";

/** Below 2^this, too few numbers are coprime to each other for a long answer. */
export const LEAST_MODULUS_BITS = 24;

/** The greatest odd numbers below 2^bits that are coprime to those before, until they tell an answer and its sign. */
export function moduliOf(bits: number, answerBits: number): bigint[] {
  const moduli: bigint[] = [];
  const bound = 1n << BigInt(Math.ceil(answerBits) + 1);
  for (let [next, whole] = [(1n << BigInt(bits)) - 1n, 1n]; whole <= bound; next -= 2n) {
    if (next < 3n) throw new CheckError(`there are too few moduli of ${bits} bits for an answer of ${answerBits}`);
    if (gcd(whole % next, next) !== 1n) continue;
    moduli.push(next);
    whole *= next;
  }
  return moduli;
}
