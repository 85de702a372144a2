// Carrying, fused with the transposition. A limb leaves in -half..2^base - half - 1, where half is 0 while no number
// can be negative, and otherwise 2^(base - 1).
//
// A value is below 2^62 in size, and a carry below 2^(63 - base). So their sum, with 2^63 added where it is signed, is
// an unsigned 64-bit number, and a logical shift, which is the quick one, finds the next carry.

const FILLED = 1;
const CARRIED = 2;

function packWith(rows: usize, area: usize, terms: usize, carries: usize, out: usize, base: i32, signed: bool): i32 {
  const half = i64x2.splat(i64(1) << i64(base - 1));
  const bias = i64x2.splat(i64.MIN_VALUE + (i64(1) << i64(base - 1)));
  const carryBias = i64x2.splat(i64(1) << i64(63 - base));
  const mask = i64x2.splat((i64(1) << i64(base)) - 1);
  let limbs = i64x2.splat(0);
  let carried = i64x2.splat(0);
  let carry = carries;
  for (let row: usize = 0; row < 32; row += 2) {
    let upper = area + terms * load<usize>(rows + 4 * row);
    let lower = area + terms * load<usize>(rows + 4 * row, 4);
    for (let target = out + 8 * row, end = carry + 512; carry < end; carry += 64, target += 1024) {
      let a = i64x2.add(v128.load(upper), v128.load(carry));
      let b = i64x2.add(v128.load(lower), v128.load(carry, 16));
      let c = i64x2.add(v128.load(upper, 16), v128.load(carry, 32));
      let d = i64x2.add(v128.load(lower, 16), v128.load(carry, 48));
      if (signed) {
        a = i64x2.add(a, bias);
        b = i64x2.add(b, bias);
        c = i64x2.add(c, bias);
        d = i64x2.add(d, bias);
      }
      const carryA = signed ? i64x2.sub(i64x2.shr_u(a, base), carryBias) : i64x2.shr_u(a, base);
      const carryB = signed ? i64x2.sub(i64x2.shr_u(b, base), carryBias) : i64x2.shr_u(b, base);
      const carryC = signed ? i64x2.sub(i64x2.shr_u(c, base), carryBias) : i64x2.shr_u(c, base);
      const carryD = signed ? i64x2.sub(i64x2.shr_u(d, base), carryBias) : i64x2.shr_u(d, base);
      v128.store(carry, carryA);
      v128.store(carry, carryB, 16);
      v128.store(carry, carryC, 32);
      v128.store(carry, carryD, 48);
      carried = v128.or(carried, v128.or(v128.or(carryA, carryB), v128.or(carryC, carryD)));
      a = signed ? i64x2.sub(v128.and(a, mask), half) : v128.and(a, mask);
      b = signed ? i64x2.sub(v128.and(b, mask), half) : v128.and(b, mask);
      c = signed ? i64x2.sub(v128.and(c, mask), half) : v128.and(c, mask);
      d = signed ? i64x2.sub(v128.and(d, mask), half) : v128.and(d, mask);
      v128.store(target, i64x2.shuffle(a, b, 0, 2));
      v128.store(target, i64x2.shuffle(a, b, 1, 3), 256);
      v128.store(target, i64x2.shuffle(c, d, 0, 2), 512);
      v128.store(target, i64x2.shuffle(c, d, 1, 3), 768);
      limbs = v128.or(limbs, v128.or(v128.or(a, b), v128.or(c, d)));
      upper += 32;
      lower += 32;
    }
  }
  return (v128.any_true(limbs) ? FILLED : 0) | (v128.any_true(carried) ? CARRIED : 0);
}

/**
 * Adds the tile `carries` to the 32 slots of an area that `rows` lists, scaled by `terms`, and leaves the next carries
 * there. The limbs go to the tile `out`, transposed. Returns whether any limb, and any carry, is not zero.
 */
export function pack(rows: usize, area: usize, terms: usize, carries: usize, out: usize, base: i32, signed: bool): i32 {
  if (signed) return inline.always(packWith(rows, area, terms, carries, out, base, true));
  return inline.always(packWith(rows, area, terms, carries, out, base, false));
}

/**
 * Folds the last of limbs + 1 tiles into the others. `by` has the limbs of 2^(base * limbs) modulo the modulus M, each
 * in 0..2^base - 1. What is folded is at most 2^(growth + 1) + 1 in size, so a sum stays below 2^63, and as
 * M * 2^(growth + 2) <= 2^(base * limbs), the top limb ends below 2^(base + 1).
 */
export function fold(tiles: usize, limbs: usize, by: usize, base: i32): void {
  const mask = (i64(1) << i64(base)) - 1;
  for (let at = tiles; at < tiles + 8192; at += 8) {
    const over = load<i64>(at + 8192 * limbs);
    let carry: i64 = 0;
    for (let limb: usize = 0; limb < limbs; limb++) {
      const sum = load<i64>(at + 8192 * limb) + over * load<i64>(by + 8 * limb) + carry;
      store<i64>(at + 8192 * limb, limb + 1 < limbs ? sum & mask : sum);
      carry = sum >> i64(base);
    }
  }
}
