// Counts on hashed states, as signed 64-bit limbs in base 2^48. A step's load is the greatest sum of |weight| into one
// state, so the step multiplies the bound on a limb by at most its load. The layer is carried before that bound would
// pass 2^62. Weights too large for the spare bits take a slower kernel, which carries after each addition.

import { reduce, sum } from "../../../math/integers.js";
import { LIMB_BITS, limbsFor } from "../../../semirings/integers.js";
import type { Block } from "../../../wasm/heap.js";
import { clear, type Kernel, type Machine, ranges } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { HEAVY } from "../hashed/moves.js";
import type { Transitions } from "../hashed/transitions.js";

/** A limb must stay below 2^62: see assembly/sweep/limbs.ts. */
const MAX_BITS = 62 - 1e-6;
/** How many limbs one kernel call handles, so that work can pause. */
const CHUNK_LIMBS = 2 ** 24;

/** The limbs of 2^(base * length) modulo `modulus`: what a carry out of the top limb is worth. */
export function foldLimbs(modulus: bigint, base: number, length: number): BigInt64Array {
  // Taken in 1..modulus, so that folding never turns a positive number into zero.
  const unit = reduce(1n << BigInt(base * length), modulus) || modulus;
  return BigInt64Array.from({ length }, (_, limb) => BigInt.asUintN(base, unit >> BigInt(base * limb)));
}

/** The sum of digitAt(i) * 2^(base * (i - from)) for i in from..to-1. By halves, so that it is not quadratic. */
export function joinDigits(digitAt: (i: number) => bigint, base: number, to: number, from = 0): bigint {
  if (to - from <= 1) return to > from ? digitAt(from) : 0n;
  const middle = (from + to) >> 1;
  const high = joinDigits(digitAt, base, to, middle);
  return joinDigits(digitAt, base, middle, from) + (high << BigInt(base * (middle - from)));
}

/** How the counts of one sweep are reduced. */
export class Arithmetic {
  /** With a modulus, numbers stop growing at this many limbs. */
  readonly maxLimbs: number = Infinity;
  readonly fold: Block | undefined;

  constructor(
    readonly machine: Machine,
    readonly modulus?: bigint,
  ) {
    if (modulus === undefined) return;
    this.maxLimbs = limbsFor(Infinity, modulus);
    this.fold = machine.heap.store(new Int32Array(foldLimbs(modulus, LIMB_BITS, this.maxLimbs).buffer));
  }
}

/** The form of a layer's counts: for each state a polynomial of `terms` numbers, the first for the statistic `low`. */
export interface CountsForm {
  size: number;
  terms: number;
  low: number;
  limbs: number;
  /** Every limb is below 2^bits in size. The number of limbs follows from this bound, which each step proves anew. */
  bits: number;
}

export interface SavedCounts {
  form: CountsForm;
  table: Uint8Array;
}

interface Crossing {
  /** The old counts are freed afterwards. */
  consume?: boolean;
  /** No term above this statistic is kept. */
  highest?: number;
  /** It gives the counts before the step instead. */
  backward?: boolean;
  /** Terms stand for the entries of a list, from `low` on. By move, `places` has where each goes among the next `terms`. */
  sparse?: { terms: number; places: Block[] };
}

/** A count, or a polynomial, for each state of a layer. */
export class Counts {
  block: Block;

  constructor(
    private readonly arithmetic: Arithmetic,
    readonly form: CountsForm,
  ) {
    this.block = arithmetic.machine.heap.allocate(this.bytes);
  }

  /** A count of 1 for one state. */
  static one(arithmetic: Arithmetic, low = 0): Counts {
    const counts = new Counts(arithmetic, { size: 1, terms: 1, low, limbs: 1, bits: 1 });
    arithmetic.machine.heap.words.set([1, 0], counts.block.at / 4);
    return counts;
  }

  /** The counts of a snapshot, or without one those before the first step. */
  static start(arithmetic: Arithmetic, saved?: SavedCounts): Counts {
    if (!saved) return Counts.one(arithmetic);
    const counts = new Counts(arithmetic, { ...saved.form });
    counts.save().table.set(saved.table);
    return counts;
  }

  /** The table is a view of the limbs, which is valid until the next allocation. */
  save(): SavedCounts {
    return { form: this.form, table: this.arithmetic.machine.heap.bytesOf(this.block, this.bytes) };
  }

  get bytes(): number {
    return 8 * this.form.size * this.form.terms * this.form.limbs;
  }

  free(): void {
    this.arithmetic.machine.heap.free(this.block);
  }

  /** One coefficient. With a modulus it is congruent to the true one, and not yet reduced. */
  read(state: number, term = 0): bigint {
    const { terms, limbs } = this.form;
    const { words } = this.arithmetic.machine.heap;
    const first = this.block.at / 4 + 2 * limbs * (terms * state + term);
    const limbAt = (i: number): bigint =>
      (BigInt(words[first + 2 * i + 1]) << 32n) + BigInt(words[first + 2 * i] >>> 0);
    return joinDigits(limbAt, LIMB_BITS, limbs);
  }

  /** One coefficient, summed over the states. A cached layer also has those of earlier periods, with the count 0. */
  total(term = 0): bigint {
    return sum(Array.from({ length: this.form.size }, (_, state) => this.read(state, term)));
  }

  /** The counts after a step. */
  *across(
    transitions: Transitions,
    { highest = Infinity, backward = false, sparse, consume }: Crossing = {},
  ): Work<Counts> {
    const { machine } = this.arithmetic;
    const { form } = this;
    const growth = backward ? transitions.spreadBits : transitions.loadBits;
    const heavy = growth >= Math.log2(HEAVY);
    if (heavy || form.bits + growth > MAX_BITS) yield* this.makeRoom(growth);
    // Still too large only if growth is over 12 bits, and then makeRoom has left room for it in the top limb.
    const careful = heavy || form.bits + growth > MAX_BITS;
    const low = sparse ? 0 : form.low + transitions.moves.lowScore;
    const terms = sparse?.terms ?? Math.max(Math.min(form.terms + transitions.moves.rise, highest - low + 1), 1);
    const size = backward ? transitions.source.size : transitions.target.size;
    const next = new Counts(this.arithmetic, {
      size,
      terms,
      low,
      limbs: form.limbs,
      bits: careful ? LIMB_BITS + 1 : form.bits + growth,
    });
    const numberBytes = 8 * form.limbs;
    const scratch = careful ? machine.heap.allocate((numberBytes + 64) * machine.threads) : undefined;
    if (careful) transitions.moves.spellWeights();
    if (sparse) transitions.moves.setPlaces(sparse.places.map(({ at }) => at + 4 * form.low));

    const cleared = backward ? size : transitions.inherited;
    if (cleared > 0) clear(machine, next.block.at, cleared * terms * numberBytes);
    let kernel: Kernel =
      terms + form.terms + transitions.moves.rise === 2 && !backward ? "applyCounts" : "applyPolynomials";
    if (sparse) kernel = "applySparse";
    if (careful) kernel = "applyCarefully";
    const chunk = Math.ceil(CHUNK_LIMBS / (terms * form.limbs) / (careful ? 4 + growth : 1));
    let fresh: number[] = new Array(machine.threads).fill(cleared);
    for (const { block, capacity, counts } of transitions.segments) {
      for (let done = 0; done < Math.max(...counts); done += chunk) {
        const calls = counts.map((count, owner) => [
          block.at + 8 * (capacity * owner + done),
          Math.max(Math.min(count - done, chunk), 0),
          transitions.moves.at,
          this.block.at,
          next.block.at,
          fresh[owner],
          Number(backward),
          numberBytes,
          form.terms,
          terms,
          this.foldAt(),
          (scratch?.at ?? 0) + (numberBytes + 64) * owner,
        ]);
        fresh = machine.together(kernel, calls);
        if (transitions.edges > Math.min(chunk, 2 ** 19)) yield {};
      }
    }
    machine.heap.free(scratch);
    if (consume) this.free();
    return next;
  }

  /** Leaves every limb below 2^49 in size. */
  *settle(): Work<void> {
    if (this.form.bits > LIMB_BITS) yield* this.makeRoom(0);
  }

  /** Carries, drops outer terms that are zero everywhere, and adds limbs until a step may multiply by 2^growth. */
  private *makeRoom(growth: number): Work<void> {
    const { machine, maxLimbs } = this.arithmetic;
    const { form } = this;
    const summaries = machine.heap.store(
      Array.from({ length: 16 * machine.threads }, (_, i) => (i % 16 === 1 ? form.terms : 0)),
    );
    yield* this.byStates("carry", (first, end, part) => [
      this.block.at,
      first,
      end,
      form.terms,
      8 * form.limbs,
      this.foldAt(),
      summaries.at + 64 * part,
    ]);
    const column = (word: number): number[] =>
      Array.from({ length: machine.threads }, (_, part) => machine.heap.words[summaries.at / 4 + 16 * part + word]);
    const topBits = Math.max(...column(0));
    const lowest = Math.min(...column(1), Math.max(...column(2), 1) - 1);
    const terms = Math.max(...column(2), 1) - lowest;
    machine.heap.free(summaries);

    form.bits = form.limbs > 1 ? Math.max(topBits, LIMB_BITS) : topBits;
    // A top limb that is nearly full would bring us back here at every step.
    const excess = topBits + (growth > 12 ? growth + 1 : 0) - (LIMB_BITS + 1);
    const limbs = Math.min(form.limbs + Math.max(Math.ceil(excess / LIMB_BITS), 0), maxLimbs);
    if (limbs === form.limbs && terms > 0.9 * form.terms) return;
    const block = machine.heap.allocate(8 * form.size * terms * limbs);
    const [oldBytes, rowBytes] = [8 * form.limbs, 8 * form.limbs * form.terms];
    yield* this.byStates("reshape", (first, end) => [
      this.block.at + oldBytes * lowest,
      block.at,
      first,
      end,
      rowBytes,
      terms,
      oldBytes,
      8 * limbs,
    ]);
    this.free();
    this.block = block;
    Object.assign(form, { terms, limbs, low: form.low + lowest, bits: limbs > form.limbs ? LIMB_BITS : form.bits });
  }

  private *byStates(kernel: Kernel, call: (first: number, end: number, part: number) => number[]): Work<void> {
    const { machine } = this.arithmetic;
    const { size, terms, limbs } = this.form;
    const chunk = Math.ceil(CHUNK_LIMBS / (terms * limbs));
    for (let first = 0; first < size; first += chunk) {
      if (first > 0) yield {};
      const parts = ranges(first, Math.min(first + chunk, size), machine.threads, chunk / 1024);
      machine.together(
        kernel,
        parts.map(([from, to], part) => call(from, to, part)),
      );
    }
  }

  private foldAt(): number {
    const { fold, maxLimbs } = this.arithmetic;
    return fold && this.form.limbs === maxLimbs ? fold.at : 0;
  }
}
