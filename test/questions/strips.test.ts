import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  box,
  colorings,
  count,
  grid,
  gridModel,
  independentSets,
  LimitError,
  lattice,
  matchings,
  pieces,
  recurrence,
  region,
  solutions,
  terms,
  tilings,
  transfer,
} from "../../src/index.js";
import { moduli, range, residue, small, weights } from "../arbitraries.js";
import { slow } from "../slow.js";

const dominoes = (name) => tilings(region(name), pieces("domino"));
function expand({ numerator, denominator }, length) {
  const a = [];
  for (const n of range(length))
    a.push(denominator.reduce((term, c, i) => term - (i > 0 && i <= n ? c * a[n - i] : 0n), numerator[n] ?? 0n));
  return a;
}

const lattices = fc.constantFrom("grid", "king", "knight", "cylinder", "torus", "honeycomb");
/** Each makes the problem from the text of its sides. */
const strips = fc.oneof(
  fc.tuple(lattices, small(2, 5)).map(
    ([kind, q]) =>
      (sides) =>
        colorings(lattice(`${kind}:${sides}`), kind === "knight" ? 2 : q),
  ),
  lattices.map((kind) => (sides) => independentSets(lattice(`${kind}:${sides}`))),
  fc.tuple(fc.constantFrom("grid", "torus", "honeycomb"), fc.boolean()).map(
    ([kind, perfect]) =>
      (sides) =>
        matchings(lattice(`${kind}:${sides}`), { perfect }),
  ),
  fc
    .tuple(
      fc.constantFrom(1, -1),
      fc.constantFrom("min", "max", "equals"),
      small(0, 4),
      fc.constantFrom("all", "rows", "columns"),
    )
    .map(
      ([sign, bound, size, on]) =>
        (sides) =>
          gridModel(region(sides), {
            values: [0, sign],
            constraints: [{ on, sum: { [bound]: sign * Math.min(size, on === "all" ? 4 : 1) } }],
          }),
    ),
  fc
    .tuple(
      fc.constantFrom("box", "cylinder", "torus"),
      fc.constantFrom("domino", "L3,O1:0..2", "domino,O1:3", "O1,2x2"),
      fc.boolean(),
    )
    .map(
      ([kind, set, tatami]) =>
        (sides) =>
          tilings(region(`${kind}:${sides}`), pieces(set), { tatami: tatami && kind === "box" }),
    ),
  small(0, 4).map(
    (max) => (sides) =>
      gridModel(region(sides), {
        values: [0, 1],
        constraints: [
          {
            on: [
              [0, 0],
              [1, 2],
            ],
            weight: (a, b) => 1 + a + 2 * b,
          },
        ],
        statistic: { terms: [{ on: "all", sum: {} }], max },
      }),
  ),
);

slow("terms, recurrences and powers of random strips agree with strips written out", () => {
  fc.assert(
    fc.property(strips, small(1, 3), fc.boolean(), small(1, 2), moduli, (make, width, upright, stride, modulus) => {
      const sides = (length) => (upright ? `${length}x${width}` : `${width}x${length}`);
      const last = 36 / stride;
      const found = terms(make(sides(`${stride}n`)), last);
      for (const n of [0, 1, 2, 7, last - 1, last]) expect(found[n]).toBe(count(make(sides(n * stride))));
      expect(expand(recurrence(make(sides(`${stride}n`))), last + 1)).toEqual(found);
      expect(count(make(sides(36)), { method: "power", modulus })).toBe(found[last] % modulus);
    }),
    { numRuns: Number(process.env.RUNS ?? 30) },
  );
});

describe("known recurrences", () => {
  test("dominoes on 3 x n", () => {
    expect(recurrence(dominoes("3xn"), { verify: true })).toEqual({
      signature: [0n, 4n, 0n, -1n],
      validFrom: 4,
      numerator: [1n, 0n, -1n],
      denominator: [1n, 0n, -4n, 0n, 1n],
    });
    expect(count(dominoes("3x10^18"), { modulus: 10 ** 9, verify: true })).toBe(379742721n);
  });

  test("a run of zeros is not the end", () => {
    expect(recurrence(tilings(box(1, "n"), pieces("1x6"))).signature).toEqual([0n, 0n, 0n, 0n, 0n, 1n]);
  });

  test("the tower of Project Euler 324", () => {
    expect(recurrence(dominoes("3x3x2n")).signature).toHaveLength(19);
    expect(count(dominoes("3x3x10^10000"), { modulus: 100000007 })).toBe(96972774n);
  });

  test("a loop keeps its first row: the prism has 12 colorings, not 27", () => {
    expect(terms(colorings(lattice("cylinder:nx2"), 3), 30)[3]).toBe(12n);
    const n = 10n ** 20n + 1n;
    expect(count(colorings(lattice(`cylinder:${n}x1`), 2))).toBe(0n);
    expect(count(colorings(lattice(`cylinder:${n + 1n}x1`), 2))).toBe(2n);
  });

  test("a recurrence of many states is proved on the states themselves", () => {
    const found = recurrence(dominoes("torus:6xn"));
    expect(expand(found, 121)[120]).toBe(count(dominoes("torus:6x120"), { method: "sweep" }));
  });
});

test.each(["grid:4x900", "honeycomb:4x901", "honeycomb:900x4", "torus:3x901"])(
  "%s by rounds is as by powers",
  (name) => {
    const problem = independentSets(lattice(name));
    expect(count(problem, { method: "sweep", verify: true })).toBe(count(problem, { method: "power" }));
  },
);

test("shapes that are no strips go term by term", () => {
  expect(terms(dominoes("2nx2n"), 5)).toEqual([1n, 2n, 36n, 6728n, 12988816n, 258584046368n]);
  expect(terms(dominoes("aztec:n"), 4)).toEqual([1n, 2n, 8n, 64n, 1024n]);
  expect(terms(tilings(region("hexagon:n,n,n"), pieces("lozenge")), 4)).toEqual([1n, 2n, 20n, 980n, 232848n]);
  expect(() => recurrence(dominoes("nxn"))).toThrow(/only a strip/);
});

describe("a user's transfer matrix", () => {
  const matrices = small(1, 4).chain((size) =>
    fc.array(fc.array(weights, { minLength: size, maxLength: size }), { minLength: size, maxLength: size }),
  );
  const powerOf = (matrix, n) =>
    range(n).reduce(
      (a) => a.map((row) => row.map((_, j) => row.reduce((sum, x, k) => sum + x * matrix[k][j], 0n))),
      matrix.map((row, i) => row.map((_, j) => BigInt(i === j))),
    );
  const total = (values) => values.reduce((a, b) => a + b, 0n);

  test.each([undefined, "power", "bigint"])("against matrix powers, by method %s", (method) => {
    fc.assert(
      fc.property(matrices, small(1, 12), moduli, (matrix, length, modulus) => {
        const step = (i) => matrix[i].map((weight, j) => [j, weight]);
        const rows = { rows: range(matrix.length), compatible: (i, j) => matrix[i][j], length };
        const walks = total(powerOf(matrix, length)[0].map((x, j) => x * BigInt(j + 1)));
        expect(count(transfer({ start: 0, step, accept: (j) => j + 1, length }), { method, modulus })).toBe(
          residue(walks, modulus),
        );
        expect(count(transfer(rows), { method })).toBe(total(powerOf(matrix, length - 1).flat()));
        expect(count(transfer({ ...rows, loop: true }), { method })).toBe(
          total(powerOf(matrix, length).map((row, i) => row[i])),
        );
      }),
      { numRuns: 40 },
    );
  });

  test("a typed recurrence", () => {
    const fibonacci = { signature: [1, 1], initial: [0, 1] };
    expect(terms(transfer(fibonacci), 7)).toEqual([0n, 1n, 1n, 2n, 3n, 5n, 8n, 13n]);
    // The last digits have period 60.
    expect(count(transfer({ ...fibonacci, length: 60n * 10n ** 99n + 7n }), { modulus: 10 })).toBe(3n);
  });

  test("a found recurrence", () => {
    const found = recurrence(dominoes("3xn"));
    expect(count(transfer({ ...found, length: 10n ** 18n }), { modulus: 10 ** 9 })).toBe(379742721n);
  });

  test("an array state must be wrapped", () => {
    expect(() => transfer({ start: [0, 0], step: ([a, b]) => [[(a + 1) % 3, b]] })).toThrow(/bare state/);
  });

  test("solutions list the rows", () => {
    const spec = { rows: ["a", "b"], compatible: (x, y) => x !== y, length: 2 };
    for (const loop of [false, true])
      expect([...solutions(transfer({ ...spec, loop }))]).toEqual([
        ["a", "b"],
        ["b", "a"],
      ]);
  });

  test("states that never end stop at the limit", () => {
    expect(() => transfer({ start: 0, step: (n) => [[n + 1]] })).toThrow(/500,000/);
  });
});

test("a huge exact answer is refused with a way out", () => {
  expect(() => count(colorings(grid(3, 10n ** 18n), 3))).toThrow(LimitError);
  expect(() => count(colorings(grid(3, 10n ** 18n), 3))).toThrow(/--mod/);
});

test("a sum without bound has no recurrence", () => {
  const balanced = gridModel(box(1, "n"), { values: [-1, 1], constraints: [{ on: "all", sum: { equals: 0 } }] });
  expect(terms(balanced, 20)[20]).toBe(184756n);
  expect(() => recurrence(balanced)).toThrow(/no recurrence/);
});
