import type { Field } from "../../../systems/rules/field.js";
import type { Shift, Update } from "../../../systems/rules/kind.js";
import { type Layout, maskOf, orBits, placeOf, reserve, wordOf } from "./layout.js";

/** Writes one move of assembly/sweep/fields.ts. Most updates turn out to be a test and a constant, which cost nothing. */
export class Move {
  readonly test: number[] = [];
  private readonly edits: number[] = [];
  private readonly lookups: { record: number[]; table?: number[] }[] = [];

  constructor(layout: Layout) {
    reserve(this.test, 4 * layout.wordsBefore);
    reserve(this.edits, 4 * layout.wordsAfter);
  }

  /** The move needs this value in the field. False if it already needs another. */
  require(field: Field, value: number): boolean {
    const index = wordOf(field.before) / 2;
    if (readBits(this.test, index, field) !== 0) return readBits(this.test, index + 2, field) === value;
    orBits(this.test, index, field.before, maskOf(field));
    orBits(this.test, index + 2, field.before, value);
    return true;
  }

  /** The move leaves this value in the field. */
  put(field: Field | undefined, value: number): void {
    if (!field) return;
    orBits(this.edits, wordOf(field.after) / 2, field.after, maskOf(field));
    orBits(this.edits, wordOf(field.after) / 2 + 2, field.after, value);
  }

  /** Adds an update. False if no state survives it. */
  apply(update: Update, change: Shift | number[]): boolean {
    return Array.isArray(change) ? this.look(update, change) : this.shift(update, change);
  }

  private shift({ from, to, size }: Update, { add, least, most, ceiling }: Shift): boolean {
    const first = Math.max(least - add, 0);
    const last = Math.min(most - add, size - 1);
    if (first > last) return false;
    const whole = first === 0 && last === size - 1;
    if (whole && from === to && add === 0 && ceiling >= last) return true;
    if (first === last || (whole && (!to || add >= ceiling))) {
      this.put(to, Math.min(first + add, ceiling));
      return whole || this.require(from as Field, first);
    }
    // Where only the range or the ceiling matters, `add` may be far beyond an i32, and is left out.
    const kept = to && first + add < ceiling ? add : to ? ceiling - first : -first;
    this.lookup(from as Field, to, [kept, first + kept, last + kept, to ? ceiling : 0]);
    return true;
  }

  private look({ from, to }: Update, table: number[]): boolean {
    const first = table.findIndex((next) => next >= 0);
    if (first < 0) return false;
    const constant = table.every((next) => (to ? next === table[first] : next >= 0));
    if (constant || first === table.findLastIndex((next) => next >= 0)) {
      this.put(to, table[first]);
      return constant || this.require(from as Field, first);
    }
    this.lookup(from as Field, to, [0, 0, 2 ** 30, to ? maskOf(to) : 0], table);
    return true;
  }

  private lookup(from: Field, to: Field | undefined, shift: number[], table?: number[]): void {
    this.put(to, 0);
    this.lookups.push({
      record: [...placeOf(from.before), ...placeOf(to?.after ?? -1), maskOf(from), 0, ...shift],
      table,
    });
  }

  /** Appends the effect record and its tables to a program. */
  writeEffect(code: number[]): void {
    code.push(this.lookups.length);
    // The edits hold the bits to clear, and the kernel wants the bits to keep.
    for (let i = 0; i < this.edits.length; i++) code.push(i & 2 ? this.edits[i] : ~this.edits[i]);
    const start = code.length;
    for (const { record } of this.lookups) code.push(...record);
    this.lookups.forEach(({ table }, i) => {
      if (!table) return;
      code[start + 10 * i + 5] = 4 * code.length;
      for (const next of table) code.push(next);
    });
  }
}

/** The field's bits, at its place before the step, in the 64-bit word at code[index]. */
function readBits(code: number[], index: number, field: Field): number {
  const shift = field.before & 63;
  const high = shift === 0 ? 0 : shift < 32 ? code[index + 1] << (32 - shift) : code[index + 1] >>> (shift - 32);
  return (high | (shift < 32 ? code[index] >>> shift : 0)) & maskOf(field);
}
