// An edit as rectangles of ranks: (rows of one half of the word) x (columns of the other). It changes each half by
// itself, given the depth of the bracket to flip, so its lists have only about the square root of the states.

import type { Edit } from "./edits.js";
import { CLOSE, EMPTY, type Half, OPEN, spelled, type Words } from "./words.js";

/** As assembly/sweep/rectangles.ts reads them. The rows are in the order of their images. */
export interface Rectangle {
  rows: number[];
  runs: number[];
  /** The states that it covers. */
  area: number;
}

/** For an edit at `place` and the next, from the words `before` to those `after`. */
export function rectanglesOf(edit: Edit, place: number, before: Words, after: Words): Rectangle[] {
  const { turn } = edit;
  const [near, far] = turn === -1 ? (["right", "left"] as const) : (["left", "right"] as const);
  return before.left.words.flatMap((_, height) =>
    images(edit, place, before[near], after[near], height, turn ? 1 : 0).flatMap((nearPairs, depth) => {
      const [farPairs] = images(edit, place, before[far], after[far], height, depth, true);
      if (!farPairs) return [];
      const [rows, columns] = near === before.major ? [nearPairs, farPairs] : [farPairs, nearPairs];
      return { rows: turn ? byImage(rows) : rows, runs: runsOf(columns), area: (rows.length * columns.length) / 4 };
    }),
  );
}

/**
 * The ranks of a half's words that an edit meets, each with that of its image. The bracket to turn is the `depth`-th
 * unmatched one, and the lists are by the depth that is left after this half. In the `last`, none may be left.
 */
function images(
  { from, to, turn = 1 }: Edit,
  place: number,
  half: Half,
  target: Half,
  height: number,
  depth: number,
  last = false,
): number[][] {
  const [mask, match, written] = [[3, 3], from, to].map((signs) => spelled(half, place, signs));
  const [length, sought] = [half.end - half.first, turn === 1 ? CLOSE : OPEN];
  const start = turn === 1 ? Math.max(place + 2 - half.first, 0) : Math.min(place - half.first, length) - 1;
  const lists: number[][] = [];
  for (const word of half.words[height]) {
    if ((word & mask) !== match) continue;
    let [image, left] = [(word ^ match) | written, depth];
    for (let at = start; left > 0 && at >= 0 && at < length; at += turn) {
      const sign = (word >> (2 * at)) & 3;
      if (sign !== EMPTY) left += sign === sought ? -1 : 1;
      if (left === 0) image ^= (OPEN ^ CLOSE) << (2 * at);
    }
    const rank = target.ranks.get(image);
    // An image with more open brackets than the other half can close is part of no word.
    if (rank === undefined || (last && left > 0)) continue;
    lists[left] ??= [];
    lists[left].push(half.ranks.get(word) as number, rank);
  }
  return lists;
}

/** Several rows can have one image only where a bracket turns. Threads must not part those. */
function byImage(pairs: number[]): number[] {
  const order = Array.from({ length: pairs.length / 2 }, (_, i) => 2 * i).sort((a, b) => pairs[a + 1] - pairs[b + 1]);
  return pairs.map((_, i) => pairs[order[i >> 1] + (i & 1)]);
}

function runsOf(pairs: readonly number[]): number[] {
  const runs: number[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    if (pairs[at] === pairs[at - 2] + 1 && pairs[at + 1] === pairs[at - 1] + 1) runs[runs.length - 1]++;
    else runs.push(pairs[at], pairs[at + 1], 1);
  }
  return runs;
}
