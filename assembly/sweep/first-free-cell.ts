// Small covers, with each state filed under its first free site. A key has the covered sites from that one on in its
// low bits, and the used supplies above them. An entry is a u64 key and a count of two limbs in base 2^62.
//
// Each thread has a list for each site and bucket, and a key's hash picks its bucket. So a bucket is added up in the cache.
//
//   desk   0 i32 the first free page   4 i32 how many are free   8 i32 bits of the largest top limb   64 room for a batch
//   list   0 i32 the end of its entries, or 0   4 i32 their number
//   page   0 i32 the end of the entries before, or the next free page   16 up to 170 entries     (4,096 bytes, aligned)
//
// Counts are only ever added, in `gather`. Two limbs and a carry stay below 2^63, and it reports a top limb past 2^62.
import { buildFilter, movesFor } from "./move-filter";

const IN_PAGE: usize = 4095;
/** Successors are filed once there are so many, and at most 64 more. */
const BATCH: u32 = 64;

function isFilled(slot: usize): bool {
  return (load<u64>(slot, 8) | load<u64>(slot, 16)) !== 0;
}

/** Its top 10 bits pick the bucket, and the next 32 the slot. */
function hashOf(key: u64): u64 {
  const mixed = key * 0x9e3779b97f4a7c15;
  return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
}

/** Frees the pages first..end-1. */
export function freePages(desk: usize, first: usize, end: usize): void {
  for (let page = first; page < end; page += 4096) {
    store<usize>(page, load<usize>(desk));
    store<usize>(desk, page);
    store<u32>(desk, load<u32>(desk, 4) + 1, 4);
  }
}

/**
 * Empties so many lists, `stride` bytes apart, into a table of more slots than entries, where those of equal keys add up.
 * Then it packs the sums at the start of the table, and returns how many there are.
 */
export function gather(desk: usize, first: usize, stride: usize, lists: usize, table: usize, slots: u32): u32 {
  const tableEnd = table + 24 * slots;
  for (let at = table; at < tableEnd; at += 24) v128.store(at, i64x2.splat(0), 8);
  let tops: u64 = 0;
  for (let list = first; list < first + stride * lists; list += stride) {
    for (let end = load<usize>(list); end !== 0; ) {
      const page = (end - 1) & ~IN_PAGE;
      // Loads that nothing waits for hide the cache misses.
      for (let at = page; at < end; at += 64) load<u32>(at);
      for (let entry = page + 16; entry < end; entry += 24) {
        const key = load<u64>(entry);
        let slot = table + 24 * usize((((hashOf(key) << 10) >> 32) * u64(slots)) >> 32);
        while (isFilled(slot) && load<u64>(slot) !== key) slot = slot + 24 === tableEnd ? table : slot + 24;
        const low = load<u64>(slot, 8) + load<u64>(entry, 8);
        const high = load<u64>(slot, 16) + load<u64>(entry, 16) + (low >> 62);
        tops |= high;
        store<u64>(slot, key);
        store<u64>(slot, (low << 2) >> 2, 8);
        store<u64>(slot, high, 16);
      }
      end = load<usize>(page);
      freePages(desk, page, page + 1);
    }
    store<u64>(list, 0);
  }
  let last = table;
  for (let slot = table; slot < tableEnd; slot += 24) {
    const filled = isFilled(slot);
    store<u64>(last, load<u64>(slot));
    v128.store(last, v128.load(slot, 8), 8);
    last += 24 * usize(filled);
  }
  store<u32>(desk, max(load<u32>(desk, 8), 64 - u32(clz(tops))), 8);
  return u32((last - table) / 24);
}

/** Appends a key with the count of an entry. The desk must have a free page. */
function append(desk: usize, list: usize, key: u64, entry: usize): void {
  let end = load<usize>(list);
  if ((end & IN_PAGE) === 0) {
    const page = load<usize>(desk);
    store<usize>(desk, load<usize>(page));
    store<u32>(desk, load<u32>(desk, 4) - 1, 4);
    store<usize>(page, end);
    end = page + 16;
  }
  store<u64>(end, key);
  v128.store(end, v128.load(entry, 8), 8);
  store<usize>(list, end + 24);
  store<u32>(list, load<u32>(list, 4) + 1, 4);
}

/** Appends the entries first..end-1 as they are. */
export function appendAll(desk: usize, list: usize, first: usize, end: usize): void {
  for (let entry = first; entry < end; entry += 24) append(desk, list, load<u64>(entry), entry);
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
//             then for each way out: u64 the sites that have it, u64 its distance. Zeros follow the last
export function prepareFilter(program: usize, filter: usize): void {
  buildFilter(filter, program + 32, load<u32>(program, 16));
}

/**
 * Files the successors of the entries first..end-1, until the desk has under 128 free pages, and returns how far it came.
 * `lists` are the thread's own, from the present site on.
 */
export function fileSuccessors(
  desk: usize,
  program: usize,
  entries: usize,
  first: u32,
  end: u32,
  lists: usize,
  buckets: usize,
  filter: usize,
  mirror: usize,
): u32 {
  const sites = load<u64>(program);
  const moves = program + 32;
  const rowEnd = u64(load<u32>(program, 24));
  const ways = moves + 16 * load<u32>(program, 16);
  const waysEnd = ways + 16 * load<u32>(program, 20);
  // Successors are found, sifted and filed in three loops, so that the first two have no branch that depends on a key.
  const found = desk + 64;
  let index = first;
  while (index < end && load<u32>(desk, 4) >= 2 * BATCH) {
    let last = found;
    for (; index < end && last < found + 16 * BATCH; index++) {
      const entry = entries + 24 * index;
      for (let hits = inline.always(movesFor(filter, entry)); hits; hits &= hits - 1, last += 16) {
        store<u64>(last, load<u64>(entry) | load<u64>(moves + 16 * usize(ctz(hits))));
        store<usize>(last, entry, 8);
      }
    }
    let live = found;
    for (let at = found; at < last; at += 16) {
      const free = ~(load<u64>(at) & sites);
      let dead = free & load<u64>(program, 8);
      for (let way = ways; way < waysEnd; way += 32)
        dead &= ~(
          (rotr<u64>(free, load<u64>(way, 8)) & load<u64>(way)) |
          (rotr<u64>(free, load<u64>(way, 24)) & load<u64>(way, 16))
        );
      store<u64>(live, load<u64>(at));
      store<usize>(live, load<usize>(at, 8), 8);
      live += 16 * usize(dead === 0);
    }
    for (let at = found; at < live; at += 16) {
      const key = load<u64>(at);
      let distance = ctz(~(key & sites));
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
      const next = covered | (key & ~sites);
      const list = lists + 8 * (buckets * usize(distance) + (usize(hashOf(next) >> 54) & (buckets - 1)));
      inline.always(append(desk, list, next, load<usize>(at, 8)));
    }
  }
  return index;
}
