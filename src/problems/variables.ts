// Lowers variables under conditions to sites, choices and rules.
import type { Integer } from "../arguments.js";
import { abs, sum } from "../math/integers.js";
import type { Condition, Effect, Value } from "./conditions.js";
import { identity } from "./conditions.js";
import { type Choice, type ChoiceSystem, FORBIDDEN, type Rule, type Table, tally } from "./system.js";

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

/** A million scores below this add up exactly in a double. */
const LARGE_SCORE = 2n ** 30n;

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
    if (range) rules.push(tally([...amounts.keys()], ...range, [...amounts.values()]));
    else for (const [choice, score] of amounts) choices[choice].score += score;
  };

  const addTable = (on: number[], table: Table, effects: Effect[]): void => {
    if (effects.every(({ weight, score }) => weight === 1n && score === 0)) {
      rules.push({ kind: "table", sites: on, table });
    } else if (on.length === 1) {
      const outcomes = new Map(table.rows.map(([number], row) => [number, table.outcomes[row]]));
      domains[on[0]].forEach((_, number) => {
        const [choice, outcome] = [choices[firstChoice[on[0]] + number], outcomes.get(number) ?? table.otherwise];
        choice.weight *= outcome === FORBIDDEN ? 0n : effects[outcome].weight;
        choice.score += BigInt(effects[outcome]?.score ?? 0);
      });
    } else {
      for (const { weight, score } of effects) choices.push({ sites: [sites], weight, score: BigInt(score) });
      rules.push({ kind: "table", sites: on, table, result: sites++ });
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
      for (const own of holders.values()) rules.push(tally([...own.keys()], least, 1, [...own.values()]));
    }
  }

  centerScores(choices);
  const values = (picks: number[]): Value[] => domains.map((domain, site) => domain[picks[site] - firstChoice[site]]);
  return {
    system: { kind: "choices", sites, choices, rules, cutOff: cutOff === undefined ? undefined : BigInt(cutOff) },
    values,
  };
}

/** Huge scores may cancel. Every variable takes one value, so the least score of each can move to the first. */
function centerScores(choices: Choice[]): void {
  if (choices.every(({ score }) => abs(score) < LARGE_SCORE)) return;
  const least: bigint[] = [];
  for (const { sites, score } of choices) if (!(least[sites[0]] <= score)) least[sites[0]] = score;
  const [first, offset] = [choices[0].sites[0], sum(least)];
  for (const choice of choices) choice.score += (choice.sites[0] === first ? offset : 0n) - least[choice.sites[0]];
}

/** The same table over each site once: only tuples that give a repeated site one value can occur. */
export function distinctScope(sites: number[], table: Table): [number[], Table] {
  const distinct = [...new Set(sites)];
  if (distinct.length === sites.length) return [sites, table];
  const firstAt = new Map(sites.map((site, i): [number, number] => [site, i]).reverse());
  const first = (site: number): number => firstAt.get(site) as number;
  const kept = [...table.rows.keys()].filter((row) => table.rows[row].every((x, i, all) => x === all[first(sites[i])]));
  const rows = kept.map((row) => distinct.map((site) => table.rows[row][first(site)]));
  return [distinct, { rows, outcomes: kept.map((row) => table.outcomes[row]), otherwise: table.otherwise }];
}
