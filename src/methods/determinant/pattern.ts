// Where the entries of a matrix lie once it is eliminated in some order. That is the same under every prime.

import { adjacency } from "../../lattices/network.js";
import type { Work } from "../../work.js";
import { type Lists, transpose } from "../lists.js";
import { positions } from "../order/orders.js";
import type { Matrix } from "./matrix.js";

/** The entries above the diagonal after elimination. Those below are their mirror image. */
export interface Fill {
  entries: number;
  /** The products that elimination adds up. */
  updates: number;
  /** The most entries of one row. */
  widest: number;
  /** Counting came to an end. */
  whole: boolean;
}

/** Blocks are neighbors if either has an entry in a column of the other. */
export function blockNeighbors({ rows, block }: Matrix): number[][] {
  const ends: number[] = [];
  for (const [row, entries] of rows.entries())
    for (const { column } of entries) ends.push(Math.floor(row / block), Math.floor(column / block));
  return adjacency(rows.length / block, ends);
}

/**
 * Calls `visit` for each entry below the diagonal, row by row, with positions in the order. Row r has the columns on
 * the paths up the elimination tree from its original entries. It stops once a row ends past `most` entries.
 */
function* eachEntry(
  neighbors: readonly number[][],
  order: readonly number[],
  visit: (row: number, column: number) => void,
  most = Infinity,
): Work<void> {
  const place = positions(order);
  const [parent, seenBy] = [0, 1].map(() => new Int32Array(order.length).fill(-1));
  for (let [row, entries, pause] = [0, 0, 2 ** 22]; row < order.length && entries <= most; row++) {
    for (const other of neighbors[order[row]]) {
      for (let column = place[other]; column < row && seenBy[column] !== row; column = parent[column], entries++) {
        seenBy[column] = row;
        if (parent[column] < 0) parent[column] = row;
        visit(row, column);
      }
    }
    if (entries < pause) continue;
    pause = entries + 2 ** 22;
    yield {};
  }
}

/** The fill, counted in blocks. Counting stops after about `most` entries. */
export function* fillOf(neighbors: readonly number[][], order: readonly number[], most: number): Work<Fill> {
  const lengths = new Int32Array(order.length);
  yield* eachEntry(neighbors, order, (_, column) => lengths[column]++, most);
  const fill: Fill = { entries: 0, updates: 0, widest: 0, whole: true };
  for (const length of lengths) {
    fill.entries += length;
    fill.updates += length * length;
    fill.widest = Math.max(fill.widest, length);
  }
  return { ...fill, whole: fill.entries <= most };
}

/** By row, the columns on each side of the diagonal, rising. */
export type Pattern = Record<"left" | "right", Lists>;

export function* patternOf(neighbors: readonly number[][], order: readonly number[], block: number): Work<Pattern> {
  const size = block * order.length;
  const starts = new Int32Array(size + 1);
  function* eachOfRows(visit: (row: number, column: number) => void): Work<void> {
    // Within a block of two, the entry off the diagonal is 0, but only as a residue.
    for (let row = 1; block === 2 && row < size; row += 2) visit(row, row - 1);
    yield* eachEntry(neighbors, order, (row, column) => {
      for (let i = 0; i < block; i++) for (let j = 0; j < block; j++) visit(block * row + i, block * column + j);
    });
  }
  yield* eachOfRows((_, column) => starts[column + 1]++);
  for (let row = 0; row < size; row++) starts[row + 1] += starts[row];
  const [keys, free] = [new Int32Array(starts[size]), starts.slice()];
  yield* eachOfRows((row, column) => {
    keys[free[column]++] = row;
  });
  const right = { starts, keys, values: new Int32Array() };
  return { left: transpose(right, size), right };
}
