// How large the tables of a tree are likely to be.

import type { Connectivity } from "../../../systems/rules/data.js";
import { RATES } from "../../rates.js";
import type { Join } from "../decomposition.js";

export const MOST_SLOTS = 30;

interface Outlook {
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

/** Making an entry takes as long as so many pairs that fit, and one that fits as long as so many that do not. */
const [WRITING, FILTERED] = [2, 50];

/** So many of some pairs of entries fit. Two links at a node always do. */
function fitting({ fit }: Sizes, { meetings }: Join, pairs: number): number {
  return meetings.reduce((left, { shared, sizes }) => (shared && sizes[0] + sizes[1] > 4 ? left * fit : left), pairs);
}

/** In pairs of entries that fit. */
function workOf(model: Sizes, join: Join, pairs: number, entries: number): number {
  return fitting(model, join, pairs) + pairs / FILTERED + WRITING * entries;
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
  if (degrees) return { states: matchings.map((states, slots) => states * (1 + slots / 2)), fit: 0.75 };
  if (over === "nodes") return { states: partitions.slice(1), fit: 0.6 };
  return { states: partitions.map((states, slots) => states * (induced ? 2 ** slots : 1)), fit: 1 };
}

/**
 * For the joins from `first` on. `sizes` has the entries of the tables that are known, by node, and gets the others.
 * Those are the pairs that fit, or states^share if that is less.
 */
export function outlookOf(joins: readonly Join[], model: Sizes, sizes: number[] = [], first = 0, share = 1): Outlook {
  const outlook = { width: 0, entries: 1, work: 0 };
  for (let turn = first; turn < joins.length; turn++) {
    const { node, children } = joins[turn];
    const slots = slotsOf(joins[turn]);
    const inputs = children.map((child) => sizes[child] ?? 2);
    const pairs = inputs[0] * inputs[1];
    sizes[node] = Math.min(
      Math.max(fitting(model, joins[turn], pairs), ...inputs),
      (model.states[slots] ?? 1e100) ** share,
    );
    outlook.width = Math.max(outlook.width, slots);
    outlook.entries = Math.max(outlook.entries, sizes[node]);
    outlook.work += workOf(model, joins[turn], pairs, sizes[node]);
  }
  return outlook;
}

function slotsOf({ meetings }: Join): number {
  return meetings.reduce((count, { closes }) => count + Number(!closes), 0);
}

/** A smaller table says little of how many of the possible entries occur. */
const TELLING = 500;

/** Foresees the rest of a run from the tables that it has made. */
export class Forecast {
  private readonly sizes: number[] = [];
  /** Of the finished joins. */
  private work = 0;
  private effort = 0;
  /** The largest table so far has states^share entries. */
  private largest = { entries: TELLING, share: 1 };
  private last = { since: 0, outlook: { width: 0, entries: 0, effort: 0 } };

  constructor(
    private readonly model: Sizes,
    private readonly joins: readonly Join[],
  ) {}

  /** A join has ended at this effort. */
  finished(turn: number, effort: number, pairs: number, entries: number): void {
    this.note(turn, entries);
    [this.work, this.effort] = [this.work + workOf(this.model, this.joins[turn], pairs, entries), effort];
  }

  /** The effort of the whole run and its largest table to come, where a share of a join is `done` and has made so many entries. */
  during(turn: number, effort: number, done: number, entries: number): Omit<Outlook, "work"> & { effort: number } {
    if (effort < 1.2 * this.last.since) return this.last.outlook;
    this.note(turn, entries / Math.sqrt(done || 1));
    const ahead = outlookOf(this.joins, this.model, this.sizes, turn + 1, this.largest.share);
    const each = (this.effort + (TELLING * RATES.tree.pair) / RATES.stream.effort) / (this.work + TELLING);
    const whole = this.effort + (effort - this.effort) / (done || 1) + each * ahead.work;
    this.last = { since: effort, outlook: { ...ahead, effort: Math.max(whole, 1.3 * effort) } };
    return this.last.outlook;
  }

  private note(turn: number, entries: number): void {
    const join = this.joins[turn];
    this.sizes[join.node] = entries;
    if (entries > this.largest.entries)
      this.largest = { entries, share: Math.log(entries) / Math.log(Math.max(this.model.states[slotsOf(join)], 20)) };
  }
}
