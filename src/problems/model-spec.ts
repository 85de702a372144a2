// What the specs of flat models, grid models and graph models share.

import { checkObject, compact, type Integer, integer, isRecord, type Keys, shown } from "../arguments.js";
import type { Context } from "./conditions/kind.js";
import { checkValues, identity, placeIn, toDomain, type Value } from "./conditions/values.js";
import type { Rules, Statistic } from "./conditions/written.js";

export const RULE_KEYS: Keys = {
  constraints: "list?",
  statistic: "object?",
  statistics: "object?",
  interchangeable: "any?",
};

/** What a problem's own statistic may always be called. */
export const OWN_STATISTIC = "statistic";

/** A model's rules, as they were read. */
export interface ReadRules<Read> {
  applied: Read[];
  scored: boolean;
  cutOff?: Integer;
  /** The least statistic that counts. */
  least?: Integer;
  /** Numbers of values, in the one domain that all variables have. */
  interchangeable?: number[];
  /** The name of the statistic, and the further ones. */
  statisticName?: string;
  statistics?: { name: string; min?: Integer; max?: Integer }[];
  /** Those of the further ones that a question needs. */
  by?: string[];
}

/** What the kinds of model tell from their rules alone. */
export const BY_RULES = {
  statistics: ({ scored, statisticName = OWN_STATISTIC, statistics = [] }: ReadRules<unknown>) => ({
    own: scored ? statisticName : undefined,
    further: statistics.map(({ name }) => name),
  }),
  asymmetry: ({ statistics = [] }: ReadRules<unknown>): string | undefined =>
    statistics.some(({ min, max }) => (min ?? max) !== undefined)
      ? 'it does not heed bounds in "statistics": put them in "statistic", or in a constraint'
      : undefined,
};

/** Reads the constraints, then the statistic's terms, each by `read`. `domains` are all that variables have. */
export function readRules<Scope, Placing, Read>(
  spec: Rules<Scope, Value, Placing>,
  domains: readonly Value[][],
  read: (written: { on: Scope } & Placing, context: Pick<Context, "role" | "where" | "statistic">) => Read,
): ReadRules<Read> {
  const { constraints = [], statistic, statistics = {} } = spec;
  const checked: typeof read = (written, context) => {
    if (!isRecord(written)) throw new TypeError(`${context.where} must be an object, not ${shown(written)}`);
    return read(written, context);
  };
  const applied = constraints.map((written, i) =>
    checked(written, { role: "constraint", where: `constraint ${i + 1}` }),
  );
  const declared = spec.interchangeable !== undefined && spec.interchangeable !== false;
  const alike = declared && { interchangeable: toInterchangeable(spec.interchangeable, domains) };
  const readStatistic = (written: Statistic<Scope, Value, Placing>, title: string, name?: string) => {
    const keys: Keys = { terms: "list", min: "any?", max: "any?", equals: "any?" };
    checkObject(
      written,
      name === undefined ? { name: "string?", ...keys } : keys,
      name === undefined ? "a statistic" : title,
    );
    for (const [i, term] of written.terms.entries())
      applied.push(checked(term, { role: "term", where: `term ${i + 1} of ${title}`, statistic: name }));
    if (written.equals !== undefined && (written.min ?? written.max) !== undefined)
      throw new TypeError(`${title} has equals beside min or max`);
    const [min, max] = (["min", "max"] as const).map((end) => {
      const key = written.equals === undefined ? end : "equals";
      return written[key] === undefined ? undefined : compact(integer(written[key], `${title}'s ${key}`));
    });
    return { min, max };
  };
  const own = statistic && readStatistic(statistic, "the statistic");
  const named = Object.entries(statistics).map(([name, written]) => {
    if (statistic && name === (statistic.name ?? OWN_STATISTIC))
      throw new RangeError(`two statistics are named "${name}"`);
    if (!/^[^,\s]([^,]*[^,\s])?$/.test(name))
      throw new RangeError(`the name of a statistic must have no comma, nor a blank at an end, unlike ${shown(name)}`);
    return { name, ...readStatistic(written, `the statistic "${name}"`, name) };
  });
  const further = named.length > 0 && { statistics: named };
  if (!own) return { applied, scored: false, ...alike, ...further };
  const least = own.min !== undefined && { least: own.min };
  return { applied, scored: true, cutOff: own.max, ...alike, ...least, ...further, statisticName: statistic.name };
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
