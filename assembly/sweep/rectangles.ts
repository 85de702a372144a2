// Updates the counts of ranked states in place. A state's number is the start of its row plus its column, and a
// rectangle pairs some rows and some runs of columns with their images.
//
//   row   0 i32 start   4 i32 start of its image
//   run   0 i32 column  4 i32 column of its image   8 i32 length
//
// Limbs are never negative, and only added. The caller knows the largest, and how many a step adds into one, and
// carries before their product would pass 2^62.

enum Verb {
  /** The image gains the count, which becomes 0. */
  Move,
  /** Both get the sum of the two. */
  Share,
  Copy,
  Clear,
}

/** Returns the OR of the sums. */
function update(verb: Verb, source: usize, target: usize, bytes: usize, seen: v128): v128 {
  const end = source + bytes;
  for (; source + 16 <= end; source += 16, target += 16) {
    const count = v128.load(source);
    const sum = verb === Verb.Copy ? count : i64x2.add(count, v128.load(target));
    if (verb !== Verb.Clear) v128.store(target, sum);
    if (verb !== Verb.Copy) v128.store(source, verb === Verb.Share ? sum : i64x2.splat(0));
    if (verb <= Verb.Share) seen = v128.or(seen, sum);
  }
  if (source === end) return seen;
  const sum = load<i64>(source) + (verb === Verb.Copy ? 0 : load<i64>(target));
  if (verb !== Verb.Clear) store<i64>(target, sum);
  if (verb !== Verb.Copy) store<i64>(source, verb === Verb.Share ? sum : 0);
  return verb <= Verb.Share ? v128.or(seen, i64x2.splat(sum)) : seen;
}

function cover(verb: Verb, from: usize, to: usize, bytes: usize, row: usize, runs: usize, runsEnd: usize): u64 {
  const source = from + bytes * load<u32>(row);
  const target = to + bytes * load<u32>(row, 4);
  let seen = i64x2.splat(0);
  for (let run = runs; run < runsEnd; run += 12) {
    const length = bytes * load<u32>(run, 8);
    seen = inline.always(
      update(verb, source + bytes * load<u32>(run), target + bytes * load<u32>(run, 4), length, seen),
    );
  }
  return i64x2.extract_lane(seen, 0) | i64x2.extract_lane(seen, 1);
}

/** `from` and `to` hold numbers of so many bytes, and are mostly the same. Returns the bits of the largest sum. */
export function applyRectangle(
  verb: Verb,
  from: usize,
  to: usize,
  bytes: usize,
  rows: usize,
  rowsEnd: usize,
  runs: usize,
  runsEnd: usize,
): u32 {
  let seen: u64 = 0;
  // Each verb gets a loop of its own.
  for (let row = rows; row < rowsEnd; row += 8) {
    if (verb === Verb.Move) seen |= inline.always(cover(Verb.Move, from, to, bytes, row, runs, runsEnd));
    else if (verb === Verb.Share) seen |= inline.always(cover(Verb.Share, from, to, bytes, row, runs, runsEnd));
    else if (verb === Verb.Copy) inline.always(cover(Verb.Copy, from, to, bytes, row, runs, runsEnd));
    else inline.always(cover(Verb.Clear, from, to, bytes, row, runs, runsEnd));
  }
  return 64 - u32(clz(seen));
}

const TILE: u32 = 32;

/** Writes the columns first..end-1 of a block of numbers as rows of `to`. */
export function transpose(from: usize, to: usize, bytes: usize, rows: u32, columns: u32, first: u32, end: u32): void {
  for (let left = first; left < end; left += TILE) {
    const stretch = bytes * (min(left + TILE, end) - left);
    for (let row: u32 = 0; row < rows; row++) {
      const start = from + bytes * (row * columns + left);
      let target = to + bytes * (left * rows + row);
      for (let source = start; source < start + stretch; source += bytes, target += bytes * rows) {
        for (let at: usize = 8; at < bytes; at += 16) v128.store(target + at - 8, v128.load(source + at - 8));
        store<u64>(target + bytes - 8, load<u64>(source + bytes - 8));
      }
    }
  }
}
