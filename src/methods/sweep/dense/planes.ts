// Counts on dense blocks. A plane is one limb of one term for all states, in tiles. Tiles of zeros are left out.

import { CheckError } from "../../../errors.js";
import { bitLength, gcd } from "../../../math/integers.js";
import type { Part, Work } from "../../../work.js";
import { foldLimbs, joinDigits } from "../values/limbs.js";
import { type Blocks, rowsOf, TILE, tilesFor } from "./blocks.js";
import { type Cut, leastRenamings } from "./cut.js";
import { type Crossing, digitsOf, type Meeting, type Planes, type Radix } from "./panels.js";
import { firstTiles, type Phase, tilesIn } from "./phases.js";
import { EMPTY, newWords } from "./pool.js";
import { Compiler, type Program } from "./program.js";
import type { MainThread, PanelKind } from "./threads.js";

/** A phase may multiply a limb by 2^this, so that a carry fits one limb. */
export const MAX_GROWTH = 29;
/** Two digits of a limb must multiply within 64 bits. */
const MAX_BASE = 54;

/** The bits of a limb, if no phase multiplies one by more than 2^growth. */
export function baseFor(growth: number): number {
  return Math.min(2 * Math.floor((61 - growth) / 2), MAX_BASE);
}

/** The most bits of a modulus whose residues stay within so many limbs. */
export function modulusBits(limbs: number, growth: number): number {
  return baseFor(growth) * limbs - Math.ceil(growth) - 2;
}

export function residueLimbs(modulus: bigint, growth: number): number {
  return Math.ceil((bitLength(modulus) - modulusBits(0, growth)) / baseFor(growth));
}

export function radixOf(growth: number, signed: boolean, modulus?: bigint): Radix {
  const base = baseFor(growth);
  if (modulus === undefined) return { base, signed };
  return { base, signed, fold: foldLimbs(modulus, base, residueLimbs(modulus, growth)) };
}

/** Values on planes other than polynomials of limbs. */
export interface PlaneKind extends PanelKind {
  Arithmetic: typeof PlaneArithmetic;
  /** The planes of each limb. */
  terms: number;
  /** It has one limb, whatever a phase multiplies it by. */
  rounded?: boolean;
}

/** What is done with planes, on all the threads. */
export class PlaneArithmetic {
  protected readonly compiler = new Compiler();

  constructor(
    protected readonly main: MainThread,
    public radix: Radix,
  ) {}

  /** A count of 1 for the first state, if there is one. */
  one(blocks: Blocks): Planes {
    return this.firstStateOnly(blocks, [BigInt64Array.of(1n)]);
  }

  /** Planes that are zero but for the first state, which has one 64-bit value for each term. */
  protected firstStateOnly(blocks: Blocks, values: (BigInt64Array | Float64Array)[]): Planes {
    const { pool } = this.main;
    const table = newWords(values.length * tilesIn(blocks), pool.shared);
    pool.reserve(values.length);
    for (const [term, { buffer }] of table.length > 0 ? values.entries() : []) {
      table[term] = pool.take();
      pool.words(table[term]).fill(0).set(new Int32Array(buffer));
    }
    return { table, terms: values.length, limbs: 1, low: 0 };
  }

  /** The counts after a phase, or backward before it, with no term above `highest`. */
  *across(from: Planes, phase: Phase, { backward = false, keep = false, highest = Infinity }): Work<Planes> {
    const programs = yield* this.programsOf(phase, backward);
    const low = from.low + phase.lowScore;
    const rise = Math.max(0, ...programs.map((program) => program.rise));
    const terms = Math.max(Math.min(from.terms + rise, highest - low + 1), 0);
    const form = { terms, limbs: this.limbsAfter(from), low };
    return yield* this.crossed({ programs, from, keep }, backward ? phase.before : phase.after, form);
  }

  protected *programsOf({ maps, half }: Phase, backward: boolean): Work<Program[]> {
    const programs: Program[] = [];
    for (const map of maps) {
      programs.push(this.compiler.programOf(map, half.steps, backward));
      yield {};
    }
    return programs;
  }

  protected limbsAfter({ limbs }: Planes): number {
    return Math.min(limbs + 1, this.radix.fold?.length ?? Infinity);
  }

  /** Runs the programs, into planes of this form on these blocks. */
  protected *crossed(how: Omit<Crossing, "to" | "radix">, blocks: Blocks, form: Omit<Planes, "table">): Work<Planes> {
    const { main, radix } = this;
    const to = { table: newWords(tilesIn(blocks) * form.terms * form.limbs, main.pool.shared), ...form };
    main.pool.reserve(to.table.length + main.threads * (form.limbs + 1));
    yield* main.share(
      { crossing: { ...how, to, radix } },
      how.programs.map(({ groups }) => groups),
    );
    return this.trimmed(to);
  }

  /** The part of a sweep that ends with these planes. */
  partOf(last: Planes): Part {
    const counts = this.read(last);
    return counts.length > 0 ? [BigInt(last.low), ...counts] : [0n];
  }

  /** The polynomial of the first state. With a modulus it is congruent to the true one, and not yet reduced. */
  read({ table, terms, limbs }: Planes): bigint[] {
    const limbAt = (at: number): bigint => {
      const [low, high] = table[at] === EMPTY ? [0, 0] : this.main.pool.words(table[at]);
      return (BigInt(high) << 32n) + BigInt(low >>> 0);
    };
    const length = table.length > 0 ? terms : 0;
    return Array.from({ length }, (_, term) => joinDigits(limbAt, this.radix.base, (term + 1) * limbs, term * limbs));
  }

  /**
   * The sum over all states of the product of two counts. A backward sweep is the transpose of the stored map, so each
   * stored entry counts once. Against a mirror, a column counts once for each renaming, and a repeated row is skipped.
   */
  *dot(layers: [Planes, Planes], blocks: Blocks, cut: Cut, backward: boolean): Work<Part> {
    if (layers.some(({ table }) => table.length === 0)) return [0n, 0n];
    const digits = digitsOf({ layers });
    const { sums } = yield* this.meet(layers, blocks, cut, backward, digits);
    const [lanes, totals] = [new BigInt64Array(sums.buffer), new Array<bigint>(digits).fill(0n)];
    for (const { panel, lane, times } of lanesOf(blocks, cut, backward))
      for (let digit = 0; digit < digits; digit++)
        totals[digit] += BigInt(times) * lanes[TILE * (digits * panel + digit) + lane];
    return [0n, joinDigits((digit) => totals[digit], this.radix.base / 2, digits)];
  }

  /** Runs a meeting on every panel, into so many sums for each of its 32 columns. */
  protected *meet(layers: [Planes, Planes], blocks: Blocks, cut: Cut, backward: boolean, each: number): Work<Meeting> {
    const firsts = firstTiles(blocks);
    const list = blocks.list.map((block, index) => {
      const { states } = rowsOf(block, blocks, cut);
      const kept = new Int32Array(states.length / TILE);
      for (let row = 0; row < states.length; row++) if (states[row] >= 0) kept[row >> 5] |= 1 << (row & 31);
      return { first: firsts[index], groups: tilesFor(block.columns.length), kept };
    });
    const groups = list.map((block) => block.groups);
    const sums = newWords(2 * TILE * each * groups.reduce((a, b) => a + b, 0), this.main.pool.shared);
    const meeting = { blocks: list, layers, backward, base: this.radix.base, sums };
    yield* this.main.share({ meeting }, groups);
    return meeting;
  }

  free({ table }: Planes): void {
    for (const tile of table) if (tile !== EMPTY) this.main.pool.free(tile);
  }

  /** Without the outer terms and the top limbs that are zero everywhere. */
  private trimmed(planes: Planes): Planes {
    const { table, terms, limbs, low } = planes;
    let [first, end, used] = [terms, 0, 0];
    for (let at = 0; at < table.length; at++) {
      if (table[at] === EMPTY) continue;
      const term = Math.floor(at / limbs) % terms;
      first = Math.min(first, term);
      end = Math.max(end, term + 1);
      used = Math.max(used, (at % limbs) + 1);
    }
    if (used === limbs && end - first === terms) return planes;
    const kept = Math.max(end - first, 0);
    const packed = newWords(kept > 0 ? (table.length / terms / limbs) * kept * used : 0, this.main.pool.shared);
    for (let at = 0; at < packed.length; at++) {
      const number = Math.floor(at / used);
      packed[at] = table[(Math.floor(number / kept) * terms + first + (number % kept)) * limbs + (at % used)];
    }
    return { table: packed, terms: kept, limbs: used, low: low + first };
  }
}

/** Where each column lies, and how often it counts in a meeting. */
export function* lanesOf(
  { list }: Blocks,
  { columns: slice }: Cut,
  backward: boolean,
): Generator<Record<"panel" | "lane" | "times", number>> {
  let first = 0;
  for (const { columns } of list) {
    for (const [i, column] of columns.entries()) {
      const times = backward ? 1 : slice.renamings.length / leastRenamings(slice, column).length;
      yield { panel: first + (i >> 5), lane: i & 31, times };
    }
    first += tilesFor(columns.length);
  }
}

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
