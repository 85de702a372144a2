// For each move, the sum over its edges of the count before times the count after.
//
//   sum   0 i64 rows added since its last carry   8 i64 digits in base 2^24, lowest first
//
// Limbs are settled, so below 2^49 in size, and each is cut into two digits of at most 2^25. A row, which is one limb
// times a whole number, adds under 2^52 to a digit, and a sum is carried after 512 rows. So no digit reaches 2^62. A sum
// has two digits for each limb of both numbers, and three more, which leave room for 2^40 edges.
import { endOf, moveNumber } from "./program";

const DIGIT: i64 = (1 << 24) - 1;

function carryDigits(sum: usize, bytes: usize): void {
  for (let at = sum + 8; at < sum + bytes - 8; at += 8) {
    store<i64>(at, load<i64>(at, 8) + (load<i64>(at) >> 24), 8);
    store<i64>(at, load<i64>(at) & DIGIT);
  }
  store<i64>(sum, 0);
}

/** `places` has for each move an i32: the number of its sum, or -1 where none is wanted. */
export function addProducts(
  edges: usize,
  count: u32,
  places: usize,
  before: usize,
  beforeBytes: usize,
  after: usize,
  afterBytes: usize,
  sums: usize,
): void {
  const sumBytes: usize = 2 * (beforeBytes + afterBytes) + 32;
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const place = load<i32>(places + 4 * moveNumber(edge));
    if (place < 0) continue;
    const sum = sums + sumBytes * place;
    const first = before + beforeBytes * endOf(edge, false);
    const second = after + afterBytes * endOf(edge, true);
    for (let i: usize = 0; i < beforeBytes; i += 8) {
      const limb = load<i64>(first + i);
      if (limb === 0) continue;
      const low = limb & DIGIT;
      const high = limb >> 24;
      let digit = sum + 8 + 2 * i;
      let pending: i64 = 0;
      for (let j = second; j < second + afterBytes; j += 8, digit += 16) {
        const otherLow = load<i64>(j) & DIGIT;
        const otherHigh = load<i64>(j) >> 24;
        store<i64>(digit, load<i64>(digit) + low * otherLow + pending);
        store<i64>(digit, load<i64>(digit, 8) + low * otherHigh + high * otherLow, 8);
        pending = high * otherHigh;
      }
      store<i64>(digit, load<i64>(digit) + pending);
      store<i64>(sum, load<i64>(sum) + 1);
      if (load<i64>(sum) === 512) carryDigits(sum, sumBytes);
    }
  }
}
