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
  /** By renaming, the identity first, and by field: what becomes of each value, unless all stay. */
  renamings: (number[] | undefined)[][];
}

/** The distinct values of a slice among keys of so many words, and for each key the number of its value. */
export function valuesOf(slice: KeySlice, keys: Int32Array, words: number): { texts: string[]; numbers: Int32Array } {
  const masks = new Int32Array(words);
  writeSlice(slice, String.fromCharCode(...slice.bits.map((bits) => 2 ** bits - 1)), masks, 0);
  const [texts, numbers] = [[] as string[], new Int32Array(keys.length / words)];
  // By hash, 1 + the first key with that value. Most keys repeat a value, and then no string is made.
  const shift = Math.clz32(numbers.length | 1) - 1;
  const slots = new Int32Array(2 ** (32 - shift));
  const differ = (a: number, b: number): boolean => {
    for (let word = 0; word < words; word++) if ((keys[a + word] ^ keys[b + word]) & masks[word]) return true;
    return false;
  };
  for (let key = 0; key < numbers.length; key++) {
    let hash = 0;
    for (let word = 0; word < words; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ (keys[words * key + word] & masks[word]), 0x9e3779b1);
    let slot = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> shift;
    while (slots[slot] > 0 && differ(words * key, words * (slots[slot] - 1))) slot = (slot + 1) & (slots.length - 1);
    slots[slot] ||= key + 1;
    numbers[key] = slots[slot] > key ? texts.push(readSlice(slice, keys, words * key)) - 1 : numbers[slots[slot] - 1];
  }
  return { texts, numbers };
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

/** ORs a slice's value into the key that starts at words[at]. */
export function writeSlice({ places, bits }: KeySlice, text: string, words: Int32Array, at: number): void {
  for (let i = 0; i < places.length; i++) {
    const word = at + (places[i] >> 5);
    const shift = places[i] & 31;
    words[word] |= text.charCodeAt(i) << shift;
    if (shift + bits[i] > 32) words[word + 1] |= text.charCodeAt(i) >>> (32 - shift);
  }
}

export function rename({ renamings }: KeySlice, text: string, renaming: number): string {
  if (renaming === 0) return text;
  const images = renamings[renaming];
  return String.fromCharCode(...images.map((image, i) => image?.[text.charCodeAt(i)] ?? text.charCodeAt(i)));
}

const IDENTITY = [0];

/** The renamings that take a value to the least that it can become. */
export function leastRenamings({ renamings }: KeySlice, text: string): number[] {
  if (renamings.length === 1) return IDENTITY;
  let kept = renamings.map((_, renaming) => renaming);
  for (let i = 0; i < text.length && kept.length > 1; i++) {
    const value = text.charCodeAt(i);
    const images = kept.map((renaming) => renamings[renaming][i]?.[value] ?? value);
    const least = Math.min(...images);
    kept = kept.filter((_, k) => images[k] === least);
  }
  return kept;
}
