// Numbers the keys of a layer in order of arrival, through a hash table with linear probing.
// A batch of successors takes three passes: `find` and `record` on all threads, and `number` between them on one.
// A slot is 0, or a 6-bit tag of the hash over 1 + the state's number. The caller keeps half of the slots free.
import { MOVE_MASK, MOVE_SHIFT, Narrow, TARGET_SHIFT, Wide } from "./program";

const NUMBER_MASK: u32 = (1 << 26) - 1;
const GROUP: u32 = 128;
const MAX_LOAD: u32 = 1 << 30;

function hash<Width>(key: usize, bytes: usize): u64 {
  let mixed = load<u64>(key);
  if (sizeof<Width>() === sizeof<Wide>()) {
    for (let at: usize = 8; at < bytes; at += 8)
      mixed = rotl<u64>(mixed * 0x9e3779b97f4a7c15, 29) ^ load<u64>(key + at);
  }
  mixed *= 0x9e3779b97f4a7c15;
  return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
}

function home(mixed: u64, slots: usize, slotCount: u32): usize {
  return slots + 4 * usize(((mixed >> 32) * u64(slotCount)) >> 32);
}

function tagOf(mixed: u64): u32 {
  return u32(mixed) & ~NUMBER_MASK;
}

function same<Width>(a: usize, b: usize, bytes: usize): bool {
  if (sizeof<Width>() === sizeof<Narrow>()) return load<u64>(a) === load<u64>(b);
  let at: usize = 0;
  while (at < bytes && load<u64>(a + at) === load<u64>(b + at)) at += 8;
  return at === bytes;
}

/** WASM has no prefetch. Loads that nothing waits for overlap their cache misses just as well. */
function touchSlots<Width>(key: usize, count: u32, stride: usize, bytes: usize, slots: usize, slotCount: u32): u32 {
  let seen: u32 = 0;
  for (let i: u32 = 0; i < count; i++) seen ^= load<u32>(home(hash<Width>(key + stride * i, bytes), slots, slotCount));
  return seen;
}

/** Likewise the key of each state that a successor is likely to be. */
function touchKeys<Width>(first: usize, end: usize, bytes: usize, keys: usize, slots: usize, slotCount: u32): u32 {
  let seen: u32 = 0;
  for (let entry = first; entry < end; entry += bytes + 8) {
    const mixed = hash<Width>(entry + 8, bytes);
    const held = (load<u32>(home(mixed, slots, slotCount)) ^ tagOf(mixed)) - 1;
    seen ^= load<u32>(keys + bytes * (held & -u32(held < NUMBER_MASK)));
  }
  return seen;
}

/** Fills an empty slot and returns 0, or returns what another thread has just put there. */
function claim(slot: usize, value: u32): u32 {
  if (ASC_FEATURE_THREADS) return atomic.cmpxchg<u32>(slot, 0, value);
  store<u32>(slot, value);
  return 0;
}

function copyKey<Width>(to: usize, from: usize, bytes: usize): void {
  store<u64>(to, load<u64>(from));
  if (sizeof<Width>() === sizeof<Wide>())
    for (let at: usize = 8; at < bytes; at += 8) store<u64>(to + at, load<u64>(from + at));
}

//   job     0 keys   4 slots   8 number of slots   12 bytes of a key   16 states before the batch   20 claims
//           24 loads   28 moves   32 parts   36 for each part: its successors, their count, the count of earlier parts
//   claim   for each successor: 0 the slot that it filled, or 0   4 1 + the number that its key gets, or 0
//
// A new key first gets the number (states before the batch) + (its successor's place in the batch).
function findPart<Width>(job: usize, part: usize): u32 {
  const bytes: usize = sizeof<Width>() === sizeof<Narrow>() ? 8 : load<u32>(job, 12);
  const keys = load<usize>(job);
  const slots = load<usize>(job, 4);
  const slotCount = load<u32>(job, 8);
  const end = load<usize>(part) + (bytes + 8) * load<u32>(part, 4);
  let place = load<u32>(job, 16) + load<u32>(part, 8);
  let claims = load<usize>(job, 20) + 8 * load<u32>(part, 8);
  let seen: u32 = 0;
  for (let entry = load<usize>(part); entry < end; ) {
    const group = min(GROUP, u32((end - entry) / (bytes + 8)));
    const groupEnd = entry + (bytes + 8) * group;
    if (slotCount > 1 << 16) seen ^= touchSlots<Width>(entry + 8, group, bytes + 8, bytes, slots, slotCount);
    if (slotCount > 1 << 18) seen ^= touchKeys<Width>(entry, groupEnd, bytes, keys, slots, slotCount);
    for (; entry < groupEnd; entry += bytes + 8, place++, claims += 8) {
      const mixed = hash<Width>(entry + 8, bytes);
      let slot = home(mixed, slots, slotCount);
      let target = place;
      store<u64>(claims, 0);
      while (true) {
        let held = ASC_FEATURE_THREADS ? atomic.load<u32>(slot) : load<u32>(slot);
        if (held === 0) {
          inline.always(copyKey<Width>(keys + bytes * place, entry + 8, bytes));
          held = inline.always(claim(slot, tagOf(mixed) | (place + 1)));
        }
        if (held === 0) {
          store<usize>(claims, slot);
          target = place;
          break;
        }
        target = (held ^ tagOf(mixed)) - 1;
        if (target < NUMBER_MASK && same<Width>(keys + bytes * target, entry + 8, bytes)) break;
        slot = slot + 4 === slots + 4 * slotCount ? slots : slot + 4;
      }
      store<u64>(entry, load<u64>(entry) | (u64(target) << TARGET_SHIFT));
    }
  }
  return seen;
}

/** Gives each successor of a part its target. The result only keeps the early loads alive. */
export function find(job: usize, part: u32): u32 {
  return load<u32>(job, 12) === 8
    ? findPart<Narrow>(job, job + 36 + 12 * part)
    : findPart<Wide>(job, job + 36 + 12 * part);
}

/** Numbers the new keys in the order of the batch, whichever thread found them, and returns the layer's size. */
export function number(job: usize): u32 {
  const keys = load<usize>(job);
  const bytes = load<u32>(job, 12);
  const old = load<u32>(job, 16);
  const claims = load<usize>(job, 20);
  let size = old;
  for (let part = job + 36; part < job + 36 + 12 * load<u32>(job, 32); part += 12) {
    const end = load<usize>(part) + (bytes + 8) * load<u32>(part, 4);
    for (let entry = load<usize>(part); entry < end; entry += bytes + 8) {
      const edge = load<u64>(entry);
      const place = u32(edge >> TARGET_SHIFT);
      if (place < old) continue;
      const given = claims + 8 * (place - old) + 4;
      if (load<u32>(given) === 0) {
        inline.always(copyKey<Wide>(keys + bytes * size, entry + 8, bytes));
        store<u32>(given, ++size);
      }
      store<u64>(entry, edge ^ (u64(place ^ (load<u32>(given) - 1)) << TARGET_SHIFT));
    }
  }
  return size;
}

/**
 * Puts the numbers into the slots that this owner's part filled, and appends to `list` the edges whose target it
 * owns. Each run of 1,024 targets has one owner, so that threads never add to the same state.
 *
 * Returns how many edges it appended, and after them leaves the greatest load: a state's sum of |weight| over its
 * incoming edges, capped. A step multiplies a limb by at most that.
 */
export function record(job: usize, owner: u32, owners: u32, list: usize): u32 {
  const parts = load<u32>(job, 32);
  if (owner < parts) {
    const first = load<usize>(job, 20) + 8 * load<u32>(job + 12 * owner, 44);
    const end = first + 8 * load<u32>(job + 12 * owner, 40);
    for (let claims = first; claims < end; claims += 8) {
      // A successor that filled no slot writes to its own claim, which spares a branch.
      const slot = load<usize>(claims) ? load<usize>(claims) : claims;
      store<u32>(slot, (load<u32>(slot) & ~NUMBER_MASK) | load<u32>(claims, 4));
    }
  }
  const stride = load<u32>(job, 12) + 8;
  let last = list;
  for (let part = job + 36; part < job + 36 + 12 * parts; part += 12) {
    const end = load<usize>(part) + stride * load<u32>(part, 4);
    for (let entry = load<usize>(part); entry < end; entry += stride) {
      const edge = load<u64>(entry);
      store<u64>(last, edge);
      last += 8 * usize((((u32(edge >> (TARGET_SHIFT + 10)) * 40503) & 0xffff) * owners) >> 16 === owner);
    }
  }
  const loads = load<usize>(job, 24);
  const moves = load<usize>(job, 28);
  let greatest: u32 = 0;
  for (let at = list; at < last; at += 8) {
    const edge = load<u64>(at);
    const total = loads + 4 * usize(edge >> TARGET_SHIFT);
    const sum = min(load<u32>(total) + load<u32>(moves + 32 * usize((edge >> MOVE_SHIFT) & MOVE_MASK), 12), MAX_LOAD);
    store<u32>(total, sum);
    greatest = max(greatest, sum);
  }
  store<u32>(last, greatest);
  return u32((last - list) / 8);
}

/** Enters the distinct keys first..end-1 into a table. The result only keeps the early loads alive. */
export function rehash(keys: usize, first: u32, end: u32, bytes: usize, slots: usize, slotCount: u32): u32 {
  let seen: u32 = 0;
  for (let state = first; state < end; state++) {
    const key = keys + bytes * state;
    if (state % GROUP === 0) seen ^= touchSlots<Wide>(key, min(GROUP, end - state), bytes, bytes, slots, slotCount);
    const mixed = hash<Wide>(key, bytes);
    let slot = home(mixed, slots, slotCount);
    while (load<u32>(slot) || inline.always(claim(slot, tagOf(mixed) | (state + 1)))) {
      slot = slot + 4 === slots + 4 * slotCount ? slots : slot + 4;
    }
  }
  return seen;
}
