// States that are bit fields.
//
//   body     0 u64 guard   8 i32 its word   12 i32 moves   16 i32 offset of the dead cells   20 i32 of their end
//            24 a test a move, then an i32 offset of an effect a move
//   test     for each word before: u64 mask, u64 match
//   effect   0 i32 lookups   4 for each word after: u64 keep, u64 set; then the lookups
//   lookup   0 field read   8 field written   16 i32 mask   20 i32 offset of a table, or 0
//            24 i32 add   28 i32 least   32 i32 most   36 i32 ceiling                         (40 bytes)
//   dead     0 two u64 masks   16 two u64 matches   32 two i32 words after            (40 bytes a pair)
//
// A key with a guard bit can take only move 0, and a key after that matches a dead cell is dropped.
// A lookup's value and what it adds are within 2^30, so i32 holds the sum.

import { buildFilter, movesFor } from "./move-filter";
import {
  bodyOf,
  bytesAfter,
  bytesBefore,
  fillField,
  isNarrow,
  MOVE_SHIFT,
  Narrow,
  readField,
  relayout,
  SCRATCH_BYTES,
  STATE_MASK,
  startEdge,
  Wide,
} from "./program";

function passes<Width>(test: usize, key: usize, bytes: usize): bool {
  if (sizeof<Width>() === sizeof<Narrow>()) return (load<u64>(key) & load<u64>(test)) === load<u64>(test, 8);
  let wrong: u64 = 0;
  for (let at: usize = 0; at < bytes; at += 8) {
    wrong |= (load<u64>(key + at) & load<u64>(test + 2 * at)) ^ load<u64>(test + 2 * at, 8);
  }
  return wrong === 0;
}

/** Writes the key after a move to `next`, and says whether it is alive. */
function play<Width>(program: usize, effect: usize, key: usize, next: usize): bool {
  inline.always(relayout<Width>(program, key, next));
  let record = effect + 4;
  for (let at: usize = 0; at < bytesAfter<Width>(program); at += 8, record += 16) {
    store<u64>(next + at, (load<u64>(next + at) & load<u64>(record)) | load<u64>(record, 8));
  }
  for (let lookups = load<i32>(effect); lookups > 0; lookups--, record += 40) {
    let value = i32(readField(key, record)) & load<i32>(record, 16);
    const table = load<u32>(record, 20);
    value = table ? load<i32>(program + table + 4 * usize(value)) : value + load<i32>(record, 24);
    if (value < load<i32>(record, 28) || value > load<i32>(record, 32)) return false;
    fillField(next, record + 8, u64(min(value, load<i32>(record, 36))));
  }
  let dead = i64x2.splat(0);
  const body = bodyOf(program);
  const end = program + load<u32>(body, 20);
  for (let cells = program + load<u32>(body, 16); cells < end; cells += 40) {
    const words =
      sizeof<Width>() === sizeof<Narrow>()
        ? v128.load64_splat(next)
        : v128.load64_lane(next + load<u32>(cells, 36), v128.load64_splat(next + load<u32>(cells, 32)), 1);
    dead = v128.or(dead, i64x2.eq(v128.and(words, v128.load(cells)), v128.load(cells, 16)));
  }
  return !v128.any_true(dead);
}

/** The moves first..end-1, at most 64, whose tests a key passes. Collecting them first spares a branch on each. */
function hitsOf<Width>(tests: usize, first: u32, end: u32, key: usize, bytes: usize): u64 {
  let hits: u64 = 0;
  for (let test = tests + 2 * bytes * end; test > tests + 2 * bytes * first; ) {
    test -= 2 * bytes;
    hits = 2 * hits + u64(inline.always(passes<Width>(test, key, bytes)));
  }
  return hits;
}

function expand<Width>(program: usize, keys: usize, first: u32, end: u32, start: usize): u32 {
  const before = bytesBefore<Width>(program);
  const stride = bytesAfter<Width>(program) + 8;
  const body = bodyOf(program);
  const moves = load<u32>(body, 12);
  const effects = body + 24 + 2 * before * moves;
  let out = start;
  for (let state = first; state < end; state++) {
    const key = keys + before * state;
    const open: u32 = load<u64>(key + load<u32>(body, 8)) & load<u64>(body) ? 1 : moves;
    for (let group: u32 = 0; group < open; group += 64) {
      for (
        let hits = inline.always(hitsOf<Width>(body + 24, group, min(open, group + 64), key, before));
        hits;
        hits &= hits - 1
      ) {
        const move = group + u32(ctz(hits));
        startEdge(out, state, move);
        out +=
          stride * usize(inline.always(play<Width>(program, program + load<u32>(effects + 4 * move), key, out + 8)));
      }
    }
  }
  return u32((out - start) / stride);
}

/** The same for many narrow keys and 1 to 64 moves, with all tests made at once. */
function expandByFilter(program: usize, keys: usize, first: u32, end: u32, start: usize): u32 {
  const body = bodyOf(program);
  const moves = load<u32>(body, 12);
  const effects = body + 24 + 16 * moves;
  const filter = start - SCRATCH_BYTES;
  buildFilter(filter, body + 24, moves);
  // Passing a covered site leaves no new dead cell, and mostly needs no lookup.
  const pass = program + load<u32>(effects);
  const guard = load<i32>(pass) === 0 ? load<u64>(body) : 0;
  // First the edges alone. Most keys have one move or none, and those take no branch.
  let last = start;
  for (let state = first; state < end; state++) {
    let hits = inline.always(movesFor(filter, keys + 8 * state));
    startEdge(last, state, u32(ctz(hits)));
    last += 16 * usize(hits !== 0);
    for (hits &= hits - 1; hits; hits &= hits - 1, last += 16) startEdge(last, state, u32(ctz(hits)));
  }
  let out = start;
  for (let entry = start; entry < last; entry += 16) {
    const edge = load<u64>(entry);
    const key = keys + 8 * usize(edge & STATE_MASK);
    store<u64>(out, edge);
    if (load<u64>(key) & guard) {
      inline.always(relayout<Narrow>(program, key, out + 8));
      store<u64>(out, (load<u64>(out, 8) & load<u64>(pass, 4)) | load<u64>(pass, 12), 8);
      out += 16;
    } else {
      const effect = program + load<u32>(effects + 4 * usize(edge >> MOVE_SHIFT));
      out += 16 * usize(inline.always(play<Narrow>(program, effect, key, out + 8)));
    }
  }
  return u32((out - start) / 16);
}

export function expandFields(program: usize, keys: usize, first: u32, end: u32, out: usize): u32 {
  if (!isNarrow(program)) return expand<Wide>(program, keys, first, end, out);
  const filtered = end - first >= 256 && load<u32>(bodyOf(program), 12) - 1 < 64;
  return filtered ? expandByFilter(program, keys, first, end, out) : expand<Narrow>(program, keys, first, end, out);
}
