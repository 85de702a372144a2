import { LimitError } from "../../../errors.js";
import type { Field } from "../../../systems/rules/field.js";

const MAX_WORDS = 64;

/**
 * Packs the open fields into 64-bit words, those that close first lowest. The packing depends only on the fields
 * themselves, so the same step a row later is the same program.
 */
export class Layout {
  fields: Field[] = [];
  wordsBefore = 1;
  wordsAfter = 1;

  /** Passes a step at which `born` open. Returns the start of its program, up to the body. */
  advance(step: number, born: readonly Field[]): number[] {
    const fields: Field[] = [];
    for (const field of this.fields) {
      field.before = field.after;
      field.after = -1;
      if (field.closes > step) fields.push(field);
    }
    if (born.length > 64 * MAX_WORDS) throw tooWide();
    for (const field of born) {
      let index = fields.length;
      for (; index > 0 && fields[index - 1].closes > field.closes; index--) fields[index] = fields[index - 1];
      fields[index] = field;
    }
    const code = [0, 0, 0, 0];
    let bit = 0;
    for (const field of fields) {
      if ((bit & 63) + field.bits > 64) bit = (bit | 63) + 1;
      field.after = bit;
      bit += field.bits;
      if (field.before < 0) continue;
      const [from, to, rotation] = [wordOf(field.before), wordOf(field.after), (field.after - field.before) & 63];
      const end = code.length;
      if (end === 4 || code[end - 4] !== from || code[end - 3] !== to || code[end - 2] !== rotation) {
        code.push(0, 0, from, to, rotation, 0);
      }
      orBits(code, code.length - 6, field.before, maskOf(field));
    }
    this.fields = fields;
    this.wordsBefore = this.wordsAfter;
    this.wordsAfter = Math.max(Math.ceil(bit / 64), 1);
    if (this.wordsAfter > MAX_WORDS) throw tooWide();
    code[0] = 8 * this.wordsBefore;
    code[1] = 8 * this.wordsAfter;
    code[2] = 4 * code.length;
    return code;
  }
}

function tooWide(): LimitError {
  return new LimitError({
    limit: "size",
    reason: `the frontier is too wide, as a state would take over ${64 * MAX_WORDS} bits`,
    allowed: 64 * MAX_WORDS,
    unit: "bits",
    remedies: ["narrower"],
  });
}

/** The offset in a key of the word with this bit. */
export function wordOf(bit: number): number {
  return 8 * (bit >> 6);
}

export function maskOf(field: Field): number {
  return (1 << field.bits) - 1;
}

/** A field's place as the kernels read it. A field that does not exist is at 0, and goes with a mask or value of 0. */
export function placeOf(bit: number): [number, number] {
  return bit < 0 ? [0, 0] : [wordOf(bit), bit & 63];
}

/** ORs a value below 2^30 into the 64-bit word at code[index], at the place that `bit` has in its own word. */
export function orBits(code: number[], index: number, bit: number, value: number): void {
  const shift = bit & 63;
  if (shift < 32) code[index] |= value << shift;
  if (shift > 0) code[index + 1] |= shift < 32 ? value >>> (32 - shift) : value << (shift - 32);
}

/** Appends `count` zeros, and returns the index of the first. */
export function reserve(code: number[], count: number): number {
  for (let i = 0; i < count; i++) code.push(0);
  return code.length - count;
}
