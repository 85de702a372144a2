// States that are partitions of the frontier: each site has a field with its block's label, and labels count up in
// the order of the fields. "Ones" have the lowest bit of each field, for each word of a key.
import {
  bodyOf,
  bytesAfter,
  bytesBefore,
  fillField,
  isNarrow,
  Narrow,
  readField,
  relayout,
  startEdge,
  Wide,
} from "./program";

/** The lowest bit of each field that holds the label. Adding `low` cannot carry out of a field. */
function matching(word: u64, label: u64, ones: u64, bits: u64): u64 {
  const high = ones << (bits - 1);
  const low = high - ones;
  const difference = word ^ (ones * label);
  return (~(((difference & low) + low) | difference) & high) >> (bits - 1);
}

export function holds<Width>(key: usize, label: u64, ones: usize, bytes: usize, bits: u64): bool {
  if (sizeof<Width>() === sizeof<Narrow>()) return matching(load<u64>(key), label, load<u64>(ones), bits) !== 0;
  let found: u64 = 0;
  for (let at: usize = 0; at < bytes; at += 8)
    found |= matching(load<u64>(key + at), label, load<u64>(ones + at), bits);
  return found !== 0;
}

/** Renumbers the labels in order of first occurrence. A wide key borrows as many bytes after itself. */
export function renumber<Width>(key: usize, ones: usize, bytes: usize, bits: u64): void {
  const field = (u64(1) << bits) - 1;
  let label: u64 = 0;
  if (sizeof<Width>() === sizeof<Narrow>()) {
    const word = load<u64>(key);
    let result: u64 = 0;
    for (let rest = load<u64>(ones); rest; label++) {
      const block = matching(word, (word >> ctz(rest)) & field, load<u64>(ones), bits);
      result |= block * label;
      rest ^= block;
    }
    store<u64>(key, result);
    return;
  }
  const rest = key + bytes;
  for (let at: usize = 0; at < bytes; at += 8) store<u64>(rest + at, load<u64>(ones + at));
  for (let first: usize = 0; first < bytes; first += 8) {
    for (; load<u64>(rest + first); label++) {
      const old = (load<u64>(key + first) >> ctz(load<u64>(rest + first))) & field;
      for (let at = first; at < bytes; at += 8) {
        const block = matching(load<u64>(key + at), old, load<u64>(rest + at), bits);
        store<u64>(key + at, load<u64>(key + at) ^ (block * (old ^ label)));
        store<u64>(rest + at, load<u64>(rest + at) ^ block);
      }
    }
  }
}

// Colors up to renaming: a site joins a block that holds none of its neighbors, or opens one.
//
//   body   0 i32 bits   4 i32 most blocks   8 the site's field   16 i32 mask of that field, 0 if it has none
//          24 ones before, then ones of the neighbors, then ones after
//
// Move 2b joins block b, and move 2b + 1 opens it.
function color<Width>(program: usize, keys: usize, first: u32, end: u32, start: usize): u32 {
  const before = bytesBefore<Width>(program);
  const after = bytesAfter<Width>(program);
  const body = bodyOf(program);
  const bits = u64(load<u32>(body));
  const ones = body + 24;
  let out = start;
  for (let state = first; state < end; state++) {
    const key = keys + before * state;
    for (let label: u32 = 0; label < load<u32>(body, 4); label++) {
      if (holds<Width>(key, label, ones + before, before, bits)) continue;
      const opens = !holds<Width>(key, label, ones, before, bits);
      startEdge(out, state, 2 * label + u32(opens));
      relayout<Width>(program, key, out + 8);
      fillField(out + 8, body + 8, label & load<u32>(body, 16));
      inline.always(renumber<Width>(out + 8, ones + 2 * before, after, bits));
      out += after + 8;
      if (opens) break;
    }
  }
  return u32((out - start) / (after + 8));
}

/**
 * An end of an edge:  0 field before   8 field after   16 i32 mask before   20 i32 mask after   24 i32 new label
 * An end that enters the frontier has no mask before, and a label that no block has. This puts it in `next`.
 */
export function placeEnd(end: usize, key: usize, next: usize): u64 {
  const label = (readField(key, end) & load<u32>(end, 16)) | load<u32>(end, 24);
  fillField(next, end + 8, label & load<u32>(end, 20));
  return label;
}

export function relabel(key: usize, old: u64, label: u64, ones: usize, bytes: usize, bits: u64): void {
  for (let at: usize = 0; at < bytes; at += 8) {
    const word = load<u64>(key + at);
    store<u64>(key + at, word ^ (matching(word, old, load<u64>(ones + at), bits) * (label ^ old)));
  }
}

export function joinsPair(key: usize, pairs: usize, end: usize, bits: u64): bool {
  let pair = pairs;
  while (pair < end && (readField(key, pair) ^ readField(key, pair + 8)) << (64 - bits)) pair += 16;
  return pair < end;
}

// Products of deltas: an edge's factor either leaves its ends' blocks alone or joins them.
//
//   body   0 i32 bits   4 i32 pairs   8 and 40 the ends   72 ones after, then pairs of fields after
//
// A partition that joins a pair would cancel later, so it is dropped now.
// The move is 3 if the blocks were joined, plus the number of blocks that were summed out whole.
function join<Width>(program: usize, keys: usize, first: u32, end: u32, start: usize): u32 {
  const after = bytesAfter<Width>(program);
  const body = bodyOf(program);
  const bits = u64(load<u32>(body));
  const ones = body + 72;
  const pairsEnd = ones + after + 16 * load<u32>(body, 4);
  let out = start;
  for (let state = first; state < end; state++) {
    const key = keys + bytesBefore<Width>(program) * state;
    for (let joins = 0; joins < 2; joins++) {
      const next = out + 8;
      relayout<Width>(program, key, next);
      const kept = placeEnd(body + 8, key, next);
      const other = placeEnd(body + 40, key, next);
      let move: u32 = 0;
      if (joins) {
        inline.always(relabel(next, other, kept, ones, after, bits));
        if (inline.always(joinsPair(next, ones + after, pairsEnd, bits))) break;
        move = 3;
      } else if (other !== kept) move = u32(!holds<Width>(next, other, ones, after, bits));
      startEdge(out, state, move + u32(!holds<Width>(next, kept, ones, after, bits)));
      inline.always(renumber<Width>(next, ones, after, bits));
      out += after + 8;
    }
  }
  return u32((out - start) / (after + 8));
}

export function expandColors(program: usize, keys: usize, first: u32, end: u32, out: usize): u32 {
  return isNarrow(program)
    ? color<Narrow>(program, keys, first, end, out)
    : color<Wide>(program, keys, first, end, out);
}

export function expandDeltas(program: usize, keys: usize, first: u32, end: u32, out: usize): u32 {
  return isNarrow(program) ? join<Narrow>(program, keys, first, end, out) : join<Wide>(program, keys, first, end, out);
}
