// Small covers, with each state filed under its first free site. A key has the covered sites from that one on in its
// low bits, and the used supplies above them. An entry is a u64 key and a count of two limbs in base 2^62.
//
// Counts are only ever added, in `gather`. Two limbs and a carry stay below 2^63, and it reports a top limb past 2^62.
import { buildFilter, movesFor } from "./move-filter";

function isFilled(slot: usize): bool {
  return (load<u64>(slot, 8) | load<u64>(slot, 16)) !== 0;
}

function slotOf(key: u64, slots: u32): u32 {
  const mixed = key * 0x9e3779b97f4a7c15;
  return u32(((((mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93) >> 32) * u64(slots)) >> 32);
}

/**
 * Adds up the entries of equal keys through a cleared table of more slots than entries, then packs the sums back into
 * the list. Returns how many there are, or -1 if one passes 124 bits.
 */
export function gather(list: usize, count: u32, table: usize, slots: u32): i32 {
  const end = list + 24 * count;
  const tableEnd = table + 24 * slots;
  let tops: u64 = 0;
  for (let entry = list; entry < end; entry += 24) {
    // An early load, kept alive by a store that nobody reads, hides the cache miss of a later entry.
    if (entry + 384 < end) store<u32>(tableEnd, load<u32>(table + 24 * slotOf(load<u64>(entry, 384), slots), 8));
    const key = load<u64>(entry);
    let slot = table + 24 * slotOf(key, slots);
    while (isFilled(slot) && load<u64>(slot) !== key) slot = slot + 24 === tableEnd ? table : slot + 24;
    const low = load<u64>(slot, 8) + load<u64>(entry, 8);
    const high = load<u64>(slot, 16) + load<u64>(entry, 16) + (low >> 62);
    tops |= high;
    store<u64>(slot, key);
    store<u64>(slot, (low << 2) >> 2, 8);
    store<u64>(slot, high, 16);
  }
  let last = list;
  for (let slot = table; slot < tableEnd && last < end; slot += 24) {
    store<u64>(last, load<u64>(slot));
    v128.store(last, v128.load(slot, 8), 8);
    last += 24 * usize(isFilled(slot));
  }
  return tops >> 62 ? -1 : i32((last - list) / 24);
}

/** `table` has for each byte of a key, and each of its values, the mirrored bits. */
function mirrored(table: usize, key: u64): u64 {
  let image: u64 = 0;
  for (let rest = key, at = table; rest; rest >>= 8, at += 2048) image |= load<u64>(at + 8 * usize(rest & 255));
  return image;
}

//   program   0 u64 the bits of sites   8 u64 the sites that can be dead cells   16 i32 moves   20 i32 ways out
//             24 i32 the sites left in the row, or 64 with no mirror
//             32 for each move: u64 its bits, u64 those that must be set already
//             then for each way out: u64 the sites that have it, u64 its distance
//   lists     for each distance: i32 the end of that site's list, i32 where it has room for under 64 more
/** Files the successors of the entries first..end-1, until some list is nearly full. Returns how far it came. */
export function fileSuccessors(
  program: usize,
  entries: usize,
  first: u32,
  end: u32,
  lists: usize,
  filter: usize,
  mirror: usize,
): u32 {
  const sites = load<u64>(program);
  const moves = program + 32;
  const rowEnd = u64(load<u32>(program, 24));
  const ways = moves + 16 * load<u32>(program, 16);
  const waysEnd = ways + 16 * load<u32>(program, 20);
  buildFilter(filter, moves, load<u32>(program, 16));
  let index = first;
  for (let full = false; index < end && !full; index++) {
    const entry = entries + 24 * index;
    for (let hits = inline.always(movesFor(filter, entry)); hits; hits &= hits - 1) {
      const key = load<u64>(entry) | load<u64>(moves + 16 * usize(ctz(hits)));
      const free = ~(key & sites);
      let dead = free & load<u64>(program, 8);
      for (let way = ways; way < waysEnd; way += 16) dead &= ~(rotr<u64>(free, load<u64>(way, 8)) & load<u64>(way));
      let distance = ctz(free);
      let covered = (key & sites) >> distance;
      if (distance >= rowEnd) {
        // A state and its mirror image have as many completions. The one with the first covered cell stands for both.
        const unmirrored = (key & sites) >> rowEnd;
        const image = inline.always(mirrored(mirror, unmirrored));
        const difference = unmirrored ^ image;
        const first = difference & -difference & unmirrored ? unmirrored : image;
        distance = rowEnd + ctz(~first);
        covered = first >> ctz(~first);
      }
      const list = lists + 8 * usize(distance);
      const last = load<usize>(list);
      store<u64>(last, covered | (key & ~sites));
      v128.store(last, v128.load(entry, 8), 8);
      store<usize>(list, last + 24 * usize(dead === 0));
      full = full || last >= load<usize>(list, 4);
    }
  }
  return index;
}
