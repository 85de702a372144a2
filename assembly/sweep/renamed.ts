// States that differ by a renaming of the values are kept as the least of them, whose count is the sum of theirs.
//
//   section   0 i32 fields   4 i32 renamings   8 for each field: its place, and an i32 mask           (12 bytes)
//             then for each renaming and field, the i32 offset of a table of its values' images, or 0 if they stay
//
// Nothing is added here. An image is a value of the same field, so it fits there.

import { expandFields } from "./fields";
import { bytesAfter, fillField, readField, SCRATCH_BYTES, Wide } from "./program";

function imageOf(program: usize, table: usize, value: u32): u32 {
  return table ? load<u32>(program + table + 4 * value) : value;
}

export function expandRenamed(program: usize, keys: usize, first: u32, end: u32, out: usize): u32 {
  const count = expandFields(program, keys, first, end, out);
  const section = program + load<u32>(program, 12);
  const row: usize = 4 * load<u32>(section);
  const tables = section + 8 + 3 * row;
  const tablesEnd = tables + row * load<u32>(section, 4);
  const original = out - SCRATCH_BYTES;
  const least = original + row;
  const stride = bytesAfter<Wide>(program) + 8;
  for (let key = out + 8; key < out + stride * count; key += stride) {
    for (let at: usize = 0; at < row; at += 4) {
      const field = section + 8 + 3 * at;
      const value = u32(readField(key, field)) & load<u32>(field, 8);
      store<u32>(original + at, value);
      store<u32>(least + at, value);
    }
    for (let renaming = tables; renaming < tablesEnd; renaming += row) {
      let less = false;
      for (let at: usize = 0; at < row; at += 4) {
        const image = imageOf(program, load<u32>(renaming + at), load<u32>(original + at));
        if (!less && image > load<u32>(least + at)) break;
        less = less || image < load<u32>(least + at);
        store<u32>(least + at, image);
      }
    }
    for (let at: usize = 0; at < row; at += 4) {
      const field = section + 8 + 3 * at;
      const word = key + load<u32>(field);
      store<u64>(word, load<u64>(word) & ~(u64(load<u32>(field, 8)) << u64(load<u32>(field, 4))));
      fillField(key, field, u64(load<u32>(least + at)));
    }
  }
  return count;
}
