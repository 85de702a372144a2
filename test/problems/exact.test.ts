// Numbers near and past what a double holds, against an oracle that reads the spec itself, in BigInt.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readModel } from "../../src/formats/index.js";
import {
  box,
  count,
  distribution,
  exactCover,
  gridModel,
  LimitError,
  model,
  pieces,
  region,
  solutions,
  tilings,
} from "../../src/index.js";
import { histogram, range, small, tuples } from "../arbitraries.js";
import { slow } from "../slow.js";

const near = fc
  .tuple(
    fc.constantFrom(0n, 2n ** 30n, 2n ** 31n, 94906267n, 2n ** 53n, 2n ** 64n, 10n ** 30n),
    fc.bigInt(-2n, 2n),
    fc.boolean(),
  )
  .map(([size, offset, negative]) => (negative ? -size : size) + offset);
/** As a user would write it: a number if that is exact. */
const written = (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
const dot = (coefficients, values) =>
  values.reduce((sum, value, i) => sum + BigInt(value) * BigInt(coefficients[i]), 0n);

/** Bounds lie beside the sum of some assignment, so that a sum that is off by one shows. */
const specs = fc
  .array(fc.uniqueArray(near, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 })
  .chain((domains) => {
    const on = range(domains.length).map(String);
    const linear = fc
      .record({
        coefficients: fc.tuple(...domains.map(() => near)),
        at: fc.tuple(...domains.map((domain) => fc.constantFrom(...domain))),
        offset: fc.bigInt(-1n, 1n),
      })
      .map(({ coefficients, at, offset }) => ({
        coefficients: coefficients.map(written),
        bound: written(dot(coefficients, at) + offset),
      }));
    const constraint = fc.oneof(
      fc
        .tuple(linear, fc.constantFrom("min", "max", "equals"))
        .map(([{ coefficients, bound }, key]) => ({ on, sum: { coefficients, [key]: bound } })),
      fc.constant({ on, allDifferent: true }),
      fc.constantFrom(...domains[0]).map((value) => ({ on, count: { values: [value], max: 1 } })),
      fc
        .tuple(fc.constantFrom(...domains[0]), near)
        .map(([value, weight]) => ({ on: ["0"], weights: [[[value], written(weight)]] })),
    );
    return fc.record({
      variables: fc.constant(Object.fromEntries(domains.map((domain, i) => [i, domain.map(written)]))),
      constraints: fc.array(constraint, { maxLength: 3 }),
      statistic: fc.option(
        linear.map(({ coefficients, bound }) => ({ terms: [{ on, sum: { coefficients } }], max: bound })),
        { nil: undefined },
      ),
    });
  });

function weightOf({ sum, count, allDifferent, weights }, values) {
  if (weights) return values[0] === BigInt(weights[0][0][0]) ? BigInt(weights[0][1]) : 1n;
  if (allDifferent) return BigInt(new Set(values).size === values.length);
  const total = sum ? dot(sum.coefficients, values) : values.filter((value) => value === count.values[0]).length;
  const { equals, min = equals ?? total, max = equals ?? total } = sum ?? count;
  return BigInt(total >= min && total <= max);
}

function oracle({ variables, constraints, statistic }) {
  return [...tuples(Object.values(variables).map((domain) => domain.map(BigInt)))]
    .filter((values) => !statistic || dot(statistic.terms[0].sum.coefficients, values) <= statistic.max)
    .map((values) => ({ values, weight: constraints.reduce((product, rule) => product * weightOf(rule, values), 1n) }))
    .filter(({ weight }) => weight !== 0n);
}

const totalOf = (spec) => oracle(spec).reduce((sum, { weight }) => sum + weight, 0n);
const runs = { numRuns: 5 * fc.readConfigureGlobal().numRuns };

describe("random models with huge numbers", () => {
  test.each([{}, { method: "bigint" }, { verify: true }])("are counted, %j", (options) => {
    fc.assert(
      fc.property(specs, (spec) => count(model(spec), options) === totalOf(spec)),
      runs,
    );
  });

  test("are listed", () => {
    fc.assert(
      fc.property(specs, (spec) => {
        const listed = [...solutions(model(spec))].map((solution) => String(Object.values(solution)));
        expect(listed.sort()).toEqual(
          oracle(spec)
            .map(({ values }) => String(values))
            .sort(),
        );
      }),
    );
  });

  test("are read from JSON", () => {
    const json = (spec) =>
      JSON.stringify({ version: 1, ...spec }, (_, value) => (typeof value === "bigint" ? `#${value}` : value)).replace(
        /"#(-?\d+)"/g,
        "$1",
      );
    fc.assert(fc.property(specs, (spec) => count(readModel(json(spec))) === totalOf(spec)));
  });

  test("are split, where huge scores cancel", () => {
    fc.assert(
      fc.property(near, near, small(1, 3), fc.option(small(-3, 3), { nil: undefined }), (a, b, step, max) => {
        const variables = { x: [a, a + 1n], y: [b, b - 2n], z: [-1n] };
        const coefficients = [step, 1, BigInt(step) * a + b];
        const problem = model({
          variables,
          statistic: { terms: [{ on: ["x", "y", "z"], sum: { coefficients } }], max },
        });
        const scores = [0, -2, step, step - 2].filter((score) => score <= (max ?? score));
        expect(distribution(problem, { verify: true })).toEqual(histogram(scores.map((score) => [score, 1n])));
      }),
    );
  });
});

test("a product past 2^53 is not rounded, in a sum or in a score", () => {
  const variables = { x: [94906267], y: [94906266] };
  const [on, coefficients] = [
    ["x", "y"],
    [94906267, -94906268],
  ];
  for (const options of [{}, { verify: true }, { method: "bigint" }]) {
    expect(count(model({ variables, constraints: [{ on, sum: { coefficients, equals: 1 } }] }), options)).toBe(1n);
    const scored = model({ variables, statistic: { terms: [{ on, sum: { coefficients } }] } });
    expect(distribution(scored, options)).toEqual({ from: 0, counts: [0n, 1n] });
  }
});

test("JSON values that a double would merge stay apart", () => {
  const text = `{"version":1,"variables":{"x":[9007199254740992],"y":[9007199254740993]},"constraints":[{"on":["x","y"],"allDifferent":true}]}`;
  expect(count(readModel(text))).toBe(1n);
  expect(
    count(readModel('{"version":1,"variables":{"x":[0]},"constraints":[{"on":["x"],"weights":[[[0],1e30]]}]}')),
  ).toBe(10n ** 30n);
});

test("a huge cut-off holds up to symmetry", () => {
  const spec = (unit) => ({ values: [0n, unit], statistic: { terms: [{ on: "all", sum: {} }], max: 3n * unit - 1n } });
  expect(count(gridModel(box(3, 3), spec(2n ** 53n + 1n)), { distinct: "board" })).toBe(1n + 3n + 8n);
});

test("supplies and multiplicities past 2^53 are not rounded", () => {
  const cells = 2n ** 53n + 1n;
  const exactly = (supply) => tilings(box(1, cells), pieces("1x1", { supply }));
  expect(count(exactly(cells - 1n))).toBe(0n);
  expect(() => count(exactly(cells))).toThrow(LimitError);
  expect(count(exactCover({ items: [{ name: "a", min: 1, max: 10n ** 30n }], options: [["a"], ["a"]] }))).toBe(3n);
});

test("an offset that doubles would not add exactly is refused", () => {
  const constraints = [
    {
      on: [
        [0, 0],
        [0, 2 ** 53 - 1],
      ],
      allDifferent: true,
    },
  ];
  expect(() => gridModel(region("torus:3x3"), { values: [0, 1, 2], constraints })).toThrow(LimitError);
});

describe("steps that repeat up to the last", () => {
  test("leave earlier states in the last layer, which count for nothing", () => {
    const variables = Object.fromEntries([..."abcde"].map((name) => [name, [1, -1]]));
    const constraints = [
      { on: ["b", "c"], sum: { min: 1 } },
      { on: ["d", "e"], sum: { min: 2 } },
    ];
    expect(count(model({ variables, constraints }))).toBe(2n);
  });

  test("in a quotient too", () => {
    const down = [
      [0, 0],
      [0, 1],
    ];
    const problem = gridModel(region("torus:2x3"), {
      values: [1, -1],
      constraints: [{ on: "columns", sum: { min: 1 } }],
      statistic: { terms: [{ on: down, scores: [[[1, -1], 1]] }], max: 0 },
    });
    expect(count(problem, { distinct: "board" })).toBe(1n);
  });

  slow("on random chains of small sums, some of one value", () => {
    const domains = fc.array(fc.constantFrom([1, -1], [0], [1, -1], [0, 1]), { minLength: 3, maxLength: 8 });
    const sums = fc.array(fc.tuple(fc.nat(7), small(1, 2), small(0, 2)), { maxLength: 3 });
    fc.assert(
      fc.property(domains, sums, (values, rules) => {
        const names = range(values.length).map(String);
        const constraints = rules.map(([first, length, min]) => ({
          on: names.slice(first % names.length).slice(0, length),
          sum: { min },
        }));
        const problem = model({ variables: Object.fromEntries(values.entries()), constraints });
        const holds = (tuple) => constraints.every(({ on, sum }) => on.reduce((s, v) => s + tuple[v], 0) >= sum.min);
        expect(count(problem)).toBe(BigInt([...tuples(values)].filter(holds).length));
      }),
      { numRuns: 30 * fc.readConfigureGlobal().numRuns },
    );
  });
});

describe("a statistic whose scores could reach far", () => {
  const variables = { a: [0, 1], b: [0, 1] };
  const statistic = (coefficients, max?) => ({ terms: [{ on: ["a", "b"], sum: { coefficients } }], max });

  test("is split where the rules keep it near", () => {
    const constraints = [{ on: ["a"], forbidden: [[1]] }];
    const problem = model({ variables, constraints, statistic: statistic([1e9, 1]) });
    expect(distribution(problem)).toEqual({ from: 0, counts: [1n, 1n] });
  });

  test("is not checked by a sweep that would round it", () => {
    const problem = model({ variables: { a: [1], b: [1] }, statistic: statistic([2n ** 63n, 0], 2n ** 63n - 2n) });
    expect(distribution(problem, { method: "bigint" })).toEqual({ from: 0, counts: [] });
    const unchecked = expect.objectContaining({ limit: "verify" });
    expect(() => distribution(problem, { method: "bigint", verify: true })).toThrow(unchecked);
  });

  test("is named as the cause where its terms do not fit", () => {
    const statistic = { terms: [{ on: "all", sum: {} }], max: -1 };
    const problem = gridModel(box(2, 4), { values: [3, -16382], statistic });
    const refusal = { reason: expect.stringContaining("too many values"), remedies: ["memory", "smaller"] };
    expect(() => count(problem, { maxMemory: 2 ** 20, method: "sweep" })).toThrow(expect.objectContaining(refusal));
    expect(count(problem)).toBe(255n);
  });
});

test("a JSON integer of over 308 digits is exact too", () => {
  const far = 10n ** 400n;
  const text = `{"version":1,"variables":{"x":[${far},${far + 1n}]},"constraints":[{"on":["x"],"sum":{"max":${far}}}]}`;
  expect(count(readModel(text))).toBe(1n);
});

test("a piece with a key of its own is refused", () => {
  expect(() => tilings(box(2, 2), [{ ...pieces("domino")[0], suply: 0 }])).toThrow('unknown key "suply"');
});
