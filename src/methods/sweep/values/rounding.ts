// What the semirings of rounded numbers share.

import { abs, greatestOf } from "../../../math/integers.js";
import { type Binary, over, toBinary, toDouble } from "../../../math/rounded.js";
import type { Part } from "../../../work.js";

/** With this many roundings of a double in a row, the error is below half a unit of the twelfth digit. */
export const MAX_ROUNDINGS = 4500;
/** Doubles are kept from here to its inverse. */
export const LEAST_EXPONENT = -1000;

/** The roundings of a layer that is of no use. */
export const LOST = MAX_ROUNDINGS + 1;

/** What is known of a layer of doubles. Each stands for itself times `scale`. */
export interface Range {
  scale: Binary;
  /** Bounds on the exponents of those that are not 0. */
  least: number;
  most: number;
  roundings: number;
}

/** It survives JSON. */
export type SavedRange = Omit<Range, "scale"> & { scale: [digits: string, exponent: number] };

export function firstRange(): Range {
  return { scale: toBinary(1n), least: 0, most: 0, roundings: 0 };
}

export function savedRange({ scale, least, most, roundings }: Range): SavedRange {
  return { scale: [String(scale.digits), scale.exponent], least, most, roundings };
}

export function restoredRange({ scale: [digits, exponent], ...rest }: SavedRange): Range {
  return { ...rest, scale: { digits: BigInt(digits), exponent } };
}

/** The part of a sweep whose numbers left the range or the precision of doubles. */
export const GAVE_UP: Part = [0n, 1n, 0n];

/** A part is a value, a bound on its error, and the power of 2 that both are in. */
export function roundedPart({ digits, exponent }: Binary, roundings: number): Part {
  // A spare rounding covers the products of errors, and the bits that a Binary drops.
  const error = digits === 0n ? 0n : ((abs(digits) * BigInt(roundings + 1)) >> 53n) + 1n;
  return [digits, error, BigInt(exponent)];
}

/** The weights of a step, none negative, as shares of the greatest, which goes into the scale of the whole layer. */
export interface RelativeWeights {
  greatest: Binary;
  shares: number[];
  /** log2 of the least that is not 0, rounded down. */
  least: number;
  /** The roundings that the step adds: one for a share and one for its product, or 0 if all weights are equal. */
  roundings: number;
}

export function relativeWeights(weights: readonly bigint[]): RelativeWeights {
  const greatest = toBinary(greatestOf([1n, ...weights]));
  const shares = weights.map((weight) => toDouble(over(toBinary(weight), greatest)));
  const least = Math.floor(Math.log2(Math.min(1, ...shares.filter((_, move) => weights[move] !== 0n))));
  return { greatest, shares, least, roundings: new Set(weights).size > 1 ? 2 : 0 };
}
