import { type Integer, integer } from "../arguments.js";
import { checkSize } from "../errors.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { type Network, network, pairs } from "../lattices/network.js";
import { graphGroup } from "../lattices/symmetries.js";
import { graphQuotient } from "../systems/quotient.js";
import { toldApart } from "../systems/renamings.js";
import { type GraphSystem, IMPOSSIBLE } from "../systems/system.js";
import { graphEntries, localRules, type OnGraph, onGraph, type ProblemKind, verdict } from "./kind.js";
import { vertexMembers } from "./members.js";
import type { Problem } from "./problem.js";

export interface Colorings extends OnGraph {
  colors: bigint;
}

const MAX_TOLD_APART = 1000;

/**
 * The proper colorings of a graph, with any number of colors from 0 up. A graph with a loop has none. A solution maps
 * each vertex's label to a color in 0..colors-1. There is no statistic.
 *
 * @cost A count is exponential in the graph's width. Colors are not part of a state, so a million colors cost little
 * more than five.
 * @throws A TypeError if the argument is no graph, and a RangeError for a negative number of colors.
 * @example
 * ```js
 * import { colorings, count, grid } from "latticount";
 *
 * console.log(count(colorings(grid(3, 3), 3))); // 246n
 * ```
 * @group Problems
 */
export function colorings(graph: Graph, colors: Integer): Problem<Record<string, number>> {
  return {
    problem: "colorings",
    graph: graphFor(graph, "loops"),
    colors: integer(colors, "the number of colors", 0),
  } as Problem<Record<string, number>>;
}

export const coloringsKind: ProblemKind<Colorings, Record<string, number>> = {
  drawing: "coloring",
  shape: onGraph(),
  alongStrip: localRules,
  statistics: () => ({}),
  entries: ({ graph }) => graphEntries(graph, 3, 2),

  lower({ graph, colors }) {
    const written = network(graph);
    return {
      system: systemOf(written, colors) ?? IMPOSSIBLE,
      decode: (picks) => Object.fromEntries(picks.map((color, vertex) => [written.label(vertex), color])),
    };
  },

  lowerByValue({ graph, colors }) {
    checkSize(Number(colors), "colors that are told apart", MAX_TOLD_APART);
    const [written, values] = [network(graph), [...Array(Number(colors)).keys()]];
    const system = systemOf(written, colors);
    const choicesOf = (vertex: number): number[][] =>
      values.map((color) => (system ? [vertex * values.length + color] : []));
    return {
      system: system ? toldApart(system, values.length) : IMPOSSIBLE,
      decode: (picks) => Object.fromEntries(picks.map((pick, vertex) => [written.label(vertex), pick % values.length])),
      variables: () =>
        vertexMembers(written).map((member, vertex) => ({ ...member, values, choices: choicesOf(vertex) })),
    };
  },

  judge({ graph, colors }) {
    const { size, ends, label } = network(graph);
    return (solution) => {
      const given = Object.values(solution).filter((color) => color >= 0 && color < colors);
      return verdict(given.length === size && pairs(ends).every(([u, v]) => solution[label(u)] !== solution[label(v)]));
    };
  },

  *action({ graph, colors }) {
    const written = network(graph);
    const system = systemOf(written, colors);
    const classes = yield* graphGroup(graph, written);
    return {
      whole: system ?? IMPOSSIBLE,
      classes,
      fixed: (...symmetries) => (system ? graphQuotient(system, ...symmetries.map(({ cells }) => cells)) : IMPOSSIBLE),
    };
  },

  palette: {
    system: ({ graph, colors }) => systemOf(network(graph), colors),
    resized: (problem, colors) => ({ ...problem, colors }),
  },
};

/** Undefined for a graph with a loop. */
function systemOf({ size, ends, board }: Network, colors: bigint): GraphSystem | undefined {
  const looped = ends.some((end, i) => i % 2 === 0 && end === ends[i + 1]);
  return looped ? undefined : { kind: "graph", sites: size, ends, colors, board };
}
