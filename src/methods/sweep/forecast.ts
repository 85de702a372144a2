// The sizes of all layers of a sweep, from those of its first. A probe and a run that has begun both ask for them.

import type { ScanOrder } from "../order/orders.js";
import type { Frontier } from "./frontier.js";

/** log2 of the states after each position. */
export interface Forecast {
  bits: Float64Array;
  /** The most cautious reading of the largest layer. */
  least: number;
  /** The largest that was seen. */
  seen: number;
  /** The layers have stopped growing, so a longer look would tell little more. */
  settled: boolean;
}

/** A stretch of layers: its end, its greatest log2(states), its greatest profile, and share = bits / width. */
interface Stretch {
  end: number;
  bits: number;
  width: number;
  share: number;
}

/** The second row of a lattice adds about this share to the bits of the first. */
const SECOND_ROW = 0.17;
/** Components come to about this share of their profile, whatever the first rows show. */
const LATE_SHARE = 0.87;
/** The shares that the cautious reading keeps: of growth with the frontier, and of growth with time alone. */
const TRUST = { widening: 0.85, filling: 0.3 };
/** The share's slope falls as time^-decay, within these limits. Local rules show all their states in three rows. */
const DECAY = { least: 0.5, local: 7, most: 8, rows: 3 };

/**
 * `found` has log2(states) up to the position `reached`. Later layers are taken to have share * profile bits, where the
 * share goes on rising, ever more slowly, until the middle of the sweep, and then falls as it rose.
 */
export function forecast(
  found: Float64Array,
  reached: number,
  profile: Float64Array,
  { row = 0 }: ScanOrder,
  { bounds, fillsSlowly, fillsLate, ahead, fields }: Frontier,
): Forecast {
  const { length } = profile;
  // Where large pieces open the whole frontier at once, states still come with each cell of the first row.
  const atOnce = row > 0 && profile[0] > Math.max(greatest(profile) / 2, 2 * row);
  const shape = atOnce ? profile.map((_, at) => Math.min(at + 1, row, length - at - 1)) : profile;
  const [early, middle, late] = [1, 2, 3].map((quarter): Stretch => {
    const from = Math.min(Math.floor((quarter * (reached + 1)) / 4), reached);
    const end = Math.max(Math.floor(((quarter + 1) * (reached + 1)) / 4), from + 1);
    const [bits, width] = [found, shape].map((list) => greatest(list.subarray(from, end)));
    return { end, bits, width, share: bits / Math.max(width, 1) };
  });
  const widening = late.width > 1.1 * middle.width;
  const rate = widening ? Math.min((late.bits - middle.bits) / (late.width - middle.width), late.share) : late.share;
  const young = Math.min(Math.max(2 - late.end / (row || late.end / (widening ? 1 : 2)), 0), 1);
  // Where only passed values are held, the first row is the freest.
  const second = atOnce || ahead.length + fields.length === 0 ? 0 : SECOND_ROW * young ** 2 * late.share;
  const slowing = row > 0 && !fillsSlowly && late.end < DECAY.rows * row ? DECAY.local : DECAY.least;
  const filling = widening ? () => 0 : riseAfter([early, middle, late], slowing);

  const seen = greatest(found.subarray(0, reached + 1));
  const bits = found.slice();
  let least = seen;
  for (let at = reached + 1; at < length; at++) {
    const within = Math.min(shape[at], late.width);
    const plain = late.share * within + Math.max(rate, late.share / 2) * (shape[at] - within);
    const time = Math.min(at + 1, length - at);
    const rise = Math.max(second * Math.min(Math.max(time / Math.max(row, late.end) - 1, 0), 1), filling(time));
    // Where no rows repeat, the start says little, so the states are taken to grow at least linearly in time.
    const drift = row > 0 ? 0 : Math.min(Math.log2(time / late.end), profile[at] - plain);
    bits[at] = Math.min(plain + Math.max(rise * shape[at], drift), bounds ? profile[at] : Infinity);
    const floor = fillsLate && late.end < DECAY.rows * (row || length) ? LATE_SHARE * profile[at] : 0;
    const cautious = late.bits + TRUST.widening * (plain - late.bits) + TRUST.filling * (bits[at] - plain);
    // Rules close past the middle, and may then leave few states in a frontier that still widens.
    if (2 * at <= length) least = Math.max(least, Math.min(cautious, bits[at]), TRUST.widening * floor);
    bits[at] = Math.max(bits[at], floor);
  }
  const settled =
    late.bits < middle.bits + 0.2 && late.end > (2 * row || length / 4) && late.width >= greatest(shape) - 1;
  return { bits, least, seen, settled };
}

/** By how much the share will have risen at a later time, if its slope falls as a power of the time. */
function riseAfter([early, middle, late]: Stretch[], leastDecay: number): (time: number) => number {
  const slopeOf = (a: Stretch, b: Stretch): number => Math.max(b.share - a.share, 1e-9) / Math.max(b.end - a.end, 1);
  const slope = slopeOf(middle, late);
  // The two slopes stand at 5/8 and 7/8 of the time so far.
  const seen = Math.log(slopeOf(early, middle) / slope) / Math.log(7 / 5);
  const decay = Math.min(Math.max(seen, leastDecay), DECAY.most) + 1e-6;
  return (time) =>
    (slope * (7 / 8) ** decay * late.end * (Math.max(time / late.end, 1) ** (1 - decay) - 1)) / (1 - decay);
}

export function greatest(bits: Float64Array): number {
  return bits.reduce((most, layer) => Math.max(most, layer), 0);
}
