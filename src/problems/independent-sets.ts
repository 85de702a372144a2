import { checkObject } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { adjacency, graphSize, type Network, network, pairs } from "../lattices/network.js";
import { graphGroup } from "../lattices/symmetries.js";
import { choiceQuotient } from "../systems/quotient.js";
import { linear } from "../systems/rules/linear.js";
import { tableRule } from "../systems/rules/table.js";
import { FORBIDDEN, type Table } from "../systems/rules/tuples.js";
import { type ChoiceSystem, moveValues, type Rule, variables } from "../systems/system.js";
import { type OnGraph, onGraph, type ProblemKind, verdict } from "./kind.js";
import { vertexMembers } from "./members.js";
import type { Problem } from "./problem.js";

interface IndependentSets extends OnGraph {
  maximal?: true;
}

/**
 * Independent sets, the empty one included, or only the `maximal` ones, to which no vertex can be added. The statistic
 * is the size; a solution lists labels. On a grid the states are about 1.6^width, and for maximal sets 2.2^width.
 */
export function independentSets(graph: Graph, options: { maximal?: boolean } = {}): Problem<string[]> {
  // As in graphs.map(independentSets), which passes an index.
  if (typeof options !== "number") checkObject(options, { maximal: "boolean?" }, "the options of independentSets");
  const maximal = options.maximal && { maximal: true };
  return { problem: "independentSets", graph: graphFor(graph, "loops"), ...maximal } as Problem<string[]>;
}

export const independentSetsKind: ProblemKind<IndependentSets, string[]> = {
  drawing: "vertices",
  shape: onGraph(),
  alongStrip: ({ maximal }) => ({ hops: maximal ? 2 : 1 }),
  statistics: () => ({ own: "size" }),

  entries({ graph, maximal }) {
    const { vertices, edges } = graphSize(graph);
    return 5 * vertices + (maximal ? 4 : 2) * edges;
  },

  lower({ graph, maximal }) {
    const written = network(graph);
    return {
      system: systemOf(written, maximal),
      decode: (picks) => picks.filter((pick) => pick % 2 === 1).map((pick) => written.label(pick >> 1)),
      variables: () => vertexMembers(written),
    };
  },

  judge({ graph, maximal }) {
    const { size, ends, label } = network(graph);
    const edges = pairs(ends).map((edge) => edge.map(label));
    return (solution) => {
      const taken = new Set(solution);
      const barred = new Set([...taken, ...edges.filter(([u, v]) => u === v || taken.has(u) || taken.has(v)).flat()]);
      const apart = !edges.some(([u, v]) => taken.has(u) && taken.has(v));
      return verdict(apart && (!maximal || barred.size === size), solution.length);
    };
  },

  *action({ graph, maximal }) {
    const written = network(graph);
    const whole = systemOf(written, maximal);
    const classes = yield* graphGroup(graph, written);
    return { whole, classes, fixed: ({ cells }) => choiceQuotient(whole, cells, moveValues(cells, [0, 1])) };
  },
};

/** Choice 2v leaves vertex v out, and 2v + 1 takes it. */
function systemOf({ size, ends, board, cliques }: Network, maximal = false): ChoiceSystem {
  const notBoth: Table = { rows: [[1, 1]], outcomes: [FORBIDDEN], otherwise: 0 };
  const never: Table = { ...notBoth, rows: [[1]] };
  const taken = (vertices: number[]): number[] => vertices.map((vertex) => 2 * vertex + 1);
  const rules: Rule[] =
    cliques?.map((clique) => linear(taken(clique), undefined, 1)) ??
    pairs(ends).map((edge) => (edge[0] === edge[1] ? tableRule([edge[0]], never) : tableRule(edge, notBoth)));
  if (maximal) {
    const looped = new Set(pairs(ends).flatMap(([u, v]) => (u === v ? u : [])));
    for (const [vertex, others] of adjacency(size, ends).entries())
      if (!looped.has(vertex)) rules.push(linear(taken([vertex, ...others]), 1));
  }
  return { kind: "choices", sites: size, choices: variables(size, [0n, 1n]), rules, board };
}
