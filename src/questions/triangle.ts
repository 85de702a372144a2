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
 * T(n), the 3-colorings of a triangle cut into n^2 small ones with neighbors unlike, for n = 1..38.
 * The method is "rows" (u64, O(6^n)) up to n = 8 and "corner" (O(2.45^n) a prime) above; "bigint" and "brute" are
 * slow references. Throws a TypeError or RangeError for a bad size or for "rows" past 8, a LimitError at once for a
 * size that cannot finish or fit, and a CheckError if a checkpoint, a spare prime or `verify` disagrees.
 */
export const countTriangle = /* @__PURE__ */ blocking(triangleWork);

export function triangleWork(n: Integer, options: TriangleOptions = {}): Work<bigint> {
  return options.distinct ? countWork(triangleProblem(n), options) : triangleCount(n, options);
}
