// The values of ranked states. A plane is one 64-bit number for each state, and a term is the planes of one score.

import type { Semiring } from "../../../semirings/semiring.js";
import type { Block } from "../../../wasm/heap.js";
import { clear, type Machine, ranges } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { Step } from "./course.js";
import type { Rectangles } from "./rectangles.js";
import type { Stored } from "./space.js";
import type { RankBlock } from "./words.js";

/** As in assembly/sweep/rectangles.ts. */
export const [PLAIN, LIMBS, DOUBLES, BEST] = [0, 1, 2, 3];

export interface Term {
  score: number;
  /** Planes of zeros may be missing at the end. */
  planes: Block[];
  /** No limb has more bits. */
  bits: number;
}

/** A thread is given at least so many numbers, and work pauses after so many. */
export const LEAST_SHARE = 2 ** 13;
const PAUSE = 2 ** 24;
/** What a call costs, in numbers. */
const CALL = 500;

/** What is done to a term. A subclass says what its numbers mean. */
export abstract class Planes {
  /** What a snapshot needs beside the terms. */
  range?: object;
  /** The numbers have left their range. */
  lost = false;
  private unpaused = 0;

  /** A plane has `layers` numbers for each state, one layer after the other. */
  constructor(
    protected readonly machine: Machine,
    private readonly rectangles: Rectangles,
    public states: number,
    private readonly layers = 1,
  ) {}

  /** Writes the value 1 into a plane of zeros. */
  abstract writeOne(plane: Block, state: number): void;
  /** With the term's score left out. */
  abstract read(term: Term, state: number, semiring: Semiring): unknown;
  /** Makes room in the numbers for a step. */
  abstract allow(term: Term, step: Step): Work<void>;
  /** The kernel's kind of values for an edit. */
  protected abstract kindOf(edit: Stored): number;

  /** Whether an edit takes values from one term to another. */
  moves({ score }: Stored): boolean {
    return score !== 0;
  }

  zeros(): Block {
    const block = this.machine.heap.allocate(this.layers * this.layerBytes);
    clear(this.machine, block.at, block.bytes);
    return block;
  }

  /** Valid until the next allocation. */
  bytesOf(plane: Block): Uint8Array {
    return this.machine.heap.bytesOf(plane, this.layers * this.layerBytes);
  }

  *transpose({ planes }: Term, blocks: readonly RankBlock[]): Work<void> {
    const { heap, threads, together } = this.machine;
    const { layerBytes, states } = this;
    const bytes = this.layers * layerBytes;
    // Where a whole plane can be spared, nothing has to be copied back.
    const whole = 8 * bytes < heap.budget - heap.used;
    let spare = heap.allocate(whole ? bytes : 8 * Math.max(...blocks.map(({ rows, columns }) => rows * columns)));
    for (const [i, plane] of planes.entries()) {
      for (let layer = 0; layer < bytes; layer += layerBytes) {
        for (const { start, rows, columns } of blocks) {
          const [at, to] = [plane.at + layer + 8 * start, spare.at + (whole ? layer + 8 * start : 0)];
          const parts = ranges(0, columns, threads, Math.ceil(LEAST_SHARE / (rows + 1)));
          together(
            "transpose",
            parts.map(([first, end]) => [at, to, rows, columns, first, end]),
          );
          const stretches = whole ? [] : parts.map((part) => part.map((column) => 8 * rows * column));
          together(
            "move",
            stretches.map(([from, end]) => [at + from, to + from, end - from]),
          );
          if (this.pauses(rows * columns)) yield {};
        }
        // The number that pads a layer is carried too.
        if (whole) heap.words.fill(0, (spare.at + layer) / 4 + 2 * states, (spare.at + layer + layerBytes) / 4);
      }
      if (whole) [planes[i], spare] = [spare, plane];
    }
    heap.free(spare);
  }

  /** Applies edits with no score into new planes for all terms, of so many states. */
  *renew(terms: Iterable<Term>, states: number, edits: readonly Stored[]): Work<void> {
    const gap = this.layerBytes;
    this.states = states;
    for (const term of terms) {
      for (const [i, old] of term.planes.entries()) {
        term.planes[i] = this.zeros();
        for (const edit of edits) this.apply(edit, term, [[old, term.planes[i]]], gap);
        this.machine.heap.free(old);
        if (this.pauses(states)) yield {};
      }
    }
  }

  /** Edits that keep to their term. A plane stays in the cache for all of them. */
  *edit(term: Term, edits: readonly Stored[]): Work<void> {
    const [{ threads }, left] = [this.machine, [...term.planes]];
    while (left.length > 0) {
      const pairs = left.splice(0, left.length >= threads ? threads : 1).map((plane) => [plane, plane]);
      for (const edit of edits) {
        this.apply(edit, term, pairs);
        if (this.pauses(edit.area)) yield {};
      }
    }
  }

  /** An edit from the planes of another term. */
  *shift(sources: readonly Block[], term: Term, edit: Stored): Work<void> {
    const { planes } = term;
    const held = planes.length;
    while (planes.length < sources.length) planes.push(this.zeros());
    const filled = sources.map((source, limb) => this.apply(edit, term, [[source, planes[limb]]]));
    for (const plane of edit.keep === 1n ? [] : planes.slice(sources.length))
      this.apply({ ...edit, weight: 0n }, term, [[plane, plane]]);
    while (planes.length > held && !filled[planes.length - 1]) this.machine.heap.free(planes.pop());
    if (this.pauses(edit.area * planes.length)) yield {};
  }

  /** The kernels take states in pairs. */
  protected get layerBytes(): number {
    return 16 * Math.ceil(this.states / 2);
  }

  /** It starts at one number of a plane. */
  protected view(plane: Block, state: number): DataView {
    return new DataView(this.machine.heap.memory.buffer, plane.at + 8 * state);
  }

  /** Counts some work, and says whether it is time for a pause. */
  protected pauses(numbers: number): boolean {
    this.unpaused += numbers + CALL;
    if (this.unpaused < PAUSE) return false;
    this.unpaused = 0;
    return true;
  }

  /** From one plane to one of a term, on all threads; or for several pairs, each on a thread. Says whether any image is not 0. */
  private apply(edit: Stored, term: Term, pairs: Block[][], sourceGap = this.layerBytes): boolean {
    const { threads, together } = this.machine;
    const lists = this.rectangles.block.at;
    const owners = pairs.length > 1 ? 1 : Math.max(Math.min(threads, Math.floor(edit.area / LEAST_SHARE)), 1);
    const [kind, weighs, high] = [this.kindOf(edit), Number(edit.weight > 0n), Math.floor(edit.score / 2 ** 31)];
    const low = edit.score - 2 ** 31 * high;
    const calls: number[][] = [];
    for (const [from, to] of pairs)
      for (let owner = 0; owner < owners; owner++)
        calls.push([
          kind,
          lists + edit.at,
          weighs,
          lists,
          from.at,
          to.at,
          sourceGap,
          this.layerBytes,
          low,
          high,
          owner,
          owners,
        ]);
    const bits = Math.max(...together("applyEdit", calls));
    term.bits = Math.max(term.bits, bits);
    return bits > 0;
  }
}
