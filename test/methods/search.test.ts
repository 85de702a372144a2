import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "../../src/index.js";
import { search } from "../../src/methods/search/method.js";
import { searchSolutions } from "../../src/methods/search/search.js";
import { searchable } from "../../src/methods/search/sums.js";
import { lower } from "../../src/problems/kinds.js";
import { linear } from "../../src/systems/rules/linear.js";
import type { Choice, ChoiceSystem, Rule } from "../../src/systems/system.js";
import { IMPOSSIBLE } from "../../src/systems/system.js";
import { named } from "../questions/every-kind.js";
import { slow } from "../slow.js";
import { expectEveryQuestion, pausesOf, sumBy, twinGraphs, withSmallCache } from "./streams.js";

const plain = (sites: number[]): Choice => ({ sites, weight: 1n, score: 0n });
const range = (length: number): number[] => [...Array(length).keys()];
const listed = (system: ChoiceSystem): number[][] => [...searchSolutions(system, 0.01)].filter((picks) => !!picks);

function obeys(rule: Rule, picks: number[]): boolean {
  if (rule.kind === "table") throw new Error("no table is generated");
  const places = range(rule.choices.length).filter((i) => picks.includes(rule.choices[i]));
  if (rule.kind === "agreement") {
    return places.length < 2 || places.every((i) => rule.colors[i] > 0 && rule.colors[i] === rule.colors[places[0]]);
  }
  const total = places.reduce((sum, i) => sum + rule.amounts[i], 0n);
  return (rule.min ?? total) <= total && total <= (rule.max ?? total);
}

/** Lists every exact cover by its first open site, and only then looks at the rules. */
function bruteForce({ sites, choices, rules }: ChoiceSystem): number[][] {
  const covers = (open: number[]): number[][] =>
    open.length === 0
      ? [[]]
      : choices.flatMap((choice, index) =>
          choice.weight !== 0n && choice.sites.includes(open[0]) && choice.sites.every((site) => open.includes(site))
            ? covers(open.filter((site) => !choice.sites.includes(site))).map((rest) => [index, ...rest])
            : [],
        );
  const solutions = covers(range(sites)).filter((picks) => rules.every((rule) => obeys(rule, picks)));
  return solutions.map((picks) => picks.sort((a, b) => a - b));
}

function rules(choices: number): fc.Arbitrary<Rule> {
  return fc.shuffledSubarray(range(choices)).chain((members) => {
    const each = (min: number, max: number) =>
      fc.array(fc.integer({ min, max }), { minLength: members.length, maxLength: members.length });
    const bounds = fc.tuple(fc.constantFrom(-Infinity, -2, 0, 1, 2), fc.constantFrom(Infinity, -1, 0, 1, 2, 4, 6));
    return fc.oneof(
      fc.constantFrom(linear(members, 0, 1), linear(members, 1, 1)),
      fc
        .tuple(bounds, fc.oneof(each(1, 1), each(0, 3), each(-3, 3)))
        .map(([[min, max], amounts]) => linear(members, min, max, amounts.map(BigInt))),
      each(0, 2).map((colors): Rule => ({ kind: "agreement", choices: members, colors })),
    );
  });
}

const systems = fc.integer({ min: 1, max: 6 }).chain((sites) => {
  const choice = fc.record({
    sites: fc.shuffledSubarray(range(sites), { minLength: 1, maxLength: Math.min(sites, 3) }),
    weight: fc.constantFrom(1n, 1n, 1n, 1n, 0n, -1n, 3n, 2n ** 70n),
    score: fc.bigInt(-2n, 2n),
  });
  return fc
    .array(choice, { maxLength: 45, size: "max" })
    .chain((choices) =>
      fc
        .array(rules(choices.length), { maxLength: 3 })
        .map((drawn): ChoiceSystem => ({ kind: "choices", sites, choices, rules: drawn })),
    );
});

function queens(n: number): ChoiceSystem {
  const squares = range(n * n).map((square) => [Math.floor(square / n), square % n]);
  const diagonals = range(2 * n - 1).flatMap((sum) => [
    range(n * n).filter((i) => squares[i][0] + squares[i][1] === sum),
    range(n * n).filter((i) => squares[i][0] + n - 1 - squares[i][1] === sum),
  ]);
  const choices = squares.map(([row, column]) => plain([row, n + column]));
  return { kind: "choices", sites: 2 * n, choices, rules: diagonals.map((line) => linear(line, 0, 1)) };
}

function dominoes(rows: number, columns: number): ChoiceSystem {
  const choices = range(rows * columns).flatMap((cell) => [
    ...((cell + 1) % columns ? [plain([cell, cell + 1])] : []),
    ...(cell + columns < rows * columns ? [plain([cell, cell + columns])] : []),
  ]);
  return { kind: "choices", sites: rows * columns, choices, rules: [] };
}

describe("the search", () => {
  test("agrees with brute force on random systems", () => {
    let [solvable, tried] = [0, 0];
    const property = fc.property(systems, (system) => {
      const expected = bruteForce(system);
      const solutions = expected.map((picks) => ({
        picks,
        score: picks.reduce((sum, pick) => sum + system.choices[pick].score, 0n),
        weight: picks.reduce((product, pick) => product * system.choices[pick].weight, 1n),
      }));
      expect(listed(system).map(String).sort()).toEqual(expected.map(String).sort());
      if (tried++ % 5 === 0) expectEveryQuestion("search", system, solutions);
      else expect(sumBy("search", system)).toBe(solutions.reduce((sum, { weight }) => sum + weight, 0n));
      if (expected.length > 0 && system.rules.length > 0) solvable++;
    });
    fc.assert(property, { numRuns: 10 * (fc.readConfigureGlobal().numRuns ?? 100) });
    expect(solvable).toBeGreaterThan(100);
  });

  test("counts queens", () => {
    const counts = range(9).map((n) => sumBy("search", queens(n + 1)));
    expect(counts).toEqual([1n, 0n, 0n, 2n, 10n, 4n, 40n, 92n, 352n]);
  });

  test("gives the empty system one solution, and an impossible one none", () => {
    expect(listed({ kind: "choices", sites: 0, choices: [], rules: [] })).toEqual([[]]);
    expect(listed({ kind: "choices", sites: 0, choices: [], rules: [linear([], 2, 3)] })).toEqual([]);
    expect(sumBy("search", IMPOSSIBLE)).toBe(0n);
  });

  test("goes 50,000 choices deep", () => {
    expect(listed(dominoes(1, 100_000)).map((picks) => picks.length)).toEqual([50_000]);
  });

  slow("branches a million times on the way to one solution", () => {
    const sites = 1_000_000;
    const system = {
      kind: "choices",
      sites,
      choices: range(2 * sites).map((choice) => plain([choice >> 1])),
      rules: [],
    };
    expect(searchSolutions(system, 100).next().value).toHaveLength(sites);
  });

  test("lists lazily, and pauses with its progress", () => {
    expect(searchSolutions(dominoes(2, 500), 1).next().value).toHaveLength(500);
    const shares = pausesOf("search", queens(11)).map(({ done }) => done);
    expect(shares[0]).toBeGreaterThan(0);
    expect(shares.at(-1)).toBeGreaterThan(Math.max(shares[0], 0.5));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
    expect(searchSolutions(dominoes(11, 11), 0.01).next()).toEqual({ done: false, value: undefined });
  });

  test("splits a long chain in halves, and counts past 128 bits", () => {
    const problem = api.independentSets(api.lattice("path:3000"));
    expect(api.count(problem, { method: "search" })).toBe(api.count(problem));
  });

  test("agrees with the sweep on graphs with twins, while its cache forgets", () => {
    const kinds = fc.constantFrom(api.independentSets, api.dominatingSets, (graph) => api.colorings(graph, 4));
    const property = fc.property(twinGraphs(14), kinds, (graph, kind) => {
      const count = () => api.count(kind(graph), { method: "search" });
      expect([count(), withSmallCache(count)]).toEqual(new Array(2).fill(api.count(kind(graph), { method: "sweep" })));
    });
    fc.assert(property);
  });

  test("takes large tables and automata, with their weights", () => {
    const rows = fc.uniqueArray(fc.tuple(fc.nat(6), fc.nat(6), fc.nat(6)), {
      selector: String,
      maxLength: 60,
      size: "max",
    });
    const property = fc.property(rows, fc.nat(3), fc.nat(2), (allowed, shift, ones) => {
      const table = api.model({
        variables: Object.fromEntries([..."abcd"].map((name) => [name, range(7)])),
        constraints: [
          { on: [..."cab"], allowed },
          { on: [..."bcd"], weight: (b, c, d) => (b * c + d + shift) % 4 },
        ],
      });
      const runs = api.gridModel(api.box(3, 4), {
        values: [0, 1],
        constraints: [{ on: "rows", runs: { values: [1], lengths: [ones + 1] } }],
      });
      for (const problem of [table, runs])
        expect(api.marginals(problem, { method: "search" })).toEqual(api.marginals(problem, { method: "sweep" }));
    });
    fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 5) });
  });

  test("declines totals past 2^53, connectivity and a variable number of colors", () => {
    expect(searchable(lower(api.connected(api.grid(2, 2))).system)).toBeUndefined();
    expect(searchable({ ...queens(2), rules: [linear([0, 1], 0, 1, [2n ** 52n, -(2n ** 52n)])] })).toBeUndefined();
    expect(search.takes({ system: { kind: "graph", sites: 1, ends: [] } })).toBe(false);
  });

  test("takes a rule by its meaning: tables, weights, bounds on the statistic and colorings", () => {
    let searched = 0;
    fc.assert(
      fc.property(named, (problem) => {
        fc.pre(searchable(lower(problem).system) !== undefined);
        searched++;
        expect(api.marginals(problem, { method: "search" })).toEqual(api.marginals(problem, { method: "sweep" }));
        expect(api.count(problem, { method: "search" })).toBe(api.count(problem, { method: "bigint" }));
      }),
    );
    expect(searched).toBeGreaterThan(50);
    expect(api.count(api.independentSets(api.grid(3, 4)), { method: "search" })).toBe(227n);
  });
});

describe("the forecast", () => {
  const wholeOf = ({ forecast }) => forecast.spent + forecast.left;

  test("is close on a large tree, and repeats", () => {
    const pauses = pausesOf("search", queens(12));
    const early = pauses.find(({ forecast }) => forecast.spent > pauses.at(-1).forecast.spent / 10);
    expect(Math.abs(Math.log2(wholeOf(early) / pauses.at(-1).forecast.spent))).toBeLessThan(1);
    expect(pausesOf("search", queens(12))).toEqual(pauses);
  });

  test("is astronomical for dominoes on 100x100", () => {
    expect(wholeOf(pausesOf("search", dominoes(100, 100), 0.2).at(-1))).toBeGreaterThan(1e20);
  });
});
