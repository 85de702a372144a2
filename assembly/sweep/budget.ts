// Drops the states that cannot close within a budget of switches. `spent` has an i32 for each state of a layer, the fewest
// switches on any way to it, or is 0 where those are not known. The word before the first section of components.ts has the
// offset of a record.
//
//   record   0 budget   4 points   8 whether the components are pieces of a path or a cycle   12 whether of a path
//            16 points...                                                                            (all i32)
//   point    0 field of its label   12 whether a path must end there
//
// A row of distances follows the points for each of them, in switches. There are at most 256 points, and a share is at
// most four times the budget plus 2, with a budget of at most 2^19. So no sum reaches 2^31.

import { expandComponents } from "./components";
import { endOf, moveNumber, readField, SCRATCH_BYTES } from "./program";

const FULL: u32 = 1;
const POINT: usize = 16;
/** An open point: 0 address of its row   4 offset of its column   8 label   12 twice its share of the way. */
const OPEN: usize = 16;

function read(key: usize, field: usize): u32 {
  return u32(readField(key, field)) & load<u32>(field, 8);
}

/** Twice the distance to the nearest point of another component, less that point's share, and at most `cap`. */
function reach(point: usize, first: usize, end: usize, cap: i32): i32 {
  for (let other = first; other < end; other += OPEN) {
    const spare = 2 * load<i32>(load<usize>(point) + load<usize>(other, 4)) - load<i32>(other, 12);
    cap = load<u32>(other, 8) === load<u32>(point, 8) ? cap : min(cap, spare);
  }
  return cap;
}

/**
 * Twice what pairing the open ends takes at least, if so many may stay single. Each end gets a share, and two shares never
 * pass the distance between their ends. So the shares add up to no more than any pairing: they are a dual solution.
 */
function pairing(first: usize, end: usize, singles: i32, cap: i32): i32 {
  // Each starts with half the way to its nearest. Those wait after the points until all are found.
  for (let point = first; point < end; point += OPEN)
    store<i32>(end + ((point - first) >> 2), reach(point, first, end, cap) >> 1);
  for (let point = first; point < end; point += OPEN) store<i32>(point, load<i32>(end + ((point - first) >> 2)), 12);
  let total = 0;
  let largest = 0;
  let second = 0;
  for (let point = end; point > first; point -= OPEN) {
    const share = reach(point - OPEN, first, end, cap);
    store<i32>(point - OPEN, share, 12);
    total += share;
    second = max(second, min(largest, share));
    largest = max(largest, share);
  }
  return total - (singles > 0 ? largest : 0) - (singles > 1 ? second : 0);
}

/** Twice the way from the most remote component to the next. */
function remotest(first: usize, end: usize, cap: i32): i32 {
  let most = 0;
  for (let point = first; point < end; point += OPEN) {
    let least = cap;
    for (let mate = first; mate < end; mate += OPEN)
      if (load<u32>(mate, 8) === load<u32>(point, 8)) least = reach(mate, first, end, least);
    most = max(most, least);
  }
  return most;
}

function canClose(record: usize, key: usize, spent: i32, first: usize): bool {
  const points = load<usize>(record, 4);
  const rows = record + 16 + POINT * points;
  let end = first;
  let components = 0;
  let due = 0;
  for (let i: usize = 0; i < points; i++) {
    const label = read(key, record + 16 + POINT * i);
    const isDue = label === 0 && load<u32>(record + 16 + POINT * i, 12) !== 0;
    v128.store(end, i32x4(i32(rows + i * points * 4), i32(i * 4), isDue ? i32(i + 2) : label, 0));
    end += OPEN * usize(label > FULL || isDue);
    components += i32(label === u32(i + 2));
    due += i32(isDue);
  }
  const spare = 2 * (load<i32>(record) - spent);
  if (components + due < 2 || spare < 0) return spare >= 0;
  if (!load<u32>(record, 8)) return remotest(first, end, spare + 2) <= spare;
  // Each piece has two ends, and those that are not open are ends of the whole path.
  const finished = 2 * components - (i32((end - first) / OPEN) - due);
  return pairing(first, end, load<u32>(record, 12) ? 2 - finished - due : 0, 2 * spare + 2) <= spare;
}

/** `costs` has the switches of each move. */
function spentAlong(edge: u64, spent: usize, costs: usize): i32 {
  return (spent ? load<i32>(spent + 4 * endOf(edge, false)) : 0) + load<i32>(costs + 4 * moveNumber(edge));
}

export function expandWithin(
  program: usize,
  keys: usize,
  first: u32,
  end: u32,
  start: usize,
  spent: usize,
  costs: usize,
): u32 {
  const stride: usize = load<u32>(program, 4) + 8;
  const record = program + load<u32>(program + load<u32>(program, 12) - 4);
  const last = start + stride * expandComponents(program, keys, first, end, start);
  let out = start;
  for (let entry = start; entry < last; entry += stride) {
    for (let at: usize = 0; at < stride; at += 8) store<u64>(out + at, load<u64>(entry + at));
    out += stride * usize(canClose(record, out + 8, spentAlong(load<u64>(out), spent, costs), start - SCRATCH_BYTES));
  }
  return u32((out - start) / stride);
}

/** Lowers what the targets have spent, which starts as high as can be. */
export function spendAlong(edges: usize, count: u32, spent: usize, costs: usize, to: usize): void {
  for (let at = edges; at < edges + 8 * count; at += 8) {
    const target = to + 4 * endOf(load<u64>(at), true);
    store<i32>(target, min(load<i32>(target), spentAlong(load<u64>(at), spent, costs)));
  }
}
