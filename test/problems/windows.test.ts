// @module-tag slow
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readModel } from "../../src/formats/index.js";
import * as api from "../../src/index.js";
import { METHODS } from "../../src/methods/methods.js";
import { rank } from "../../src/planner/planner.js";
import { solve } from "../../src/planner/solve.js";
import { lower } from "../../src/problems/kinds.js";
import { finish } from "../../src/questions/finish.js";
import { histogram, range, shuffled, small, tuples } from "../arbitraries.js";
import { automata, functions, orbitTotal, permutations, runs, scores, sums, unlike } from "./stated-rules.js";

const { box, count, distribution, gridModel, LimitError, model, recurrence, region, solutions, terms } = api;
const STEPS = { rows: [0, 1], columns: [1, 0], diagonals: [1, 1], antidiagonals: [1, -1] };
const CROSS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const square = (side) => [...tuples([range(side), range(side)])];

const offsets = fc.uniqueArray(fc.tuple(small(-1, 1), small(-1, 2)), { minLength: 1, maxLength: 4, selector: String });
const pins = fc.option(fc.array(fc.tuple(small(-1, 0), small(-1, 0)), { maxLength: 3 }), { nil: undefined, freq: 2 });
const outside = fc.constantFrom({ value: 0 }, { value: 1 }, { value: -1 });
const anyLength = fc.oneof(sums, unlike, automata, runs);
const placed = (rule, on, border, at = fc.constant(undefined)) =>
  fc.record({ rule, placing: fc.record({ on, border, at }) });
const constraints = fc.oneof(
  placed(fc.oneof(anyLength, functions()), offsets, fc.constant(undefined)),
  placed(fc.oneof(anyLength, functions()), offsets, outside, pins),
  placed(anyLength, offsets, fc.constant("clip"), pins),
  placed(anyLength, fc.constantFrom(...Object.keys(STEPS)), fc.constant(undefined), pins),
  placed(anyLength, fc.constant("all"), fc.constant(undefined)),
);

/** The places of a rule, as lists of cells or -1. Lines are for flat boards. */
function places({ on, border, at }, rows, columns, wrapped = 0) {
  const cell = (r, c) => {
    const [y, x] = [wrapped > 0 ? (r + 9 * rows) % rows : r, wrapped > 1 ? (c + 9 * columns) % columns : c];
    return y >= 0 && y < rows && x >= 0 && x < columns ? y * columns + x : -1;
  };
  const all = [...tuples([range(rows), range(columns)])];
  const pinned = all.filter(
    ([r, c]) => !at || at.some(([y, x]) => cell(y < 0 ? y + rows : y, x < 0 ? x + columns : x) === cell(r, c)),
  );
  if (on === "all") return [range(all.length)];
  if (typeof on === "string") {
    const [down, right] = STEPS[on];
    const line = ([r, c]) =>
      range(61)
        .map((i) => cell(r + (i - 30) * down, c + (i - 30) * right))
        .filter((v) => v >= 0);
    return [...new Map(pinned.map((point) => [String(line(point)), line(point)])).values()];
  }
  const [top, left] = border ? [0, 0] : on[0];
  const found = pinned.map(([r, c]) => on.map(([y, x]) => cell(r + y - top, c + x - left)));
  return found.filter((cells) => border || !cells.includes(-1));
}

function weighted(rules, size, rows, columns, wrapped = 0) {
  const each = rules.map(({ rule, placing }) => ({
    ...rule,
    placing,
    places: places(placing, rows, columns, wrapped),
  }));
  return [...tuples(range(rows * columns).map(() => range(size)))].flatMap((own) => {
    let [weight, score] = [1n, 0];
    for (const { weigh, score: scoreOf, placing, places } of each) {
      for (const list of places.map((cells) => cells.map((cell) => own[cell] ?? placing.border.value))) {
        weight *= weigh?.(list) ?? 1n;
        score += scoreOf?.(list) ?? 0;
      }
    }
    return weight === 0n ? [] : [[own, weight, score]];
  });
}

const jobOf = (problem, engine) => ({
  system: lower(problem).system,
  semiring: "integers",
  settings: { maxMemory: 2 ** 30, engines: [engine] },
});

/** Undefined if that engine has no plan. */
function* solveBy(problem, engine) {
  const job = jobOf(problem, engine);
  return (yield* rank(METHODS, job)).length > 0 ? yield* solve(job.system, job.semiring, job.settings) : undefined;
}

function* statesOf(problem) {
  return (yield* rank(METHODS, jobOf(problem, "hashed")))[0].states;
}

const written = (rules) => rules.map(({ rule, placing }) => ({ ...placing, ...rule.written }));
const sizes = fc.tuple(small(2, 3), small(1, 3), small(1, 4)).filter(([size, r, c]) => size ** (r * c) < 5000);

describe("random rules, against brute force", () => {
  const few = fc.array(constraints, { minLength: 1, maxLength: 2 });

  test("counts, splits and listings", () => {
    fc.assert(
      fc.property(sizes, few, placed(scores(), offsets, outside, pins), ([size, rows, columns], rules, term) => {
        const found = weighted([...rules, term], size, rows, columns);
        const spec = { values: range(size), constraints: written(rules), statistic: { terms: written([term]) } };
        const problem = gridModel(box(rows, columns), spec);
        expect(distribution(problem, { verify: true })).toEqual(
          histogram(found.map(([, weight, score]) => [score, weight])),
        );
        const listed = [...solutions(problem)].map((solution) => String(Object.values(solution)));
        expect(listed.sort()).toEqual(found.map(([own]) => String(own)).sort());
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("windows on cylinders and tori", () => {
    const windows = few.filter((rules) => rules.every(({ placing }) => Array.isArray(placing.on)));
    fc.assert(
      fc.property(sizes, small(1, 2), windows, ([size, rows, columns], wrapped, rules) => {
        const shape = region(`${["", "cylinder", "torus"][wrapped]}:${rows}x${columns}`);
        const expected = weighted(rules, size, rows, columns, wrapped).reduce((all, [, weight]) => all + weight, 0n);
        expect(count(gridModel(shape, { values: range(size), constraints: written(rules) }), { verify: true })).toBe(
          expected,
        );
      }),
    );
  });

  test("a strip's terms and recurrence are its counts", () => {
    fc.assert(
      fc.property(small(1, 3), fc.boolean(), few, (breadth, upright, rules) => {
        const at = (n) =>
          gridModel(upright ? box(n, breadth) : box(breadth, n), { values: [0, 1], constraints: written(rules) });
        const turnsBack =
          !upright &&
          rules.some(({ rule, placing }) => placing.on === "all" && (rule.written.automaton || rule.written.runs));
        const lengths = turnsBack ? [1, 2, 7] : [1, 2, 7, 37, 40];
        const found = terms(at("n"), lengths.at(-1));
        expect(lengths.map((n) => found[n])).toEqual(lengths.map((n) => count(at(n))));
        if (turnsBack) expect(() => recurrence(at("n"))).toThrow(/row by row/);
        else expect(count(api.transfer({ ...recurrence(at("n")), length: 40 }))).toBe(found[40]);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    );
  });

  test("dense blocks agree with hashed states", () => {
    let dense = 0;
    fc.assert(
      fc.property(small(4, 6), few, (columns, rules) => {
        const problem = gridModel(box(8, columns), { values: [0, 1], constraints: written(rules) });
        const by = (engine) => finish(solveBy(problem, engine));
        const found = by("dense");
        if (found === undefined) return;
        dense++;
        expect(found).toBe(by("hashed"));
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    );
    expect(dense).toBeGreaterThan(10);
  });

  test("up to renamings, and up to the board's symmetries", () => {
    const mirrored = (list) => [list.filter((value) => value === list[0]).length, new Set(list).size];
    const rules = fc.oneof(
      placed(functions(mirrored), fc.constant(CROSS), fc.constant({ value: -1 })).map((one) => [one]),
      runs
        .filter(({ written }) => !written.runs.values && !written.runs.lengths?.[1])
        .map((rule) => ["rows", "columns"].map((on) => ({ rule, placing: { on } }))),
    );
    fc.assert(
      fc.property(sizes, rules, ([size, rows, columns], own) => {
        const found = weighted(own, size, rows, columns);
        const problem = gridModel(box(rows, columns), {
          values: range(size),
          constraints: written(own),
          interchangeable: true,
        });
        const motions = [...tuples([[0, 1], [0, 1], rows === columns ? [0, 1] : [0]])].map(
          ([up, left, turn]) =>
            (cells) =>
              cells.map((_, cell) => {
                const [r, c] = [Math.floor(cell / columns), cell % columns];
                const [y, x] = [up ? rows - 1 - r : r, left ? columns - 1 - c : c];
                return cells[turn ? x * columns + y : y * columns + x];
              }),
        );
        const renamings = permutations(size).map((images) => (cells) => cells.map((value) => images[value]));
        const both = motions.flatMap((move) => renamings.map((rename) => (cells) => rename(move(cells))));
        for (const [distinct, maps] of [
          [undefined, [String]],
          ["board", motions],
          ["colors", renamings],
          ["both", both],
        ])
          expect(count(problem, { distinct, verify: true })).toBe(orbitTotal(found, maps));
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    );
  });

  test("a line of a flat model, in any order and with repeats", () => {
    fc.assert(
      fc.property(
        fc.array(small(0, 6), { maxLength: 9 }),
        fc.array(fc.oneof(automata, runs), { minLength: 2, maxLength: 2 }),
        fc.nat(),
        (line, rules, seed) => {
          const lines = [line, shuffled(range(7), seed)];
          const domains = range(7).map((i) => (i % 3 ? [0, 1] : [2, 1, 0]));
          const problem = model({
            variables: Object.fromEntries(domains.map((domain, i) => [`x${i}`, domain])),
            constraints: rules.map((rule, i) => ({ on: lines[i].map((v) => `x${v}`), ...rule.written })),
          });
          const valid = [...tuples(domains)].filter((own) =>
            rules.every((rule, i) => rule.weigh(lines[i].map((v) => own[v]))),
          );
          expect(count(problem, { verify: true })).toBe(BigInt(valid.length));
        },
      ),
    );
  });
});

describe("published values", () => {
  test("a window needs a border to give the dominating sets of A133515", () => {
    const at = (border) =>
      gridModel(box("n", "n"), { values: [0, 1], constraints: [{ on: CROSS, border, sum: { min: 1 } }] });
    expect(terms(at(undefined), 3, { from: 1 })).toEqual([2n, 16n, 496n]);
    expect(terms(at("clip"), 5, { from: 1 })).toEqual([1n, 11n, 291n, 28661n, 10982565n]);
  });

  test("queens by their lines, A000170", () => {
    const constraints = Object.keys(STEPS).map((on) => ({ on, sum: on === "rows" ? { equals: 1 } : { max: 1 } }));
    expect(terms(gridModel(box("n", "n"), { values: [0, 1], constraints }), 8, { from: 4 })).toEqual([
      2n,
      10n,
      4n,
      40n,
      92n,
    ]);
  });

  test("queens on a torus, A007705", () => {
    const constraints = Object.keys(STEPS).map((on) => ({ on, sum: { equals: 1 } }));
    const found = terms(gridModel(region("torus:2n+1x2n+1"), { values: [0, 1], constraints }), 3, { verify: true });
    expect(found).toEqual([1n, 0n, 10n, 28n]);
  });
});

describe("large windows", () => {
  const varied = { on: square(3), test: (...cells) => cells.filter((value) => value === cells[4]).length < 3 };
  const [plain, declared] = [false, true].map((interchangeable) =>
    gridModel(box("n", 3), { values: range(5), constraints: [varied], interchangeable }),
  );

  test("a function of 3x3 cells over 5 values counts, with fewer states if they are interchangeable", () => {
    const found = terms(plain, 6);
    expect(found[3]).toBe(5n * (4n ** 8n + 8n * 4n ** 7n));
    expect(terms(declared, 6)).toEqual(found);
  });

  test("with a border, and up to symmetry", () => {
    const test = (...cells) => cells.every((value, i) => i === 4 || value !== cells[4]);
    const on = square(3).map(([r, c]) => [r - 1, c - 1]);
    const spec = { values: range(5), constraints: [{ on, border: { value: -1 }, test }], interchangeable: true };
    const [problem, same] = [gridModel(box(4, 4), spec), api.colorings(api.lattice("king:4x4"), 5)];
    for (const distinct of [undefined, "board", "colors", "both"])
      expect(count(problem, { distinct })).toBe(count(same, { distinct }));
  });
});

test("interchangeable values share their states, also of more than five and with a statistic", () => {
  const differ = [
    [0, 1],
    [1, 0],
  ].map((step) => ({ on: [[0, 0], step], test: (a, b) => a === 0 || a !== b }));
  const statistic = { terms: [{ on: "all", count: { values: [0] } }] };
  const at = (interchangeable) =>
    gridModel(box(4, 6), { values: range(8), constraints: differ, statistic, interchangeable });
  const [plain, declared] = [at(false), at([1, 2, 3, 4, 5, 6, 7])];
  expect(distribution(declared, { verify: true })).toEqual(distribution(plain));
  expect(finish(statesOf(declared))).toBeLessThan(finish(statesOf(plain)) / 10);
  expect(api.sample(declared, { seed: 1 })).toEqual(api.sample(plain, { seed: 1 }));
});

test("a flat model whose variables are named as cells goes by rows", () => {
  const lattice = api.grid(16, 16);
  const problem = model({
    variables: Object.fromEntries(shuffled(api.verticesOf(lattice), 1).map((name) => [name, [0, 1]])),
    constraints: api.edgesOf(lattice).map((on) => ({ on, forbidden: [[1, 1]] })),
  });
  expect(finish(solveBy(problem, "dense"))).toBe(count(api.independentSets(lattice)));
});

test("a periodic automaton on all cells of a solid is counted length by length", () => {
  const automaton = { start: 0, step: (cells) => (cells + 1) % 5, accept: [0] };
  const at = (n) => gridModel(box(n, 2, 2), { values: [0], constraints: [{ on: "all", automaton }] });
  expect([...terms(at("n"), 30).slice(29), count(at(1000))]).toEqual([0n, 1n, 1n]);
  expect(() => recurrence(at("n"))).toThrow(/must be flat/);
});

test("states are told apart by their content", () => {
  const on = (columns, automaton) =>
    count(gridModel(box(1, columns), { values: [0, 1], constraints: [{ on: "rows", automaton }] }));
  expect(on(2, { start: { a: 0, b: 0 }, step: ({ b }, value) => ({ b: value, a: b }), accept: [{ a: 1, b: 1 }] })).toBe(
    1n,
  );
  expect(on(3, { start: [undefined], step: ([held]) => (held === 5 ? undefined : [held === null ? 5 : null]) })).toBe(
    0n,
  );
});

test.each(["increasing", "nondecreasing", "nonincreasing", "decreasing"])("rows and columns that are %s", (sorted) => {
  const holds = (a, b) =>
    ({ increasing: a < b, nondecreasing: a <= b, nonincreasing: a >= b, decreasing: a > b })[sorted];
  const inOrder = (lines) => lines.slice(1).every((line, i) => holds(String(lines[i]), String(line)));
  const at = (n) =>
    gridModel(box(n, 3), { values: [0, 1], constraints: ["rows", "columns"].map((on) => ({ on, sorted })) });
  const valid = [...tuples(range(4).map(() => [...tuples(range(3).map(() => [0, 1]))]))].filter(
    (rows) => inOrder(rows) && inOrder(range(3).map((column) => rows.map((row) => row[column]))),
  );
  expect(count(at(4), { verify: true })).toBe(BigInt(valid.length));
  expect(count(api.transfer({ ...recurrence(at("n")), length: 40 }))).toBe(count(at(40)));
});

test("a statistic with bounds keeps a part of the split, also along a strip and up to symmetry", () => {
  const terms = [
    [0, 1],
    [1, 0],
  ].map((step) => ({ on: [[0, 0], step], score: (a, b) => Number(a === b) }));
  const at = (n, bounds) =>
    gridModel(box(3, n), { values: [0, 1, 2], statistic: { terms, ...bounds }, interchangeable: true });
  const { counts } = distribution(at(30, { max: 3 }));
  expect(api.terms(at("n", { min: 2, max: 3 }), 30)[30]).toBe(counts[2] + counts[3]);
  const [one, few, none] = [{ min: 1, max: 1 }, { max: 1 }, { max: 0 }].map((bounds) =>
    count(at(3, bounds), { distinct: "both", verify: true }),
  );
  expect(one).toBe(few - none);
});

test("some motions only, as the lemma of Burnside gives them by hand", () => {
  const free = (name, motions) => count(gridModel(region(name), { values: [0, 1] }), { distinct: "board", motions });
  expect([free("4x4", "rotations"), free("4x4", "reflections"), free("torus:3x3", "shifts")]).toEqual([
    16456n,
    16576n,
    64n,
  ]);
  expect([free("2x2x2", "rotations"), free("hexagon:1,1,1", "rotations")]).toEqual([23n, 14n]);
  expect(() => free("hexagon:1,1,1", "shifts")).toThrow(/not known/);
  expect(() => count(api.quoridor(), { motions: "shifts" })).toThrow(/goes with distinct/);
});

test("JSON has borders, pins, automata and runs", () => {
  const automaton = {
    start: "even",
    transitions: [
      ["even", 0, "even"],
      ["even", 1, "odd"],
      ["odd", 0, "odd"],
      ["odd", 1, "even"],
    ],
    accept: ["odd"],
  };
  const constraints = [
    { on: "rows", automaton },
    { on: "columns", at: [[0, -1]], runs: { values: [1], lengths: [2] } },
    {
      on: [
        [0, 0],
        [-1, 0],
      ],
      at: [[0, 0]],
      border: { value: 1 },
      forbidden: [[1, 1]],
    },
  ];
  expect(count(readModel(JSON.stringify({ version: 1, region: "3x4", values: [0, 1], constraints })))).toBe(
    2n * 2n * 4n * 4n,
  );
});

test.each([
  [{ on: [[0, 0]], at: [[3, 0]], allowed: [[1]] }, RangeError, /constraint 1 is at \[3,0\], which is off the board/],
  [{ on: [[0, 0]], at: [[0, -4]], allowed: [[1]] }, RangeError, /off the board/],
  [{ on: CROSS, at: [[0, 0]], sum: { min: 1 } }, RangeError, /does not fit/],
  [{ on: CROSS, border: "clip", test: () => true }, TypeError, /constraint 1 needs all its cells/],
  [{ on: CROSS, border: "wrap", sum: { min: 1 } }, TypeError, /border of constraint 1/],
  [{ on: CROSS, border: { value: "x" }, sum: { min: 1 } }, TypeError, /each value that constraint 1 adds/],
  [{ on: "rows", border: "clip", sum: { min: 1 } }, TypeError, /window of offsets/],
  [
    { on: "rows", automaton: { start: 0, step: (sum, value) => sum + value } },
    LimitError,
    /automaton of constraint 1 has reached/,
  ],
  [{ on: "rows", automaton: { start: 0, step: (_, value) => value > 0 && 1 } }, TypeError, /gave false/],
  [
    {
      on: "rows",
      automaton: {
        start: 0,
        transitions: [
          [0, 1, 0],
          [0, 1, 1],
        ],
      },
    },
    RangeError,
    /two transitions/,
  ],
  [{ on: "rows", automaton: { start: 0 } }, TypeError, /exactly one of "step"/],
  [{ on: "rows", runs: { lengths: [1], max: 2 } }, TypeError, /either lengths/],
  [{ on: "rows", automaton: { start: "a", transitions: [["a", 1, "b"]], accept: ["B"] } }, RangeError, /state "B"/],
  [{ on: "diagonals", sorted: "increasing" }, TypeError, /compares lines/],
  [{ on: "rows", runs: { values: [7], max: 2 } }, RangeError, /no domain/],
])("bad constraint %#", (constraint, type, message) => {
  const make = () => gridModel(box(3, 3), { values: [0, 1], constraints: [constraint] });
  expect(make).toThrow(type);
  expect(make).toThrow(message);
});

test("runs on a closed line, and values that are not alike, are refused", () => {
  const values = [0, 1, 2];
  expect(() =>
    gridModel(region("cylinder:4x4"), { values, constraints: [{ on: "columns", runs: { max: 2 } }] }),
  ).toThrow(/go around/);
  const constraints = [{ on: "rows", count: { values: [2], max: 1 } }];
  expect(() => count(gridModel(box(3, 3), { values, constraints, interchangeable: true }))).toThrow(
    /0 and 2 are declared/,
  );
  expect(() => count(gridModel(box(3, 3), { values, constraints }), { distinct: "colors" })).toThrow(/interchangeable/);
});
