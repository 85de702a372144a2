// Counts by the statistic, for only the values that occur. A layer has one list of those, and each state a count for each.

import { checkSize } from "../../../errors.js";
import type { Block } from "../../../wasm/heap.js";
import { type Machine, zeroed } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import type { Job } from "../../job.js";
import type { Transitions } from "../hashed/transitions.js";
import { exactScores, type Step } from "../steps/step.js";
import { Arithmetic, Counts, type SavedCounts } from "./limbs.js";
import type { HashedValues } from "./values.js";

/** Each value of a list takes about this much outside the tables. */
const BYTES_A_VALUE = 200;
const MAX_VALUES = 10_000_000;

interface Saved extends SavedCounts {
  values: (string | null)[];
}

export class SparseCarrier implements HashedValues {
  private counts: Counts;
  /** By term, rising. One that no state has is a hole. */
  private values: (bigint | undefined)[];

  constructor(
    private readonly machine: Machine,
    saved: Saved | undefined,
    { settings }: Job,
  ) {
    this.counts = Counts.start(new Arithmetic(machine, settings.modulus), saved);
    this.values = saved?.values.map((value) => (value === null ? undefined : BigInt(value))) ?? [0n];
  }

  save(): Saved {
    return { ...this.counts.save(), values: this.values.map((value) => value?.toString() ?? null) };
  }

  *cross(transitions: Transitions, step: Step): Work<void> {
    const { heap } = this.machine;
    const scores = exactScores(step);
    const distinct = [...new Set(scores)];
    const present = this.values.filter((value) => value !== undefined);
    const allowed = Math.min(Math.ceil(heap.budget / BYTES_A_VALUE), MAX_VALUES);
    let values: bigint[] = [];
    for (const score of distinct) {
      values = merged(values, present, score);
      checkSize(values.length, "values of the statistics in one layer", allowed, {
        limit: "statistic",
        remedies: allowed < MAX_VALUES ? ["memory", "smaller"] : ["smaller"],
      });
      if (values.length > 2 ** 14) yield {};
    }
    const blocks = new Map(distinct.map((score) => [score, heap.store(this.placesIn(values, score))]));
    const places = scores.map((score) => blocks.get(score) as Block);
    const sparse = { terms: Math.max(values.length, 1), places };
    this.counts = yield* this.counts.across(transitions, { sparse, consume: true });
    for (const block of blocks.values()) heap.free(block);
    this.values = this.occurring(values);
  }

  result(): Part {
    return [0n, ...this.values.flatMap((value, term) => (value === undefined ? [] : [value, this.counts.total(term)]))];
  }

  /** The values of most statistics grow with the square of the sweep, at most. */
  bytesAtEnd(stretch: number): number {
    return this.counts.bytes * stretch ** 2;
  }

  private placesIn(next: readonly bigint[], score: bigint): number[] {
    let place = 0;
    return this.values.map((value) => {
      if (value === undefined) return -1;
      for (const wanted = value + score; next[place] !== wanted; ) place++;
      return place;
    });
  }

  private occurring(values: readonly bigint[]): (bigint | undefined)[] {
    const { heap, kernels } = this.machine;
    const { size, terms, limbs } = this.counts.form;
    const marks = zeroed(this.machine, 8 * terms);
    kernels.markTerms(this.counts.block.at, size, terms, 8 * limbs, marks.at);
    const words = heap.words.subarray(marks.at / 4);
    const found = Array.from({ length: terms }, (_, i) => (words[2 * i] | words[2 * i + 1] ? values[i] : undefined));
    heap.free(marks);
    return found;
  }
}

/** The union of two rising lists, the second raised by `score`. */
function merged(first: readonly bigint[], second: readonly bigint[], score: bigint): bigint[] {
  const all: bigint[] = [];
  let i = 0;
  for (const value of second) {
    const raised = value + score;
    while (i < first.length && first[i] < raised) all.push(first[i++]);
    if (first[i] !== raised) all.push(raised);
  }
  return all.concat(first.slice(i));
}
