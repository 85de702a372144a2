// What the specs of flat models and of grid models share.

import type { Integer, Keys } from "../arguments.js";
import { checkObject, compact, integer, isRecord, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import type { Value } from "./conditions.js";
import { CONSTRAINT_KEYS, identity, TERM_KEYS } from "./conditions.js";

const MAX_DOMAIN = 4000;

/** Reads the constraints, then the statistic's terms, each by `read`. */
export function readConditions<Scope, Read>(
  constraints: readonly { on: Scope }[] = [],
  statistic: { terms: readonly { on: Scope }[]; max?: Integer } | undefined,
  read: (written: { on: Scope }, keys: Keys, where: string) => Read,
): { applied: Read[]; scored: boolean; cutOff?: Integer } {
  const checked: typeof read = (written, keys, where) => {
    if (!isRecord(written)) throw new TypeError(`${where} must be an object, not ${shown(written)}`);
    return read(written, keys, where);
  };
  const applied = constraints.map((written, i) => checked(written, CONSTRAINT_KEYS, `constraint ${i + 1}`));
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
