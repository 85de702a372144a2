// @module-tag slow
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "../../src/index.js";
import { componentsOf } from "../../src/lattices/components.js";
import { adjacency } from "../../src/lattices/network.js";
import { perfectMatching } from "../../src/lattices/perfect-matching.js";
import { facesOf } from "../../src/lattices/planar.js";
import { over, toBinary, toDouble, toFloat } from "../../src/math/rounded.js";
import { kasteleyn } from "../../src/methods/determinant/kasteleyn.js";
import { kirchhoff } from "../../src/methods/determinant/kirchhoff.js";
import { determinantModulo } from "../../src/methods/determinant/modular.js";
import { definiteForm, roundedProduct, SURE_BITS } from "../../src/methods/determinant/rounded.js";
import { METHODS } from "../../src/methods/methods.js";
import { rank } from "../../src/planner/planner.js";
import { solve } from "../../src/planner/solve.js";
import { lower } from "../../src/problems/kinds.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { perform } from "../../src/questions/tasks.js";
import { edgeLists, moduli, range, shuffled, small, toGraph } from "../arbitraries.js";

const { box, count, graph, grid, lattice, matchings, pieces, plan, region, tilings, trees } = api;
const [determinant, sweep] = [{ method: "determinant" }, { method: "sweep" }];
const perfect = (own) => matchings(own, { perfect: true });
const positive = fc.oneof(fc.bigInt(0n, 4n), fc.bigInt(0n, 2n ** 90n), fc.constantFrom("1/3", "7/2", 2n ** 28n - 57n));

/** Triangles are split and their sides flipped at random, and then some edges are dropped. */
const planar = fc
  .tuple(
    fc.array(fc.nat(), { maxLength: 22, size: "max" }),
    fc.array(fc.nat(), { maxLength: 40, size: "max" }),
    small(2, 12),
    fc.nat(),
  )
  .map(([splits, flips, rarity, seed]) => {
    const faces = [
      [0, 1, 2],
      [2, 1, 0],
    ];
    splits.forEach((at, i) => {
      const [[a, b, c]] = faces.splice(at % faces.length, 1);
      faces.push([a, b, i + 3], [b, c, i + 3], [c, a, i + 3]);
    });
    const along = (u, v) => faces.findIndex((face) => face.includes(u) && face[(face.indexOf(u) + 1) % 3] === v);
    for (const at of flips) {
      const [own, [a, b, c]] = [at % faces.length, faces[at % faces.length]];
      const other = along(b, a);
      const d = faces[other].find((vertex) => vertex !== a && vertex !== b);
      if (d !== c && along(c, d) < 0)
        [faces[own], faces[other]] = [
          [a, d, c],
          [d, b, c],
        ];
    }
    const [n, names] = [splits.length + 3, shuffled(range(splits.length + 3), seed)];
    const edges = faces.flatMap((face) => face.map((u, i) => [u, face[(i + 1) % 3]])).filter(([u, v]) => u < v);
    const kept = shuffled(edges, seed).filter((_, i) => i % rarity !== rarity - 1);
    return { n, all: edges, edges: kept.map((edge) => edge.map((vertex) => names[vertex])) };
  });

const weighted = ({ n, edges }, list) =>
  api.graph(
    edges.map(([u, v], i) => [u, v, { weight: list[i % list.length] }]),
    { vertices: n, multigraph: true },
  );

describe("drawings and matchings", () => {
  test("a planar graph is drawn with the faces that Euler's formula asks for", () => {
    fc.assert(
      fc.property(planar, ({ n, all, edges }) => {
        expect(facesOf(n, all.flat()).map((face) => face.length)).toEqual(range(2 * n - 4).map(() => 3));
        expect(facesOf(n, edges.flat())).toBeDefined();
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("of the 32,768 graphs on six labeled vertices 32,071 are planar, OEIS A066537", () => {
    const pairs = range(6).flatMap((v) => range(v).map((u) => [u, v]));
    const drawn = range(2 ** 15).filter((bits) => facesOf(6, pairs.filter((_, i) => (bits >> i) & 1).flat()));
    expect(drawn).toHaveLength(32_071);
  });

  test("a perfect matching is found just where there is one", () => {
    fc.assert(
      fc.property(edgeLists(16), ({ n, edges }) => {
        const neighbors = adjacency(n, edges.flat());
        const mate = finish(perfectMatching(neighbors));
        expect(mate !== undefined).toBe(count(perfect(toGraph({ n, edges })), sweep) > 0n);
        expect(mate?.every((other, vertex) => mate[other] === vertex && neighbors[vertex].includes(other))).not.toBe(
          false,
        );
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
  });
});

describe("a determinant agrees with the sweep", () => {
  test("on the perfect matchings of planar graphs, with weights", () => {
    fc.assert(
      fc.property(planar, fc.array(positive, { minLength: 1 }), moduli, (own, list, modulus) => {
        const plain = perfect(toGraph(own));
        expect(count(plain, { ...determinant, modulus })).toBe(count(plain, { ...sweep, modulus }));
        const problem = api.withWeights(perfect(weighted(own, list)), "weight");
        expect(api.totalWeight(problem, determinant)).toEqual(api.totalWeight(problem, sweep));
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("on dominoes in regions with holes", () => {
    fc.assert(
      fc.property(fc.uniqueArray(small(0, 79), { maxLength: 8 }), (holes) => {
        const rows = range(8).map((row) => range(10).map((column) => (holes.includes(10 * row + column) ? "." : "#")));
        const problem = tilings(api.picture(rows.map((row) => row.join("")).join("\n")), pieces("domino"));
        expect(count(problem, determinant)).toBe(count(problem, sweep));
      }),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("on spanning trees, with loops, repeated edges, weights and given edges", () => {
    const graphs = fc.oneof(edgeLists(9), edgeLists(4, true), planar).filter(({ edges }) => edges.length > 0);
    const picks = fc.array(fc.tuple(fc.nat(), small(0, 1)), { maxLength: 3 });
    fc.assert(
      fc.property(graphs, fc.array(positive, { minLength: 1 }), picks, (own, list, picked) => {
        const values = picked.map(([at, value]) => [own.edges[at % own.edges.length].join("--"), value]);
        const problem = api.given(api.withWeights(trees(weighted(own, list)), "weight"), Object.fromEntries(values));
        expect(api.totalWeight(problem, determinant)).toEqual(api.totalWeight(problem, sweep));
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("on the best spanning trees, and on a split where all edges score alike", () => {
    const graphs = fc.oneof(edgeLists(9), edgeLists(4, true), planar).filter(({ edges }) => edges.length > 0);
    const [picks, scores] = [
      fc.array(fc.tuple(fc.nat(), small(0, 1)), { maxLength: 2 }),
      fc.array(small(-1, 3), { minLength: 1 }),
    ];
    const property = fc.property(graphs, scores, picks, fc.constantFrom("min", "max"), (own, list, picked, goal) => {
      const values = picked.map(([at, value]) => [own.edges[at % own.edges.length].join("--"), value]);
      const plain = api.given(trees(weighted(own, list)), Object.fromEntries(values));
      const scored = api.withScores(plain, "weight");
      expect(api.optimum(scored, goal, determinant)).toEqual(api.optimum(scored, goal, sweep));
      expect(api.distribution(plain, determinant)).toEqual(api.distribution(plain, sweep));
    });
    fc.assert(property, { numRuns: 2 * fc.readConfigureGlobal().numRuns });
  });

  test.each(["grid:6x7", "triangular:6x7", "kagome:8x8", "cylinder:5x6", "cylinder:6x5", "king:2x6"])(
    "on %s",
    (name) => {
      const given = api.given(trees(lattice(name)), { "0,0--0,1": 1, "0,1--0,2": 0 });
      for (const problem of [perfect(lattice(name)), trees(lattice(name)), given])
        expect(count(problem, determinant)).toBe(count(problem, sweep));
    },
  );

  test("up to symmetry, where some quotients are no determinants", () => {
    for (const problem of [trees(grid(4, 4)), tilings(box(6, 6), pieces("domino"))])
      expect(count(problem, { ...determinant, distinct: "board" })).toBe(count(problem, { distinct: "board" }));
  });
});

describe("closed forms, by the planner's own choice", () => {
  const product = (list) => list.reduce((a, b) => a * b, 1n);
  const boxes = range(12 ** 3).map((i) => BigInt((i % 12) + (Math.floor(i / 12) % 12) + Math.floor(i / 144)));

  test.each([
    ["the Aztec diamond", tilings(region("aztec:50"), pieces("domino")), 2n ** 1275n],
    [
      "MacMahon's boxes",
      tilings(region("hexagon:12,12,12"), pieces("lozenge")),
      product(boxes.map((s) => s + 2n)) / product(boxes.map((s) => s + 1n)),
    ],
    ["Cayley's trees", trees(lattice("complete:80")), 80n ** 78n],
  ])("%s", (_name, problem, expected) => {
    expect(plan(problem).method).toBe("determinant");
    expect(count(problem, { verify: true })).toBe(expected);
  });

  test("Temperley: the trees of a grid are the dominoes of the doubled grid, less a corner", () => {
    const rows = range(59).map((row) => (row === 0 ? "." : "#") + "#".repeat(58));
    expect(count(tilings(api.picture(rows.join("\n")), pieces("domino")))).toBe(count(trees(grid(30, 30))));
  });

  test("a long strip, and a Pfaffian of many primes", () => {
    const strip = tilings(box(24, 200), pieces("domino"));
    expect(plan(strip).method).toBe("determinant");
    expect(count(strip, { verify: true })).toBe(count(perfect(grid(200, 24)), determinant));
    expect(count(perfect(lattice("triangular:8x100")), determinant)).toBe(
      count(perfect(lattice("triangular:8x100")), sweep),
    );
  });
});

describe("without the exact answer", () => {
  const weights = fc.array(positive, { minLength: 1 });
  const problems = fc.oneof(
    fc
      .tuple(fc.oneof(edgeLists(12), planar), weights)
      .map(([own, list]) => api.withWeights(trees(weighted(own, list)), "weight")),
    fc.tuple(planar, weights).map(([own, list]) => api.withWeights(perfect(weighted(own, list)), "weight")),
    fc.tuple(small(1, 9), small(1, 6)).map(([a, b]) => tilings(box(a, 2 * b), pieces("domino"))),
    fc.tuple(small(1, 9), small(1, 9)).map(([a, b]) => trees(grid(a, b))),
  );
  const matrixOf = (problem) => {
    const { system } = lower(problem);
    const make = kirchhoff(system, false, "ignored") ?? kasteleyn(system, false, "ignored");
    fc.pre(make !== undefined);
    return finish(make());
  };
  const productOf = (problem, { factor }) => {
    fc.pre(factor[0] > 0n);
    return (
      (finish(solve(lower(problem).system, "integers", { maxMemory: 2 ** 30, ...determinant })) * factor[1]) / factor[0]
    );
  };

  test("a residue is right under any modulus and in any order, also where pivots have no inverse", () => {
    const awkward = fc.constantFrom(1n, 2n, 3n, 12n, 10n ** 9n, 2n ** 30n - 1n, 2n ** 30n, 6n ** 40n);
    fc.assert(
      fc.property(problems, fc.oneof(moduli, awkward), fc.nat(), (problem, modulus, seed) => {
        const matrix = matrixOf(problem);
        fc.pre(matrix.block === 1);
        const order = shuffled(range(matrix.rows.length), seed);
        expect(finish(determinantModulo(matrix, order, modulus))).toBe(productOf(problem, matrix) % modulus);
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("a rounded product is within its bound, or is not given", () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(problems, fc.nat(), (problem, seed) => {
        const matrix = matrixOf(problem);
        const exact = toBinary(productOf(problem, matrix));
        const found = finish(roundedProduct(definiteForm(matrix), shuffled(range(matrix.rows.length), seed)));
        outcomes.add(found ? `block of ${matrix.block}` : "none");
        if (found) expect(Math.abs(toDouble(over(found, exact)) - 1)).toBeLessThan(2 ** -SURE_BITS);
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
    expect([...outcomes].sort()).toEqual(["block of 1", "block of 2", "none"]);
  });

  test("the planner takes those ways for a large board, and the exact one where the bound fails", () => {
    for (const problem of [
      trees(grid(60, 60)),
      tilings(box(110, 110), pieces("domino")),
      tilings(region("aztec:75"), pieces("domino")),
    ]) {
      const [exact, { system }] = [count(problem), lower(problem)];
      const wayOf = (semiring, modulus?) =>
        finish(rank(METHODS, { system, semiring, settings: { maxMemory: 2 ** 30, modulus } }))[0].details.way;
      expect([wayOf("integers"), wayOf("integers", 1_000_003n), wayOf("wideFloats")]).toEqual([
        "primes",
        "modular",
        "rounded",
      ]);
      expect(count(problem, { modulus: 1_000_003 })).toBe(exact % 1_000_003n);
      expect(api.floatCount(problem)).toEqual(toFloat(toBinary(exact)));
    }
  });
});

describe("random walks", () => {
  const walks = { ...determinant, seed: 7 };

  test("draw each spanning tree in proportion to its weight, with given edges and among the best", () => {
    const own = edgeLists(5).filter(({ n, edges }) => count(trees(toGraph({ n, edges }))) > 1n);
    fc.assert(
      fc.property(
        own,
        fc.array(fc.constantFrom(1, 2, "3/2"), { minLength: 1 }),
        fc.constantFrom("all", "given", "best"),
        (given, list, way) => {
          const graph = weighted(given, list);
          const whole =
            way === "best" ? api.withScores(trees(graph), "weight") : api.withWeights(trees(graph), "weight");
          const problem = way === "given" ? api.given(whole, { [given.edges[0].join("--")]: 1 }) : whole;
          const more = way === "best" ? { best: "max" } : {};
          const [ours, theirs] = [walks, { ...sweep, seed: 8 }].map((options) => {
            const times = new Map();
            for (const tree of api.sample(problem, 3000, { ...options, ...more }))
              times.set(String(tree), (times.get(String(tree)) ?? 0) + 1);
            return times;
          });
          for (const tree of new Set([...ours.keys(), ...theirs.keys()])) {
            const [a, b] = [ours.get(tree) ?? 0, theirs.get(tree) ?? 0];
            expect(Math.abs(a - b)).toBeLessThan(5.5 * Math.sqrt(a + b));
          }
        },
      ),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
    );
  });

  test("give a tree of a board that no sweep crosses, the same for one seed", () => {
    const problem = trees(grid(150, 150));
    const [tree, again] = [0, 1].map(() => api.sample(problem, { seed: 3 }));
    expect([tree.length, componentsOf(new Set(tree.flat()), tree).map(({ length }) => length)]).toEqual([
      22_499,
      [22_500],
    ]);
    expect(again).toEqual(tree);
  });
});

describe("a determinant that is stopped", () => {
  const first = () => {
    for (const { tasks } of countWork(trees(grid(14, 14)), determinant)) if (tasks) return tasks[0];
  };
  const snapshot = () => {
    for (const { save } of perform(first())) if (save) return structuredClone(save());
  };

  test("goes on from its residues", () => {
    expect(snapshot().position.primes).toHaveLength(8);
    expect(finish(perform(first(), { snapshot: snapshot() }))).toEqual(finish(perform(first())));
  });

  test("has other primes in a check, as the matrix of a complete graph is the same", () => {
    const primes = [];
    const work = countWork(trees(lattice("complete:30")), { ...determinant, verify: true });
    const noting = (task) => {
      const own = perform(task);
      for (let next = own.next(); ; next = own.next()) {
        if (next.done) return next.value;
        if (next.value.save) primes.push(next.value.save().position.primes.at(-1));
      }
    };
    for (let next = work.next(); !next.done; next = work.next(next.value.tasks?.map(noting)));
    expect([primes.length, new Set(primes).size]).toEqual([2, 2]);
  });

  test("gives no count from a wrong residue", () => {
    const spoiled = snapshot();
    spoiled.position.residues[0]++;
    expect(() => finish(perform(first(), { snapshot: spoiled }))).toThrow(api.CheckError);
  });
});

test("what is no determinant is refused by that name, and counted without it", () => {
  const negative = api.withWeights(trees(graph([[0, 1, { weight: -2 }]])), "weight");
  for (const problem of [perfect(lattice("torus:4x4")), api.forests(grid(3, 3)), negative])
    expect(() => count(problem, determinant)).toThrow(/"determinant" is for/);
  expect([count(perfect(lattice("torus:4x4"))), count(negative)]).toEqual([272n, -2n]);
  expect(() => count(trees(grid(60, 60)), { ...determinant, maxMemory: 2 ** 18 })).toThrow(
    /a determinant of order 3,599/,
  );
});
