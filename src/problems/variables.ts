// Variables under conditions: as a system, as they were stated, and along a strip.

import type { Integer } from "../arguments.js";
import { shown } from "../arguments.js";
import { invarianceTest } from "../systems/invariance.js";
import type { ChoiceSystem } from "../systems/system.js";
import { Assembly } from "./conditions/assembly.js";
import type { Applied, Condition } from "./conditions/kind.js";
import { conditionKind } from "./conditions/kinds.js";
import type { Value } from "./conditions/values.js";
import type { Verdict } from "./kind.js";
import type { ReadRules } from "./model-spec.js";

type Demands = Pick<ReadRules<unknown>, "cutOff" | "least" | "interchangeable">;

export interface Variables {
  system: ChoiceSystem;
  /** Each variable's value in a solution. */
  values(picks: number[]): Value[];
}

/** Throws a RangeError if the rules do not treat interchangeable values alike. */
export function lowerVariables(domains: readonly Value[][], applied: readonly Applied[], demands: Demands): Variables {
  const { cutOff, least, interchangeable: values } = demands;
  const into = new Assembly(domains);
  for (const one of applied) conditionKind(one.condition).lower(one, into);
  const { sites, choices, rules } = into;
  if (least !== undefined) {
    const scored = choices.flatMap(({ score }, choice): [number, bigint][] => (score === 0n ? [] : [[choice, score]]));
    into.addSum(new Map(scored), [least, Infinity]);
  }
  const system: ChoiceSystem = {
    kind: "choices",
    sites,
    choices,
    rules,
    cutOff: cutOff === undefined ? undefined : BigInt(cutOff),
  };
  if (values) {
    const decisive = deciding(applied, demands);
    checkAlike(
      decisive.length < applied.length ? lowerVariables(domains, decisive, {}).system : system,
      domains,
      values,
    );
    system.interchangeable = { variables: domains.length, size: domains[0]?.length ?? 0, values };
  }
  return { system, values: (picks) => into.values(picks) };
}

/** A statistic with no bound decides nothing, so it breaks no symmetry. */
export function deciding<One extends { condition: Condition }>(
  applied: readonly One[],
  { cutOff, least }: Demands,
): One[] {
  return applied.filter(({ condition }) => (cutOff ?? least) !== undefined || !isTerm(condition));
}

function isTerm(condition: Condition): boolean {
  return conditionKind(condition).isTerm?.(condition) ?? false;
}

/** An exchange and a rotation generate all renamings. */
function checkAlike(system: ChoiceSystem, domains: readonly Value[][], values: number[]): void {
  if (domains.length === 0 || values.length < 2) return;
  const keeps = invarianceTest(system);
  const holds = (cycle: number[]): boolean => {
    const renaming = [...domains[0].keys()];
    for (const [i, value] of cycle.entries()) renaming[value] = cycle[(i + 1) % cycle.length];
    return keeps({ cells: [...domains.keys()], values: renaming });
  };
  if (holds(values.slice(0, 2)) && (values.length === 2 || holds(values))) return;
  const other = values.slice(1).find((value) => !holds([values[0], value])) as number;
  const [a, b] = [values[0], other].map((value) => shown(domains[0][value]));
  throw new RangeError(
    `${a} and ${b} are declared interchangeable, but exchanging them changes the constraints as written`,
  );
}

/** The verdict on an assignment, by conditions on its variables' numbers. */
export function judgeVariables(
  domains: readonly Value[][],
  applied: readonly Applied[],
  { cutOff, least }: Demands,
): (assignment: Value[]) => Verdict {
  return (assignment) => {
    let [weight, score] = [1n, 0n];
    for (const { on, condition, outside } of applied) {
      // A cell that is left out leaves a hole in both lists.
      const [values, numbers]: [Value[], number[]] = [[], []];
      on.forEach((site, i) => {
        if (site >= 0) [values[i], numbers[i]] = [assignment[site], domains[site].indexOf(assignment[site])];
        else if (outside) [values[i], numbers[i]] = [outside.value, outside.number];
      });
      const own = conditionKind(condition).judge(condition, values, numbers);
      weight *= own.weight;
      score += own.score;
    }
    return { weight: score > (cutOff ?? score) || score < (least ?? score) ? 0n : weight, score };
  };
}

/** A condition of a strip, with the values of its variables. If `long`, one place of it spans the whole length. */
export interface Along {
  condition: Condition;
  values: readonly Value[];
  long: boolean;
}

/** For `AlongStrip`: the bounds on the totals over the whole length, and why those have no last state, if so. */
export function totalsAlong(all: readonly Along[], { cutOff, least }: Demands): { bounds: Integer[]; defect?: string } {
  const amounts = ({ condition, values }: Along): number[] =>
    conditionKind(condition).amounts?.(condition, values) ?? [];
  const long = all.filter(({ condition, long }) => long && !isTerm(condition));
  const totals = long.map(amounts);
  if ((cutOff ?? least) !== undefined) totals.push(all.filter(({ condition }) => isTerm(condition)).flatMap(amounts));
  const mixed = totals.some((list) => list.some((amount) => amount < 0) && list.some((amount) => amount > 0));
  const bounds = long.flatMap(({ condition, values }) => conditionKind(condition).bounds?.(condition, values) ?? []);
  return {
    bounds: [...bounds, cutOff ?? 0, least ?? 0],
    defect: mixed ? "a sum along this strip can both rise and fall, so its states never end" : undefined,
  };
}
