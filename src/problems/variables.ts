// Variables under conditions: as a system, as they were stated, and along a strip.

import { type Integer, shown } from "../arguments.js";
import { treatsAlike } from "../systems/invariance.js";
import type { ChoiceSystem } from "../systems/system.js";
import { Assembly } from "./conditions/assembly.js";
import type { Applied, Condition } from "./conditions/kind.js";
import { conditionKind } from "./conditions/kinds.js";
import type { Value } from "./conditions/values.js";
import type { Verdict, Written } from "./kind.js";
import type { Variable } from "./members.js";
import type { ReadRules } from "./model-spec.js";

export type Demands = Pick<ReadRules<unknown>, "cutOff" | "least" | "interchangeable" | "statistics" | "by">;

export interface Variables extends Pick<Written, "denominators" | "statistics"> {
  system: ChoiceSystem;
  /** Each variable's value in a solution. */
  values(picks: number[]): Value[];
  /** The variable of a site, but for its name. */
  variable(site: number): Omit<Variable, "name">;
}

/** Throws a RangeError if the rules do not treat interchangeable values alike. */
export function lowerVariables(domains: readonly Value[][], applied: readonly Applied[], demands: Demands): Variables {
  const { cutOff, least, interchangeable: values } = demands;
  const into = new Assembly(domains);
  const lowerTerms = (statistic?: string): void => {
    for (const one of applied) if (one.condition.statistic === statistic) conditionKind(one.condition).lower(one, into);
  };
  const statistics = new Map<string, bigint[]>();
  for (const { name, min, max } of demands.statistics ?? []) {
    if ((min ?? max) === undefined && !demands.by?.includes(name)) continue;
    lowerTerms(name);
    const scores = into.takeScores();
    statistics.set(name, scores);
    if ((min ?? max) !== undefined) into.addSum(amountsOf(scores), [min ?? -Infinity, max ?? Infinity]);
  }
  lowerTerms();
  const { sites, choices, rules } = into;
  if (least !== undefined) into.addSum(amountsOf(choices.map(({ score }) => score)), [least, Infinity]);
  const system: ChoiceSystem = {
    kind: "choices",
    sites,
    choices,
    rules,
    cutOff: cutOff === undefined ? undefined : BigInt(cutOff),
  };
  if (values && domains.length > 0) {
    // A named statistic needs no check here: a sweep tests each renaming on its steps, and skips one that fails.
    const decisive = deciding(applied, { cutOff, least });
    checkAlike(
      decisive.length < applied.length ? lowerVariables(domains, decisive, {}).system : system,
      domains,
      values,
    );
    system.interchangeable = { variables: domains.length, size: domains[0].length, values };
  }
  return {
    system,
    values: (picks) => into.values(picks),
    variable: (site) => ({
      values: domains[site],
      choices: domains[site].map((_, number) => [into.choice(site, number)]),
    }),
    denominators: applied.flatMap(({ condition }) => condition.denominator ?? []),
    statistics,
  };
}

function amountsOf(scores: readonly bigint[]): Map<number, bigint> {
  return new Map([...scores.entries()].filter(([, score]) => score !== 0n));
}

export function hasFractions({ condition }: { condition: Condition }): boolean {
  return condition.denominator !== undefined;
}

/** A statistic that has no bound, and is not asked for, breaks no symmetry. Nothing here heeds the bounds of a named one. */
export function deciding<One extends { condition: Condition }>(
  applied: readonly One[],
  { cutOff, least, by }: Demands,
): One[] {
  return applied.filter(
    ({ condition }) =>
      condition.statistic === undefined && ((cutOff ?? least ?? by) !== undefined || !isTerm(condition)),
  );
}

export function isTerm(condition: Condition): boolean {
  return conditionKind(condition).isTerm?.(condition) ?? false;
}

function checkAlike(system: ChoiceSystem, domains: readonly Value[][], values: number[]): void {
  if (values.length < 2 || treatsAlike(system, domains.length, values)) return;
  const other = values.slice(1).find((value) => !treatsAlike(system, domains.length, [values[0], value])) as number;
  const [a, b] = [values[0], other].map((value) => shown(domains[0][value]));
  throw new RangeError(
    `${a} and ${b} are declared interchangeable, but exchanging them changes the constraints as written`,
  );
}

/** The verdict on an assignment, by conditions on its variables' numbers. */
export function judgeVariables(
  domains: readonly Value[][],
  applied: readonly Applied[],
  { cutOff, least, statistics = [] }: Demands,
): (assignment: Value[]) => Verdict {
  return (assignment) => {
    let weight = 1n;
    const scores = new Map<string | undefined, bigint>();
    for (const { on, condition, outside } of applied) {
      // A cell that is left out leaves a hole in both lists.
      const [values, numbers]: [Value[], number[]] = [[], []];
      on.forEach((site, i) => {
        if (site >= 0) [values[i], numbers[i]] = [assignment[site], domains[site].indexOf(assignment[site])];
        else if (outside) [values[i], numbers[i]] = [outside.value, outside.number];
      });
      const own = conditionKind(condition).judge(condition, values, numbers);
      weight *= own.weight;
      scores.set(condition.statistic, (scores.get(condition.statistic) ?? 0n) + own.score);
    }
    const within = [{ name: undefined, min: least, max: cutOff }, ...statistics].every(({ name, min, max }) => {
      const score = scores.get(name) ?? 0n;
      return score >= (min ?? score) && score <= (max ?? score);
    });
    return { weight: within ? weight : 0n, score: scores.get(undefined) ?? 0n };
  };
}

/** A condition of a strip, with the values of its variables. If `long`, one place of it spans the whole length. */
export interface Along {
  condition: Condition;
  values: readonly Value[];
  long: boolean;
}

/** For `AlongStrip`: the bounds on the totals over the whole length, and why those have no last state, if so. */
export function totalsAlong(
  all: readonly Along[],
  { cutOff, least, statistics = [] }: Demands,
): { bounds: Integer[]; defect?: string } {
  const amounts = ({ condition, values }: Along): number[] =>
    conditionKind(condition).amounts?.(condition, values) ?? [];
  const long = all.filter(({ condition, long }) => long && !isTerm(condition));
  const totals = long.map(amounts);
  const bounded = [{ name: undefined, min: least, max: cutOff }, ...statistics].filter(
    ({ min, max }) => (min ?? max) !== undefined,
  );
  for (const { name } of bounded)
    totals.push(all.filter(({ condition }) => isTerm(condition) && condition.statistic === name).flatMap(amounts));
  const mixed = totals.some((list) => list.some((amount) => amount < 0) && list.some((amount) => amount > 0));
  const bounds = long.flatMap(({ condition, values }) => conditionKind(condition).bounds?.(condition, values) ?? []);
  return {
    bounds: [...bounds, ...bounded.flatMap(({ min = 0, max = 0 }) => [min, max])],
    defect: mixed ? "a sum along this strip can both rise and fall, so its states never end" : undefined,
  };
}
