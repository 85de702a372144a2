import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  box,
  count,
  distribution,
  gridModel,
  LimitError,
  model,
  quoridor,
  region,
  solutions,
} from "../../src/index.js";
import { histogram, moduli, range, residue, small, tuples, weights } from "../arbitraries.js";

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

/** A model, and beside each constraint and term the plain function that it means. */
const models = fc
  .array(fc.uniqueArray(small(-2, 3), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 6 })
  .chain((domains) => {
    const scopes = (most) => fc.array(small(0, domains.length - 1), { minLength: 1, maxLength: most });
    const table = (results) =>
      scopes(3).chain((on) =>
        fc
          .func(results)
          .map((f) => ({ on, all: [...tuples(on.map((i) => domains[i]))], f: (...values) => f(values.join()) })),
      );
    const dot =
      (coefficients) =>
      (...values) =>
        values.reduce((sum, value, i) => sum + value * coefficients[i], 0);
    const linear = scopes(6).chain((on) =>
      fc.tuple(...on.map(() => small(-3, 3))).map((coefficients) => ({ on, coefficients })),
    );
    const bounds = fc
      .record({ min: maybe(small(-4, 2)), max: maybe(small(0, 6)) })
      .filter(({ min, max }) => min !== undefined || max !== undefined);
    const within = (total, { min = -Infinity, max = Infinity }) => total >= min && total <= max;
    const mostlyTrue = small(0, 4).map((x) => x > 0);
    const constraint = fc.oneof(
      table(mostlyTrue).map(({ on, f }) => [{ on, test: f }, f]),
      table(mostlyTrue).map(({ on, all, f }) => [{ on, allowed: all.filter((t) => f(...t)) }, f]),
      table(mostlyTrue).map(({ on, all, f }) => [{ on, forbidden: all.filter((t) => !f(...t)) }, f]),
      table(weights).map(({ on, f }) => [{ on, weight: f }, f]),
      table(weights).map(({ on, all, f }) => [
        { on, weights: all.slice(1).map((t) => [t, f(...t)]), otherwise: f(...all[0]) },
        f,
      ]),
      fc
        .tuple(linear, bounds)
        .map(([{ on, coefficients }, b]) => [
          { on, sum: { coefficients, ...b } },
          (...v) => within(dot(coefficients)(...v), b),
        ]),
      fc.tuple(scopes(6), bounds).map(([on, b]) => {
        const [value] = domains[on[0]];
        return [{ on, count: { values: [value], ...b } }, (...v) => within(v.filter((x) => x === value).length, b)];
      }),
      scopes(3).map((on) => [{ on, allDifferent: true }, (...v) => new Set(v).size === v.length]),
    );
    const term = fc.oneof(
      table(small(-2, 3)).map(({ on, f }) => [{ on, score: f }, f]),
      linear.map(({ on, coefficients }) => [{ on, sum: { coefficients } }, dot(coefficients)]),
    );
    return fc.record({
      domains: fc.constant(domains),
      constraints: fc.array(constraint, { maxLength: 4 }),
      terms: fc.array(term, { maxLength: 3 }),
      max: maybe(small(-3, 6)),
    });
  });

function build({ domains, constraints, terms, max }) {
  const problem = model({
    variables: Object.fromEntries(domains.entries()),
    constraints: constraints.map(([written]) => written),
    statistic: { terms: terms.map(([written]) => written), max },
  });
  const results = (list, values) => list.map(([{ on }, meaning]) => meaning(...on.map((i) => values[i])));
  const all = [...tuples(domains)].map((values) => [
    results(terms, values).reduce((a, b) => a + b, 0),
    results(constraints, values).reduce((product, weight) => product * BigInt(weight), 1n),
    values,
  ]);
  return { problem, found: all.filter(([score, weight]) => weight !== 0n && score <= (max ?? Infinity)) };
}

describe("random models against brute force", () => {
  test.each(["sweep", "tree", "bigint"])("by %s", (method) => {
    fc.assert(
      fc.property(models, moduli, (written, modulus) => {
        const { problem, found } = build(written);
        const expected = histogram(found);
        const total = expected.counts.reduce((a, b) => a + b, 0n);
        expect(distribution(problem, { method })).toEqual(expected);
        expect(distribution(problem, { method, modulus })).toEqual({
          ...expected,
          counts: expected.counts.map((c) => residue(c, modulus)),
        });
        expect(count(problem, { method })).toBe(total);
        expect(count(problem, { method, modulus })).toBe(residue(total, modulus));
      }),
    );
  });

  test("listed", () => {
    fc.assert(
      fc.property(models, (written) => {
        const { problem, found } = build(written);
        expect([...solutions(problem)].map((s) => String(Object.values(s))).sort()).toEqual(
          found.map((f) => String(f[2])).sort(),
        );
      }),
    );
  });
});

describe("wide constraints are no tables", () => {
  const names = range(300).map(String);
  const variables = Object.fromEntries(names.map((name) => [name, [0, 1]]));

  test("a sum over 300 variables", () => {
    const binomial = range(150).reduce((value, i) => (value * BigInt(300 - i)) / BigInt(i + 1), 1n);
    expect(count(model({ variables, constraints: [{ on: names, sum: { equals: 150 } }] }))).toBe(binomial);
  });

  test("a clause of 300 literals", () => {
    expect(count(model({ variables, constraints: [{ on: names, forbidden: [names.map(() => 0)] }] }))).toBe(
      2n ** 300n - 1n,
    );
  });

  test("Latin squares of order 5, OEIS A002860", () => {
    const constraints = ["rows", "columns"].map((on) => ({ on, allDifferent: true }));
    expect(count(gridModel(box(5, 5), { values: range(5), constraints }), { verify: true })).toBe(161280n);
  });
});

describe("grid models", () => {
  test("the Ising model on the 4x4 torus, by unlike bonds", () => {
    const terms = [
      [0, 1],
      [1, 0],
    ].map((offset) => ({ on: [[0, 0], offset], score: (a, b) => Number(a !== b) }));
    const { counts } = distribution(gridModel(region("torus:4x4"), { values: [-1, 1], statistic: { terms } }));
    expect([0, 4, 6, 8, 10, 12, 14, 16].map((k) => counts[k])).toEqual([
      2n,
      32n,
      64n,
      424n,
      1728n,
      6688n,
      13568n,
      20524n,
    ]);
  });

  test("Quoridor, as published in Chromatic Polynomials 05: Counting Quoridor Fence Arrangements", () => {
    const table = `1 128 7952 319520 9336404 211491832 3866372136 58636760064 752598563471 8299064015840 79553115046808
      669107731222152 4975324689992572 32909303106095952 194630399392814948 1033594027192431392 4946375599891710379
      21395456537906592712 83857388242244068776 298437313361130100776 966064728491347230956`
      .split(/\s+/)
      .map(BigInt);
    expect(distribution(quoridor())).toEqual({ from: 0, counts: table });
    expect(distribution(quoridor(), { modulus: 2 }).counts).toEqual(table.map((walls) => walls % 2n));
    expect(count(quoridor(), { verify: true })).toBe(1375968129062134174771n);
  });

  test("Quoridor on other boards", () => {
    expect(distribution(quoridor({ board: 3 })).counts).toEqual([1n, 8n, 20n, 16n, 2n]);
    expect(count(quoridor({ board: 1 }))).toBe(1n);
    expect(count(quoridor({ board: 13, walls: "all" }))).toBe(
      35579706398886181782222486777367435646430356619459421313n,
    );
  });
});

test.each([
  [{ on: ["z"], allowed: [[0]] }, /unknown variable "z"/],
  [{ on: ["a"], allowed: [[2]] }, /value 2, outside the domain/],
  [{ on: ["a"], allowed: [[0, 1]] }, /is on 1 variables/],
  [{ on: ["a"], test: (a) => a }, /must return a boolean/],
  [{ on: ["a"], weight: () => 2 ** 53 }, /exact integer/],
  [{ on: ["a"], alowed: [[0]] }, /exactly one of/],
  [{ on: ["a"], allDifferent: false }, /only be true/],
  [{ on: ["a"], sum: { min: 1, maks: 1 } }, /unknown key "maks"/],
  [{ on: Array(26).fill("a"), test: () => true }, LimitError],
])("a bad constraint is named: %j", (constraint, error) => {
  expect(() => model({ variables: { a: [0, 1] }, constraints: [constraint] })).toThrow(error);
});
