// Carrying, fused with the transposition. A limb leaves in -half..2^base - half - 1, where half is 0 while no number
// can be negative, and otherwise 2^(base - 1).
//
// A value is below 2^62 in size and the base is at least 32, so a carry is at most 2^30 + 1 in size. Their sum, with 2^63
// added where it is signed, is an unsigned 64-bit number, and a logical shift of its upper word finds the next carry.
import { fetchSlot, slotAt } from "./pages";

const FILLED = 1;
const CARRIED = 2;

enum Limb {
  Unsigned,
  Signed,
  /** Unsigned, and in the hope that nothing is carried out of it. */
  Top,
}

/** `slots` lists 32 addresses. For the top limb it returns the OR of the values. */
function packAs(kind: Limb, slots: usize, carried: usize, carries: usize, out: usize, base: i32): v128 {
  const half = i64x2.splat(i64(1) << i64(base - 1));
  const bias = i64x2.splat(i64.MIN_VALUE + (i64(1) << i64(base - 1)));
  const carryBias = i32x4.splat(1 << (63 - base));
  const mask = i64x2.splat((i64(1) << i64(base)) - 1);
  let seen = i64x2.splat(0);
  for (let row: usize = 0, from = carried, to = carries; row < 32; row += 2) {
    let upper = load<usize>(slots + 4 * row);
    let lower = load<usize>(slots + 4 * row, 4);
    for (let target = out + 8 * row, end = from + 256; from < end; from += 32, to += 32, target += 1024) {
      let a = i64x2.add(v128.load(upper), v128.load32x2_s(from));
      let b = i64x2.add(v128.load(lower), v128.load32x2_s(from, 8));
      let c = i64x2.add(v128.load(upper, 16), v128.load32x2_s(from, 16));
      let d = i64x2.add(v128.load(lower, 16), v128.load32x2_s(from, 24));
      if (kind === Limb.Top) seen = v128.or(seen, v128.or(v128.or(a, b), v128.or(c, d)));
      else {
        if (kind === Limb.Signed) {
          a = i64x2.add(a, bias);
          b = i64x2.add(b, bias);
          c = i64x2.add(c, bias);
          d = i64x2.add(d, bias);
        }
        const first = i32x4.shr_u(i32x4.shuffle(a, b, 1, 3, 5, 7), base - 32);
        const second = i32x4.shr_u(i32x4.shuffle(c, d, 1, 3, 5, 7), base - 32);
        v128.store(to, kind === Limb.Signed ? i32x4.sub(first, carryBias) : first);
        v128.store(to, kind === Limb.Signed ? i32x4.sub(second, carryBias) : second, 16);
        a = kind === Limb.Signed ? i64x2.sub(v128.and(a, mask), half) : v128.and(a, mask);
        b = kind === Limb.Signed ? i64x2.sub(v128.and(b, mask), half) : v128.and(b, mask);
        c = kind === Limb.Signed ? i64x2.sub(v128.and(c, mask), half) : v128.and(c, mask);
        d = kind === Limb.Signed ? i64x2.sub(v128.and(d, mask), half) : v128.and(d, mask);
      }
      v128.store(target, i64x2.shuffle(a, b, 0, 2));
      v128.store(target, i64x2.shuffle(a, b, 1, 3), 256);
      v128.store(target, i64x2.shuffle(c, d, 0, 2), 512);
      v128.store(target, i64x2.shuffle(c, d, 1, 3), 768);
      upper += 32;
      lower += 32;
    }
  }
  return seen;
}

/** Mostly the first few words tell. */
function isFilled(first: usize, bytes: usize): bool {
  for (let at = first; at < first + bytes; at += 32)
    if (v128.any_true(v128.or(v128.load(at), v128.load(at, 16)))) return true;
  return false;
}

/**
 * Adds the 1,024 i32 at `carried` to one term of the 32 slots that `rows` lists, and writes the next carries to the first
 * half of the tile `carries`. The limbs go to the tile `out`, transposed. Returns whether any limb, and any carry, is not 0.
 */
export function pack(
  kind: Limb,
  rows: usize,
  pages: usize,
  terms: usize,
  term: usize,
  carried: usize,
  carries: usize,
  out: usize,
  base: i32,
): i32 {
  const slots = carries + 4096;
  // A new page of memory that is read before it is written costs the system two faults.
  store<u32>(out, 0);
  store<u32>(out, 0, 4096);
  for (let row: usize = 0; row < 32; row++) {
    const slot = slotAt(pages, load<usize>(rows + 4 * row), terms) + 256 * term;
    store<usize>(slots + 4 * row, slot);
    inline.always(fetchSlot(slot));
    inline.always(fetchSlot(out + 256 * row));
  }
  if (kind === Limb.Top) {
    const seen = inline.always(packAs(Limb.Top, slots, carried, carries, out, base));
    if (!v128.any_true(i64x2.shr_u(seen, base))) return v128.any_true(seen) ? FILLED : 0;
  }
  if (kind === Limb.Signed) inline.always(packAs(Limb.Signed, slots, carried, carries, out, base));
  else inline.always(packAs(Limb.Unsigned, slots, carried, carries, out, base));
  return (isFilled(out, 8192) ? FILLED : 0) | (isFilled(carries, 4096) ? CARRIED : 0);
}

/**
 * Folds the last of limbs + 1 tiles, whose addresses `tiles` lists, into the others. `by` has the limbs of
 * 2^(base * limbs) modulo the modulus M, each in 0..2^base - 1. What is folded is at most 2^(growth + 1) + 1 in size, so a
 * sum stays below 2^63. As M * 2^(growth + 2) <= 2^(base * limbs), the top limb ends below 2^(base + 1). So does the limb
 * after the last of `by` that is not 0, which only gains a carry, and the limbs above that one stay as they are.
 */
export function fold(tiles: usize, limbs: usize, by: usize, base: i32): void {
  const mask = i64x2.splat((i64(1) << i64(base)) - 1);
  const overs = load<usize>(tiles + 4 * limbs);
  let last = limbs - 1;
  while (last > 0 && (load<i64>(by + 8 * last) | load<i64>(by + 8 * last - 8)) === 0) last--;
  for (let limb: usize = 0; limb <= last; limb++) {
    const tile = load<usize>(tiles + 4 * limb);
    const next = load<usize>(tiles + 4 * limb, 4);
    // WASM multiplies only 32 bits by 32 quickly. What is over fits, as a half's growth is at most 2^29.
    const low = i32x4.splat(i32(load<i64>(by + 8 * limb)) & i32.MAX_VALUE);
    const high = i32x4.splat(i32(load<i64>(by + 8 * limb) >> 31));
    for (let at: usize = 0; at < 8192; at += 16) {
      const over = i32x4.shuffle(v128.load(overs + at), low, 0, 2, 0, 2);
      const added = i64x2.add(i64x2.extmul_low_i32x4_s(over, low), i64x2.shl(i64x2.extmul_low_i32x4_s(over, high), 31));
      const sum = i64x2.add(v128.load(tile + at), added);
      v128.store(tile + at, limb < last ? v128.and(sum, mask) : sum);
      if (limb < last) v128.store(next + at, i64x2.add(v128.load(next + at), i64x2.shr_s(sum, base)));
    }
  }
}
