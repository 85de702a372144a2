// A rewriting as rectangles of ranks: (rows of one half of the word) x (columns of the other). It changes each half by
// itself, given the depth of the bracket to turn, so its lists have only about the square root of the states.

import { memo } from "../../../memo.js";
import type { Block, Heap } from "../../../wasm/heap.js";
import type { Rewriting } from "./course.js";
import { CLOSE, type Half, OPEN, spelled, type Words } from "./words.js";

/** Where a list starts and ends, and the words that it covers. */
interface List {
  start: number;
  end: number;
  words: number;
}

/** What a rewriting does to one half. The scan for the bracket to turn begins at `start`. */
interface Change {
  mask: number;
  match: number;
  written: number;
  /** The places of `counted` must have a number of strands with the parity `odd`. */
  counted: number;
  odd: number;
  start: number;
  direction: number;
  sign: number;
}

/** The lists of assembly/sweep/rectangles.ts, in one block of the heap. Equal ones are made once. */
export class Rectangles {
  block: Block;
  private used = 0;
  private readonly lists = memo<List[][]>();

  constructor(private readonly heap: Heap) {
    this.block = heap.allocate(2 ** 16);
  }

  /** From the words `before` to those `after`: four numbers for each rectangle, and the states that they cover. */
  of(rewriting: Rewriting, before: Words, after: Words): { records: number[]; area: number } {
    const [near, far] = rewriting.turn?.[0] === -1 ? (["right", "left"] as const) : (["left", "right"] as const);
    const listsOf = (side: "left" | "right", depth: number): List[][] => {
      const change = changeOf(rewriting, before[side], side === "left" ? before.left.end : -1, depth);
      const key = `${Object.values(change)} ${depth} ${side === far} ${after.blocks[0].start} ${after.end}`;
      return this.lists(before[side], key, () =>
        before[side].words.map((words) =>
          images(change, words, before[side], after[side], depth, side === far).map((pairs) =>
            this.stored(side === before.major ? pairs : runsOf(pairs), pairs.length / 2),
          ),
        ),
      );
    };
    const [records, byDepth]: [number[], List[][][]] = [[], []];
    let area = 0;
    listsOf(near, rewriting.turn ? 1 : 0).forEach((lists, block) => {
      lists.forEach((list, depth) => {
        byDepth[depth] ??= listsOf(far, depth);
        const [other] = byDepth[depth][block];
        if (!other) return;
        const [rows, runs] = near === before.major ? [list, other] : [other, list];
        records.push(rows.start, rows.end, runs.start, runs.end);
        area += rows.words * runs.words;
      });
    });
    return { records, area };
  }

  /** Appends some numbers. */
  stored(numbers: ArrayLike<number>, words = 0): List {
    const { heap, used: start } = this;
    this.used += 8 * Math.ceil(numbers.length / 2);
    if (this.used > this.block.bytes) {
      const larger = heap.allocate(2 * this.used);
      heap.words.copyWithin(larger.at / 4, this.block.at / 4, (this.block.at + start) / 4);
      heap.free(this.block);
      this.block = larger;
    }
    heap.words.set(numbers, (this.block.at + start) / 4);
    return { start, end: start + 4 * numbers.length, words };
  }
}

/** `cut` is given for the left half. A word has an even number of strands, so the right half can count from its end. */
function changeOf({ place, from, to, turn, parity }: Rewriting, half: Half, cut: number, depth: number): Change {
  const [mask, match, written] = [from.map(() => 3), from, to].map((signs) => spelled(half, place, signs));
  const length = half.end - half.first;
  const [direction, sign] = (depth > 0 && turn) || [0, 0];
  const start = direction > 0 ? Math.max(place + 2 - half.first, 0) : Math.min(place - half.first, length) - 1;
  const [upTo, odd] = parity ?? [];
  const counts = upTo !== undefined && (cut < 0 ? upTo > half.first : upTo <= cut);
  const ones = counts ? new Array(cut < 0 ? half.end - upTo : upTo).fill(1) : [];
  const counted = spelled(half, cut < 0 ? (upTo ?? 0) : 0, ones);
  return {
    mask,
    match,
    written,
    counted,
    odd: counts ? (odd as number) : 0,
    start: direction === 0 ? 0 : Math.min(Math.max(start, -1), length),
    direction,
    sign,
  };
}

/**
 * The ranks of the words that a change meets, each with that of its image. The bracket to turn is the `depth`-th unmatched
 * one, and the lists are by the depth that is left after this half. In the `last`, none may be left.
 */
function images(
  change: Change,
  words: readonly number[],
  half: Half,
  target: Half,
  depth: number,
  last: boolean,
): number[][] {
  const { mask, match, written, counted, odd, start, direction, sign: becomes } = change;
  const length = half.end - half.first;
  const sought = direction > 0 ? CLOSE : OPEN;
  const lists: number[][] = [];
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if ((word & mask) !== match || parityOf((word | (word >> 1)) & counted) !== odd) continue;
    let image = (word ^ match) | written;
    let left = depth;
    for (let at = start; left > 0 && at >= 0 && at < length; at += direction) {
      const sign = (word >> (2 * at)) & 3;
      if (sign === OPEN || sign === CLOSE) left += sign === sought ? -1 : 1;
      if (left === 0) image ^= (sought ^ becomes) << (2 * at);
    }
    const rank = target.ranks.get(image);
    // An image with more open brackets than the other half can close is part of no word.
    if (rank === undefined || (last && left > 0)) continue;
    lists[left] ??= [];
    lists[left].push(half.ranks.get(word) as number, rank);
  }
  return lists;
}

function parityOf(bits: number): number {
  let odd = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) odd ^= 1;
  return odd;
}

function runsOf(pairs: readonly number[]): number[] {
  const runs: number[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    if (at > 0 && pairs[at] === pairs[at - 2] + 1 && pairs[at + 1] === pairs[at - 1] + 1) runs[runs.length - 1]++;
    else runs.push(pairs[at], pairs[at + 1], 1);
  }
  return runs;
}
