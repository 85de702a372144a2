// A polynomial is its integer coefficients, constant first. Results have no trailing zero, so zero is [].
import { abs, bitLength, power, reduce } from "./integers.js";

/** Below this many coefficients in a factor, packing costs more than it saves. */
const SHORT = 12;
/** Half of the largest BigInt that V8 allows. */
const MAX_PACKED_BITS = 2 ** 29;

/** A copy without trailing zeros, reduced first if there is a modulus. */
export function trim(p: readonly bigint[], modulus?: bigint): bigint[] {
  const result = p.map((coefficient) => reduce(coefficient, modulus));
  while (result.at(-1) === 0n) result.pop();
  return result;
}

export function add(a: readonly bigint[], b: readonly bigint[], modulus?: bigint): bigint[] {
  const [long, short] = a.length >= b.length ? [a, b] : [b, a];
  const total = long.map((coefficient, i) => (i < short.length ? coefficient + short[i] : coefficient));
  return trim(total, modulus);
}

/** The product. For long factors it costs about one BigInt product of their total sizes. */
export function multiply(a: readonly bigint[], b: readonly bigint[], modulus?: bigint): bigint[] {
  return trim(convolve(trim(a, modulus), trim(b, modulus)), modulus);
}

/** Multiplies halves of the list, so that many small factors cost little more than the last product. */
export function multiplyAll(factors: readonly (readonly bigint[])[], modulus?: bigint): bigint[] {
  if (factors.length <= 1) return trim(factors[0] ?? [1n], modulus);
  const half = factors.length >> 1;
  return multiply(multiplyAll(factors.slice(0, half), modulus), multiplyAll(factors.slice(half), modulus), modulus);
}

/** p(x). An exact value is built from halves, because Horner's rule is quadratic in its size. */
export function evaluate(p: readonly bigint[], x: bigint, modulus?: bigint): bigint {
  if (modulus !== undefined || p.length <= SHORT) {
    const point = reduce(x, modulus);
    return p.reduceRight((value, coefficient) => reduce(value * point + coefficient, modulus), 0n);
  }
  const half = p.length >> 1;
  return evaluate(p.slice(0, half), x) + power(x, BigInt(half)) * evaluate(p.slice(half), x);
}

/** p(x + by). */
export function shift(p: readonly bigint[], by: bigint, modulus?: bigint): bigint[] {
  let pieces = p.map((coefficient) => [coefficient]);
  let step = [by, 1n];
  while (pieces.length > 1) {
    const joined: bigint[][] = [];
    for (let i = 0; i < pieces.length; i += 2) {
      joined.push(add(pieces[i], multiply(pieces[i + 1] ?? [], step, modulus), modulus));
    }
    pieces = joined;
    if (pieces.length > 1) step = multiply(step, step, modulus);
  }
  return trim(pieces[0] ?? [], modulus);
}

/** The binary digits of the largest coefficient. */
export function height(p: readonly bigint[]): number {
  let largest = 0n;
  for (const coefficient of p) if (abs(coefficient) > largest) largest = abs(coefficient);
  return bitLength(largest);
}

function convolve(a: bigint[], b: bigint[]): bigint[] {
  if (a.length < b.length) return convolve(b, a);
  if (b.length === 0) return [];
  const result = new Array<bigint>(a.length + b.length - 1).fill(0n);
  if (b.length < SHORT) {
    for (let j = 0; j < b.length; j++) {
      if (b[j] !== 0n) for (let i = 0; i < a.length; i++) result[i + j] += a[i] * b[j];
    }
    return result;
  }
  // Kronecker substitution. A coefficient is a sum of at most b.length products, so it is below 2^(slot-1) in size.
  const slot = height(a) + height(b) + (32 - Math.clz32(b.length)) + 1;
  if (slot * result.length <= MAX_PACKED_BITS) {
    unpack(pack(a, 0, a.length, slot) * pack(b, 0, b.length, slot), result, 0, result.length, slot);
    return result;
  }
  const half = a.length >> 1;
  for (const [i, coefficient] of convolve(a.slice(0, half), b).entries()) result[i] = coefficient;
  for (const [i, coefficient] of convolve(a.slice(half), b).entries()) result[half + i] += coefficient;
  return result;
}

/** The value at 2^slot of the coefficients from `start` up to `end`. */
function pack(p: bigint[], start: number, end: number, slot: number): bigint {
  if (end - start === 1) return p[start];
  const middle = (start + end) >> 1;
  return pack(p, start, middle, slot) + (pack(p, middle, end, slot) << BigInt((middle - start) * slot));
}

/** The polynomial with this value at 2^slot, given that its coefficients are below 2^(slot-1) in size. */
export function fromPacked(value: bigint, slot: number): bigint[] {
  const result = new Array<bigint>(Math.floor(bitLength(value) / slot) + 1).fill(0n);
  unpack(value, result, 0, result.length, slot);
  return trim(result);
}

function unpack(value: bigint, into: bigint[], start: number, end: number, slot: number): void {
  if (end - start === 1) {
    into[start] = value;
    return;
  }
  const middle = (start + end) >> 1;
  const bits = (middle - start) * slot;
  const low = BigInt.asIntN(bits, value);
  const high = value >> BigInt(bits);
  unpack(low, into, start, middle, slot);
  // A negative low half has borrowed from the high half.
  unpack(low < 0n ? high + 1n : high, into, middle, end, slot);
}

/** Text that Sage and PARI read: `q^2 - q` falling, `1 - 4*x^2 + x^4` rising. */
export function showPolynomial(
  p: readonly bigint[],
  variable: string,
  order: "rising" | "falling",
  grouped = false,
): string {
  const terms = p.map((coefficient, i): Monomial => [coefficient, [showPower(variable, i)]]);
  return (grouped ? showGrouped : showSum)(order === "rising" ? terms : terms.reverse());
}

/** The same for two variables, where rows[i][j] is the coefficient of u^i v^j. Powers of u fall, then those of v. */
export function showBivariate(
  rows: readonly (readonly bigint[])[],
  [u, v]: readonly [string, string],
  grouped = false,
): string {
  const terms = rows.flatMap((row, i) =>
    row.map((coefficient, j): Monomial => [coefficient, [showPower(u, i), showPower(v, j)]]),
  );
  return (grouped ? showGrouped : showSum)(terms.reverse());
}

/** A coefficient, and the factors that it multiplies. An empty factor stands for 1. */
export type Monomial = [coefficient: bigint, factors: string[]];

export function showPower(variable: string, exponent: number): string {
  if (exponent === 0) return "";
  return exponent === 1 ? variable : `${variable}^${exponent}`;
}

export function showSum(terms: readonly Monomial[]): string {
  let text = "";
  for (const [coefficient, factors] of terms) {
    if (coefficient === 0n) continue;
    if (text !== "") text += coefficient < 0n ? " - " : " + ";
    else if (coefficient < 0n) text = "-";
    text += [abs(coefficient) === 1n ? "" : abs(coefficient), ...factors].filter(Boolean).join("*") || "1";
  }
  return text || "0";
}

const GROUP = 100;

/** A sum in parentheses of at most a hundred parts each, as parsers that recurse at each sign fail on a long one. */
function showGrouped(all: readonly Monomial[]): string {
  const terms = all.filter(([coefficient]) => coefficient !== 0n);
  if (terms.length <= GROUP) return showSum(terms);
  let size = GROUP;
  while (size * GROUP < terms.length) size *= GROUP;
  const groups = Array.from({ length: Math.ceil(terms.length / size) }, (_, i) =>
    terms.slice(i * size, (i + 1) * size),
  );
  return groups.map((group) => `(${showGrouped(group)})`).join(" + ");
}
