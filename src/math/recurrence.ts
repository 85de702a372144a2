import { CheckError, checkSize, LimitError } from "../errors.js";
import type { Work } from "../work.js";
import { showAmount, showBytes } from "./figures.js";
import { bitLength, centered, inverse, reduce } from "./integers.js";
import { Massey, PRIME_LIMIT } from "./massey.js";
import { height, multiply, trim } from "./polynomials.js";
import { primesBelow } from "./primes.js";

/** The shortest linear recurrence of an integer sequence a(0), a(1), ..., and its generating function. */
export interface Recurrence {
  /** a(n) = signature[0] a(n-1) + signature[1] a(n-2) + ... The last entry is not zero. */
  signature: bigint[];
  /** The recurrence holds for every n from this one on. It is the least such index that is no less than the order. */
  validFrom: number;
  /** The numerator of the generating function in lowest terms, constant first. Empty if every term is zero. */
  numerator: bigint[];
  /** The denominator of the generating function, constant first. The constant is 1. */
  denominator: bigint[];
}

export interface Source {
  /** The linear complexity, lead-in included, is at most this: the number of states, for a transfer matrix. */
  bound: number;
  /** The exact terms a(0), a(1), ..., one a call. It may be called again after `annihilates`. */
  next(): Work<bigint>;
  /** Whether the sum of candidate[i] * state(from - i) is the zero vector. State n is the one that gives a(n). */
  annihilates?(candidate: bigint[], from: number): Work<boolean>;
}

/** The terms kept for a proof may take this much. */
const MAX_TERM_BYTES = 2 ** 29;
/** A candidate is worth trying on the states once it has predicted this many terms. */
const PREDICTIONS = 8;

/**
 * Finds the shortest recurrence of a sequence and proves it over the integers. It takes validFrom + bound terms, or
 * about 2 validFrom where `annihilates` gives the proof. LimitError past order 8,000 or 512 MiB of terms.
 *
 * Why it holds: what a candidate leaves over at each index is again a sequence of complexity at most `bound`, so if
 * that is zero `bound` times running, it is zero for ever.
 *
 * Why it is the shortest: the shortest has integer coefficients and a leading 1 (Fatou's lemma), so it holds modulo
 * every prime, and Berlekamp-Massey never finds a greater length. A proved candidate of the length found is therefore
 * the shortest, and its fraction is in lowest terms. An unlucky prime only gives candidates that fail.
 */
export function* proveRecurrence(source: Source): Work<Recurrence> {
  const { bound } = source;
  const terms: bigint[] = [];
  let watch = new Massey(firstPrime());
  let [tried, bytes] = [-1, 0];
  for (;;) {
    const { length } = watch;
    if (length > bound) throw beyond(bound);
    const conclusive = terms.length >= length + bound;
    const promising = bound > 8 * length + 200 && length > tried && terms.length >= 2 * length + PREDICTIONS;
    if (conclusive || (promising && source.annihilates)) {
      tried = length;
      // Cramer's rule and Hadamard's bound give the first figure. The second is a guess that can only cost time.
      const bits = (conclusive ? length : 2) * (height(terms) + 13) + length + 100;
      const found = yield* lift(terms, watch, bits);
      if (found instanceof Massey) watch = found;
      else if (found && (conclusive || (yield* holdsForStates(source, found, terms.length)))) return found;
      else if (conclusive) throw beyond(bound);
      continue;
    }
    const term = yield* source.next();
    terms.push(term);
    watch.push(Number(term % BigInt(watch.prime)));
    bytes += 32 + bitLength(term) / 8;
    if (bytes > MAX_TERM_BYTES) {
      const reason =
        `proving the recurrence takes at least ${showAmount(length + bound)} terms, and the first ` +
        `${showAmount(terms.length)} pass the limit of ${showBytes(MAX_TERM_BYTES)}`;
      checkSize(bytes, "bytes", MAX_TERM_BYTES, { reason, remedies: ["terms"] });
    }
    if (terms.length % 64 === 0) yield {};
  }
}

function beyond(bound: number): CheckError {
  return new CheckError(`the terms obey no recurrence over the integers of order at most ${bound}, as they must`);
}

function firstPrime(): number {
  const [prime] = primesBelow(PRIME_LIMIT);
  return prime;
}

/** A state may hold parts that die out unseen by the terms, so later indices are tried too, within the checked terms. */
function* holdsForStates(source: Source, { denominator, validFrom }: Recurrence, checked: number): Work<boolean> {
  for (const from of [validFrom, validFrom + 2, checked]) {
    if (source.annihilates && (yield* source.annihilates(denominator, from))) return true;
  }
  return false;
}

/**
 * The recurrence over the integers that `watch` suggests, checked against all the terms. Or else the run of another
 * prime, if that shows a greater length; or nothing, if coefficients of this many bits do not suffice.
 */
function* lift(terms: bigint[], watch: Massey, bits: number): Work<Recurrence | Massey | undefined> {
  const candidate = new Array<bigint>(watch.length + 1).fill(0n);
  let [range, refuted] = [1n, false];
  for (const prime of primesBelow(PRIME_LIMIT)) {
    const modulus = BigInt(prime);
    const run = prime === watch.prime ? watch : new Massey(prime);
    if (run !== watch) for (const term of terms) run.push(Number(term % modulus));
    yield {};
    if (run.length > watch.length) return run;
    if (run.length < watch.length) continue;

    const scale = inverse(range, modulus);
    const digits = candidate.map((value, i) =>
      centered(reduce((BigInt(run.denominator[i]) - (value % modulus)) * scale, modulus), modulus),
    );
    if (digits.some((digit) => digit !== 0n)) {
      for (const [i, digit] of digits.entries()) candidate[i] += digit * range;
      refuted = false;
    } else if (!refuted) {
      if (yield* fits(candidate, terms))
        return fromFraction(multiply(candidate, terms.slice(0, watch.length)).slice(0, watch.length), candidate);
      refuted = true;
    }
    range *= modulus;
    if (bitLength(range) > bits) return undefined;
  }
  throw new LimitError({
    limit: "size",
    reason: `the recurrence has coefficients of over ${showAmount(bitLength(range))} bits`,
    needed: bitLength(range),
    unit: "bits",
    remedies: ["terms"],
  });
}

/** Whether the product of the candidate and the terms vanishes from the candidate's length to the last term. */
function* fits(candidate: bigint[], terms: bigint[]): Work<boolean> {
  // In blocks, to pause between them, and because early terms are shorter and pack tighter.
  const block = Math.max(candidate.length, 256);
  const product = terms.map(() => 0n);
  for (let start = 0; start < terms.length; start += block) {
    const room = terms.length - start;
    const part = multiply(candidate.slice(0, room), terms.slice(start, start + block));
    for (let i = 0; i < Math.min(part.length, room); i++) product[start + i] += part[i];
    yield {};
  }
  return product.slice(candidate.length - 1).every((value) => value === 0n);
}

function fromFraction(top: bigint[], bottom: bigint[]): Recurrence {
  const [numerator, denominator] = [trim(top), trim(bottom)];
  const signature = denominator.slice(1).map((coefficient) => -coefficient);
  return { signature, validFrom: Math.max(signature.length, numerator.length), numerator, denominator };
}

/** The coefficients of numerator / denominator, where the denominator starts with 1. Each costs O(order). */
export function* expand(
  { numerator, denominator }: Pick<Recurrence, "numerator" | "denominator">,
  modulus?: bigint,
): Generator<bigint, never> {
  const lags = [...denominator.keys()].filter((lag) => lag > 0 && denominator[lag] !== 0n);
  const recent = denominator.map(() => 0n);
  for (let n = 0; ; n++) {
    let term = numerator[n] ?? 0n;
    for (const lag of lags) if (lag <= n) term -= denominator[lag] * recent[(n - lag) % recent.length];
    recent[n % recent.length] = reduce(term, modulus);
    yield recent[n % recent.length];
  }
}

/** The shortest recurrence of the series numerator / denominator, where the denominator starts with 1. */
export function* lowestTerms(numerator: bigint[], denominator: bigint[]): Work<Recurrence> {
  const given = fromFraction(numerator, denominator);
  // A prime that needs the full length shows that nothing cancels, without any large term.
  const run = new Massey(firstPrime());
  const residues = expand(given, BigInt(run.prime));
  for (let n = 0; n < 2 * given.validFrom; n++) {
    run.push(Number(residues.next().value));
    if (n % 64 === 63) yield {};
  }
  if (run.length === given.validFrom) return given;
  const terms = expand(given);
  return yield* proveRecurrence({
    bound: given.validFrom,
    *next() {
      yield {};
      return terms.next().value;
    },
  });
}
