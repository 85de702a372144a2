// Products of deltas for a chromatic polynomial in y = q - c, with up to two edges of one site in a step. The ways that
// lead to one key are added up first, so that what cancels is never run: a site that is alone leaves y + c - 2.
//
//   body   0 i32 bits   4 i32 pairs   8, 40 and 72 the ends   104 i32 edges   108 i32 c   112 ones after, then pairs
//
// Ends and pairs are as in partitions.ts. Move 2k is y^k, and move 2k + 1 is -y^k. A greater coefficient repeats its move.
// The caller keeps c to at most 3, so a coefficient is at most 4 * (3 + 1)^3 in size. Counts are not touched here.
import { holds, joinsPair, placeEnd, relabel, renumber } from "./partitions";
import { bodyOf, bytesAfter, bytesBefore, isNarrow, Narrow, relayout, SCRATCH_BYTES, startEdge, Wide } from "./program";

function same(a: usize, b: usize, bytes: usize): bool {
  let difference: u64 = 0;
  for (let at: usize = 0; at < bytes; at += 8) difference |= load<u64>(a + at) ^ load<u64>(b + at);
  return difference === 0;
}

/** Writes the key that joining the edges in the set `joins` leaves. Returns the blocks that it sums out, or -1 for no key. */
function joined<Width>(program: usize, key: usize, next: usize, joins: u32): i32 {
  const after = bytesAfter<Width>(program);
  const body = bodyOf(program);
  const bits = u64(load<u32>(body));
  const ones = body + 112;
  relayout<Width>(program, key, next);
  const kept = placeEnd(body + 8, key, next);
  let first = load<u32>(body, 104) > 0 ? placeEnd(body + 40, key, next) : kept;
  let second = load<u32>(body, 104) > 1 ? placeEnd(body + 72, key, next) : kept;
  for (let edge: u32 = 1; edge <= 2; edge++) {
    if (!(joins & edge)) continue;
    const old = edge === 1 ? first : second;
    relabel(next, old, kept, ones, after, bits);
    if (first === old) first = kept;
    if (second === old) second = kept;
  }
  if (joins && joinsPair(next, ones + after, ones + after + 16 * load<u32>(body, 4), bits)) return -1;
  const summed =
    i32(!holds<Width>(next, kept, ones, after, bits)) +
    i32(first !== kept && !holds<Width>(next, first, ones, after, bits)) +
    i32(second !== kept && second !== first && !holds<Width>(next, second, ones, after, bits));
  renumber<Width>(next, ones, after, bits);
  return summed;
}

function center<Width>(program: usize, keys: usize, first: u32, end: u32, start: usize): u32 {
  const after = bytesAfter<Width>(program);
  const body = bodyOf(program);
  const origin = i32x4.splat(load<i32>(body, 108));
  // Each different key of one state, after the four coefficients of its polynomial.
  const found = start - SCRATCH_BYTES;
  let out = start;
  for (let state = first; state < end; state++) {
    let last = found;
    for (let joins: u32 = 0; joins < u32(1) << load<u32>(body, 104); joins++) {
      let summed = joined<Width>(program, keys + bytesBefore<Width>(program) * state, last + 16, joins);
      if (summed < 0) continue;
      let factor = i32x4(popcnt(joins) & 1 ? -1 : 1, 0, 0, 0);
      for (; summed > 0; summed--)
        factor = i32x4.add(i32x4.mul(factor, origin), i32x4.shuffle(factor, i32x4.splat(0), 4, 0, 1, 2));
      let equal = found;
      while (!same(equal + 16, last + 16, after)) equal += after + 16;
      v128.store(equal, equal < last ? i32x4.add(v128.load(equal), factor) : factor);
      if (equal === last) last += after + 16;
    }
    for (let target = found; target < last; target += after + 16) {
      for (let power: u32 = 0; power < 4; power++) {
        const coefficient = load<i32>(target + 4 * power);
        for (let left = abs(coefficient); left > 0; left--, out += after + 8) {
          startEdge(out, state, 2 * power + u32(coefficient < 0));
          for (let at: usize = 0; at < after; at += 8) store<u64>(out + at, load<u64>(target + at, 16), 8);
        }
      }
    }
  }
  return u32((out - start) / (after + 8));
}

export function expandCentered(program: usize, keys: usize, first: u32, end: u32, out: usize): u32 {
  return isNarrow(program)
    ? center<Narrow>(program, keys, first, end, out)
    : center<Wide>(program, keys, first, end, out);
}
