import { checkObject, type Integer, integer } from "../arguments.js";

/** A value that a variable can take: an integer, or a name. Different names are different values. */
export type Constant = Integer | string;

/** A list of constants, or the integers from `from` to `to`, both included. */
export type Values =
  | readonly Constant[]
  | {
      /** The first integer. */
      from: Integer;
      /** The last integer. */
      to: Integer;
    };

export type Value = bigint | string;

/** A set of values in its one normal form: consecutive integers are a range, and a list is sorted. */
export type ValueSet =
  { kind: "symbolic" } | { kind: "range"; from: bigint; to: bigint } | { kind: "list"; values: Value[] };

/** 1..Q, for a Q that is large enough to hold every positive integer and every name that it meets. */
export const SYMBOLIC: ValueSet = { kind: "symbolic" };

export function readValue(constant: unknown): Value {
  return typeof constant === "string" ? constant : integer(constant, "a constant that is not a name");
}

export function readValues(values: Values): ValueSet {
  if (Array.isArray(values)) return listOf(Array.from(values, readValue));
  if (typeof values !== "object" || values === null || !("from" in values)) {
    throw new TypeError(`values must be a list of constants or { from, to }, not ${String(values)}`);
  }
  checkObject(values, { from: "any", to: "any" }, "a range of values");
  return rangeOf(integer(values.from, "from"), integer(values.to, "to"));
}

export function listOf(given: Value[]): ValueSet {
  const distinct = [...new Set(given)];
  const integers = distinct.filter((value) => typeof value === "bigint").sort((a, b) => (a < b ? -1 : 1));
  const names = distinct.filter((value) => typeof value === "string").sort();
  const [from, to] = [integers[0], integers[integers.length - 1]];
  if (names.length === 0 && integers.length > 1 && to - from + 1n === BigInt(integers.length)) return rangeOf(from, to);
  return { kind: "list", values: [...integers, ...names] };
}

function rangeOf(from: bigint, to: bigint): ValueSet {
  return from < to ? { kind: "range", from, to } : { kind: "list", values: from === to ? [from] : [] };
}

/** The number of values; nothing for 1..Q. */
export function sizeOf(set: ValueSet): bigint | undefined {
  if (set.kind === "symbolic") return undefined;
  return set.kind === "range" ? set.to - set.from + 1n : BigInt(set.values.length);
}

function contains(set: ValueSet, value: Value): boolean {
  if (set.kind === "list") return set.values.includes(value);
  if (set.kind === "symbolic") return typeof value === "string" || value >= 1n;
  return typeof value === "bigint" && set.from <= value && value <= set.to;
}

export function intersect(a: ValueSet, b: ValueSet): ValueSet {
  if (a.kind === "list") return listOf(a.values.filter((value) => contains(b, value)));
  if (b.kind === "list") return intersect(b, a);
  if (a.kind === "symbolic") return b.kind === "symbolic" ? a : intersect(b, a);
  const { from, to } = b.kind === "range" ? b : { from: 1n, to: a.to };
  return rangeOf(a.from > from ? a.from : from, a.to < to ? a.to : to);
}

/** A value of the part that the whole lacks, if there is one. */
export function strayValue(part: ValueSet, whole: ValueSet): Value | undefined {
  if (part.kind === "symbolic") return undefined;
  if (part.kind === "list") return part.values.find((value) => !contains(whole, value));
  if (whole.kind !== "list") return [part.from, part.to].find((value) => !contains(whole, value));
  for (let value = part.from; value <= part.to; value++) if (!contains(whole, value)) return value;
  return undefined;
}

export function showValue(value: Value): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Equal sets, and only they, give equal text. */
export function showValues(set: ValueSet): string {
  if (set.kind === "symbolic") return "1..Q";
  return set.kind === "range" ? `${set.from}..${set.to}` : `[${set.values.map(showValue).join(", ")}]`;
}
