import fc from "fast-check";
import { expect, test } from "vitest";
import * as api from "../../src/index.js";
import { moduli, range, small } from "../arbitraries.js";
import { slow } from "../slow.js";
import { everySolution, scored, sets, weightOf } from "./every-kind.js";

const { dominatingSets, graph, grid, independentSets, optimum, withScores } = api;
const goals = fc.constantFrom("min", "max");
const texts = (solutions) => [...solutions].map((solution) => JSON.stringify(solution)).sort();

function bestOf(all, goal) {
  const [first] = all.toSorted((a, b) => (a.score < b.score === (goal === "min") ? -1 : 1));
  return all.filter(({ score }) => score === first.score);
}

function expectBest(problem, all, goal, options = {}) {
  const best = bestOf(all, goal);
  const count = weightOf(best);
  expect(optimum(problem, goal, options)).toEqual(
    best[0] && { value: best[0].score, count: count % (options.modulus ?? count + 1n) },
  );
  const { method } = options;
  expect(texts(api.solutions(problem, { best: goal, method }))).toEqual(texts(best.map(({ solution }) => solution)));
  if (best.length > 0)
    expect(texts(best.map(({ solution }) => solution))).toEqual(
      expect.arrayContaining(texts(api.sample(problem, 5, { best: goal, method }))),
    );
}

slow("the optimum, its count and its solutions are those of brute force", () => {
  fc.assert(
    fc.property(scored, goals, fc.option(moduli, { nil: undefined }), fc.boolean(), (problem, goal, modulus, verify) =>
      expectBest(problem, everySolution(problem), goal, { modulus, verify }),
    ),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

test("scores by name may be of any size", () => {
  const sizes = fc.constantFrom(1n, 10n ** 12n, 2n ** 53n, 2n ** 61n, 10n ** 30n);
  const picks = fc.array(fc.tuple(small(-2, 2), small(-2, 2)), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(sets, goals, sizes, picks, (problem, goal, size, numbers) => {
      const scores = api
        .marginals(problem)
        .marginals.map(({ variable }, i) => [variable, size * BigInt(numbers[i % 40][0]) + BigInt(numbers[i % 40][1])]);
      const all = everySolution(problem).map((own) => ({
        ...own,
        score: scores.reduce((sum, [name, score]) => sum + BigInt(own.valueOf(name)) * score, 0n),
      }));
      const rescored = withScores(problem, Object.fromEntries(scores));
      expectBest(rescored, all, goal);
      const values = [...new Set(all.map(({ score }) => score))].sort((a, b) => (a < b ? -1 : 1));
      expect(api.jointDistribution(rescored, ["statistic"])).toEqual(
        values.map((value) => ({ values: [value], count: weightOf(all.filter(({ score }) => score === value)) })),
      );
    }),
  );
});

test("a board with no cell has one solution, also with interchangeable values", () => {
  const empty = api.gridModel(api.box(0, 0), { values: [0, 1], interchangeable: true, statistic: { terms: [] } });
  expect([optimum(empty, "min"), api.count(empty, { distinct: "colors" })]).toEqual([{ value: 0n, count: 1n }, 1n]);
});

test("the search finds the same", () => {
  const problem = api.tilings(api.box(3, 4), api.pieces("monomino,L3,domino"));
  for (const goal of ["min", "max"]) expectBest(problem, everySolution(problem), goal, { method: "search" });
});

test("samples of the best are in proportion to their weights", () => {
  const weighted = api.withWeights(independentSets(api.lattice("path:4")), { 0: 3 });
  const drawn = api.sample(weighted, 7000, { best: "max", seed: 1 }).map(String);
  expect(["0,2", "0,3", "1,3"].map((set) => Math.round(drawn.filter((own) => own === set).length / 1000))).toEqual([
    3, 3, 1,
  ]);
});

test("the domination numbers of square grids, and their counts, are A104519 and A347632", () => {
  const found = api.optima(dominatingSets(grid("n", "n")), "min", 12, { from: 1 });
  expect(found.map(({ value }) => Number(value))).toEqual([1, 2, 3, 4, 7, 10, 12, 16, 20, 24, 29, 35]);
  expect(found.map(({ count }) => Number(count))).toEqual([1, 6, 10, 2, 22, 288, 2, 52, 32, 4, 32, 21600]);
});

test("scores that are fractions give a fraction", () => {
  const roads = graph([
    ["a", "b", { cost: 0.1 }],
    ["b", "c", { cost: 0.2 }],
    ["a", "c", { cost: "3/10" }],
  ]);
  expect(optimum(withScores(api.paths(roads, { from: "a", to: "c" }), "cost"), "min")).toEqual({
    value: { numerator: 3n, denominator: 10n },
    count: 2n,
  });
});

test("a long strip, whose layers are cached, ends in the right state", () => {
  expect(optimum(api.matchings(grid(3, 61)), "max").value).toBe(91n);
  const scores = Object.fromEntries(range(400).map((v) => [v, v % 7]));
  let [out, taken] = [0, 0];
  for (const v of range(400)) [out, taken] = [Math.max(out, taken), out + (v % 7)];
  expect(optimum(withScores(independentSets(api.lattice("path:400")), scores), "max").value).toBe(
    BigInt(Math.max(out, taken)),
  );
});

test.each([
  [() => optimum(api.colorings(grid(2, 2), 3), "min"), /no statistic to minimize/],
  [() => optimum(independentSets(grid(2, 2)), "least"), /one of min, max/],
  [() => optimum(api.withWeights(independentSets(grid(2, 2)), { first: -1 }), "min"), /negative weights/],
  [
    () => api.sample(independentSets(grid(2, 2)), { best: "min", distinct: "board" }),
    /does not take the option distinct/,
  ],
  [() => optimum(withScores(independentSets(grid(2, 2)), "cost"), "min"), /no vertex has the attribute "cost"/],
  [() => optimum(withScores(api.partitions(grid(2, 2)), {}), "min"), /number of parts/],
  [() => optimum(withScores(independentSets(grid(2, 2)), { first: 2n ** 124n }), "max"), /over the limit/],
])("%s is refused", (ask, message) => {
  expect(ask).toThrow(message);
});
