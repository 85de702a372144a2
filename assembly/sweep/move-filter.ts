// Tests a key of one word against up to 64 moves at once. A test is a u64 mask and a u64 match.

/** For each byte of a narrow key and each of its 256 values, the set of the moves whose tests that value passes. */
export function buildFilter(filter: usize, tests: usize, moves: u32): void {
  for (let byte: usize = 0; byte < 8; byte++) {
    const table = filter + 2048 * byte;
    store<u64>(table, ~u64(0) >> u64(64 - moves));
    for (let bit: u32 = 1; bit < 256; bit *= 2) {
      let needSet: u64 = 0;
      let needClear: u64 = 0;
      for (let move: u32 = 0; move < moves; move++) {
        const test = tests + 16 * move + byte;
        needSet |= u64((load<u8>(test, 8) & bit) !== 0) << u64(move);
        needClear |= u64((load<u8>(test) & ~load<u8>(test, 8) & bit) !== 0) << u64(move);
      }
      for (let entry = table; entry < table + 8 * bit; entry += 8) {
        store<u64>(entry + 8 * bit, load<u64>(entry) & ~needClear);
        store<u64>(entry, load<u64>(entry) & ~needSet);
      }
    }
  }
}

export function movesFor(filter: usize, key: usize): u64 {
  return (
    load<u64>(filter + 8 * load<u8>(key)) &
    load<u64>(filter + 8 * load<u8>(key, 1), 2048) &
    load<u64>(filter + 8 * load<u8>(key, 2), 2 * 2048) &
    load<u64>(filter + 8 * load<u8>(key, 3), 3 * 2048) &
    load<u64>(filter + 8 * load<u8>(key, 4), 4 * 2048) &
    load<u64>(filter + 8 * load<u8>(key, 5), 5 * 2048) &
    load<u64>(filter + 8 * load<u8>(key, 6), 6 * 2048) &
    load<u64>(filter + 8 * load<u8>(key, 7), 7 * 2048)
  );
}
