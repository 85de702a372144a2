// Reads numbers off an expression that has no variable left.

import { type Integer, integer, isRecord, shown } from "../arguments.js";
import { greatestOf } from "../math/integers.js";
import { trim } from "../math/polynomials.js";
import { tablesFor } from "./sizing.js";
import { factsOf, type Tree } from "./tree.js";
import { showValue, type ValueSet } from "./values.js";

/** The polynomial in `symbol`, constant first, with the other symbols given values. Without one, it is a constant. */
export function polynomialOf(tree: Tree, symbol: string | undefined, at: Readonly<Record<string, Integer>>): bigint[] {
  const { unsummed, assumed } = factsOf(tree);
  if (unsummed.length > 0) {
    const names = unsummed.slice(0, 8).map(({ name }) => name);
    const more = unsummed.length > names.length ? ` and ${unsummed.length - names.length} more` : "";
    const subject = names.length === 1 ? `the variable ${names[0]} is` : `the variables ${names.join(", ")}${more} are`;
    throw new RangeError(`${subject} left unsummed: call sumOver first`);
  }
  if (!isRecord(at)) throw new TypeError(`give values by name, as in { Q: 3 }, not ${shown(at)}`);
  const given = new Map(Object.entries(at).map(([name, value]) => [name, integer(value, name)]));
  if (symbol !== undefined && given.has(symbol)) {
    throw new RangeError(`${symbol} cannot have a value when its coefficients are asked for`);
  }
  const size = given.get("Q");
  if (size !== undefined) checkRoom(assumed, size);

  const tables = tablesFor(tree);
  const result: bigint[] = [];
  for (const { coefficient, powers } of tables.terms(tables.expand(tree))) {
    let [value, degree] = [coefficient, 0];
    for (const [name, exponent] of powers) {
      const base = given.get(name);
      if (name === symbol) degree = exponent;
      else if (base !== undefined) value *= base ** BigInt(exponent);
      else throw new RangeError(`the result depends on ${name}: give it a value, or ask for coefficients("${name}")`);
    }
    while (result.length <= degree) result.push(0n);
    result[degree] += value;
  }
  return trim(result);
}

/** 1..Q must hold the integers that were taken to lie in it, and above them a value for each name. */
function checkRoom(assumed: ValueSet[], size: bigint): void {
  const values = assumed.flatMap((set) => (set.kind === "list" ? set.values : set.kind === "range" ? [set.to] : []));
  const names = [...new Set(values.filter((value) => typeof value === "string"))];
  const largest = greatestOf([0n, ...values.filter((value) => typeof value === "bigint")]);
  const least = largest + BigInt(names.length);
  if (least === 0n || size >= least) return;
  const stray = largest > 0n && largest > size ? largest : names[names.length - 1];
  throw new RangeError(
    `the constant ${showValue(stray)} is outside 1..Q at Q = ${size}: the result holds from Q = ${least} up`,
  );
}
