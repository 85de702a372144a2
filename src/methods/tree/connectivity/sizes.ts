// How large the tables of a tree are likely to be.

import type { Connectivity } from "../../../systems/rules/data.js";
import type { Join } from "../decomposition.js";

export const MOST_SLOTS = 30;

export interface Outlook {
  /** The most slots and entries of a table, and the pairs of entries in all joins. */
  width: number;
  entries: number;
  pairs: number;
}

/** By the number of its slots, the entries that a table may have. It is no bound where components have traits. */
export function statesBySlots({ over, degrees, induced }: Pick<Connectivity, "over" | "degrees" | "induced">): number[] {
  // Bell's triangle gives the partitions. On a path, a node is unused, full, or paired with another.
  const [partitions, matchings] = [[1], [1, 2]];
  for (let [slots, row] = [1, [1]]; slots <= MOST_SLOTS + 1; slots++) {
    const next = [row[row.length - 1]];
    for (const above of row) next.push(next[next.length - 1] + above);
    [row, partitions[slots]] = [next, next[0]];
    matchings[slots + 1] = 2 * matchings[slots] + slots * matchings[slots - 1];
  }
  if (degrees) return matchings.map((states, slots) => states * (1 + slots / 2));
  return over === "nodes" ? partitions.slice(1) : partitions.map((states, slots) => states * (induced ? 2 ** slots : 1));
}

/**
 * For the joins from `first` on. `sizes` has the entries of the tables that are known, by node, and gets the others.
 * Those are the product of their two inputs, or states^share if that is less.
 */
export function outlookOf(joins: readonly Join[], states: readonly number[], sizes: number[] = [], first = 0, share = 1): Outlook {
  const outlook = { width: 0, entries: 1, pairs: 0 };
  for (let turn = first; turn < joins.length; turn++) {
    const { node, children, meetings } = joins[turn];
    const slots = meetings.reduce((count, { closes }) => count + Number(!closes), 0);
    const pairs = (sizes[children[0]] ?? 2) * (sizes[children[1]] ?? 2);
    sizes[node] = Math.min(pairs, (states[slots] ?? 1e100) ** share);
    outlook.width = Math.max(outlook.width, slots);
    outlook.entries = Math.max(outlook.entries, sizes[node]);
    outlook.pairs += pairs;
  }
  return outlook;
}
