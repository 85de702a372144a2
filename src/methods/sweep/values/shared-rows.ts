// Long polynomials that states share: see assembly/sweep/shared-rows.ts. They lie in a memory of their own, where they
// can grow in place.

import { binary } from "../../../wasm/generated/sweep.js";
import { instantiate } from "../../../wasm/load.js";
import type { Machine } from "../../../wasm/machine.js";
import { grow, newMemory, PAGE } from "../../../wasm/memory.js";
import type { Transitions } from "../hashed/transitions.js";
import { type Arithmetic, Counts, type CountsForm } from "./limbs.js";

type Kernels = Record<"shareRows" | "tidyRows" | "widenRows" | "writeRow", (...values: number[]) => void>;

type Size = Pick<CountsForm, "terms" | "limbs">;

/** Sharing pays for values of at least so many limbs in all, and layers of so many. One thread does it. */
const [LEAST_VALUE, LEAST_LAYER, MOST_THREADS] = [32, 2 ** 16, 2];
/** A step has no pause, so it is kept to this many limbs, as well as edges and load. */
const [MOST_LIMBS, MOST_EDGES, MOST_LOAD] = [2 ** 27, 2 ** 20, 256];
/** In units of 2^48: the most that a limb may reach, and the most after carrying before the numbers gain a limb. */
const [FULL_LOAD, SETTLED_LOAD] = [2 ** 13, 8];
const ENTRY_WORDS = 3;
const HEAD_BYTES = 16;

/** The pool, a step's moves and edges, two lists of entries, and the rows. */
const POOL = PAGE;
const MOVES = POOL + 64;
const EDGES = MOVES + 8 * 4096;
const ENTRIES = EDGES + 8 * MOST_EDGES;
const ROWS = ENTRIES + 2 * 4 * ENTRY_WORDS * MOST_EDGES;
/** The words of the pool. */
const [ROW_BYTES, NUMBER_BYTES, , END, START, LOW, HIGH, SETTLED] = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => POOL / 4 + i);

/** Whether a step suits sharing, on values of this size, with room to turn them back into plain counts. */
export function suitsSharing(
  { heap, threads }: Machine,
  transitions: Transitions,
  { terms, limbs: each }: Size,
  room = 1,
): boolean {
  const limbs = terms * each;
  const { source, target, edges, load, moves } = transitions;
  const states = source.size + target.size;
  return (
    threads <= MOST_THREADS &&
    Math.max(edges, source.size, target.size) <= MOST_EDGES &&
    load <= MOST_LOAD &&
    room * edges * limbs <= MOST_LIMBS &&
    moves.weights.every((weight) => weight >= -1n && weight <= 1n) &&
    // Twice a row for each state, as a number may gain a limb, and as much again for the plain counts.
    heap.used + room * 32 * states * limbs * (1 + moves.rise / terms) < heap.budget
  );
}

/** Starting takes twice the room that going on does, so that a sweep does not go back and forth. */
export function paysToShare(machine: Machine, transitions: Transitions, { form }: Counts): boolean {
  const limbs = form.terms * form.limbs;
  return limbs >= LEAST_VALUE && form.size * limbs >= LEAST_LAYER && suitsSharing(machine, transitions, form, 2);
}

export class SharedRows {
  private readonly memory: WebAssembly.Memory;
  private readonly kernels: Kernels;
  private words: Int32Array = new Int32Array();
  private entries = ENTRIES;
  private size: number;
  /** A term's true statistic is its stored one plus this, so that the stored ones stay small. */
  private offset: number;

  constructor(
    private readonly arithmetic: Arithmetic,
    { form, block }: Counts,
  ) {
    const { heap } = arithmetic.machine;
    this.memory = newMemory(ROWS + heap.budget);
    this.kernels = instantiate<Kernels>(binary, this.memory);
    [this.size, this.offset] = [form.size, form.low];
    const valueWords = 2 * form.terms * form.limbs;
    const rowBytes = HEAD_BYTES + 4 * valueWords;
    const words = this.room(ROWS + rowBytes * form.size);
    words.set([rowBytes, 8 * form.limbs, 0, ROWS + rowBytes * form.size, ROWS], ROW_BYTES);
    const head = [1, form.terms, Math.ceil(2 ** (form.bits - 48))];
    for (let state = 0; state < form.size; state++) {
      const [row, source] = [(ROWS + rowBytes * state) / 4, block.at / 4 + valueWords * state];
      words.set(head, row);
      words.set(heap.words.subarray(source, source + valueWords), row + HEAD_BYTES / 4);
      words.set([state, 0, 1], ENTRIES / 4 + ENTRY_WORDS * state);
    }
    words.set([0, form.terms], LOW);
  }

  /** A bound on the value of one state. */
  get form(): Size & { size: number } {
    return { size: this.size, terms: this.terms, limbs: this.words[NUMBER_BYTES] / 8 };
  }

  cross(transitions: Transitions): void {
    const { step, moves, target, load } = transitions;
    this.tidy(Math.floor(FULL_LOAD / Math.max(load, 1)));
    const bytes = this.words[NUMBER_BYTES] + (this.words[SETTLED] > SETTLED_LOAD ? 8 : 0);
    const terms = this.terms + moves.rise;
    const oldRowBytes = this.words[ROW_BYTES];
    const widens = bytes > this.words[NUMBER_BYTES] || HEAD_BYTES + bytes * terms > oldRowBytes;
    const rowBytes = widens
      ? Math.max(64 * Math.ceil((HEAD_BYTES + 1.25 * bytes * terms) / 64), oldRowBytes)
      : oldRowBytes;
    // Each state before and after has at most one row, and one more is being made.
    const words = this.room(ROWS + rowBytes * Math.max(this.rows, this.size + target.size + 1));
    if (widens) this.kernels.widenRows(POOL, rowBytes, bytes);

    words.set(
      step.scores.flatMap((score, move) => [Number(moves.weights[move]), score - moves.lowScore]),
      MOVES / 4,
    );
    const end = transitions.copyEdges(words, EDGES / 4);
    const to = ENTRIES + (this.entries === ENTRIES ? 4 * ENTRY_WORDS * MOST_EDGES : 0);
    words.fill(0, to / 4, to / 4 + ENTRY_WORDS * target.size);
    this.kernels.shareRows(POOL, EDGES, 4 * end, MOVES, this.entries, this.entriesEnd, to);
    [this.entries, this.size] = [to, target.size];
    this.offset += moves.lowScore;
    words[HIGH] += moves.rise;
  }

  /** The same polynomials as plain counts, in the sweep's own memory. */
  toCounts(): Counts {
    this.tidy(2 ** 30);
    const { terms, size } = this;
    const [bytes, low] = [this.words[NUMBER_BYTES], this.words[LOW] < this.words[HIGH] ? this.words[LOW] : 0];
    const form = { size, terms, low: low + this.offset, limbs: bytes / 8, bits: 48.5 + Math.log2(FULL_LOAD) };
    const counts = new Counts(this.arithmetic, form);
    const out = this.words[END] >>> 0;
    const row = this.room(out + bytes * terms).subarray(out / 4, (out + bytes * terms) / 4);
    for (let state = 0; state < size; state++) {
      this.kernels.writeRow(POOL, this.entries + 4 * ENTRY_WORDS * state, out, low, terms);
      this.arithmetic.machine.heap.words.set(row, counts.block.at / 4 + row.length * state);
    }
    return counts;
  }

  private get terms(): number {
    return Math.max(this.words[HIGH] - this.words[LOW], 1);
  }

  private get rows(): number {
    return ((this.words[END] >>> 0) - this.words[START]) / this.words[ROW_BYTES];
  }

  private get entriesEnd(): number {
    return this.entries + 4 * ENTRY_WORDS * this.size;
  }

  private tidy(limit: number): void {
    this.kernels.tidyRows(POOL, this.entries, this.entriesEnd, limit);
  }

  private room(bytes: number): Int32Array {
    if (bytes > this.words.byteLength) this.words = grow(this.memory, bytes);
    return this.words;
  }
}
