// Families of problems: a shape with n or k among its sides, or a function of those.

import { shown } from "../arguments.js";
import { atPlace } from "../errors.js";
import { sidesAt } from "../lattices/sides.js";
import { kindOf, sidesOf, withSides } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { type StripShape, stripShape } from "../problems/strips.js";
import type { Lengths } from "../strips/recurrence.js";

/** A problem with "n" or "k" among its sides, or a function from n and k to a problem. */
export type Family = Problem | ((n: number, k: number) => Problem);

/** Throws a TypeError, which names n, if a function gives no problem. Its own errors name n too. */
export function memberOf(family: Family, n: number | bigint, k?: number): Problem {
  if (typeof family !== "function")
    return withSides(family, sidesAt(sidesOf(family), BigInt(n), k === undefined ? undefined : BigInt(k)));
  const place = `for n = ${n}${k === undefined ? "" : ` and k = ${k}`}`;
  const problem = atPlace(place, () => family(Number(n), k as number));
  try {
    kindOf(problem);
  } catch {
    throw new TypeError(`${place}, the family's function gave ${shown(problem)}, which is no problem`);
  }
  if (sidesOf(problem).some((side) => typeof side !== "bigint"))
    throw new RangeError(`${place}, the family's function gave a problem whose side is a letter: use the number`);
  return problem;
}

/** Throws a RangeError unless the family's shape has each of these letters among its sides. */
export function checkLetters(family: Family, letters: ("n" | "k")[], question: string): void {
  if (typeof family === "function") return;
  const used = sidesOf(family).flatMap((side) => (typeof side === "bigint" ? [] : (side.of ?? "n")));
  if (letters.length === 1 && used.includes("k")) sidesAt(sidesOf(family), 0n);
  if (letters.every((letter) => used.includes(letter))) return;
  const wanted = letters.length > 1 ? "be n and another k, as in nxk" : "be n, as in 3xn";
  throw new RangeError(`for ${question}, a side of the lattice or region must ${wanted}`);
}

/** The strip and its lengths, if just one side depends on n. */
export function stripOf(problem: Problem): ({ shape: StripShape } & Lengths) | undefined {
  const growing = sidesOf(problem).flatMap((side, axis) => (typeof side === "bigint" ? [] : { ...side, axis }));
  const shape = growing.length === 1 ? stripShape(problem, growing[0].axis) : undefined;
  return shape && { shape, stride: Number(growing[0].times), offset: Number(growing[0].plus ?? 0) };
}
