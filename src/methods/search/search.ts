// Backtracking on the site with the fewest choices, for systems with no narrow scan order and few solutions.

import { byKind, ruleKind } from "../../systems/rules/kinds.js";
import { withoutCutOff } from "../../systems/statistic.js";
import type { ChoiceSystem, Rule, System } from "../../systems/system.js";
import type { Work } from "../../work.js";
import { asChoices, formOf } from "../forms/forms.js";
import { EFFORT_PER_PAUSE, EFFORT_PER_SECOND, UNSEEN, Walk } from "./walk.js";

const MOST_SUMS = 1_000_000;
const MOST_COLORS = 64;

/** Whether the search can follow every rule as it stands. */
export function propagatesAll({ rules }: ChoiceSystem): boolean {
  return rules.every((rule) => {
    const form = ruleKind(rule).propagated?.(rule);
    return form !== undefined && addsExactly(form.sum?.amounts ?? []);
  });
}

const searchables = new WeakMap<System, ChoiceSystem | undefined>();

/** The same solutions in a system that the search takes, with small tables written as sums. Undefined if there is none. */
export function searchable(system: System): ChoiceSystem | undefined {
  if (!searchables.has(system) && formOf(system).hasChoices?.(system, [0, MOST_COLORS]))
    searchables.set(system, withSums(withoutCutOff(asChoices(system))));
  return searchables.get(system);
}

function withSums(system: ChoiceSystem): ChoiceSystem | undefined {
  const sumsOf = byKind((kind): ((rule: Rule) => Rule[] | undefined) => kind.asSums?.(system) ?? ((rule) => [rule]));
  const rules: Rule[] = [];
  for (const rule of system.rules) {
    const sums = sumsOf(rule);
    if (!sums || (rules.push(...sums) > MOST_SUMS && sums[0] !== rule)) return undefined;
  }
  const plain =
    system.choices.every(({ sites }) => sites.length > 0) && addsExactly(system.choices.map(({ score }) => score));
  return plain && propagatesAll({ ...system, rules }) ? { ...system, rules } : undefined;
}

/** Totals, and their distances from any bound that they can reach, are kept in doubles. */
function addsExactly(amounts: bigint[]): boolean {
  return amounts.reduce((sum, amount) => sum + Math.abs(Number(amount)), 0) <= 2 ** 51;
}

/**
 * The total weight of a searchable system's solutions, by statistic. Totals of 0 are left out. It visits every
 * solution, in memory linear in the system.
 */
export function* searchCounts(system: ChoiceSystem): Work<Map<bigint, bigint>> {
  const walk = new Walk(system);
  const { position } = walk;
  const weights = system.choices.map((choice) => choice.weight);
  const weighted = weights.some((weight) => weight !== 0n && weight !== 1n);
  const totals = new Map<number, bigint>();
  for (let pause = EFFORT_PER_PAUSE; ; ) {
    const event = walk.advance(pause);
    if (event === "end")
      return new Map([...totals].flatMap(([score, total]) => (total === 0n ? [] : [[BigInt(score), total]])));
    if (event === "solution") {
      let weight = 1n;
      if (weighted) for (let level = 0; level < walk.depth; level++) weight *= weights[walk.choiceAt(level)];
      totals.set(position.score, (totals.get(position.score) ?? 0n) + weight);
      pause -= weighted ? 20 * (walk.depth + 1) : 20;
    } else {
      const [done, spent] = [walk.done(), position.effort / EFFORT_PER_SECOND];
      // The share that is done says little of a lopsided tree, so more is taken to be left.
      yield { done, forecast: { spent, left: spent * Math.min(Math.max(1 / done - 1, 3), UNSEEN) } };
      pause = position.effort + EFFORT_PER_PAUSE;
    }
  }
}

/** Each solution of a searchable system as its choices in rising order, lazily, with `undefined` as a pause. */
export function* searchSolutions(
  system: ChoiceSystem,
  effort = EFFORT_PER_PAUSE,
): Generator<number[] | undefined, void> {
  const walk = new Walk(system);
  for (let pause = effort; ; ) {
    const event = walk.advance(pause);
    if (event === "end") return;
    if (event === "solution") {
      yield Array.from({ length: walk.depth }, (_, level) => walk.choiceAt(level)).sort((a, b) => a - b);
      pause -= 100 * (walk.depth + 1);
    } else {
      yield undefined;
      pause = walk.position.effort + effort;
    }
  }
}
