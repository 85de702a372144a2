import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  box,
  count,
  distribution,
  LimitError,
  picture,
  pieces,
  polyominoes,
  region,
  tilings,
} from "../../src/index.js";
import { firstFreeCell } from "../../src/methods/sweep/first-free-cell/kind.js";
import { solve } from "../../src/planner/solve.js";
import { lower, whyNone } from "../../src/problems/kinds.js";
import { finish } from "../../src/questions/finish.js";
import { histogram, range, small, tuples } from "../arbitraries.js";
import { performed } from "../jobs/tasks.js";
import { slow } from "../slow.js";

const draw = (cells) =>
  range(5)
    .map((r) =>
      range(5)
        .map((c) => (cells.some(([y, x]) => y === r && x === c) ? "#" : "."))
        .join(""),
    )
    .join("\n");
const normal = (cells) => {
  const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([r, c]) => [r - top, c - left]).sort();
};
function orientations(cells, flip, rotate) {
  let all = [cells];
  if (rotate) for (const _ of range(3)) all.push(all.at(-1).map(([r, c]) => [c, -r]));
  if (rotate && flip) all = all.flatMap((shape) => [shape, shape.map(([r, c]) => [r, -c])]);
  return [...new Set(all.map((shape) => JSON.stringify(normal(shape))))].sort().map((text) => JSON.parse(text));
}

/** [pieces, weight] of each tiling, by covering the first free cell in every way. */
function bruteForce(cells, kinds, tatami) {
  const owner = new Map(cells.map((cell) => [String(cell), -1]));
  const [used, found] = [kinds.map(() => 0), []];
  const fourMeet = ([r, c]) => {
    const around = [
      [r, c],
      [r + 1, c],
      [r, c + 1],
      [r + 1, c + 1],
    ].map((cell) => owner.get(String(cell)));
    return !around.includes(undefined) && new Set(around).size === 4;
  };
  const extend = (depth, weight) => {
    const free = cells.find((cell) => owner.get(String(cell)) < 0);
    if (!free) {
      const supplied = kinds.every(({ supply }, i) => !supply || (used[i] >= supply.min && used[i] <= supply.max));
      if (supplied && !(tatami && cells.some(fourMeet))) found.push([depth, weight]);
      return;
    }
    kinds.forEach((kind, i) => {
      for (const shape of kind.shapes) {
        const covered = shape.map(([r, c]) => String([free[0] + r - shape[0][0], free[1] + c - shape[0][1]]));
        if (!covered.every((cell) => owner.get(cell) < 0)) continue;
        for (const cell of covered) owner.set(cell, depth);
        used[i]++;
        extend(depth + 1, weight * kind.weight);
        used[i]--;
        for (const cell of covered) owner.set(cell, -1);
      }
    });
  };
  extend(0, 1n);
  return found;
}

const regions = fc.subarray([...tuples([range(3), range(4)])], { minLength: 6, size: "max" });
const kinds = fc.array(
  fc.record({
    cells: fc.oneof(
      fc.constantFrom(
        [[0, 0]],
        [
          [0, 0],
          [0, 1],
        ],
      ),
      fc.subarray([...tuples([range(2), range(3)])], { minLength: 1, maxLength: 4 }),
    ),
    weight: fc.constantFrom(1n, 1n, 3n, -2n),
    supply: fc.option(
      fc.tuple(small(0, 2), small(0, 3)).map(([min, more]) => ({ min, max: min + more })),
      { nil: undefined, freq: 2 },
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

test.each(["sweep", "search", "bigint"])("random regions and pieces against a brute-force tiler, by %s", (method) => {
  const rules = fc.record({ flip: fc.boolean(), rotate: fc.boolean(), tatami: fc.boolean() });
  fc.assert(
    fc.property(regions, kinds, rules, (cells, given, options) => {
      const turned = given.map((kind) => ({ ...kind, shapes: orientations(kind.cells, options.flip, options.rotate) }));
      const distinct = [...new Map(turned.map((kind) => [JSON.stringify(kind.shapes), kind])).values()];
      const set = distinct.map(({ cells: own, weight, supply }) => pieces(draw(own), { weight, supply }));
      const found = distribution(tilings(picture(draw(cells)), set, options), { method });
      expect(found).toEqual(histogram(bruteForce(cells, distinct, options.tatami)));
    }),
  );
});

test("wrapped boards of every small size agree with the BigInt sweep, which prunes nothing", () => {
  const sets = fc.constantFrom("I3", "tromino", "L3,domino", "I4,T4", "2x2,I3:0..2");
  fc.assert(
    fc.property(fc.constantFrom("cylinder", "torus"), small(1, 3), small(1, 4), sets, (kind, rows, columns, set) => {
      const problem = tilings(region(`${kind}:${rows}x${columns}`), pieces(set));
      for (const method of [undefined, "sweep"])
        expect(count(problem, { method })).toBe(count(problem, { method: "bigint" }));
    }),
  );
});

test("small plain counts, which fileSuccessors over covered cells, agree with the sweep", () => {
  const holes = fc.subarray([...tuples([range(5), range(5)])], { minLength: 17, size: "max" });
  const set = fc.subarray(["O1:0..1", "O1", "I2", "L3", "I3:1", "T4:0..1", "L4", "S4:1", "P5", "U5:0..1"], {
    minLength: 1,
  });
  fc.assert(
    fc.property(holes, set, (cells, names) => {
      const problem = tilings(picture(draw(cells)), pieces(names.join()));
      expect(count(problem)).toBe(count(problem, { method: "sweep" }));
    }),
  );
  // The first needs both limbs, and the second outgrows them.
  for (const [length, bits] of [
    [20, 64n],
    [37, 124n],
  ]) {
    const large = tilings(box(4, length), pieces("monomino,domino,tromino,O4:0..1"));
    expect(count(large)).toBeGreaterThan(2n ** bits);
    expect(count(large)).toBe(count(large, { method: "sweep" }));
  }
});

const tile = (name, set, options) => count(tilings(region(name), pieces(set), options));

test.each([
  ["8x8", "domino", {}, 12988816n],
  ["12x12", "domino", {}, 53060477521960000n],
  ["torus:2x2", "domino", {}, 8n],
  ["torus:4x4", "domino", {}, 272n],
  ["torus:6x6", "domino", {}, 90176n],
  ["aztec:8", "domino", {}, 2n ** 36n],
  ["3x3x4", "domino", {}, 117805n],
  ["4x3x3", "1x1x2", {}, 117805n],
  ["hexagon:5,5,5", "lozenge", {}, 267227532n],
  ["hexagon:2,3,4", "lozenge", {}, 490n],
  ["9x12", "tromino", {}, 20574308184277971n],
  ["8x8", "tetromino", {}, 19077209438n],
  ["4x4", "tetromino", { flip: false }, 117n],
  ["6x10", "pentomino", { once: true }, 9356n],
  ["2x4", "L4", {}, 2n],
  ["2x4", "L4", { flip: false }, 1n],
  ["4x4", "T4,T4,L4,S4", { once: true }, 8n],
  ["4x4", "t4:2,L4:1,S4:1", {}, 8n],
  ["4x4", "domino,1x2,2x1,I2", {}, 36n],
  ["3x40", "1x2", { rotate: false }, 1n],
  ["40x3", "1x2", { rotate: false }, 0n],
  ["7x10", "domino", { tatami: true }, 0n],
  ["33x40", "domino", { tatami: true }, 0n],
  ["cylinder:1x2", "domino", {}, 1n],
  ["cylinder:1x300", "I3", {}, 1n],
  ["torus:300x1", "I3", {}, 3n],
])("%s by %s %j", (name, set, options, expected) => {
  expect(tile(name, set, options)).toBe(expected);
});

test("the Soma cube", () => {
  const soma = ["##\n#.", "###\n#..", "###\n.#.", "##.\n.##", "##\n#.\n-\n#.", "##\n#.\n-\n.#", "##\n#.\n-\n..\n#."];
  expect(count(tilings(box(3, 3, 3), pieces(soma.join("\n\n")), { once: true }))).toBe(11520n);
});

test("keys of more than 64 bits", () => {
  const squares = pieces(
    range(10)
      .map((i) => `${i + 1}x${i + 1}`)
      .join(),
  );
  // OEIS A045846.
  expect(count(tilings(box(10, 10), squares))).toBe(1500957422222n);
});

test("families have as many members as OEIS A000105 says", () => {
  expect(range(7).map((i) => polyominoes(i + 1).length)).toEqual([1, 1, 2, 5, 12, 35, 108]);
});

describe("no tiling, with the reason", () => {
  const mutilated = [".#######", ...Array(6).fill("########"), "#######."].join("\r\n");
  test.each([
    [box(101, 101), "domino", /area/],
    [box(3, 10n ** 50n + 1n), "domino", /area/],
    [picture(mutilated), "domino", /checkerboard/],
    [box(4, 4), "T4:3", /at most 12/],
    [box(4, 5), "I4:1,O4:1,T4:1,L4:1,S4:1", /checkerboard/],
  ])("%#", (shape, set, reason) => {
    expect(whyNone(tilings(shape, pieces(set)))).toMatch(reason);
    expect(count(tilings(shape, pieces(set)))).toBe(0n);
  });
});

test.each([
  [() => pieces("Q7"), /unknown piece "Q7".*pentomino.*X5/],
  [() => picture("##\n#x"), /line 2, column 2/],
  [() => picture("\n..\n"), /no cell/],
  [() => tilings(box(2, 2), pieces("domino"), { rotate: false }), /family/],
  [() => tilings(box(2, 2), pieces("lozenge")), /made of triangles/],
  [() => tilings(box(2, 2), pieces("2x2x2")), /solid/],
  [() => tile("100x100", "tromino,domino"), LimitError],
  [() => tile("1000x1000", "domino,monomino"), /too wide: a part of the shape/],
])("refusal %#", (call, error) => {
  expect(call).toThrow(error);
});

describe("a box's symmetries, under the first free cell", () => {
  const by = (engine, problem) =>
    finish(solve(lower(problem).system, "integers", { maxMemory: 2 ** 30, engines: [engine] }));
  const NAMES = ["monomino", "domino", "I3", "L3", "T4", "L4", "S4", "O4", "P5", "X5"];

  slow("change no count, whether or not the pieces have them", () => {
    const shapes = fc.oneof(
      fc.tuple(fc.constantFrom("", "cylinder:"), small(2, 5), small(3, 5)).map(([kind, a, b]) => `${kind}${a}x${b}`),
      fc.constantFrom("2x2x3", "2x3x3"),
    );
    const supplied = fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom("", ":1", ":1", ":0..1")), {
      selector: ([name]) => name,
      minLength: 2,
      maxLength: 5,
    });
    fc.assert(
      fc.property(shapes, supplied, fc.boolean(), (shape, named, flip) => {
        const problem = tilings(region(shape), pieces(named.map((words) => words.join("")).join()), { flip });
        const job = { system: lower(problem).system, semiring: "integers", settings: { maxMemory: 2 ** 30 } };
        fc.pre(firstFreeCell.takes(job) && finish(firstFreeCell.estimate(job)).plans.length > 0);
        expect(by("first free cell", problem)).toBe(by("hashed", problem));
      }),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("hold in buckets, and from a snapshot at any site", () => {
    const job = {
      system: lower(tilings(box(7, 8), pieces("tetromino"))).system,
      semiring: "integers",
      settings: { maxMemory: 2 ** 30 },
    };
    const [plan] = finish(firstFreeCell.estimate(job)).plans;
    const task = {
      ...job,
      how: { plan: { ...plan, details: { ...plan.details, buckets: 8 } }, settings: job.settings },
    };
    const saved = [];
    for (const { save } of performed(task)) if (save) saved.push(save());
    expect(saved).toHaveLength(56);
    for (const { position, tables } of saved.filter((_, site) => site % 5 === 0))
      expect(finish(performed(task, { position: JSON.parse(JSON.stringify(position)), tables }))).toEqual([
        0n,
        by("hashed", tilings(box(7, 8), pieces("tetromino"))),
      ]);
  });

  test("hold where a cell has over 64 placements", () => {
    // With the square anywhere there are 16,146 tilings, each in 8 positions.
    expect(count(tilings(box(8, 8), pieces("pentomino,2x2"), { once: true }))).toBe(8n * 16146n);
  });
});
