// The values of variables.

import { compact, shown } from "../../arguments.js";
import { checkSize } from "../../errors.js";

/** A variable's value. An integer past 2^53 is a bigint. */
export type Value = string | number | bigint | boolean;

const MAX_DOMAIN = 4000;

export function toDomain(values: readonly Value[], name: string): Value[] {
  if (!Array.isArray(values) || !Array.from(values).every(isValue)) {
    throw new TypeError(`${name} must be a list of strings, numbers or booleans`);
  }
  checkSize(values.length, `values in ${name}`, MAX_DOMAIN);
  if (new Set(values.map(identity)).size < values.length) throw new RangeError(`${name} repeats a value`);
  return [...values];
}

/** NaN is none, as it does not equal itself. */
export function isValue(value: unknown): boolean {
  return ["string", "number", "bigint", "boolean"].includes(typeof value) && !Number.isNaN(value);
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

/** Throws a RangeError, which starts with `use`, for a value that no domain has. */
export function checkValues(values: readonly Value[], domains: readonly Value[][], use: string): void {
  const stray = values.findIndex((value) => domains.every((domain) => placeIn(domain, value) < 0));
  if (stray >= 0 && domains.length > 0)
    throw new RangeError(`${use} ${shown(values[stray])}, which is in no domain of its variables`);
}
