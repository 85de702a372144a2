// How large the tables of a tree are likely to be.

import type { Connectivity } from "../../../systems/rules/data.js";
import type { Join } from "../decomposition.js";

export const MOST_SLOTS = 30;

export interface Outlook {
  /** The most slots and entries of a table, and the `workOf` all joins. */
  width: number;
  entries: number;
  work: number;
}

/** What the tables of a rule are like. */
export interface Sizes {
  /** By the number of its slots, the entries that a table may have. It is no bound where components have traits. */
  states: number[];
  /** The chance that two entries fit at a node that they share. */
  fit: number;
}

/** Making an entry takes as long as so many pairs. */
const WRITING = 3;

/** In pairs of entries that fit. */
export function workOf({ fit }: Sizes, { meetings }: Join, pairs: number, entries: number): number {
  return meetings.reduce((fitting, { shared }) => (shared ? fitting * fit : fitting), pairs) + WRITING * entries;
}

export function sizesOf({ over, degrees, induced }: Pick<Connectivity, "over" | "degrees" | "induced">): Sizes {
  // Bell's triangle gives the partitions. On a path, a node is unused, full, or paired with another.
  const [partitions, matchings] = [[1], [1, 2]];
  for (let [slots, row] = [1, [1]]; slots <= MOST_SLOTS + 1; slots++) {
    const next = [row[row.length - 1]];
    for (const above of row) next.push(next[next.length - 1] + above);
    [row, partitions[slots]] = [next, next[0]];
    matchings[slots + 1] = 2 * matchings[slots] + slots * matchings[slots - 1];
  }
  if (degrees) return { states: matchings.map((states, slots) => states * (1 + slots / 2)), fit: 0.7 };
  if (over === "nodes") return { states: partitions.slice(1), fit: 0.6 };
  return { states: partitions.map((states, slots) => states * (induced ? 2 ** slots : 1)), fit: 1 };
}

/**
 * For the joins from `first` on. `sizes` has the entries of the tables that are known, by node, and gets the others.
 * Those are the product of their two inputs, or states^share if that is less.
 */
export function outlookOf(joins: readonly Join[], model: Sizes, sizes: number[] = [], first = 0, share = 1): Outlook {
  const outlook = { width: 0, entries: 1, work: 0 };
  for (let turn = first; turn < joins.length; turn++) {
    const { node, children, meetings } = joins[turn];
    const slots = meetings.reduce((count, { closes }) => count + Number(!closes), 0);
    const pairs = (sizes[children[0]] ?? 2) * (sizes[children[1]] ?? 2);
    sizes[node] = Math.min(pairs, (model.states[slots] ?? 1e100) ** share);
    outlook.width = Math.max(outlook.width, slots);
    outlook.entries = Math.max(outlook.entries, sizes[node]);
    outlook.work += workOf(model, joins[turn], pairs, sizes[node]);
  }
  return outlook;
}
