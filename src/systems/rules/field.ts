/** Bits of a key. `before` and `after` are its lowest bit around the current step, or -1 where it does not exist. */
export interface Field {
  bits: number;
  /** The last step that reads it. */
  closes: number;
  before: number;
  after: number;
}

/** A field for the values 0..size-1. */
export function newField(size: number, closes: number): Field {
  return { bits: 32 - Math.clz32(size - 1), closes, before: -1, after: -1 };
}
