// The functions that make a problem from another one.

import { isRecord, shown } from "../arguments.js";
import { type Rational, toFraction } from "../math/fractions.js";
import type { Amended, Amendments, Numbers } from "./amended.js";
import { isValue, type Value } from "./conditions/values.js";
import { kindOf } from "./kinds.js";
import type { Problem } from "./problem.js";

/**
 * Only the solutions in which these variables have these values. A member of a set is 1 or 0. The names are those that
 * `marginals` gives. A question about the result throws a RangeError for an unknown name or value, and for `distinct`
 * and `recurrence`. It costs what it did before, but colors are told apart, so a coloring has up to colors^width states.
 */
export function given<Solution>(problem: Problem<Solution>, values: Record<string, Value>): Problem<Solution> {
  const more = givenValues(values);
  return amend(problem, ({ given = [] }) => ({ given: [...given, ...more] }));
}

/** @internal */
export function givenValues(values: Record<string, Value>): [string, Value][] {
  if (!isRecord(values)) throw new TypeError(`the given values must be an object, not ${shown(values)}`);
  const entries = Object.entries(values);
  const odd = entries.find(([, value]) => !isValue(value));
  if (odd) throw new TypeError(`the value given for ${shown(odd[0])} must be a string, a number or a boolean`);
  return entries;
}

/**
 * The same sets, whose statistic is now the sum of their members' scores: an attribute of the graph's vertices or edges,
 * or numbers by name, where the others have 0. They may be fractions. Throws a RangeError for what is no number; a
 * question about the result throws one for an unknown member or attribute, or if the solutions are no sets.
 */
export function withScores<Solution>(
  problem: Problem<Solution>,
  scores: string | Record<string, Rational>,
): Problem<Solution> {
  return amend(problem, () => ({ scores: toNumbers(scores, "score") }));
}

/** The same for weights, where the others have 1. A set counts as the product of its members' weights. */
export function withWeights<Solution>(
  problem: Problem<Solution>,
  weights: string | Record<string, Rational>,
): Problem<Solution> {
  return amend(problem, (earlier) => {
    if (earlier.weights) throw new RangeError("this problem has been given weights already");
    return { weights: toNumbers(weights, "weight") };
  });
}

function amend<Solution>(problem: Problem<Solution>, change: (earlier: Amendments) => Amendments): Problem<Solution> {
  kindOf(problem);
  const { amended = {} } = problem as Partial<Amended>;
  return { ...problem, amended: { ...amended, ...change(amended) } } as Problem<Solution>;
}

function toNumbers(numbers: string | Record<string, Rational>, noun: string): Numbers {
  if (typeof numbers === "string" && numbers !== "") return numbers;
  if (!isRecord(numbers))
    throw new TypeError(`the ${noun}s must be an attribute's name or an object, not ${shown(numbers)}`);
  return Object.entries(numbers).map(([name, number]) => [name, toFraction(number, `the ${noun} of ${shown(name)}`)]);
}
