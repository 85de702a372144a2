import type { Integer } from "../arguments.js";
import { checkObject, integer } from "../arguments.js";
import { checkGraph, type Graph } from "../lattices/graph.js";
import { network, pairs } from "../lattices/network.js";
import type { Problem } from "./problem.js";
import { type Choice, FORBIDDEN, IMPOSSIBLE, type Lowered, type Rule, type Table } from "./system.js";

export interface Colorings {
  problem: "colorings";
  graph: Graph;
  colors: bigint;
}

export interface IndependentSets {
  problem: "independentSets";
  graph: Graph;
}

export interface Matchings {
  problem: "matchings";
  graph: Graph;
  perfect: boolean;
}

/** Proper colorings with any number of colors from 0 up. A solution maps each vertex's label to 0..colors-1. */
export function colorings(graph: Graph, colors: Integer): Problem<Record<string, number>> {
  return {
    problem: "colorings",
    graph: checkGraph(graph),
    colors: integer(colors, "the number of colors", 0),
  } as Colorings;
}

/** Independent sets, the empty one included. The statistic is the size; a solution lists labels. */
export function independentSets(graph: Graph): Problem<string[]> {
  return { problem: "independentSets", graph: checkGraph(graph) } as IndependentSets;
}

/** Matchings, the empty one included, or only the perfect ones. The statistic is the size; a solution lists edges. */
export function matchings(graph: Graph, options: { perfect?: boolean } = {}): Problem<[string, string][]> {
  checkObject(options, { perfect: "boolean?" }, "the options of matchings");
  return { problem: "matchings", graph: checkGraph(graph), perfect: options.perfect ?? false } as Matchings;
}

export function lowerColorings({ graph, colors }: Colorings): Lowered<Record<string, number>> {
  const { size, ends, label, board } = network(graph);
  const looped = ends.some((end, i) => i % 2 === 0 && end === ends[i + 1]);
  return {
    system: looped ? IMPOSSIBLE : { kind: "graph", sites: size, ends, colors, board },
    decode: (picks) => Object.fromEntries(picks.map((color, vertex) => [label(vertex), color])),
  };
}

/** Choice 2v leaves vertex v out, and 2v + 1 takes it. */
export function lowerIndependentSets({ graph }: IndependentSets): Lowered<string[]> {
  const { size, ends, label, board } = network(graph);
  const choices = Array.from(
    { length: 2 * size },
    (_, i): Choice => ({ sites: [i >> 1], weight: 1n, score: i % 2 ? 1n : 0n }),
  );
  const notBoth: Table = { rows: [[1, 1]], outcomes: [FORBIDDEN], otherwise: 0 };
  const never: Table = { ...notBoth, rows: [[1]] };
  const rules = pairs(ends).map(
    ([u, v]): Rule =>
      u === v ? { kind: "table", sites: [u], table: never } : { kind: "table", sites: [u, v], table: notBoth },
  );
  return {
    system: { kind: "choices", sites: size, choices, rules, board },
    decode: (picks) => picks.filter((pick) => pick % 2 === 1).map((pick) => label(pick >> 1)),
  };
}

export function lowerMatchings({ graph, perfect }: Matchings): Lowered<[string, string][]> {
  const { size, ends, label, board } = network(graph);
  const edges = pairs(ends).filter(([u, v]) => u !== v);
  const choices = edges.map((sites): Choice => ({ sites, weight: 1n, score: 1n }));
  if (!perfect) for (let vertex = 0; vertex < size; vertex++) choices.push({ sites: [vertex], weight: 1n, score: 0n });
  return {
    system: { kind: "choices", sites: size, choices, rules: [], board },
    decode: (picks) =>
      picks.filter((pick) => pick < edges.length).map((pick) => [label(edges[pick][0]), label(edges[pick][1])]),
  };
}
