// The states at a cut, as a few full rectangles of (row, column): see cut.ts. The rectangles are found from the half
// rows alone, so no layer is ever listed. They may hold states that nothing reaches, whose count is 0.

import { equal } from "../steps/step.js";
import { type Cut, leastRenamings, rename, SliceValues, writeSlice } from "./cut.js";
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
    const columns = blocks.sources[source];
    const { images, fixed } = asRows(columns, cut, renaming);
    const boundaryKey = new Int32Array(words);
    writeSlice(cut.boundary, boundary, boundaryKey, 0);
    for (let i = 0; i < columns.length; i++, row++) {
      // A column that some renaming fixes comes back in several bands.
      if (fixed[i] && seen.size === seen.add(boundary + rename(cut.rows, columns[i], renaming)).size) continue;
      for (let word = 0; word < words; word++)
        keys[words * count + word] = boundaryKey[word] | images[words * i + word];
      states[row] = count++;
    }
    row = TILE * tilesFor(row);
  }
  return { keys: keys.slice(0, words * count), states };
}

const rowsByColumns = new WeakMap<string[], Map<Cut, { images: Int32Array[]; fixed: Uint8Array }>>();

/** Columns as the renamed rows of the next cut, and whether a renaming other than the identity fixes each. */
function asRows(columns: string[], cut: Cut, renaming: number): { images: Int32Array; fixed: Uint8Array } {
  const [words, byCut] = [cut.keyBytes / 4, rowsByColumns.get(columns) ?? new Map()];
  rowsByColumns.set(columns, byCut);
  if (!byCut.has(cut)) {
    const fixed = new Uint8Array(columns.length);
    for (let i = 0; i < columns.length; i++) fixed[i] = Number(leastRenamings(cut.rows, columns[i]).length > 1);
    byCut.set(cut, { images: [], fixed });
  }
  const { images, fixed } = byCut.get(cut);
  if (!images[renaming]) {
    images[renaming] = new Int32Array(words * columns.length);
    for (let i = 0; i < columns.length; i++) writeSlice(cut.rows, columns[i], images[renaming], words * i, renaming);
  }
  return { images: images[renaming], fixed };
}

/** The blocks after a half, and for each of their bands and columns the state of its source that fills it, or -1. */
export interface Landing {
  blocks: Blocks;
  states: Int32Array[][];
}

/** The columns of one cut, numbered as they turn up, so that planning compares few strings. */
export class Columns {
  /** Those that are the least of their renamings. */
  readonly texts: string[] = [];
  readonly boundaries: SliceValues;
  private readonly values: SliceValues;
  /** By value: the column that it is renamed to, and the renamings that do so. */
  private readonly least: { column: number; renamings: number[] }[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly order: number[] = [];
  private readonly lists = new Map<string, string[]>();

  constructor(readonly cut: Cut) {
    [this.boundaries, this.values] = [cut.boundary, cut.columns].map((slice) => new SliceValues(slice, cut.keyBytes));
  }

  /** Of the key that starts at keys[at]. */
  leastOf(keys: Int32Array, at: number): { column: number; renamings: number[] } {
    const value = this.values.numberOf(keys, at);
    if (value === this.least.length) {
      const text = this.values.texts[value];
      const renamings = leastRenamings(this.cut.columns, text);
      const image = rename(this.cut.columns, text, renamings[0]);
      const column = shared(this.numbers, image, this.texts.length);
      if (column === this.texts.length) this.texts.push(image);
      this.least.push({ column, renamings });
    }
    return this.least[value];
  }

  /** The numbers, in the order of their texts. */
  sorted(): number[] {
    const { texts, order } = this;
    if (order.length === texts.length) return order;
    while (order.length < texts.length) order.push(order.length);
    return order.sort((a, b) => (texts[a] < texts[b] ? -1 : 1));
  }

  /** A list of columns that is equal to a recent one is that one, so that what is known of it is kept. */
  listOf(columns: string[]): string[] {
    const known = this.lists.get(columns[0]);
    if (known && equal(known, columns)) return known;
    this.lists.set(columns[0], columns);
    return columns;
  }
}

/** The keys that a block leads to with one renaming and boundary, each as its column and its state. */
export interface Reached extends Omit<Band, "source"> {
  columns: number[];
  states: number[];
}

/** In the order of the renamings, and then of the boundaries. */
export function reachedBy(keys: Int32Array, known: Columns): Reached[] {
  const { cut, boundaries } = known;
  const byBoundary: Reached[][] = [];
  for (let state = 0, at = 0; at < keys.length; state++, at += cut.keyBytes / 4) {
    const { column, renamings } = known.leastOf(keys, at);
    const value = boundaries.numberOf(keys, at);
    byBoundary[value] ??= [];
    for (let i = 0; i < renamings.length; i++) {
      const renaming = renamings[i];
      byBoundary[value][renaming] ??= {
        renaming,
        boundary: rename(cut.boundary, boundaries.texts[value], renaming),
        columns: [],
        states: [],
      };
      byBoundary[value][renaming].columns.push(column);
      byBoundary[value][renaming].states.push(state);
    }
  }
  return byBoundary.flat().sort((a, b) => a.renaming - b.renaming || (a.boundary < b.boundary ? -1 : 1));
}

/** `reached` is by block of `before`. Undefined if the columns are of too many kinds. */
export function landingOf(before: Blocks, reached: readonly Reached[][], known: Columns): Landing | undefined {
  const sources = before.list.map(({ columns }) => columns);
  const bands = reached.flatMap((list, source) =>
    list.map(({ renaming, boundary }) => ({ source, renaming, boundary })),
  );
  const [all, sorted] = [reached.flat(), known.sorted()];
  const heights = bands.map(({ source }) => tilesFor(sources[source].length));
  const groups = grouped(kindsOf(all, sorted, heights), heights)?.sort((a, b) => a.columns[0] - b.columns[0]);
  if (!groups) return undefined;
  const [groupOf, laneOf] = [0, 1].map(() => new Int32Array(sorted.length));
  /** By band and group. */
  const filled = bands.map((): Int32Array[] => []);
  const states: Int32Array[][] = [];
  const list = groups.map((group, index): Block => {
    const ordered = [...group.bands].sort((a, b) => a - b);
    const columns: string[] = [];
    for (let lane = 0; lane < group.columns.length; lane++) {
      const column = sorted[group.columns[lane]];
      groupOf[column] = index;
      laneOf[column] = lane;
      columns.push(known.texts[column]);
    }
    for (const band of ordered) filled[band][index] = new Int32Array(columns.length).fill(-1);
    states.push(ordered.map((band) => filled[band][index]));
    return { columns: known.listOf(columns), bands: ordered.map((band) => bands[band]) };
  });
  all.forEach(({ columns, states: found }, band) => {
    for (let i = 0; i < columns.length; i++) filled[band][groupOf[columns[i]]][laneOf[columns[i]]] = found[i];
  });
  return { blocks: { list, sources }, states };
}

/** Its columns are places in the sorted list. */
interface Group {
  columns: number[];
  bands: Set<number>;
  height: number;
}

/** Columns with the same bands are one kind. The kinds come in the order of their first columns. */
function kindsOf(bands: readonly Reached[], sorted: readonly number[], heights: readonly number[]): Group[] {
  // Each band splits the sets so far. A set is known by the one that it split from, and the band that did that.
  const [setOf, parents, lastBands, parts] = [new Int32Array(sorted.length), [0], [-1], [0]];
  bands.forEach(({ columns }, band) => {
    for (let i = 0; i < columns.length; i++) {
      const set = setOf[columns[i]];
      if (lastBands[parts[set]] !== band) {
        parts[set] = parts.push(0) - 1;
        parents.push(set);
        lastBands.push(band);
      }
      setOf[columns[i]] = parts[set];
    }
  });
  const [kinds, bySet]: Group[][] = [[], new Array(parts.length)];
  for (let place = 0; place < sorted.length; place++) {
    const set = setOf[sorted[place]];
    if (set === 0 || bySet[set]?.columns.push(place)) continue;
    const kind: Group = { columns: [place], bands: new Set(), height: 0 };
    for (let member = set; member > 0; member = parents[member]) {
      kind.bands.add(lastBands[member]);
      kind.height += heights[lastBands[member]];
    }
    bySet[set] = kind;
    kinds.push(kind);
  }
  return kinds;
}

/**
 * Merges kinds into blocks where that saves tiles. Kinds that share no band stay apart: a conserved quantity, such as
 * black less white cells, may separate them.
 */
function grouped(kinds: Group[], heights: readonly number[]): Group[] | undefined {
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
  for (const { columns } of groups) columns.sort((a, b) => a - b);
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
