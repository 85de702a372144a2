import fc from "fast-check";
import { expect, test } from "vitest";
import { readModel } from "../../src/formats/index.js";
import {
  box,
  count,
  distribution,
  gridModel,
  lattice,
  model,
  picture,
  region,
  solutions,
  terms,
} from "../../src/index.js";
import { edgeLists, histogram, range, small, tuples } from "../arbitraries.js";
import { slow } from "../slow.js";
import { distinct, roots, within, written } from "./subgraphs.js";

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const bounds = fc.record({ min: small(0, 2), max: maybe(small(2, 4)) });
const demandsOn = (nodes) => {
  const lists = maybe(fc.array(fc.array(fc.constantFrom(...nodes), { maxLength: 3 }), { maxLength: 2 }));
  const components = fc.oneof(fc.constant("any"), bounds, fc.constant({ max: 1 }));
  return fc.record({ components, size: maybe(bounds), acyclic: fc.boolean(), joined: lists, apart: lists });
};

/** Whether these vertices and edges meet the demands. */
function meets({ components, size, acyclic, joined = [], apart = [] }, n, present, edges) {
  const root = roots(n, edges);
  const sizes = [...new Set(present.map((v) => root[v]))].map((own) => present.filter((v) => root[v] === own).length);
  const fits = (value, { min = 0, max = Infinity } = {}) => value >= min && value <= max;
  return (
    (components === "any" || fits(sizes.length, components)) &&
    sizes.every((own) => fits(own, size)) &&
    (!acyclic || edges.length === present.length - sizes.length) &&
    [...joined, ...apart].flat().every((v) => present.includes(v)) &&
    joined.every((list) => distinct(list.map((v) => root[v])) <= 1) &&
    apart.every((list) => distinct(list.map((v) => root[v])) === distinct(list))
  );
}

const sumOf = (list) => list.reduce((a, b) => a + b, 0);

slow("on the edges of a graph, beside a weight and a statistic", () => {
  const graphs = edgeLists(6, true).filter(({ edges }) => edges.length > 0);
  fc.assert(
    fc.property(
      graphs.chain((g) => fc.tuple(fc.constant(g), demandsOn(g.edges.flat()), fc.boolean())),
      ([{ n, edges }, demands, spanning]) => {
        const on = edges.map((_, i) => `e${i}`);
        const problem = model({
          variables: Object.fromEntries(on.map((name) => [name, [0, 1]])),
          constraints: [
            { on, connected: { values: [1], ends: edges, spanning, ...demands } },
            { on: [on[0], on.at(-1)], weights: [[[1, 1], 3]] },
          ],
          statistic: { terms: [{ on, sum: {} }] },
        });
        const valid = [...tuples(on.map(() => [0, 1]))].filter((bits) => {
          const taken = edges.filter((_, i) => bits[i]);
          const present = [...(spanning ? edges : taken), ...(demands.joined ?? []), ...(demands.apart ?? [])].flat();
          return meets(demands, n, [...new Set(present)], taken);
        });
        const expected = histogram(valid.map((bits) => [sumOf(bits), bits[0] && bits.at(-1) ? 3n : 1n]));
        expect(distribution(problem, { verify: true })).toEqual(expected);
      },
    ),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test("on the vertices of a graph", () => {
  fc.assert(
    fc.property(
      edgeLists(7).chain((g) => fc.tuple(fc.constant(g), demandsOn(range(g.n)))),
      ([{ n, edges }, demands]) => {
        const on = range(n).map(String);
        const problem = model({
          variables: Object.fromEntries(on.map((name) => [name, [0, 1, 2]])),
          constraints: [{ on, connected: { values: [1, 2], neighbors: edges, ...demands } }],
        });
        const simple = [...new Map(edges.map((edge) => [String(edge.toSorted()), edge])).values()];
        const valid = [...tuples(on.map(() => [0, 1, 2]))].filter((values) => {
          const present = range(n).filter((v) => values[v] > 0);
          return meets(demands, n, present, within(present, simple));
        });
        expect(count(problem)).toBe(BigInt(valid.length));
      },
    ),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

test("two rules on the cells of a board", () => {
  const shapes = fc.constantFrom(
    ..."grid:3x3 grid:2x2x2 king:3x3 cylinder:1x4 cylinder:2x4 torus:3x3 torus:2x2".split(" "),
  );
  fc.assert(
    fc.property(shapes, demandsOn(range(4)), (shape, demands) => {
      const { n, edges, labels } = written(lattice(shape));
      const neighbors = shape.startsWith("king")
        ? [
            [0, 1],
            [0, -1],
            [1, 0],
            [1, 1],
            [-1, 1],
          ]
        : undefined;
      const [joined, apart] = [demands.joined, demands.apart].map((lists) =>
        lists?.map((list) => list.map((v) => labels[v])),
      );
      const problem = gridModel(region(shape.replace(/grid|king/, "box")), {
        values: [0, 1],
        constraints: [
          { on: "all", connected: { values: [1], neighbors, ...demands, joined, apart } },
          { on: "all", connected: { values: [0], neighbors } },
        ],
      });
      const valid = [...tuples(range(n).map(() => [0, 1]))].filter((bits) =>
        [{ components: { max: 1 } }, demands].every((own, value) => {
          const present = range(n).filter((v) => bits[v] === value);
          return meets(own, n, present, within(present, edges));
        }),
      );
      expect(count(problem, { verify: true })).toBe(BigInt(valid.length));
    }),
  );
});

const area = (where, more = {}) =>
  gridModel(where, { values: [0, 1], constraints: [{ on: "all", connected: { values: [1], ...more } }] });

test("one area or none, on any region and in JSON", () => {
  const text = '{"version":1,"region":"nxn","values":[0,1],"constraints":[{"on":"all","connected":{"values":[1]}}]}';
  expect(terms(readModel(text), 5)).toEqual([1n, 2n, 14n, 219n, 11507n, 2301878n]);
  // The cells of each form a ring, which has 1 + 1 + n (n - 1) such sets.
  expect(count(area(region("hexagon:1,1,1")))).toBe(32n);
  expect(count(area(picture("###\n#.#\n###")))).toBe(58n);
  // A row has 1 + n (n + 1) / 2.
  expect(count(area(box(1, 10n ** 9n)))).toBe(1n + (10n ** 9n * (10n ** 9n + 1n)) / 2n);
});

slow("a frontier of many words", () => {
  const dominoes = { components: "any", size: 2 };
  const listed = (rows, columns) => count(area(box(rows, columns), dominoes), { verify: true });
  expect(listed(13, 14)).toBe(listed(14, 13));
  expect(listed(1, 5)).toBe(6n);
});

test("up to symmetry, only the motions count that keep the terminals", () => {
  for (const [more, motions] of [
    [{}, 8],
    [{ joined: [["first", "last"]] }, 4],
    [
      {
        neighbors: [
          [0, 1],
          [1, 1],
        ],
      },
      2,
    ],
  ]) {
    const problem = area(box(3, 3), more);
    const moves = [(r, c) => [r, c], (r, c) => [2 - r, 2 - c], (r, c) => [c, r], (r, c) => [2 - c, 2 - r]];
    const group = [...moves, ...moves.map((move) => (r, c) => move(r, 2 - c))].slice(0, motions);
    const least = (cells) =>
      group
        .map((move) =>
          range(9)
            .map((i) => cells[move(Math.floor(i / 3), i % 3).join()])
            .join(""),
        )
        .sort()[0];
    expect(count(problem, { distinct: "board" })).toBe(BigInt(distinct([...solutions(problem)].map(least))));
  }
  const wrapped = area(region("torus:3x3"), { joined: [["0,0"]] });
  // The symmetries that keep one cell of a torus are those of the square around it.
  const around = (cells) =>
    range(4).reduce(
      (all) => [...all, range(9).map((v) => all.at(-1)[3 * (v % 3) + ((3 - Math.floor(v / 3)) % 3)])],
      [cells],
    );
  const flipped = (cells) => range(9).map((v) => cells[3 * (v % 3) + Math.floor(v / 3)]);
  const orbit = (solution) =>
    [Object.values(solution), flipped(Object.values(solution))].flatMap(around).map(String).sort()[0];
  expect(count(wrapped, { distinct: "board" })).toBe(BigInt(new Set([...solutions(wrapped)].map(orbit)).size));
});

test.each([
  [[["first", "0,0", "2,2"]], 17n],
  [
    [
      ["0,0", "0,2"],
      ["0,2", "2,2"],
      ["2,2", "2,0"],
    ],
    5n,
  ],
  [[["0,0"], ["0,2", "2,2", "2,0"]], 5n],
])("the symmetries do not depend on how the terminals are listed: %j", (joined, expected) => {
  expect(count(area(box(3, 3), { joined }), { distinct: "board" })).toBe(expected);
});

const flat = (connected) =>
  model({ variables: { a: [0, 1], b: [0, 1] }, constraints: [{ on: ["a", "b"], connected }] });

test.each([
  [() => area(box(3, 3), { values: [2] }), /connects 2, which is in no domain/],
  [() => area(box(3, 3), { joined: [["3,3"]] }), /no cell "3,3"/],
  [() => area(box(3, 3), { apart: [["first", "last"]] }), /give "components"/],
  [() => area(box(3, 3), { size: { min: 3, max: 2 } }), /is empty/],
  [() => area(box(3, 3), { ends: [] }), /for a flat model/],
  [() => area(box(3, 3), { diagonal: true }), /unknown key "diagonal"/],
  [() => gridModel(box(3, 3), { values: [0], constraints: [{ on: "rows", connected: { values: [0] } }] }), /on "all"/],
  [() => flat({ values: [1] }), /exactly one of "neighbors" and "ends"/],
  [() => flat({ values: [1], neighbors: [["a", "c"]] }), /names "c"/],
  [() => flat({ values: [1], ends: [[1, 2]] }), /1 pairs of ends for 2 variables/],
])("bad input %#", (make, message) => {
  expect(make).toThrow(message);
});
