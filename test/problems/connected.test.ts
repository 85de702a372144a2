// @module-tag slow
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawSvg, drawText } from "../../src/draw/index.js";
import { readGraph } from "../../src/formats/index.js";
import * as api from "../../src/index.js";
import { showFloat } from "../../src/math/rounded.js";
import { finish } from "../../src/questions/finish.js";
import { roundedChanceWork } from "../../src/questions/reliability.js";
import { gridEdges, histogram, moduli, range, residue, small, subsets } from "../arbitraries.js";
import {
  degrees,
  distinct,
  inducesOne,
  isForest,
  onePiece,
  roots,
  setPartitions,
  smallGraphs,
  withVertices,
  written,
} from "./subgraphs.js";

const { connected, count, cycles, distribution, forests, graph, grid, lattice, partitions, paths, reliability } = api;
const { recurrence, sample, solutions, terms, trees, tuttePolynomial } = api;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const text = (list) => list.map((item) => JSON.stringify(item)).sort();

/** Every question agrees with the list of solutions. */
function expectAll(problem, expected) {
  expect(count(problem, { verify: true })).toBe(BigInt(expected.length));
  expect(distribution(problem)).toEqual(histogram(expected.map((solution) => [solution.length, 1n])));
  if (expected.length > 300) return;
  expect(text([...solutions(problem)])).toEqual(text(expected));
  if (expected.length > 0) expect(text(expected)).toContain(JSON.stringify(sample(problem, { seed: 1 })));
}

const edgeSets = ({ edges, labels }, keep) =>
  subsets(edges)
    .filter(keep)
    .map((set) => set.map((edge) => edge.map((end) => labels[end])));

describe("against brute force", () => {
  const routes = fc.record({ hamiltonian: fc.boolean(), maxLength: maybe(small(0, 8)) });

  test("paths", () => {
    fc.assert(
      fc.property(withVertices(2), routes, fc.boolean(), ([g, ends], options, flip) => {
        const { hamiltonian, maxLength = Infinity } = options;
        const [from, to] = [0, 1].map((i) => g.labels[ends[flip ? 1 - i : i]]);
        const isPath = (set) => {
          if (set.length > maxLength || (hamiltonian && set.length !== g.n - 1)) return false;
          if (ends.length === 2 && from === to) return set.length === 0;
          const degree = degrees(g.n, set);
          return (
            onePiece(g.n, set) &&
            isForest(g.n, set) &&
            Math.max(...degree) < 3 &&
            ends.every((end) => degree[end] === 1)
          );
        };
        expectAll(paths(g.graph, { from, to, ...options }), edgeSets(g, isPath));
      }),
    );
  });

  test("cycles", () => {
    fc.assert(
      fc.property(smallGraphs, routes, (g, options) => {
        const isCycle = (set) =>
          set.length <= (options.maxLength ?? Infinity) &&
          degrees(g.n, set).every((degree) => degree === 2 || (degree === 0 && !options.hamiltonian)) &&
          onePiece(g.n, set);
        expectAll(cycles(g.graph, options), edgeSets(g, isCycle));
      }),
    );
  });

  test("forests and trees", () => {
    fc.assert(
      fc.property(smallGraphs, fc.boolean(), (g, spanning) => {
        const keep = (set) => (!spanning || set.length === Math.max(g.n - 1, 0)) && isForest(g.n, set);
        expectAll((spanning ? trees : forests)(g.graph), edgeSets(g, keep));
      }),
    );
  });

  test("connected sets of vertices", () => {
    fc.assert(
      fc.property(withVertices(3), ([g, ends]) => {
        const sets = subsets(range(g.n)).filter((set) => ends.every((end) => set.includes(end)) && inducesOne(g, set));
        const named = (set) => set.map((vertex) => g.labels[vertex]);
        expectAll(connected(g.graph, { terminals: named(ends) }), sets.map(named));
      }),
    );
  });

  test("connected sets of a bounded size", () => {
    fc.assert(
      fc.property(withVertices(2), small(0, 5), fc.boolean(), ([g, ends], maxSize, edges) => {
        const options = { edges, terminals: ends.map((end) => g.labels[end]) };
        const all = [...solutions(connected(g.graph, options))];
        expectAll(
          connected(g.graph, { ...options, maxSize }),
          all.filter((set) => set.length <= maxSize),
        );
      }),
    );
  });

  test("sets of edges that connect, and their chance", () => {
    fc.assert(
      fc.property(withVertices(4), fc.boolean(), small(0, 6), ([g, ends], all, a) => {
        const terminals = all ? undefined : ends.map((end) => g.labels[end]);
        const sets = edgeSets(g, (set) => {
          const root = roots(g.n, set);
          return distinct(all ? root : ends.map((end) => root[end])) <= 1;
        });
        expectAll(connected(g.graph, { edges: true, terminals }), sets);
        const m = g.edges.length;
        const total = sets.reduce((sum, set) => sum + BigInt(a ** set.length * (6 - a) ** (m - set.length)), 0n);
        const { numerator, denominator } = reliability(g.graph, `${a}/6`, { terminals, verify: true });
        expect(numerator * 6n ** BigInt(m)).toBe(total * denominator);
        expect([2n, 3n].filter((prime) => numerator % prime === 0n && denominator % prime === 0n)).toEqual([]);
        const rounded = Number(showFloat(finish(roundedChanceWork(g.graph, `${a}/6`, { terminals }))));
        expect(rounded).toBeCloseTo(Number(numerator) / Number(denominator), 11);
      }),
    );
  });

  test("partitions", () => {
    const bounds = fc.tuple(small(0, 4), maybe(small(0, 4))).map(([min, more]) => ({ min, max: more && min + more }));
    const amounts = maybe(
      fc.oneof(
        small(0, 4),
        bounds.filter(({ min, max = min }) => min <= max),
      ),
    );
    const fits = (value, amount = {}) =>
      typeof amount === "number" ? value === amount : value >= (amount.min ?? 0) && value <= (amount.max ?? value);
    fc.assert(
      fc.property(
        smallGraphs.filter(({ n }) => n < 9),
        amounts,
        amounts,
        (g, parts, size) => {
          const expected = [...setPartitions(g.n)]
            .filter(
              (all) => fits(all.length, parts) && all.every((part) => fits(part.length, size) && inducesOne(g, part)),
            )
            .map((all) => all.map((part) => part.map((vertex) => g.labels[vertex])));
          expectAll(partitions(g.graph, { parts, size }), expected);
        },
      ),
    );
  });

  test("the Tutte polynomial at a point", () => {
    const value = fc.oneof(fc.bigInt(-2n, 3n), fc.bigInt(-(2n ** 70n), 2n ** 70n));
    fc.assert(
      fc.property(smallGraphs, value, value, maybe(moduli), ({ graph: g, n, edges }, x, y, modulus) => {
        const parts = distinct(roots(n, edges));
        const expected = subsets(edges).reduce((sum, set) => {
          const own = distinct(roots(n, set));
          return sum + (x - 1n) ** BigInt(own - parts) * (y - 1n) ** BigInt(set.length + own - n);
        }, 0n);
        const found = tuttePolynomial(g, { at: [x, y], modulus, verify: true });
        expect(found).toBe(modulus ? residue(expected, modulus) : expected);
      }),
    );
  });

  test("up to symmetry", () => {
    const makers = {
      paths: (g, [from, to]) => paths(g, { from, to }),
      cycles: (g) => cycles(g),
      trees: (g) => trees(g),
      vertices: (g, terminals) => connected(g, { terminals }),
      edges: (g, terminals) => connected(g, { terminals, edges: true }),
      partitions: (g) => partitions(g, { size: { max: 3 } }),
    };
    const mirrors = [(r, c, R) => [R - 1 - r, c], (r, c, _, C) => [r, C - 1 - c]];
    const shapes = { "grid:3x3": [(r, c) => [c, r]], "king:2x3": [], "cylinder:3x2": [(r, c) => [(r + 1) % 3, c]] };
    const cases = fc.tuple(fc.constantFrom(...Object.keys(makers)), fc.constantFrom(...Object.keys(shapes)));
    fc.assert(
      fc.property(cases, fc.uniqueArray(small(0, 5), { maxLength: 2 }), ([name, shape], ends) => {
        const { graph: g, labels } = written(lattice(shape));
        const marked = ["paths", "vertices", "edges"].includes(name) ? ends.map((end) => labels[end]) : [];
        const group = new Map([[labels.join(" "), labels]]);
        for (const images of group.values()) {
          for (const move of [...mirrors, ...shapes[shape]]) {
            const next = images.map((label) => move(...label.split(",").map(Number), ...g.sides.map(Number)).join());
            group.set(next.join(" "), next);
          }
        }
        const moved = (item, images) =>
          Array.isArray(item) ? `(${item.map((part) => moved(part, images)).sort()})` : images[labels.indexOf(item)];
        const keeping = [...group.values()].filter((images) => moved(marked, images) === moved(marked, labels));
        const problem = makers[name](g, marked);
        const orbits = [...solutions(problem)].map((found) => keeping.map((images) => moved(found, images)).sort()[0]);
        expect(count(problem, { distinct: "board" })).toBe(BigInt(distinct(orbits)));
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    );
  });

  test("strips give the counts of their single lengths", () => {
    const makers = [
      (g) => paths(g, { from: "first", to: "last" }),
      (g) => paths(g, { from: "1,1", hamiltonian: true }),
      (g) => paths(g, { maxLength: 4 }),
      (g) => cycles(g),
      (g) => trees(g),
      (g) => connected(g, { terminals: ["last"] }),
      (g) => connected(g, { edges: true, terminals: ["first", "last", "1,0"] }),
      (g) => partitions(g, { parts: 3 }),
      (g) => partitions(g, { size: { min: 2, max: 3 } }),
    ];
    const shapes = fc.constantFrom(
      ..."grid:3xn grid:nx2 king:2xn king:nx2 cylinder:nx2 torus:2xn honeycomb:3xn".split(" "),
    );
    fc.assert(
      fc.property(fc.constantFrom(...makers), shapes, small(20, 27), (make, shape, n) => {
        const strip = make(lattice(shape));
        const alone = count(make(lattice(shape.replace(/(?<=[:x])n/, n))));
        expect(terms(strip, n)[n]).toBe(alone);
        expect(count(api.transfer({ ...recurrence(strip), length: n }))).toBe(alone);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    );
  });
});

describe("published values", () => {
  const square = grid("n", "n");
  test.each([
    ["A007764", paths(square, { from: "first", to: "last" }), [0, 1, 2, 12, 184, 8512, 1262816, 575780564]],
    ["A288032", paths(square), [0, 0, 12, 322, 14248, 1530196, 436619868]],
    ["A140517", cycles(square), [0, 0, 1, 13, 213, 9349, 1222363, 487150371]],
    ["A003763", cycles(grid("2n", "2n"), { hamiltonian: true }), [0, 1, 6, 1072, 4638576, 467260456608]],
    ["A234622", cycles(lattice("king:nxn")), [0, 0, 7, 348, 136597, 545217435]],
    ["A007341", trees(square), [1, 1, 4, 192, 100352, 557568000]],
    ["A080691", forests(square), [1, 1, 15, 3102, 8790016, 341008617408]],
    ["A059525", connected(square), [0, 1, 13, 218, 11506, 2301877]],
    ["A145835", partitions(square), [1, 1, 12, 1434, 1691690, 19719299768]],
  ])("%s", (_name, problem, expected) => {
    expect(terms(problem, expected.length - 1)).toEqual(expected.map(BigInt));
  });

  test("larger ones", () => {
    expect(count(forests(grid(9, 9)))).toBe(178135975585132088643635627145305047963624n);
    expect(count(connected(grid(9, 9), { edges: true }))).toBe(352690403996687922642590703716802346343n);
    expect(count(partitions(grid(6, 6), { parts: 6, size: 6 }))).toBe(451206n);
    expect(tuttePolynomial(grid(10, 10), { at: [1, 1] })).toBe(5694319004079097795957215725765328371712000n);
    expect(reliability(grid(3, 3), 0.5)).toEqual({ numerator: 431n, denominator: 4096n });
    expect(count(paths(graph(gridEdges(8, 8)), { from: 0, to: 63 }))).toBe(789360053252n);
  });

  test("closed knight's tours on 3 x 2n, A070030", () => {
    const tours = cycles(lattice("knight:3x2n"), { hamiltonian: true });
    expect(terms(tours, 8).slice(4)).toEqual([0n, 16n, 176n, 1536n, 15424n]);
    expect(recurrence(tours).signature).toHaveLength(21);
  });
});

test("a huge length", () => {
  const ladder = paths(grid(2, 10n ** 18n), { from: "first", to: "last" });
  // Each rung but the last is free, and the order of 2 modulo 1000003 divides 1000002.
  expect(count(ladder, { modulus: 1000003, verify: true })).toBe(2n ** ((10n ** 18n - 1n) % 1000002n) % 1000003n);
});

test("many isolated vertices, and a path of no edge", () => {
  expect(distribution(partitions(graph([[0, 1]], { vertices: 5000 }))).counts.slice(4998)).toEqual([0n, 1n, 1n]);
  expect(count(paths(lattice("torus:3x40"), { from: "0,0", to: "0,0" }))).toBe(1n);
});

test("short paths in a wide grid are self-avoiding walks, A001411", () => {
  expect(distribution(paths(grid(60, 60), { from: "30,30", maxLength: 6 })).counts).toEqual(
    [0, 4, 12, 36, 100, 284, 780].map(BigInt),
  );
});

test("parity rules out a path through a wide grid", () => {
  expect(count(paths(grid(40, 40), { from: "first", to: "last", hamiltonian: true }))).toBe(0n);
  expect(count(paths(grid(41, 41), { to: "0,1", hamiltonian: true }))).toBe(0n);
});

test("a lattice that is too small for a terminal counts 0", () => {
  expect(terms(connected(grid(1, "n"), { edges: true, terminals: ["0,0", "0,1"] }), 3)).toEqual([0n, 0n, 1n, 2n]);
});

test("each edge has its own chance", () => {
  const chance = { numerator: 3n, denominator: 4n };
  expect(
    reliability(
      graph(
        [
          ["a", "b", { p: 0.5 }],
          ["b", "a", { p: "1/2" }],
        ],
        { multigraph: true },
      ),
      "p",
    ),
  ).toEqual(chance);
  for (const [file, name] of [
    ["a b 0.9\nb c 5/6\n", "weight"],
    ["Source,Target,P\r\na,b,.9\r\nb,c,5/6\r\n", "p"],
    ['{"links":[{"source":1,"target":2,"up":0.9},{"source":2,"target":3,"up":"5/6"}]}', "up"],
  ])
    expect(reliability(readGraph(file, { attributes: [name] }), name)).toEqual(chance);
});

test("a long decimal in JSON is not rounded", () => {
  const edge = readGraph('{"edges":[{"source":1,"target":2,"p":0.30000000000000000001}]}', { attributes: ["p"] });
  expect(reliability(edge, "p")).toEqual({ numerator: 3n * 10n ** 19n + 1n, denominator: 10n ** 20n });
});

test("a partition is drawn by the numbers of its parts", () => {
  const [problem, parts] = [
    partitions(grid(2, 2)),
    [
      ["0,0", "1,0"],
      ["0,1", "1,1"],
    ],
  ];
  expect(drawText(problem, parts).replaceAll(" ", "")).toBe("01\n01");
  expect(drawSvg(problem, [parts])).toContain("<svg");
  expect(() => drawText(problem, parts.slice(1))).toThrow(/is in no part/);
});

test.each([
  [() => paths(grid(3, 3), { from: "3,0" }), /no vertex "3,0"/],
  [() => paths(lattice("triangle-points:3"), { to: "1,2" }), /no vertex "1,2"/],
  [() => connected(graph([[1, 2]]), { terminals: ["first"] }), /no vertex "first"/],
  [() => paths(grid(3, 3), { form: "first" }), /unknown key "form"/],
  [() => cycles(grid(3, 3), { maxLength: -1 }), /maxLength must be at least 0/],
  [() => partitions(grid(3, 3), { size: { min: 4, max: 2 } }), /4\.\.2 of size is empty/],
  [() => reliability(grid(2, 2), 1.5), /from 0 to 1, not 1.5/],
  [() => reliability(grid(2, 2), "weight"), /"weight" is neither a number/],
  [
    () =>
      reliability(
        graph([
          [1, 2, { p: 1 }],
          [2, 3],
        ]),
        "p",
      ),
    /edge 2 - 3 .* not missing/,
  ],
  [() => reliability(grid(2, 2), 0.5, { modulus: 7 }), /does not take the option modulus/],
  [
    () =>
      graph([
        [1, 2, { p: 1 }],
        [2, 1, { p: 0 }],
      ]),
    /given twice, with p 1 and 0/,
  ],
  [() => tuttePolynomial(grid(2, 2), { at: 2 }), /must be a pair/],
])("bad input %#", (make, message) => {
  expect(make).toThrow(message);
});
