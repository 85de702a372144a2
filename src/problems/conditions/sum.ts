// The conditions `sum` and `count`.

import { checkObject, compact, type Integer, integer, type Keys } from "../../arguments.js";
import { sum } from "../../math/integers.js";
import { verdict } from "../kind.js";
import type { Condition, ConditionKind, Context, Spelling } from "./kind.js";
import { checkValues, identity, placeIn, type Value } from "./values.js";

/** Bounds on a total. Give `equals`, or either or both of `min` and `max`. */
export interface Bounds {
  /** The least total. */
  min?: Integer;
  /** The greatest total. */
  max?: Integer;
  /** The exact total. */
  equals?: Integer;
}

/**
 * It adds the values, or where `values` is given counts them. An open end of its range is infinite, and without a range
 * it adds to the statistic.
 */
export interface Sum extends Condition {
  kind: "sum";
  coefficients?: Integer[];
  values?: Value[];
  range?: [Integer, Integer];
}

export function isSum(condition: Condition): condition is Sum {
  return condition.kind === "sum";
}

export const SUMS: Record<string, Spelling> = {
  sum: {
    type: "object",
    roles: ["constraint", "term"],
    takes: "any",
    read({ sum: written }: { sum: Bounds & { coefficients?: Integer[] } }, context): Sum {
      const { domains, where } = context;
      const range = toRange(written, { coefficients: "list?" }, context);
      for (const value of new Set(domains.flat())) integer(value, `each value that ${where} adds`);
      const coefficients = written.coefficients?.map((x) => compact(integer(x, `each coefficient of ${where}`)));
      if (coefficients && coefficients.length !== domains.length) {
        throw new RangeError(`${where} has ${coefficients.length} coefficients for ${domains.length} variables`);
      }
      return { kind: "sum", coefficients, range };
    },
  },
  count: {
    type: "object",
    roles: ["constraint", "term"],
    takes: "any",
    read({ count }: { count: Bounds & { values: Value[] } }, context): Sum {
      const range = toRange(count, { values: "list" }, context);
      checkValues(count.values, context.domains, `${context.where} counts`);
      return { kind: "sum", values: [...count.values], range };
    },
  },
};

/** A term has none. `keys` are the others that it may have. */
function toRange(written: Bounds, keys: Keys, { role, where }: Context): Sum["range"] {
  checkObject(written, role === "term" ? keys : { ...keys, min: "any?", max: "any?", equals: "any?" }, where);
  if (role === "term") return undefined;
  const { equals, min = equals, max = equals } = written;
  if (min === undefined && max === undefined) throw new TypeError(`${where} needs equals, min or max`);
  if (equals !== undefined && [min, max].some((bound) => identity(bound as Integer) !== identity(equals)))
    throw new TypeError(`${where} has equals beside min or max`);
  const bound = (value: Integer): Integer => compact(integer(value, `each bound of ${where}`));
  return [min === undefined ? -Infinity : bound(min), max === undefined ? Infinity : bound(max)];
}

export const sumKind: ConditionKind<Sum> = {
  anyLength: ({ coefficients }) => !coefficients,
  isTerm: ({ range }) => !range,
  entries: (_condition, _scope, values) => values,
  bounds: ({ range = [] }) => range,
  amounts: ({ values: counted, coefficients = [1] }, values) =>
    counted ? [1] : coefficients.flatMap((factor) => values.map((value) => Number(factor) * Number(value))),

  lower({ on, condition: { values, coefficients, range }, outside, anchor }, into) {
    const counted = values && new Set(values.map(identity));
    const amount = (value: Value, i: number): bigint =>
      counted ? BigInt(counted.has(identity(value))) : BigInt(value) * BigInt(coefficients?.[i] ?? 1);
    const amounts = new Map<number, bigint>();
    let known = 0n;
    on.forEach((site, i) => {
      if (site < 0) known += outside ? amount(outside.value, i) : 0n;
      into.domains[site]?.forEach((value, number) => {
        const [choice, more] = [into.choice(site, number), amount(value, i)];
        if (more !== 0n) amounts.set(choice, (amounts.get(choice) ?? 0n) + more);
      });
    });
    const left = (bound: Integer): Integer =>
      bound === Infinity || bound === -Infinity ? bound : BigInt(bound) - known;
    into.addSum(amounts, range?.map(left));
    if (!range && known !== 0n) into.affect(anchor as number, () => ({ weight: 1n, score: known }));
  },

  judge({ values: counted, coefficients, range }, values) {
    // A clipped window has holes, so that each value keeps its coefficient.
    const total = counted
      ? BigInt(values.filter((value) => placeIn(counted, value) >= 0).length)
      : sum(values.flatMap((value, i) => BigInt(value) * BigInt(coefficients?.[i] ?? 1)));
    return range ? verdict(total >= range[0] && total <= range[1]) : { weight: 1n, score: total };
  },
};
