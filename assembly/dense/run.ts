// Straight-line programs over slots.
//
//   op   0 i32 target   4 i32 first   8 i32 second   12 i32 weight   16 i32 shift      (20 bytes)
//
// An op sets target = first + weight * x^shift * second. Slots are named as in pages.ts. The low bits of a target say
// how many ops follow in a chain: ops of weight 1, each of which has the target of the one before as its first.
// Nothing overflows: a limb comes in below 2^(base + 1) in size, no value of a program sums more than 2^growth in
// |weight| of them, and base + growth is at most 61.
import { slotAt } from "./pages";

function addTo(sum: v128, target: usize, second: usize): v128 {
  const next = i64x2.add(sum, v128.load(second));
  v128.store(target, next);
  return next;
}

/** Two lanes of a chain of so many ops. Loads are the bottleneck, and the running sum stays in a register. */
function lanes(
  length: i32,
  at: usize,
  first: usize,
  target0: usize,
  second0: usize,
  target1: usize,
  second1: usize,
  target2: usize,
  second2: usize,
): void {
  let sum = inline.always(addTo(v128.load(first + at), target0 + at, second0 + at));
  if (length > 1) sum = inline.always(addTo(sum, target1 + at, second1 + at));
  if (length > 2) inline.always(addTo(sum, target2 + at, second2 + at));
}

function quarter(length: i32, at: usize, a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, g: usize): void {
  inline.always(lanes(length, at, a, b, c, d, e, f, g));
  inline.always(lanes(length, at + 16, a, b, c, d, e, f, g));
  inline.always(lanes(length, at + 32, a, b, c, d, e, f, g));
  inline.always(lanes(length, at + 48, a, b, c, d, e, f, g));
}

/** Written out, so that each address is a register and a constant. It takes the slots that `lanes` does. */
function chain(length: i32, a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, g: usize): void {
  inline.always(quarter(length, 0, a, b, c, d, e, f, g));
  inline.always(quarter(length, 64, a, b, c, d, e, f, g));
  inline.always(quarter(length, 128, a, b, c, d, e, f, g));
  inline.always(quarter(length, 192, a, b, c, d, e, f, g));
}

function add(target: usize, first: usize, second: usize): void {
  inline.always(chain(1, first, target, second, 0, 0, 0, 0));
}

function addWeighted(target: usize, first: usize, second: usize, weight: i64): void {
  for (let at: usize = 0; at < 256; at += 32) {
    store<i64>(target + at, load<i64>(first + at) + weight * load<i64>(second + at));
    store<i64>(target + at, load<i64>(first + at, 8) + weight * load<i64>(second + at, 8), 8);
    store<i64>(target + at, load<i64>(first + at, 16) + weight * load<i64>(second + at, 16), 16);
    store<i64>(target + at, load<i64>(first + at, 24) + weight * load<i64>(second + at, 24), 24);
  }
}

/** The slot that an op names in the word at this address. */
function named(pages: usize, word: usize): usize {
  return inline.always(slotAt(pages, load<usize>(word), 1));
}

/** Runs ops that have no shift, on one limb. It ends no chain midway, and returns the next op. */
export function run(ops: usize, end: usize, pages: usize): usize {
  let op = ops;
  while (op < end) {
    const following = load<u32>(op) & 3;
    const target = inline.always(named(pages, op));
    const first = inline.always(named(pages, op + 4));
    const second = inline.always(named(pages, op + 8));
    if (following === 0) {
      if (load<i32>(op, 12) === 1) inline.always(add(target, first, second));
      else addWeighted(target, first, second, load<i32>(op, 12));
      op += 20;
      continue;
    }
    const target1 = inline.always(named(pages, op + 20));
    const second1 = inline.always(named(pages, op + 28));
    if (following === 1) {
      inline.always(chain(2, first, target, second, target1, second1, 0, 0));
      op += 40;
      continue;
    }
    const target2 = inline.always(named(pages, op + 40));
    inline.always(chain(3, first, target, second, target1, second1, target2, inline.always(named(pages, op + 48))));
    op += 60;
  }
  return op;
}

/** Runs ops on polynomials of so many terms. From the top term down, so a target may be an operand. */
export function runTerms(ops: usize, end: usize, pages: usize, terms: usize): usize {
  for (let op = ops; op < end; op += 20) {
    const target = slotAt(pages, load<usize>(op), terms);
    const first = slotAt(pages, load<usize>(op, 4), terms);
    const second = slotAt(pages, load<usize>(op, 8), terms);
    const weight = load<i32>(op, 12);
    const shift: usize = 256 * min(load<usize>(op, 16), terms);
    for (let at: usize = 256 * terms; at > shift; ) {
      at -= 256;
      if (weight === 1) inline.always(add(target + at, first + at, second + at - shift));
      else addWeighted(target + at, first + at, second + at - shift, weight);
    }
    // Slot 0 holds zeros.
    for (let at: usize = 0; at < shift; at += 256) add(target + at, first + at, load<usize>(pages));
  }
  return end;
}

/** Copies the rows of a tile to slots that are `terms` apart. */
export function scatter(tile: usize, first: usize, terms: usize, zeros: usize): void {
  for (let row: usize = 0; row < 32; row++) add(first + 256 * terms * row, tile + 256 * row, zeros);
}
