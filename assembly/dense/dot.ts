// The dot product of two layers. Limbs are cut into two digits, as WASM multiplies only 32 bits by 32 quickly.
//
//   digits   32 rows of 32 i32                                                         (4,096 bytes)
//   sums     for each power of 2^bits, a slot
//
// A digit is at most 2^(bits + 1) in size and bits <= 27, so 32 products, doubled, sum to at most 2^62. Such a sum adds
// under 2^36 to a slot of `sums`. A panel has under 2^24 tiles times limbs, as it fits one memory, so under 2^26 are added.

/** Cuts a tile into its low and high digits. Only the rows in `kept` count. */
export function digits(tile: usize, out: usize, bits: i32, kept: u32): void {
  const mask = i32x4.splat((1 << bits) - 1);
  for (let row: u32 = 0, at = tile, target = out; row < 32; row++) {
    const whole = i32x4.splat(-i32((kept >> row) & 1));
    for (const end = target + 128; target < end; at += 32, target += 16) {
      const low = i32x4.shuffle(v128.load(at), v128.load(at, 16), 0, 2, 4, 6);
      const high = i32x4.shuffle(v128.load(at), v128.load(at, 16), 1, 3, 5, 7);
      v128.store(target, v128.and(v128.and(low, mask), whole));
      v128.store(target, v128.and(v128.or(i32x4.shr_u(low, bits), i32x4.shl(high, 32 - bits)), whole), 4096);
    }
  }
}

export function transpose(tile: usize, out: usize): void {
  for (let row: usize = 0; row < 32; row += 2) {
    for (let at = tile + 256 * row, target = out + 8 * row; target < out + 8192; at += 16, target += 512) {
      v128.store(target, i64x2.shuffle(v128.load(at), v128.load(at, 256), 0, 2));
      v128.store(target, i64x2.shuffle(v128.load(at), v128.load(at, 256), 1, 3), 256);
    }
  }
}

function addTo(sum: usize, value: v128, bits: i32): void {
  v128.store(sum, i64x2.add(v128.load(sum), v128.and(value, i64x2.splat((i64(1) << i64(bits)) - 1))));
  v128.store(sum, i64x2.add(v128.load(sum, 256), i64x2.shr_s(value, bits)), 256);
}

/** Adds to each lane of `sums` the dot product of that lane of two tiles, each as so many digits. */
export function dot(
  first: usize,
  firstDigits: usize,
  second: usize,
  secondDigits: usize,
  sums: usize,
  bits: i32,
): void {
  for (let p: usize = 0; p < firstDigits; p++) {
    // In a square, each product of two different digits comes twice.
    for (let q: usize = first === second ? p : 0; q < secondDigits; q++) {
      const twice = i32(first === second && p < q);
      for (let lane: usize = 0; lane < 32; lane += 8) {
        let s0 = i64x2.splat(0);
        let s1 = s0;
        let s2 = s0;
        let s3 = s0;
        let b = second + 4096 * q + 4 * lane;
        for (let a = first + 4096 * p + 4 * lane, end = a + 4096; a < end; a += 128, b += 128) {
          s0 = i64x2.add(s0, i64x2.extmul_low_i32x4_s(v128.load(a), v128.load(b)));
          s1 = i64x2.add(s1, i64x2.extmul_high_i32x4_s(v128.load(a), v128.load(b)));
          s2 = i64x2.add(s2, i64x2.extmul_low_i32x4_s(v128.load(a, 16), v128.load(b, 16)));
          s3 = i64x2.add(s3, i64x2.extmul_high_i32x4_s(v128.load(a, 16), v128.load(b, 16)));
        }
        const sum = sums + 256 * (p + q) + 8 * lane;
        inline.always(addTo(sum, i64x2.shl(s0, twice), bits));
        inline.always(addTo(sum + 16, i64x2.shl(s1, twice), bits));
        inline.always(addTo(sum + 32, i64x2.shl(s2, twice), bits));
        inline.always(addTo(sum + 48, i64x2.shl(s3, twice), bits));
      }
    }
  }
}
