// Long polynomials that states share, for steps whose weights are 0, 1 and -1. A copy is a new reference, and a sum is
// made in place where nothing else refers to it.
//
//   pool    0 bytes of a row   4 bytes of a number   8 the first free row, or 0   12 the end of the rows   16 their start
//           20 lowest statistic   24 one past the highest   28 greatest load after settling
//   row     0 i32 references   4 i32 terms, or the next free row   8 i32 load   16 the terms, as in limbs.ts
//   entry   0 i32 number of its row   4 i32 statistic of the first term   8 i32 sign, or 0 for no row     (12 bytes)
//
// Each limb of a row is at most load * 2^48 in size. `tidyRows` settles a row whose load is over a limit, which the
// caller sets so that limit * (the step's load) <= 2^13. So no limb reaches 2^62.
import { addRow } from "./apply";
import { settle } from "./limbs";
import { MOVE_MASK, MOVE_SHIFT, STATE_MASK, TARGET_SHIFT } from "./program";

function rowOf(pool: usize, entry: usize): usize {
  return load<usize>(pool, 16) + load<usize>(pool) * load<usize>(entry);
}

function release(pool: usize, row: usize): void {
  store<i32>(row, load<i32>(row) - 1);
  if (load<i32>(row) > 0) return;
  store<usize>(row, load<usize>(pool, 8), 4);
  store<usize>(pool, row, 8);
}

function newRow(pool: usize): usize {
  const row = load<usize>(pool, 8);
  if (row) {
    store<usize>(pool, load<usize>(row, 4), 8);
    return row;
  }
  const end = load<usize>(pool, 12);
  store<usize>(pool, end + load<usize>(pool), 12);
  return end;
}

/** Adds to the bytes from..to-1 of `out` those of a row that lies at start..end-1 there. */
function addPart(out: usize, from: usize, to: usize, row: usize, start: usize, end: usize, sign: i64): void {
  const first = max(from, start);
  if (first < min(to, end)) addRow(out + first, row + 16 + first - start, min(to, end) - first, sign, -1);
}

/** Gives an entry a row of its own, with `added` added from the statistic `low` on. `sign` is relative to the entry's. */
function addApart(pool: usize, entry: usize, added: usize, low: i32, sign: i64): void {
  const old = rowOf(pool, entry);
  const row = newRow(pool);
  const bytes = load<usize>(pool, 4);
  const lowest = min(low, load<i32>(entry, 4));
  const oldStart = bytes * (load<i32>(entry, 4) - lowest);
  const oldEnd = oldStart + bytes * load<i32>(old, 4);
  const start = bytes * (low - lowest);
  const end = start + bytes * load<i32>(added, 4);
  // Where both have terms, one pass does it. That is nearly everywhere.
  const from = max(oldStart, start);
  const to = from + ((max(min(oldEnd, end), from) - from) & ~31);
  const last = max(oldEnd, end);
  const out = row + 16;
  for (let at = out + from, a = old + 16 + from - oldStart, b = added + 16 + from - start; at < out + to; at += 32) {
    if (sign > 0) {
      v128.store(at, i64x2.add(v128.load(a), v128.load(b)));
      v128.store(at, i64x2.add(v128.load(a, 16), v128.load(b, 16)), 16);
    } else {
      v128.store(at, i64x2.sub(v128.load(a), v128.load(b)));
      v128.store(at, i64x2.sub(v128.load(a, 16), v128.load(b, 16)), 16);
    }
    a += 32;
    b += 32;
  }
  for (let at: usize = 0; at < from; at += 8) store<i64>(out + at, 0);
  for (let at = to; at < last; at += 8) store<i64>(out + at, 0);
  addPart(out, 0, from, old, oldStart, oldEnd, 1);
  addPart(out, 0, from, added, start, end, sign);
  addPart(out, to, last, old, oldStart, oldEnd, 1);
  addPart(out, to, last, added, start, end, sign);
  store<i32>(row, 1);
  store<usize>(row, last / bytes, 4);
  store<i32>(row, load<i32>(old, 8) + load<i32>(added, 8), 8);
  store<usize>(entry, (row - load<usize>(pool, 16)) / load<usize>(pool));
  store<i32>(entry, lowest, 4);
  release(pool, old);
}

/** Takes the entries `from` along the edges to the cleared entries `to`. A move is an i32 weight and an i32 score. */
export function shareRows(
  pool: usize,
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
    if (load<i32>(source, 8)) store<i32>(rowOf(pool, source), load<i32>(rowOf(pool, source)) + 1);
  }
  for (let source = from; source < fromEnd; source += 12) if (load<i32>(source, 8)) release(pool, rowOf(pool, source));

  const bytes = load<usize>(pool, 4);
  for (let at = edges; at < end; at += 8) {
    const edge = load<u64>(at);
    const source = from + 12 * usize(edge & STATE_MASK);
    if (load<i32>(source, 8) === 0) continue;
    const target = to + 12 * usize(edge >> TARGET_SHIFT);
    const move = moves + 8 * usize((edge >> MOVE_SHIFT) & MOVE_MASK);
    let added = rowOf(pool, source);
    let low = load<i32>(source, 4) + load<i32>(move, 4);
    let sign = load<i32>(source, 8) * load<i32>(move);
    const empty = load<i32>(target, 8) === 0;
    const unfit = empty || load<i32>(rowOf(pool, target)) > 1 || load<i32>(target, 4) > low;
    if (sign !== 0 && unfit && (empty || (load<i32>(added) === 1 && low <= load<i32>(target, 4)))) {
      // The target takes the source's row, and what it had is added to that.
      const had = rowOf(pool, target);
      const hadLow = load<i32>(target, 4);
      const hadSign = load<i32>(target, 8);
      store<i32>(target, load<i32>(source));
      store<i32>(target, low, 4);
      store<i32>(target, sign, 8);
      if (empty) continue;
      added = had;
      low = hadLow;
      sign = hadSign;
    } else if (sign !== 0 && unfit) {
      addApart(pool, target, added, low, sign * load<i32>(target, 8));
      sign = 0;
    }
    if (sign !== 0) {
      const row = rowOf(pool, target);
      const first = low - load<i32>(target, 4);
      const terms = first + load<i32>(added, 4);
      for (let limb = bytes * load<i32>(row, 4); limb < bytes * terms; limb += 8) store<i64>(row + limb, 0, 16);
      inline.always(
        addRow(row + 16 + bytes * first, added + 16, bytes * load<i32>(added, 4), sign * load<i32>(target, 8), -1),
      );
      store<i32>(row, max(terms, load<i32>(row, 4)), 4);
      store<i32>(row, load<i32>(row, 8) + load<i32>(added, 8), 8);
    }
    release(pool, added);
  }
}

/** Settles the rows whose load is over `limit`, and leaves a summary in the pool. */
export function tidyRows(pool: usize, entries: usize, end: usize, limit: i32): void {
  const bytes = load<usize>(pool, 4);
  let low = i32.MAX_VALUE;
  let high = i32.MIN_VALUE;
  let greatest = 0;
  for (let entry = entries; entry < end; entry += 12) {
    if (load<i32>(entry, 8) === 0) continue;
    const row = rowOf(pool, entry);
    low = min(low, load<i32>(entry, 4));
    high = max(high, load<i32>(entry, 4) + load<i32>(row, 4));
    if (load<i32>(row, 8) <= limit) continue;
    let tops: i64 = 0;
    for (let number = row + 16; number < row + 16 + bytes * load<i32>(row, 4); number += bytes)
      tops |= abs(inline.always(settle(number, bytes, 0)));
    store<i32>(row, i32(tops >> 48) + 1, 8);
    greatest = max(greatest, load<i32>(row, 8));
  }
  store<i32>(pool, low, 20);
  store<i32>(pool, high, 24);
  store<i32>(pool, greatest, 28);
}

/** Gives the rows, and perhaps their numbers, more bytes, in place from the last row down. Rebuilds the free list. */
export function widenRows(pool: usize, rowBytes: usize, bytes: usize): void {
  const start = load<usize>(pool, 16);
  const oldBytes = load<usize>(pool, 4);
  const rows = (load<usize>(pool, 12) - start) / load<usize>(pool);
  let free: usize = 0;
  for (let left = rows; left > 0; left--) {
    const old = start + load<usize>(pool) * (left - 1);
    const row = start + rowBytes * (left - 1);
    const head = v128.load(old);
    const terms: usize = load<i32>(old) > 0 ? load<usize>(old, 4) : 0;
    if (bytes === oldBytes) memory.copy(row + 16, old + 16, bytes * terms);
    for (let term = terms; term > 0 && bytes > oldBytes; term--) {
      const number = row + 16 + bytes * (term - 1);
      for (let at = bytes; at > 0; at -= 8)
        store<i64>(number + at - 8, at > oldBytes ? 0 : load<i64>(old + 8 + oldBytes * (term - 1) + at));
      settle(number, bytes, 0);
    }
    v128.store(row, head);
    if (bytes > oldBytes) store<i32>(row, 1, 8);
    if (load<i32>(row) > 0) continue;
    store<usize>(row, free, 4);
    free = row;
  }
  store<usize>(pool, rowBytes);
  store<usize>(pool, bytes, 4);
  store<usize>(pool, free, 8);
  store<usize>(pool, start + rowBytes * rows, 12);
}

/** Writes one entry's polynomial to `out`, as so many terms from the statistic `low`. */
export function writeRow(pool: usize, entry: usize, out: usize, low: i32, terms: usize): void {
  const bytes = load<usize>(pool, 4);
  memory.fill(out, 0, bytes * terms);
  if (load<i32>(entry, 8) === 0) return;
  const row = rowOf(pool, entry);
  addRow(out + bytes * (load<i32>(entry, 4) - low), row + 16, bytes * load<i32>(row, 4), load<i32>(entry, 8), 0);
}
