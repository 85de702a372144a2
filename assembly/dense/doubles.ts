// Programs over doubles that are not negative. An op's shift is the number of its factor in a table, whose first is 1.
// The caller scales each layer, and gives up before anything underflows. What overflows shows in the range.
import { slotAt } from "./pages";

function addFour(target: usize, first: usize, second: usize): void {
  v128.store(target, f64x2.add(v128.load(first), v128.load(second)));
  v128.store(target, f64x2.add(v128.load(first, 16), v128.load(second, 16)), 16);
  v128.store(target, f64x2.add(v128.load(first, 32), v128.load(second, 32)), 32);
  v128.store(target, f64x2.add(v128.load(first, 48), v128.load(second, 48)), 48);
}

function addFourTimes(target: usize, first: usize, second: usize, factor: v128): void {
  v128.store(target, f64x2.add(v128.load(first), f64x2.mul(v128.load(second), factor)));
  v128.store(target, f64x2.add(v128.load(first, 16), f64x2.mul(v128.load(second, 16), factor)), 16);
  v128.store(target, f64x2.add(v128.load(first, 32), f64x2.mul(v128.load(second, 32), factor)), 32);
  v128.store(target, f64x2.add(v128.load(first, 48), f64x2.mul(v128.load(second, 48), factor)), 48);
}

export function runDoubles(ops: usize, end: usize, pages: usize, table: usize): usize {
  for (let op = ops; op < end; op += 20) {
    const target = slotAt(pages, load<usize>(op), 1);
    const first = slotAt(pages, load<usize>(op, 4), 1);
    const second = slotAt(pages, load<usize>(op, 8), 1);
    if (load<usize>(op, 16) === 0) {
      inline.always(addFour(target, first, second));
      inline.always(addFour(target + 64, first + 64, second + 64));
      inline.always(addFour(target + 128, first + 128, second + 128));
      inline.always(addFour(target + 192, first + 192, second + 192));
      continue;
    }
    const factor = v128.load64_splat(table + 8 * load<usize>(op, 16));
    for (let at: usize = 0; at < 256; at += 64)
      inline.always(addFourTimes(target + at, first + at, second + at, factor));
  }
  return end;
}

/**
 * Writes the 32 slots that `rows` lists to the tile `out`, scaled and transposed, and returns whether any is not 0.
 * `range` has the least upper word less 1, as u32 so that 0 is passed over, and the greatest, each as a vector.
 */
export function packDoubles(rows: usize, pages: usize, out: usize, scale: f64, range: usize): bool {
  const factor = f64x2.splat(scale);
  const one = i32x4.splat(1);
  let least = v128.load(range);
  let most = i32x4.splat(0);
  for (let row: usize = 0; row < 32; row += 2) {
    const upper = slotAt(pages, load<usize>(rows + 4 * row), 1);
    const lower = slotAt(pages, load<usize>(rows + 4 * row, 4), 1);
    for (let at: usize = 0, target = out + 8 * row; at < 256; at += 16, target += 512) {
      const a = f64x2.mul(v128.load(upper + at), factor);
      const b = f64x2.mul(v128.load(lower + at), factor);
      v128.store(target, i64x2.shuffle(a, b, 0, 2));
      v128.store(target, i64x2.shuffle(a, b, 1, 3), 256);
      const words = i32x4.shuffle(a, b, 1, 3, 5, 7);
      least = i32x4.min_u(least, i32x4.sub(words, one));
      most = i32x4.max_u(most, words);
    }
  }
  v128.store(range, least);
  v128.store(range, i32x4.max_u(most, v128.load(range, 16)), 16);
  return v128.any_true(most);
}

/** Writes to the slot `sums` the dot product of each lane of two tiles, over the rows in `kept`. */
export function dotDoubles(first: usize, second: usize, kept: u32, sums: usize): void {
  for (let lane: usize = 0; lane < 256; lane += 16) {
    let sum = f64x2.splat(0);
    for (let row: u32 = 0, at = lane; row < 32; row++, at += 256)
      if ((kept >> row) & 1) sum = f64x2.add(sum, f64x2.mul(v128.load(first + at), v128.load(second + at)));
    v128.store(sums + lane, sum);
  }
}
