// Lowers variables under conditions to sites, choices and rules.

import type { Integer } from "../arguments.js";
import { connectivity } from "../systems/rules/connectivity.js";
import { linear } from "../systems/rules/linear.js";
import { tableRule } from "../systems/rules/table.js";
import type { Table } from "../systems/rules/tuples.js";
import { distinctScope, FORBIDDEN } from "../systems/rules/tuples.js";
import type { Choice, ChoiceSystem, Rule } from "../systems/system.js";
import type { Condition, Effect, Value } from "./conditions.js";
import { identity, placeIn } from "./conditions.js";

/** A condition on particular variables. A variable may occur twice, as on a narrow torus. */
export interface Applied {
  on: number[];
  condition: Condition;
}

export interface Variables {
  system: ChoiceSystem;
  /** Each variable's value in a solution. */
  values(picks: number[]): Value[];
}

export function lowerVariables(domains: readonly Value[][], applied: readonly Applied[], cutOff?: Integer): Variables {
  const choices: Choice[] = [];
  const firstChoice = domains.map((domain, site) => {
    for (const _ of domain) choices.push({ sites: [site], weight: 1n, score: 0n });
    return choices.length - domain.length;
  });
  const rules: Rule[] = [];
  let sites = domains.length;

  const addSum = (on: number[], amount: (value: Value, i: number) => bigint, range?: [Integer, Integer]): void => {
    const amounts = new Map<number, bigint>();
    on.forEach((site, i) => {
      domains[site].forEach((value, number) => {
        const [choice, more] = [firstChoice[site] + number, amount(value, i)];
        if (more !== 0n) amounts.set(choice, (amounts.get(choice) ?? 0n) + more);
      });
    });
    if (range) rules.push(linear([...amounts.keys()], ...range, [...amounts.values()]));
    else for (const [choice, score] of amounts) choices[choice].score += score;
  };

  const addTable = (on: number[], table: Table, effects: Effect[]): void => {
    if (effects.every(({ weight, score }) => weight === 1n && score === 0)) {
      rules.push(tableRule(on, table));
    } else if (on.length === 1) {
      const outcomes = new Map(table.rows.map(([number], row) => [number, table.outcomes[row]]));
      domains[on[0]].forEach((_, number) => {
        const [choice, outcome] = [choices[firstChoice[on[0]] + number], outcomes.get(number) ?? table.otherwise];
        choice.weight *= outcome === FORBIDDEN ? 0n : effects[outcome].weight;
        choice.score += BigInt(effects[outcome]?.score ?? 0);
      });
    } else {
      for (const { weight, score } of effects) choices.push({ sites: [sites], weight, score: BigInt(score) });
      rules.push(tableRule(on, table, sites++));
    }
  };

  for (const { on, condition } of applied) {
    if (condition.kind === "table") addTable(...distinctScope(on, condition.table), condition.effects);
    else if (condition.kind === "sum") {
      const { values, coefficients, range } = condition;
      const counted = values && new Set(values.map(identity));
      addSum(
        on,
        (value, i) => (counted ? BigInt(counted.has(identity(value))) : BigInt(value) * BigInt(coefficients?.[i] ?? 1)),
        range,
      );
    } else if (condition.kind === "connected") {
      const switches = on.map((site) => ({
        site,
        choices: domains[site].flatMap((value, i) =>
          placeIn(condition.values, value) < 0 ? [] : firstChoice[site] + i,
        ),
      }));
      rules.push(condition.graph ? connectivity({ ...condition.graph, switches }) : linear([], 1));
    } else {
      const holders = new Map<Value, Map<number, bigint>>();
      for (const site of on) {
        domains[site].forEach((value, number) => {
          const [own, choice] = [holders.get(identity(value)) ?? new Map(), firstChoice[site] + number];
          holders.set(identity(value), own.set(choice, (own.get(choice) ?? 0n) + 1n));
        });
      }
      // With as many variables as values each value is used, and saying so prunes much sooner.
      const least = holders.size === on.length ? 1 : 0;
      for (const own of holders.values()) rules.push(linear([...own.keys()], least, 1, [...own.values()]));
    }
  }

  const values = (picks: number[]): Value[] => domains.map((domain, site) => domain[picks[site] - firstChoice[site]]);
  return {
    system: { kind: "choices", sites, choices, rules, cutOff: cutOff === undefined ? undefined : BigInt(cutOff) },
    values,
  };
}

/** The entries that a condition on so many variables adds to a system, where they have so many values in all. */
export function conditionEntries(condition: Condition, scope: number, values: number): number {
  if (condition.kind === "connected") return values + scope * 6 + 3 * (condition.neighbors?.length ?? 0);
  if (condition.kind !== "table") return values;
  return scope + (scope > 1 && condition.effects.length > 1 ? 1 + 2 * condition.effects.length : 0);
}
