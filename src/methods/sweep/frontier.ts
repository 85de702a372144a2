// What a system's frontier holds, and so how wide it is under an order. Nothing is swept here.
import { adjacency } from "../../lattices/network.js";
import { positions } from "../order/orders.js";

export interface Frontier {
  /** How many sites an order lists. */
  sites: number;
  /** Groups whose passed sites are held until the group's last. */
  behind: number[][];
  /** Groups whose sites are held from the group's first, until each is passed. */
  ahead: number[][];
  /** Rules that hold one field from the first to the last of their groups, each met at its first site. */
  fields: { groups: number[][]; bits: number }[];
  bits(site: number): number;
  /** The profile is a proved bound. */
  bounds: boolean;
  /** Most states appear only after the first rows, as with connectivity, so a short probe underestimates them. */
  fillsLate?: boolean;
  /** It counts something over many rows, so each of them adds states. */
  fillsSlowly?: boolean;
  /** How many times dearer a move is than one over plain fields. */
  effort?: number;
  /** Steps for each site. */
  steps: number;
  /** Colors only: the bits saved by an edge between held sites, and by renaming. */
  saved?: { edge: number; renaming: number };
}

export interface Profile {
  /** After each position, log2 of the number of states, as a bound or a guess. */
  bits: Float64Array;
  /** The most sites and fields held at once. */
  width: number;
}

export function profileOf(frontier: Frontier, order: readonly number[]): Profile {
  const { behind, ahead, fields, saved } = frontier;
  const position = positions(order);
  const [opens, closes] = [position.slice(), position.slice()];
  const firstOf = (group: number[]): number => {
    let first = order.length - 1;
    for (const site of group) if (position[site] < first) first = position[site];
    return first;
  };
  for (const group of ahead) {
    const first = firstOf(group);
    for (const site of group) opens[site] = Math.min(opens[site], first);
  }
  for (const group of behind) {
    let last = 0;
    for (const site of group) last = Math.max(last, position[site]);
    for (const site of group) closes[site] = Math.max(closes[site], last);
  }

  const [bits, held] = [new Float64Array(order.length + 1), new Int32Array(order.length + 1)];
  const hold = (first: number, last: number, amount: number, count: number): void => {
    if (first >= last) return;
    bits[first] += amount;
    bits[last] -= amount;
    held[first] += count;
    held[last] -= count;
  };
  for (const site of order) hold(opens[site], closes[site], frontier.bits(site), 1);
  for (const field of fields) {
    let [first, last] = [order.length, 0];
    for (const group of field.groups) {
      const step = firstOf(group);
      first = Math.min(first, step);
      last = Math.max(last, step);
    }
    hold(first, last, field.bits, 1);
  }
  if (saved) {
    for (const [u, v] of behind)
      hold(Math.max(position[u], position[v]), Math.min(closes[u], closes[v]), -saved.edge, 0);
  }
  let [total, now, width] = [0, 0, 0];
  for (let at = 0; at < order.length; at++) {
    total += bits[at];
    now += held[at];
    width = Math.max(width, now);
    // A dense frontier still has some states for each of its sites.
    bits[at] = Math.max(total - (saved?.renaming ?? 0), saved ? now / 4 : 0);
  }
  return { bits: bits.subarray(0, order.length), width };
}

/** Whether groups tie so many pairs of sites that no order, and no tree, of a width up to `most` can exist. */
export function isTangled(groups: readonly number[][], sites: number, most: number): boolean {
  if (groups.reduce((pairs, group) => pairs + group.length - 1, 0) <= most * sites) return false;
  const pairs = new Set<number>();
  return groups.some((group) =>
    group.some((site, i) => {
      if (i > 0) pairs.add(Math.min(site, group[i - 1]) * sites + Math.max(site, group[i - 1]));
      return pairs.size > Math.min(most * sites, MAX_ARCS);
    }),
  );
}

const MAX_CLIQUE = 64;
const MAX_ARCS = 10_000_000;

/** Sites are neighbors when a group holds both. A large rule is one field in any order, so it is left out. */
export function neighborsOf({ sites, behind, ahead, fields }: Frontier): number[][] {
  const ruled = fields.flatMap(({ groups }) => (groups.length > 20 * MAX_CLIQUE ? [] : [[...new Set(groups.flat())]]));
  const ends: number[] = [];
  for (const whole of [...behind, ...ahead, ...ruled.filter((group) => group.length <= MAX_CLIQUE)]) {
    const group = whole.filter((site) => site < sites);
    const reach = group.length > MAX_CLIQUE || ends.length > MAX_ARCS ? 1 : MAX_CLIQUE;
    for (let i = 1; i < group.length; i++)
      for (let j = Math.max(i - reach, 0); j < i; j++) ends.push(group[j], group[i]);
  }
  return adjacency(sites, ends);
}
