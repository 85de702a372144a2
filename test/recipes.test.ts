// @module-tag slow
// Whole recipes, from the command or the statement of a rule to its known answer.

import { format } from "node:util";
import { expect, test } from "vitest";
import {
  antidiagonals,
  box,
  colorings,
  compile,
  count,
  cycles,
  difference,
  distribution,
  exactCover,
  floatCount,
  graph,
  grid,
  gridModel,
  hittingSets,
  jointDistribution,
  minimal,
  optimum,
  paths,
  picture,
  pieces,
  region,
  reliability,
  solutions,
  supersets,
  terms,
  tilings,
  totalWeight,
  trees,
  withScores,
} from "../src/index.js";
import { latticount } from "./command.js";

test.each([
  ["animals square --distinct board --terms 9..10", "9 1285\n10 4655"],
  ["animals triangular --terms 7..8", "7 3652\n8 16689"],
  ["chromatic grid:3x3 --at -1", "-2398"],
  ["chromatic wheel:n --at 1/2 --terms 4..5", "4 -15/16\n5 57/32"],
  ["color torus:3x10^30 --colors 3 --mod 2^64", "4"],
  [
    "connected moebius:n --recurrence",
    "a(n) = 6*a(n-1) - 11*a(n-2) + 4*a(n-3) + 5*a(n-4) - 2*a(n-5) - a(n-6) for n >= 7\nsignature: (6, -11, 4, 5, -2, -1)\ngenerating function: (3*x - 3*x^2 - 2*x^3 - 4*x^4 + 3*x^5 - x^6)/(1 - 6*x + 11*x^2 - 4*x^3 - 5*x^4 + 2*x^5 + x^6)",
  ],
  ["cycles knight:3x10 --hamiltonian", "16"],
  [
    "dominating antiprism:n --minimal --recurrence",
    "a(n) = 2*a(n-2) + 5*a(n-3) + a(n-4) - 5*a(n-5) - 8*a(n-6) + a(n-7) + 6*a(n-8) + 10*a(n-9) - 2*a(n-10) - 2*a(n-11) - 5*a(n-12) + a(n-15) for n >= 17\nsignature: (0, 2, 5, 1, -5, -8, 1, 6, 10, -2, -2, -5, 0, 0, 1)\ngenerating function: (1 + 2*x + 2*x^2 + 6*x^3 - 7*x^4 - 22*x^5 - 30*x^6 + 22*x^7 + 40*x^8 + 68*x^9 - 38*x^10 - 16*x^11 - 51*x^12 + 10*x^13 + 14*x^15 - 2*x^16)/(1 - 2*x^2 - 5*x^3 - x^4 + 5*x^5 + 8*x^6 - x^7 - 6*x^8 - 10*x^9 + 2*x^10 + 2*x^11 + 5*x^12 - x^15)",
  ],
  [
    "dominating cycle:3 --times path:n --recurrence",
    "a(n) = 7*a(n-1) + 3*a(n-2) + 5*a(n-3) - a(n-4) - 3*a(n-5) - a(n-6) - a(n-7) for n >= 7\nsignature: (7, 3, 5, -1, -3, -1, -1)\ngenerating function: (1 - x^2 - 3*x^4 - x^6)/(1 - 7*x - 3*x^2 - 5*x^3 + x^4 + 3*x^5 + x^6 + x^7)",
  ],
  ["dominating grid:4x4", "28661"],
  ["dominating grid:nxn --connected --terms 3..5", "3 129\n4 5617\n5 964755"],
  ["dominating grid:nxn --min --terms 4..6", "4 4 2\n5 7 22\n6 10 288"],
  ["dominating grid:nxn --terms 3..5", "3 291\n4 28661\n5 10982565"],
  ["dominating queen:4x4 --minimal", "194"],
  ["dominating rook:nxn --total --minimal --terms 1..3", "1 0\n2 4\n3 51"],
  ["edge-covers grid:3x3", "969"],
  ["factors grid:4x4", "18"],
  ["forests wheel:n --terms 4..6", "4 38\n5 134\n6 462"],
  ["independent complete:5 --line --complement", "76"],
  ["independent grid:14xn --growth", "321.175161677"],
  [
    "independent grid:1x3 --max --top 2 --json",
    '{"value":"2","solution":["0,0","0,2"]}\n{"value":"1","solution":["0,2"]}',
  ],
  ["independent king:4x4 --split", "0 1\n1 16\n2 78\n3 140\n4 79"],
  ["independent path:n+1 --terms 1..2 --split", "1 0 1\n1 1 2\n2 0 1\n2 1 3\n2 2 1"],
  ["matchings grid:4x4 --maximal", "400"],
  ["matchings grid:nxk --table 3", "1 1\n2 2\n3 2\n4 3\n5 7\n6 3"],
  ["matchings torus:4x4 --perfect", "272"],
  ["polygons honeycomb 14", "12"],
  ["polygons square 2n --terms 6..7", "6 124\n7 588"],
  ["potts grid:1x3", "q^3 + 2*q^2*v + q*v^2"],
  ["tile 2x10^12 --pieces domino --float", "6.89027264926e+208987640249"],
  ["tile 2x3 --pieces monomino,domino --split", "0 0\n1 0\n2 0\n3 3\n4 11\n5 7\n6 1"],
  [
    "tile 2xn --pieces domino --distinct board --recurrence",
    "a(n) = a(n-1) + 2*a(n-2) - a(n-3) - a(n-5) - a(n-6) for n >= 6\nsignature: (1, 2, -1, 0, -1, -1)\ngenerating function: (1 - x^2 - x^3 - x^4)/(1 - x - 2*x^2 + x^3 + x^5 + x^6)",
  ],
  ["tile 3xn --pieces monomino,domino --fault-free --terms 3..6", "3 2\n4 2\n5 10\n6 16"],
  ["tile 4x4 --pieces T4:2,L4:1,S4:1", "8"],
  ["tile aztec:8 --pieces domino", "68719476736"],
  ["tutte cylinder:3x1", "x^2 + x + y"],
  ["vertex-covers grid:4x4 --connected", "562"],
  ["walks cubic 8", "387966"],
  ["walks square --terms 19..20", "19 335116620\n20 897697164"],
])("latticount %s", (line, out) => {
  expect(latticount(line)).toEqual({ status: 0, out, err: "" });
});

test("drawn triangles, A356622", () => {
  // A356622: two rows of 2n triangles, covered by single triangles and lozenges.
  const band = (n) => tilings(picture(`${"AV".repeat(n)}\n${"VA".repeat(n)}`), pieces("moniamond,lozenge"));
  expect(format(terms(band, 4, { from: 1 }).join(" "))).toBe("5 39 317 2585");

  // A286444: a triangle cut into two triangles of side 2 and the rest of side 1, up to symmetry.
  const cut = tilings(region("triangle:n"), [pieces("moniamond"), pieces(" A\nAVA", { supply: 2 })]);
  expect(format(terms(cut, 7, { from: 3, distinct: "board" }).join(" "))).toBe("0 3 10 32 70");
});

test("rooks and queens, and their kin", () => {
  const once = (...lines) => ({ values: [0, 1], constraints: lines.map((on) => ({ on, sum: { equals: 1 } })) });

  // A000903: n rooks at peace, up to symmetry.
  const rooks = gridModel(box("n", "n"), once("rows", "columns"));
  expect(format(terms(rooks, 7, { from: 3, distinct: "board" }).join(" "))).toBe("2 7 23 115 694");

  // A006717: on a torus of odd side, one piece in each row, column and falling diagonal.
  const semiqueens = gridModel(region("torus:2n+1x2n+1"), once("rows", "columns", "diagonals"));
  expect(format(terms(semiqueens, 4).join(" "))).toBe("1 3 15 133 2025");

  // A001496: 4x4 matrices whose rows and columns each add up to n. The values depend on n, so this is a function.
  const magic = (n) =>
    gridModel(box(4, 4), {
      values: [...Array(n + 1).keys()],
      constraints: ["rows", "columns"].map((on) => ({ on, sum: { equals: n } })),
    });
  expect(format(terms(magic, 4).join(" "))).toBe("1 24 282 2008 10147");
});

test("arrays with a rule on each block", () => {
  const block = (rows, width) => Array.from({ length: rows * width }, (_, i) => [Math.floor(i / width), i % width]);
  const bits = (board, constraints, more) => gridModel(board, { values: [0, 1], constraints, ...more });

  // A299010: n rows of 3 bits that start with 0, where no cell agrees with just 3, 7 or 8 of the cells around it.
  const king = [
    [0, 0],
    [-1, -1],
    [-1, 0],
    [-1, 1],
    [0, -1],
    [0, 1],
    [1, -1],
    [1, 0],
    [1, 1],
  ];
  const test = (cell, ...around) => ![3, 7, 8].includes(around.filter((other) => other === cell).length);
  const pin = { on: [[0, 0]], at: [[0, 0]], allowed: [[0]] };
  const agree = bits(box("n", 3), [{ on: king, border: { value: -1 }, test }, pin]);
  expect(format(terms(agree, 5, { from: 1 }).join(" "))).toBe("4 13 20 44 123");

  // A205220: score a 2x2 block by how many of its two diagonals are constant. Blocks one step apart score differently.
  const score = (a, b, c, d) => (a === d) + (b === c);
  const across = { on: block(2, 3), test: (a, b, c, d, e, f) => score(a, b, d, e) !== score(b, c, e, f) };
  const down = { on: block(3, 2), test: (a, b, c, d, e, f) => score(a, b, c, d) !== score(c, d, e, f) };
  const scored = bits(box("n+1", 3), [across, down], { interchangeable: true });
  expect(format(terms(scored, 5, { from: 1, distinct: "colors" }).join(" "))).toBe("20 52 132 340 868");

  // A263794: rows and columns are binary multiples of 3, and none is larger than the one before.
  const thirds = { start: 0, step: (rest, bit) => (2 * rest + bit) % 3, accept: [0] };
  const lines = ["rows", "columns"].flatMap((on) => [
    { on, automaton: thirds },
    { on, sorted: "nonincreasing" },
  ]);
  expect(format(terms(bits(box("n+1", 4), lines), 5, { from: 1 }).join(" "))).toBe("3 3 7 7 14");

  // A280399: a row over 0..2 in which exactly one cell differs from most of its neighbors.
  const differs = (cell, ...sides) => Number(sides.some((x) => x >= 0) && !sides.includes(cell));
  const odd = {
    terms: [
      {
        on: [
          [0, 0],
          [0, -1],
          [0, 1],
        ],
        border: { value: -1 },
        score: differs,
      },
    ],
    min: 1,
    max: 1,
  };
  const rows = gridModel(box(1, "n"), { values: [0, 1, 2], statistic: odd, interchangeable: true });
  expect(format(terms(rows, 8, { from: 3, distinct: "colors" }).join(" "))).toBe("2 2 8 14 36 74");

  // A225832: any bits in 8 rows, up to the mirrors of a rectangle, also where it is square.
  const patterns = terms(bits(box(8, "n"), []), 8, { from: 7, distinct: "board", motions: "reflections" });
  expect(format(patterns.join(" "))).toBe("18014399717441536 4611686021648613376");
});

test("a directed graph", () => {
  const arcs = graph(
    [
      ["s", "a"],
      ["s", "b"],
      ["a", "b"],
      ["b", "a"],
      ["a", "t"],
    ],
    { directed: true },
  );
  expect(format(count(paths(arcs, { from: "s", to: "t" })))).toBe("2n");
  expect(format(count(cycles(arcs)))).toBe("1n");
  expect(format(count(trees(arcs, { root: "s" })))).toBe("3n");
  expect(format(reliability(arcs, "1/2", { terminals: ["s", "t"] }))).toBe("{ numerator: 5n, denominator: 16n }");
});

test("set algebra on routes", () => {
  const board = grid(4, 4);
  const routes = paths(board, { from: "first", to: "last" });
  expect(format(count(minimal(hittingSets(routes))))).toBe("348n");

  const squares = cycles(board, { maxLength: 4 });
  expect(format(count(difference(cycles(board), squares)))).toBe("204n");
  expect(format(count(supersets(paths(board), routes)))).toBe("3664n");
});

test("reliability by a chance and by an attribute", () => {
  expect(format(reliability(grid(2, 2), 0.9, { terminals: ["first", "last"] }))).toBe(
    "{ numerator: 9639n, denominator: 10000n }",
  );
  const lines = graph([
    ["a", "b", { up: 0.9 }],
    ["b", "c", { up: "5/6" }],
  ]);
  expect(format(reliability(lines, "up"))).toBe("{ numerator: 3n, denominator: 4n }");
});

test("Quoridor's walls as a grid model", () => {
  const walls = gridModel(box(8, 8), {
    values: [".", "H", "V"],
    constraints: [
      {
        on: [
          [0, 0],
          [0, 1],
        ],
        forbidden: [["H", "H"]],
      },
      {
        on: [
          [0, 0],
          [1, 0],
        ],
        forbidden: [["V", "V"]],
      },
    ],
    statistic: { name: "walls", terms: [{ on: "all", count: { values: ["H", "V"] } }], max: 20 },
  });
  expect(format(count(walls))).toBe("1375968129062134174771n");
  expect(format(distribution(walls).counts[2])).toBe("7952n");
});

test("borders and pins", () => {
  const cross = [
    [0, 0],
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];
  const squares = (rule) => terms(gridModel(box("n", "n"), { values: [0, 1], constraints: [rule] }), 3, { from: 1 });
  expect(format(squares({ on: cross, sum: { min: 1 } }).join(" "))).toBe("2 16 496");
  expect(format(squares({ on: cross, sum: { min: 1 }, border: "clip" }).join(" "))).toBe("1 11 291");
  expect(
    format(
      squares({
        on: [[0, 0]],
        at: [
          [0, 0],
          [-1, -1],
        ],
        allowed: [[1]],
      }).join(" "),
    ),
  ).toBe("1 4 128");
});

test("interchangeable values", () => {
  const block = {
    on: [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    test: (...cells) => new Set(cells).size === 2,
  };
  const problem = gridModel(box(3, 3), { values: [0, 1, 2], constraints: [block], interchangeable: true });
  expect(format(count(problem), count(problem, { distinct: "colors" }))).toBe("1680n 280n");
});

test("the Ising model's density of states", () => {
  const unlike = (a, b) => Number(a !== b);
  const ising = gridModel(region("torus:4x4"), {
    values: [-1, 1],
    statistic: {
      terms: [
        {
          on: [
            [0, 0],
            [0, 1],
          ],
          score: unlike,
        },
        {
          on: [
            [0, 0],
            [1, 0],
          ],
          score: unlike,
        },
      ],
    },
  });
  expect(format(distribution(ising).counts.slice(0, 9).join(" "))).toBe("2 0 0 0 32 0 64 0 424");
});

test("scores by attribute", () => {
  const roads = graph([
    ["a", "b", { km: 4 }],
    ["b", "c", { km: 5 }],
    ["a", "c", { km: 12 }],
  ]);
  const trips = withScores(paths(roads, { from: "a", to: "c" }), "km");
  expect(format(optimum(trips, "min"))).toBe("{ value: 9n, count: 1n }");
  expect(format([...solutions(trips, { best: "min" })].join(" "))).toBe("a,b,b,c");
});

test("compiled questions", () => {
  const lines = ["rows", "columns"].map((on) => ({ on, allDifferent: true }));
  const squares = compile(gridModel(box(4, 4), { values: [1, 2, 3, 4], constraints: lines }));
  expect(format(squares.count())).toBe("576n");
  expect(format(squares.count({ "0,0": 1, "1,1": 1, "2,2": 2 }))).toBe("8n");
  expect(format(squares.marginals({ "0,0": 1 }).marginals[5])).toBe("{ variable: '0,1', value: 2, count: 48n }");
});

test("fractions and floats", () => {
  const bonds = (weight) =>
    [
      [
        [0, 0],
        [0, 1],
      ],
      [
        [0, 0],
        [1, 0],
      ],
    ].map((on) => ({ on, weight }));
  const ising = (side, weight) => gridModel(box(side, side), { values: [-1, 1], constraints: bonds(weight) });
  expect(format(totalWeight(ising(2, (a, b) => (a === b ? 1 : "1/3"))))).toBe("{ numerator: 272n, denominator: 81n }");
  expect(format(floatCount(ising(16, (a, b) => Math.exp(0.44 * a * b))))).toBe(
    "{ significand: 8.45941959325, exponent: 100 }",
  );
});

test("several statistics", () => {
  const rods = gridModel(box(1, 3), {
    values: [0, 1],
    statistics: {
      ones: { terms: [{ on: "all", sum: {} }], equals: 2 },
      pairs: {
        terms: [
          {
            on: [
              [0, 0],
              [0, 1],
            ],
            scores: [[[1, 1], 10 ** 12]],
          },
        ],
      },
    },
  });
  expect(format(jointDistribution(rods, ["ones", "pairs"]).at(-1))).toBe(
    "{ values: [ 2n, 1000000000000n ], count: 2n }",
  );
});

test("families as functions", () => {
  expect(format(terms((n) => colorings(grid(n, n), n), 3, { from: 1 }).join(" "))).toBe("1 2 246");
  expect(format(antidiagonals((n, k) => colorings(grid(n, n), k + 1), 2).join(" "))).toBe("2 3 2");
});

test("the Soma cube, and weighted pieces", () => {
  const soma = ["##\n#.", "###\n#..", "###\n.#.", "##.\n.##", "##\n#.\n-\n#.", "##\n#.\n-\n.#", "##\n#.\n-\n..\n#."];
  expect(format(count(tilings(box(3, 3, 3), pieces(soma.join("\n\n")), { once: true })))).toBe("11520n");

  // Ten kinds of unit tile are one tile of weight 10.
  expect(format(count(tilings(box(1, 2), [pieces("1x1", { weight: 10 }), pieces("1x2")])))).toBe("101n");
});

test("an exact cover with colors, and a matrix", () => {
  const problem = exactCover({
    items: ["A", "B", { name: "C", min: 1, max: 2 }],
    secondary: ["X"],
    options: [["A", "X:red"], ["B", "C", "X:red"], ["B", "X:blue"], ["C"]],
  });
  expect(format(count(problem))).toBe("2n");

  // A 0/1 matrix: each solution lists rows.
  expect(
    format(
      JSON.stringify(
        [
          ...solutions(
            exactCover([
              [1, 0],
              [0, 1],
              [1, 1],
            ]),
          ),
        ].sort(),
      ),
    ),
  ).toBe("[[0,1],[2]]");
});
