// Small random problems of every kind, with all their solutions, each weighed by the rules as they were stated.
import fc from "fast-check";
import * as api from "../../src/index.js";
import { kindOf } from "../../src/problems/kinds.js";
import { edgeLists, range, small, toGraph } from "../arbitraries.js";

const graphs = fc.oneof(
  edgeLists(6).map(({ n, edges }) => toGraph({ n, edges: edges.slice(0, 9) })),
  fc.constantFrom("grid:2x3", "grid:3x3", "king:2x3", "cycle:5", "cylinder:3x2", "triangular:2x3").map(api.lattice),
);
const flag = fc.boolean();
const on = (make, ...more) => fc.tuple(graphs, ...more).map((given) => make(...given));
const pair = [
  [0, 0],
  [0, 1],
];

const vertexSets = fc.oneof(
  on((graph, maximal) => api.independentSets(graph, { maximal }), flag),
  on((graph, total, minimal) => api.dominatingSets(graph, { total, minimal }), flag, flag),
  on(api.connected),
);
const edgeSets = fc.oneof(
  on((graph, perfect, maximal) => api.matchings(graph, { perfect, maximal }), flag, flag),
  on(api.edgeCovers),
  on((graph, maxLength) => api.paths(graph, { maxLength }), fc.constantFrom(undefined, 3, 30)),
  on(api.cycles),
  on(api.trees),
  on(api.forests),
  on((graph) => api.connected(graph, { edges: true })),
);
const tilings = fc
  .tuple(small(1, 3), small(2, 4), fc.constantFrom("domino", "monomino,L3", "monomino:0..2,domino"))
  .map(([rows, columns, names]) => api.tilings(api.box(rows, columns), api.pieces(names)));
const covers = fc
  .array(fc.array(small(0, 1), { minLength: 4, maxLength: 4 }), { minLength: 1, maxLength: 9 })
  .map((matrix) => api.exactCover(matrix));

const effects = fc.tuple(
  fc.array(small(0, 3), { minLength: 9, maxLength: 9 }),
  small(-3, 3),
  fc.option(small(-2, 6), { nil: undefined }),
);
const rulesOf = ([weights, score, max], two, one) => ({
  constraints: [{ on: two, weight: (a, b) => weights[3 * a + b] }],
  statistic: {
    terms: [
      { on: two, score: (a, b) => score * a - b },
      { on: one, sum: {} },
    ],
    max,
  },
});
const models = fc.oneof(
  effects.map((own) =>
    api.model({ variables: { a: range(3), b: range(3), c: [0, 5] }, ...rulesOf(own, ["a", "b"], ["c"]) }),
  ),
  effects.map((own) => api.gridModel(api.box(2, 3), { values: range(3), ...rulesOf(own, pair, "all") })),
  on((graph, own) => api.graphModel(graph, { vertexValues: range(2), ...rulesOf(own, "edge", "vertices") }), effects),
  small(0, 4).map((walls) => api.quoridor({ board: 4, walls })),
);

/** Those whose solutions are sets, those that have a statistic, and those that have variables. */
export const sets = fc.oneof(vertexSets, edgeSets, edgeSets, tilings, covers);
export const scored = fc.oneof(sets, sets, models, on(api.partitions));
export const named = fc.oneof({ arbitrary: scored, weight: 6 }, on(api.colorings, small(0, 3)));

const members = (names) => Object.fromEntries(names.map((name) => [name, 1]));
const VALUES = {
  vertices: members,
  edges: (edges) => members(edges.map((edge) => edge.join("--"))),
  parts: (parts, { graph }) =>
    members(
      api
        .edgesOf(graph)
        .filter((edge) => parts.some((part) => edge.every((end) => part.includes(end))))
        .map((edge) => edge.join("--")),
    ),
  tiling: (placed) => members(placed.map(({ piece, cells }) => [piece, ...cells].join(" "))),
  options: members,
  labels: ({ vertices }) => vertices,
  walls: (walls) => Object.fromEntries(walls.map(({ row, column, orientation }) => [`${row},${column}`, orientation])),
};

/** Each solution with its weight, its statistic, and a function from a variable's name to its value. */
export function everySolution(problem) {
  const { drawing, judge } = kindOf(problem);
  const judged = judge(problem);
  return [...api.solutions(problem)].map((solution: never[]) => {
    const values = VALUES[drawing]?.(solution, problem) ?? solution;
    const { weight, score } = judged(solution) ?? { weight: 1n, score: BigInt(solution.length) };
    return { solution, weight, score, valueOf: (name) => values[name] ?? (drawing === "walls" ? "." : 0) };
  });
}

export const weightOf = (all) => all.reduce((total, { weight }) => total + weight, 0n);
