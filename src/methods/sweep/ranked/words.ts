// The frontier of a planar sweep of paths, as a Motzkin word such as "(.())": each place is empty or an end of a
// strand, and strands nest like brackets. A loose strand, from an end of the path, is a ")" with no "(".

export const [EMPTY, OPEN, CLOSE] = [0, 1, 2];
const RISE = [0, 1, -1];

/** The words of some places, two bits a place, the first lowest. */
export interface Half {
  /** The number of its first place, and of the one after its last. */
  first: number;
  end: number;
  /** By the brackets that are open at the cut, in the order of their ranks. */
  words: number[][];
  /** Where a word's row starts, or its column. */
  ranks: Map<number, number>;
}

export type Side = "left" | "right";

/** A word's rank is the sum of those of its halves. Each height at the cut has a block, whose rows are the `major` half. */
export interface Words extends Record<Side, Half> {
  major: Side;
  blocks: RankBlock[];
  size: number;
}

export interface RankBlock {
  start: number;
  rows: number;
  columns: number;
}

/** The words of so many places with `loose` strands, cut before the place `cut`. It costs about the root of their number. */
export function wordsOf(places: number, cut: number, loose: number, major: Side): Words {
  const heights = Array.from({ length: places - cut + 1 }, (_, height) => height);
  const leftWords = heights.map((height) => outward(cut, height, loose, -1));
  const rightWords = heights.map((height) => outward(places - cut, height, 0, 1));
  const left: Half = { first: 0, end: cut, words: leftWords, ranks: new Map() };
  const right: Half = { first: cut, end: places, words: rightWords, ranks: new Map() };
  const [slow, fast] = major === "left" ? [left, right] : [right, left];
  let size = 0;
  const blocks = heights.map((height): RankBlock => {
    const block = { start: size, rows: slow.words[height].length, columns: fast.words[height].length };
    for (const [column, word] of fast.words[height].entries()) fast.ranks.set(word, column);
    for (const [row, word] of slow.words[height].entries()) slow.ranks.set(word, size + row * block.columns);
    size += block.rows * block.columns;
    return block;
  });
  return { left, right, major, blocks, size };
}

/** The words that lead away from the cut, from one height to another and never below 0, in the order of a dictionary. */
function outward(length: number, from: number, to: number, direction: 1 | -1): number[] {
  const found: number[] = [];
  const extend = (word: number, done: number, height: number): void => {
    if (height < 0 || Math.abs(height - to) > length - done) return;
    if (done === length) found.push(word);
    const shift = 2 * (direction > 0 ? done : length - 1 - done);
    for (let sign = EMPTY; sign <= CLOSE && done < length; sign++)
      extend(word | (sign << shift), done + 1, height + direction * RISE[sign]);
  };
  extend(0, 0, from);
  return found;
}

/** The size of `wordsOf`, with nothing listed. */
export function countWords(places: number, loose: number): number {
  let ways = [1];
  for (let place = 0; place < places; place++)
    ways = [...ways, 0].map((level, i) => level + (ways[i - 1] ?? 0) + (ways[i + 1] ?? 0));
  return ways[loose] ?? 0;
}

/** The rank of the word that is empty but for two neighboring places. */
export function rankOf({ left, right }: Words, place: number, signs: readonly number[]): number {
  const [row, column] = [left, right].map((half) => half.ranks.get(spelled(half, place, signs)) as number);
  return row + column;
}

/** The bits of a half's word that has these signs from `place` on, and is otherwise empty. */
export function spelled({ first, end }: Half, place: number, signs: readonly number[]): number {
  return signs.reduce(
    (word, sign, i) => (place + i >= first && place + i < end ? word | (sign << (2 * (place + i - first))) : word),
    0,
  );
}
