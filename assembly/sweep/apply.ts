// Runs values along edges: target += weight * source, with terms moved up by the move's shift.
//
//   move   0 i64 weight   8 i32 shift   12 u32 |weight|, capped   16 i32 address of digits   20 i32 digits
//          24 i32 address of places, or 0                                                                  (32 bytes)
//
// Places, where present, stand for the shift: an i32 for each term, which is its term after the move, or -1.
//
// Targets from `fresh` up are first met in rising order, so their rows are cleared on the way, not in a pass of their
// own. Each kernel returns the next `fresh`. With `backward` it runs from targets to sources.
//
// Only the last kernel carries. The caller has checked that (bound on a limb) * (greatest load) < 2^62.
import { settle } from "./limbs";
import { endOf, moveNumber, STATE_MASK, TARGET_SHIFT } from "./program";

function moveOf(edge: u64, moves: usize): usize {
  return moves + 32 * moveNumber(edge);
}

function clear(start: usize, end: usize): void {
  for (let limb = start; limb < end; limb += 8) store<i64>(limb, 0);
}

function addPair(row: usize, source: usize, keep: v128): void {
  v128.store(row, i64x2.add(v128.and(v128.load(row), keep), v128.load(source)));
}

/** row = (row & keep) + weight * source. A 64-bit vector product is slow, so weights of 1 and -1 avoid it. */
function addRow(row: usize, source: usize, bytes: usize, weight: i64, keep: i64): void {
  const mask = i64x2.splat(keep);
  let at: usize = 0;
  if (weight === 1) {
    for (; at + 24 < bytes; at += 32) {
      inline.always(addPair(row + at, source + at, mask));
      inline.always(addPair(row + at + 16, source + at + 16, mask));
    }
  } else if (weight === -1) {
    for (; at + 8 < bytes; at += 16) {
      v128.store(row + at, i64x2.sub(v128.and(v128.load(row + at), mask), v128.load(source + at)));
    }
  }
  for (; at < bytes; at += 8) store<i64>(row + at, (load<i64>(row + at) & keep) + weight * load<i64>(source + at));
}

// AssemblyScript specializes a function only by type, so each fixed size of a row is a type.
class AnyLimbs {}
class Limbs1 {
  limb1: i64;
}
class Limbs2 extends Limbs1 {
  limb2: i64;
}
class Limbs3 extends Limbs2 {
  limb3: i64;
}
class Limbs4 extends Limbs3 {
  limb4: i64;
}
class Limbs5 extends Limbs4 {
  limb5: i64;
}
class Limbs6 extends Limbs5 {
  limb6: i64;
}

/** The hottest loop, compiled for each size of a short row. */
function addForward<Row>(
  edges: usize,
  end: usize,
  moves: usize,
  from: usize,
  to: usize,
  first: u32,
  anyBytes: usize,
): u32 {
  const fixed: usize = offsetof<Row>();
  const bytes = fixed === 0 ? anyBytes : fixed;
  let fresh = first;
  for (let at = edges; at < end; at += 8) {
    const edge = load<u64>(at);
    const target = u32(edge >> TARGET_SHIFT);
    const row = to + bytes * target;
    const source = from + bytes * usize(edge & STATE_MASK);
    const keep = -i64(target < fresh);
    const weight = load<i64>(moveOf(edge, moves));
    fresh = max(fresh, target + 1);
    if (fixed === 8) store<i64>(row, (load<i64>(row) & keep) + weight * load<i64>(source));
    else if (fixed === 0 || weight !== 1) inline.always(addRow(row, source, bytes, weight, keep));
    else {
      const mask = i64x2.splat(keep);
      inline.always(addPair(row, source, mask));
      if (fixed >= 32) inline.always(addPair(row + 16, source + 16, mask));
      if (fixed >= 48) inline.always(addPair(row + 32, source + 32, mask));
      if (fixed & 8) store<i64>(row + fixed - 8, (load<i64>(row + fixed - 8) & keep) + load<i64>(source + fixed - 8));
    }
  }
  return fresh;
}

/** Forward only, and for counts without terms. */
export function applyCounts(
  edges: usize,
  count: u32,
  moves: usize,
  from: usize,
  to: usize,
  fresh: u32,
  _backward: bool,
  bytes: usize,
): u32 {
  const end = edges + 8 * count;
  if (bytes === 8) return addForward<Limbs1>(edges, end, moves, from, to, fresh, bytes);
  if (bytes === 16) return addForward<Limbs2>(edges, end, moves, from, to, fresh, bytes);
  if (bytes === 24) return addForward<Limbs3>(edges, end, moves, from, to, fresh, bytes);
  if (bytes === 32) return addForward<Limbs4>(edges, end, moves, from, to, fresh, bytes);
  if (bytes === 40) return addForward<Limbs5>(edges, end, moves, from, to, fresh, bytes);
  if (bytes === 48) return addForward<Limbs6>(edges, end, moves, from, to, fresh, bytes);
  return addForward<AnyLimbs>(edges, end, moves, from, to, fresh, bytes);
}

export function applyPolynomials(
  edges: usize,
  count: u32,
  moves: usize,
  from: usize,
  to: usize,
  fresh: u32,
  backward: bool,
  bytes: usize,
  termsBefore: u32,
  termsAfter: u32,
): u32 {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const move = moveOf(edge, moves);
    const target = endOf(edge, !backward);
    const row = to + bytes * termsAfter * target;
    const shift = min(load<u32>(move, 8), termsAfter);
    const terms = min(termsBefore, termsAfter - shift);
    if (target >= fresh) {
      clear(row, row + bytes * shift);
      clear(row + bytes * (shift + terms), row + bytes * termsAfter);
    }
    const source = from + bytes * termsBefore * endOf(edge, backward);
    inline.always(addRow(row + bytes * shift, source, bytes * terms, load<i64>(move), -i64(target < fresh)));
    fresh = max(fresh, target + 1);
  }
  return fresh;
}

/** Forward only, and for moves that have places. */
export function applySparse(
  edges: usize,
  count: u32,
  moves: usize,
  from: usize,
  to: usize,
  fresh: u32,
  _backward: bool,
  bytes: usize,
  termsBefore: u32,
  termsAfter: u32,
): u32 {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const move = moveOf(edge, moves);
    const weight = load<i64>(move);
    const row = to + bytes * termsAfter * endOf(edge, true);
    if (endOf(edge, true) >= fresh) memory.fill(row, 0, bytes * termsAfter);
    fresh = max(fresh, endOf(edge, true) + 1);
    let source = from + bytes * termsBefore * endOf(edge, false);
    for (let place = load<usize>(move, 24), end = place + 4 * termsBefore; place < end; place += 4, source += bytes) {
      if (load<i32>(place) < 0) continue;
      const sum = row + bytes * load<usize>(place);
      for (let limb: usize = 0; limb < bytes; limb += 8)
        store<i64>(sum + limb, load<i64>(sum + limb) + weight * load<i64>(source + limb));
    }
  }
  return fresh;
}

/**
 * For weights and loads of any size: multiplies by Horner's rule over the weight's i32 digits in base 2^12, highest
 * first, and settles after each addition. Settled limbs are below 2^49, so no sum reaches 2^62. Without a modulus the
 * caller has added enough limbs for the result. `scratch` holds one number.
 */
export function applyCarefully(
  edges: usize,
  count: u32,
  moves: usize,
  from: usize,
  to: usize,
  fresh: u32,
  backward: bool,
  bytes: usize,
  termsBefore: u32,
  termsAfter: u32,
  fold: usize,
  scratch: usize,
): u32 {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const move = moveOf(edge, moves);
    const target = endOf(edge, !backward);
    const row = to + bytes * termsAfter * target;
    if (target >= fresh) clear(row, row + bytes * termsAfter);
    fresh = max(fresh, target + 1);
    const places = load<usize>(move, 24);
    for (let term: u32 = 0; term < termsBefore; term++) {
      const place = places ? load<u32>(places + 4 * term) : term + load<u32>(move, 8);
      if (place >= termsAfter) continue;
      const source = from + bytes * (termsBefore * endOf(edge, backward) + term);
      for (let digit: u32 = 0; digit < load<u32>(move, 20); digit++) {
        const factor = i64(load<i32>(load<usize>(move, 16) + 4 * digit));
        if (digit) settle(scratch, bytes, fold);
        for (let limb: usize = 0; limb < bytes; limb += 8) {
          store<i64>(scratch + limb, (digit ? load<i64>(scratch + limb) << 12 : 0) + factor * load<i64>(source + limb));
        }
      }
      const sum = row + bytes * place;
      settle(scratch, bytes, fold);
      addRow(sum, scratch, bytes, 1, -1);
      settle(sum, bytes, fold);
    }
  }
  return fresh;
}
