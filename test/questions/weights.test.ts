// Fractions, floats, several statistics and growth rates.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGraph, readModel } from "../../src/formats/index.js";
import * as api from "../../src/index.js";
import { moduli, range, residue, small, tuples, weights } from "../arbitraries.js";
import { slow } from "../slow.js";
import { everySolution, named, sets, weightOf } from "./every-kind.js";

const { box, floatCount, grid, gridModel, growth, independentSets, jointDistribution, pieces, tilings, totalWeight } =
  api;
const [RIGHT, DOWN] = [0, 1].map((down) => [
  [0, 0],
  [down, 1 - down],
]);
const ising = (region, like, unlike = 1) =>
  gridModel(region, {
    values: [-1, 1],
    constraints: [RIGHT, DOWN].map((on) => ({ on, weight: (a, b) => (a === b ? like : unlike) })),
  });

/** Within a unit of the twelfth digit. */
function expectClose({ significand, exponent }, { numerator, denominator }) {
  const [up, down] = [exponent - 11, 11 - exponent].map((places) => 10n ** BigInt(Math.max(places, 0)));
  const error = BigInt(Math.round(significand * 1e11)) * up * denominator - numerator * down;
  expect((error < 0n ? -error : error) <= up * denominator).toBe(true);
  expect(numerator === 0n ? significand === 0 : Math.abs(significand) >= 1 && Math.abs(significand) < 10).toBe(true);
}

describe("fractions", () => {
  slow("weights by name give the sum of brute force, in lowest terms and as a float", () => {
    const numbers = fc.array(fc.tuple(small(-3, 9), fc.constantFrom(1, 2, 3, 12)), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(sets, numbers, (problem, list) => {
        const names = api.marginals(problem).marginals.map(({ variable }) => variable);
        const factor = (i, taken) => BigInt(taken ? (12 * list[i % 40][0]) / list[i % 40][1] : 12);
        const all = everySolution(problem).map((own) => ({
          weight: names.reduce((all, name, i) => all * factor(i, own.valueOf(name)), 1n),
        }));
        const weighted = api.withWeights(
          problem,
          Object.fromEntries(names.map((name, i) => [name, list[i % 40].join("/")])),
        );
        const found = totalWeight(weighted, { verify: true });
        expect(found.numerator * 12n ** BigInt(names.length)).toBe(weightOf(all) * found.denominator);
        for (const prime of [2n, 3n])
          expect(found.numerator % prime !== 0n || found.denominator % prime !== 0n).toBe(true);
        if (found.numerator !== 0n) expectClose(floatCount(weighted), found);
      }),
    );
  });

  test("models, pieces and transfers take them", () => {
    expect(totalWeight(ising(box(1, 3), 0.5, "1/3"))).toEqual({ numerator: 25n, denominator: 18n });
    expect(totalWeight(ising(api.region("torus:2x2"), 0.5, 0.5), { distinct: "board" })).toEqual({
      numerator: 3n,
      denominator: 128n,
    });
    const mixed = [pieces("domino", { weight: "1/2" }), pieces("monomino", { weight: 0.2 })];
    expect(totalWeight(tilings(box(1, 3), mixed), { verify: true })).toEqual({ numerator: 26n, denominator: 125n });
    const walk = api.transfer({
      start: 0,
      step: (at) => [
        [at, 0.25],
        [1 - at, "3/4"],
      ],
      accept: (at) => at / 2,
      length: 2,
    });
    expect(totalWeight(walk)).toEqual({ numerator: 3n, denominator: 16n });
  });

  test("a file's decimals are read to their last digit", () => {
    const model =
      '{"version":1,"variables":{"x":[0,1]},"constraints":[{"on":["x"],"weights":[[[0],0.1000000000000000000001]],"otherwise":"9/10"}]}';
    expect(totalWeight(readModel(model))).toEqual({ numerator: 10n ** 22n + 1n, denominator: 10n ** 22n });
    const nodes =
      '{"nodes":[{"id":"a","w":0.1},{"id":"b","attributes":{"w":"1/3"}}],"links":[{"source":"a","target":"b","w":7}]}';
    const graph = readGraph(nodes, { attributes: ["w"] });
    expect(totalWeight(api.withWeights(independentSets(graph), "w"))).toEqual({ numerator: 43n, denominator: 30n });
    expect(api.count(api.withWeights(api.matchings(graph), "w"))).toBe(8n);
  });

  test.each([
    [() => api.count(ising(box(2, 2), 0.5)), /has fractions: ask for its totalWeight/],
    [() => api.terms(ising(box(2, "n"), 0.5), 40), /has fractions/],
    [() => api.recurrence(ising(box(2, "n"), 0.5)), /has fractions/],
    [() => api.marginals(ising(box(2, 2), 0.5), { modulus: 7 }), /does not take the option modulus/],
    [() => ising(box(2, 2), Number.NaN), /must be a number such as/],
    [() => ising(box(2, 2), "1/0"), /zero denominator/],
  ])("%s is refused", (ask, message) => {
    expect(ask).toThrow(message);
  });
});

describe("floats", () => {
  slow("every kind has its count to 12 digits", () => {
    fc.assert(
      fc.property(named, (problem) => expectClose(floatCount(problem, { verify: true }), totalWeight(problem))),
    );
  });

  test.each([
    ["many digits", ising(box(5, 40), Math.E)],
    ["too many roundings for doubles", ising(box(2, 1200), 1.001, "1/3")],
    ["a weight past a double", ising(box(3, 9), 10n ** 400n)],
    ["a weight below a double", ising(api.region("torus:3x3"), "1e-400")],
    ["signs that cancel a little", ising(box(4, 6), 1, -0.5)],
    ["a long strip", independentSets(grid(3, 20_000))],
  ])("%s", (_name, problem) => {
    expectClose(floatCount(problem), totalWeight(problem));
  });

  test("a state that is far too light to matter at first may win in the end", () => {
    const weight = (light, heavy) => (x) => (x ? light : heavy);
    const names = range(40).map(String);
    const problem = api.model({
      variables: Object.fromEntries(names.map((name) => [name, [0, 1]])),
      constraints: names.flatMap((name, i) => [
        { on: [name], weight: i < 20 ? weight(1, 10n ** 40n) : weight(10n ** 41n, 1) },
        { on: [name, names[i + 1] ?? name], test: (a, b) => a === b },
      ]),
    });
    expect(floatCount(problem)).toEqual({ significand: 1, exponent: 820 });
  });

  test("digits that cancel are not printed", () => {
    const nearly = api.model({
      variables: { x: [0, 1] },
      constraints: [{ on: ["x"], weight: (x) => (x ? 10n ** 40n + 1n : -(10n ** 40n)) }],
    });
    expect(() => floatCount(nearly)).toThrow(/12 digits cannot be promised/);
    expect(api.count(nearly)).toBe(1n);
  });
});

describe("several statistics", () => {
  const bounds = fc.constantFrom({}, {}, { min: 0 }, { max: 1 }, { equals: 0 });
  const sizes = fc.constantFrom(1n, 10n ** 12n, 10n ** 25n);

  slow("counts by any of them, under bounds on any, are those of brute force", () => {
    const asked = fc.shuffledSubarray(["own", "a", "b"], { minLength: 1 });
    const modulus = fc.option(moduli, { nil: undefined, freq: 2 });
    fc.assert(
      fc.property(
        fc.tuple(bounds, bounds, bounds),
        sizes,
        weights,
        asked,
        modulus,
        ([own, a, b], size, weight, by, modulus) => {
          const problem = gridModel(box(2, 2), {
            values: [-1, 0, 1],
            constraints: [{ on: DOWN, weights: [[[1, 1], weight]] }],
            statistic: { name: "own", terms: [{ on: "all", sum: {} }], ...own },
            statistics: {
              a: { terms: [{ on: RIGHT, score: (x, y) => size * BigInt(x * y) + BigInt(x) }], ...a },
              b: { terms: [{ on: "all", count: { values: [0] } }], ...b },
            },
          });
          const totals = new Map();
          for (const [p, q, r, s] of tuples(range(4).map(() => [-1n, 0n, 1n]))) {
            const values = {
              own: p + q + r + s,
              a: size * (p * q + r * s) + p + r,
              b: BigInt([p, q, r, s].filter((x) => x === 0n).length),
            };
            const within = ([name, { equals, min = equals, max = equals }]) =>
              !(values[name] < min || values[name] > max);
            if (!Object.entries({ own, a, b }).every(within)) continue;
            const key = by.map((name) => values[name]).join();
            totals.set(key, (totals.get(key) ?? 0n) + (p + r === 2n ? weight : 1n) * (q + s === 2n ? weight : 1n));
          }
          const found = jointDistribution(problem, by, { modulus, verify: true });
          const kept = [...totals]
            .filter(([, total]) => total !== 0n)
            .map(([key, total]) => [key, modulus ? residue(total, modulus) : total]);
          expect(new Map(found.map(({ values, count }) => [values.join(), count]))).toEqual(new Map(kept));
          const rising = ({ values }, i) =>
            i === 0 ||
            values.find((x, k) => x !== found[i - 1].values[k]) > found[i - 1].values.find((x, k) => x !== values[k]);
          expect(found.every(rising)).toBe(true);
          expect(api.count(problem)).toBe([...totals.values()].reduce((x, y) => x + y, 0n));
        },
      ),
    );
  });

  test("a bound on one holds along a strip", () => {
    const two = gridModel(box(2, "n"), {
      values: [0, 1],
      statistics: { ones: { terms: [{ on: "all", sum: {} }], equals: 2 } },
    });
    expect(api.terms(two, 40)).toEqual(range(41).map((n) => BigInt(n * (2 * n - 1) + 0)));
    expect(api.recurrence(two).signature).toEqual([3n, -3n, 1n]);
    expect(() => api.terms(two, 2, { distinct: "board" })).toThrow(/bounds in "statistics"/);
  });
});

describe("growth", () => {
  const typed = (signature, initial) => api.transfer({ signature, initial });
  const golden = (1 + Math.sqrt(5)) / 2;

  test.each([
    ["dominoes on 3 x 2n", tilings(box(3, "2n"), pieces("domino")), 2 + Math.sqrt(3)],
    [
      "dominoes on 3 x n, where every other term is 0",
      tilings(box(3, "n"), pieces("domino")),
      Math.sqrt(2 + Math.sqrt(3)),
    ],
    ["a period of 5", tilings(box(1, "n"), pieces("1x5", { weight: 7 })), 7 ** 0.2],
    ["a ladder's spanning trees", api.trees(grid(2, "n")), 2 + Math.sqrt(3)],
    ["a repeated root", tilings(box(1, "n"), pieces("monomino,domino,1x3:2")), golden],
    ["polynomial growth", api.connected(grid(1, "n")), 1],
    ["no solution", api.colorings(grid(2, "n"), 1), 0],
    ["five colors", api.colorings(grid(2, "n"), 5), 13],
    ["fractions", ising(box(1, "n"), 0.25, "1/3"), 7 / 12],
    ["complex roots", typed([2, -5], [1, 0]), Math.sqrt(5)],
    ["a negative root", typed([-1, 1], [1, 1]), golden],
    ["a root that the terms lack", typed([3, -2], [1, 1]), 1],
  ])("%s", (_name, problem, rate) => {
    for (const verify of [false, true]) expect(growth(problem, { verify })).toBe(Number(rate.toPrecision(12)));
  });

  test("the states' bounds agree with the recurrence's root on random matrices", () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(0, 0, 0, 1, 2), { minLength: 25, maxLength: 25 }),
        small(0, 4),
        (entries, end) => {
          const walks = api.transfer({
            start: 0,
            step: (at) => range(5).map((to) => [to, entries[5 * at + to]]),
            accept: (at) => at === end,
          });
          expect(growth(walks)).toBeCloseTo(growth(walks, { verify: true }), 10);
        },
      ),
    );
  });

  test("the critical Ising cylinder has Onsager's rate", () => {
    const [width, coupling] = [8, Math.log(1 + Math.SQRT2) / 2];
    const constraints = [
      [0, 1],
      [1, 0],
    ].map((offset) => ({ on: [[0, 0], offset], weight: (a, b) => Math.exp(coupling * a * b) }));
    const modes = range(width).reduce((all, k) => all + Math.acosh(2 - Math.cos((Math.PI * (2 * k + 1)) / width)), 0);
    const rate = growth(gridModel(api.region(`cylinder:${width}xn`), { values: [-1, 1], constraints }));
    expect(rate / (2 ** (width / 2) * Math.exp(modes / 2))).toBeCloseTo(1, 10);
  });

  test("weights too far apart for doubles still give the rate", () => {
    const constraints = [{ on: [[0, 0]], weights: [[[1], `1/${10n ** 200n}`]] }];
    const strip = gridModel(api.region("4xn"), {
      values: [0, 1, 2],
      constraints: [
        ...constraints,
        {
          on: [
            [0, 0],
            [0, 1],
          ],
          forbidden: [[1, 1]],
        },
      ],
    });
    expect(growth(strip)).toBe(16);
  });

  test("hard squares approach Baxter's constant", () => {
    const [narrow, wide] = [12, 13].map((rows) => growth(independentSets(grid(rows, "n"))));
    expect(wide / narrow).toBeCloseTo(1.503048082475, 8);
  });
});
