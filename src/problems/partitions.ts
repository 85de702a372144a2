import { checkObject, type Integer } from "../arguments.js";
import { componentsOf } from "../lattices/components.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { labeledEdges, labelsOf, network } from "../lattices/network.js";
import type { Range } from "../systems/rules/data.js";
import { type Amount, toAmounts } from "./amounts.js";
import { edgeSets } from "./edge-sets.js";
import { type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";

export interface PartitionOptions {
  /** How many parts, and how many vertices in each: a number, or bounds such as { min: 4, max: 6 }. */
  parts?: Amount;
  size?: Amount;
}

interface Partitions extends OnGraph {
  parts: Range;
  size: Range;
}

/**
 * The ways to cut the vertices into connected parts, which have no names and no order. The statistic is the number of
 * parts, and a solution lists the parts' labels. A state also tells which parts must not meet again, so the frontier
 * holds at most 30 vertices, and about 10 are practical. Throws a RangeError for a range that is empty.
 */
export function partitions(graph: Graph, options: PartitionOptions = {}): Problem<string[][]> {
  checkObject(options, { parts: "any?", size: "any?" }, "the options of partitions");
  const [parts, size] = [toAmounts(options.parts, "parts"), toAmounts(options.size, "size")];
  // Only through their weights can single edges matter to a partition.
  const seen = graph?.listed?.attributes ? graphFor(graph, "repeats", "loops") : graphFor(graph);
  return { problem: "partitions", graph: seen, parts, size } as Problem<string[][]>;
}

/** A partition is the set of all edges within its parts. */
const insideEdges = edgeSets<Partitions>(
  ({ parts, size }) => ({ spanning: true, induced: true, components: parts, size, each: { weight: 1n, score: 1n } }),
  ({ parts, size }): Integer[] => [...parts, ...size],
);

export const partitionsKind: ProblemKind<Partitions, string[][]> = {
  ...insideEdges,
  drawing: "parts",
  statistics: () => ({ own: "parts" }),

  lower(problem) {
    const { system, decode, variables } = insideEdges.lower(problem);
    const written = network(problem.graph);
    const [vertices, edges] = [labelsOf(written), labeledEdges(written)];
    const partsOf = (picks: number[]): string[][] => {
      const taken = decode(picks);
      const parts = componentsOf(vertices, taken);
      const partOf = new Map(parts.flatMap((part, number) => part.map((vertex) => [vertex, number])));
      const sorted = parts.map((): string[] => []);
      for (const vertex of vertices) sorted[partOf.get(vertex) as number].push(vertex);
      // Choices that break the rule, by leaving out an edge within a part, stand for no partition.
      return edges.filter(([u, v]) => partOf.get(u) === partOf.get(v)).length === taken.length ? sorted : [];
    };
    return { system, decode: partsOf, variables };
  },

  judge({ graph, parts, size }) {
    const written = network(graph);
    const edges = labeledEdges(written);
    const within = (amount: number, [least, most]: Range): boolean => amount >= least && amount <= most;
    return (solution) =>
      verdict(
        solution.flat().length === written.size &&
          within(solution.length, parts) &&
          solution.every((part) => within(part.length, size) && componentsOf(part, edges).length === 1),
        solution.length,
      );
  },
};
