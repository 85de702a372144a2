// Updates the counts of ranked states in place. A state's number is the start of its row plus its column, and a
// rectangle pairs some rows and some runs of columns with their images.
//
//   row   0 i32 start   4 i32 start of its image
//   run   0 i32 column  4 i32 column of its image   8 i32 length
//
// Limbs are only added. The caller proves that the sums of a step stay below 2^62, and carries before they would not.

enum Verb {
  /** The image gains the count, which becomes 0. */
  Move,
  /** Both get the sum of the two. */
  Share,
  Copy,
  Clear,
}

function update(verb: Verb, source: usize, target: usize, bytes: usize): void {
  const end = source + bytes;
  for (; source + 16 <= end; source += 16, target += 16) {
    const own = v128.load(source);
    const sum = verb === Verb.Copy ? own : i64x2.add(own, v128.load(target));
    if (verb !== Verb.Clear) v128.store(target, sum);
    if (verb !== Verb.Copy) v128.store(source, verb === Verb.Share ? sum : i64x2.splat(0));
  }
  if (source === end) return;
  const sum = load<i64>(source) + (verb === Verb.Copy ? 0 : load<i64>(target));
  if (verb !== Verb.Clear) store<i64>(target, sum);
  if (verb !== Verb.Copy) store<i64>(source, verb === Verb.Share ? sum : 0);
}

function cover(verb: Verb, from: usize, to: usize, bytes: usize, row: usize, runs: usize, runsEnd: usize): void {
  const source = from + bytes * load<u32>(row);
  const target = to + bytes * load<u32>(row, 4);
  for (let run = runs; run < runsEnd; run += 12) {
    inline.always(
      update(verb, source + bytes * load<u32>(run), target + bytes * load<u32>(run, 4), bytes * load<u32>(run, 8)),
    );
  }
}

/** `from` and `to` hold numbers of so many bytes, and are mostly the same. */
export function applyRectangle(
  verb: Verb,
  from: usize,
  to: usize,
  bytes: usize,
  rows: usize,
  rowsEnd: usize,
  runs: usize,
  runsEnd: usize,
): void {
  // Each verb gets a loop of its own.
  for (let row = rows; row < rowsEnd; row += 8) {
    if (verb === Verb.Move) inline.always(cover(Verb.Move, from, to, bytes, row, runs, runsEnd));
    else if (verb === Verb.Share) inline.always(cover(Verb.Share, from, to, bytes, row, runs, runsEnd));
    else if (verb === Verb.Copy) inline.always(cover(Verb.Copy, from, to, bytes, row, runs, runsEnd));
    else inline.always(cover(Verb.Clear, from, to, bytes, row, runs, runsEnd));
  }
}
