// The arguments of a problem mean what they say.
import { expect, test } from "vitest";
import * as api from "../../src/index.js";
import { latticount } from "../command.js";

const { count, graph, matchings, transfer, withWeights } = api;

test.each([
  ["tile 4x4 --pieces tetromino,T4:0", "91"],
  ["tile 4x4 --pieces T4:2,tetromino", "24"],
  ["tile 2x3 --pieces tromino,L3:0", "1"],
  ["tile 2x4 --pieces L4,L4 --once", "2"],
  ["tile 2x4 --pieces L4,L4:2 --once", "2"],
  ["tile 2x4 --pieces L4:1,L4:1", "2"],
  ["color grid:2x2 --colors 9 --mod 1e2+9", "71"],
  ["independent grid:3x3 --distinct board --json", '{"count":"20","symmetries":8}'],
  ["color grid:2x2 --colors 3 --distinct both --json", '{"count":"2","symmetries":48}'],
  ["independent grid:2xn --distinct board --terms 2..3 --json", '{"from":2,"counts":["3","7"],"symmetries":[8,4]}'],
])("%s", (line, out) => expect(latticount(line)).toEqual({ status: 0, out, err: "" }));

test("two names of one member give it one number", () => {
  const one = matchings(graph([["a", "b"]]));
  expect(count(withWeights(one, { "a--b": 5, "b--a": "5.0" }))).toBe(6n);
  expect(api.optimum(api.withScores(one, { "a--b": 5, "b--a": 5 }), "max").value).toBe(5n);
  expect(() => count(withWeights(one, { "a--b": 5, "b--a": 4 }))).toThrow(/two names.*5 and 4/);
});

test.each([
  ["b--a", "2"],
  ["a--b#2", "3"],
  ["b--a#2", "3"],
  ["a--b#3", "5"],
])("of parallel edges in either direction, %s weighs %s", (name, weight) => {
  expect(latticount(`matchings - --multigraph --weight weight --given ${name}=1`, "a b 2\nb a 3\na b 5").out).toBe(
    weight,
  );
});

test("a user's functions may change their arguments, and give one object twice", () => {
  const step = (state) => {
    state.ones++;
    return state.ones > 3 ? [] : [[state], [{ ones: state.ones - 1 }]];
  };
  const accept = (state) => state.ones-- < 3;
  expect(count(transfer({ start: { ones: 0 }, step, accept, length: 3 }))).toBe(7n);
  const compatible = (row, next) => row.pop() + next.pop() < 2;
  expect(count(transfer({ rows: [[0], [1]], compatible, length: 3 }))).toBe(5n);
  const kept = [0];
  const automaton = { start: [0], step: ([last], value) => (last + value > 1 ? undefined : kept.fill(value)) };
  expect(count(api.gridModel(api.box(1, 3), { values: [0, 1], constraints: [{ on: "rows", automaton }] }))).toBe(5n);
});

test("a user's functions may compare states by identity, and what they change is put back", () => {
  const [a, b] = [{ name: "a" }, { name: "b" }];
  expect(count(transfer({ rows: [a, b, [0]], compatible: (row, next) => row !== next, length: 3 }))).toBe(12n);
  expect(count(transfer({ start: a, step: (state) => (state === a ? [[a], [b]] : [[a]]), length: 4 }))).toBe(8n);
  const rows = [new Set([1]), new Map([[1, 2]]), Uint8Array.of(1), { inner: [1] }];
  const compatible = (row) => Boolean(row.delete?.(1) ?? row.inner?.pop() ?? row[0]--);
  expect(count(transfer({ rows, compatible, length: 2 }))).toBe(16n);
  expect(rows).toEqual([new Set([1]), new Map([[1, 2]]), Uint8Array.of(1), { inner: [1] }]);
});

test("scores are shown whole", () => {
  const two = "graph { a [s=-2] } graph { a [s=1] }";
  expect(latticount("independent - --split --score s", two).out).toBe("from -2: 1 0 1\n1 1");
  expect(latticount("independent - --max --float --score s", "graph { a [s=10000000000002] }").out).toBe(
    "10000000000002 1",
  );
});

test("a comma that PowerShell has made a blank still names a cell", () => {
  expect(latticount(["paths", "grid:2x2", "--from", "0 0", "--to", "1 1", "--given", "0 0--0 1=1"]).out).toBe("1");
});

test("no name in --marginals is a formula to a spreadsheet, and each reads back", () => {
  const names = ["=1+1", "@a", "+x", "-x", "-1"];
  const text = JSON.stringify({ nodes: names, edges: [] });
  const printed = latticount("independent - --marginals", text)
    .out.split("\n")
    .map((line) => line.split("\t")[0]);
  expect(printed.filter((name) => /^"?[=+@-]/.test(name))).toEqual(["-1"]);
  expect(printed.map((name) => String(JSON.parse(name)))).toEqual(names);
  for (const name of printed) expect(latticount(["independent", "-", "--given", `${name}=1`], text).out).toBe("16");
});

test("a flag that cannot change a lattice is refused", () => {
  for (const line of ["trees grid:2x2 --directed", "trees torus:2x3 --no-multigraph"])
    expect(latticount(line)).toMatchObject({ status: 1, err: expect.stringContaining("is for a file") });
});
