import { checkSize } from "../errors.js";
import { showAmount } from "./figures.js";
import { inverse } from "./integers.js";

/** The longest recurrence that is looked for, lead-in included. */
const MAX_ORDER = 8000;
/** A discrepancy sums at most MAX_ORDER + 1 < 2^13 products below 2^40, so a double holds it exactly. */
export const PRIME_LIMIT = 2 ** 20;

/** Berlekamp-Massey modulo a prime below PRIME_LIMIT, a term at a time. A term costs O(length). */
export class Massey {
  /** The linear complexity of the terms so far. */
  length = 0;
  /** Starts with 1, and has length + 1 entries, so trailing zeros stand for a lead-in. */
  denominator = Float64Array.of(1);
  private readonly residues: number[] = [];
  /** The denominator before the length last grew, the inverse of its discrepancy, and the terms since. */
  private earlier = Float64Array.of(1);
  private earlierInverse = 1;
  private gap = 0;

  constructor(readonly prime: number) {}

  /** Takes the next term, as any safe integer congruent to it. LimitError when the length passes MAX_ORDER. */
  push(term: number): void {
    const { prime, residues, length, denominator, earlier } = this;
    const index = residues.push(((term % prime) + prime) % prime) - 1;
    const gap = ++this.gap;
    let discrepancy = 0;
    for (let i = 0; i <= length; i++) discrepancy += denominator[i] * residues[index - i];
    discrepancy %= prime;
    if (discrepancy === 0) return;

    const factor = prime - ((discrepancy * this.earlierInverse) % prime);
    if (2 * length <= index) this.lengthen(index + 1 - length, discrepancy);
    const target = this.denominator;
    for (let i = 0; i < earlier.length; i++) {
      const value = target[gap + i] + factor * earlier[i];
      // The quotient is below 2^21 and, unless whole, 2^-20 or more from a whole number: rounding keeps its floor.
      target[gap + i] = value - Math.floor(value / prime) * prime;
    }
  }

  private lengthen(length: number, discrepancy: number): void {
    checkSize(length, "terms", MAX_ORDER, {
      reason: `the recurrence has order at least ${showAmount(length)}, over the limit of ${showAmount(MAX_ORDER)}`,
      remedies: ["terms"],
    });
    this.earlier = this.denominator;
    this.earlierInverse = Number(inverse(BigInt(discrepancy), BigInt(this.prime)));
    this.gap = 0;
    this.length = length;
    this.denominator = new Float64Array(length + 1);
    this.denominator.set(this.earlier);
  }
}
