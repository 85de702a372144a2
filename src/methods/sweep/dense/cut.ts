// A cut lies between two half rows. Its key has three slices, whose values are strings with a character for each field.

export interface Cut {
  keyBytes: number;
  /** The fields that the half before left alone. */
  rows: KeySlice;
  /** Those that both halves touch. */
  boundary: KeySlice;
  /** Those that the half after leaves alone. They are the rows of the next cut. */
  columns: KeySlice;
}

export interface KeySlice {
  /** By field: its lowest bit in a key, and its size. */
  places: number[];
  bits: number[];
  /** A group, with the identity first. */
  renamings: SliceRenaming[];
}

/** By field: the field that it gets its value from, unless all stay; and what becomes of that value, unless all stay. */
export interface SliceRenaming {
  sources?: number[];
  values: (number[] | undefined)[];
}

/** Numbers the values of a slice as they turn up in keys. Most keys repeat a value, and then no string is made. */
export class SliceValues {
  readonly texts: string[] = [];
  private readonly masks: Int32Array;
  /** By number, the bits of its key. */
  private readonly known: number[] = [];
  /** By hash, 1 + a number. */
  private slots = new Int32Array(64);

  constructor(
    private readonly slice: KeySlice,
    keyBytes: number,
  ) {
    this.masks = new Int32Array(keyBytes / 4);
    writeSlice(slice, String.fromCharCode(...slice.bits.map((bits) => 2 ** bits - 1)), this.masks, 0);
  }

  /** Of the key that starts at keys[at]. */
  numberOf(keys: Int32Array, at: number): number {
    const { masks, known, texts } = this;
    const slot = this.slotOf(keys, at);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    this.slots[slot] = texts.push(readSlice(this.slice, keys, at));
    for (let word = 0; word < masks.length; word++) known.push(keys[at + word] & masks[word]);
    if (2 * texts.length > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      const all = Int32Array.from(known);
      for (let number = 0; number < texts.length; number++)
        this.slots[this.slotOf(all, masks.length * number)] = number + 1;
    }
    return texts.length - 1;
  }

  private slotOf(keys: Int32Array, at: number): number {
    const { masks, known, slots } = this;
    let hash = 0;
    for (let word = 0; word < masks.length; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ (keys[at + word] & masks[word]), 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const first = masks.length * (slots[slot] - 1);
      let word = first < 0 ? masks.length : 0;
      while (word < masks.length && known[first + word] === (keys[at + word] & masks[word])) word++;
      if (word === masks.length) return slot;
    }
  }
}

function readSlice({ places, bits }: KeySlice, words: Int32Array, at: number): string {
  const values: number[] = [];
  for (let i = 0; i < places.length; i++) {
    const word = at + (places[i] >> 5);
    const shift = places[i] & 31;
    const high = shift + bits[i] > 32 ? words[word + 1] << (32 - shift) : 0;
    values.push(((words[word] >>> shift) | high) & ((1 << bits[i]) - 1));
  }
  return String.fromCharCode(...values);
}

function renamedAt({ sources, values }: SliceRenaming, text: string, field: number): number {
  const value = text.charCodeAt(sources ? sources[field] : field);
  const images = values[field];
  return images && value < images.length ? images[value] : value;
}

export function rename({ renamings }: KeySlice, text: string, renaming: number): string {
  if (renaming === 0) return text;
  const values: number[] = [];
  for (let field = 0; field < text.length; field++) values.push(renamedAt(renamings[renaming], text, field));
  return String.fromCharCode(...values);
}

/** ORs the image of a slice's value into the key that starts at words[at]. */
export function writeSlice(slice: KeySlice, text: string, words: Int32Array, at: number, renaming = 0): void {
  const { places, bits, renamings } = slice;
  for (let i = 0; i < places.length; i++) {
    const word = at + (places[i] >> 5);
    const shift = places[i] & 31;
    const value = renaming === 0 ? text.charCodeAt(i) : renamedAt(renamings[renaming], text, i);
    words[word] |= value << shift;
    if (shift + bits[i] > 32) words[word + 1] |= value >>> (32 - shift);
  }
}

/** The renamings that take a value to the least that it can become. */
export function leastRenamings({ renamings }: KeySlice, text: string): number[] {
  let kept = [0];
  for (let renaming = 1; renaming < renamings.length; renaming++) {
    let difference = 0;
    for (let field = 0; field < text.length && difference === 0; field++)
      difference = renamedAt(renamings[renaming], text, field) - renamedAt(renamings[kept[0]], text, field);
    if (difference < 0) kept = [renaming];
    else if (difference === 0) kept.push(renaming);
  }
  return kept;
}
