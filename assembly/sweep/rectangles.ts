// Updates a plane of ranked states in place. A state's number is the start of its row plus its column, and a rectangle
// pairs some rows and some runs of columns with their images.
//
//   edit        0 f64 keep   8 f64 weight   16 i32 verb   20 i32 the number of its rectangles, which follow it
//   rectangle   0 and 4 i32 the start and end of its rows   8 and 12 those of its runs
//   row         0 i32 start   4 i32 start of its image
//   run         0 i32 column  4 i32 column of its image   8 i32 length
//
// Starts and ends are offsets from `lists`. An image becomes keep * itself + weight * the state, with no negative number.
// The caller knows the largest limb, and the most that a step multiplies one by, and carries before their product would
// pass 2^62.
import { owns } from "./owners";

enum Verb {
  Mix,
  /** And the state becomes 0. */
  Move,
  /** And the state becomes equal to its image. */
  Share,
}

enum Values {
  /** Limbs, where keep and weight are 0 or 1. */
  Plain,
  Limbs,
  Doubles,
  /**
   * Limbs of the count of the least score. A gap of so many bytes after each is 2^53 less that score. No sum of scores
   * reaches 2^52, so that stays above 2^52 for a state that something reaches, and below for the others.
   */
  Best,
}

/** Two numbers, or with `single` one and a 0. */
function read(at: usize, single: bool): v128 {
  return single ? v128.load64_zero(at) : v128.load(at);
}

function write(at: usize, value: v128, single: bool): void {
  if (single) v128.store64_lane(at, value, 0);
  else v128.store(at, value);
}

function put(verb: Verb, source: usize, target: usize, value: v128, single: bool): void {
  inline.always(write(target, value, single));
  if (verb !== Verb.Mix) inline.always(write(source, verb === Verb.Share ? value : i64x2.splat(0), single));
}

/** Returns the new numbers. */
function update(
  values: Values,
  verb: Verb,
  source: usize,
  target: usize,
  keep: v128,
  weight: v128,
  gap: usize,
  targetGap: usize,
  score: v128,
  single: bool,
): v128 {
  let ours = inline.always(read(target, single));
  let theirs = inline.always(read(source, single));
  if (values === Values.Best) {
    const zero = i64x2.splat(0);
    const held = v128.and(inline.always(read(target + targetGap, single)), i64x2.ne(keep, zero));
    const offered = v128.and(i64x2.sub(inline.always(read(source + gap, single)), score), i64x2.ne(weight, zero));
    const better = i64x2.gt_s(offered, held);
    inline.always(put(verb, source + gap, target + targetGap, v128.bitselect(offered, held, better), single));
    ours = v128.andnot(ours, better);
    theirs = v128.andnot(theirs, i64x2.gt_s(held, offered));
  }
  const sum =
    values === Values.Plain
      ? verb === Verb.Mix
        ? i64x2.add(v128.and(ours, keep), v128.and(theirs, weight))
        : i64x2.add(ours, theirs)
      : values === Values.Doubles
        ? f64x2.add(f64x2.mul(ours, keep), f64x2.mul(theirs, weight))
        : i64x2.add(i64x2.mul(ours, keep), i64x2.mul(theirs, weight));
  inline.always(put(verb, source, target, sum, single));
  return sum;
}

function factorOf(values: Values, number: f64): v128 {
  return values === Values.Doubles
    ? f64x2.splat(number)
    : i64x2.splat(values === Values.Plain ? -i64(number) : i64(number));
}

/** Rows are taken in groups, and each run in all rows of a group, so that the branches of short runs repeat. */
const GROUP: usize = 8;

function cover(
  values: Values,
  verb: Verb,
  edit: usize,
  weighs: bool,
  lists: usize,
  from: usize,
  to: usize,
  gap: usize,
  targetGap: usize,
  score: i64,
  owner: u32,
  owners: u32,
): v128 {
  const keep = inline.always(factorOf(values, load<f64>(edit)));
  const weight = inline.always(factorOf(values, weighs ? load<f64>(edit, 8) : 0));
  const scores = i64x2.splat(score);
  let seen = i64x2.splat(0);
  for (let rectangle = edit + 24; rectangle < edit + 24 + 16 * load<usize>(edit, 20); rectangle += 16) {
    const rowsEnd = lists + load<usize>(rectangle, 4);
    for (let group = lists + load<usize>(rectangle); group < rowsEnd; group += 8 * GROUP) {
      const groupEnd = min(group + 8 * GROUP, rowsEnd);
      for (let run = lists + load<usize>(rectangle, 8); run < lists + load<usize>(rectangle, 12); run += 12) {
        const sources = from + 8 * load<usize>(run);
        const targets = to + 8 * load<usize>(run, 4);
        const bytes: usize = 8 * load<usize>(run, 8);
        for (let row = group; row < groupEnd; row += 8) {
          // Several rows may have one image, so the image tells whose they are.
          if (!inline.always(owns(load<u32>(row, 4), owner, owners))) continue;
          let source = sources + 8 * load<usize>(row);
          let target = targets + 8 * load<usize>(row, 4);
          const end = source + bytes;
          for (; values === Values.Plain && source + 64 <= end; source += 64, target += 64) {
            const a = inline.always(update(values, verb, source, target, keep, weight, 0, 0, scores, false));
            const b = inline.always(update(values, verb, source + 16, target + 16, keep, weight, 0, 0, scores, false));
            const c = inline.always(update(values, verb, source + 32, target + 32, keep, weight, 0, 0, scores, false));
            const d = inline.always(update(values, verb, source + 48, target + 48, keep, weight, 0, 0, scores, false));
            seen = v128.or(seen, v128.or(v128.or(a, b), v128.or(c, d)));
          }
          for (; source + 16 <= end; source += 16, target += 16)
            seen = v128.or(
              seen,
              inline.always(update(values, verb, source, target, keep, weight, gap, targetGap, scores, false)),
            );
          if (source < end)
            seen = v128.or(
              seen,
              inline.always(update(values, verb, source, target, keep, weight, gap, targetGap, scores, true)),
            );
        }
      }
    }
  }
  return seen;
}

function bitsOf(seen: v128): u32 {
  return 64 - u32(clz(i64x2.extract_lane(seen, 0) | i64x2.extract_lane(seen, 1)));
}

/**
 * Applies an edit from one plane to another, mostly the same, in the rows of one owner. Unless it `weighs`, its weight is 0.
 * Its score is low + 2^31 high. Returns the bits of the largest image.
 */
export function applyEdit(
  values: Values,
  edit: usize,
  weighs: bool,
  lists: usize,
  from: usize,
  to: usize,
  gap: usize,
  targetGap: usize,
  low: i32,
  high: i32,
  owner: u32,
  owners: u32,
): u32 {
  const score = (i64(high) << 31) + low;
  const verb = load<i32>(edit, 16);
  // Each kind of value gets a loop of its own, and plain limbs get one for each verb.
  if (values === Values.Limbs)
    return bitsOf(inline.always(cover(Values.Limbs, Verb.Mix, edit, weighs, lists, from, to, 0, 0, 0, owner, owners)));
  if (values === Values.Doubles)
    return bitsOf(inline.always(cover(Values.Doubles, verb, edit, weighs, lists, from, to, 0, 0, 0, owner, owners)));
  if (values === Values.Best)
    return bitsOf(
      inline.always(cover(Values.Best, verb, edit, weighs, lists, from, to, gap, targetGap, score, owner, owners)),
    );
  if (verb === Verb.Mix)
    return bitsOf(inline.always(cover(Values.Plain, Verb.Mix, edit, weighs, lists, from, to, 0, 0, 0, owner, owners)));
  if (verb === Verb.Move)
    return bitsOf(inline.always(cover(Values.Plain, Verb.Move, edit, true, lists, from, to, 0, 0, 0, owner, owners)));
  return bitsOf(inline.always(cover(Values.Plain, Verb.Share, edit, true, lists, from, to, 0, 0, 0, owner, owners)));
}

/** Carries two numbers through their planes, after adding `over` times the limbs at `fold`, if any. Returns their top limbs. */
function ripple(planes: usize, top: usize, at: usize, base: i32, fold: usize, over: v128): v128 {
  const mask = i64x2.splat((i64(1) << i64(base)) - 1);
  let sum = i64x2.splat(0);
  for (let plane = planes; plane <= top; plane += 4) {
    const limb = load<usize>(plane) + at;
    sum = i64x2.add(i64x2.shr_u(sum, base), v128.load(limb));
    if (fold) sum = i64x2.add(sum, i64x2.mul(over, v128.load64_splat(fold + 2 * (plane - planes))));
    v128.store(limb, plane < top ? v128.and(sum, mask) : sum);
  }
  return sum;
}

/**
 * Carries the pairs of states first..end-1 through so many planes, whose addresses are listed, and returns the bits of the
 * largest top limb. With a modulus M, `fold` is the limbs of 2^(base * limbs) modulo M, and M < 2^(base * limbs + base - 64).
 * The overflow of the top limb is at most 2^(62 - base), so overflow * fold is at most 2^62 a limb, and leaves the top limb
 * below 2^(base + 1).
 */
export function carryPlanes(planes: usize, limbs: usize, first: usize, end: usize, base: i32, fold: usize): u32 {
  const top = planes + 4 * (limbs - 1);
  let seen = i64x2.splat(0);
  for (let at = first * 16; at < end * 16; at += 16) {
    let sum = inline.always(ripple(planes, top, at, base, 0, seen));
    if (fold) {
      v128.store(load<usize>(top) + at, v128.and(sum, i64x2.splat((i64(1) << i64(base)) - 1)));
      sum = inline.always(ripple(planes, top, at, base, fold, i64x2.shr_u(sum, base)));
    }
    seen = v128.or(seen, sum);
  }
  return bitsOf(seen);
}

/** Writes the columns first..end-1 of a block of numbers as rows of `to`. */
export function transpose(from: usize, to: usize, rows: usize, columns: usize, first: usize, end: usize): void {
  const down: usize = 8 * columns;
  const across: usize = 8 * rows;
  for (let top: usize = 0; top < rows; top += 32) {
    const stretch: usize = 8 * (min(top + 32, rows) - top);
    for (let column = first; column < end; column += 2) {
      let source = from + 8 * (top * columns + column);
      let target = to + 8 * (column * rows + top);
      const last = target + stretch;
      const wide = column + 1 < end;
      for (; wide && target + 16 <= last; target += 16, source += 2 * down) {
        const upper = v128.load(source);
        const lower = v128.load(source + down);
        v128.store(target, i64x2.shuffle(upper, lower, 0, 2));
        v128.store(target + across, i64x2.shuffle(upper, lower, 1, 3));
      }
      for (; target < last; target += 8, source += down) {
        store<u64>(target, load<u64>(source));
        if (wide) store<u64>(target + across, load<u64>(source, 8));
      }
    }
  }
}
