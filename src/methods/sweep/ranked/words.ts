// The frontier of a planar sweep, as a word such as "(.(|))". Each place is empty or an end of a strand, and strands nest
// like brackets. A free strand, "|", has its other end somewhere behind the frontier. A loose one has it on the rim, and
// is a ")" with no "(".

export const [EMPTY, OPEN, CLOSE, FREE] = [0, 1, 2, 3];
const RISE = [0, 1, -1, 0];
/** Two neighboring places: both empty, and the ends of one strand. */
export const NEITHER = [EMPTY, EMPTY];
export const PAIR = [OPEN, CLOSE];

/** Which words there are. */
export interface Language {
  /** The places are first..end-1, and the right half starts at `cut`. */
  first: number;
  cut: number;
  end: number;
  /** No place is empty. The first and the last place of such a word never change, and so are left out. */
  packed?: boolean;
  /** What a word of sector k has k of. */
  ends?: "loose" | "free";
}

/** The words of some places, two bits a place, the first lowest. */
export interface Half {
  /** The number of its first place, and of the one after its last. */
  first: number;
  end: number;
  /** By block, in the order of their ranks. */
  words: number[][];
  /** Where a word's row starts, or its column. */
  ranks: Map<number, number>;
}

export type Side = "left" | "right";

/**
 * The words of one sector. A word's rank is the sum of those of its halves. Each height at the cut, and number of free
 * strands left of it, has a block, whose rows are the `major` half.
 */
export interface Words extends Record<Side, Half> {
  major: Side;
  blocks: RankBlock[];
  /** One past the last rank. */
  end: number;
}

export interface RankBlock {
  start: number;
  rows: number;
  columns: number;
}

/** The ranks begin at `start`. It costs about the root of their number. */
export function wordsOf({ first, cut, end, packed, ends }: Language, sector: number, major: Side, start = 0): Words {
  const [loose, free, rim] = [ends === "loose" ? sector : 0, ends === "free" ? sector : 0, Number(!!packed)];
  const left: Half = { first, end: cut, words: [], ranks: new Map() };
  const right: Half = { first: cut, end, words: [], ranks: new Map() };
  const [slow, fast] = major === "left" ? [left, right] : [right, left];
  const blocks: RankBlock[] = [];
  let size = start;
  for (let height = 0; height <= end - cut + rim; height++) {
    for (let onLeft = 0; onLeft <= free; onLeft++) {
      left.words.push(outward(cut - first, height, loose + rim, onLeft, -1, rim));
      right.words.push(outward(end - cut, height, rim, free - onLeft, 1, rim));
      const [rows, columns] = [slow.words[blocks.length], fast.words[blocks.length]];
      for (let column = 0; column < columns.length; column++) fast.ranks.set(columns[column], column);
      for (let row = 0; row < rows.length; row++) slow.ranks.set(rows[row], size + row * columns.length);
      blocks.push({ start: size, rows: rows.length, columns: columns.length });
      size += rows.length * columns.length;
    }
  }
  return { left, right, major, blocks, end: size };
}

/** The words that lead away from the cut, from one height to another and never below 0, in the order of a dictionary. */
function outward(length: number, from: number, to: number, free: number, direction: 1 | -1, least: number): number[] {
  const found: number[] = [];
  const extend = (word: number, done: number, height: number, left: number): void => {
    if (height < 0 || Math.abs(height - to) + left > length - done) return;
    if (done === length) found.push(word);
    const shift = 2 * (direction > 0 ? done : length - 1 - done);
    for (let sign = least; sign <= (left > 0 ? FREE : CLOSE) && done < length; sign++)
      extend(word | (sign << shift), done + 1, height + direction * RISE[sign], sign === FREE ? left - 1 : left);
  };
  extend(0, 0, from, free);
  return found;
}

/** The words of one sector, with nothing listed. */
export function countWords({ first, end, packed, ends }: Language, sector: number): number {
  const free = ends === "free" ? sector : 0;
  let [ways, placings] = [packed ? [0, 1] : [1], 1];
  for (let i = 0; i < free; i++) placings *= (end - first - i) / (i + 1);
  for (let place = first + free; place < end; place++)
    ways = [...ways, 0].map((level, i) => (packed ? 0 : level) + (ways[i - 1] ?? 0) + (ways[i + 1] ?? 0));
  return placings * (ways[packed ? 1 : ends === "loose" ? sector : 0] ?? 0);
}

/** The rank of the word that has these signs from `place` on, and is otherwise empty. */
export function rankOf({ left, right }: Words, place: number, signs: readonly number[]): number {
  const [row, column] = [left, right].map((half) => half.ranks.get(spelled(half, place, signs)) as number);
  return row + column;
}

/** The bits of a half's word that has these signs from `place` on, and is otherwise empty. */
export function spelled({ first, end }: Half, place: number, signs: readonly number[]): number {
  let word = 0;
  for (let at = Math.max(place, first); at < Math.min(place + signs.length, end); at++)
    word |= signs[at - place] << (2 * (at - first));
  return word;
}
