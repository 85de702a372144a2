import { checkObject } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import { checkGraph } from "../lattices/graph.js";
import { moveEdges } from "../lattices/images.js";
import { latticeKind } from "../lattices/lattice-kinds.js";
import type { Network } from "../lattices/network.js";
import { graphSize, network, pairs } from "../lattices/network.js";
import type { Symmetry } from "../lattices/symmetries.js";
import { graphGroup } from "../lattices/symmetries.js";
import { choiceQuotient } from "../systems/quotient.js";
import type { Choice, ChoiceSystem, System } from "../systems/system.js";
import { variables } from "../systems/system.js";
import type { OnGraph, ProblemKind } from "./kind.js";
import { localRules, onGraph, verdict } from "./kind.js";
import type { Problem } from "./problem.js";

interface Matchings extends OnGraph {
  perfect: boolean;
}

/** Matchings, the empty one included, or only the perfect ones. The statistic is the size; a solution lists edges. */
export function matchings(graph: Graph, options: { perfect?: boolean } = {}): Problem<[string, string][]> {
  checkObject(options, { perfect: "boolean?" }, "the options of matchings");
  return { problem: "matchings", graph: checkGraph(graph), perfect: options.perfect ?? false } as Problem<
    [string, string][]
  >;
}

export const matchingsKind: ProblemKind<Matchings, [string, string][]> = {
  drawing: "edges",
  shape: onGraph(),
  alongStrip: localRules,
  hasStatistic: () => true,

  entries({ graph }) {
    const { vertices, edges } = graphSize(graph);
    return 3 * vertices + 3 * edges;
  },

  obstacle({ graph, perfect }) {
    const sides = graph.sides as bigint[];
    if (!perfect || sides.some((side) => typeof side !== "bigint")) return undefined;
    // On each lattice, the sides modulo 4 decide the parity.
    const vertices =
      graph.listed?.labels.length ?? latticeKind(graph.kind).vertices(sides.map((side) => Number(side % 4n)));
    return vertices % 2 === 1 ? "the number of vertices is odd" : undefined;
  },

  lower({ graph, perfect }) {
    const written = network(graph);
    const system = systemOf(written, perfect);
    const decode = (picks: number[]): [string, string][] =>
      picks
        .map((pick) => system.choices[pick].sites)
        .filter((sites) => sites.length === 2)
        .map(([u, v]) => [written.label(u), written.label(v)]);
    return { system, decode };
  },

  judge({ graph, perfect }) {
    const { size, ends, label } = network(graph);
    const edges = new Set(pairs(ends).map((edge) => JSON.stringify(edge.map(label))));
    return (solution) => {
      const matched = new Set(solution.flat()).size;
      const valid = solution.every((edge) => edges.has(JSON.stringify(edge))) && matched === 2 * solution.length;
      return verdict(valid && (!perfect || matched === size), solution.length);
    };
  },

  *action({ graph, perfect }) {
    const written = network(graph);
    const whole = systemOf(written, perfect);
    const classes = yield* graphGroup(graph, written);
    const sets = whole.choices.map((choice) => choice.sites);
    const fixed = (symmetry: Symmetry): System =>
      choiceQuotient(whole, symmetry.cells, moveEdges(sets, written, symmetry));
    return { whole, classes, fixed };
  },
};

/** The edges are pieces that cover their ends, and a vertex that may stay alone is a piece too. */
function systemOf({ size, ends, board }: Network, perfect: boolean): ChoiceSystem {
  const edges = pairs(ends).filter(([u, v]) => u !== v);
  const choices = edges.map((sites): Choice => ({ sites, weight: 1n, score: 1n }));
  return {
    kind: "choices",
    sites: size,
    choices: perfect ? choices : choices.concat(variables(size, [0n])),
    rules: [],
    board,
  };
}
