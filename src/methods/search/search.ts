// Backtracking on the site with the fewest choices, for systems with no narrow scan order and few solutions.

import { byKind, ruleKind } from "../../systems/rules/kinds.js";
import type { ChoiceSystem, Rule } from "../../systems/system.js";
import type { Work } from "../../work.js";
import { EFFORT_PER_PAUSE, EFFORT_PER_SECOND, UNSEEN, Walk } from "./walk.js";

const MOST_SUMS = 1_000_000;

/** Whether the search takes a system: one with no cut-off, whose rules it can all propagate. */
export function searchable({ choices, rules, cutOff }: ChoiceSystem): boolean {
  const propagates = (rule: Rule): boolean => {
    const form = ruleKind(rule).propagated?.(rule);
    return form !== undefined && addsExactly(form.sum?.amounts ?? []);
  };
  return (
    cutOff === undefined &&
    rules.every(propagates) &&
    choices.every((choice) => choice.sites.length > 0) &&
    addsExactly(choices.map((choice) => choice.score))
  );
}

/** The same solutions in a system that the search takes, where small tables can be written as sums. */
export function withSums(system: ChoiceSystem): ChoiceSystem | undefined {
  const sumsOf = byKind((kind): ((rule: Rule) => Rule[] | undefined) => kind.asSums?.(system) ?? ((rule) => [rule]));
  const rules: Rule[] = [];
  for (const rule of system.rules) {
    const sums = sumsOf(rule);
    if (!sums || rules.push(...sums) > MOST_SUMS) return undefined;
  }
  return searchable({ ...system, rules }) ? { ...system, rules } : undefined;
}

/** Totals, and their distances from any bound that they can reach, are kept in doubles. */
function addsExactly(amounts: bigint[]): boolean {
  return amounts.reduce((sum, amount) => sum + Math.abs(Number(amount)), 0) <= 2 ** 51;
}

/**
 * The total weight of a searchable system's solutions, by statistic. Totals of 0 are left out. It visits every
 * solution, in memory linear in the system.
 */
export function* searchCounts(system: ChoiceSystem): Work<Map<number, bigint>> {
  const walk = new Walk(system);
  const { position } = walk;
  const weights = system.choices.map((choice) => choice.weight);
  const weighted = weights.some((weight) => weight !== 0n && weight !== 1n);
  const totals = new Map<number, bigint>();
  for (let pause = EFFORT_PER_PAUSE; ; ) {
    const event = walk.advance(pause);
    if (event === "end") return new Map([...totals].filter(([, total]) => total !== 0n));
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
