// Rules that run as automata over variables, with a field between each two.

import { valueNumbers } from "../system.js";
import type { Diagram, Level } from "./diagram.js";
import { type Field, newField } from "./field.js";
import type { Scan, Update } from "./kind.js";
import { FORBIDDEN } from "./tuples.js";

/** A level with the number of states that it leads to. */
export interface Link {
  next: Level;
  states: number;
}

/** Automata that have read the same so far share a field, so a hub costs one, not one an edge. */
export class Chains {
  private readonly links = new Map<string, Link>();
  private readonly linkOf = new Map<Level, Link>();
  private readonly numberOf: Int32Array;
  /** By site, its number of values. */
  readonly sizes: Int32Array;

  constructor(private readonly scan: Scan) {
    ({ numberOf: this.numberOf, sizes: this.sizes } = valueNumbers(scan.system));
  }

  /** With `results`, a last link reads the outcome. Undefined if the diagram has plainly no solution. */
  linksOf({ levels, outcomes }: Diagram, results?: number): Link[] | undefined {
    if (outcomes.every((outcome) => outcome === FORBIDDEN) || levels.some(([next]) => next.length === 0))
      return undefined;
    const ending = (next: number[], wanted?: number): number[] =>
      next.map((state) => (outcomes[state] >= 0 && outcomes[state] === (wanted ?? outcomes[state]) ? 0 : -1));
    const closed =
      results === undefined
        ? levels.map((level, i) => (i + 1 < levels.length ? level : level.map((next) => ending(next))))
        : [...levels, Array.from({ length: results }, (_, value) => ending([...outcomes.keys()], value))];
    return closed.map((next, i) => this.shared(next, closed[i + 1]?.[0].length ?? 1));
  }

  private shared(next: Level, states: number): Link {
    const known = this.linkOf.get(next);
    if (known?.states === states) return known;
    const text = `${states} ${next.join(";")}`;
    const link = this.links.get(text) ?? { next, states };
    this.links.set(text, link);
    this.linkOf.set(next, link);
    return link;
  }

  /** The links read these sites, which are in scan order. */
  add(sites: readonly number[], links: readonly Link[]): void {
    let from: Field | undefined;
    links.forEach((link, i) => {
      const step = this.scan.position[sites[i]];
      if (from) from.closes = Math.max(from.closes, step);
      from = this.updateFor(from, link, step).to;
    });
  }

  private updateFor(from: Field | undefined, link: Link, step: number): Update {
    const updates = this.scan.updates[step];
    // Only the step's latest updates are compared: sharing is an economy, and a hub may have too many to search.
    const shared = updates.slice(-16).find((update) => update.link === link && update.from === from);
    if (shared) return shared;
    const to = link.states > 1 ? newField(link.states, step) : undefined;
    const change = (choice: number): number[] => link.next[this.numberOf[choice]];
    return updates[updates.push({ from, to, link, size: link.next[0].length, change }) - 1];
  }
}
