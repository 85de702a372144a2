// Straight-line programs over slots.
//
//   op   0 i32 target   4 i32 first   8 i32 second   12 i32 weight   16 i32 shift      (20 bytes)
//
// An op sets target = first + weight * x^shift * second. Slots are named by their offset in an area.
// Nothing overflows: a limb comes in below 2^(base + 1) in size, no value of a program sums more than 2^growth in
// |weight| of them, and base + growth is at most 61.

function addFour(target: usize, first: usize, second: usize): void {
  v128.store(target, i64x2.add(v128.load(first), v128.load(second)));
  v128.store(target, i64x2.add(v128.load(first, 16), v128.load(second, 16)), 16);
  v128.store(target, i64x2.add(v128.load(first, 32), v128.load(second, 32)), 32);
  v128.store(target, i64x2.add(v128.load(first, 48), v128.load(second, 48)), 48);
}

/** Written out, so that each address is a register and a constant. */
function add(target: usize, first: usize, second: usize): void {
  inline.always(addFour(target, first, second));
  v128.store(target, i64x2.add(v128.load(first, 64), v128.load(second, 64)), 64);
  v128.store(target, i64x2.add(v128.load(first, 80), v128.load(second, 80)), 80);
  v128.store(target, i64x2.add(v128.load(first, 96), v128.load(second, 96)), 96);
  v128.store(target, i64x2.add(v128.load(first, 112), v128.load(second, 112)), 112);
  v128.store(target, i64x2.add(v128.load(first, 128), v128.load(second, 128)), 128);
  v128.store(target, i64x2.add(v128.load(first, 144), v128.load(second, 144)), 144);
  v128.store(target, i64x2.add(v128.load(first, 160), v128.load(second, 160)), 160);
  v128.store(target, i64x2.add(v128.load(first, 176), v128.load(second, 176)), 176);
  v128.store(target, i64x2.add(v128.load(first, 192), v128.load(second, 192)), 192);
  v128.store(target, i64x2.add(v128.load(first, 208), v128.load(second, 208)), 208);
  v128.store(target, i64x2.add(v128.load(first, 224), v128.load(second, 224)), 224);
  v128.store(target, i64x2.add(v128.load(first, 240), v128.load(second, 240)), 240);
}

function addWeighted(target: usize, first: usize, second: usize, weight: i64): void {
  for (let at: usize = 0; at < 256; at += 32) {
    store<i64>(target + at, load<i64>(first + at) + weight * load<i64>(second + at));
    store<i64>(target + at, load<i64>(first + at, 8) + weight * load<i64>(second + at, 8), 8);
    store<i64>(target + at, load<i64>(first + at, 16) + weight * load<i64>(second + at, 16), 16);
    store<i64>(target + at, load<i64>(first + at, 24) + weight * load<i64>(second + at, 24), 24);
  }
}

/** Runs ops that have no shift, on one area. */
export function run(ops: usize, end: usize, area: usize): void {
  for (let op = ops; op < end; op += 20) {
    const target = area + load<usize>(op);
    const first = area + load<usize>(op, 4);
    const second = area + load<usize>(op, 8);
    if (load<i32>(op, 12) === 1) inline.always(add(target, first, second));
    else addWeighted(target, first, second, load<i32>(op, 12));
  }
}

/** Runs ops on polynomials: each slot is so many in a row. From the top term down, so a target may be an operand. */
export function runTerms(ops: usize, end: usize, area: usize, terms: usize): void {
  for (let op = ops; op < end; op += 20) {
    const target = area + terms * load<usize>(op);
    const first = area + terms * load<usize>(op, 4);
    const second = area + terms * load<usize>(op, 8);
    const weight = load<i32>(op, 12);
    const shift: usize = 256 * min(load<usize>(op, 16), terms);
    for (let at: usize = 256 * terms; at > shift; ) {
      at -= 256;
      if (weight === 1) inline.always(add(target + at, first + at, second + at - shift));
      else addWeighted(target + at, first + at, second + at - shift, weight);
    }
    // Slot 0 holds zeros.
    for (let at: usize = 0; at < shift; at += 256) inline.always(add(target + at, first + at, area));
  }
}

/** Copies the rows of a tile to slots that are `terms` apart. */
export function scatter(tile: usize, first: usize, terms: usize, zeros: usize): void {
  for (let row: usize = 0; row < 32; row++) inline.always(add(first + 256 * terms * row, tile + 256 * row, zeros));
}
