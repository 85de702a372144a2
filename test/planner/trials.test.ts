// Jobs off the lattice, with no method named.
import { expect, test } from "vitest";
import { partialTree, randomGraph, regular } from "../../bench/graphs.js";
import * as api from "../../src/index.js";
import { range } from "../arbitraries.js";
import { slow } from "../slow.js";

const { count, graph, plan } = api;
const options = { maxMemory: 2 ** 30 };

/** By the plainest walk: the paths of up to `most` edges from a vertex. */
function walks(edges, from, most) {
  const neighbors = new Map(edges.flat().map((v) => [v, []]));
  for (const [u, v] of [...edges, ...edges.map((edge) => edge.toReversed())]) neighbors.get(u).push(v);
  const onward = (path) =>
    path.length > most
      ? 0
      : neighbors.get(path.at(-1)).reduce((sum, v) => sum + (path.includes(v) ? 0 : 1 + onward([...path, v])), 0);
  return BigInt(onward([from]));
}

test("short paths of a wide graph are grown", () => {
  const edges = randomGraph(300, 1500);
  const problem = api.paths(graph(edges), { from: 0, maxLength: 4 });
  expect(count(problem, options)).toBe(walks(edges, 0, 4));
  expect(plan(problem, options).method).toBe("grow");
});

test("the independent sets of a dense graph are searched", () => {
  const edges = randomGraph(80, 1600);
  const joined = new Set(edges.map(String));
  const sets = (free) => free.reduce((sum, v) => sum + sets(free.filter((w) => w > v && !joined.has(`${v},${w}`))), 1n);
  const problem = api.independentSets(graph(edges, { vertices: 80 }));
  expect(count(problem, options)).toBe(sets(range(80)));
  expect(plan(problem, options).method).toBe("search");
});

test("the forests of a graph that branches are counted on a tree, and its spanning trees are the determinant's", () => {
  const edges = [...partialTree(400, 4), ...range(400).map((v) => [v, 400])];
  const problem = api.forests(graph(edges));
  expect(plan(problem, options).method).toBe("tree");
  expect(api.optimum(problem, "max", options)).toEqual({ value: 400n, count: count(api.trees(graph(edges))) });
});

test("the connected graphs on 14 vertices, OEIS A001187, come from a table over subsets", () => {
  const problem = api.connected(api.lattice("complete:14"), { edges: true });
  expect(count(problem, options)).toBe(2471648811030443735290891264n);
  expect(plan(problem, options).method).toBe("subsets");
});

test("the same job always has the same plan", () => {
  const problem = () => api.cycles(graph(regular(60, 4)), { maxLength: 9 });
  expect(plan(problem(), options)).toEqual(plan(problem(), options));
});

slow("a hopeless job is refused, with what a search would take", () => {
  const wide = graph(regular(1000, 3));
  expect(() => count(api.cycles(wide), options)).toThrow(/too wide.*growth would take/);
  expect(() => count(api.independentSets(wide), options)).toThrow(/too wide.*a search would take/);
});

slow("each of these methods is verified by a second way", () => {
  const problems = [
    api.paths(graph(randomGraph(300, 1500)), { from: 0, to: 1, maxLength: 6 }),
    api.connected(graph(partialTree(300, 4)), { edges: true, terminals: [0, 1] }),
    api.cycles(graph(randomGraph(16, 80))),
    api.independentSets(graph(randomGraph(50, 200))),
    api.independentSets(graph(randomGraph(120, 4000))),
  ];
  for (const problem of problems) expect(count(problem, { verify: true })).toBe(count(problem));
});

test.each(["tree", "subsets"])("a polynomial by %s, which has no scan order, is verified", (method) => {
  const dense = graph(randomGraph(9, 20));
  expect(api.chromaticPolynomial(dense, { method, verify: true })).toEqual(api.chromaticPolynomial(dense));
});

test("a compiled problem on a tree takes given values", () => {
  const edges = partialTree(150, 4);
  const compiled = api.compile(api.forests(graph(edges)), { method: "tree" });
  const without = api.forests(graph(edges.slice(1)));
  expect(compiled.count({ [edges[0].join("--")]: 0 })).toBe(count(without));
});

test("tables over subsets that do not fit say so", () => {
  const problem = api.cycles(api.lattice("complete:24"));
  expect(() => count(problem, { method: "subsets", maxMemory: 1e8 })).toThrow(/tables over subsets would take/);
});

test("a method that takes only the reduced graph is verified", () => {
  const lollipop = graph([...randomGraph(9, 20), ...range(30).map((v) => [v + 8, v + 9])]);
  const problem = api.colorings(lollipop, 5);
  expect(count(problem, { method: "subsets", verify: true })).toBe(count(problem));
});

slow("a graph that takes seconds to lay out still has its try", () => {
  const line = api.paths(api.lattice("path:320000"), { from: "first", to: "last" });
  expect(count(line, { method: "grow" })).toBe(1n);
});

test("the triangles of a wide graph are its shortest cycles", () => {
  const wide = graph(randomGraph(200, 2000));
  const triangles = count(api.cycles(wide, { maxLength: 3 }));
  expect(api.optimum(api.cycles(wide), "min", options)).toEqual({ value: 3n, count: triangles });
});

test("minimal dominating sets by the search are the sweep's", () => {
  for (const [seed, total] of range(12).map((seed) => [seed, seed % 2 === 0])) {
    const looped = graph([...randomGraph(9, 6 + 2 * seed, seed), [0, 0]], { vertices: 9 });
    const problem = api.dominatingSets(looped, { minimal: true, total });
    expect(count(problem, { method: "search" })).toBe(count(problem, { method: "sweep" }));
  }
});
