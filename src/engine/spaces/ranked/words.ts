// The frontier of a planar sweep of paths, as a Motzkin word: each place is empty, or an end of a strand, and the
// strands nest like brackets. A strand whose other end is finished closes a bracket that opened before the word.

export const [EMPTY, OPEN, CLOSE] = [0, 1, 2];
const RISE = [0, 1, -1];

/** The words of some places, two bits a place, the first lowest. */
export interface Half {
  /** The number of its first place, and of the one after its last. */
  first: number;
  end: number;
  /** By the brackets that are open at the cut, in the order of their ranks. */
  words: number[][];
  /** For the left half, where a word's row starts; for the right, its column. */
  ranks: Map<number, number>;
}

/** A word's rank is the sum of those of its halves. */
export interface Words {
  left: Half;
  right: Half;
  size: number;
}

/** The words of so many places with `loose` strands, cut before the place `cut`. It costs about the root of their number. */
export function wordsOf(places: number, cut: number, loose: number): Words {
  const heights = Array.from({ length: places - cut + 1 }, (_, height) => height);
  const half = (first: number, end: number, words: number[][]): Half => ({ first, end, words, ranks: new Map() });
  const left = half(
    0,
    cut,
    heights.map((height) => between(cut, loose, height)),
  );
  const right = half(
    cut,
    places,
    heights.map((height) => between(places - cut, height, 0)),
  );
  let size = 0;
  for (const height of heights) {
    for (const [column, word] of right.words[height].entries()) right.ranks.set(word, column);
    for (const word of left.words[height]) {
      left.ranks.set(word, size);
      size += right.words[height].length;
    }
  }
  return { left, right, size };
}

/** The words that lead from one height to another and never below 0, in the order of a dictionary. */
function between(length: number, from: number, to: number): number[] {
  const found: number[] = [];
  const extend = (word: number, place: number, height: number): void => {
    if (height < 0 || Math.abs(height - to) > length - place) return;
    if (place === length) found.push(word);
    else for (const sign of [EMPTY, OPEN, CLOSE]) extend(word | (sign << (2 * place)), place + 1, height + RISE[sign]);
  };
  extend(0, 0, from);
  return found;
}

/** The size of `wordsOf`, with nothing listed. */
export function countWords(places: number, loose: number): number {
  let ways = [1];
  for (let place = 0; place < places; place++)
    ways = [...ways, 0].map((own, i) => own + (ways[i - 1] ?? 0) + (ways[i + 1] ?? 0));
  return ways[loose] ?? 0;
}

/** The rank of the word that is empty but for two neighboring places. */
export function rankOf({ left, right }: Words, place: number, signs: readonly number[]): number {
  const [row, column] = [left, right].map((half) => half.ranks.get(spelled(half, place, signs)) as number);
  return row + column;
}

/** What a half has of some signs that start at a place. */
export function spelled({ first, end }: Half, place: number, signs: readonly number[]): number {
  return signs.reduce(
    (word, sign, i) => (place + i >= first && place + i < end ? word | (sign << (2 * (place + i - first))) : word),
    0,
  );
}
