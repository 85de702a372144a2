// Heat maps of pieces, and the picture of the edges' importance.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { drawHeatMap, drawImportance } from "../../src/draw/index.js";
import { CHOSEN, fillOf, heatOf } from "../../src/draw/palette.js";
import { graph, grid, gridModel, importance, marginals, pieces, region, tilings } from "../../src/index.js";
import { latticount } from "../command.js";

test.each([
  ["hexagon:3,3,3", "lozenge", 3],
  ["hexagon:3,3,3", "diamond", 3],
  ["hexagon:2,2,2", "triamond", 6],
  ["hexes:4x4", "dihex", 3],
  ["torus:4x4", "domino", 2],
  ["2x2x2", "domino", 3],
  ["3x4", "domino,L3", 2],
])("%s by %s has %i maps, whose shares of a cell add up to all", (shape, names, size) => {
  const problem = tilings(region(shape), pieces(names));
  const maps = drawHeatMap(problem, marginals(problem)).split("\n").slice(1, -2);
  expect(new Set(maps.map((map) => /scale\(.*?<\/g>/.exec(map)[0])).size).toBe(size);
  const shares = maps.map((map) => Array.from(map.matchAll(/fill="#14181f">(\d+)</g), ([, share]) => Number(share)));
  const totals = shares[0].map((_, cell) => shares.reduce((sum, map) => sum + map[cell], 0));
  expect([maps.length, totals.length > 0, totals.filter((total) => !(Math.abs(total - 100) <= size / 2))]).toEqual([
    size,
    true,
    [],
  ]);
});

test("a piece's drawing points as the piece does", () => {
  // The one lozenge of this rhombus opens with a triangle that points up, whose first corner is its lower left.
  const problem = tilings(region("hexagon:1,1,0"), pieces("lozenge"));
  const [icon, map] = drawHeatMap(problem, marginals(problem)).match(/d="[^"]*z"/g);
  expect(icon).toBe(map);
});

test("a bridge has the full shade, and another graph's importance is refused", () => {
  const kite = graph([
    ["a", "b"],
    ["b", "c"],
    ["a", "c"],
    ["c", "<d>"],
  ]);
  const svg = drawImportance(kite, importance(kite, 0.9));
  expect(svg.split(`stroke="${CHOSEN}"`)).toHaveLength(2);
  expect(svg).toMatch(/>full shade 0\.972<.*&#60;d&#62;/);
  expect(() => drawImportance(grid(2, 2), importance(kite, 0.9))).toThrow("another graph");
});

test("an importance below the range of a double has its shade and its title", () => {
  const line = grid(1, 402);
  const svg = drawImportance(line, importance(line, "1/10"));
  expect(svg).toContain(">full shade 1e-400<");
  expect(svg).toContain(`stroke="${CHOSEN}"`);
});

test("edges are told by their whole names, parallel ones and arcs too", () => {
  const [short, long] = ["b", "bc"].map((end) => graph([["a", end]]));
  expect(() => drawImportance(short, importance(long, 0.9))).toThrow("another graph");
  const edges = [
    ["a", "b"],
    ["a", "b"],
    ["b", "a"],
    ["b", "b"],
  ];
  for (const directed of [false, true]) {
    const network = graph(edges, { multigraph: true, directed });
    expect(drawImportance(network, importance(network, 0.5, { terminals: ["a", "b"] }))).toContain(
      `>full shade ${directed ? 0.5 : 0.25}<`,
    );
  }
});

test("the command draws the importance, and nothing else of a reliability", () => {
  const folder = mkdtempSync(join(tmpdir(), "latticount-importance-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, network] = [join(folder, "links.svg"), grid(2, 3)];
  expect(latticount(`reliability grid:2x3 --p 0.9 --svg ${file}`)).toMatchObject({
    status: 1,
    err: expect.stringContaining("--importance"),
  });
  expect(latticount(`reliability grid:2x3 --p 0.9 --importance --svg ${file} --plan`).status).toBe(0);
  expect(existsSync(file)).toBe(false);
  expect(latticount(`reliability grid:2x3 --p 0.9 --importance --svg ${file}`).status).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(drawImportance(network, importance(network, 0.9)));
});

test("the maps of one picture share their scale", () => {
  const weights = [
    [["a"], 1],
    [["b"], 2],
    [["c"], 4],
  ];
  const problem = gridModel(region("1x1"), { values: ["a", "b", "c"], constraints: [{ on: [[0, 0]], weights }] });
  const svg = drawHeatMap(problem, marginals(problem));
  expect([...svg.matchAll(/fill="(#\w+)"/g)].map(([, fill]) => fill)).toEqual(
    expect.arrayContaining([0.25, 0.5, 1].map(heatOf)),
  );
});

test("terminals are marked, and an unknown one is refused", () => {
  const [network, terminals] = [grid(2, 3), ["first", "1,1"]];
  const found = importance(network, 0.9, { terminals });
  expect(drawImportance(network, found, terminals).split(`fill="${fillOf(2)}"`)).toHaveLength(3);
  expect(() => drawImportance(network, found, ["5,5"])).toThrow("no vertex");
});
