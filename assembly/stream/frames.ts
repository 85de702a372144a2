// The stack of a depth-first search, which is in memory and so may be of any depth; and the pieces of such a search.
//
// To divide a search, the root gets the numbers below 64 * pieces, and each frame splits its range of them evenly among
// its branches. Piece p takes the subtrees whose range has a number that is p modulo `pieces`. A frame with more than one
// number is divided: it must branch alike in every piece, and is not cached.

import { Key } from "./cache";
import { clear, valueBytes } from "./cells";
import { effortSoFar } from "./effort";

@unmanaged
export class Frame {
  /** The effort when it was opened. */
  started: f64;
  /** The effort of its first branch, once that is done. */
  firstEffort: f32;
  /** The branch that is under way, and how many there are. */
  branch: u32;
  branches: u32;
  firstNumber: u32;
  numbers: u32;
  /** Under which its sum is cached, if at all. */
  key: Key | null;
}

/** The values of a frame follow so many bytes of fields. */
const FIELD_BYTES: usize = 80;
/** The root has so many numbers for each piece, so that the pieces come out of about one size. */
const NUMBERS_A_PIECE: u32 = 64;
/** A frame of less effort says little of those above it. */
const TELLING: f64 = 1e4;

let bottom: usize = 0;
let stride: usize = 0;
/** The address of the newest frame. */
export let newest: usize = 0;
let piece: u32 = 0;
let pieces: u32 = 1;
/** Over the finished frames, weighed by their effort: log2(effort / that of the first branch), and log2(branches). */
let seenBits: f64 = 1;
let branchBits: f64 = 1;

export function frameBytes(values: usize): usize {
  return FIELD_BYTES + values * valueBytes;
}

/** `zeros` has room for the deepest stack of frames with so many values each. */
export function openFrames(zeros: usize, values: usize): void {
  stride = frameBytes(values);
  bottom = zeros;
  newest = bottom - stride;
}

export function choosePiece(index: u32, count: u32): void {
  piece = index;
  pieces = count;
}

/** How many numbers a whole search has. */
export function allNumbers(): u32 {
  return pieces > 1 ? pieces * NUMBERS_A_PIECE : 1;
}

export function sumOf(frame: Frame): usize {
  return changetype<usize>(frame) + FIELD_BYTES;
}

export function isRoot(frame: Frame): bool {
  return changetype<usize>(frame) === bottom;
}

export function push(firstNumber: u32, numbers: u32): usize {
  newest += stride;
  const frame = changetype<Frame>(newest);
  frame.started = effortSoFar();
  frame.branch = 0;
  frame.branches = 0;
  frame.firstNumber = firstNumber;
  frame.numbers = numbers;
  frame.key = null;
  return newest;
}

export function advance(frame: Frame): void {
  if (frame.branch++ === 0) frame.firstEffort = f32(effortSoFar() - frame.started);
}

/** log2, and its inverse, by straight lines between the powers of 2. */
function roughLog(value: f64): f64 {
  return f64(reinterpret<i32>(f32(value)) - (127 << 23)) / f64(1 << 23);
}

function roughPower(bits: f64): f64 {
  return reinterpret<f32>(i32(bits * f64(1 << 23)) + (127 << 23));
}

/** Clears the newest frame's sum, and drops the frame. */
export function pop(): void {
  const frame = changetype<Frame>(newest);
  const effort = effortSoFar() - frame.started;
  if (effort > TELLING && frame.branches > 1 && frame.numbers === 1) {
    const bits = roughLog(frame.branches);
    seenBits += effort * max(min(roughLog(effort / (frame.firstEffort + 1)), 2 * bits), 0);
    branchBits += effort * bits;
  }
  clear(newest + FIELD_BYTES);
  newest -= stride;
}

export function parentOf(frame: Frame): usize {
  return changetype<usize>(frame) - stride;
}

/** The first number of one of so many equal shares of a range. */
export function shareStart(firstNumber: u32, numbers: u32, share: u32, shares: u32): u32 {
  return numbers === 1 ? firstNumber : firstNumber + u32((u64(numbers) * share) / shares);
}

/** How many numbers that share has. Where there are too few, several shares have the same one. */
export function shareSize(numbers: u32, share: u32, shares: u32): u32 {
  return numbers === 1 ? 1 : max(shareStart(0, numbers, share + 1, shares) - shareStart(0, numbers, share, shares), 1);
}

/** Whether the piece has one of these numbers. */
export function isInPiece(firstNumber: u32, numbers: u32): bool {
  return pieces === 1 || (piece + pieces - (firstNumber % pieces)) % pieces < numbers;
}

/**
 * The effort of the whole search. A frame whose first k of n branches are known is taken to need (n / k)^share times
 * their effort. The share is that of the finished frames, and is below 1 where later branches are smaller, or cached.
 */
export function expectedEffort(): f64 {
  const share = min(seenBits / branchBits, 1);
  let expected: f64 = 0;
  let until = effortSoFar();
  for (let at = newest; at >= bottom; at -= stride) {
    const frame = changetype<Frame>(at);
    const more = roughPower(share * roughLog(max(f64(frame.branches) / (frame.branch + 1), 1)));
    expected = min((until - frame.started + expected) * more, 1e300);
    until = frame.started;
  }
  return expected;
}
