// The sizes of all layers of a sweep, from those of its first. A probe and a run that has begun both ask for them.

import type { ScanOrder } from "../order/orders.js";
import type { Frontier } from "./frontier.js";

/** log2 of the states after each position. */
export interface Forecast {
  bits: Float64Array;
  /** The most cautious reading of the largest layer. No job is refused on more than this. */
  least: number;
  /** The largest that was seen. */
  seen: number;
}

/** Once a frontier is as wide as it gets, later rows still add about this share to its bits. Components add more. */
const FILLING = { plain: 0.1, late: 0.15 };
/** The shares that the cautious reading keeps: of growth with the frontier, and of growth with time alone. */
const TRUST = { widening: 0.85, filling: 0.4 };

/**
 * `found` holds up to `reached`, and `profile` is the frontier's. States are taken to have a share of its bits, and that
 * share to go on rising as it has, ever more slowly, until the middle. After that it falls as it rose.
 */
export function forecast(
  found: Float64Array,
  reached: number,
  profile: Float64Array,
  { row }: ScanOrder,
  { bounds, fillsLate }: Pick<Frontier, "bounds" | "fillsLate">,
): Forecast {
  const { length } = profile;
  const shape = row && profile[0] > greatest(profile) / 2 && profile[0] > row ? byRows(length, row) : profile;
  const seen = greatest(found.subarray(0, reached + 1));
  // Three stretches of the last three quarters.
  const [early, middle, late] = [1, 2, 3].map((quarter) => {
    const from = Math.min(Math.floor((quarter * (reached + 1)) / 4), reached);
    const to = Math.max(Math.floor(((quarter + 1) * (reached + 1)) / 4), from + 1);
    const [bits, width] = [found, shape].map((list) => greatest(list.subarray(from, to)));
    return { at: to, bits, width, share: bits / Math.max(width, 1) };
  });
  const slope = (a: typeof early, b: typeof early): number => Math.max(b.share - a.share, 0) / Math.max(b.at - a.at, 1);
  const widening = late.width > 1.1 * middle.width;
  // The slope falls as this power of the time.
  const decay = Math.min(Math.max(2.5 * Math.log((slope(early, middle) || 1) / (slope(middle, late) || 1e-9)), 0.3), 6);
  const risen = (at: number): number => {
    const times = Math.max(at / late.at, 1);
    const area = Math.abs(decay - 1) < 0.01 ? Math.log(times) : (times ** (1 - decay) - 1) / (1 - decay);
    const young = widening || late.at < 1.5 * (row ?? 0) ? FILLING[fillsLate ? "late" : "plain"] : 0;
    const turnover = Math.max(row ?? 0, late.at);
    const filled = young * late.share * Math.min(Math.max(at / turnover - 1, 0), 1);
    return widening ? filled : Math.max(filled, slope(middle, late) * late.at * 0.875 ** decay * area);
  };
  const bits = found.slice();
  let least = seen;
  for (let at = reached + 1; at < length; at++) {
    const plain = late.share * shape[at];
    const ceiling = bounds ? profile[at] : Infinity;
    bits[at] = Math.min(plain + risen(Math.min(at + 1, length - at)) * shape[at], ceiling);
    const cautious = late.bits + TRUST.widening * (plain - late.bits) + TRUST.filling * (bits[at] - plain);
    least = Math.max(least, Math.min(cautious, bits[at]));
  }
  return { bits, least, seen };
}

/** Where large pieces open the whole frontier at once, states still come with each cell of the first row. */
function byRows(length: number, row: number): Float64Array {
  return Float64Array.from({ length }, (_, at) => Math.min(at + 1, row, length - at - 1));
}

export function greatest(bits: Float64Array): number {
  return bits.reduce((most, own) => Math.max(most, own), 0);
}
