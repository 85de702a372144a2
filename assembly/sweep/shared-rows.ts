// Long polynomials that states share, for steps whose weights are 0, 1 and -1. A copy is a new reference, and a sum is
// made in place where nothing else refers to it. This file only keeps the books, and lists the sums for row-planes.ts.
//
//   pool    0 1 + the first free row, or 0   4 the number of rows   8 the number of sums
//           12 lowest statistic   16 one past the highest   20 the greatest load   24 the most terms of a row
//   head    0 i32 references   4 i32 terms, or 1 + the next free row   8 i32 load                         (12 bytes)
//   entry   0 i32 number of its row   4 i32 statistic of the first term   8 i32 sign, or 0 for no row     (12 bytes)
//
// The heads of the rows follow the 32 bytes of the pool. Each limb of a row is at most load * 2^48 in size. The caller
// carries before (the greatest load) * (the step's load) would pass 2^13. So no limb reaches 2^62.
import { MOVE_MASK, MOVE_SHIFT, STATE_MASK, TARGET_SHIFT } from "./program";

export function headOf(pool: usize, row: u32): usize {
  return pool + 32 + 12 * row;
}

function release(pool: usize, row: u32): void {
  const head = headOf(pool, row);
  store<i32>(head, load<i32>(head) - 1);
  if (load<i32>(head) > 0) return;
  store<u32>(head, load<u32>(pool), 4);
  store<u32>(pool, row + 1);
}

function newRow(pool: usize): u32 {
  const free = load<u32>(pool);
  if (free) store<u32>(pool, load<u32>(headOf(pool, free - 1), 4));
  else store<u32>(pool, load<u32>(pool, 4) + 1, 4);
  return (free ? free : load<u32>(pool, 4)) - 1;
}

/** Lists the sum that adds a row, from the statistic `low` on, to an entry. `sign` is relative to the entry's. */
function add(pool: usize, sums: usize, entry: usize, added: u32, low: i32, sign: i32): void {
  const old = load<u32>(entry);
  const oldHead = headOf(pool, old);
  const lowest = min(low, load<i32>(entry, 4));
  const apart = load<i32>(oldHead) > 1 || lowest < load<i32>(entry, 4);
  const row = apart ? newRow(pool) : old;
  const oldStart = load<i32>(entry, 4) - lowest;
  const oldEnd = oldStart + load<i32>(oldHead, 4);
  const end = low - lowest + load<i32>(headOf(pool, added), 4);
  const sum = sums + 32 * load<usize>(pool, 8);
  store<u32>(pool, load<u32>(pool, 8) + 1, 8);
  v128.store(sum, i32x4(row, old, oldStart, oldEnd));
  v128.store(sum, i32x4(sign, added, low - lowest, end), 16);
  const head = headOf(pool, row);
  store<i32>(head, load<i32>(oldHead, 8) + load<i32>(headOf(pool, added), 8), 8);
  store<i32>(head, max(oldEnd, end), 4);
  store<i32>(pool, max(load<i32>(pool, 24), max(oldEnd, end)), 24);
  if (!apart) return;
  store<i32>(head, 1);
  store<u32>(entry, row);
  store<i32>(entry, lowest, 4);
  release(pool, old);
}

/** Takes the entries `from` along the edges to the cleared entries `to`. A move is an i32 weight and an i32 score. */
export function shareRows(
  pool: usize,
  sums: usize,
  edges: usize,
  end: usize,
  moves: usize,
  from: usize,
  fromEnd: usize,
  to: usize,
): void {
  // The references pass from the states to their edges, so that the last edge of a row finds it unshared.
  for (let at = edges; at < end; at += 8) {
    const source = from + 12 * usize(load<u64>(at) & STATE_MASK);
    const head = headOf(pool, load<u32>(source));
    if (load<i32>(source, 8)) store<i32>(head, load<i32>(head) + 1);
  }
  for (let source = from; source < fromEnd; source += 12) if (load<i32>(source, 8)) release(pool, load<u32>(source));

  for (let at = edges; at < end; at += 8) {
    const edge = load<u64>(at);
    const source = from + 12 * usize(edge & STATE_MASK);
    if (load<i32>(source, 8) === 0) continue;
    const target = to + 12 * usize(edge >> TARGET_SHIFT);
    const move = moves + 8 * usize((edge >> MOVE_SHIFT) & MOVE_MASK);
    let added = load<u32>(source);
    let low = load<i32>(source, 4) + load<i32>(move, 4);
    let sign = load<i32>(source, 8) * load<i32>(move);
    const had = load<u32>(target);
    const hadLow = load<i32>(target, 4);
    const hadSign = load<i32>(target, 8);
    const unfit = load<i32>(headOf(pool, had)) > 1 || hadLow > low;
    if (sign !== 0 && (hadSign === 0 || (unfit && load<i32>(headOf(pool, added)) === 1 && low <= hadLow))) {
      // The target takes the source's row, and what it had is added to that.
      store<u32>(target, added);
      store<i32>(target, low, 4);
      store<i32>(target, sign, 8);
      if (hadSign === 0) continue;
      added = had;
      low = hadLow;
      sign = hadSign;
    }
    if (sign !== 0) add(pool, sums, target, added, low, sign * load<i32>(target, 8));
    release(pool, added);
  }
}

/** Writes to the pool the range of the statistic in these entries, and their greatest load. */
export function surveyRows(pool: usize, entries: usize, end: usize): void {
  let low = i32.MAX_VALUE;
  let high = i32.MIN_VALUE;
  let greatest = 0;
  for (let entry = entries; entry < end; entry += 12) {
    if (load<i32>(entry, 8) === 0) continue;
    const head = headOf(pool, load<u32>(entry));
    low = min(low, load<i32>(entry, 4));
    high = max(high, load<i32>(entry, 4) + load<i32>(head, 4));
    greatest = max(greatest, load<i32>(head, 8));
  }
  store<i32>(pool, low, 12);
  store<i32>(pool, high, 16);
  store<i32>(pool, greatest, 20);
}
