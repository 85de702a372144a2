// Programs over the least score and its count. Each slot is two in a row: 2^53 less the scores, and a limb of the counts.
//
// An op's shift is the number of a score in a table of doubles. The caller has checked that no sum of scores reaches
// 2^52, so a state that something reaches stays above 0, which stands for the others. Counts grow as in run.ts, or less.
import { slotAt } from "./pages";

export function runBest(ops: usize, end: usize, pages: usize, table: usize): usize {
  for (let op = ops; op < end; op += 20) {
    const target = slotAt(pages, load<usize>(op), 2);
    const first = slotAt(pages, load<usize>(op, 4), 2);
    const second = slotAt(pages, load<usize>(op, 8), 2);
    const weight = load<i32>(op, 12);
    const score = i64x2.splat(i64(load<f64>(table + 8 * load<usize>(op, 16))));
    for (let at: usize = 0; at < 256; at += 16) {
      const ours = v128.load(first + at);
      const theirs = i64x2.sub(v128.load(second + at), score);
      const better = i64x2.gt_s(theirs, ours);
      let added = v128.andnot(v128.load(second + at, 256), i64x2.gt_s(ours, theirs));
      if (weight !== 1) added = i64x2.mul(added, i64x2.splat(weight));
      v128.store(target + at, i64x2.add(v128.andnot(v128.load(first + at, 256), better), added), 256);
      v128.store(target + at, v128.bitselect(theirs, ours, better));
    }
  }
  return end;
}
