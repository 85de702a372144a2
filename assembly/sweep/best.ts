// The least score of each state, and the edges that reach it.
//
//   score   0 i64 the low 62 bits   8 i64 the rest                                                       (16 bytes)
//
// No move's score is negative, and the caller has checked that no sum reaches 2^124. A state that nothing reaches has
// just that score, and the least of it and any sum is never more. So no word reaches 2^63.
import { endOf, moveNumber } from "./program";

const LOW: i64 = (i64(1) << 62) - 1;

export function unreached(scores: usize, states: u32): void {
  for (let at = scores; at < scores + 16 * states; at += 16) {
    store<i64>(at, 0);
    store<i64>(at, i64(1) << 62, 8);
  }
}

/** Lowers the targets' scores in `to`. `moves` has a score for each move. */
export function relax(edges: usize, count: u32, moves: usize, from: usize, to: usize): void {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const move = moves + 16 * moveNumber(edge);
    const source = from + 16 * endOf(edge, false);
    const target = to + 16 * endOf(edge, true);
    const sum = load<i64>(source) + load<i64>(move);
    const low = sum & LOW;
    const high = load<i64>(source, 8) + load<i64>(move, 8) + (sum >> 62);
    const less = high - load<i64>(target, 8) + ((low - load<i64>(target)) >> 63) < 0;
    store<i64>(target, select<i64>(low, load<i64>(target), less));
    store<i64>(target, select<i64>(high, load<i64>(target, 8), less), 8);
  }
}

/** Copies to `out` the edges that give their targets' scores, in order, and returns how many there are. */
export function keepTight(edges: usize, count: u32, moves: usize, from: usize, to: usize, out: usize): u32 {
  let kept: u32 = 0;
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const move = moves + 16 * moveNumber(edge);
    const source = from + 16 * endOf(edge, false);
    const target = to + 16 * endOf(edge, true);
    const sum = load<i64>(source) + load<i64>(move);
    const high = load<i64>(source, 8) + load<i64>(move, 8) + (sum >> 62);
    store<u64>(out + 8 * kept, edge);
    kept += u32((((sum & LOW) ^ load<i64>(target)) | (high ^ load<i64>(target, 8))) === 0);
  }
  return kept;
}
