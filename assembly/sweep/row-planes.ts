// The numbers of shared rows. A plane has one limb of each term of each row, with rows `stride` bytes apart. The sums
// never carry, so each plane can run them by itself. shared-rows.ts in this folder says why nothing overflows.
//
//   sum   0 i32 the row to write    4 a row,  8 and 12 where its terms start and end in the sum
//         16 i32 the second's sign  20 a row, 24 and 28 likewise                                          (32 bytes)
import { headOf } from "./shared-rows";

/** The bytes from..to-1 of a sum, where its operands do not both have terms. `first` and `second` are aligned with it. */
function addEnds(sum: usize, out: usize, first: usize, second: usize, from: usize, to: usize): void {
  for (let at = from; at < to; at += 8) {
    const term = i32(at >> 3);
    const a = term >= load<i32>(sum, 8) && term < load<i32>(sum, 12) ? load<i64>(first + at) : 0;
    const b = term >= load<i32>(sum, 24) && term < load<i32>(sum, 28) ? load<i64>(second + at) : 0;
    store<i64>(out + at, a + b * load<i32>(sum, 16));
  }
}

function addEight(out: usize, a: usize, b: usize, subtracts: bool): void {
  const w = v128.load(b);
  const x = v128.load(b, 16);
  const y = v128.load(b, 32);
  const z = v128.load(b, 48);
  v128.store(out, subtracts ? i64x2.sub(v128.load(a), w) : i64x2.add(v128.load(a), w));
  v128.store(out, subtracts ? i64x2.sub(v128.load(a, 16), x) : i64x2.add(v128.load(a, 16), x), 16);
  v128.store(out, subtracts ? i64x2.sub(v128.load(a, 32), y) : i64x2.add(v128.load(a, 32), y), 32);
  v128.store(out, subtracts ? i64x2.sub(v128.load(a, 48), z) : i64x2.add(v128.load(a, 48), z), 48);
}

export function addRows(sums: usize, end: usize, plane: usize, stride: usize): void {
  for (let sum = sums; sum < end; sum += 32) {
    const out = plane + stride * load<usize>(sum);
    const first = plane + stride * load<usize>(sum, 4) - 8 * load<usize>(sum, 8);
    const second = plane + stride * load<usize>(sum, 20) - 8 * load<usize>(sum, 24);
    const from: usize = 8 * max(load<usize>(sum, 8), load<usize>(sum, 24));
    const to: usize = 8 * min(load<usize>(sum, 12), load<usize>(sum, 28));
    let at = from;
    if (load<i32>(sum, 16) > 0)
      for (; at + 64 <= to; at += 64) inline.always(addEight(out + at, first + at, second + at, false));
    else for (; at + 64 <= to; at += 64) inline.always(addEight(out + at, first + at, second + at, true));
    for (const sign = i64(load<i32>(sum, 16)); at < to; at += 8)
      store<i64>(out + at, load<i64>(first + at) + sign * load<i64>(second + at));
    // In place, the first operand's other terms are there already.
    const inPlace = load<u32>(sum) === load<u32>(sum, 4);
    addEnds(sum, out, first, second, inPlace ? min(from, 8 * load<usize>(sum, 12)) : 0, from);
    addEnds(
      sum,
      out,
      first,
      second,
      at,
      8 * (inPlace ? load<usize>(sum, 28) : max(load<usize>(sum, 12), load<usize>(sum, 28))),
    );
  }
}

/** Carries the rows first..end-1 through so many planes, whose addresses are listed, and drops their top terms of 0. */
export function carryRows(pool: usize, first: u32, end: u32, planes: usize, limbs: usize, stride: usize): void {
  const mask = i64x2.splat((i64(1) << 48) - 1);
  const top = planes + 4 * (limbs - 1);
  for (let row = first; row < end; row++) {
    const head = headOf(pool, row);
    if (load<i32>(head) <= 0) continue;
    const start = stride * row;
    let stop = start + 8 * load<usize>(head, 4);
    // A stride is even, so a last odd term has a spare one after it, which means nothing.
    for (let plane = planes; plane < top; plane += 4) {
      for (let at = start, low = load<usize>(plane), high = load<usize>(plane, 4); at < stop; at += 16) {
        v128.store(high + at, i64x2.add(v128.load(high + at), i64x2.shr_s(v128.load(low + at), 48)));
        v128.store(low + at, v128.and(v128.load(low + at), mask));
      }
    }
    let tops: i64 = 0;
    for (let at = load<usize>(top) + start; at < load<usize>(top) + stop; at += 8) tops |= abs(load<i64>(at));
    store<i32>(head, i32(tops >> 48) + 1, 8);
    for (let any: i64 = 0; stop > start + 8; stop -= 8) {
      for (let plane = planes; plane <= top; plane += 4) any |= load<i64>(load<usize>(plane) + stop - 8);
      if (any !== 0) break;
    }
    store<usize>(head, (stop - start) >> 3, 4);
  }
}

/** Copies so many pieces of so many bytes, a multiple of 8, times a sign. */
export function copyStrided(
  to: usize,
  toStride: usize,
  from: usize,
  fromStride: usize,
  pieces: usize,
  bytes: usize,
  sign: i32,
): void {
  for (let piece: usize = 0; piece < pieces; piece++)
    for (let at: usize = 0; at < bytes; at += 8)
      store<i64>(to + toStride * piece + at, load<i64>(from + fromStride * piece + at) * sign);
}
