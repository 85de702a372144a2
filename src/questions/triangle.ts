import type { Integer } from "../arguments.js";
import { integer } from "../arguments.js";
import { lattice } from "../lattices/graph.js";
import { colorings } from "../problems/colorings.js";
import type { Problem } from "../problems/problem.js";
import { type TriangleOptions, triangleCount } from "../triangle/count.js";
import type { Work } from "../work.js";
import { countWork } from "./count.js";

/** The triangle as a graph, for the questions that its own engines do not answer. */
export function triangleProblem(n: Integer | "n"): Problem<Record<string, number>> {
  return colorings(lattice(`triangle-cells:${n === "n" ? n : integer(n, "the size", 1)}`), 3);
}

export function triangleWork(n: Integer, options: TriangleOptions): Work<bigint> {
  return options.distinct ? countWork(triangleProblem(n), options) : triangleCount(n, options);
}
