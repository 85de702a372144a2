// The states at a cut, as a few full rectangles of (row, column): see cut.ts. The rectangles are found from the half
// rows alone, so no layer is ever listed. They may hold states that nothing reaches, whose count is 0.

import { equal } from "../steps/step.js";
import { type Cut, leastRenamings, rename, valuesOf, writeSlice } from "./cut.js";
import { shared } from "./halves.js";

/** The side of a tile. */
export const TILE = 32;

/** Columns that have the same rows. Of the columns that differ by a renaming, only the least is held. */
export interface Block {
  columns: string[];
  bands: Band[];
}

/** Some rows of a block: the columns of block `source` at the cut before, renamed, all with one boundary value. */
export interface Band {
  source: number;
  renaming: number;
  boundary: string;
}

/** The blocks at one cut. Tiles are numbered by block, then by group of 32 columns, then down the rows. */
export interface Blocks {
  list: Block[];
  /** The columns of each block at the cut before. */
  sources: string[][];
}

/** Before the first step there is one state. */
export const FIRST_BLOCKS: Blocks = {
  list: [{ columns: [""], bands: [{ source: 0, renaming: 0, boundary: "" }] }],
  sources: [[""]],
};

/** What a block costs apart from its tiles, in groups of columns. */
const OVERHEAD = 0.5;
/** If grouping the columns takes more comparisons than this, the layer is not a few rectangles. */
const MAX_WORK = 20_000_000;

export function tilesFor(count: number): number {
  return Math.ceil(count / TILE);
}

/** The tiles down one group of a block's columns. */
export function heightOf({ bands }: Block, { sources }: Blocks): number {
  return bands.reduce((tiles, { source }) => tiles + tilesFor(sources[source].length), 0);
}

/** A block's rows as keys, without their columns. `states` has each row's key, or -1 for padding and for a repeat. */
export function rowsOf(block: Block, blocks: Blocks, cut: Cut): { keys: Int32Array; states: Int32Array } {
  const words = cut.keyBytes / 4;
  const states = new Int32Array(TILE * heightOf(block, blocks)).fill(-1);
  const keys = new Int32Array(words * states.length);
  const seen = new Set<string>();
  let [row, count] = [0, 0];
  for (const { source, renaming, boundary } of block.bands) {
    const boundaryKey = new Int32Array(words);
    writeSlice(cut.boundary, boundary, boundaryKey, 0);
    for (const column of blocks.sources[source]) {
      const text = rename(cut.rows, column, renaming);
      // A column that some renaming fixes comes back in several bands.
      if (cut.rows.renamings.length === 1 || seen.size < seen.add(boundary + text).size) {
        for (let word = 0; word < words; word++) keys[words * count + word] = boundaryKey[word];
        writeSlice(cut.rows, text, keys, words * count);
        states[row] = count++;
      }
      row++;
    }
    row = TILE * tilesFor(row);
  }
  return { keys: keys.slice(0, words * count), states };
}

/** The blocks after a half, and for each of their bands and columns the state of its source that fills it, or -1. */
export interface Landing {
  blocks: Blocks;
  states: Int32Array[][];
}

interface Column {
  text: string;
  /** Two numbers for each band that has it: the band, and the state. */
  entries: number[];
}

/** The keys that a block leads to, each as the numbers of its boundary and its column in these lists. */
export interface Reached {
  boundaries: string[];
  /** Each column as the least of its renamings, with the renamings that give that. */
  columns: { text: string; renamings: number[] }[];
  boundaryOf: Int32Array;
  columnOf: Int32Array;
}

export function reachedBy(keys: Int32Array, cut: Cut): Reached {
  const [boundaries, columns] = [cut.boundary, cut.columns].map((slice) => valuesOf(slice, keys, cut.keyBytes / 4));
  const least = columns.texts.map((column) => {
    const renamings = leastRenamings(cut.columns, column);
    return { text: rename(cut.columns, column, renamings[0]), renamings };
  });
  return { boundaries: boundaries.texts, columns: least, boundaryOf: boundaries.numbers, columnOf: columns.numbers };
}

/** `reached` is by block of `before`. Undefined if the columns are of too many kinds. */
export function landingOf(before: Blocks, reached: readonly Reached[], cut: Cut): Landing | undefined {
  const sources = before.list.map(({ columns }) => columns);
  const bands: Band[] = [];
  const columns = new Map<string, Column>();
  reached.forEach(({ boundaries, columns: least, boundaryOf, columnOf }, source) => {
    const bandsAt = boundaries.map((): number[] => []);
    const targets = least.map(({ text }) => shared(columns, text, { text, entries: [] }));
    for (let state = 0; state < columnOf.length; state++) {
      const numbers = bandsAt[boundaryOf[state]];
      for (const renaming of least[columnOf[state]].renamings) {
        numbers[renaming] ??=
          bands.push({ source, renaming, boundary: rename(cut.boundary, boundaries[boundaryOf[state]], renaming) }) - 1;
        targets[columnOf[state]].entries.push(numbers[renaming], state);
      }
    }
  });

  const sorted = [...columns.keys()].sort().map((text) => columns.get(text) as Column);
  const groups = grouped(
    sorted,
    bands.map(({ source }) => tilesFor(sources[source].length)),
  );
  if (!groups) return undefined;
  const byName = (a: Band, b: Band): number =>
    a.source - b.source || a.renaming - b.renaming || (a.boundary < b.boundary ? -1 : 1);
  const landed = groups.map((group) => {
    const ordered = [...group.bands].sort((a, b) => byName(bands[a], bands[b]));
    const states = new Map(ordered.map((band) => [band, new Int32Array(group.columns.length).fill(-1)]));
    const members = group.columns.sort((a, b) => a - b).map((index) => sorted[index]);
    members.forEach(({ entries }, column) => {
      for (let i = 0; i < entries.length; i += 2) (states.get(entries[i]) as Int32Array)[column] = entries[i + 1];
    });
    const block = { columns: members.map(({ text }) => text), bands: ordered.map((band) => bands[band]) };
    return { block, states: [...states.values()] };
  });
  landed.sort((a, b) => (a.block.columns[0] < b.block.columns[0] ? -1 : 1));
  return { blocks: { list: landed.map(({ block }) => block), sources }, states: landed.map(({ states }) => states) };
}

interface Group {
  columns: number[];
  bands: Set<number>;
  height: number;
}

/**
 * Groups the columns into blocks. Columns with the same bands are one kind, and kinds merge where that saves tiles.
 * Kinds that share no band stay apart: a conserved quantity, such as black less white cells, may separate them.
 */
function grouped(columns: readonly Column[], heights: readonly number[]): Group[] | undefined {
  const kinds: Group[] = [];
  const byHash = new Map<number, Group[]>();
  columns.forEach(({ entries }, index) => {
    let hash = 0;
    for (let i = 0; i < entries.length; i += 2) hash = (hash + Math.imul(entries[i] + 1, 0x9e3779b1 ^ entries[i])) | 0;
    const alike = byHash.get(hash >> 2) ?? [];
    const fits = ({ bands }: Group): boolean =>
      2 * bands.size === entries.length && entries.every((band, i) => i % 2 === 1 || bands.has(band));
    if (alike.find(fits)?.columns.push(index)) return;
    const bands = entries.filter((_, i) => i % 2 === 0);
    const height = bands.reduce((tiles, band) => tiles + heights[band], 0);
    kinds.push({ columns: [index], bands: new Set(bands), height });
    byHash.set(hash >> 2, [...alike, kinds[kinds.length - 1]]);
  });
  const cost = (count: number, height: number): number => (tilesFor(count) + OVERHEAD) * height;
  const size = ({ columns, height }: Group): number => columns.length * height;
  const groups: Group[] = [];
  let work = 0;
  for (const kind of kinds.sort((a, b) => size(b) - size(a))) {
    work += groups.length * kind.bands.size;
    if (work > MAX_WORK) return undefined;
    let best = { group: kind, height: kind.height, extra: cost(kind.columns.length, kind.height) };
    for (const group of groups) {
      let { height } = group;
      for (const band of kind.bands) if (!group.bands.has(band)) height += heights[band];
      const extra = cost(group.columns.length + kind.columns.length, height) - cost(group.columns.length, group.height);
      if (extra < best.extra && height < group.height + kind.height) best = { group, height, extra };
    }
    const { group, height } = best;
    if (group === kind) groups.push(kind);
    else {
      for (const column of kind.columns) group.columns.push(column);
      for (const band of kind.bands) group.bands.add(band);
      group.height = height;
    }
  }
  return groups;
}

export function sameBlocks(a: Blocks, b: Blocks): boolean {
  const sameBlock = (x: Block, y: Block): boolean =>
    equal(x.columns, y.columns) && JSON.stringify(x.bands) === JSON.stringify(y.bands);
  return (
    a.list.length === b.list.length &&
    a.sources.length === b.sources.length &&
    a.list.every((block, i) => sameBlock(block, b.list[i])) &&
    a.sources.every((columns, i) => equal(columns, b.sources[i]))
  );
}
