import { checkObject } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { moveEdges, type Symmetry } from "../lattices/images.js";
import { latticeKind } from "../lattices/lattice-kinds.js";
import { type Network, network, pairs } from "../lattices/network.js";
import { graphGroup } from "../lattices/symmetries.js";
import { choiceQuotient } from "../systems/quotient.js";
import { linear } from "../systems/rules/linear.js";
import { type Choice, type ChoiceSystem, type System, variables } from "../systems/system.js";
import { graphEntries, type OnGraph, onGraph, type ProblemKind, verdict } from "./kind.js";
import { edgeMembers, type Variable } from "./members.js";
import type { Problem } from "./problem.js";

interface Matchings extends OnGraph {
  perfect: boolean;
  maximal?: true;
}

/**
 * Sets of edges of which no two share an end, the empty set included. With `perfect`, only those that touch every
 * vertex, and with `maximal`, only those to which no edge can be added. The statistic is the size, and a solution lists
 * edges as pairs of labels.
 *
 * @cost On a grid, a count has about 2^width states, and for maximal matchings 2.7^width. The number of perfect
 * matchings of a planar graph is a determinant, which takes polynomial time.
 * @throws A TypeError if the argument is no graph.
 * @example
 * ```js
 * import { count, grid, matchings } from "latticount";
 *
 * console.log(count(matchings(grid(8, 8), { perfect: true }))); // 12988816n
 * ```
 * @group Problems
 */
export function matchings(
  graph: Graph,
  options: { perfect?: boolean; maximal?: boolean } = {},
): Problem<[string, string][]> {
  checkObject(options, { perfect: "boolean?", maximal: "boolean?" }, "the options of matchings");
  const kept = { perfect: options.perfect ?? false, ...(options.maximal && { maximal: true }) };
  return { problem: "matchings", graph: graphFor(graph, "repeats"), ...kept } as Problem<[string, string][]>;
}

export const matchingsKind: ProblemKind<Matchings, [string, string][]> = {
  drawing: "edges",
  shape: onGraph(),
  alongStrip: ({ maximal }) => ({ hops: maximal ? 2 : 1 }),
  statistics: () => ({ own: "size" }),
  extreme: (problem, which) => (which === "maximal" ? { ...problem, maximal: true } : undefined),
  entries: ({ graph, maximal }) => graphEntries(graph, 3, maximal ? 6 : 3),

  obstacle({ graph, perfect }) {
    const sides = graph.sides as bigint[];
    if (!perfect || graph.operands || sides.some((side) => typeof side !== "bigint")) return undefined;
    // Long sides decide the parity by their residues modulo 4.
    const short = sides.map((side) => Number(side < 1000n ? side : 1000n + (side % 4n)));
    const vertices = graph.listed?.labels.length ?? latticeKind(graph.kind).vertices(short);
    return vertices % 2 === 1 ? "the number of vertices is odd" : undefined;
  },

  lower({ graph, perfect, maximal }) {
    const written = network(graph);
    const system = systemOf(written, perfect, maximal);
    const decode = (picks: number[]): [string, string][] =>
      picks
        .map((pick) => system.choices[pick].sites)
        .filter((sites) => sites.length === 2)
        .map(([u, v]) => [written.label(u), written.label(v)]);
    const members = (): Variable[] => {
      let choice = 0;
      const taken = pairs(written.ends).map(([u, v]) => (u === v ? [] : [choice++]));
      return edgeMembers(written, (edge) => taken[edge]);
    };
    return { system, decode, variables: members };
  },

  judge({ graph, perfect, maximal }) {
    const { size, ends, label } = network(graph);
    const edges = new Set(pairs(ends).map((edge) => JSON.stringify(edge.map(label))));
    return (solution) => {
      const matched = new Set(solution.flat());
      const valid = solution.every((edge) => edges.has(JSON.stringify(edge))) && matched.size === 2 * solution.length;
      const free = ([u, v]: number[]): boolean => u !== v && !matched.has(label(u)) && !matched.has(label(v));
      const full = perfect ? matched.size === size : !maximal || !pairs(ends).some(free);
      return verdict(valid && full, solution.length);
    };
  },

  *action({ graph, perfect, maximal }) {
    const written = network(graph);
    const whole = systemOf(written, perfect, maximal);
    const classes = yield* graphGroup(graph, written);
    const sets = whole.choices.map((choice) => choice.sites);
    const fixed = (...symmetries: Symmetry[]): System =>
      choiceQuotient(
        whole,
        symmetries.map((one) => ({ cells: one.cells, images: moveEdges(sets, written, one) })),
      );
    return { whole, classes, fixed };
  },
};

/** The edges are pieces that cover their ends, and a vertex that may stay alone is a piece too. */
function systemOf({ size, ends, board }: Network, perfect: boolean, maximal = false): ChoiceSystem {
  const edges = pairs(ends).filter(([u, v]) => u !== v);
  const choices = edges.map((sites): Choice => ({ sites, weight: 1n, score: 1n }));
  if (perfect) return { kind: "choices", sites: size, choices, rules: [], board };
  const alone = (vertex: number): number => edges.length + vertex;
  const rules = maximal ? edges.map((edge) => linear(edge.map(alone), undefined, 1)) : [];
  return { kind: "choices", sites: size, choices: choices.concat(variables(size, [0n])), rules, board };
}
