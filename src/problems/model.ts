import type { Integer, Keys } from "../arguments.js";
import { checkObject, compact, integer, isRecord, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import {
  CONSTRAINT_KEYS,
  type Constraint,
  identity,
  type Statistic,
  TERM_KEYS,
  toCondition,
  type Value,
} from "./conditions.js";
import type { Problem } from "./problem.js";
import type { Lowered } from "./system.js";
import { type Applied, lowerVariables } from "./variables.js";

export interface ModelSpec<V extends Value = Value> {
  /** Each variable's domain. */
  variables: Record<string, readonly V[]>;
  constraints?: readonly Constraint<readonly string[], V>[];
  statistic?: Statistic<readonly string[], V>;
}

export interface Model {
  problem: "model";
  names: string[];
  domains: Value[][];
  applied: Applied[];
  scored: boolean;
  cutOff?: Integer;
}

const MAX_DOMAIN = 4000;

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
  const { applied, ...statistic } = readConditions(
    spec.constraints,
    spec.statistic,
    "constraint",
    (written, keys, where) => {
      if (!Array.isArray(written.on)) throw new TypeError(`${where} needs "on", a list of variables`);
      const on = written.on.map((name) => {
        const site = numbers.get(String(name));
        if (site === undefined) throw new RangeError(`${where} names the unknown variable "${name}"`);
        return site;
      });
      return {
        on,
        condition: toCondition(
          written,
          keys,
          on.map((site) => domains[site]),
          where,
        ),
      };
    },
  );
  return { problem: "model", names, domains, applied, ...statistic } as Model;
}

/** Reads the constraints, then the statistic's terms, each by `read`. */
export function readConditions<Scope, Read>(
  constraints: readonly { on: Scope }[] = [],
  statistic: { terms: readonly { on: Scope }[]; max?: Integer } | undefined,
  noun: string,
  read: (written: { on: Scope }, keys: Keys, where: string) => Read,
): { applied: Read[]; scored: boolean; cutOff?: Integer } {
  const checked: typeof read = (written, keys, where) => {
    if (!isRecord(written)) throw new TypeError(`${where} must be an object, not ${shown(written)}`);
    return read(written, keys, where);
  };
  const applied = constraints.map((written, i) => checked(written, CONSTRAINT_KEYS, `${noun} ${i + 1}`));
  if (statistic === undefined) return { applied, scored: false };
  checkObject(statistic, { name: "string?", terms: "list", max: "any?" }, "a statistic");
  const terms = statistic.terms.map((written, i) => checked(written, TERM_KEYS, `term ${i + 1} of the statistic`));
  const cutOff = statistic.max === undefined ? undefined : compact(integer(statistic.max, "the statistic's max"));
  return { applied: [...applied, ...terms], scored: true, cutOff };
}

export function toDomain(values: readonly Value[], name: string): Value[] {
  if (!Array.isArray(values) || !Array.from(values).every(isValue)) {
    throw new TypeError(`${name} must be a list of strings, numbers or booleans`);
  }
  checkSize(values.length, `values in ${name}`, MAX_DOMAIN);
  if (new Set(values.map(identity)).size < values.length) throw new RangeError(`${name} repeats a value`);
  return [...values];
}

/** NaN is none, as it does not equal itself. */
function isValue(value: unknown): boolean {
  return ["string", "number", "bigint", "boolean"].includes(typeof value) && !Number.isNaN(value);
}

export function lowerModel({ names, domains, applied, cutOff }: Model): Lowered<Record<string, Value>> {
  const { system, values } = lowerVariables(domains, applied, cutOff);
  return { system, decode: (picks) => Object.fromEntries(values(picks).map((value, site) => [names[site], value])) };
}
