// No key and no value is taken in silence.
import Graphology from "graphology";
import { expect, test } from "vitest";
import * as twin from "../src/async.js";
import { variable } from "../src/deltas/index.js";
import { readCover, readGraph, readModel } from "../src/formats/index.js";
import * as api from "../src/index.js";

const { box, count, exactCover, graph, grid, gridModel, matchings, model, pieces, tilings, transfer } = api;
const edge = [[0, 1]];
const one = api.independentSets(grid(1, 1));
const x = { x: [0, 1] };
const walk = { start: 0, step: () => [[0]], length: 2 };

test.each([
  [() => graph(edge, { multiGraph: true }), /unknown key "multiGraph"/],
  [() => graph(edge, { multigraph: "no" }), /"multigraph" .* must be true or false, not "no"/],
  [() => api.lattice(3), /a lattice is named in a string/],
  [() => api.picture(3), /a picture is/],
  [() => api.box(2, 2, { wrap: true }), /a side must be an integer, not an object/],
  [() => graph(edge, { vertices: "abc" }), /must be an integer/],
  [() => graph(edge, { symmetries: [new Map([[0, 1]])] }), /a symmetry must be an object/],
  [() => pieces("domino", { supply: { mxa: 0 } }), /unknown key "mxa" in a supply/],
  [() => pieces("domino", { supply: [] }), /a supply must be an object/],
  [() => pieces("T4:2", { supply: { mxa: 0 } }), /unknown key "mxa"/],
  [() => pieces("domino", { weight: null }), /must be a number/],
  [() => api.polyominoes(2, { name: 2 }), /"name" .* must be a string/],
  [() => matchings(grid(2, 2), { perfect: "false" }), /"perfect" .* must be true or false/],
  [() => matchings(grid(2, 2), true), /must be an object/],
  [() => tilings(box(2, 2), pieces("domino"), { flip: "false" }), /"flip"/],
  [() => api.quoridor({ wall: 3 }), /unknown key "wall"/],
  [() => exactCover({ items: [{ name: "a", min: 0, max: 1, mx: 2 }], options: [] }), /unknown key "mx"/],
  [() => exactCover({ items: ["a"], secondary: "xy", options: [] }), /"secondary" .* must be a list/],
  [() => exactCover({ items: ["a"], secondary: [{ name: "x", max: 2 }], options: [] }), /named by a string/],
  [() => model({ variables: new Map([["x", [0, 1]]]) }), /"variables" .* must be an object/],
  [() => model({ variables: { x: [Number.NaN] } }), /list of strings, numbers or booleans/],
  [() => model({ variables: x, constraints: [{ on: ["x"], weights: [[[0], 2, 3]] }] }), /pairs of a tuple/],
  [() => model({ variables: x, constraints: [{ on: ["x"], test: undefined }] }), /must be a function/],
  [() => model({ variables: x, statistic: { terms: [], least: 1 } }), /unknown key "least"/],
  [() => gridModel(box(1, 2), { values: [0], constraints: [{ on: [[0, null]], allDifferent: true }] }), /offset/],
  [() => transfer({ ...walk, loop: "false" }), /"loop"/],
  [() => transfer({ ...api.recurrence(transfer({ ...walk, length: "n" })), lenght: 3 }), /unknown key "lenght"/],
  [() => transfer({ signature: [undefined], initial: [1], length: 3 }), /each factor/],
  [() => count(one, { verify: "false" }), /"verify"/],
  [() => count(one, { at: 3 }), /unknown key "at"/],
  [() => api.pottsPolynomial(grid(1, 2), { at: 3 }), /at must be a pair/],
  [() => api.countTriangle(3, { skipCheckpoints: "false" }), /"skipCheckpoints"/],
  [() => readGraph("a b", { multiGraph: true }), /unknown key "multiGraph"/],
  [() => readModel("p cnf 1 0", { fromat: "cnf" }), /unknown key "fromat"/],
  [() => readCover("a\na", { onwarning() {} }), /unknown key "onwarning"/],
  [() => variable("x", { from: 1, to: 9, step: 2 }), /unknown key "step"/],
])("%s", (call, cause) => {
  expect(call).toThrow(expect.objectContaining({ name: "TypeError", message: expect.stringMatching(cause) }));
});

test("the async questions check their options alike", async () => {
  await expect(twin.count(one, { at: 3 })).rejects.toThrow('unknown key "at"');
  expect(await twin.chromaticPolynomial(grid(1, 2), { at: 3, threads: 0 })).toBe(6n);
});

test("options do not hide a graphology graph's own vertices or edges", () => {
  const source = new Graphology({ multi: true });
  for (const node of "abc") source.addNode(node);
  for (const _ of "12") source.addEdge("a", "b");
  const read = graph(source, { vertices: ["d"], multigraph: undefined });
  expect([count(api.colorings(read, 2)), count(matchings(read))]).toEqual([8n, 3n]);
});
