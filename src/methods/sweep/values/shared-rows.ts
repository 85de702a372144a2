// Long polynomials that states share: see assembly/sweep/shared-rows.ts. The sums of several steps are listed first, and
// then run one limb at a time, which stays in the cache, or with a limb on each thread.

import type { Block } from "../../../wasm/heap.js";
import { clear, type Machine, ranges } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { Transitions } from "../hashed/transitions.js";
import { type Arithmetic, Counts, type CountsForm } from "./limbs.js";

type Size = Pick<CountsForm, "terms" | "limbs">;

/** Sharing pays for values of at least so many limbs in all, and layers of so many. Few limbs keep few threads busy. */
const [LEAST_VALUE, LEAST_LAYER, MOST_THREADS] = [32, 2 ** 16, 3];
/** Keeping the books of a step has no pause, so it is kept to so many edges. Its load leaves room to carry. */
const [MOST_EDGES, MOST_LOAD] = [2 ** 22, 256];
/** In units of 2^48: the most that a limb may reach, and the most after carrying before the numbers gain a limb. */
const [FULL_LOAD, SETTLED_LOAD] = [2 ** 13, 8];
const [POOL_BYTES, HEAD_BYTES, ENTRY_BYTES, SUM_BYTES] = [32, 12, 12, 32];
/** The words of the pool. */
const [ROWS, SUMS, LOW, HIGH, LOAD, WIDEST] = [1, 2, 3, 4, 5, 6];
/** The most steps whose sums wait, and the limbs of one call. */
const [MOST_WAITING, CHUNK_LIMBS] = [8, 2 ** 23];
/** A plane that is too small grows by this factor, in rows and in terms. */
const SLACK = { rows: 1.05, terms: 1.25 };

/** Whether a step suits sharing, on values of this size, with room to turn them back into plain counts. */
export function suitsSharing(
  { heap, threads }: Machine,
  transitions: Transitions,
  { terms, limbs: each }: Size,
  room = 1,
): boolean {
  const { source, target, edges, load, moves } = transitions;
  const states = source.size + target.size;
  return (
    threads <= Math.min(MOST_THREADS, each + 1) &&
    edges <= MOST_EDGES &&
    load <= MOST_LOAD &&
    moves.weights.every((weight) => weight >= -1n && weight <= 1n) &&
    // A row for each state, with its slack and a further limb, and then the plain counts.
    heap.used + room * (12 * states * (each + 1) * (terms + moves.rise) + MOST_WAITING * SUM_BYTES * edges) <
      heap.budget
  );
}

/** Starting takes twice the room that going on does, so that a sweep does not go back and forth. */
export function paysToShare(machine: Machine, transitions: Transitions, { form }: Counts): boolean {
  const limbs = form.terms * form.limbs;
  return (
    form.terms >= LEAST_VALUE / 2 &&
    limbs >= LEAST_VALUE &&
    form.size * limbs >= LEAST_LAYER &&
    suitsSharing(machine, transitions, form, 2)
  );
}

export class SharedRows {
  private readonly machine: Machine;
  private pool: Block;
  private entries: Block;
  private sums: Block;
  private readonly planes: Block[];
  /** What a plane has room for. */
  private capacity: { rows: number; terms: number };
  private size: number;
  /** A term's true statistic is its stored one plus this, so that the stored ones stay small. */
  private offset: number;

  constructor(
    private readonly arithmetic: Arithmetic,
    counts: Counts,
  ) {
    const { size, terms, limbs, low, bits } = counts.form;
    const { heap, kernels } = arithmetic.machine;
    [this.machine, this.size, this.offset] = [arithmetic.machine, size, low];
    this.capacity = { rows: size, terms: terms + (terms % 2) };
    this.planes = Array.from({ length: limbs }, () => heap.allocate(size * this.stride));
    [this.pool, this.entries, this.sums] = [POOL_BYTES + HEAD_BYTES * size, ENTRY_BYTES * size, 0].map((bytes) =>
      heap.allocate(bytes),
    );
    heap.words.set([0, size, 0, 0, terms, FULL_LOAD, terms], this.pool.at / 4);
    const head = [1, terms, Math.ceil(2 ** (bits - 48))];
    for (let state = 0; state < size; state++) {
      heap.words.set(head, (this.pool.at + POOL_BYTES + HEAD_BYTES * state) / 4);
      heap.words.set([state, 0, 1], (this.entries.at + ENTRY_BYTES * state) / 4);
      this.planes.forEach(({ at }, limb) => {
        kernels.copyStrided(
          at + this.stride * state,
          8,
          counts.block.at + 8 * (limbs * terms * state + limb),
          8 * limbs,
          terms,
          8,
          1,
        );
      });
    }
  }

  /** A bound on the value of one state. */
  get form(): Size & { size: number } {
    return { size: this.size, terms: Math.max(this.word(HIGH) - this.word(LOW), 1), limbs: this.planes.length };
  }

  *cross(transitions: Transitions): Work<void> {
    const { step, moves, target, load, edges: count } = transitions;
    const { heap, kernels } = this.machine;
    if (this.word(LOAD) * load > FULL_LOAD) yield* this.carry();
    if (SUM_BYTES * (this.word(SUMS) + count) > this.sums.bytes) {
      yield* this.runSums();
      heap.free(this.sums);
      this.sums = heap.allocate((SUM_BYTES * MOST_WAITING * count) / 2);
    }
    // Each state before and after has at most one row, and one more is being made.
    const heads = POOL_BYTES + HEAD_BYTES * (this.size + target.size + 1);
    if (heads > this.pool.bytes) {
      const larger = heap.allocate(2 * heads);
      kernels.move(larger.at, this.pool.at, this.pool.bytes);
      heap.free(this.pool);
      this.pool = larger;
    }
    const table = heap.store(
      step.scores.flatMap((score, move) => [Number(moves.weights[move]), score - moves.lowScore]),
    );
    const [edges, next] = [heap.allocate(8 * count), heap.allocate(ENTRY_BYTES * target.size)];
    const end = transitions.copyEdges(heap.words, edges.at / 4);
    kernels.zero(next.at, next.bytes);
    const { pool, sums, entries } = this;
    kernels.shareRows(
      pool.at,
      sums.at,
      edges.at,
      4 * end,
      table.at,
      entries.at,
      entries.at + ENTRY_BYTES * this.size,
      next.at,
    );
    for (const block of [table, edges, entries]) heap.free(block);
    [this.entries, this.size] = [next, target.size];
    this.offset += moves.lowScore;
    this.survey();
  }

  /** The same polynomials as plain counts. */
  toCounts(): Counts {
    Array.from(this.runSums());
    const { heap, kernels } = this.machine;
    const { terms, size, limbs } = this.form;
    const low = this.word(LOW) < this.word(HIGH) ? this.word(LOW) : 0;
    const counts = new Counts(this.arithmetic, {
      size,
      terms,
      low: low + this.offset,
      limbs,
      bits: 48.5 + Math.log2(FULL_LOAD),
    });
    clear(this.machine, counts.block.at, counts.bytes);
    for (let state = 0; state < size; state++) {
      const [row, first, sign] = heap.words.subarray((this.entries.at + ENTRY_BYTES * state) / 4);
      const length = heap.words[(this.pool.at + POOL_BYTES + HEAD_BYTES * row) / 4 + 1];
      const out = counts.block.at + 8 * limbs * (terms * state + first - low);
      for (const [limb, { at }] of sign === 0 ? [] : this.planes.entries())
        kernels.copyStrided(out + 8 * limb, 8 * limbs, at + this.stride * row, 8, length, 8, sign);
    }
    return counts;
  }

  free(): void {
    for (const block of [this.pool, this.entries, this.sums, ...this.planes]) this.machine.heap.free(block);
  }

  private get stride(): number {
    return 8 * this.capacity.terms;
  }

  private word(index: number): number {
    return this.machine.heap.words[this.pool.at / 4 + index];
  }

  private survey(): void {
    const { at } = this.entries;
    this.machine.kernels.surveyRows(this.pool.at, at, at + ENTRY_BYTES * this.size);
  }

  private *runSums(): Work<void> {
    const { heap, threads, together } = this.machine;
    const count = this.word(SUMS);
    this.makeRoom();
    const chunk = Math.ceil(count / threads / Math.ceil((count * this.capacity.terms) / CHUNK_LIMBS / threads));
    for (const waiting = count > 0 ? this.planes.map((plane) => ({ plane, done: 0 })) : []; waiting.length > 0; ) {
      const taken = waiting.splice(0, threads);
      const sumAt = (index: number): number => this.sums.at + SUM_BYTES * Math.min(index, count);
      together(
        "addRows",
        taken.map(({ plane, done }) => [sumAt(done), sumAt(done + chunk), plane.at, this.stride]),
      );
      const unfinished = taken
        .map(({ plane, done }) => ({ plane, done: done + chunk }))
        .filter(({ done }) => done < count);
      // Several threads take the planes in turns, so that all of them end together.
      waiting.splice(threads > 1 ? waiting.length : 0, 0, ...unfinished);
      yield {};
    }
    heap.words[this.pool.at / 4 + SUMS] = 0;
  }

  /** For the rows and terms of the sums that wait. */
  private makeRoom(): void {
    const { heap, threads, together } = this.machine;
    const [{ rows, terms }, { stride }] = [this.capacity, this];
    if (this.word(ROWS) <= rows && this.word(WIDEST) <= terms) return;
    this.capacity = {
      rows: this.word(ROWS) > rows ? Math.ceil(SLACK.rows * this.word(ROWS)) : rows,
      terms: this.word(WIDEST) > terms ? 2 * Math.ceil((SLACK.terms * this.word(WIDEST)) / 2) : terms,
    };
    for (const [limb, old] of this.planes.entries()) {
      const plane = heap.allocate(this.capacity.rows * this.stride);
      const parts = ranges(0, rows, threads, 256);
      together(
        "copyStrided",
        parts.map(([first, end]) => [
          plane.at + this.stride * first,
          this.stride,
          old.at + stride * first,
          stride,
          end - first,
          stride,
          1,
        ]),
      );
      heap.free(old);
      this.planes[limb] = plane;
    }
  }

  private *carry(): Work<void> {
    const { heap, threads, together } = this.machine;
    yield* this.runSums();
    const list = heap.allocate(4 * this.planes.length);
    heap.words.set(
      this.planes.map(({ at }) => at),
      list.at / 4,
    );
    const [rows, chunk] = [this.word(ROWS), Math.ceil(CHUNK_LIMBS / this.capacity.terms / this.planes.length)];
    for (let done = 0; done < rows; done += chunk) {
      const parts = ranges(done, Math.min(done + chunk, rows), threads, 256);
      together(
        "carryRows",
        parts.map(([first, end]) => [this.pool.at, first, end, list.at, this.planes.length, this.stride]),
      );
      yield {};
    }
    heap.free(list);
    this.survey();
    heap.words[this.pool.at / 4 + WIDEST] = 0;
    if (this.word(LOAD) <= SETTLED_LOAD) return;
    const plane = heap.allocate(this.capacity.rows * this.stride);
    clear(this.machine, plane.at, plane.bytes);
    this.planes.push(plane);
    yield* this.carry();
  }
}
