import type { Integer } from "../arguments.js";
import { checkObject } from "../arguments.js";
import { checkSize } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { type Constraint, type Statistic, toCondition, type Value } from "./conditions.js";
import { onVariables } from "./connected-condition.js";
import { judgeVariables } from "./judge.js";
import type { ProblemKind } from "./kind.js";
import { readConditions, toDomain } from "./model-spec.js";
import type { Problem } from "./problem.js";
import { type Applied, conditionEntries, lowerVariables } from "./variables.js";

export interface ModelSpec<V extends Value = Value> {
  /** Each variable's domain. */
  variables: Record<string, readonly V[]>;
  constraints?: readonly Constraint<readonly string[], V>[];
  statistic?: Statistic<readonly string[], V>;
}

export interface Model extends Problem {
  names: string[];
  domains: Value[][];
  applied: Applied[];
  scored: boolean;
  cutOff?: Integer;
}

/**
 * Assignments of values to variables that meet every constraint, each counted as the product of its weights.
 * Functions run now, once for each tuple of their variables' values, up to a million tuples; a domain has up to
 * 4,000 values. A TypeError or RangeError names the constraint with an unknown variable, a value outside its domain,
 * or a test that returns no boolean.
 */
export function model<V extends Value>(spec: ModelSpec<V>): Problem<Record<string, V>> {
  checkObject(spec, { variables: "object", constraints: "list?", statistic: "object?" }, "a model");
  const names = Object.keys(spec.variables);
  checkSize(names.length, "variables", MAX_SITES);
  const domains = names.map((name) => toDomain(spec.variables[name], `the domain of ${name}`));
  const numbers = new Map(names.map((name, site) => [name, site]));
  const { applied, ...statistic } = readConditions(spec.constraints, spec.statistic, (written, keys, where) => {
    if (!Array.isArray(written.on)) throw new TypeError(`${where} needs "on", a list of variables`);
    const on = written.on.map((name) => {
      const site = numbers.get(String(name));
      if (site === undefined) throw new RangeError(`${where} names the unknown variable "${name}"`);
      return site;
    });
    const condition = toCondition(
      written,
      keys,
      on.map((site) => domains[site]),
      where,
    );
    return {
      on,
      condition: condition.kind === "connected" ? onVariables(condition, written.on.map(String), where) : condition,
    };
  });
  return { problem: "model", names, domains, applied, ...statistic } as Problem<Record<string, V>>;
}

export const modelKind: ProblemKind<Model, Record<string, Value>> = {
  drawing: "values",
  hasStatistic: ({ scored }) => scored,

  entries({ domains, applied }) {
    const valuesOf = (sites: Iterable<number>): number =>
      [...sites].reduce((all, site) => all + domains[site].length, 0);
    return applied.reduce(
      (total, { on, condition }) => total + 3 + conditionEntries(condition, on.length, valuesOf(on)),
      domains.length + 2 * valuesOf(domains.keys()),
    );
  },

  lower({ names, domains, applied, cutOff }) {
    const { system, values } = lowerVariables(domains, applied, cutOff);
    return { system, decode: (picks) => Object.fromEntries(values(picks).map((value, site) => [names[site], value])) };
  },

  judge({ names, domains, applied, cutOff }) {
    const judged = judgeVariables(domains, applied, cutOff);
    return (solution) => judged(names.map((name) => solution[name]));
  },
};
