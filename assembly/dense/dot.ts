// The dot product of two layers. Limbs are cut into two digits, as WASM multiplies only 32 bits by 32 quickly.
//
//   digits   32 rows of 32 i32                                                         (4,096 bytes)
//   sums     for each power of 2^bits, a slot
//
// A digit is at most 2^(bits + 1) in size and bits <= 27, so 32 products sum to at most 2^61. Such a sum adds under
// 2^35 to a slot of `sums`, and the caller reads those out before 2^27 have been added.

/** Cuts a tile into its low and high digits. Only the rows in `kept` count. `across` transposes it first. */
export function digits(tile: usize, out: usize, bits: i32, kept: u32, across: i32): void {
  const rowStep: usize = across ? 8 : 256;
  const laneStep: usize = across ? 256 : 8;
  let target = out;
  for (let row: usize = 0; row < 32; row++) {
    const whole = -i64((kept >> u32(row)) & 1);
    for (let at = tile + rowStep * row, end = target + 128; target < end; at += laneStep, target += 4) {
      const limb = load<i64>(at) & whole;
      store<i32>(target, i32(limb) & ((1 << bits) - 1));
      store<i32>(target, i32(limb >> i64(bits)), 4096);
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
    for (let q: usize = 0; q < secondDigits; q++) {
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
        inline.always(addTo(sum, s0, bits));
        inline.always(addTo(sum + 16, s1, bits));
        inline.always(addTo(sum + 32, s2, bits));
        inline.always(addTo(sum + 48, s3, bits));
      }
    }
  }
}
