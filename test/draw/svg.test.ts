import { expect, test } from "vitest";
import { drawSvg } from "../../src/draw/index.js";
import { layOut } from "../../src/draw/layout.js";
import {
  colorings,
  graph,
  grid,
  gridModel,
  lattice,
  model,
  pieces,
  region,
  sample,
  solutions,
  tilings,
} from "../../src/index.js";
import { adjacency, network, pairs } from "../../src/lattices/network.js";
import { EXAMPLES } from "./examples.js";

const textsOf = (svg: string): string[] => Array.from(svg.matchAll(/>([^<]*)<\/text>/g), (match) => match[1]);

test.each(EXAMPLES)("every solution has a figure of its own: %s", (_, problem) => {
  const sheets = [...solutions(problem)].map((solution) => drawSvg(problem, [solution]));
  expect(sheets.length).toBeGreaterThan(1);
  expect(new Set(sheets).size).toBe(sheets.length);
  for (const svg of sheets) expect(svg).not.toMatch(/undefined|NaN|Infinity/);
});

test("the triangle is made of triangles, in three colors", () => {
  const problem = colorings(lattice("triangle-cells:5"), 3);
  const areas = [...drawSvg(problem, [sample(problem, { seed: 1 })]).matchAll(/d="([^"]*z)" fill="#/g)];
  const polygons = areas.flatMap(([, path]) => path.split("z").slice(0, -1));
  expect(areas).toHaveLength(3);
  expect(polygons.map((polygon) => polygon.split(" ").length)).toEqual(new Array(25).fill(6));
});

test("lozenges get a color for each slant, and no line across", () => {
  const problem = tilings(region("hexagon:2,2,2"), pieces("lozenge"));
  const svg = drawSvg(problem, [sample(problem, { seed: 1 })]);
  const areas = [...svg.matchAll(/d="([^"]*z)" fill="#/g)];
  expect(areas.map(([, path]) => path.split("z").length - 1)).toEqual([8, 8, 8]);
  // Twelve lozenges have 48 sides, and all but the 12 on the rim are shared.
  expect(/d="([^"]*)" fill="none"/.exec(svg)?.[1].match(/M/g)).toHaveLength(30);
});

test("a piece that goes all the way around shows where it meets itself", () => {
  const problem = tilings(region("torus:1x3"), pieces("I3"));
  expect(new Set(Array.from(solutions(problem), (solution) => drawSvg(problem, [solution]))).size).toBe(3);
});

test("numbers appear once the palette repeats", () => {
  const solution = { "0,0": 0, "0,1": 7 };
  expect(textsOf(drawSvg(colorings(grid(1, 2), 8), [solution]))).toEqual([]);
  expect(textsOf(drawSvg(colorings(grid(1, 2), 9), [solution]))).toEqual(["0", "7"]);
});

test("a sheet holds each solution at a place of its own", () => {
  const problem = tilings(region("4x4"), pieces("domino"));
  const svg = drawSvg(problem, [...solutions(problem)]);
  const [width, height] = (/viewBox="0 0 (.*?) (.*?)"/.exec(svg) ?? []).slice(1).map(Number);
  const places = [...svg.matchAll(/translate\((.*?) (.*?)\)/g)];
  expect(new Set(places.map(([text]) => text)).size).toBe(36);
  expect(places.filter(([, x, y]) => Number(x) + 112 > width || Number(y) + 112 > height)).toEqual([]);
  expect(drawSvg(problem, [])).toMatch(/^<svg [^>]*viewBox="0 0 12 12"[^>]*>\n<\/svg>\n$/);
});

test("labels stay text", () => {
  const label = '</text><b a="1">&\u0000\ud800\uffff';
  const escaped = "&#60;/text&#62;&#60;b a=&#34;1&#34;&#62;&#38;";
  expect(textsOf(drawSvg(colorings(graph([], { vertices: [label] }), 1), [{ [label]: 0 }]))).toEqual([escaped]);
  expect(textsOf(drawSvg(gridModel(region("1x1"), { values: [label] }), [{ "0,0": label }]))).toEqual([escaped]);
  expect(textsOf(drawSvg(model({ variables: { "<b>": ["&"] } }), [{ "<b>": "&" }]))).toEqual(["&#60;b&#62;=&#38;"]);
});

test.each(["grid:1x2", "grid:6x9", "king:2x2", "knight:3x3", "torus:4x4", "grid:25x25"])(
  "the layout keeps the vertices of %s apart",
  (name) => {
    const { size, ends } = network(lattice(name));
    const spots = layOut(adjacency(size, ends));
    const gaps = spots.flatMap(([x, y], i) => spots.slice(0, i).map(([u, v]) => Math.hypot(x - u, y - v)));
    expect(gaps.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(0.5);
  },
);

test("a solution outside a list is refused", () => {
  expect(() => drawSvg(colorings(grid(1, 1), 1), { "0,0": 0 } as never)).toThrow("a list of solutions");
});

test.each(["petersen:5,2", "petersen:7,3", "bipartite:3,4"])("in %s, no vertex lies on another's edge", (name) => {
  const { size, ends } = network(lattice(name));
  const spots = layOut(adjacency(size, ends));
  for (const [from, to] of pairs(ends)) {
    const along = Array.from({ length: 101 }, (_, i) =>
      [0, 1].map((axis) => spots[from][axis] + (i / 100) * (spots[to][axis] - spots[from][axis])),
    );
    const others = spots.filter((_, vertex) => vertex !== from && vertex !== to);
    const gaps = others.flatMap(([x, y]) => along.map((spot) => Math.hypot(x - spot[0], y - spot[1])));
    expect(Math.min(...gaps)).toBeGreaterThan(0.15);
  }
});
