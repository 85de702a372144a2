// A step reaches the kernels as a program. Offsets are in bytes, and words are named by their offset in a key.
//
//   program    0 i32 bytes of a key before   4 i32 bytes of a key after   8 i32 offset of the body
//              12 i32 offset of the first section of components.ts or renamed.ts, or 0   16 copies...
//   copy       0 u64 mask   8 i32 word before   12 i32 word after   16 i32 rotation           (24 bytes)
//   successor  0 u64 edge, without its target   8 key after
//   edge       bits 0..25 source state, 26..37 move, 38..63 target state
//
// An `expand` kernel writes the successors of the states first..end-1 to `out`, and returns how many there are.
// It may use the SCRATCH_BYTES before `out`, and two entries after its last.

export const SCRATCH_BYTES: usize = 16384;
export const STATE_MASK: u64 = (1 << 26) - 1;
export const MOVE_SHIFT: u64 = 26;
export const MOVE_MASK: u64 = (1 << 12) - 1;
export const TARGET_SHIFT: u64 = 38;

// Kernels are generic in one of these, so that keys of one word get code without loops over words.
export type Narrow = u32;
export type Wide = u64;

export function isNarrow(program: usize): bool {
  return load<u32>(program) === 8 && load<u32>(program, 4) === 8;
}

export function bytesBefore<Width>(program: usize): usize {
  return sizeof<Width>() === sizeof<Narrow>() ? 8 : load<u32>(program);
}

export function bytesAfter<Width>(program: usize): usize {
  return sizeof<Width>() === sizeof<Narrow>() ? 8 : load<u32>(program, 4);
}

export function bodyOf(program: usize): usize {
  return program + load<u32>(program, 8);
}

export function moveNumber(edge: u64): usize {
  return usize((edge >> MOVE_SHIFT) & MOVE_MASK);
}

export function endOf(edge: u64, target: bool): u32 {
  return u32((edge >> (target ? TARGET_SHIFT : 0)) & STATE_MASK);
}

export function startEdge(out: usize, source: u32, move: u32): void {
  store<u64>(out, u64(source) | (u64(move) << MOVE_SHIFT));
}

/** Writes to `next` the fields of `key` that outlive the step, at their new places. */
export function relayout<Width>(program: usize, key: usize, next: usize): void {
  const end = bodyOf(program);
  if (sizeof<Width>() === sizeof<Narrow>()) {
    const word = load<u64>(key);
    let kept: u64 = 0;
    for (let copy = program + 16; copy < end; copy += 24)
      kept |= rotl<u64>(word & load<u64>(copy), load<u32>(copy, 16));
    store<u64>(next, kept);
    return;
  }
  for (let at: usize = 0; at < bytesAfter<Width>(program); at += 8) store<u64>(next + at, 0);
  for (let copy = program + 16; copy < end; copy += 24) {
    const bits = load<u64>(key + load<u32>(copy, 8)) & load<u64>(copy);
    const target = next + load<u32>(copy, 12);
    store<u64>(target, load<u64>(target) | rotl<u64>(bits, load<u32>(copy, 16)));
  }
}

/** A field is an i32 word and an i32 shift. */
export function readField(key: usize, field: usize): u64 {
  return load<u64>(key + load<u32>(field)) >> u64(load<u32>(field, 4));
}

/** The field must hold 0, and the value must fit it. */
export function fillField(key: usize, field: usize, value: u64): void {
  const word = key + load<u32>(field);
  store<u64>(word, load<u64>(word) | (value << u64(load<u32>(field, 4))));
}

export function scratchBytes(): usize {
  return SCRATCH_BYTES;
}
