// The values of a job, in one of four forms. A cell has 16 bytes, and is all zeros for the value zero.
//
//   count   an i128 of at most 126 bits
//   best    0 u64 count below 2^63   8 i32 score
//   float   0 u64 digits, with the top bit set   8 u32 roundings   12 i32 exponent
//   terms   0 i32 first term in use   4 i32 end of those   8 i32 first term that is stored; then a count for each term
//
// Nothing can overflow: a product and a sum are made here only if the bits of their operands show that they fit. All
// others go to `spill`, which keeps the result in JavaScript. The cell is then a box: 0 u32 its number, 12 i32 BOX.
// A float drops less than 2^-63 of its value in one rounding, and the caller has bounded its exponent by 2^30.

import { spend } from "./effort";

/** Returns its effort. */
declare function spill(sum: usize, a: usize, b: usize): u32;
declare function release(box: u32): void;

enum Form {
  Count,
  Best,
  Float,
  Terms,
}

const BOX: i32 = i32.MIN_VALUE;

let form: Form = Form.Count;
/** Term i has the score i + lowest. */
let lowest: i32 = 0;
let terms: i32 = 0;
/** The bytes of a value that can still be added to. */
export let valueBytes: usize = 16;
export let one: usize = 0;
let factor: usize = 0;
let spare: usize = 0;

/** `zeros` has room for three values, and the first becomes `one`. */
export function openCells(kind: Form, lowestScore: i32, termCount: i32, zeros: usize): void {
  form = kind;
  lowest = lowestScore;
  terms = termCount;
  valueBytes = 16 + 16 * termCount;
  one = zeros;
  factor = zeros;
  small(1);
  factor = zeros + valueBytes;
  spare = factor + valueBytes;
}

/** So many solutions of score 0, at least one. The value lasts until the next call. */
export function small(count: u64): usize {
  if (form === Form.Terms) {
    v128.store(factor, i32x4(-lowest, 1 - lowest, -lowest, 0));
    store<u64>(factor, count, 16);
  } else if (form === Form.Float) {
    store<u64>(factor, count << clz(count));
    store<i32>(factor, -i32(clz(count)), 12);
  } else store<u64>(factor, count);
  return factor;
}

export function isZero(value: usize): bool {
  return !v128.any_true(v128.load(value));
}

function termOf(value: usize, term: i32): usize {
  return value + 16 + 16 * (term - load<i32>(value, 8));
}

function clearCell(cell: usize): void {
  if (load<i32>(cell, 12) === BOX) release(load<u32>(cell));
  v128.store(cell, i32x4.splat(0));
}

export function clear(value: usize): void {
  if (form === Form.Terms)
    for (let term = load<i32>(value); term < load<i32>(value, 4); term++) clearCell(termOf(value, term));
  clearCell(value);
}

/** The bytes that `moveValue` writes where it packs. */
export function packedBytes(value: usize): usize {
  return form === Form.Terms ? 16 + 16 * (load<i32>(value, 4) - load<i32>(value)) : 16;
}

/** Leaves zero behind. A packed value can only be read and cleared. Otherwise `to` must be zero. */
export function moveValue(to: usize, from: usize, packed: bool): void {
  v128.store(to, v128.load(from));
  if (form === Form.Terms) {
    if (packed) store<i32>(to, load<i32>(from), 8);
    for (let term = load<i32>(from); term < load<i32>(from, 4); term++) {
      v128.store(termOf(to, term), v128.load(termOf(from, term)));
      v128.store(termOf(from, term), i32x4.splat(0));
    }
  }
  v128.store(from, i32x4.splat(0));
}

export function multiplyBy(product: usize, value: usize): void {
  addProduct(spare, product, value);
  clear(product);
  moveValue(product, spare, false);
}

/** sum += a * b * c */
export function addProductOfThree(sum: usize, a: usize, b: usize, c: usize): void {
  if (a === one) addProduct(sum, b, c);
  else {
    addProduct(spare, a, b);
    addProduct(sum, spare, c);
    clear(spare);
  }
}

/** sum += a * b. The sum is neither of the factors. */
export function addProduct(sum: usize, a: usize, b: usize): void {
  if (isZero(a) || isZero(b)) return;
  if (form === Form.Count) inline.always(addCounts(sum, a, b));
  else if (form === Form.Best) addBest(sum, a, b);
  else if (form === Form.Float) addFloats(sum, a, b);
  else addTerms(sum, a, b);
}

/** The upper half of a product of 128 bits. */
function productHigh(a: u64, b: u64): u64 {
  const middle = (a >> 32) * u32(b) + ((u64(u32(a)) * u32(b)) >> 32);
  return (a >> 32) * (b >> 32) + (middle >> 32) + (((b >> 32) * u32(a) + u32(middle)) >> 32);
}

/** The size of a count is at most 2 to this power. A box has 127 or more. */
function bitsOf(cell: usize): i64 {
  const sign = load<i64>(cell, 8) >> 63;
  const high = load<i64>(cell, 8) ^ sign;
  return high ? 128 - clz(high) : 64 - clz(load<i64>(cell) ^ sign);
}

function addCounts(sum: usize, a: usize, b: usize): void {
  const x = load<u64>(a);
  const y = load<u64>(b);
  const low = load<u64>(sum) + x * y;
  let high = load<u64>(sum, 8) + u64(low < x * y);
  if (load<u64>(a, 8) | load<u64>(b, 8) | (high >> 60) | u64(clz(x) + clz(y) < 64)) {
    if (bitsOf(a) + bitsOf(b) > 124 || bitsOf(sum) > 124) {
      spend(spill(sum, a, b));
      return;
    }
    high += productHigh(x, y) + x * load<u64>(b, 8) + y * load<u64>(a, 8);
  }
  store<u64>(sum, low);
  store<u64>(sum, high, 8);
}

function addBest(sum: usize, a: usize, b: usize): void {
  const score = i64(load<i32>(a, 8)) + load<i32>(b, 8);
  const boxed = load<i32>(sum, 12) | load<i32>(a, 12) | load<i32>(b, 12);
  if (boxed || score !== i32(score) || clz(load<u64>(a)) + clz(load<u64>(b)) < 66 || load<u64>(sum) >> 62) {
    spend(spill(sum, a, b));
    return;
  }
  if (load<u64>(sum) && score > load<i32>(sum, 8)) return;
  store<u64>(sum, (score === load<i32>(sum, 8) ? load<u64>(sum) : 0) + load<u64>(a) * load<u64>(b));
  store<i32>(sum, i32(score), 8);
}

function addFloats(sum: usize, a: usize, b: usize): void {
  // The high word has at least 63 bits, so cutting it counts as two roundings.
  const high = productHigh(load<u64>(a), load<u64>(b));
  let digits = high << clz(high);
  let exponent = load<i32>(a, 12) + load<i32>(b, 12) + 64 - i32(clz(high));
  let roundings = load<u32>(a, 8) + load<u32>(b, 8) + 2;
  if (load<u64>(sum)) {
    const gap = load<i32>(sum, 12) - exponent;
    const larger = gap > 0 ? load<u64>(sum) : digits;
    const smaller = gap > 0 ? digits : load<u64>(sum);
    digits = larger + (abs(gap) < 64 ? smaller >> abs(gap) : 0);
    // Cutting the smaller term, and then the sum after a carry, loses less than one last digit in all.
    const carry = digits < larger;
    digits = carry ? (digits >> 1) | ((<u64>1) << 63) : digits;
    exponent += max(gap, 0) + i32(carry);
    roundings = max(roundings, load<u32>(sum, 8)) + 1;
  }
  store<u64>(sum, digits);
  store<u32>(sum, min<u32>(roundings, 1 << 30), 8);
  store<i32>(sum, exponent, 12);
}

function addTerms(sum: usize, a: usize, b: usize): void {
  const first = load<i32>(a) + load<i32>(b) + lowest;
  const end = load<i32>(a, 4) + load<i32>(b, 4) + lowest - 1;
  // The caller has bounded the scores.
  if (first < 0 || end > terms) unreachable();
  store<i32>(sum, isZero(sum) ? first : min(first, load<i32>(sum)));
  store<i32>(sum, max(end, load<i32>(sum, 4)), 4);
  for (let i = load<i32>(a); i < load<i32>(a, 4); i++) {
    spend(4 * (load<i32>(b, 4) - load<i32>(b)));
    if (isZero(termOf(a, i))) continue;
    for (let j = load<i32>(b); j < load<i32>(b, 4); j++)
      if (!isZero(termOf(b, j))) addCounts(termOf(sum, i + j + lowest), termOf(a, i), termOf(b, j));
  }
}
