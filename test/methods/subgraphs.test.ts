// Growth, the table of subsets, connectivity on trees and the pruned sweep.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { partialTree, regular } from "../../bench/graphs.js";
import * as api from "../../src/index.js";
import { Transitions } from "../../src/methods/sweep/hashed/transitions.js";
import { lower } from "../../src/problems/kinds.js";
import { polynomials } from "../../src/semirings/polynomials.js";
import { componentSizes, connectivity } from "../../src/systems/rules/connectivity.js";
import { linear } from "../../src/systems/rules/linear.js";
import { edgeLists, range, small, toGraph, tuples } from "../arbitraries.js";
import { slow } from "../slow.js";
import { expectEveryQuestion, sumBy, twinGraphs, withSmallCache } from "./streams.js";

const runs = (share) => ({ numRuns: Math.ceil(share * fc.readConfigureGlobal().numRuns) });
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const each = (length, arbitrary) => fc.array(arbitrary, { minLength: length, maxLength: length });
const mostly = (usual, ...others) => fc.oneof({ arbitrary: fc.constant(usual), weight: 6 }, fc.constantFrom(...others));
const bounds = fc.constantFrom([0, 1], [1, 1], [1, 1], [2, 2], [0, 2], [2, Infinity], [0, Infinity]);

/** Over n nodes. Degrees are bits: 1 for idle, 2 for an end, and 4 for a node that a path passes. */
const demands = (n) => {
  const lists = fc.array(fc.shuffledSubarray(range(n), { minLength: 1, maxLength: Math.min(n, 3) }), { maxLength: 2 });
  const general = {
    components: bounds,
    size: optional(fc.constantFrom([0, 3], [2, 3], [2, Infinity])),
    acyclic: fc.boolean(),
    joined: optional(lists),
    apart: mostly(undefined, [range(Math.min(n, 2))], [range(Math.min(n, 3))]),
    each: mostly(undefined, { weight: 1n, score: 1n }, { weight: -3n, score: -1n }, { weight: 2n, score: 0n }),
  };
  const strand = (acyclic, usual, ...others) =>
    fc
      .record({ components: mostly([1, 1], [0, 1], [0, 2]), degrees: each(n, mostly(usual, ...others)) })
      .map((own) => ({ ...own, over: "links", acyclic }));
  return fc.oneof(
    strand(true, 7, 2, 2, 5, 6, 1),
    strand(true, 5, 2, 2, 4),
    strand(false, 5, 4, 1),
    strand(false, 7, 2, 3),
    fc.record({ over: fc.constant("nodes"), components: mostly([1, 1], [0, 1]), joined: optional(lists) }),
    fc.record({ ...general, over: fc.constant("nodes") }),
    fc.record({ ...general, over: fc.constant("links"), spanning: fc.boolean() }),
    fc.record(general).map((own) => ({ ...own, over: "links", spanning: true, induced: true })),
  );
};

/** A switch's two choices. A weight of 0 is a given value. */
const effects = fc.oneof(
  fc.constant(fc.constant([1n, 1n, 0n, 1n])),
  fc.constant(fc.constant([1n, 3n, 0n, 1n])),
  fc.constant(fc.tuple(mostly(1n, 0n), mostly(1n, 0n), fc.constant(0n), fc.constant(1n))),
  fc.constant(
    fc.tuple(mostly(1n, 0n, 2n, 3n), mostly(1n, 0n, 5n, 2n ** 70n), fc.bigInt(-1n, 1n), mostly(1n, -2n, 300n)),
  ),
  fc.constant(fc.tuple(mostly(1n, -2n), mostly(1n, -1n, -(2n ** 63n), 2n ** 64n), fc.constant(0n), fc.bigInt(-2n, 2n))),
);

/** One rule of connectivity on a graph with loops and parallel links, perhaps with a bound on the switches that are on. */
const systemsOn = (graphs, weights, longest) =>
  fc.tuple(graphs, weights).chain(([{ n, edges }, effect]) =>
    fc
      .tuple(demands(n), each(9, effect), longest ? optional(small(0, longest)) : fc.constant(undefined))
      .map(([asked, drawn, most]) => {
        const sites = asked.over === "nodes" ? n : edges.length;
        const choices = range(2 * sites).map((i) => ({
          sites: [i >> 1],
          weight: drawn[i >> 1][i % 2],
          score: drawn[i >> 1][2 + (i % 2)],
        }));
        const switches = range(sites).map((site) => ({ site, choices: [2 * site + 1] }));
        const rule = connectivity({ ...asked, switches, nodes: n, ends: edges.flat() });
        const bound =
          most === undefined
            ? []
            : [
                linear(
                  switches.map(({ choices: [on] }) => on),
                  undefined,
                  most,
                ),
              ];
        return { kind: "choices", sites, choices, rules: [rule, ...bound] };
      }),
  );

const systems = systemsOn(edgeLists(6, true), effects, 5);

function bruteForce({ sites, choices, rules: [rule, bound] }) {
  return [...tuples(range(sites).map(() => [0, 1]))].flatMap((bits) => {
    const [sizes, picks] = [componentSizes(rule, bits.map(Boolean)), bits.map((bit, site) => 2 * site + bit)];
    if (!sizes || bits.filter(Boolean).length > (bound?.max ?? Infinity)) return [];
    const all = [...picks.map((pick) => choices[pick]), ...sizes.flatMap(() => rule.each ?? [])];
    return {
      picks,
      weight: all.reduce((a, { weight }) => a * weight, 1n),
      score: all.reduce((a, { score }) => a + score, 0n),
    };
  });
}

test.each(["grow", "subset paths", "connectivity tree", "pruned"])(
  "%s agrees with brute force on every question",
  (engine) => {
    let solvable = 0;
    const property = fc.property(systems, (system) => {
      const solutions = bruteForce(system);
      fc.pre(system.sites > 0 && expectEveryQuestion(engine, system, solutions));
      solvable += Number(solutions.some(({ weight }) => weight !== 0n));
    });
    fc.assert(property, runs(1));
    expect(solvable).toBeGreaterThan(runs(0.2).numRuns);
  },
);

test("a tree's budget leaves a path its last link where a cycle is allowed too", () => {
  const [switches, degrees] = [range(3).map((site) => ({ site, choices: [2 * site + 1] })), new Array(6).fill(7)];
  const rule = connectivity({
    over: "links",
    components: [1, 1],
    degrees,
    switches,
    nodes: 6,
    ends: [4, 3, 0, 2, 3, 2],
  });
  const choices = range(6).map((i) => ({ sites: [i >> 1], weight: 1n, score: 0n }));
  const system = { kind: "choices", sites: 3, choices, rules: [rule, linear([1, 3, 5], undefined, 1)] };
  expect(sumBy("connectivity tree", system)).toBe(3n);
});

test("subset parts agrees with brute force on every question", () => {
  const simple = edgeLists(6).map(({ n, edges }) => ({
    n,
    edges: [...new Map(edges.map((edge) => [String(edge.toSorted()), edge])).values()],
  }));
  const alike = fc.constantFrom(
    [1n, 1n, 0n, 1n],
    [3n, 7n, 1n, -1n],
    [1n, -1n, 0n, 0n],
    [2n, 2n ** 70n, 0n, 1n],
    [0n, 1n, 0n, 1n],
  );
  const spanning = systemsOn(
    simple.filter(({ edges }) => edges.length > 0 && edges.length < 10),
    alike.map(fc.constant),
    0,
  );
  let solvable = 0;
  const property = fc.property(spanning, (system) => {
    const solutions = bruteForce(system);
    fc.pre(expectEveryQuestion("subset parts", system, solutions));
    solvable += Number(solutions.length > 0);
  });
  fc.assert(property, runs(1));
  expect(solvable).toBeGreaterThan(runs(0.3).numRuns);
});

/** Paths, cycles and connected sets of a graph, by a few random numbers. */
const problemsOn = (graph, [a, b, length]) => {
  const vertices = api.verticesOf(graph);
  const [from] = vertices.splice(a % vertices.length, 1);
  const to = vertices[b % vertices.length];
  return [length, undefined].flatMap((most) => [
    ...[{}, { from }, { from, to }].map((ends) => api.paths(graph, { ...ends, maxLength: most })),
    api.cycles(graph, { maxLength: most }),
    api.connected(graph, { maxSize: most }),
    api.connected(graph, { maxSize: most, terminals: [from, to] }),
    most ? api.paths(graph, { from, hamiltonian: true }) : api.cycles(graph, { hamiltonian: true }),
  ]);
};
const numbers = fc.tuple(fc.nat(), fc.nat(), small(1, 9));

describe("larger graphs, against the sweep", () => {
  const bySweep = (problem) => sumBy("hashed", lower(problem).system);
  const grown = (problem) => (lower(problem).system.rules.length > 0 ? sumBy("grow", lower(problem).system) : 0n);

  test("with twins, also while the cache forgets", () => {
    const property = fc.property(twinGraphs(9), numbers, (graph, drawn) => {
      for (const problem of problemsOn(graph, drawn)) {
        const found = [grown(problem), withSmallCache(() => grown(problem)), api.count(problem, { method: "tree" })];
        expect(found).toEqual(new Array(3).fill(bySweep(problem)));
      }
    });
    fc.assert(property, runs(0.3));
  });

  test.each([70, 300])("with %i vertices, which take several words", (size) => {
    const property = fc.property(fc.nat(), numbers, (seed, drawn) => {
      for (const problem of problemsOn(api.graph(partialTree(size, 2, seed), { vertices: size }), drawn).slice(0, 6))
        if (problem.maxSize === undefined || problem.maxSize < 5)
          expect(grown(problem)).toBe(api.count(problem, { method: "tree" }));
    });
    fc.assert(property, runs(0.04));
  });

  test("on lattices, whose sites have several edges, with weights and given values", () => {
    const lattices = fc.constantFrom("grid:4x4", "king:3x3", "triangular:3x4", "torus:3x3").map(api.lattice);
    const property = fc.property(lattices, numbers, fc.nat(13), fc.nat(1), (graph, drawn, which, value) => {
      const whole = problemsOn(graph, drawn)[which];
      const names =
        whole.problem === "connectedSets" ? api.verticesOf(graph) : api.edgesOf(graph).map((edge) => edge.join("--"));
      const [weighed, fixed] = drawn.map((i) => names[i % names.length]);
      const problem = api.withWeights(api.given(whole, { [fixed]: value }), { [weighed]: "2/3" });
      for (const method of ["grow", "tree"])
        expect(api.totalWeight(problem, { method })).toEqual(api.totalWeight(problem, { method: "sweep" }));
      const { system } = lower(problem);
      if (system.rules.length === 2 && drawn[2] < 8) expect(sumBy("pruned", system)).toBe(sumBy("hashed", system));
    });
    fc.assert(property, runs(0.6));
  });

  test("the polynomials of a graph on a tree", () => {
    const property = fc.property(edgeLists(7, true), small(-3, 90), (list, at) => {
      const graph = toGraph(list, true);
      for (const ask of [api.chromaticPolynomial, api.tuttePolynomial, api.pottsPolynomial])
        expect(ask(graph, { method: "tree" })).toEqual(ask(graph, { method: "deltas" }));
      for (const options of [{ at }, { at, modulus: 12 }])
        expect(api.chromaticPolynomial(graph, { ...options, method: "tree" })).toBe(
          api.chromaticPolynomial(graph, options),
        );
    });
    fc.assert(property, runs(0.5));
    const long = api.graph(regular(12, 3).concat(range(300).map((v) => [v + 11, (v + 12) % 311])));
    expect(api.chromaticPolynomial(long, { method: "tree" })).toEqual(
      api.chromaticPolynomial(long, { method: "deltas" }),
    );
  });
});

describe("known values", () => {
  const factorial = (n) => range(n).reduce((all, i) => all * BigInt(i + 1), 1n);

  test("the Hamiltonian cycles of K60 are 59! / 2, which passes 128 bits", () => {
    expect(api.count(api.cycles(api.lattice("complete:60"), { hamiltonian: true }), { method: "grow" })).toBe(
      factorial(59) / 2n,
    );
  });

  test("self-avoiding walks of the square lattice, OEIS A001411", () => {
    const { counts } = api.distribution(api.paths(api.grid(25, 25), { from: "12,12", maxLength: 12 }), {
      method: "grow",
    });
    expect(counts.slice(1).map(Number)).toEqual([4, 12, 36, 100, 284, 780, 2172, 5916, 16268, 44100, 120292, 324932]);
  });

  test("connected sets around a vertex are n times the fixed polyominoes, OEIS A001168", () => {
    const { counts } = api.distribution(api.connected(api.grid(17, 17), { terminals: ["8,8"], maxSize: 9 }), {
      method: "grow",
    });
    expect(counts.slice(1).map((count, i) => Number(count) / (i + 1))).toEqual([1, 2, 6, 19, 63, 216, 760, 2725, 9910]);
  });

  test("corner paths of 8x8, OEIS A007764, on a tree", () => {
    expect(api.count(api.paths(api.grid(8, 8), { from: "first", to: "last" }), { method: "tree" })).toBe(
      789_360_053_252n,
    );
  });
});

test("pruning drops most states of a short path, and no solution", () => {
  const { system } = lower(api.paths(api.grid(11, 11), { from: "first", to: "last", maxLength: 26 }));
  const more = { semiring: "polynomials" };
  const [found, expected] = ["pruned", "hashed"].map((engine) =>
    polynomials.mapCounts(sumBy(engine, system, more), BigInt),
  );
  expect(found).toEqual(expected);
  const edgesOf = (engine) => {
    const spy = vi.spyOn(Transitions.prototype, "extend");
    sumBy(engine, system, more);
    const edges = spy.mock.contexts.reduce((all, own) => all + own.edges, 0);
    spy.mockRestore();
    return edges;
  };
  expect(5 * edgesOf("pruned")).toBeLessThan(edgesOf("hashed"));
});

slow("a path of a million steps does not overflow the stack", () => {
  const line = api.paths(api.lattice("path:1000000"), { from: "first", to: "last" });
  expect(sumBy("grow", lower(line).system, { settings: { maxMemory: 2 ** 32 } })).toBe(1n);
});

test("growth finds the shortest and the lightest solutions that the sweep does", () => {
  const scores = fc.oneof(fc.constant([1]), fc.array(small(0, 4), { minLength: 2 }));
  const property = fc.property(edgeLists(9, true), scores, optional(small(1, 6)), ({ n, edges }, list, maxLength) => {
    fc.pre(n > 2 && edges.length > 0);
    const scored = edges.map(([u, v], i) => [u, v, { cost: list[i % list.length] }]);
    const graph = api.graph(scored, { vertices: n, multigraph: true });
    const problems = [
      api.withScores(api.paths(graph, { from: 0, to: 1, maxLength }), "cost"),
      api.withScores(api.cycles(graph, { maxLength }), "cost"),
      api.paths(graph, { from: 0, maxLength }),
      api.connected(graph, { terminals: [0, 1, 2] }),
    ];
    const answers = (problem, method) => [
      api.optimum(problem, "min", { method }),
      [...api.solutions(problem, { method, best: "min" })].map(String).sort(),
    ];
    for (const problem of problems) expect(answers(problem, "grow")).toEqual(answers(problem, "sweep"));
  });
  fc.assert(property, runs(1));
});
