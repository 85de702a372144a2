import { checkObject } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { labelsOf, network } from "../lattices/network.js";
import type { Range } from "../systems/rules/data.js";
import { linear } from "../systems/rules/linear.js";
import { type Amount, toAmounts } from "./amounts.js";
import { edgeVariables } from "./edge-variables.js";
import { largestBound, type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";

interface Factors extends OnGraph {
  degree: Range;
}

/**
 * Sets of edges that give every vertex the `degree`, which is a number or bounds such as `{ min: 1, max: 3 }`. A loop
 * adds 2 to the degree. The default is 2, which gives the 2-factors: sets of cycles that cover each vertex once. The
 * statistic is the size, and a solution lists edges as pairs of labels.
 *
 * @cost A count has about 3^width states.
 * @throws A TypeError if the argument is no graph, and a RangeError for a negative degree, an empty range or a directed
 * graph.
 * @example
 * ```js
 * import { count, factors, grid } from "latticount";
 *
 * console.log(count(factors(grid(4, 4)))); // 18n
 * ```
 * @group Problems
 */
export function factors(graph: Graph, options: { degree?: Amount } = {}): Problem<[string, string][]> {
  checkObject(options, { degree: "any?" }, "the options of factors");
  const [seen, degree] = [graphFor(graph, "direction", "repeats", "loops"), toAmounts(options.degree ?? 2, "degree")];
  return { problem: "factors", graph: seen, degree } as Problem<[string, string][]>;
}

export const factorsKind: ProblemKind<Factors, [string, string][]> = {
  ...edgeVariables<Factors>(({ degree }, taking) => {
    const ends = new Map<number, bigint>();
    for (const choice of taking) ends.set(choice, (ends.get(choice) ?? 0n) + 1n);
    return linear([...ends.keys()], ...degree, [...ends.values()]);
  }),
  // The edges of a hub run along the whole strip.
  alongStrip: ({ degree }, { hubs }) => ({ total: hubs ? largestBound(degree) : 0 }),

  judge({ graph, degree: [least, most] }) {
    const labels = labelsOf(network(graph));
    return (solution) => {
      const degrees = new Map(labels.map((label) => [label, 0]));
      for (const end of solution.flat()) degrees.set(end, (degrees.get(end) as number) + 1);
      return verdict(
        [...degrees.values()].every((degree) => degree >= least && degree <= most),
        solution.length,
      );
    };
  },
};
