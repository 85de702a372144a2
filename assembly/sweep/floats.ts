// Rounded values along edges. `moves` has a value for each move, and the targets start as zeros.
//
//   double   f64. The caller keeps them all between 2^-1000 and 2^1000, or 0, by `rescale`
//   wide     0 f64 head   8 f64 tail   16 f64 size   24 i64 exponent                                     (32 bytes)
//
// A wide value is (head + tail) * 2^exponent. `size` is the same sum with every weight taken as positive, and is in
// 1..2, or 0. So nothing overflows, and each product or sum errs by less than 2^-100 of its size.
import { endOf, moveNumber } from "./program";

export function applyDoubles(edges: usize, count: u32, moves: usize, from: usize, to: usize): void {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const target = to + 8 * endOf(edge, true);
    const term = load<f64>(moves + 8 * moveNumber(edge)) * load<f64>(from + 8 * endOf(edge, false));
    store<f64>(target, load<f64>(target) + term);
  }
}

function powerOfTwo(exponent: i64): f64 {
  return exponent < -1000 ? 0 : reinterpret<f64>((exponent + 1023) << 52);
}

function exponentOf(positive: f64): i64 {
  return (reinterpret<i64>(positive) >> 52) - 1023;
}

/**
 * Divides doubles that are not negative by a power of 2, so that the greatest is in 1..2. `summary` gets two i32: that
 * exponent, and the exponent of the least that is not 0, afterwards.
 */
export function rescale(values: usize, count: u32, summary: usize): void {
  let least = Infinity;
  let most: f64 = 0;
  for (let at = values; at < values + 8 * count; at += 8) {
    const value = load<f64>(at);
    if (value > most) most = value;
    if (value < least && value > 0) least = value;
  }
  const top = most > 0 ? exponentOf(most) : 0;
  for (let at = values; at < values + 8 * count; at += 8) store<f64>(at, load<f64>(at) * powerOfTwo(-top));
  store<i32>(summary, i32(top));
  store<i32>(summary, most > 0 ? i32(exponentOf(least) - top) : 0, 4);
}

/** The upper 26 bits, by Veltkamp's split. */
function upper(value: f64): f64 {
  const scaled = value * 134217729;
  return scaled - (scaled - value);
}

export function applyWide(edges: usize, count: u32, moves: usize, from: usize, to: usize): void {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const edge = load<u64>(at);
    const move = moves + 32 * moveNumber(edge);
    const source = from + 32 * endOf(edge, false);
    const target = to + 32 * endOf(edge, true);
    const size = load<f64>(move, 16) * load<f64>(source, 16);
    if (size === 0) continue;
    // Dekker's product, and then Knuth's sum.
    const a = load<f64>(move);
    const b = load<f64>(source);
    const a1 = upper(a);
    const b1 = upper(b);
    const lost = a1 * b1 - a * b + a1 * (b - b1) + (a - a1) * b1 + (a - a1) * (b - b1);
    const tail = lost + (a * load<f64>(source, 8) + load<f64>(move, 8) * b);
    const exponent = load<i64>(move, 24) + load<i64>(source, 24);
    const held = load<f64>(target, 16) === 0 ? exponent : load<i64>(target, 24);
    const top = max(exponent, held);
    const ours = powerOfTwo(exponent - top);
    const theirs = powerOfTwo(held - top);
    const x = a * b * ours;
    const y = load<f64>(target) * theirs;
    const sum = x + y;
    const rest = x - (sum - (sum - x)) + (y - (sum - x)) + (tail * ours + load<f64>(target, 8) * theirs);
    const whole = size * ours + load<f64>(target, 16) * theirs;
    const scale = powerOfTwo(-exponentOf(whole));
    const head = sum + rest;
    store<f64>(target, head * scale);
    store<f64>(target, (sum - (head - (head - sum)) + (rest - (head - sum))) * scale, 8);
    store<f64>(target, whole * scale, 16);
    store<i64>(target, top + exponentOf(whole), 24);
  }
}
