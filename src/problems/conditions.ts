// Turns the constraints and statistic terms that users write into plain data.
import type { Integer, Keys } from "../arguments.js";
import { checkObject, compact, integer, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import type { Table } from "../systems/rules/tuples.js";
import { FORBIDDEN } from "../systems/rules/tuples.js";
import type { Connected, Linkage } from "./connected-condition.js";
import { toLinkage } from "./connected-condition.js";

/** A variable's value. An integer past 2^53 is a bigint. */
export type Value = string | number | bigint | boolean;

/** Bounds on a total. Give `equals`, or either or both of `min` and `max`. */
export interface Bounds {
  min?: Integer;
  max?: Integer;
  equals?: Integer;
}

/** A constraint on the variables that `on` names. It has exactly one of the other keys, but for `otherwise`. */
export type Constraint<Scope = readonly string[], V extends Value = Value> = { on: Scope } & (
  | { allowed: readonly (readonly V[])[] }
  | { forbidden: readonly (readonly V[])[] }
  | { test(...values: V[]): boolean }
  | { weights: readonly (readonly [readonly V[], Integer])[]; otherwise?: Integer }
  | { weight(...values: V[]): Integer }
  | { sum: Bounds & { coefficients?: readonly Integer[] } }
  | { count: Bounds & { values: readonly V[] } }
  | { allDifferent: true }
  | { connected: Connected<V> }
);

/** A number that each solution has: the sum of some terms. Solutions above `max` do not count, and cost nothing. */
export interface Statistic<Scope = readonly string[], V extends Value = Value> {
  name?: string;
  terms: readonly ({ on: Scope } & (
    | { scores: readonly (readonly [readonly V[], Integer])[] }
    | { score(...values: V[]): Integer }
    | { sum: { coefficients?: readonly Integer[] } }
    | { count: { values: readonly V[] } }
  ))[];
  max?: Integer;
}

export interface Effect {
  weight: bigint;
  score: Integer;
}

/** A sum adds the values, or where `values` is given counts them. An open end of its range is infinite, and without
 * a range it adds to the statistic. */
export type Condition =
  | { kind: "table"; table: Table; effects: Effect[] }
  | { kind: "sum"; coefficients?: Integer[]; values?: Value[]; range?: [Integer, Integer] }
  | { kind: "allDifferent" }
  | Linkage;

const SUMS: Keys = { sum: "object?", count: "object?" };
export const CONSTRAINT_KEYS: Keys = {
  on: "any",
  allowed: "list?",
  forbidden: "list?",
  test: "function?",
  weights: "list?",
  otherwise: "any?",
  weight: "function?",
  ...SUMS,
  allDifferent: "any?",
  connected: "object?",
};
export const TERM_KEYS: Keys = { on: "any", scores: "list?", score: "function?", ...SUMS };
const MAX_TUPLES = 1_000_000;

/** Every key that a constraint or a term can have. */
interface Written {
  allowed: Value[][];
  forbidden: Value[][];
  weights: [Value[], Integer][];
  scores: [Value[], Integer][];
  otherwise?: Integer;
  allDifferent: unknown;
  connected: Connected;
  test(...values: Value[]): unknown;
  weight(...values: Value[]): unknown;
  score(...values: Value[]): unknown;
  sum: Bounds & { coefficients?: Integer[] };
  count: Bounds & { values: Value[] };
}

/** Checks one constraint or term, named `where` in messages, and tabulates its function over `domains`. */
export function toCondition(written: object, keys: Keys, domains: readonly Value[][], where: string): Condition {
  const given = Object.keys(written).filter((key) => key !== "on" && !(key === "otherwise" && "weights" in written));
  const kinds = Object.keys(keys).filter((key) => key !== "on" && key !== "otherwise");
  if (given.length !== 1 || !kinds.includes(given[0])) {
    throw new TypeError(
      `${where} needs "on" and exactly one of ${kinds.join(", ")}, but has ${given.join(", ") || "none"}`,
    );
  }
  checkObject(written, { ...keys, [given[0]]: keys[given[0]].replace("?", "") as Keys[string] }, where);
  const it = written as Written;
  const weighs = (weight: unknown): Effect => ({ weight: integer(weight, `each weight of ${where}`), score: 0 });
  const scores = (score: unknown): Effect => ({ weight: 1n, score: compact(integer(score, `each score of ${where}`)) });
  const listed = (rows: [Value[], Effect][], otherwise: Effect): Condition =>
    toTable(
      rows.map(([tuple, effect]) => [valueNumbers(tuple, domains, where), effect]),
      otherwise,
      where,
    );
  const computed = (effect: (values: Value[]) => Effect, otherwise: Effect): Condition =>
    toTable(tabulate(domains, effect, where), otherwise, where);

  switch (given[0]) {
    case "allowed":
      return listed(
        it.allowed.map((tuple) => [tuple, weighs(1)]),
        weighs(0),
      );
    case "forbidden":
      return listed(
        it.forbidden.map((tuple) => [tuple, weighs(0)]),
        weighs(1),
      );
    case "weights":
      return listed(
        pairsIn(it.weights, where).map(([tuple, weight]) => [tuple, weighs(weight)]),
        weighs(it.otherwise === undefined ? 1 : it.otherwise),
      );
    case "scores":
      return listed(
        pairsIn(it.scores, where).map(([tuple, score]) => [tuple, scores(score)]),
        scores(0),
      );
    case "test":
      return computed((values) => {
        const verdict = it.test(...values);
        if (typeof verdict === "boolean") return weighs(Number(verdict));
        throw new TypeError(
          `the test of ${where} must return a boolean, but gave ${String(verdict)} for ${shown(values)}`,
        );
      }, weighs(0));
    case "weight":
      return computed((values) => weighs(it.weight(...values)), weighs(0));
    case "score":
      return computed((values) => scores(it.score(...values)), scores(0));
    case "allDifferent":
      if (it.allDifferent !== true) throw new TypeError(`allDifferent of ${where} can only be true`);
      return { kind: "allDifferent" };
    case "connected": {
      const linkage = toLinkage(it.connected, where);
      checkValues(linkage.values, domains, `${where} connects`);
      return linkage;
    }
    default:
      return toSum(it, domains, keys === CONSTRAINT_KEYS, where);
  }
}

function toSum({ sum, count }: Written, domains: readonly Value[][], bounded: boolean, where: string): Condition {
  const keys: Keys = count ? { values: "list" } : { coefficients: "list?" };
  checkObject(sum ?? count, bounded ? { ...keys, min: "any?", max: "any?", equals: "any?" } : keys, where);
  const range = bounded ? toRange(sum ?? count, where) : undefined;
  if (count) {
    checkValues(count.values, domains, `${where} counts`);
    return { kind: "sum", values: [...count.values], range };
  }
  for (const value of new Set(domains.flat())) integer(value, `each value that ${where} adds`);
  const coefficients = sum.coefficients?.map((factor) => compact(integer(factor, `each coefficient of ${where}`)));
  if (coefficients && coefficients.length !== domains.length) {
    throw new RangeError(`${where} has ${coefficients.length} coefficients for ${domains.length} variables`);
  }
  return { kind: "sum", coefficients, range };
}

function checkValues(values: readonly Value[], domains: readonly Value[][], use: string): void {
  const stray = values.findIndex((value) => domains.every((domain) => placeIn(domain, value) < 0));
  if (stray >= 0 && domains.length > 0)
    throw new RangeError(`${use} ${shown(values[stray])}, which is in no domain of its variables`);
}

function toRange({ equals, min = equals, max = equals }: Bounds, where: string): [Integer, Integer] {
  if (min === undefined && max === undefined) throw new TypeError(`${where} needs equals, min or max`);
  if (
    equals !== undefined &&
    (identity(min as Integer) !== identity(equals) || identity(max as Integer) !== identity(equals))
  ) {
    throw new TypeError(`${where} has equals beside min or max`);
  }
  const bound = (value: Integer): Integer => compact(integer(value, `each bound of ${where}`));
  return [min === undefined ? -Infinity : bound(min), max === undefined ? Infinity : bound(max)];
}

/** What is the same for equal values, such as 1 and 1n. */
export function identity(value: Value): Value {
  return typeof value === "number" && Number.isInteger(value) && !Number.isSafeInteger(value)
    ? BigInt(value)
    : typeof value === "bigint"
      ? compact(value)
      : value;
}

/** The value's number in a domain, or -1. */
export function placeIn(domain: readonly Value[], value: Value): number {
  const place = domain.indexOf(value);
  return place >= 0 ? place : domain.findIndex((other) => identity(other) === identity(value));
}

function pairsIn<Pair>(list: Pair[], where: string): Pair[] {
  const odd = list.findIndex((pair) => !Array.isArray(pair) || pair.length !== 2);
  if (odd < 0) return list;
  throw new TypeError(`${where} must list pairs of a tuple and a number, unlike ${shown(list[odd])}`);
}

function valueNumbers(tuple: Value[], domains: readonly Value[][], where: string): number[] {
  if (!Array.isArray(tuple) || tuple.length !== domains.length) {
    throw new RangeError(`${where} is on ${domains.length} variables, but has the tuple ${shown(tuple)}`);
  }
  return tuple.map((value, i) => {
    const number = placeIn(domains[i], value);
    if (number >= 0) return number;
    throw new RangeError(`${where} has the value ${shown(value)}, outside the domain ${shown(domains[i])}`);
  });
}

function tabulate(
  domains: readonly Value[][],
  effect: (values: Value[]) => Effect,
  where: string,
): [number[], Effect][] {
  const tuples = domains.reduce((size, domain) => size * domain.length, 1);
  checkSize(tuples, `tuples for the function of ${where}`, MAX_TUPLES, {
    advice: "split it, or use sum, count or allDifferent",
  });
  let rows: number[][] = [[]];
  for (const domain of domains) rows = rows.flatMap((row) => domain.map((_, number) => [...row, number]));
  return rows.map((row) => [row, effect(row.map((number, i) => domains[i][number]))]);
}

function toTable(entries: [number[], Effect][], otherwise: Effect, where: string): Condition {
  const effects: Effect[] = [];
  const numbers = new Map<string, number>();
  const outcomeOf = (effect: Effect): number => {
    if (effect.weight === 0n) return FORBIDDEN;
    const key = `${effect.weight} ${effect.score}`;
    if (!numbers.has(key)) numbers.set(key, effects.push(effect) - 1);
    return numbers.get(key) as number;
  };
  const table: Table = { rows: [], outcomes: [], otherwise: outcomeOf(otherwise) };
  const seen = new Map<string, number>();
  for (const [row, effect] of entries) {
    const [key, outcome] = [row.join(), outcomeOf(effect)];
    if ((seen.get(key) ?? outcome) !== outcome) throw new RangeError(`${where} gives one tuple two different numbers`);
    if (!seen.has(key) && outcome !== table.otherwise) {
      table.rows.push(row);
      table.outcomes.push(outcome);
    }
    seen.set(key, outcome);
  }
  return { kind: "table", table, effects };
}
