import { type Integer, integer } from "../arguments.js";
import { polynomialOf } from "./numbers.js";
import { showTree } from "./show.js";
import { tablesFor } from "./sizing.js";
import { sumOver } from "./summation.js";
import { branch, distinctVariables, factsOf, leaf, type Tree } from "./tree.js";
import {
  type Constant,
  intersect,
  listOf,
  readValue,
  readValues,
  SYMBOLIC,
  showValue,
  showValues,
  sizeOf,
  strayValue,
  type ValueSet,
  type Values,
} from "./values.js";

/** A part that cannot have more terms than this is printed multiplied out. */
const PRINTED_TERMS = 256;

/** Something to sum over. Made by `variable`. */
export class Variable {
  /** The name, by which two variables are the same. */
  readonly name: string;
  /** @internal */
  readonly values: ValueSet;

  /** @internal */
  constructor(name: string, values: ValueSet) {
    this.name = name;
    this.values = values;
  }

  /** The name. */
  toString(): string {
    return this.name;
  }
}

/** A polynomial in deltas, Q and markers, with integer coefficients. It never changes. */
export class Expression {
  /**
   * The work of the calls to `sumOver` and `simplify` that led here: one for each product of two terms, and one for
   * each term that a variable was summed out of. A term is a product of deltas with a polynomial as its coefficient.
   */
  readonly termsProcessed: number;
  /** @internal */
  readonly tree: Tree;

  /** @internal */
  constructor(tree: Tree, termsProcessed = 0) {
    this.tree = tree;
    this.termsProcessed = termsProcessed;
  }

  /**
   * The sum over all values of these variables, which may be given in any order, singly or in arrays. Other variables
   * stay free.
   *
   * @cost A product is summed one variable at a time, so the cost is exponential only in how many variables meet at
   * once.
   * @throws A RangeError if a variable is given twice, and a LimitError past 250,000 terms or 512 MiB at once.
   */
  sumOver(...variables: (Variable | readonly Variable[])[]): Expression {
    const summed = variables.flat();
    const names = new Set<string>();
    for (const each of summed) {
      checkVariable(each, "sumOver");
      if (names.has(each.name)) throw new RangeError(`the variable ${each.name} is summed over twice`);
      names.add(each.name);
    }
    const { unsummed, assumed } = factsOf(this.tree);
    const free = distinctVariables([...unsummed, ...summed]).filter(({ name }) => !names.has(name));
    const tables = tablesFor(this.tree, summed);
    const tree = { ...sumOver(tables, this.tree, summed), facts: { unsummed: free, assumed } };
    return new Expression(tree, this.termsProcessed + tables.processed);
  }

  /**
   * The same expression multiplied out, with like terms collected.
   *
   * @throws A LimitError as `sumOver` does.
   */
  simplify(): Expression {
    const facts = factsOf(this.tree);
    const tables = tablesFor(this.tree);
    const terms = tables.terms(tables.expand(this.tree));
    return new Expression(leaf(terms, facts), this.termsProcessed + tables.processed);
  }

  /**
   * The integer that this expression comes to. `at` gives values to Q and the markers, as in `{ Q: 3 }`.
   *
   * @throws A RangeError that names a variable left unsummed, a symbol with no value, or a constant beyond Q.
   */
  value(at: Readonly<Record<string, Integer>> = {}): bigint {
    return polynomialOf(this.tree, undefined, at)[0] ?? 0n;
  }

  /**
   * The coefficients of this expression as a polynomial in `symbol`, which is "Q" or a marker's name. The constant
   * comes first, and there are no trailing zeros. `at` gives values to the other symbols.
   *
   * @throws As `value` does.
   */
  coefficients(symbol: string, at: Readonly<Record<string, Integer>> = {}): bigint[] {
    return polynomialOf(this.tree, checkName(symbol, "the symbol"), at);
  }

  /** Such as `Q - 2 + delta(x, z)`. Small parts are simplified, and large products keep their brackets. */
  toString(): string {
    factsOf(this.tree); // Refuses two variables of one name.
    return showTree(this.tree, (part) => {
      if (part.size > PRINTED_TERMS) return part;
      const tables = tablesFor(part);
      return leaf(tables.terms(tables.expand(part)));
    });
  }
}

/**
 * A variable over the given values, or if there are none, over 1..Q with Q symbolic. Variables of the same name are the
 * same variable.
 *
 * @cost Linear in a list of values. A range costs nothing for being long.
 * @throws A TypeError for an empty name, and a RangeError for an empty list or range.
 * @example
 * ```js
 * import { sum, variable } from "latticount/deltas";
 *
 * const x = variable("x", { from: 0, to: 9 });
 * console.log(sum(1).sumOver(x).value()); // 10n
 * ```
 */
export function variable(name: string, values?: Values): Variable {
  checkName(name, "a variable");
  const set = values === undefined ? SYMBOLIC : readValues(values);
  if (sizeOf(set) === 0n) throw new RangeError(`the variable ${name} has no values`);
  return new Variable(name, set);
}

/**
 * A formal variable, whose powers keep the values of a statistic apart. It is never summed over. `marker("Q")` is Q
 * itself.
 *
 * @cost Constant.
 * @throws A TypeError for an empty name.
 * @example
 * ```js
 * import { marker, product, sum } from "latticount/deltas";
 *
 * const step = sum(1, marker("w"));
 * console.log(product(step, step).coefficients("w")); // [ 1n, 2n, 1n ]
 * ```
 */
export function marker(name: string): Expression {
  return new Expression(leaf([{ coefficient: 1n, powers: [[checkName(name, "a marker"), 1]], blocks: [] }]));
}

/**
 * The extended Kronecker delta: 1 when all its variables and constants are equal, and otherwise 0.
 *
 * @cost Linear in the arguments and their lists of values.
 * @throws A RangeError if a constant is outside the range of one of the variables, and a TypeError for an argument that
 * is neither a variable nor a constant.
 * @example
 * ```js
 * import { delta, variable } from "latticount/deltas";
 *
 * const [x, y] = [variable("x"), variable("y")];
 * console.log(String(delta(x, y).sumOver(x, y))); // Q
 * ```
 */
export function delta(...members: (Variable | Constant)[]): Expression {
  const variables = members.filter((member) => member instanceof Variable);
  const constants = members.filter((member) => !(member instanceof Variable)).map(readValue);
  const sets = constants.map((constant) => listOf([constant]));
  return block(variables, sets);
}

/**
 * 1 when the variable has one of these values, and otherwise 0.
 *
 * @cost Linear in a list of values. A range costs nothing for being long.
 * @throws A RangeError if a value is outside the variable's range, and a TypeError if the first argument is no
 * variable.
 * @example
 * ```js
 * import { variable, within } from "latticount/deltas";
 *
 * const x = variable("x", { from: 0, to: 9 });
 * console.log(within(x, [2, 3, 5, 7]).sumOver(x).value()); // 4n
 * ```
 */
export function within(limited: Variable, values: Values): Expression {
  checkVariable(limited, "within");
  return block([limited], [readValues(values)]);
}

function block(members: Variable[], limits: ValueSet[]): Expression {
  const variables = distinctVariables(members);
  for (const { name, values } of variables) {
    for (const limit of limits) {
      const stray = strayValue(limit, values);
      if (stray === undefined) continue;
      throw new RangeError(`the constant ${showValue(stray)} is outside the range of ${name}, ${showValues(values)}`);
    }
  }
  const sets = [...variables.map(({ values }) => values), ...limits];
  const values = sets.length > 0 ? sets.reduce(intersect) : SYMBOLIC;
  const facts = { unsummed: variables, assumed: sets.includes(SYMBOLIC) ? [values, ...limits] : [] };
  const blocks = variables.length > 0 ? [{ variables, values }] : [];
  return new Expression(leaf(sizeOf(values) === 0n ? [] : [{ coefficient: 1n, powers: [], blocks }], facts));
}

/** An expression, or an integer that stands for a constant expression. */
export type Operand = Expression | Integer;

/**
 * The sum of expressions and integers, given singly or in arrays. It is 0 if there are none.
 *
 * @cost Linear in the number of summands.
 * @throws A TypeError for a summand that is neither an expression nor a number, such as a bare variable. A RangeError
 * for a number that is no integer.
 * @example
 * ```js
 * import { marker, sum } from "latticount/deltas";
 *
 * console.log(sum(marker("Q"), [1, 2]).value({ Q: 4 })); // 7n
 * ```
 */
export function sum(...summands: (Operand | readonly Operand[])[]): Expression {
  return combine("sum", summands.flat());
}

/**
 * The product of expressions and integers, given singly or in arrays. It is 1 if there are none.
 *
 * @cost Linear in the number of factors, as the product is not multiplied out.
 * @throws As {@link sum} does.
 * @example
 * ```js
 * import { delta, product, variable } from "latticount/deltas";
 *
 * const [x, y, z] = ["x", "y", "z"].map((name) => variable(name));
 * console.log(String(product(delta(x, y), delta(y, z)).simplify())); // delta(x, y, z)
 * ```
 */
export function product(...factors: (Operand | readonly Operand[])[]): Expression {
  return combine("product", factors.flat());
}

/**
 * `first` less `second`. `difference(1, delta(x, y))` says that x and y differ.
 *
 * @cost Constant.
 * @throws As {@link sum} does.
 * @example
 * ```js
 * import { delta, difference, variable } from "latticount/deltas";
 *
 * const [x, y] = [variable("x"), variable("y")];
 * console.log(String(difference(1, delta(x, y)).sumOver(x, y))); // Q^2 - Q
 * ```
 */
export function difference(first: Operand, second: Operand): Expression {
  return combine("sum", [first, combine("product", [-1, second])]);
}

function combine(kind: "sum" | "product", operands: Operand[]): Expression {
  const parts = operands.map(toExpression);
  const trees = parts.map((part) => part.tree);
  const processed = parts.reduce((total, part) => total + part.termsProcessed, 0);
  return new Expression(branch(kind, trees), processed);
}

function toExpression(operand: unknown): Expression {
  if (operand instanceof Expression) return operand;
  if (operand instanceof Variable) throw new TypeError(`the variable ${operand} can stand only in delta or within`);
  const coefficient = integer(operand, "an operand that is not an expression");
  return new Expression(leaf([{ coefficient, powers: [], blocks: [] }]));
}

function checkName(name: unknown, owner: string): string {
  if (typeof name === "string" && name !== "") return name;
  throw new TypeError(
    `the name of ${owner} must be a string that is not empty, not ${name === "" ? '""' : typeof name}`,
  );
}

function checkVariable(given: unknown, caller: string): void {
  if (!(given instanceof Variable)) throw new TypeError(`${caller} takes what variable() made, not ${String(given)}`);
}
