// Set algebra: the functions that make a problem from others whose solutions are sets of the same things.

import { settle } from "../options.js";
import type { SetOperation } from "../systems/rules/algebra.js";
import { combined, textOf } from "./combined.js";
import { checkProblem, kindOf, lower, sidesOf } from "./kinds.js";
import type { Problem } from "./problem.js";

/**
 * The sets that are solutions of `a` or of `b`. The result is a problem like any other, but has no recurrence and no
 * count up to symmetry. Its statistic is the size, and its solutions have the form of those of `a`.
 *
 * @cost The first question builds a decision diagram, which later questions use again. That costs about what a sample
 * of each operand does, and at worst the product of the sizes of their diagrams. It takes one thread, and a checkpoint
 * does not hold it.
 * @throws A RangeError unless the solutions of both are sets of the same things, with no weights and no scores by name.
 * A TypeError for a third problem: nest the calls instead.
 * @example
 * ```js
 * import { count, grid, matchings, trees, union } from "latticount";
 *
 * const square = grid(2, 2);
 * console.log(count(union(matchings(square), trees(square)))); // 11n
 * ```
 * @group Derived problems
 */
export function union<Solution>(a: Problem<Solution>, b: Problem, ...more: never[]): Problem<Solution> {
  return checked("union", a, b, ...further(more));
}

/**
 * The sets that are solutions of both `a` and `b`. The result is a problem as that of {@link union} is.
 *
 * @cost That of {@link union}.
 * @throws As {@link union} does.
 * @example
 * ```js
 * import { count, dominatingSets, grid, independentSets, intersection } from "latticount";
 *
 * const board = grid(3, 3);
 * console.log(count(intersection(independentSets(board), dominatingSets(board)))); // 10n
 * ```
 * @group Derived problems
 */
export function intersection<Solution>(a: Problem<Solution>, b: Problem, ...more: never[]): Problem<Solution> {
  return checked("intersection", a, b, ...further(more));
}

/**
 * The solutions of `a` that are not solutions of `b`. The result is a problem as that of {@link union} is.
 *
 * @cost That of {@link union}.
 * @throws As {@link union} does.
 * @example
 * ```js
 * import { count, cycles, difference, grid } from "latticount";
 *
 * const board = grid(4, 4);
 * console.log(count(difference(cycles(board), cycles(board, { maxLength: 4 })))); // 204n
 * ```
 * @group Derived problems
 */
export function difference<Solution>(a: Problem<Solution>, b: Problem, ...more: never[]): Problem<Solution> {
  return checked("difference", a, b, ...further(more));
}

/**
 * The solutions of `a` that contain a solution of `b`. The result is a problem as that of {@link union} is.
 *
 * @cost As for {@link union}, but the decision diagram may grow exponentially.
 * @throws As {@link union} does.
 * @example
 * ```js
 * import { count, grid, matchings, supersets, trees } from "latticount";
 *
 * // Spanning trees that contain a perfect matching.
 * const square = grid(2, 2);
 * console.log(count(supersets(trees(square), matchings(square, { perfect: true })))); // 4n
 * ```
 * @group Derived problems
 */
export function supersets<Solution>(a: Problem<Solution>, b: Problem, ...more: never[]): Problem<Solution> {
  return checked("supersets", a, b, ...further(more));
}

/**
 * The solutions of `a` that lie within a solution of `b`. The result is a problem as that of {@link union} is.
 *
 * @cost As for {@link union}, but the decision diagram may grow exponentially.
 * @throws As {@link union} does.
 * @example
 * ```js
 * import { count, grid, matchings, subsets } from "latticount";
 *
 * // Matchings that can be made perfect.
 * const line = grid(1, 4);
 * console.log(count(subsets(matchings(line), matchings(line, { perfect: true })))); // 4n
 * ```
 * @group Derived problems
 */
export function subsets<Solution>(a: Problem<Solution>, b: Problem, ...more: never[]): Problem<Solution> {
  return checked("subsets", a, b, ...further(more));
}

/**
 * All sets that share a member with every solution of `a`. The result is a problem as that of {@link union} is.
 *
 * @cost As for {@link union}, but the decision diagram may grow exponentially.
 * @throws A RangeError unless the solutions are sets, with no weights and no scores by name.
 * @example
 * ```js
 * import { count, grid, hittingSets, paths } from "latticount";
 *
 * // Sets of edges that cut one corner off from the opposite one.
 * console.log(count(hittingSets(paths(grid(2, 2), { from: "first", to: "last" })))); // 9n
 * ```
 * @group Derived problems
 */
export function hittingSets<Solution>(a: Problem<Solution>): Problem<Solution> {
  return checked("hittingSets", a);
}

/**
 * The solutions that have no proper subset among the solutions. The result is a problem as that of {@link union} is.
 * Dominating sets and vertex covers have a rule of their own instead, so they keep their recurrences and counts up to
 * symmetry.
 *
 * @cost As for {@link union}, but the decision diagram may grow exponentially. A rule of its own needs no diagram.
 * @throws As {@link hittingSets} does.
 * @example
 * ```js
 * import { count, dominatingSets, grid, minimal } from "latticount";
 *
 * console.log(count(minimal(dominatingSets(grid(2, 2))))); // 6n
 * ```
 * @group Derived problems
 */
export function minimal<Solution>(a: Problem<Solution>): Problem<Solution> {
  return (kindOf(a).extreme?.(a, "minimal") as Problem<Solution>) ?? checked("minimal", a);
}

/**
 * The solutions that have no proper superset among the solutions. The result is a problem as that of {@link union} is.
 * Independent sets and matchings have a rule of their own instead, so they keep their recurrences and counts up to
 * symmetry.
 *
 * @cost That of {@link minimal}.
 * @throws As {@link hittingSets} does.
 * @example
 * ```js
 * import { count, grid, matchings, maximal } from "latticount";
 *
 * console.log(count(maximal(matchings(grid(4, 4))))); // 400n
 * ```
 * @group Derived problems
 */
export function maximal<Solution>(a: Problem<Solution>): Problem<Solution> {
  return (kindOf(a).extreme?.(a, "maximal") as Problem<Solution>) ?? checked("maximal", a);
}

/** As in problems.reduce(union), an index and a list may follow the two operands. */
function further(more: unknown[]): Problem[] {
  return typeof more[0] === "number" ? [] : (more as Problem[]);
}

/** A problem with a side n can be looked at only once it has a length. */
function checked<Solution>(operation: SetOperation, ...operands: Problem[]): Problem<Solution> {
  if (operands.length > 2) throw new TypeError(`${operation} takes two problems: nest it for more`);
  const [problem, sides] = [combined<Solution>(operation, ...operands), operands.map(sidesOf)];
  if (sides.flat().every((side) => typeof side === "bigint")) {
    checkProblem(problem, settle({}));
    lower(problem);
  } else if (new Set(sides.map(textOf)).size > 1)
    throw new RangeError("the two problems are sets of different things: their shapes do not have the same sides");
  return problem;
}
