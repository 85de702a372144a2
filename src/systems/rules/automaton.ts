import { checkSize } from "../../errors.js";
import type { Table } from "./tuples.js";
import { FORBIDDEN } from "./tuples.js";

/** How a table's memory changes with one variable: next[value][state] is the next state, or -1 for a dead end. */
export interface Level {
  next: number[][];
  states: number;
}

const MAX_ENTRIES = 50_000_000;

/**
 * The least automaton that reads a table's columns in the given order, so that a state holds only what the future
 * needs. With `results`, a last level reads the outcome. Undefined if no tuple is allowed.
 */
export function automaton(table: Table, columns: number[], sizes: number[], results?: number): Level[] | undefined {
  // A trie of the rows. Node 0 of each level stands for every prefix that no row has.
  const nodeOf = table.rows.map(() => 1);
  let nodes = 2;
  const trie = columns.map((column, level) => {
    checkSize(nodes * sizes[level], "entries in one table", MAX_ENTRIES);
    const children = new Int32Array(nodes * sizes[level]);
    nodes = 1;
    table.rows.forEach((row, index) => {
      const slot = nodeOf[index] * sizes[level] + row[column];
      children[slot] ||= nodes++;
      nodeOf[index] = children[slot];
    });
    return children;
  });

  // From the end, nodes with the same future fall into one class.
  const leaf = (outcome: number): number => (outcome === FORBIDDEN ? -1 : results === undefined ? 0 : outcome);
  let classOf: number[] = new Array(nodes).fill(leaf(table.otherwise));
  nodeOf.forEach((node, row) => {
    classOf[node] = leaf(table.outcomes[row]);
  });
  const futures: number[][][] = [];
  for (let level = columns.length - 1; level >= 0; level--) {
    const [size, below] = [sizes[level], classOf];
    const classes = new Map<string, number>();
    futures[level] = [];
    classOf = Array.from({ length: size > 0 ? trie[level].length / size : 2 }, (_, node) => {
      const future = Array.from(trie[level].subarray(node * size, (node + 1) * size), (child) => below[child]);
      if (future.every((next) => next < 0)) return -1;
      const key = future.join();
      if (!classes.has(key)) classes.set(key, futures[level].push(future) - 1);
      return classes.get(key) as number;
    });
  }
  if (classOf[1] < 0) return undefined;

  // From the start, number the classes that can be reached.
  let reached = [classOf[1]];
  const levels = futures.map((future, level): Level => {
    const numbers = new Map<number, number>();
    const next = Array.from({ length: sizes[level] }, (_, value) =>
      reached.map((state) => {
        const target = future[state][value];
        if (target >= 0 && !numbers.has(target)) numbers.set(target, numbers.size);
        return numbers.get(target) ?? -1;
      }),
    );
    reached = [...numbers.keys()];
    return { next, states: reached.length };
  });
  if (results === undefined) return levels;
  const next = Array.from({ length: results }, (_, value) => reached.map((outcome) => (outcome === value ? 0 : -1)));
  return [...levels, { next, states: 1 }];
}
