// The functions that make a problem from another one.

import { isRecord, shown } from "../arguments.js";
import { type Rational, toFraction } from "../math/fractions.js";
import type { Amended, Amendments, Numbers } from "./amended.js";
import { isValue, type Value } from "./conditions/values.js";
import { kindOf } from "./kinds.js";
import type { Problem } from "./problem.js";

/**
 * Only the solutions in which these variables have these values. The variables have the names that `marginals` gives. A
 * member of a set is 1 if it is in the set, and 0 if not.
 *
 * @cost That of the problem without the values. But colors are now told apart, so a coloring has up to colors^width
 * states.
 * @throws A TypeError if the values are no object. A question about the result throws a RangeError for an unknown name
 * or value, and so do `distinct`, `recurrence` and `growth`.
 * @example
 * ```js
 * import { colorings, count, given, grid } from "latticount";
 *
 * console.log(count(given(colorings(grid(3, 3), 3), { "0,0": 0 }))); // 82n
 * ```
 * @group Derived problems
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
 * The same sets, with a new statistic: the sum of their members' scores. `scores` is the name of an attribute of the
 * graph's vertices or edges, or it has numbers by the members' names. A member that it leaves out scores 0. Scores may
 * be negative or fractions.
 *
 * @cost The size of the scores does not change the cost of a count or an optimum.
 * @throws A RangeError for a score that is no number. A question about the result throws one for an unknown member or
 * attribute, for two names of one member with different scores, or if the solutions are no sets.
 * @example
 * ```js
 * import { graph, optimum, paths, withScores } from "latticount";
 *
 * const roads = graph([["a", "b", { km: 4 }], ["b", "c", { km: 5 }], ["a", "c", { km: 12 }]]);
 * const trips = withScores(paths(roads, { from: "a", to: "c" }), "km");
 * console.log(optimum(trips, "min")); // { value: 9n, count: 1n }
 * ```
 * @group Derived problems
 */
export function withScores<Solution>(
  problem: Problem<Solution>,
  scores: string | Record<string, Rational>,
): Problem<Solution> {
  return amend(problem, () => ({ scores: toNumbers(scores, "score") }));
}

/**
 * The same sets, each counted as the product of its members' weights. `weights` is the name of an attribute of the
 * graph's vertices or edges, or it has numbers by the members' names. A member that it leaves out weighs 1. Weights may
 * be negative or fractions.
 *
 * @cost That of the problem without weights, with longer numbers.
 * @throws As {@link withScores} does, and a RangeError if the problem has been given weights already.
 * @example
 * ```js
 * import { count, graph, independentSets, withWeights } from "latticount";
 *
 * console.log(count(withWeights(independentSets(graph([["a", "b"]])), { a: 10 }))); // 12n
 * ```
 * @group Derived problems
 */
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
