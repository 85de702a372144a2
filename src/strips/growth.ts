// How fast a strip's counts grow, from how the count of each state does.

import { greatestOf, leastOf } from "../math/integers.js";
import { type Binary, over, toBinary } from "../math/rounded.js";
import type { Settings } from "../options.js";
import type { Work } from "../work.js";
import type { PlannedStrip } from "./patterns.js";
import { firstSettled, type Lengths, lengthAt } from "./recurrence.js";
import { Sequence } from "./sequence.js";

/** The terms between two looks. Counts that repeat their pattern every 2, 3, 4 or 6 terms do so after this many. */
export const GAP = 12;
const MAX_TERMS = 8192;
/** Ratios are held with so many bits after the point, and must agree in their first 46. */
const POINT = 64n;
const AGREED = 46n;

/**
 * The factor by which the counts grow over GAP terms, or undefined if this does not settle it. With no negative weight,
 * if each state's count grows by at least a and at most b over those terms, it does so for ever. So the growth is at most
 * b, and where the strip has a solution, at least a. These are the bounds of Collatz and Wielandt.
 */
export function* settledGrowth(planned: PlannedStrip, lengths: Lengths, settings: Settings): Work<Binary | undefined> {
  if (planned.patterns.some(({ steps }) => steps.some(({ weights }) => weights.some((weight) => weight < 0n))))
    return undefined;
  const sequence = Sequence.hashed(planned, settings);
  function* look(n: number): Work<{ counts: bigint[]; solved: boolean }> {
    const strip = yield* sequence.stripAt(lengthAt(lengths, n));
    return { counts: strip.vector(), solved: (yield* strip.total()) > 0n };
  }
  try {
    const first = firstSettled(planned, lengths);
    for (let [n, earlier] = [2 * GAP, 0]; n <= MAX_TERMS; n = Math.ceil(1.5 * n) + 2) {
      // Two terms in a row, as a lattice may have a matrix for each parity, or solutions at only one.
      const before = [yield* look(first + n), yield* look(first + n + 1)];
      const after = [yield* look(first + n + GAP), yield* look(first + n + GAP + 1)];
      const bounds = before.map(({ counts }, i) => ratios(counts, after[i].counts));
      const lower = greatestOf(bounds.filter((_, i) => before[i].solved).map(({ least }) => least));
      const upper = bounds.some(({ fresh }) => fresh) ? undefined : greatestOf(bounds.map(({ most }) => most));
      if (upper === 0n) return toBinary(0n);
      const agreed =
        upper === undefined ? 0 : Math.log2(Number((upper << POINT) / (upper - lower + 1n))) - Number(POINT);
      if (agreed >= AGREED) return over(toBinary(lower), toBinary(1n << POINT));
      // Where some states grow more slowly than others, the bounds never meet.
      if (n > 10 * planned.shape.breadth + 100 && agreed < earlier + 1) return undefined;
      earlier = agreed;
    }
    return undefined;
  } finally {
    sequence.release();
  }
}

/** Bounds on after / before, over the states. The upper one does not hold while `fresh` states appear. */
function ratios(before: readonly bigint[], after: readonly bigint[]): { least: bigint; most: bigint; fresh: boolean } {
  const all = before.flatMap((count, state) => (count === 0n ? [] : (after[state] << POINT) / count));
  const most = after.some((count) => count > 0n) ? greatestOf(all) + 1n : 0n;
  return { least: leastOf(all), most, fresh: after.some((count, state) => count > 0n && !before[state]) };
}
