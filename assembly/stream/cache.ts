// The values of the states that a search has counted. Entries lie end to end, and a hash table follows them. A hit
// compares the whole key.
//
//   entry   a Key, the words of the state, and then a packed value
//   slot    0 u32 address of an entry, or 0   4 u32 its hash

import { clear, moveValue, packedBytes } from "./cells";
import { effortSoFar, spend } from "./effort";

/** Makes the memory reach so far. */
declare function reserve(end: usize): void;

@unmanaged
export class Key {
  hash: u32;
  /** Of the key, from its start; and of the whole entry. */
  keyBytes: u32;
  entryBytes: u32;
  /** The effort that the value took. */
  worth: f32;
}

export const KEY_HEADER: usize = 16;
const FIRST_BYTES: usize = 1 << 16;
/** No entry is shorter than 40 bytes, so a table with a slot for each 28 is never full. */
const BYTES_A_SLOT: usize = 28;
const LEVELS: usize = 64;
/** Where looking up does not pay, it is tried again each time that the effort has doubled, for this share of it. */
const TRIAL_SHARE: f64 = 0.04;
const FIRST_TRIAL: f64 = 1e6;

/** By level, two f64: what looking up has saved less what it has cost, and the effort from which it is tried again. */
let accounts: usize = 0;
/** By the exponent of the worth, the bytes of the entries. */
let census: usize = 0;
let first: usize = 0;
let top: usize = 0;
let table: usize = 0;
let slots: u32 = 0;
let mostBytes: usize = 0;

/** The cache lies at the end of the memory, from `at` on, and its entries and table take at most `bytes`. */
export function openCache(at: usize, bytes: usize): void {
  accounts = at;
  census = at + 16 * LEVELS;
  first = top = census + 4 * 256;
  mostBytes = (bytes / (BYTES_A_SLOT + 8)) * BYTES_A_SLOT;
  resize(min(FIRST_BYTES, mostBytes));
  for (let level: usize = 0; level < LEVELS; level++) store<f64>(accounts + 16 * level, FIRST_TRIAL);
}

/** Whether states of this level are worth looking up. */
export function paysAt(level: usize): bool {
  return effortSoFar() >= load<f64>(accounts + 16 * min(level, LEVELS - 1), 8);
}

/** Notes what looking up has saved at a level, or as a negative amount what it has cost. */
export function credit(level: usize, amount: f64): void {
  const account = accounts + 16 * min(level, LEVELS - 1);
  const balance = load<f64>(account) + amount;
  store<f64>(account, balance < 0 ? 2 * TRIAL_SHARE * effortSoFar() : balance);
  if (balance < 0) store<f64>(account, 2 * effortSoFar(), 8);
}

/** Of words that take a multiple of 8 bytes. */
export function hashOf(from: usize, end: usize): u32 {
  let hash: u64 = 0;
  for (let at = from; at < end; at += 8) {
    hash = (hash ^ load<u64>(at)) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
    hash ^= hash >> 29;
  }
  return u32((hash * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9)) >> 32);
}

export function sameWords(a: usize, b: usize, bytes: usize): bool {
  for (let at: usize = 0; at < bytes; at += 8) if (load<u64>(a + at) !== load<u64>(b + at)) return false;
  return true;
}

/** Finishes a key whose words, at least one, have been written up to `end`. Returns its new end. */
export function seal(key: Key, end: usize): usize {
  const start = changetype<usize>(key);
  store<u32>(end, 0);
  key.keyBytes = (end - start + 7) & ~7;
  key.hash = hashOf(start + KEY_HEADER, start + key.keyBytes);
  return start + key.keyBytes;
}

function slotOf(hash: u32): usize {
  return table + 8 * usize((u64(hash) * slots) >> 32);
}

function following(slot: usize): usize {
  return slot + 8 === table + 8 * slots ? table : slot + 8;
}

/** The value of a state, or 0. A hit is credited to the level. */
export function lookUp(key: Key, level: usize): usize {
  spend(slots < 1 << 16 ? 20 : 120);
  for (let slot = slotOf(key.hash); load<usize>(slot); slot = following(slot)) {
    if (load<u32>(slot, 4) !== key.hash) continue;
    const entry = load<usize>(slot);
    const keyBytes = key.keyBytes;
    if (changetype<Key>(entry).keyBytes !== keyBytes) continue;
    if (!sameWords(entry + KEY_HEADER, changetype<usize>(key) + KEY_HEADER, keyBytes - KEY_HEADER)) continue;
    credit(level, changetype<Key>(entry).worth);
    return entry + keyBytes;
  }
  return 0;
}

/** Takes over a value, and leaves zero in its place. Values that `lookUp` gave may move. */
export function remember(key: Key, value: usize, worth: f64): void {
  key.entryBytes = key.keyBytes + packedBytes(value);
  key.worth = f32(worth);
  if (key.entryBytes > mostBytes / 2) {
    clear(value);
    return;
  }
  while (top + key.entryBytes > table) {
    const bytes = table - first;
    if (bytes < mostBytes) resize(bytes > mostBytes / 3 ? mostBytes : 3 * bytes);
    else forget();
  }
  spend(60 + key.entryBytes);
  for (let at: usize = 0; at < key.keyBytes; at += 8) store<u64>(top + at, load<u64>(changetype<usize>(key) + at));
  moveValue(top + key.keyBytes, value, true);
  enter(top);
  top += key.entryBytes;
}

function enter(entry: usize): void {
  const hash = changetype<Key>(entry).hash;
  let slot = slotOf(hash);
  while (load<usize>(slot)) slot = following(slot);
  store<usize>(slot, entry);
  store<u32>(slot, hash, 4);
}

function resize(bytes: usize): void {
  table = first + bytes;
  slots = bytes / BYTES_A_SLOT + 1;
  reserve(table + 8 * slots);
  memory.fill(table, 0, 8 * slots);
  for (let entry = first; entry < top; entry += changetype<Key>(entry).entryBytes) enter(entry);
}

function rankOf(entry: usize): usize {
  return reinterpret<u32>(changetype<Key>(entry).worth) >> 23;
}

/** Keeps the entries that took the most effort, up to half of the bytes. */
export function forget(): void {
  memory.fill(census, 0, 4 * 256);
  for (let entry = first; entry < top; entry += changetype<Key>(entry).entryBytes) {
    const tally = census + 4 * rankOf(entry);
    store<u32>(tally, load<u32>(tally) + changetype<Key>(entry).entryBytes);
  }
  let rank: usize = 255;
  let room = (top - first) / 2;
  for (; rank > 0 && load<u32>(census + 4 * rank) <= room; rank--) room -= load<u32>(census + 4 * rank);
  const end = top;
  top = first;
  for (let entry = first, bytes: usize = 0; entry < end; entry += bytes) {
    bytes = changetype<Key>(entry).entryBytes;
    if (rankOf(entry) > rank) {
      memory.copy(top, entry, bytes);
      top += bytes;
    } else clear(entry + changetype<Key>(entry).keyBytes);
  }
  resize(table - first);
}
