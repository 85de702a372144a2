// The questions that combine a statistic with something else: a ranking, marginals, classes and huge strips.
import fc from "fast-check";
import { expect, test } from "vitest";
import * as twin from "../../src/async.js";
import * as api from "../../src/index.js";
import { moduli, range, small } from "../arbitraries.js";
import { latticount } from "../command.js";
import { slow } from "../slow.js";
import { everySolution, scored, weightOf } from "./every-kind.js";

const { box, grid, gridModel, independentSets, optimum } = api;
const goals = fc.constantFrom("min", "max");
const inOrder = (all, goal) => all.toSorted((a, b) => Number(goal === "min" ? a.score - b.score : b.score - a.score));

/** What `ask` gives by each method that takes the problem. */
function byEachMethod(ask, seen) {
  return ["sweep", "tree", "search"].flatMap((method) => {
    try {
      const found = ask(method);
      seen.add(method);
      return [found];
    } catch (error) {
      if (/cannot do this job/.test(error.message)) return [];
      throw error;
    }
  });
}

slow("the top solutions are the first of all, in order, each once", () => {
  const seen = new Set();
  fc.assert(
    fc.property(scored, goals, fc.constantFrom(0, 1, 3, 70, 10_000), (problem, goal, size) => {
      const all = inOrder(everySolution(problem), goal);
      const scores = new Map(all.map(({ solution, score }) => [JSON.stringify(solution), score]));
      for (const found of byEachMethod((method) => api.top(problem, goal, size, { method }), seen)) {
        const texts = found.map(({ solution }) => JSON.stringify(solution));
        expect(found.map(({ value }) => value)).toEqual(all.slice(0, size).map(({ score }) => score));
        expect(texts.map((text) => scores.get(text))).toEqual(found.map(({ value }) => value));
        if (scores.size === all.length) expect(new Set(texts).size).toBe(found.length);
      }
    }),
  );
  expect(seen.size).toBe(3);
});

test("a ranking serves the async entry and the command, with fractions as scores", async () => {
  const problem = api.withScores(independentSets(api.graph([["a", "b"]])), { a: "1/2", b: 2 });
  const found = await twin.top(problem, "max", 2, { threads: 0 });
  expect(found.map(({ value, solution }) => [value.numerator, value.denominator, solution])).toEqual([
    [2n, 1n, ["b"]],
    [1n, 2n, ["a"]],
  ]);
  expect(latticount("independent - --top 2 --max --score s --json", "graph { a [s=9] b [s=4] a -- b }").out).toBe(
    '{"value":"9","solution":["a"]}\n{"value":"4","solution":["b"]}',
  );
  expect(latticount("independent grid:2x2 --top 2")).toMatchObject({
    status: 1,
    err: expect.stringContaining("--min or --max"),
  });
});

slow("marginals among the best are those of brute force", () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      scored,
      goals,
      fc.option(moduli, { nil: undefined }),
      fc.boolean(),
      (problem, goal, modulus, verify) => {
        const all = inOrder(everySolution(problem), goal);
        const best = all.filter(({ score }) => score === all[0].score);
        const residue = (some) => (modulus ? weightOf(some) % modulus : weightOf(some));
        for (const found of byEachMethod(
          (method) => api.marginals(problem, { best: goal, method, modulus, verify }),
          seen,
        )) {
          const agreeing = ({ variable, value }) => best.filter(({ valueOf: at }) => at(variable) === value);
          expect(found).toEqual({
            count: residue(best),
            marginals: found.marginals.map((entry) => ({ ...entry, count: residue(agreeing(entry)) })),
          });
        }
      },
    ),
  );
  expect(seen.size).toBe(3);
  // OEIS A347632
  expect(api.marginals(api.dominatingSets(grid(6, 6)), { best: "min" }).count).toBe(288n);
});

slow("classes by the statistic are those of brute force, under the motions that keep it", () => {
  const cells = range(9).map((i) => [Math.floor(i / 3), i % 3]);
  const turned = (motion) => (cell) =>
    range(motion % 4).reduce(([r, c]) => [c, 2 - r], motion < 4 ? cell : cell.toReversed());
  const term = fc.oneof(
    fc.constant({ on: "all", sum: {} }),
    fc.subarray(cells, { minLength: 1, maxLength: 4 }).map((at) => ({ on: [[0, 0]], at, sum: {} })),
    fc.constantFrom([0, 1], [1, 0]).map((next) => ({ on: [[0, 0], next], score: (a, b) => a * b })),
  );
  fc.assert(
    fc.property(
      fc.array(term, { minLength: 1, maxLength: 3 }),
      fc.option(moduli, { nil: undefined }),
      (terms, modulus) => {
        const problem = gridModel(box(3, 3), { values: [0, 1], statistic: { terms } });
        const text = (solution, motion) => cells.map((cell) => solution[turned(motion)(cell).join()]).join("");
        const all = everySolution(problem);
        const scores = new Map(all.map(({ solution, score }) => [text(solution, 0), score]));
        const group = range(8).filter((motion) =>
          all.every(({ solution, score }) => scores.get(text(solution, motion)) === score),
        );
        const classes = all.filter(({ solution }) =>
          group.every((motion) => text(solution, motion) >= text(solution, 0)),
        );
        const most = inOrder(classes, "max")[0].score;
        const counts = range(Number(most) + 1).map((value) =>
          BigInt(classes.filter(({ score }) => score === BigInt(value)).length),
        );
        const options = { distinct: "board", modulus };
        const residues = counts.map((count) => (modulus ? count % modulus : count));
        expect(api.distribution(problem, options).counts).toEqual(residues);
        expect(optimum(problem, "max", options)).toEqual({ value: most, count: residues.at(-1) });
        expect(api.jointDistribution(problem, ["statistic"], { distinct: "board" }).at(-1)).toEqual({
          values: [most],
          count: counts.at(-1),
        });
      },
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
  );
  expect(api.distribution(independentSets(grid(3, 3)), { distinct: "board" }).counts).toEqual([1n, 3n, 6n, 6n, 3n, 1n]);
});

test("renamings must keep the statistic", () => {
  const model = (term) => gridModel(box(1, 3), { values: [0, 1], interchangeable: true, statistic: { terms: [term] } });
  const changes = model({
    on: [
      [0, 0],
      [0, 1],
    ],
    score: (a, b) => Number(a !== b),
  });
  expect(api.distribution(changes, { distinct: "colors" }).counts).toEqual([1n, 2n, 1n]);
  expect(api.distribution(changes, { distinct: "both" }).counts).toEqual([1n, 1n, 1n]);
  expect(() => api.distribution(model({ on: "all", sum: {} }), { distinct: "colors" })).toThrow(
    /changes the statistic/,
  );
});

const strips = fc.constantFrom(
  (n) => independentSets(grid(3, n)),
  (n) => api.dominatingSets(grid(2, n)),
  (n) => api.matchings(api.lattice(`honeycomb:3x${n}`), { maximal: true }),
  (n) => api.tilings(box(3, n), api.pieces("domino")),
  (n) => api.tilings(box(2, n), api.pieces("domino,L3,monomino:0..2")),
  (n) => api.partitions(grid(2, n)),
  (n) => api.paths(grid(3, n), { from: "first", to: "last" }),
);

slow("the optimum of a strip by a power is that of the strip written out", () => {
  fc.assert(
    fc.property(
      strips,
      fc.oneof(small(1, 12), small(20, 70)),
      goals,
      fc.option(moduli, { nil: undefined }),
      fc.boolean(),
      (make, n, goal, modulus, verify) => {
        expect(optimum(make(n), goal, { method: "power", modulus, verify })).toEqual(
          optimum(make(n), goal, { modulus }),
        );
      },
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) },
  );
});

test("strips of huge length have optima and floats", () => {
  expect(optimum(independentSets(grid(3, 10n ** 9n)), "max")).toEqual({ value: 1_500_000_000n, count: 2n });
  const dominoes = (n) => api.tilings(box(2, n), api.pieces("domino"));
  // Binet's formula gives these digits of F(10^12 + 1).
  expect(api.floatCount(dominoes(10n ** 12n))).toEqual({ significand: 6.89027264926, exponent: 208_987_640_249 });
  expect(api.floatCount(dominoes(700_000), { verify: true }).exponent).toBe(146_291);
  expect(() => optimum(dominoes(10n ** 12n), "min")).toThrow(/digits.*--mod/);
  const modulus = 10n ** 9n + 7n;
  expect(optimum(dominoes(10n ** 12n), "min", { modulus }).count).toBe(api.count(dominoes(10n ** 12n), { modulus }));
  const halves = api.transfer({ start: 0, step: () => [[0, "1/2"]], length: 10n ** 9n });
  expect(api.floatCount(halves).exponent).toBe(-301_029_996);
  expect(() => api.floatCount(api.tilings(box(1, 10n ** 16n), api.polyominoes(1, { weight: "1/2" })))).toThrow(
    /largest float/,
  );
  expect(optimum(independentSets(grid(2, 3)), "max", { method: "power" })).toEqual({ value: 3n, count: 2n });
  // These counts are too long for the squaring, which gives way to the sweep.
  expect(optimum(dominoes(20_000), "max").count).toBe(api.count(dominoes(20_000)));
  expect(() => optimum(independentSets(grid(16, 10n ** 9n)), "max")).toThrow(/squared for up to 500 states/);
});
