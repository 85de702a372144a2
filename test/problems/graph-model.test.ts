import fc from "fast-check";
import { expect, test } from "vitest";
import { drawSvg, drawText } from "../../src/draw/index.js";
import { readModel } from "../../src/formats/index.js";
import * as api from "../../src/index.js";
import { edgeLists, histogram, range, toGraph, tuples } from "../arbitraries.js";
import { functions, scores, sums, unlike } from "./stated-rules.js";

const { count, distribution, graph, graphModel, grid, lattice, recurrence, solutions, terms } = api;
const sortedFrom = (first) => (list) => [...list.slice(0, first), ...list.slice(first).sort()];

/** The values at each place of a scope. `u` has the vertices' values and `w` the edges', or is empty. */
function listsOf(on, { n, edges }, u, w) {
  const near = (v) => [...new Set(edges.flatMap(([a, b]) => (a === v ? [b] : b === v ? [a] : [])))];
  const star = (v, sign = 1) =>
    edges.flatMap(([a, b], e) => [...(a === v ? [w[e]] : []), ...(b === v ? [sign * w[e]] : [])]);
  const each = {
    vertex: (v) => [u[v]],
    neighbors: (v) => near(v).map((x) => u[x]),
    neighborhood: (v) => [v, ...near(v).filter((x) => x !== v)].map((x) => u[x]),
    star: (v) => [...u.slice(v, v + 1), ...star(v)],
    flow: (v) => star(v, -1),
  }[on];
  if (each) return range(n).map(each);
  if (on === "edge") return edges.map(([a, b], e) => [u[a], u[b], w[e]].filter((value) => value !== undefined));
  return [on === "vertices" ? u : w];
}

const scoped = (parts, terms) => {
  const [symmetric, some] = terms
    ? [scores().filter(({ written }) => written.sum), scores]
    : [fc.oneof(sums, unlike), functions];
  const options = [["edge", fc.oneof(symmetric, some())]];
  if (parts !== "edge") {
    options.push(["vertex", some()], ["vertices", symmetric], ["neighbors", fc.oneof(symmetric, some(sortedFrom(0)))]);
    options.push(["neighborhood", fc.oneof(symmetric, some(sortedFrom(1)))]);
  }
  if (parts !== "vertex") {
    options.push(["edges", symmetric], ["star", fc.oneof(symmetric, some(sortedFrom(Number(parts === "both"))))]);
    options.push(["flow", symmetric.filter(({ written }) => written.sum)]);
  }
  return fc.oneof(...options.map(([on, rule]) => rule.map((own) => ({ ...own, written: { on, ...own.written } }))));
};

test("random rules on random multigraphs, against brute force", () => {
  const cases = fc.constantFrom("vertex", "edge", "both").chain((parts) =>
    fc.tuple(
      fc.constant(parts),
      edgeLists(4, true).filter(({ edges }) => edges.length < 7),
      fc.array(scoped(parts, false), { maxLength: 2 }),
      scoped(parts, true),
    ),
  );
  fc.assert(
    fc.property(cases, ([parts, drawn, rules, term]) => {
      const [vertexValues, edgeValues] = [
        parts === "edge" ? undefined : [0, 1, 2],
        parts === "vertex" ? undefined : [0, 1],
      ];
      const found = [...tuples(vertexValues ? range(drawn.n).map(() => vertexValues) : [])].flatMap((u) =>
        [...tuples(edgeValues ? drawn.edges.map(() => edgeValues) : [])].map((w) => [
          listsOf(term.written.on, drawn, u, w).reduce((all, list) => all + term.score(list), 0),
          rules
            .flatMap(({ written, weigh }) => listsOf(written.on, drawn, u, w).map(weigh))
            .reduce((a, b) => a * b, 1n),
        ]),
      );
      const statistic = { terms: [term.written] };
      const problem = graphModel(toGraph(drawn, true), {
        vertexValues,
        edgeValues,
        constraints: rules.map(({ written }) => written),
        statistic,
      });
      expect(distribution(problem, { verify: true })).toEqual(histogram(found));
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

const LATTICES = [
  "grid:3x3",
  "torus:2x3",
  "torus:3x3",
  "cylinder:1x3",
  "king:2x3",
  "kagome:3x3",
  "rook:2x3",
  "complete:4",
  "cycle:6",
];
const NAMED = [
  [api.edgeCovers, { edgeValues: [0, 1], constraints: [{ on: "star", test: (...edges) => edges.includes(1) }] }],
  [
    api.dominatingSets,
    { vertexValues: [0, 1], constraints: [{ on: "neighborhood", test: (...all) => all.includes(1) }] },
  ],
  [(shape) => api.colorings(shape, 3), { vertexValues: [0, 1, 2], constraints: [{ on: "edge", allDifferent: true }] }],
  [
    api.connected,
    { vertexValues: [0, 1], constraints: [{ on: "vertices", connected: { values: [1], components: 1 } }] },
  ],
  [
    api.trees,
    { edgeValues: [0, 1], constraints: [{ on: "edges", connected: { values: [1], spanning: true, acyclic: true } }] },
  ],
];

test.each(LATTICES)("on %s, models count as the named problems do, also up to symmetry", (name) => {
  for (const [named, spec] of NAMED)
    for (const distinct of [undefined, "board"])
      expect(count(graphModel(lattice(name), spec), { distinct })).toBe(count(named(lattice(name)), { distinct }));
  const colors = graphModel(lattice(name), { ...NAMED[2][1], interchangeable: true });
  for (const distinct of ["colors", "both"])
    expect(count(colors, { distinct })).toBe(count(api.colorings(lattice(name), 3), { distinct }));
});

test.each(["grid:3xn", "kagome:nx3", "knight:nx3", "cylinder:3xn", "cycle:n"])(
  "and so do their recurrences on %s",
  (name) => {
    for (const [named, spec] of NAMED.slice(name === "knight:nx3" ? 2 : 0, name === "knight:nx3" ? 3 : 5))
      expect(recurrence(graphModel(lattice(name), spec))).toEqual(recurrence(named(lattice(name))));
  },
);

test("square ice on the torus, A054759, and Latin squares, A002860", () => {
  const ice = graphModel(lattice("torus:nxn"), {
    edgeValues: [-1, 1],
    constraints: [{ on: "flow", sum: { equals: 0 } }],
  });
  expect(terms(ice, 5, { from: 1 })).toEqual([4n, 18n, 148n, 2970n, 143224n]);
  expect(() => terms(ice, 3, { distinct: "board" })).toThrow(/flow/);
  const latin = (n) =>
    graphModel(lattice(`rook:${n}x${n}`), {
      vertexValues: range(n),
      constraints: [{ on: "edge", allDifferent: true }],
    });
  expect(terms(latin, 4, { from: 1 })).toEqual([1n, 2n, 12n, 576n]);
});

test("a function serves a hub of any degree", () => {
  const star = graph(range(150).map((leaf) => ["hub", leaf]));
  const odd = { on: "neighbors", at: ["hub"], test: (...leaves) => leaves.filter(Boolean).length % 2 === 1 };
  expect(count(graphModel(star, { vertexValues: [0, 1], constraints: [odd] }))).toBe(2n ** 150n);
});

test("functions see only the degrees that occur, and an edge of a huge strip can be pinned", () => {
  const constraints = [{ on: "neighbors", weight: (a, b, c, d) => 1 + a * b * c * d }];
  expect(count(graphModel(lattice("torus:3x3"), { vertexValues: [0, 1], constraints }))).toBe(1650n);
  const pinned = (name, at) =>
    graphModel(lattice(name), { edgeValues: [0, 1], constraints: [{ on: "edge", at: [at], allowed: [[1]] }] });
  expect(count(pinned("grid:2x10^9", ["0,0", "0,1"]), { modulus: 7 })).toBe(1n);
  expect(() => pinned("grid:2xn", ["0,0", "1,1"])).toThrow(/no edge/);
});

test("pins, lists of tuples for each degree, JSON and drawings", () => {
  const constraints = [
    {
      on: "star",
      allowed: [
        [1, 0],
        [0, 0, 1],
      ],
    },
    { on: "edge", at: [["last", "0,2"]], allowed: [[1]] },
  ];
  const problem = readModel(JSON.stringify({ version: 1, graph: "grid:2x3", edgeValues: [0, 1], constraints }));
  const found = [...solutions(problem)];
  expect(found.map((solution) => drawText(problem, solution)).sort()).toEqual([
    "0,0--0,1=0 0,0--1,0=1 0,1--0,2=0 0,1--1,1=1 0,2--1,2=1 1,0--1,1=0 1,1--1,2=0",
    "0,0--0,1=1 0,0--1,0=0 0,1--0,2=0 0,1--1,1=0 0,2--1,2=1 1,0--1,1=1 1,1--1,2=0",
  ]);
  expect(drawSvg(problem, found).match(/stroke-width="5"/g)).toHaveLength(6);
});

test.each([
  [{ on: "star", sum: { max: 1 } }, /needs edgeValues/],
  [{ on: "vertex", at: ["3,0"], allowed: [[1]] }, /constraint 1 is at "3,0": the lattice has no vertex/],
  [{ on: "edge", at: [["0,0", "1,1"]], allowed: [[1, 1]] }, /no edge/],
  [{ on: "neighbors", sum: { coefficients: [1], max: 1 } }, /no order/],
  [{ on: "vertices", test: () => true }, /takes only/],
  [{ on: "neighbors", runs: { max: 1 } }, /no line/],
  [{ on: "edge", connected: { values: [1] } }, /cannot be connected/],
])("bad constraint %#", (constraint, message) => {
  expect(() => graphModel(grid(3, 3), { vertexValues: [0, 1], constraints: [constraint] })).toThrow(message);
});
