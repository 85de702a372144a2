// Where steps repeat, as the rows of a lattice do.
import { type Step, sameStep } from "./step.js";

/** The steps from..to-1 repeat with this period. */
export interface Repeat {
  from: number;
  to: number;
  period: number;
}

/** The stretch around the middle that saves the most steps, if any repeats three times. Linear in the length. */
export function findRepeat(steps: readonly unknown[]): Repeat | undefined {
  const middle = steps.length >> 1;
  const ahead = selfMatches(steps.slice(middle));
  let best: Repeat | undefined;
  let budget = 20 * steps.length;
  for (let period = 1; 3 * period <= steps.length && budget > 0; period++) {
    let from = middle;
    while (from > 0 && steps[from - 1] === steps[from - 1 + period]) from--;
    budget -= middle - from;
    const to = middle + period + ahead[period];
    const saves = to - from - period;
    if (saves >= 2 * period && (!best || saves > best.to - best.from - best.period)) best = { from, to, period };
  }
  return best;
}

/** For each offset, how long the list agrees with itself shifted by it. */
function selfMatches(list: readonly unknown[]): Int32Array {
  const lengths = new Int32Array(list.length + 1);
  for (let offset = 1, left = 0, right = 0; offset < list.length; offset++) {
    let length = offset < right ? Math.min(right - offset, lengths[offset - left]) : 0;
    while (offset + length < list.length && list[length] === list[offset + length]) length++;
    lengths[offset] = length;
    if (offset + length > right) [left, right] = [offset, offset + length];
  }
  return lengths;
}

/** A strip grows by repeating the `period` steps before step `at`. */
export interface Insertion {
  at: number;
  period: number;
}

/** How the steps of a strip differ from those of the next longer one, if by nothing but one more period. */
export function findInsertion(short: readonly Step[], long: readonly Step[]): Insertion | undefined {
  // A first step with no move stays that, however often it repeats.
  if (short[0]?.fanout === 0 && long[0].fanout === 0) return { at: 1, period: 1 };
  const period = long.length - short.length;
  let at = 0;
  while (at < short.length && sameStep(short[at], long[at])) at++;
  const repeats =
    period > 0 && at >= period && long.slice(at).every((step, i) => sameStep(step, short[at - period + i]));
  return repeats ? { at, period } : undefined;
}

export function lengthen<Item>(steps: readonly Item[], { at, period }: Insertion, periods: number): Item[] {
  const end = at + period * periods;
  return Array.from({ length: steps.length + period * periods }, (_, i) =>
    i < at ? steps[i] : i < end ? steps[at - period + ((i - at) % period)] : steps[i - period * periods],
  );
}
