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

/** What a snapshot has beside the planes: by term, its score and the number of its planes. */
export interface SavedPlanes {
  terms: [score: number, planes: number][];
}

/** A thread is given at least so many numbers, and work pauses after so many. */
export const LEAST_SHARE = 2 ** 13;
const PAUSE = 2 ** 24;

/** A subclass says what the numbers mean. */
export abstract class Planes {
  /** By score. A plane of zeros may be missing, unless a later one of its term is there. */
  protected terms = new Map<number, Block[]>();
  /** No number that an edit has written since it was last set has more bits. */
  protected bits = 1;
  private unpaused = 0;

  /** `layers` is how many numbers a plane has for each state, one layer after the other. */
  constructor(
    protected readonly machine: Machine,
    private readonly rectangles: Rectangles,
    protected states: number,
    private readonly layers = 1,
  ) {}

  /** Gives one state the value 1. */
  abstract start(state: number): void;
  abstract read(state: number, semiring: Semiring): unknown;
  /** Makes room in the numbers for a step. False if they can hold no more. */
  abstract allow(step: Step): Work<boolean>;
  /** The kernel's kind of values for an edit. */
  protected abstract kindOf(edit: Stored): number;

  /** The tables are views, which are valid until the next allocation. */
  save(): SavedPlanes & { tables: Uint8Array[] } {
    const tables = [...this.terms.values()]
      .flat()
      .map((plane) => this.machine.heap.bytesOf(plane, this.layers * this.layerBytes));
    return { terms: Array.from(this.terms, ([score, { length }]) => [score, length]), tables };
  }

  /** It takes the tables out of their list, so that they are not held twice. */
  restore({ terms }: SavedPlanes, tables: Uint8Array[]): void {
    for (const [score, length] of terms) {
      const planes = Array.from({ length }, () => {
        const [plane, table] = [this.zeros(), tables.shift() as Uint8Array];
        this.machine.heap.bytesOf(plane, table.length).set(table);
        return plane;
      });
      this.terms.set(score, planes);
    }
  }

  *transpose(blocks: readonly RankBlock[]): Work<void> {
    if (blocks.length === 0) return;
    const { heap, threads, together } = this.machine;
    // Where a whole plane fits beside the others, nothing has to be copied back.
    const whole = heap.used + this.layers * this.layerBytes + 64 < heap.budget && this.states < 2 ** 25;
    let spare = heap.allocate(
      whole ? this.layers * this.layerBytes : 8 * Math.max(...blocks.map(({ rows, columns }) => rows * columns)),
    );
    for (const planes of this.terms.values()) {
      for (const [i, plane] of planes.entries()) {
        for (let layer = 0; layer < this.layers * this.layerBytes; layer += this.layerBytes) {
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
          }
          // The number that pads a layer is carried too.
          if (whole && this.states % 2 === 1)
            heap.words.fill(0, (spare.at + layer) / 4 + 2 * this.states, (spare.at + layer + this.layerBytes) / 4);
        }
        if (whole) [planes[i], spare] = [spare, plane];
        if (this.pauses(this.states)) yield {};
      }
    }
    heap.free(spare);
  }

  /** Applies edits with no score into new planes, of so many states. */
  *renew(states: number, edits: readonly Stored[]): Work<void> {
    const gap = this.layerBytes;
    this.states = states;
    for (const planes of this.terms.values()) {
      for (const [i, old] of planes.entries()) {
        planes[i] = this.zeros();
        for (const edit of edits) this.apply(edit, [[old, planes[i]]], gap);
        this.machine.heap.free(old);
        if (this.pauses(states)) yield {};
      }
    }
  }

  *edit(edits: readonly Stored[]): Work<void> {
    const { threads } = this.machine;
    for (let first = 0, end = 0; first < edits.length; first = end) {
      while (end < edits.length && !this.moves(edits[end])) end++;
      if (end === first) {
        yield* this.shift(edits[end++]);
        continue;
      }
      // A plane stays in the cache for all the edits that keep to it.
      const planes = [...this.terms.values()].flat();
      for (let done = 0; done < planes.length; ) {
        const batch = planes.slice(done, done + (planes.length - done >= threads ? threads : 1));
        done += batch.length;
        for (const edit of edits.slice(first, end)) {
          this.apply(
            edit,
            batch.map((plane) => [plane, plane]),
          );
          if (this.pauses(edit.area)) yield {};
        }
      }
    }
  }

  /** Whether an edit takes values from one term to another. */
  protected moves({ score }: Stored): boolean {
    return score !== 0;
  }

  protected get layerBytes(): number {
    return 16 * Math.ceil(this.states / 2);
  }

  protected zeros(): Block {
    const block = this.machine.heap.allocate(this.layers * this.layerBytes);
    clear(this.machine, block.at, block.bytes);
    return block;
  }

  /** One number of a plane. */
  protected view(plane: Block, state: number): DataView {
    return new DataView(this.machine.heap.memory.buffer, plane.at + 8 * state);
  }

  /** Counts some work, and says whether it is time for a pause. */
  protected pauses(numbers: number): boolean {
    this.unpaused = this.unpaused + numbers + 500;
    if (this.unpaused < PAUSE) return false;
    this.unpaused = 0;
    return true;
  }

  /** An edit with a score. It goes against the direction of that, so that each term is read before it is written. */
  private *shift(edit: Stored): Work<void> {
    const { terms, machine } = this;
    const scores = new Set([...terms.keys()].flatMap((score) => [score, score + edit.score]));
    const none = edit.keep === 1n ? undefined : { ...edit, weight: 0n };
    for (const score of [...scores].sort((a, b) => Math.sign(edit.score) * (b - a))) {
      const [sources, targets] = [terms.get(score - edit.score) ?? [], terms.get(score) ?? []];
      const held = targets.length;
      while (targets.length < sources.length) targets.push(this.zeros());
      const filled = sources.map((source, limb) => this.apply(edit, [[source, targets[limb]]]));
      for (const target of none ? targets.slice(sources.length) : []) this.apply(none as Stored, [[target, target]]);
      while (targets.length > held && !filled[targets.length - 1]) machine.heap.free(targets.pop());
      if (targets.length > 0) terms.set(score, targets);
      if (this.pauses(edit.area * targets.length)) yield {};
    }
  }

  /** From one plane to another, on all threads; or for several pairs, each on a thread. Says whether any image is not 0. */
  private apply(edit: Stored, pairs: Block[][], sourceGap = this.layerBytes): boolean {
    const { threads, together } = this.machine;
    const lists = this.rectangles.block.at;
    const owners = pairs.length > 1 ? 1 : Math.max(Math.min(threads, Math.floor(edit.area / LEAST_SHARE)), 1);
    const [kind, high] = [this.kindOf(edit), Math.floor(edit.score / 2 ** 31)];
    const calls: number[][] = [];
    for (const [from, to] of pairs)
      for (let owner = 0; owner < owners; owner++)
        calls.push([
          kind,
          lists + edit.at,
          Number(edit.weight > 0n),
          lists,
          from.at,
          to.at,
          sourceGap,
          this.layerBytes,
          edit.score - 2 ** 31 * high,
          high,
          owner,
          owners,
        ]);
    const bits = Math.max(...together("applyEdit", calls));
    this.bits = Math.max(this.bits, bits);
    return bits > 0;
  }
}
