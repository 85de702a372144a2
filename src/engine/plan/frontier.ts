// What a system's frontier holds, and so how wide it is under an order. Nothing is swept here.
import { adjacency, pairs } from "../../lattices/network.js";
import type { ChoiceSystem, GraphSystem } from "../../problems/system.js";
import { positions } from "../order/orders.js";
import type { Route } from "../steps/route.js";

export interface Frontier {
  method: Route["method"];
  /** How many sites an order lists. */
  sites: number;
  /** Groups whose passed sites are held until the group's last. */
  behind: number[][];
  /** Groups whose sites are held from the group's first, until each is passed. */
  ahead: number[][];
  /** Rules that hold one register from the first to the last of their groups, each met at its first site. */
  registers: { groups: number[][]; bits: number }[];
  bits(site: number): number;
  /** Colors only: the bits saved by an edge between held sites, and by renaming. */
  saved?: { edge: number; renaming: number };
}

export interface Profile {
  /** After each position, log2 of the number of states: a bound for systems of choices, and a guess for graphs. */
  bits: Float64Array;
  /** The most sites and registers held at once. */
  width: number;
}

export function frontierOf(system: ChoiceSystem | GraphSystem, method: Route["method"]): Frontier {
  const none = { method, sites: system.sites, behind: [], ahead: [], registers: [] };
  if (system.kind === "graph") {
    // Partitions grow by about 1.6 bits a site on planar graphs. A probe finds the rate on others.
    if (method === "deltas") return { ...none, ahead: pairs(system.ends), bits: () => 1.6 };
    const colors = Math.min(Math.max(Number(system.colors), 2), 8);
    let renaming = 0;
    for (let k = 2; k <= colors; k++) renaming += Math.log2(k);
    const saved = { edge: -Math.log2(1 - 1 / colors), renaming: Math.min(renaming, 7) };
    return { ...none, behind: pairs(system.ends), bits: () => Math.log2(colors), saved };
  }
  const { choices, rules } = system;
  const frontier: Frontier = { ...none, behind: [], registers: [], bits: (site) => Math.log2(values[site] || 2) };
  const values = new Int32Array(system.sites);
  frontier.ahead = choices.filter((choice) => choice.sites.length > 1).map((choice) => choice.sites);
  if (frontier.ahead.length === 0) for (const choice of choices) values[choice.sites[0]]++;
  for (const rule of rules) {
    if (rule.kind === "table") {
      frontier.behind.push(rule.sites);
      if (rule.result !== undefined) frontier.sites--;
      continue;
    }
    let size = 2;
    if (rule.kind === "agreement") size += new Set(rule.colors.filter((color) => color > 0)).size;
    else {
      const low = rule.amounts.reduce((sum, amount) => sum + Math.min(Number(amount), 0), 0);
      const high = rule.amounts.reduce((sum, amount) => sum + Math.max(Number(amount), 0), 0);
      const cap = Number(rule.max ?? rule.min ?? 0);
      size = Math.max(Math.min(high, cap - low) - low + 1, 1);
      // A wider range is held as a list of the sums that occur.
      if (!(size < 2 ** 30)) size = 2 ** Math.min(rule.choices.length, 30);
    }
    frontier.registers.push({ groups: rule.choices.map((choice) => choices[choice].sites), bits: Math.log2(size) });
  }
  return frontier;
}

export function profileOf(frontier: Frontier, order: readonly number[]): Profile {
  const { behind, ahead, registers, saved } = frontier;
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
  for (const register of registers) {
    let [first, last] = [order.length, 0];
    for (const group of register.groups) {
      const step = firstOf(group);
      first = Math.min(first, step);
      last = Math.max(last, step);
    }
    hold(first, last, register.bits, 1);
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

const MAX_CLIQUE = 64;
const MAX_ARCS = 10_000_000;

/** Sites are neighbors when a group holds both. A large rule is one register in any order, so it is left out. */
export function neighborsOf({ sites, behind, ahead, registers }: Frontier): number[][] {
  const ruled = registers.flatMap(({ groups }) =>
    groups.length > 20 * MAX_CLIQUE ? [] : [[...new Set(groups.flat())]],
  );
  const ends: number[] = [];
  for (const whole of [...behind, ...ahead, ...ruled.filter((group) => group.length <= MAX_CLIQUE)]) {
    const group = whole.filter((site) => site < sites);
    const reach = group.length > MAX_CLIQUE || ends.length > MAX_ARCS ? 1 : MAX_CLIQUE;
    for (let i = 1; i < group.length; i++)
      for (let j = Math.max(i - reach, 0); j < i; j++) ends.push(group[j], group[i]);
  }
  return adjacency(sites, ends);
}

/** Whether some register is open for most of any sweep. Each round then has states of its own. */
export function hasGlobalRule(system: ChoiceSystem | GraphSystem): boolean {
  return (
    system.kind === "choices" &&
    system.rules.some((rule) => rule.kind !== "table" && rule.choices.length > system.sites / 2 + 16)
  );
}
