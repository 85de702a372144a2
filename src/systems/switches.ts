// A system with a rule of connectivity, seen by its switches: what each weighs, and how many may be on.

import { gcd, product } from "../math/integers.js";
import { costsOf } from "./rules/budget.js";
import { isConnectivity } from "./rules/connectivity.js";
import type { Connectivity } from "./rules/data.js";
import { ruleKind } from "./rules/kinds.js";
import { type ChoiceSystem, choicesBySite } from "./system.js";

/** A solution weighs `factor`, times `on` or `off` for each switch. It scores `offset`, plus those that are on. */
export interface SwitchWeights {
  on: bigint[];
  off: bigint[];
  scores: bigint[];
  factor: bigint;
  offset: bigint;
  /** The scores hold too, and no two choices of a site throw the same switches. */
  faithful: boolean;
}

/** A site's switches are the bits of an integer. */
const MOST_SWITCHES = 30;
const MOST_FREE = 8;

/**
 * The same system, in which a cut-off or a sum that only counts the switches that are on has become the `budget` of
 * its one rule of connectivity. Undefined unless it has exactly one.
 */
export function withBudget(system: ChoiceSystem): { system: ChoiceSystem; rule: Connectivity } | undefined {
  const [given, second] = system.rules.filter(isConnectivity);
  if (!given || second) return undefined;
  const thrown = costsOf(given, system.choices.length);
  const throwing = thrown.reduce((count, switches) => count + Number(switches > 0), 0);
  let [budget, { cutOff }] = [Infinity, system];
  if (
    cutOff !== undefined &&
    cutOff >= 0n &&
    !given.each?.score &&
    system.choices.every(({ score }, i) => Number(score) === thrown[i])
  )
    [budget, cutOff] = [Number(cutOff), undefined];
  const others = system.rules.filter((other) => {
    const { choices, amounts = [], min = 0n, max = -1n } = ruleKind(other).propagated?.(other).sum ?? {};
    const counts =
      choices?.length === throwing &&
      choices.every((choice, i) => thrown[choice] > 0 && Number(amounts[i]) === thrown[choice]);
    if (!counts || min > 0n || max < 0n) return other !== given;
    budget = Math.min(budget, Number(max));
    return false;
  });
  // Paths and cycles have no more links than nodes.
  const most = given.degrees ? given.nodes - Number(!!given.acyclic) : Infinity;
  const rule = budget < Math.min(given.switches.length, most) ? { ...given, budget } : given;
  return { system: { ...system, cutOff, rules: [rule, ...others] }, rule };
}

/** By rule. Several methods ask for them. */
const knownWeights = new WeakMap<object, { choices: object; weights: SwitchWeights | undefined }>();

/** Undefined unless the weight of a site's set of switches is a product over them, as it is not in a quotient. */
export function switchWeights(system: ChoiceSystem, rule: Connectivity): SwitchWeights | undefined {
  if (knownWeights.get(rule)?.choices !== system.choices)
    knownWeights.set(rule, { choices: system.choices, weights: factored(system, rule) });
  return knownWeights.get(rule)?.weights;
}

function factored(system: ChoiceSystem, rule: Connectivity): SwitchWeights | undefined {
  const { choices } = system;
  const { owned, thrown } = switchesBySite(system, rule);
  if (owned.some((list) => list.length > MOST_SWITCHES) || choices.some(({ sites }) => sites.length !== 1))
    return undefined;
  const [on, off, scores] = [0n, 1n, 0n].map((start) => new Array<bigint>(rule.switches.length).fill(start));
  const found: SwitchWeights = { on, off, scores, factor: 1n, offset: 0n, faithful: true };
  const factors: bigint[] = [];
  for (const [site, list] of choicesBySite(system).entries()) {
    const sets = new Map<number, { weight: bigint; score: bigint }>();
    let [always, ever] = [-1, 0];
    for (const choice of list) {
      const [{ weight, score }, set] = [choices[choice], thrown[choice]];
      if (weight === 0n) continue;
      found.faithful &&= !sets.has(set);
      sets.set(set, { weight: weight + (sets.get(set)?.weight ?? 0n), score });
      [always, ever] = [always & set, ever | set];
    }
    if (sets.size === 0) return { ...found, factor: 0n };
    const base = sets.get(always);
    const free = owned[site].flatMap((number, bit) => (((ever & ~always) >> bit) & 1 ? { number, bit: 1 << bit } : []));
    if (!base?.weight || free.length > MOST_FREE) return undefined;
    for (const [bit, number] of owned[site].entries()) if ((always >> bit) & 1) [on[number], off[number]] = [1n, 0n];
    let factor = base.weight;
    for (const { number, bit } of free) {
      const { weight = 0n, score = base.score } = sets.get(always | bit) ?? {};
      const shared = gcd(weight, base.weight);
      [on[number], off[number], scores[number]] = [weight / shared, base.weight / shared, score - base.score];
      if (factor % off[number] !== 0n) return undefined;
      factor /= off[number];
    }
    for (let subset = 1; subset < 2 ** free.length; subset++) {
      let [set, weight, score] = [always, factor, base.score];
      for (const [i, { number, bit }] of free.entries()) {
        weight *= (subset >> i) & 1 ? on[number] : off[number];
        if ((subset >> i) & 1) [set, score] = [set | bit, score + scores[number]];
      }
      const given = sets.get(set);
      if ((given?.weight ?? 0n) !== weight && !isCrowded(rule, owned[site], set)) return undefined;
      found.faithful &&= !given || given.score === score;
    }
    if (factor !== 1n) factors.push(factor);
    found.offset += base.score;
  }
  return { ...found, factor: product(factors) };
}

/** The switches that are on in every solution. */
export function forcedSwitches({ off }: SwitchWeights): number[] {
  return [...off.keys()].filter((number) => off[number] === 0n);
}

/** The switches that may be on or off. */
export function freeSwitches({ on, off }: SwitchWeights): number[] {
  return [...off.keys()].filter((number) => on[number] !== 0n && off[number] !== 0n);
}

/** By site its switches, and by choice the bits of those that it throws. */
export function switchesBySite({ sites, choices }: ChoiceSystem, { switches }: Connectivity) {
  const owned = Array.from({ length: sites }, (): number[] => []);
  const thrown = new Int32Array(choices.length);
  switches.forEach(({ site, choices: throwing }, number) => {
    const bit = owned[site].push(number) - 1;
    for (const choice of throwing) thrown[choice] |= 1 << bit;
  });
  return { owned, thrown };
}

/** Whether three of these links meet at a node of a path or a cycle, so that their weight does not matter. */
function isCrowded({ degrees, ends }: Connectivity, links: readonly number[], set: number): boolean {
  const nodes = links.flatMap((link, bit) => ((set >> bit) & 1 ? ends.slice(2 * link, 2 * link + 2) : []));
  return !!degrees && nodes.some((node) => nodes.filter((other) => other === node).length > 2);
}
