// A system in the rules that the search knows: sums and agreements. Other local rules are rewritten as sums.

import type { Linear } from "../../systems/rules/data.js";
import type { Diagram } from "../../systems/rules/diagram.js";
import { byKind, ruleKind } from "../../systems/rules/kinds.js";
import { linear } from "../../systems/rules/linear.js";
import { withoutCutOff } from "../../systems/statistic.js";
import { type Choice, type ChoiceSystem, choicesBySite, type Rule, type System } from "../../systems/system.js";
import { asChoices, formOf } from "../forms/forms.js";

/** Of the rules that are rewritten. */
const MOST_TERMS = 4_000_000;
const MOST_COLORS = 64;

/** Whether the search can follow every rule as it stands. */
export function propagatesAll({ rules }: ChoiceSystem): boolean {
  return rules.every((rule) => {
    const form = ruleKind(rule).propagated?.(rule);
    return form !== undefined && addsExactly(form.sum?.amounts ?? []);
  });
}

/** Totals, and their distances from any bound that they can reach, are kept in doubles. */
function addsExactly(amounts: bigint[]): boolean {
  return amounts.reduce((sum, amount) => sum + Math.abs(Number(amount)), 0) <= 2 ** 51;
}

const searchables = new WeakMap<System, ChoiceSystem | undefined>();

/**
 * The same solutions in a system that the search takes, or undefined if there is none. It may have further sites and
 * choices at its end, which follow from the others.
 */
export function searchable(system: System): ChoiceSystem | undefined {
  if (!searchables.has(system) && formOf(system).hasChoices?.(system, [0, MOST_COLORS]))
    searchables.set(system, withSums(withoutCutOff(asChoices(system))));
  return searchables.get(system);
}

function withSums(system: ChoiceSystem): ChoiceSystem | undefined {
  if (system.choices.some(({ sites }) => sites.length === 0)) return undefined;
  if (propagatesAll(system)) return system;
  const [written, values] = [{ ...system, choices: [...system.choices], rules: [] as Rule[] }, choicesBySite(system)];
  const sumsOf = byKind((kind): ((rule: Rule) => Linear[] | undefined) => {
    const [few, factored] = [kind.asSums?.(system), kind.factored?.(system)];
    return (rule) => {
      const sums = few?.(rule);
      const form = sums ? undefined : factored?.(rule);
      if (!form || form.sum) return form?.sum ? [form.sum] : sums;
      const read = [...form.sites, form.result].map((site) => values[site ?? -1]);
      return pathThrough(form.diagram, read, written);
    };
  });
  let terms = 0;
  for (const rule of system.rules) {
    const sums = ruleKind(rule).propagated ? undefined : sumsOf(rule);
    if (!sums && !ruleKind(rule).propagated) return undefined;
    for (const sum of sums ?? []) terms += sum.choices.length;
    if (terms > MOST_TERMS) return undefined;
    for (const sum of sums ?? [rule]) written.rules.push(sum);
  }
  return propagatesAll(written) ? written : undefined;
}

/**
 * Adds a site for each level of a diagram, whose choices are its arcs. The sums say that as many arcs leave a state as
 * enter it, and that a value is chosen just if an arc of it is. `values` has the choices of each variable, and then
 * those of the result, if there is one.
 */
function pathThrough({ levels, outcomes }: Diagram, values: (number[] | undefined)[], into: ChoiceSystem): Linear[] {
  const sums: Linear[] = [];
  const balance = (these: number[], those: number[]): void => {
    sums.push(linear([...these, ...those], 0, 0, [...these.map(() => 1n), ...those.map(() => -1n)]));
  };
  let entering: number[][] = [];
  levels.forEach((level, i) => {
    const [arc, leaving, reached]: [Choice, number[][], number[][]] = [
      { sites: [into.sites++], weight: 1n, score: 0n },
      level[0].map(() => []),
      (levels[i + 1]?.[0] ?? outcomes).map(() => []),
    ];
    level.forEach((next, value) => {
      const arcs: number[] = [];
      for (const [state, target] of next.entries()) {
        if (target < 0 || (i === 0 && state > 0) || (i + 1 === levels.length && outcomes[target] < 0)) continue;
        for (const list of [arcs, leaving[state], reached[target]]) list.push(into.choices.length);
        into.choices.push(arc);
      }
      balance(arcs, (values[i] as number[]).slice(value, value + 1));
    });
    for (const [state, arcs] of entering.entries()) balance(arcs, leaving[state]);
    entering = reached;
  });
  if (levels.length === 0 && !(outcomes[0] >= 0)) sums.push(linear([], 1));
  for (const [outcome, choice] of values[levels.length]?.entries() ?? []) {
    if (levels.length === 0) sums.push(linear([choice], Number(outcomes[0] === outcome)));
    else balance(entering.filter((_, state) => outcomes[state] === outcome).flat(), [choice]);
  }
  return sums;
}
