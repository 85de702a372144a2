import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "../../src/index.js";
import { estimateSearch } from "../../src/methods/search/estimate.js";
import { search } from "../../src/methods/search/method.js";
import { searchable, searchCounts, searchSolutions } from "../../src/methods/search/search.js";
import { Walk } from "../../src/methods/search/walk.js";
import { lower } from "../../src/problems/kinds.js";
import { linear } from "../../src/systems/rules/linear.js";
import type { Choice, ChoiceSystem, Rule } from "../../src/systems/system.js";
import { IMPOSSIBLE } from "../../src/systems/system.js";
import type { Work } from "../../src/work.js";
import { named } from "../questions/every-kind.js";

function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const plain = (sites: number[]): Choice => ({ sites, weight: 1n, score: 0n });
const range = (length: number): number[] => [...Array(length).keys()];
const listed = (system: ChoiceSystem): number[][] => [...searchSolutions(system)].filter((picks) => !!picks);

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
    let solvable = 0;
    const property = fc.property(systems, (system) => {
      const expected = bruteForce(system);
      const totals = new Map<bigint, bigint>();
      for (const picks of expected) {
        const score = picks.reduce((sum, pick) => sum + BigInt(system.choices[pick].score), 0n);
        const weight = picks.reduce((product, pick) => product * system.choices[pick].weight, 1n);
        totals.set(score, (totals.get(score) ?? 0n) + weight);
      }
      expect(searchable(system)).toEqual(system);
      expect(listed(system).map(String).sort()).toEqual(expected.map(String).sort());
      expect(finish(searchCounts(system))).toEqual(new Map([...totals].filter(([, total]) => total !== 0n)));
      if (expected.length > 0 && system.rules.length > 0) solvable++;
    });
    fc.assert(property, { numRuns: 10 * (fc.readConfigureGlobal().numRuns ?? 100) });
    expect(solvable).toBeGreaterThan(100);
  });

  test("counts queens", () => {
    const counts = range(9).map((n) => finish(searchCounts(queens(n + 1))).get(0n) ?? 0n);
    expect(counts).toEqual([1n, 0n, 0n, 2n, 10n, 4n, 40n, 92n, 352n]);
  });

  test("gives the empty system one solution, and an impossible one none", () => {
    expect(listed({ kind: "choices", sites: 0, choices: [], rules: [] })).toEqual([[]]);
    expect(listed({ kind: "choices", sites: 0, choices: [], rules: [linear([], 2, 3)] })).toEqual([]);
    expect(finish(searchCounts(IMPOSSIBLE)).size).toBe(0);
  });

  test("goes 50,000 choices deep", () => {
    expect(listed(dominoes(1, 100_000)).map((picks) => picks.length)).toEqual([50_000]);
  });

  test("lists lazily, and pauses with rising progress", () => {
    expect(searchSolutions(dominoes(2, 500)).next().value).toHaveLength(500);
    const work = searchCounts(queens(13));
    const [first, second] = [work.next(), work.next()].map((step) => (step.done ? 1 : Number(step.value.done)));
    expect(first).toBeGreaterThan(0);
    expect(second).toBeGreaterThan(first);
    expect(second).toBeLessThan(1);
    const odd = searchSolutions(dominoes(11, 11)).next();
    expect(odd).toEqual({ done: false, value: undefined });
  });

  test("declines large tables, totals past 2^53, connectivity and a variable number of colors", () => {
    const large = api.model({
      variables: { a: range(17), b: range(17) },
      constraints: [{ on: ["a", "b"], allowed: [[0, 0]] }],
    });
    for (const problem of [large, api.connected(api.grid(2, 2))])
      expect(searchable(lower(problem).system)).toBeUndefined();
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

describe("the estimate", () => {
  const nodes = (system: ChoiceSystem): number => {
    const walk = new Walk(system);
    while (walk.advance(Infinity) !== "end");
    return walk.nodes;
  };

  test("is exact on a small tree", () => {
    expect(finish(estimateSearch(queens(7))).nodes).toBe(nodes(queens(7)));
    expect(finish(estimateSearch(IMPOSSIBLE)).nodes).toBe(1);
  });

  test("is close on a large one, and repeats", () => {
    const estimate = finish(estimateSearch(queens(11)));
    expect(Math.abs(Math.log2(estimate.nodes / nodes(queens(11))))).toBeLessThan(0.5);
    expect(finish(estimateSearch(queens(11)))).toEqual(estimate);
  });

  test("is astronomical for dominoes on 100x100", () => {
    expect(finish(estimateSearch(dominoes(100, 100))).seconds).toBeGreaterThan(1e20);
  });
});
