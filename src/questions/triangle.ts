import { type Integer, integer } from "../arguments.js";
import { lattice } from "../lattices/graph.js";
import { colorings } from "../problems/colorings.js";
import type { Problem } from "../problems/problem.js";
import { type TriangleOptions, triangleCount } from "../triangle/count.js";
import type { Work } from "../work.js";
import { countWork } from "./count.js";
import { blocking } from "./finish.js";

/** The triangle as a graph, for the questions that its own engines do not answer. */
export function triangleProblem(n: Integer | "n"): Problem<Record<string, number>> {
  return colorings(lattice(`triangle-cells:${n === "n" ? n : integer(n, "the size", 1)}`), 3);
}

/**
 * T(n): the 3-colorings of a triangle cut into n^2 small ones, in which neighbors differ. n is from 1 to 38.
 *
 * @cost Up to n = 8 the method is "rows", which takes O(6^n) steps in 64-bit integers. Above that it is "corner", which
 * takes O(2.45^n) steps for each prime modulus. The methods "bigint", up to 14, and "brute", up to 6, are slow
 * references.
 * @throws A TypeError or a RangeError for a bad size, and a RangeError for "rows" past 8. A LimitError, at once, for a
 * size that cannot finish or fit. A CheckError if a checkpoint, a spare prime or `verify` disagrees.
 * @example
 * ```js
 * import { countTriangle } from "latticount";
 *
 * console.log(countTriangle(8, { verify: true })); // 10834893628237824n
 * ```
 * @group Questions
 * @function
 */
export const countTriangle = /* @__PURE__ */ blocking(triangleWork);

export function triangleWork(n: Integer, options: TriangleOptions = {}): Work<bigint> {
  return options.distinct ? countWork(triangleProblem(n), options) : triangleCount(n, options);
}
