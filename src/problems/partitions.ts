import { checkObject, type Integer, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { componentsOf } from "../lattices/components.js";
import { DisjointSets } from "../lattices/disjoint-sets.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { labeledEdges, labelsOf, listingOf, network } from "../lattices/network.js";
import { toFraction } from "../math/fractions.js";
import { gcd, lcm, sum } from "../math/integers.js";
import type { Range } from "../systems/rules/data.js";
import { type Amount, toAmounts } from "./amounts.js";
import { edgeSets } from "./edge-sets.js";
import { type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";

/** The options of `partitions`. */
export interface PartitionOptions {
  /** How many parts there are: a number, or bounds such as `{ min: 4, max: 6 }`. Default: any. */
  parts?: Amount;
  /** How many vertices each part has: a number, or bounds. Default: any. */
  size?: Amount;
  /** An attribute of the vertices, such as a population. The size of a part is then its sum. */
  sizeBy?: string;
}

interface Partitions extends OnGraph {
  parts: Range;
  size: Range;
  /** By vertex, in a unit that makes them and `size` integers. */
  sizes?: number[];
}

/**
 * The ways to cut the vertices into connected parts, such as districts. The parts have no names and no order. The
 * statistic is the number of parts, and a solution has a list of labels for each part.
 *
 * @cost On a planar graph, a count has about 8^width states, as a state also tells which parts must not meet again. A
 * width of about 10 is practical, and 30 is the limit.
 * @throws A RangeError for an empty range, or for a vertex whose attribute `sizeBy` is missing or negative.
 * @example
 * ```js
 * import { count, grid, partitions } from "latticount";
 *
 * console.log(count(partitions(grid(4, 4), { parts: 4, size: 4 }))); // 117n
 * ```
 * @group Problems
 */
export function partitions(graph: Graph, options: PartitionOptions = {}): Problem<string[][]> {
  checkObject(options, { parts: "any?", size: "any?", sizeBy: "string?" }, "the options of partitions");
  const [parts, size] = [toAmounts(options.parts, "parts"), toAmounts(options.size, "size")];
  // Only through their weights can single edges matter to a partition.
  const seen = graph?.listed?.attributes ? graphFor(graph, "repeats", "loops") : graphFor(graph);
  return {
    problem: "partitions",
    graph: seen,
    parts,
    size,
    ...(options.sizeBy !== undefined && inUnits(seen, options.sizeBy, options.size, size)),
  } as Problem<string[][]>;
}

/** The kernels hold a sum of sizes in 30 bits. */
const MAX_TOTAL = 2 ** 30 - 1;

/** The sizes and their bounds, as multiples of the greatest unit that divides all sizes. */
function inUnits(
  graph: Graph,
  name: string,
  given: Amount | undefined,
  [least, most]: Range,
): Pick<Partitions, "size" | "sizes"> {
  if (given === undefined) throw new RangeError("sizeBy (--size-by) needs bounds: give size (--size) too");
  const { labels, vertexAttributes = {} } = graph.sides.length === 0 ? listingOf(graph) : { labels: [] };
  if (!Object.hasOwn(vertexAttributes, name))
    throw new RangeError(`no vertex has the attribute ${shown(name)}, which is to be its size`);
  const amounts = vertexAttributes[name].map((text, vertex) => {
    if (text === undefined) throw new RangeError(`the vertex ${labels[vertex]} has no ${name}`);
    const amount = toFraction(text, `the ${name} of the vertex ${labels[vertex]}`);
    if (amount.numerator >= 0n) return amount;
    throw new RangeError(`the ${name} of the vertex ${labels[vertex]} is ${text}, and a size cannot be negative`);
  });
  const scale = lcm(amounts.map(({ denominator }) => denominator));
  const scaled = amounts.map(({ numerator, denominator }) => (numerator * scale) / denominator);
  const unit = scaled.reduce(gcd, 0n) || 1n;
  checkSize(Number(sum(scaled) / unit), `times the common divisor of all ${name} in their sum`, MAX_TOTAL, {
    advice: "round them",
  });
  const size: Range = [
    Number((BigInt(least) * scale + unit - 1n) / unit),
    most < Infinity ? Number((BigInt(most) * scale) / unit) : most,
  ];
  return { size, sizes: scaled.map((amount) => Number(amount / unit)) };
}

/** A part has what the others leave. */
function narrowed([least, most]: Range, [fewest, mostParts]: Range, sizes: number[]): Range {
  const total = sizes.reduce((a, b) => a + b, 0);
  const left = (others: number, each: number): number => total - (others > 0 && each > 0 ? others * each : 0);
  return [Math.max(least, left(mostParts - 1, most)), Math.max(Math.min(most, left(fewest - 1, least)), 0)];
}

/** A partition is the set of all edges within its parts. */
const insideEdges = edgeSets<Partitions>(
  ({ parts, size, sizes }) => ({
    spanning: true,
    induced: true,
    components: parts,
    size: sizes ? narrowed(size, parts, sizes) : size,
    sizes,
    each: { weight: 1n, score: 1n },
  }),
  ({ parts, size }): Integer[] => [...parts, ...size],
);

export const partitionsKind: ProblemKind<Partitions, string[][]> = {
  ...insideEdges,
  drawing: "parts",
  statistics: () => ({ own: "parts" }),

  lower(problem) {
    const { system, variables, edgesOf } = insideEdges.lower(problem);
    const written = network(problem.graph);
    const [vertices, { ends }] = [labelsOf(written), written];
    const partsOf = (picks: number[]): string[][] => {
      const [taken, sets] = [edgesOf(picks), new DisjointSets(vertices.length)];
      for (const edge of taken) sets.join(ends[2 * edge], ends[2 * edge + 1]);
      const [roots, byRoot, parts] = [
        vertices.map((_, vertex) => sets.find(vertex)),
        [] as string[][],
        [] as string[][],
      ];
      roots.forEach((root, vertex) => {
        byRoot[root] ??= [];
        if (byRoot[root].push(vertices[vertex]) === 1) parts.push(byRoot[root]);
      });
      let inside = 0;
      for (let dart = 0; dart < ends.length; dart += 2) if (roots[ends[dart]] === roots[ends[dart + 1]]) inside++;
      // Choices that break the rule, by leaving out an edge within a part, stand for no partition.
      return inside === taken.length ? parts : [];
    };
    // The edges are only how a partition is held, so it is no set.
    return {
      system,
      decode: partsOf,
      variables: () => (variables?.() ?? []).map((edge) => ({ ...edge, item: undefined })),
    };
  },

  judge({ graph, parts, size, sizes }) {
    const written = network(graph);
    const edges = labeledEdges(written);
    const within = (amount: number, [least, most]: Range): boolean => amount >= least && amount <= most;
    const sizeOf = new Map(labelsOf(written).map((label, vertex) => [label, sizes?.[vertex] ?? 1]));
    const totalOf = (part: string[]): number => part.reduce((all, label) => all + (sizeOf.get(label) as number), 0);
    return (solution) =>
      verdict(
        solution.flat().length === written.size &&
          within(solution.length, parts) &&
          solution.every((part) => within(totalOf(part), size) && componentsOf(part, edges).length === 1),
        solution.length,
      );
  },
};
