// What the specs of flat models, grid models and graph models share.

import type { Integer, Keys } from "../arguments.js";
import { checkObject, compact, integer, isRecord, shown } from "../arguments.js";
import type { Context } from "./conditions/kind.js";
import { checkValues, identity, placeIn, toDomain, type Value } from "./conditions/values.js";
import type { Rules } from "./conditions/written.js";

export const RULE_KEYS: Keys = { constraints: "list?", statistic: "object?", interchangeable: "any?" };

/** A model's rules, as they were read. */
export interface ReadRules<Read> {
  applied: Read[];
  scored: boolean;
  cutOff?: Integer;
  /** The least statistic that counts. */
  least?: Integer;
  /** Numbers of values, in the one domain that all variables have. */
  interchangeable?: number[];
}

/** Reads the constraints, then the statistic's terms, each by `read`. `domains` are all that variables have. */
export function readRules<Scope, Placing, Read>(
  spec: Rules<Scope, Value, Placing>,
  domains: readonly Value[][],
  read: (written: { on: Scope } & Placing, context: Pick<Context, "role" | "where">) => Read,
): ReadRules<Read> {
  const { constraints = [], statistic } = spec;
  const checked: typeof read = (written, context) => {
    if (!isRecord(written)) throw new TypeError(`${context.where} must be an object, not ${shown(written)}`);
    return read(written, context);
  };
  const applied = constraints.map((written, i) =>
    checked(written, { role: "constraint", where: `constraint ${i + 1}` }),
  );
  const declared = spec.interchangeable !== undefined && spec.interchangeable !== false;
  const alike = declared && { interchangeable: toInterchangeable(spec.interchangeable, domains) };
  if (statistic === undefined) return { applied, scored: false, ...alike };
  checkObject(statistic, { name: "string?", terms: "list", min: "any?", max: "any?" }, "a statistic");
  const terms = statistic.terms.map((written, i) =>
    checked(written, { role: "term", where: `term ${i + 1} of the statistic` }),
  );
  const cutOff = statistic.max === undefined ? undefined : compact(integer(statistic.max, "the statistic's max"));
  const least = statistic.min !== undefined && { least: compact(integer(statistic.min, "the statistic's min")) };
  return { applied: [...applied, ...terms], scored: true, cutOff, ...alike, ...least };
}

function toInterchangeable(given: unknown, [domain = [], ...others]: readonly Value[][]): number[] {
  const differs = (other: Value[]): boolean =>
    other.length !== domain.length || other.some((value, i) => identity(value) !== identity(domain[i]));
  if (others.some(differs)) throw new RangeError("interchangeable needs all variables to have the same list of values");
  if (given === true) return [...domain.keys()];
  const values = toDomain(given as Value[], "interchangeable, unless true,");
  checkValues(values, [domain], "interchangeable has");
  return values.map((value) => placeIn(domain, value));
}
