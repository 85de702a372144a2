// Random small problems of every kind of system.
import fc from "fast-check";
import {
  box,
  colorings,
  connected,
  cycles,
  edgeCovers,
  exactCover,
  gridModel,
  independentSets,
  lattice,
  matchings,
  partitions,
  pieces,
  quoridor,
  region,
  tilings,
  transfer,
} from "../../src/index.js";
import { edgeLists, range, small, toGraph, weights } from "../arbitraries.js";

const shapes = (...kinds: string[]) =>
  fc.tuple(fc.constantFrom(...kinds), small(1, 4), small(1, 10)).map(([kind, a, b]) => `${kind}${a}x${b}`);

export const graphs = fc.oneof(edgeLists(9).map(toGraph), shapes("grid:", "cylinder:", "honeycomb:").map(lattice));

const tiled = fc
  .tuple(shapes("", "cylinder:"), fc.constantFrom("domino", "monomino,domino", "tromino,2x2", "monomino:0..2,1x3"))
  .map(([shape, names]) => tilings(region(shape), pieces(names)));

/** Weights and scores of either sign, and at times a cut-off. */
const weighted = fc
  .tuple(small(1, 3), small(1, 9), fc.tuple(weights, weights, weights), small(-2, 2), fc.option(small(0, 8)))
  .map(([rows, columns, table, score, max]) =>
    gridModel(box(rows, columns), {
      values: [0, 1],
      constraints: [0, 1].map((down) => ({
        on: [
          [0, 0],
          [down, 1 - down],
        ],
        weight: (a, b) => table[a + b],
      })),
      statistic: { terms: [{ on: [[0, 0]], score: (value) => (value ? score : 1) }], max: max ?? undefined },
    }),
  );

const covers = fc
  .tuple(small(0, 1), small(1, 3), fc.array(fc.subarray(["a", "b", "c", "d"], { minLength: 1 }), { maxLength: 10 }))
  .map(([min, max, options]) => exactCover({ items: [{ name: "a", min, max }, "b", "c", "d"], options }));

export const scoredProblems = fc.oneof(
  graphs.map(independentSets),
  graphs.map(edgeCovers),
  fc.tuple(graphs, fc.constantFrom(connected, cycles, partitions)).map(([graph, make]) => make(graph)),
  fc.tuple(graphs, fc.boolean()).map(([graph, perfect]) => matchings(graph, { perfect })),
  tiled,
  weighted,
  covers,
  fc.tuple(small(2, 5), small(0, 6)).map(([board, walls]) => quoridor({ board, walls })),
);

const walks = fc
  .tuple(fc.array(weights, { minLength: 12, maxLength: 12 }), small(0, 20), fc.boolean())
  .map(([table, length, loop]) =>
    transfer({
      start: 0,
      step: (from) => range(3).map((to) => [to, table[3 * from + to]]),
      length,
      ...(loop ? { loop } : { accept: (state) => table[9 + state] }),
    }),
  );

export const problems = fc.oneof(
  { arbitrary: scoredProblems, weight: 3 },
  fc.tuple(graphs, fc.oneof(fc.bigInt(0n, 5n), fc.bigInt(0n, 2n ** 70n))).map(([graph, q]) => colorings(graph, q)),
  walks,
);
