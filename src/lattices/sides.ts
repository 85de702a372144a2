import type { Integer } from "../arguments.js";
import { integer } from "../arguments.js";
import { checkSize } from "../errors.js";
import { parseInteger } from "../math/parse.js";

/** A length: an integer, or for `terms` and `recurrence` the text "n" or a multiple such as "2n". */
export type Length = Integer | `${number | ""}n`;

export type Side = bigint | { times: bigint };

/** The most vertices, cells or variables that a problem may have when written out. */
export const MAX_SITES = 1_000_000;

export function toSide(length: Length | string, name = "a side"): Side {
  if (typeof length !== "string") return integer(length, name, 0);
  const multiple = /^\s*([1-9]\d*)?n\s*$/i.exec(length);
  return multiple ? { times: BigInt(multiple[1] ?? 1) } : integer(parseInteger(length, name), name, 0);
}

/** Splits a name such as "torus:4x10^9" by a table of the kinds and how each is written, such as "RxC". */
export function parseShape<Kind extends string>(name: string, forms: Record<Kind, string[]>): [Kind, Side[]] {
  const [, word = "", rest = ""] = /^([^:]*):(.*)$/s.exec(name.trim().toLowerCase()) ?? [];
  const sides = rest.split(/[x×,]/);
  const known = Object.hasOwn(forms, word) ? forms[word as Kind] : [];
  if (known.some((form) => form.split(/[x,]/).length === sides.length)) {
    return [word as Kind, sides.map((side) => toSide(side, `each side of ${name}`))];
  }
  const all = Object.entries<string[]>(forms).flatMap(([kind, list]) => list.map((form) => `${kind}:${form}`));
  throw new RangeError(`"${name}" is not one of ${all.join(", ")}`);
}

/** The sides with n put in. */
export function sidesAt(sides: readonly Side[], n: bigint): bigint[] {
  return sides.map((side) => (typeof side === "bigint" ? side : side.times * n));
}

/** The sides as numbers, once `size` shows that the shape can be written out. */
export function plainSides(sides: readonly Side[], size = (all: number[]) => all.reduce((a, b) => a * b)): number[] {
  if (sides.some((side) => typeof side !== "bigint")) {
    throw new RangeError("a side is n, which needs terms (--terms K) or a recurrence (--recurrence)");
  }
  if (sides.length > 1 && sides.includes(0n) && size(sides.map((side) => (side ? 1 : 0))) === 0)
    return sides.map(() => 0);
  const plain = sides.map(Number);
  checkSize(size(plain), "cells", MAX_SITES, {
    advice: "only the plain count of a narrow strip may have a huge side",
  });
  return plain;
}
