import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { partialTree, regular, treeTimesPath } from "../../bench/graphs.js";
import * as api from "../../src/index.js";
import { annealed } from "../../src/methods/tree/anneal.js";
import { byElimination, rerooted } from "../../src/methods/tree/decomposition.js";
import { networkOf } from "../../src/methods/tree/network.js";
import { Tensors } from "../../src/methods/tree/tensors.js";
import { lower } from "../../src/problems/kinds.js";
import { finish } from "../../src/questions/finish.js";
import { edgeLists, moduli, range, small, toGraph, weights } from "../arbitraries.js";
import { automata, runs, sums } from "../problems/stated-rules.js";
import { scored } from "../questions/every-kind.js";
import { slow } from "../slow.js";

const { count, graph, independentSets, plan } = api;
const [tree, sweep] = [{ method: "tree" }, { method: "sweep" }];

afterEach(() => vi.restoreAllMocks());

const local = scored.filter((problem) => lower(problem).system.rules.every(({ kind }) => kind !== "connectivity"));
const texts = (list) => [...list].map((solution) => JSON.stringify(solution)).sort();

/** A model on a ring of variables, whose numbers grow to many limbs. */
const rings = fc.tuple(small(3, 14), fc.array(weights, { minLength: 4, maxLength: 4 })).map(([size, list]) =>
  api.model({
    variables: Object.fromEntries(range(size).map((name) => [name, [0, 1]])),
    constraints: range(size).map((i) => ({ on: [i, (i + 1) % size], weight: (a, b) => list[2 * a + b] })),
    statistic: { terms: [{ on: range(size), sum: {} }] },
  }),
);

describe("a tree agrees with the sweep", () => {
  slow("on counts, splits and floats", () => {
    fc.assert(
      fc.property(fc.oneof(local, local, rings), fc.option(moduli, { nil: undefined }), (problem, modulus) => {
        for (const ask of [count, api.distribution])
          expect(ask(problem, { ...tree, modulus })).toEqual(ask(problem, { ...sweep, modulus }));
        expect(api.floatCount(problem, { ...tree, verify: true })).toBeDefined();
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("on optima and the solutions that reach them", () => {
    fc.assert(
      fc.property(local, fc.constantFrom("min", "max"), moduli, (problem, best, modulus) => {
        expect(api.optimum(problem, best, { ...tree, modulus })).toEqual(api.optimum(problem, best, { modulus }));
        expect(texts(api.solutions(problem, { ...tree, best }))).toEqual(texts(api.solutions(problem, { best })));
      }),
    );
  });

  slow("on marginals and listings", () => {
    fc.assert(
      fc.property(local, rings, moduli, (problem, ring, modulus) => {
        expect(api.marginals(problem, tree)).toEqual(api.marginals(problem, sweep));
        expect(api.marginals(ring, tree)).toEqual(api.marginals(ring, sweep));
        expect(api.marginals(ring, { ...tree, modulus })).toEqual(api.marginals(ring, { ...sweep, modulus }));
        expect(texts(api.solutions(problem, tree))).toEqual(texts(api.solutions(problem, sweep)));
      }),
    );
  });

  test("on colorings", () => {
    fc.assert(
      fc.property(edgeLists(12), small(0, 6), edgeLists(5), (large, colors, little) => {
        const [problem, listed] = [api.colorings(toGraph(large), colors), api.colorings(toGraph(little), 3)];
        expect(count(problem, tree)).toBe(count(problem, sweep));
        expect(texts(api.solutions(listed, tree))).toEqual(texts(api.solutions(listed, sweep)));
      }),
    );
  });

  test("on rules along long lines", () => {
    fc.assert(
      fc.property(fc.oneof(automata, runs, sums), small(1, 9), (rule, length) => {
        const constraints = ["rows", "columns"].map((on) => ({ on, ...rule.written }));
        const problem = api.gridModel(api.box(2, length), { values: range(3), constraints });
        expect(count(problem, tree)).toBe(count(problem, sweep));
      }),
    );
  });

  test("on formulas with long clauses", () => {
    const clauses = fc.array(fc.uniqueArray(small(0, 11), { minLength: 1, maxLength: 9 }), { maxLength: 8 });
    fc.assert(
      fc.property(clauses, fc.nat(), (list, signs) => {
        const problem = api.model({
          variables: Object.fromEntries(range(12).map((name) => [name, [0, 1]])),
          constraints: list.map((on, i) => ({ on, forbidden: [on.map((name) => (signs >> (name + i)) & 1)] })),
        });
        expect(count(problem, tree)).toBe(count(problem, sweep));
      }),
    );
  });

  test("on tensors of many thousand entries", () => {
    for (const problem of [independentSets(graph(regular(100, 3))), api.matchings(graph(regular(70, 3)))]) {
      expect(count(problem, tree)).toBe(count(problem, sweep));
      expect(api.optimum(problem, "max", tree)).toEqual(api.optimum(problem, "max", sweep));
    }
  });
});

test("samples come in proportion to their weights", () => {
  const problem = api.model({
    variables: { a: [0, 1], b: [0, 1], c: [0, 1] },
    constraints: [
      { on: ["a", "b"], weight: (a, b) => 1 + 2 * a * b },
      { on: ["b", "c"], forbidden: [[0, 0]] },
    ],
  });
  const drawn = api.sample(problem, 10_000, { ...tree, seed: 1 }).map(({ a, b, c }) => `${a}${b}${c}`);
  const shares = ["000", "001", "010", "011", "100", "101", "110", "111"].map((own) =>
    Math.round(drawn.filter((text) => text === own).length / 1000),
  );
  expect(shares).toEqual([0, 1, 1, 1, 0, 1, 3, 3]);
});

test("annealing and another root keep every leaf once", () => {
  fc.assert(
    fc.property(edgeLists(30), (edges) => {
      const network = networkOf(lower(independentSets(toGraph(edges))).system);
      const start = byElimination(network, range(network.indices.length));
      for (const children of [finish(annealed(network, start, 0.002)), rerooted(start) ?? start])
        expect(children.toSorted((a, b) => a - b)).toEqual(range(2 * network.leaves.length - 2));
    }),
  );
});

describe("the planner takes a tree where a graph branches", () => {
  test("a binary tree times a path, against a recursion over its levels", () => {
    const rungs = range(64).filter((set) => (set & (set >> 1)) === 0);
    let below = rungs.map(() => 1n);
    for (let level = 1; level < 7; level++)
      below = rungs.map((set) => rungs.reduce((all, other, i) => (set & other ? all : all + below[i]), 0n) ** 2n);
    const problem = independentSets(graph(treeTimesPath(127, 6)));
    expect(plan(problem).method).toBe("tree");
    expect(count(problem, { verify: true })).toBe(below.reduce((a, b) => a + b));
  });

  test("for every question", () => {
    const edges = partialTree(400, 5);
    const problem = independentSets(graph(edges));
    const found = api.marginals(problem);
    const [{ variable, count: share }] = found.marginals;
    expect(count(api.given(problem, { [variable]: 1 }))).toBe(share);
    const { counts } = api.distribution(problem);
    expect(counts.reduce((a, b) => a + b)).toBe(found.count);
    expect(api.optimum(problem, "max")).toEqual({ value: BigInt(counts.length - 1), count: counts.at(-1) });
    const set = new Set(api.sample(problem, { best: "max" }));
    expect(set.size).toBe(counts.length - 1);
    expect(edges.filter((edge) => edge.every((end) => set.has(String(end))))).toEqual([]);
  });
});

test.each([20, 400])("verify catches a wrong tree of %i vertices", (size) => {
  const { read } = Tensors.prototype;
  vi.spyOn(Tensors.prototype, "read").mockImplementationOnce(function (...values) {
    return read.apply(this, values) + 1n;
  });
  expect(() => count(independentSets(graph(partialTree(size, 5))), { ...tree, verify: true })).toThrow(api.CheckError);
});

test("what no tree can do is refused", () => {
  expect(() => count(api.dominatingSets(api.grid(3, 3), { connected: true }), tree)).toThrow(
    /"tree" is for local rules/,
  );
  expect(() => count(independentSets(api.grid(70, 70)), tree)).toThrow(/too wide/);
  expect(() => count(independentSets(graph(regular(140, 3))), { ...tree, maxMemory: 2 ** 18 })).toThrow(api.LimitError);
});
