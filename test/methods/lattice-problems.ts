// Random rules on random lattices, small enough for the oracle.
import fc from "fast-check";
import {
  colorings,
  edgeCovers,
  gridModel,
  independentSets,
  lattice,
  matchings,
  picture,
  pieces,
  region,
  tilings,
} from "../../src/index.js";
import { range, small } from "../arbitraries.js";

const named = (widest, ...kinds) =>
  fc.tuple(fc.constantFrom(...kinds), small(2, widest), small(2, 9)).map(([kind, a, b]) => `${kind}${a}x${b}`);

/** A box with a few holes, which are mirrored at times. */
const holed = (widest) =>
  fc
    .tuple(small(2, widest), small(4, 9), fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 3 }), fc.boolean())
    .map(([rows, columns, holes, mirrored]) => {
      const isHole = (r, c) => holes.some(([a, b]) => a === r && (b === c || (mirrored && b === columns - 1 - c)));
      const lines = range(rows).map((r) => range(columns).map((c) => (isHole(r, c) ? "." : "#")));
      return picture(lines.map((line) => line.join("")).join("\n"));
    });

const regions = (widest) =>
  fc.oneof(named(widest, "", "", "cylinder:").map(region), holed(widest), named(2, "torus:", "2x").map(region));

const graphs = (widest) =>
  fc
    .oneof(
      named(widest, "grid:", "grid:", "king:", "honeycomb:", "cylinder:"),
      named(3, "torus:", "knight:"),
      small(2, 5).map((side) => `triangle-points:${side}`),
    )
    .map(lattice);

const WINDOWS = ["0,0 0,1", "0,0 1,0", "0,0 1,1", "0,1 1,0", "0,0 0,1 1,0 1,1", "0,0 0,2", "0,0 2,0", "0,0"].map(
  (window) => window.split(" ").map((cell) => cell.split(",").map(Number)),
);

/** What a rule sees of a window: all of it, which values agree, or its values in any order. */
const VIEWS = [(values) => values, (values) => values.map((v) => values.indexOf(v)), (values) => values.toSorted()];

const rules = (view, weights) =>
  fc
    .tuple(fc.constantFrom(...WINDOWS), fc.array(fc.constantFrom(...weights), { minLength: 11, maxLength: 11 }))
    .map(([on, table]) => {
      const weight = (...values) => table[view(values).reduce((hash, value) => 3 * hash + value, 0) % 11];
      return weights.every((w) => w === 0 || w === 1) ? { on, test: (...v) => weight(...v) === 1 } : { on, weight };
    });

const models = fc
  .tuple(
    small(2, 3),
    fc.constantFrom(...VIEWS),
    fc.constantFrom([1, 1, 1, 0], [1, 1, 1, 0], [1, 2, 3, 0], [1, -1, 2], [1000, -999, 1]),
  )
  .chain(([size, view, weights]) =>
    fc
      .tuple(
        regions(size === 2 ? 5 : 3),
        fc.array(rules(view, weights), { minLength: 1, maxLength: 3 }),
        fc.constantFrom([], [], [], [{ on: "rows", sum: { max: 4 } }], [{ on: "columns", sum: { min: 1 } }]),
        small(-2, 2),
        fc.option(small(0, 12), { freq: 2, nil: undefined }),
      )
      .map(([where, local, lines, score, max]) =>
        gridModel(where, {
          values: range(size),
          constraints: [...local, ...lines],
          statistic: { terms: [{ on: [[0, 0]], score: (value) => (value ? score : 1) }], max },
        }),
      ),
  );

const tiled = fc
  .tuple(regions(6), fc.constantFrom("domino", "monomino,domino", "tromino", "L3,2x2,monomino", "monomino:0..2,1x3"))
  .map(([where, names]) => tilings(where, pieces(names)));

export const scoredLatticeProblems = fc.oneof(
  { arbitrary: models, weight: 4 },
  tiled,
  graphs(7).map(independentSets),
  graphs(3).map(edgeCovers),
  fc.tuple(graphs(5), fc.boolean()).map(([graph, perfect]) => matchings(graph, { perfect })),
);

export const latticeProblems = fc.oneof(
  { arbitrary: scoredLatticeProblems, weight: 5 },
  fc.tuple(graphs(4), small(2, 5)).map(([graph, colors]) => colorings(graph, colors)),
);
