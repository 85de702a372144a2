import fc from "fast-check";
import { expect, test } from "vitest";
import * as twin from "../../src/async.js";
import { drawHeatMap } from "../../src/draw/index.js";
import * as api from "../../src/index.js";
import { range, small, tuples, weights } from "../arbitraries.js";
import { slow } from "../slow.js";
import { everySolution, named, weightOf } from "./every-kind.js";

const { compile, count, given, grid, independentSets, marginals } = api;

function expected(entries, all) {
  const agreeing = ({ variable, value }) => all.filter((own) => own.valueOf(variable) === value);
  return { count: weightOf(all), marginals: entries.map((entry) => ({ ...entry, count: weightOf(agreeing(entry)) })) };
}

slow("marginals are those of brute force, also under given values and when compiled", () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 3 });
  fc.assert(
    fc.property(named, picks, fc.boolean(), (problem, picked, verify) => {
      const [all, found] = [everySolution(problem), marginals(problem, { verify })];
      expect(found).toEqual(expected(found.marginals, all));
      expect(drawHeatMap(problem, found)).not.toMatch(/NaN|undefined/);
      fc.pre(found.marginals.length > 0);
      const isMember = (name) =>
        found.marginals.filter(({ variable }) => variable === name).length === 1 && problem.problem !== "colorings";
      const values = Object.fromEntries(
        picked.map(([at, out]) => {
          const { variable, value } = found.marginals[at % found.marginals.length];
          return [variable, out && isMember(variable) ? 0 : value];
        }),
      );
      const left = all.filter((own) => Object.entries(values).every(([name, value]) => own.valueOf(name) === value));
      const [compiled, narrowed] = [compile(problem), given(problem, values)];
      expect(compiled.marginals(values)).toEqual(expected(found.marginals, left));
      expect(marginals(narrowed)).toEqual(expected(found.marginals, left));
      expect([compiled.count(values), count(narrowed, { verify }), compiled.count()]).toEqual([
        weightOf(left),
        weightOf(left),
        found.count,
      ]);
      expect([...api.solutions(narrowed)]).toHaveLength(left.length);
      for (const most of [0n, 2n, 10n ** 9n])
        expect(api.countAtMost(narrowed, most)).toBe(BigInt(Math.min(Number(weightOf(left)), Number(most))));
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

test("weights of any size and sign are kept exactly, by each method", () => {
  fc.assert(
    fc.property(
      fc.array(
        weights.filter((weight) => weight < 0n || weight > 1n),
        { minLength: 12, maxLength: 12 },
      ),
      small(0, 8),
      (list, max) => {
        const names = ["a", "b", "c", "d"];
        const problem = api.model({
          variables: Object.fromEntries(names.map((name) => [name, range(3)])),
          constraints: [
            ...names.map((name, i) => ({ on: [name], weight: (x) => list[3 * i + x] })),
            { on: names, sum: { max } },
          ],
        });
        const all = [...tuples(names.map(() => range(3)))]
          .filter((row) => row.reduce((a, b) => a + b) <= max)
          .map((row) => ({
            weight: row.reduce((all, x, i) => all * list[3 * i + x], 1n),
            valueOf: (name) => row[names.indexOf(name)],
          }));
        for (const method of ["sweep", "tree", "search"]) {
          const found = marginals(problem, { method });
          expect(found).toEqual(expected(found.marginals, all));
        }
      },
    ),
  );
});

test("long numbers and wide layers agree with counts under a given value", () => {
  for (const problem of [independentSets(grid(13, 14)), independentSets(grid(2, 400))]) {
    const found = marginals(problem).marginals;
    for (const { variable, count: share } of [found[0], found[100], found.at(-5)])
      expect(count(given(problem, { [variable]: 1 }))).toBe(share);
  }
});

test("parallel edges and equal options are told apart, and an edge is found from either end", () => {
  const twice = api.trees(
    api.graph(
      [
        [0, 1],
        [0, 1],
        [1, 2],
        [2, 2],
      ],
      { multigraph: true },
    ),
  );
  expect(marginals(twice).marginals.map(({ variable, count }) => `${variable} ${count}`)).toEqual([
    "0--1 1",
    "0--1#2 1",
    "1--2 2",
    "2--2 0",
  ]);
  expect(count(given(twice, { "1 -- 0#2": true }))).toBe(1n);
  expect(
    marginals(api.exactCover({ items: ["a"], options: [["a"], ["a"]] })).marginals.map(({ variable }) => variable),
  ).toEqual(["a", "a#2"]);
});

test("a compiled problem keeps no memory from its questions, and takes them at once", async () => {
  const problem = independentSets(grid(8, 8));
  const compiled = compile(problem, { maxMemory: 2 ** 20 });
  for (const _ of range(100)) expect(compiled.marginals({ first: 1 }).count).toBe(count(given(problem, { first: 1 })));
  const later = await twin.compile(problem);
  const values = { first: 0 };
  const early = later.count(values);
  values.first = 1;
  expect(await early).toBe(compiled.count({ first: 0 }));
  const answers = await Promise.allSettled([later.marginals({ last: 0 }), later.count({ nowhere: 1 }), later.count()]);
  expect(answers.map(({ value, reason }) => value ?? reason.name)).toEqual([
    compiled.marginals({ last: 0 }),
    "RangeError",
    count(problem),
  ]);
});

test("a bound is reached where no count could be", () => {
  expect(api.countAtMost(independentSets(grid(3, 10n ** 18n)), 10n ** 30n)).toBe(10n ** 30n);
  expect(api.countAtMost(api.tilings(api.box(1, 10n ** 18n), api.pieces("domino")), 2)).toBe(1n);
  expect(api.countAtMost(api.colorings(grid(40, 40), 3), 1000)).toBe(1000n);
  expect(api.countAtMost(api.tilings(api.box(30, 30), api.pieces("tromino")), 2)).toBe(2n);
  const rooks = range(30).flatMap((row) => range(30).map((column) => [`r${row}`, `c${column}`]));
  expect(api.countAtMost(api.exactCover({ items: [...new Set(rooks.flat())], options: rooks }), 100)).toBe(100n);
});

test("a heat map of edges says what its full shade is", () => {
  const problem = api.matchings(grid(1, 4));
  expect(drawHeatMap(problem, marginals(problem))).toContain(">full shade 40%<");
});

test("a heat map keeps names as text", () => {
  const problem = api.model({ variables: { "<script>": ["a&b", "c"] } });
  expect(drawHeatMap(problem, marginals(problem))).toMatch(/a&#38;b.*&#60;script&#62;.*>50</s);
});

test.each([
  [() => count(given(independentSets(grid(2, 2)), { "2,2": 1 })), /unknown variable "2,2": the first are "0,0"/],
  [() => count(given(independentSets(grid(2, 2)), { first: 2 })), /"0,0" has no value 2/],
  [() => count(given(api.matchings(grid(3, 3), { perfect: true }), { x: 1 })), /unknown variable/],
  [() => count(given(independentSets(grid(2, 2)), { first: 1 }), { distinct: "board" }), /break the symmetries/],
  [() => api.recurrence(given(independentSets(grid(2, "n")), { first: 1 })), /with given values/],
  [() => given(independentSets(grid(2, 2)), { first: null }), /must be a string, a number or a boolean/],
  [() => marginals(api.transfer({ rows: [0], compatible: () => true, length: 2 })), /no variables/],
  [() => marginals(api.connected(grid(10, 10)), { maxMemory: 2 ** 22 }), /keeps every layer/],
])("%s is refused", (ask, message) => {
  expect(ask).toThrow(message);
});
