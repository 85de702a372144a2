import { describe, expect, test } from "vitest";
import { drawSvg, drawText } from "../../src/draw/index.js";
import * as api from "../../src/index.js";
import { range, tuples } from "../arbitraries.js";

const {
  box,
  colorings,
  count,
  edgesOf,
  independentSets,
  lattice,
  picture,
  pieces,
  region,
  terms,
  tilings,
  verticesOf,
} = api;

describe("lattices", () => {
  const slanted = (down, right) => (down + right === 1 ? down * right === 0 : down === 1 && right === 1);
  const JOINS = {
    queen: (down, right) => down * right === 0 || down === Math.abs(right),
    rook: (down, right) => down * right === 0,
    bishop: (down, right) => down === Math.abs(right),
    triangular: slanted,
    kagome: slanted,
  };

  test.each(Object.keys(JOINS))("%s has the edges of its definition", (kind) => {
    for (const [rows, columns] of tuples([range(5), range(5)])) {
      const points = [...tuples([range(rows), range(columns)])].filter(
        ([r, c]) => kind !== "kagome" || (r * c) % 2 === 0,
      );
      const edges = points.flatMap((a, i) =>
        points
          .slice(i + 1)
          .filter((b) => JOINS[kind](b[0] - a[0], b[1] - a[1]))
          .map((b) => `${a} ${b}`),
      );
      const shape = lattice(`${kind}:${rows}x${columns}`);
      expect(verticesOf(shape)).toEqual(points.map(String));
      expect(
        edgesOf(shape)
          .map((edge) => edge.join(" "))
          .sort(),
      ).toEqual(edges.sort());
      expect(count(independentSets(shape))).toBe(
        count(independentSets(api.graph(edgesOf(shape), { vertices: verticesOf(shape) }))),
      );
    }
  });

  test("complete graphs, cycles and paths are labeled from 0", () => {
    const named = ["complete:3", "cycle:3", "cycle:1", "path:3"].map((name) => edgesOf(lattice(name)).join(" "));
    expect(named).toEqual(["0,1 0,2 1,2", "0,1 1,2 2,0", "0,0", "0,1 1,2"]);
  });

  test("their symmetries give graphs, A000088, and bracelets, A000029", () => {
    const free = (name, key) =>
      terms(api.graphModel(lattice(name), { [key]: [0, 1] }), 6, { from: 3, distinct: "board" });
    expect(free("complete:n", "edgeValues")).toEqual([4n, 11n, 34n, 156n]);
    expect(free("cycle:n", "vertexValues")).toEqual([4n, 6n, 8n, 13n]);
  });

  test.each(["queen:3x4", "triangular:3x3", "kagome:4x4", "complete:4", "cycle:5"])("%s is drawn", (name) => {
    const problem = colorings(lattice(name), 6);
    const solution = api.sample(problem, { seed: 1 });
    expect(drawText(problem, solution).match(/(?<![\d,])\d(?![\d,=])/g)).toHaveLength(verticesOf(lattice(name)).length);
    expect(drawSvg(problem, [solution]).match(/<circle/g)).toHaveLength(verticesOf(lattice(name)).length);
  });
});

describe("pieces", () => {
  test("squares and rectangles, A045846, A182275 and A224239", () => {
    const tiled = (name, distinct?) => terms(tilings(box("n", "n"), pieces(name)), 5, { from: 1, distinct });
    expect(tiled("squares")).toEqual([1n, 2n, 6n, 40n, 472n]);
    expect(tiled("rectangles")).toEqual([1n, 8n, 322n, 70878n, 84231996n]);
    expect(tiled("squares", "board")).toEqual([1n, 2n, 3n, 13n, 77n]);
  });

  test.each(["squares", "rectangles"])("a strip of %s has its counts as terms", (name) => {
    const at = (n) => tilings(box(3, n), pieces(name));
    expect(terms(at("n"), 24).slice(22)).toEqual([22, 23, 24].map((n) => count(at(n))));
  });

  test("the families have their sizes, A000228 and A000577", () => {
    const sizes = (names) => names.split(" ").map((name) => pieces(name).length);
    expect(sizes("monohex dihex trihex tetrahex pentahex hexahex")).toEqual([1, 1, 3, 7, 22, 82]);
    expect(sizes("moniamond diamond triamond tetriamond pentiamond hexiamond heptiamond")).toEqual([
      1, 1, 1, 3, 4, 12, 24,
    ]);
  });

  test("small pieces are the matchings of the cells' graph, also up to symmetry", () => {
    for (const distinct of [undefined, "board"]) {
      const same = (shape, names, graph) =>
        expect(count(tilings(region(shape), pieces(names)), { distinct })).toBe(
          count(api.matchings(lattice(graph)), { distinct }),
        );
      same("hexes:3x4", "monohex,dihex", "triangular:3x4");
      same("hex-triangle:5", "monohex,dihex", "triangle-points:5");
      same("triangle:4", "moniamond,diamond", "triangle-cells:4");
    }
    expect(count(tilings(region("hexagon:3,3,3"), pieces("diamond")))).toBe(980n);
  });

  test("the twelve hexiamonds fill the rhombus of side 6 in 156 ways", () => {
    const rhombus = picture(
      range(6)
        .map((row) => " ".repeat(row) + "VA".repeat(6))
        .join("\n"),
    );
    expect(count(tilings(rhombus, pieces("hexiamond"), { once: true }), { distinct: "board" })).toBe(156n);
  });

  test("hexagons are read and drawn in shifted rows", () => {
    const problem = tilings(picture(" o o\no o o\n o o"), [...pieces("o o"), ...pieces("monohex", { supply: 1 })]);
    expect(count(problem)).toBe(count(tilings(region("hex-hexagon:2"), pieces("dihex,monohex:1"))));
    expect(drawText(problem, api.sample(problem)).replace(/\S/g, "o")).toBe("  o   o\no   o   o\n  o   o");
    expect(() => picture("o o\no o")).toThrow(/line 2/);
    expect(() => tilings(box(2, 2), pieces("dihex"))).toThrow(/made of hexagons/);
  });
});
