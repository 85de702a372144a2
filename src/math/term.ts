// One far term of a recurrence, by the method of Bostan and Mori: multiplying a fraction above and below by
// denominator(-x) leaves only even powers below, so half of the numerator can be dropped and the index halved.

import { checkAnswer, checkSize } from "../errors.js";
import { binary } from "../wasm/generated/series.js";
import { instantiate } from "../wasm/load.js";
import { grow, newMemory } from "../wasm/memory.js";
import type { Work } from "../work.js";
import { showAmount } from "./figures.js";
import { bitLength, gcd, reduce } from "./integers.js";
import { type Periodicity, periodicity } from "./periods.js";
import { multiply, trim } from "./polynomials.js";
import { lowestTerms, type Recurrence } from "./recurrence.js";

type Fraction = Pick<Recurrence, "numerator" | "denominator">;

/** The largest exact term: about 20 million digits. */
const MAX_EXACT_BITS = 2 ** 26;
/** On its way an exact term takes as many numbers of its own size as the order. */
const MAX_WORKING_BITS = 2 ** 30;
const MAX_SECONDS = 3600;
/** Ample for any order that the limit on time lets through. */
const MAX_HALVER_BYTES = 2 ** 27;

/**
 * The term at an index >= 0, exactly or modulo any number >= 1. With a modulus it costs two polynomial products for
 * each bit of the index. LimitError if that would take over an hour, or if exact terms near the index pass 2^26 bits,
 * or 2^30 bits divided by the order.
 */
export function* termAt(recurrence: Fraction, index: bigint, modulus?: bigint): Work<bigint> {
  if (index < 0n) throw new RangeError(`the index must be at least 0, not ${index}`);
  if (modulus !== undefined && modulus < 1n) throw new RangeError(`the modulus must be at least 1, not ${modulus}`);

  // With a denominator in x^stride, only every stride-th coefficient of the numerator matters.
  const stride = recurrence.denominator.reduce((all, value, i) => (value === 0n ? all : gcd(all, BigInt(i))), 0n);
  if (stride === 0n) return reduce(recurrence.numerator[Number(index)] ?? 0n, modulus);
  const numerator = trim(every(recurrence.numerator, Number(stride), Number(index % stride)), modulus);
  const denominator = trim(every(recurrence.denominator, Number(stride), 0), modulus);
  if (numerator.length === 0) return 0n;
  if (modulus !== undefined) return yield* residueAt({ numerator, denominator }, index / stride, modulus);

  // The chosen terms may grow more slowly than the whole sequence.
  const fraction = stride > 1n ? yield* lowestTerms(numerator, denominator) : { numerator, denominator };
  const pattern = yield* periodicity(fraction.denominator);
  return yield* pattern ? extrapolate(fraction, index / stride, pattern) : exactAt(fraction, index / stride);
}

function every(p: readonly bigint[], stride: number, offset: number): bigint[] {
  return p.filter((_, i) => i % stride === offset);
}

/** The fraction whose coefficients are the even or the odd ones of this one. */
function halve({ numerator, denominator }: Fraction, parity: number, modulus?: bigint): Fraction {
  const mirror = denominator.map((value, i) => (i % 2 === 0 ? value : -value));
  return {
    numerator: trim(every(multiply(numerator, mirror), 2, parity), modulus),
    denominator: trim(every(multiply(denominator, mirror), 2, 0), modulus),
  };
}

function* exactAt(start: Fraction, index: bigint): Work<bigint> {
  const order = start.denominator.length - 1;
  let fraction = start;
  for (let rest = index; rest > 0n && fraction.numerator.length > 0; rest >>= 1n) {
    const needed = Number(rest) + 1;
    const [numerator, denominator] = [fraction.numerator.slice(0, needed), fraction.denominator.slice(0, needed)];
    // Coefficient i is at most (order * root)^i, which bounds the largest inverse root from below, ever more closely.
    const growth = Math.max(0, ...denominator.map((value, i) => i && (bitLength(value) - 1) / i - Math.log2(order)));
    if (growth > 0) checkAnswer(growth * Number(rest), Math.min(MAX_EXACT_BITS, MAX_WORKING_BITS / order));
    fraction = rest === 1n ? lastStep(numerator, denominator) : halve({ numerator, denominator }, Number(rest & 1n));
    yield {};
  }
  return fraction.numerator[0] ?? 0n;
}

/** The numbers are largest here, and one of the products is enough. */
function lastStep([first, second = 0n]: bigint[], [, slope = 0n]: bigint[]): Fraction {
  return { numerator: [second - first * slope], denominator: [1n] };
}

/** Newton's forward differences, from the first few terms in the index's class. */
function* extrapolate(fraction: Fraction, index: bigint, { period, degree }: Periodicity): Work<bigint> {
  const first = (index % period) + period * (BigInt(fraction.numerator.length) / period + 1n);
  const steps = (index - first) / period;
  // The samples together would cost more than the term itself.
  if (bitLength(index) <= (degree + 1) * bitLength(first + period * BigInt(degree))) {
    return yield* exactAt(fraction, index);
  }
  const differences: bigint[] = [];
  for (let k = 0; k <= degree; k++) differences.push(yield* exactAt(fraction, first + period * BigInt(k)));
  for (let k = 1; k <= degree; k++) for (let i = degree; i >= k; i--) differences[i] -= differences[i - 1];
  const leading = trim(differences);
  checkAnswer((leading.length - 1) * bitLength(steps), MAX_EXACT_BITS);
  let [term, binomial] = [0n, 1n];
  for (const [k, difference] of leading.entries()) {
    if (k > 0) binomial = (binomial * (steps - BigInt(k - 1))) / BigInt(k);
    term += difference * binomial;
    yield {};
  }
  return term;
}

interface Kernels {
  halve(size: number, modulus: number, parities: number, steps: number): void;
  bytesFor(size: number): number;
  numeratorAt(): number;
  denominatorAt(size: number): number;
}

function* residueAt(start: Fraction, index: bigint, modulus: bigint): Work<bigint> {
  const size = Math.max(start.numerator.length, start.denominator.length);
  const parities = Uint8Array.from(index.toString(2), Number).reverse();
  const small = modulus < 2n ** 32n;
  // Rough times on one core.
  const stepSeconds = small
    ? 4e-10 * size * (size + 100)
    : 1e-8 * size * (bitLength(modulus) + 100) * Math.log2(size + 1);
  checkSize(stepSeconds * parities.length, "seconds", MAX_SECONDS, {
    limit: "time",
    reason:
      `a recurrence of order ${showAmount(size - 1)} at an index of ${showAmount(parities.length * Math.log10(2))} ` +
      `digits would take about ${showAmount(stepSeconds * parities.length)} seconds, and the limit is ` +
      showAmount(MAX_SECONDS),
    advice: `take a smaller index${small ? "" : ", or a modulus below 2^32"}`,
  });
  const halver = small ? wordHalver(start, size, Number(modulus)) : bigHalver(start, modulus);
  const chunk = Math.ceil(0.005 / stepSeconds);
  let term = 0n;
  for (let at = 0; at < parities.length; at += chunk) {
    term = halver(parities.subarray(at, at + chunk));
    yield { done: Math.min(1, (at + chunk) / parities.length) };
  }
  return term;
}

/** Halves its fraction once for each parity, and gives the constant coefficient. */
type Halver = (parities: Uint8Array) => bigint;

function bigHalver(start: Fraction, modulus: bigint): Halver {
  let fraction = start;
  return (parities) => {
    for (const parity of parities) fraction = halve(fraction, parity, modulus);
    return fraction.numerator[0] ?? 0n;
  };
}

function wordHalver({ numerator, denominator }: Fraction, size: number, modulus: number): Halver {
  const memory = newMemory(MAX_HALVER_BYTES);
  const kernels = instantiate<Kernels>(binary, memory);
  grow(memory, kernels.bytesFor(size));
  const top = new Uint32Array(memory.buffer, kernels.numeratorAt(), size);
  top.set(numerator.map(Number));
  new Uint32Array(memory.buffer, kernels.denominatorAt(size), size).set(denominator.map(Number));
  return (parities) => {
    for (let at = 0; at < parities.length; at += 32) {
      const bits = parities.subarray(at, at + 32);
      const word = bits.reduceRight((rest, bit) => (rest << 1) | bit, 0);
      kernels.halve(size, modulus, word, bits.length);
    }
    return BigInt(top[0]);
  };
}
