// @module-tag slow
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  box,
  CheckError,
  colorings,
  count,
  countTriangle,
  edgeCovers,
  exactCover,
  graph,
  graphModel,
  grid,
  gridModel,
  independentSets,
  LimitError,
  lattice,
  matchings,
  model,
  type Options,
  type Problem,
  picture,
  pieces,
  plan,
  polyominoes,
  quoridor,
  type Region,
  region,
  solutions,
  terms,
  tilings,
} from "../../src/index.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { perform } from "../../src/questions/tasks.js";
import { subsets } from "../arbitraries.js";

const BOARD = { distinct: "board" } as const;
const MODES = ["board", "colors", "both"] as const;

type Point = number[];
type Move = (point: Point) => Point;
type Edge = [number, number];

const range = (length: number): number[] => [...Array(length).keys()];
const plus = (a: Point, b: Point): Point => a.map((x, i) => x + b[i]);
const byRows = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
const tuples = (sizes: number[]): number[][] =>
  sizes.reduce<number[][]>((all, size) => all.flatMap((head) => range(size).map((x) => [...head, x])), [[]]);
const points = (text: string): Point[] => text.split(" ").map((point) => point.split(",").map(Number));

/** The total weight of one solution from each orbit. `forms` writes a solution out under every symmetry. */
function orbits<Solution>(all: Solution[], forms: (one: Solution) => string[], weight = (_: Solution) => 1n): bigint {
  const seen = new Set<string>();
  let total = 0n;
  for (const solution of all) {
    const canonical = forms(solution).sort()[0];
    if (!seen.has(canonical)) total += weight(solution);
    seen.add(canonical);
  }
  return total;
}

/** The lists of `length` numbers below `values` whose every start is accepted. */
function search(length: number, values: number, accepts: (start: number[]) => boolean): number[][] {
  let found: number[][] = [[]];
  for (let i = 0; i < length; i++)
    found = found.flatMap((head) => range(values).map((x) => [...head, x])).filter(accepts);
  return found;
}

/** The sets of options that cover each of `size` cells once. */
function covers<Option extends { cells: number[] }>(size: number, options: Option[], taken: number[] = []): Option[][] {
  const free = range(size).find((cell) => !taken.includes(cell));
  if (free === undefined) return [[]];
  return options
    .filter(({ cells }) => cells.includes(free) && !cells.some((cell) => taken.includes(cell)))
    .flatMap((option) => covers(size, options, [...taken, ...option.cells]).map((rest) => [option, ...rest]));
}

function linearMoves(axes: number): Move[] {
  return search(axes, axes, (start) => new Set(start).size === start.length).flatMap((order) =>
    tuples(order.map(() => 2)).map(
      (flips): Move =>
        (point) =>
          order.map((axis, i) => (1 - 2 * flips[i]) * point[axis]),
    ),
  );
}

function shapeOf(cells: Point[]): string {
  const sorted = cells.toSorted(byRows);
  return sorted.map((cell) => cell.map((x, i) => x - sorted[0][i])).join(" ");
}

/** Cells in a box whose first `wrapped` sides close up. */
class Plot {
  private readonly numbers: Map<string, number>;

  constructor(
    readonly sides: number[],
    readonly wrapped = 0,
    readonly cells = tuples(sides),
  ) {
    this.numbers = new Map(cells.map((cell, i) => [String(cell), i]));
  }

  at(point: Point): number {
    const wrap = (x: number, i: number): number => (i < this.wrapped ? (x + 60 * this.sides[i]) % this.sides[i] : x);
    return this.numbers.get(String(point.map(wrap))) ?? -1;
  }

  /** Each place of a shape, with its points not yet wrapped. */
  places(shape: Point[]): { points: Point[]; cells: number[] }[] {
    return this.cells
      .map((cell) => shape.map((point) => point.map((x, i) => cell[i] + x - shape[0][i])))
      .map((place) => ({ points: place, cells: place.map((point) => this.at(point)) }))
      .filter(({ cells }) => !cells.includes(-1));
  }

  name(place: Point[]): string {
    return `${this.at(place.toSorted(byRows)[0])}:${shapeOf(place)}`;
  }

  /** Every isometry that sends the first cell to a cell, and then turns out to keep all cells and the wrapping. */
  moves(keeps = (_: Move) => true): Move[] {
    const laps = range(this.wrapped).map((axis) => this.sides.map((side, i) => (i === axis ? side : 0)));
    return linearMoves(this.sides.length)
      .filter((turn) => laps.every((lap) => laps.map(String).includes(String(turn(lap).map(Math.abs)))) && keeps(turn))
      .flatMap((turn) =>
        this.cells.map(
          (to): Move =>
            (point) =>
              plus(to, turn(point.map((x, i) => x - this.cells[0][i]))),
        ),
      )
      .filter((move) => this.cells.every((cell) => this.at(move(cell)) >= 0));
  }

  permutation(move: Move): number[] {
    return this.cells.map((cell) => this.at(move(cell)));
  }
}

const side = (most: number): fc.Arbitrary<number> => fc.integer({ min: 1, max: most });

/** Boxes, cylinders, tori and pictures, of up to `most` cells. */
function flatRegions(most: number): fc.Arbitrary<[Region, Plot]> {
  const boxes = fc.tuple(side(4), side(4), fc.nat(2)).map(([rows, columns, wrapped]): [Region, Plot] => {
    return [region(`${["", "cylinder:", "torus:"][wrapped]}${rows}x${columns}`), new Plot([rows, columns], wrapped)];
  });
  const pictures = fc.subarray(tuples([3, 4]), { minLength: 1 }).map((cells): [Region, Plot] => {
    const plot = new Plot([3, 4], 0, cells);
    const lines = range(3).map((row) => range(4).map((column) => (plot.at([row, column]) < 0 ? "." : "#")));
    return [picture(lines.map((line) => line.join("")).join("\n")), plot];
  });
  const ring = new Plot([3, 4], 0, points("0,1 0,2 0,3 1,1 1,3 2,1 2,2 2,3"));
  return fc
    .oneof({ arbitrary: boxes, weight: 6 }, pictures, fc.constant<[Region, Plot]>([picture(".###\n.#.#\n.###"), ring]))
    .filter(([, plot]) => plot.cells.length <= most);
}

function automorphisms(size: number, edges: Edge[]): number[][] {
  const between = range(size).map(() => new Array(size).fill(0));
  for (const [u, v] of edges) between[u][v] = ++between[v][u];
  return search(size, size, (map) => {
    const last = map.length - 1;
    return map.indexOf(map[last]) === last && map.every((image, v) => between[v][last] === between[image][map[last]]);
  });
}

function bruteColorings(size: number, edges: Edge[], group: number[][], colors: number): bigint[] {
  const all = search(size, colors, (start) => edges.every(([u, v]) => start[u] === undefined || start[u] !== start[v]));
  const renamed = (coloring: number[]): string => String(coloring.map((color) => coloring.indexOf(color)));
  const moved = (coloring: number[]): number[][] => group.map((map) => map.map((v) => coloring[v]));
  return [
    orbits(all, (coloring) => moved(coloring).map(String)),
    orbits(all, (coloring) => [renamed(coloring)]),
    orbits(all, (coloring) => moved(coloring).map(renamed)),
  ];
}

function bruteIndependent(size: number, edges: Edge[], group: number[][]): bigint {
  const all = search(size, 2, (start) => edges.every(([u, v]) => !(start[u] && start[v])));
  return orbits(all, (set) => group.map((map) => String(map.map((v) => set[v]))));
}

/** The k-th copy of an edge goes to the k-th copy of its image. */
function bruteMatchings(size: number, edges: Edge[], group: number[][], perfect: boolean): bigint {
  const text = (cells: number[]): string => String(cells.toSorted());
  const sets = [...edges.filter(([u, v]) => u !== v), ...(perfect ? [] : range(size).map((v) => [v]))];
  const options = sets.map((cells, i) => ({
    cells,
    copy: sets.slice(0, i).filter((s) => text(s) === text(cells)).length,
  }));
  return orbits(covers(size, options), (chosen) =>
    group.map((map) => String(chosen.map(({ cells, copy }) => `${text(cells.map((v) => map[v]))}#${copy}`).sort())),
  );
}

const eachMode = (problem: Problem, options: Options = {}): bigint[] =>
  MODES.map((distinct) => count(problem, { ...options, distinct }));

describe("published values", () => {
  it("colors the 3x3 grid", () => {
    expect([count(colorings(grid(3, 3), 3)), ...eachMode(colorings(grid(3, 3), 3))]).toEqual([246n, 69n, 41n, 13n]);
  });

  it("tiles squares with dominoes, from the empty one", () => {
    expect(terms(tilings(box("2n", "2n"), pieces("domino")), 3, BOARD)).toEqual([1n, 1n, 9n, 930n]);
  });

  it("packs the pentominoes", () => {
    expect(count(tilings(box(6, 10), polyominoes(5), { once: true }), BOARD)).toBe(2339n);
  });

  it("packs the Soma cube, where a mirror swaps two pieces", () => {
    const solid = pieces("##\n#.\n-\n#.\n\n##\n#.\n-\n.#\n\n##\n#.\n-\n..\n#.");
    const soma = tilings(box(3, 3, 3), [pieces("L3,L4,T4,S4"), solid], { once: true });
    expect([count(soma), count(soma, BOARD)]).toEqual([11520n, 240n]);
  });
});

describe("graphs, against canonical forms", () => {
  const STEPS = { grid: "0,1 1,0", king: "0,1 1,0 1,1 1,-1", knight: "1,2 2,1 1,-2 2,-1", honeycomb: "0,1 1,0" };
  const KINDS = { ...STEPS, cylinder: STEPS.grid, torus: STEPS.grid };

  it("counts on flat lattices", () => {
    const kinds = fc.constantFrom(...(Object.keys(KINDS) as (keyof typeof KINDS)[]));
    const property = fc.property(kinds, side(4), side(4), fc.nat(4), (kind, rows, columns, colors) => {
      const size = rows * columns;
      fc.pre(size <= 12 && colors ** size < 20_000);
      const plot = new Plot([rows, columns], ["cylinder", "torus"].indexOf(kind) + 1);
      const lines = points(KINDS[kind])
        .flatMap((step) => plot.places([[0, 0], step]))
        .filter(({ points: [from, to] }) => kind !== "honeycomb" || from[0] === to[0] || (from[0] + from[1]) % 2 === 0);
      const names = lines.map((line) => plot.name(line.points));
      const moves = plot
        .moves()
        .filter((move) => lines.every((line) => names.includes(plot.name(line.points.map(move)))));
      const [edges, group] = [lines.map(({ cells }) => cells as Edge), moves.map((move) => plot.permutation(move))];
      const shape = lattice(`${kind}:${rows}x${columns}`);
      expect(eachMode(colorings(shape, colors))).toEqual(bruteColorings(size, edges, group, colors));
      expect(count(independentSets(shape), BOARD)).toBe(bruteIndependent(size, edges, group));

      const perfect = size > 8 || colors % 2 === 0;
      const options = [
        ...lines.filter(({ cells }) => cells[0] !== cells[1]),
        ...(perfect ? [] : plot.places([[0, 0]])),
      ];
      const expected = orbits(covers(size, options), (chosen) =>
        moves.map((move) => String(chosen.map((line) => plot.name(line.points.map(move))).sort())),
      );
      expect(count(matchings(shape, { perfect }), BOARD)).toBe(expected);

      if (lines.length > 10) return;
      const touching = subsets(lines).filter((set) => new Set(set.flatMap(({ cells }) => cells)).size === size);
      expect(count(edgeCovers(shape), BOARD)).toBe(
        orbits(touching, (set) =>
          moves.map((move) => String(set.map((line) => plot.name(line.points.map(move))).sort())),
        ),
      );
    });
    fc.assert(property);
  });

  function expectAll(
    shape: ReturnType<typeof graph>,
    size: number,
    edges: Edge[],
    group: number[][],
    colors: number,
  ): void {
    expect(eachMode(colorings(shape, colors))).toEqual(bruteColorings(size, edges, group, colors));
    expect(count(independentSets(shape), BOARD)).toBe(bruteIndependent(size, edges, group));
    for (const perfect of [false, true]) {
      expect(count(matchings(shape, { perfect }), BOARD)).toBe(bruteMatchings(size, edges, group, perfect));
    }
  }

  const joined = (cells: Point[], distance: number): Edge[] =>
    tuples([cells.length, cells.length]).filter(
      ([u, v]) => u < v && cells[u].reduce((sum, x, i) => sum + Math.abs(x - cells[v][i]), 0) === distance,
    ) as Edge[];
  const summing = (sides: number[], sums: number[]): Point[] =>
    tuples(sides).filter(([a, b, c]) => sums.includes(a + b + c));

  // On these boards every automorphism is a motion.
  it.each([
    ["grid:2x2x2", tuples([2, 2, 2]), 1],
    ["grid:2x3x2", tuples([2, 3, 2]), 1],
    ["grid:3x1x3", tuples([3, 1, 3]), 1],
    ...[1, 2, 3].map((n) => [`triangle-cells:${n}`, summing([n, n, n], [n - 1, n - 2]), 1]),
    ...[1, 2, 3, 4].map((n) => [`triangle-points:${n}`, summing([n, n, n], [n - 1]), 2]),
  ] as [string, Point[], number][])("counts on %s", (name, cells, distance) => {
    const edges = joined(cells, distance);
    expectAll(lattice(name), cells.length, edges, automorphisms(cells.length, edges), name.includes("points") ? 4 : 3);
  });

  it("counts the triangle", () => {
    const edges = joined(summing([3, 3, 3], [1, 2]), 1);
    const expected = bruteColorings(9, edges, automorphisms(9, edges), 3);
    expect(MODES.map((distinct) => countTriangle(3, { distinct }))).toEqual(expected);
  });

  it.each(points("1,1,1 1,1,3 1,2,1 2,1,2 1,2,3 2,2,2 2,2,3"))("tiles hexagon:%i,%i,%i", (a, b, c) => {
    const cells = summing([b + c, a + c, a + b], [a + b + c - 1, a + b + c - 2]);
    const near = joined(cells, 1);
    // Numbered breadth first, so that the search for automorphisms stays narrow.
    const order = [0];
    for (const cell of order) {
      for (const edge of near.filter((ends) => ends.includes(cell)))
        order.push(...edge.filter((v) => !order.includes(v)));
    }
    const edges = near.map((edge) => edge.map((v) => order.indexOf(v)) as Edge);
    const expected = bruteMatchings(cells.length, edges, automorphisms(cells.length, edges), true);
    expect(count(tilings(region(`hexagon:${a},${b},${c}`), pieces("lozenge")), BOARD)).toBe(expected);
  });

  it("counts on listed multigraphs, under the group that some automorphisms generate", () => {
    const pair = fc.tuple(fc.nat(5), fc.nat(5));
    const [seeds, picks] = [fc.array(pair, { maxLength: 3 }), fc.array(fc.nat(), { maxLength: 2 })];
    const turns = fc.shuffledSubarray(range(6), { minLength: 6 });
    const property = fc.property(seeds, turns, picks, fc.nat(4), (starts, turn, chosen, colors) => {
      const edges = starts.flatMap(([u, v]) => {
        const orbit: Edge[] = [[u, v]];
        for (let [x, y] = [turn[u], turn[v]]; x !== u || y !== v; [x, y] = [turn[x], turn[y]]) orbit.push([x, y]);
        return orbit;
      });
      const all = automorphisms(6, edges);
      const generators = chosen.map((pick) => all[pick % all.length]);
      const group = new Map([[String(range(6)), range(6)]]);
      for (const map of group.values()) {
        for (const next of generators.map((by) => map.map((v) => by[v]))) group.set(String(next), next);
      }
      fc.pre(group.size * colors ** 6 < 30_000);
      const symmetries = generators.map((map) => ({ ...map }) as Record<number, number>);
      expectAll(graph(edges, { vertices: 6, multigraph: true, symmetries }), 6, edges, [...group.values()], colors);
    });
    fc.assert(property);
  });

  it("takes any number of colors", () => {
    const edges = joined(tuples([2, 3]), 1);
    const [, ...expected] = bruteColorings(6, edges, automorphisms(6, edges), 6);
    expect(eachMode(colorings(grid(2, 3), 10n ** 40n)).slice(1)).toEqual(expected);
  });

  it("renames the colors of a path as the Bell numbers say", () => {
    let row = [1n];
    for (let n = 1; n < 30; n++) {
      const next = row.slice(-1);
      for (const [i, above] of row.entries()) next.push(next[i] + above);
      row = next;
    }
    const listed = graph(range(29).map((v) => [v, v + 1]));
    for (const path of [grid(1, 30), listed]) {
      expect(count(colorings(path, 10n ** 40n), { distinct: "colors" })).toBe(row[0]);
      expect(count(colorings(path, 30), { distinct: "colors", modulus: 1000 })).toBe(row[0] % 1000n);
    }
  });
});

describe("tilings, against canonical forms", () => {
  interface Kind {
    shapes: Set<string>;
    min: number;
    max: number;
    weight: bigint;
  }

  const drawn = (text: string): Point[] =>
    text.split("\n").flatMap((line, row) => [...line].flatMap((mark, column) => (mark === "#" ? [[row, column]] : [])));
  const isTurn = (move: Move): boolean => move([1, 0])[0] * move([0, 1])[1] > move([1, 0])[1] * move([0, 1])[0];

  function bruteTilings(plot: Plot, kinds: Kind[], tatami = false): bigint {
    const describeKinds = (turn: Move): string =>
      String(
        kinds
          .map(({ shapes, min, max, weight }) => {
            return `${[...shapes].map((shape) => shapeOf(points(shape).map(turn))).sort()} ${min} ${max} ${weight}`;
          })
          .sort(),
      );
    const moves = plot.moves((turn) => describeKinds(turn) === describeKinds((point) => point));
    const options = kinds
      .flatMap((kind) => [...kind.shapes].flatMap((shape) => plot.places(points(shape)).map((p) => ({ ...p, kind }))))
      .filter(({ cells }) => new Set(cells).size === cells.length)
      .map((option) => ({ ...option, images: moves.map((move) => plot.name(option.points.map(move))) }));
    const corners = tatami ? plot.places(tuples([2, 2])) : [];
    const all = covers(plot.cells.length, options).filter((tiling) => {
      const owners = ({ cells }: { cells: number[] }): number =>
        new Set(cells.map((cell) => tiling.find((piece) => piece.cells.includes(cell)))).size;
      const uses = (kind: Kind): number => tiling.filter((piece) => piece.kind === kind).length;
      return (
        kinds.every((kind) => uses(kind) >= kind.min && uses(kind) <= kind.max) && corners.every((c) => owners(c) < 4)
      );
    });
    return orbits(
      all,
      (tiling) => moves.map((_, i) => String(tiling.map((piece) => piece.images[i]).sort())),
      (tiling) => tiling.reduce((weight, piece) => weight * piece.kind.weight, 1n),
    );
  }

  it("heeds orientations, supplies, weights and the tatami rule", () => {
    const shapes = ["#", "##", "#\n#", "#.\n##", ".#\n##", "#..\n###", "..#\n###", "##\n##"];
    const stock = fc.record({
      supply: fc.oneof(
        { arbitrary: fc.constant({}), weight: 4 },
        fc.constantFrom({ min: 1 }, { max: 2 }, { min: 1, max: 1 }),
      ),
      weight: fc.constantFrom(1n, 1n, 1n, 1n, 2n, -3n),
    }) as fc.Arbitrary<{ supply: { min?: number; max?: number }; weight: bigint }>;
    const rules = fc.record({ flip: fc.boolean(), rotate: fc.boolean(), tatami: fc.boolean() });
    const stocks = fc.array(stock, { minLength: shapes.length, maxLength: shapes.length });
    const chosen = fc.subarray(shapes, { minLength: 2 });
    const property = fc.property(flatRegions(9), chosen, stocks, rules, ([where, plot], texts, each, options) => {
      const allowed = linearMoves(2).filter((move, i) => (options.rotate ? options.flip || isTurn(move) : i === 0));
      const kinds: Kind[] = [];
      const set = texts.flatMap((text, i) => {
        const own = new Set(allowed.map((move) => shapeOf(drawn(text).map(move))));
        if (kinds.some((kind) => kind.shapes.has(shapeOf(drawn(text))))) return [];
        kinds.push({ shapes: own, min: 0, max: Infinity, ...each[i].supply, weight: each[i].weight });
        return pieces(text, each[i]);
      });
      const [problem, expected] = [tilings(where, set, options), bruteTilings(plot, kinds, options.tatami)];
      expect(count(problem, BOARD)).toBe(expected);
      expect(count(problem, { ...BOARD, modulus: 12 })).toBe(((expected % 12n) + 12n) % 12n);
    });
    fc.assert(property);
  });

  const free = (cells: Point[]): Kind => {
    const shapes = new Set(linearMoves(cells[0].length).map((move) => shapeOf(cells.map(move))));
    return { shapes, min: 0, max: Infinity, weight: 1n };
  };
  const diamond = tuples([6, 6]).filter(([row, column]) => Math.abs(row - 2.5) + Math.abs(column - 2.5) <= 3);

  it.each([
    ["aztec:3", new Plot([6, 6], 0, diamond), "0,0 0,1"],
    ["torus:2x2", new Plot([2, 2], 2), "0,0 0,1"],
    ["torus:4x4", new Plot([4, 4], 2), "0,0 0,1"],
    ["cylinder:4x4", new Plot([4, 4], 1), "0,0 0,1"],
    ["2x2x2", new Plot([2, 2, 2]), "0,0,0 0,0,1"],
    ["3x2x3", new Plot([3, 2, 3]), "0,0,0 0,0,1"],
  ])("lays dominoes on %s", (name, plot, domino) => {
    expect(count(tilings(region(name), pieces("domino")), BOARD)).toBe(bruteTilings(plot, [free(points(domino))]));
  });

  it("takes no symmetry away for a piece that is not supplied", () => {
    expect(count(tilings(box(4, 4), pieces("domino,L4:0"), { flip: false }), BOARD)).toBe(9n);
  });
});

describe("grid models, against canonical forms", () => {
  const [ACROSS, DOWN] = [points("0,0 0,1"), points("0,0 1,0")];

  /** For arrays of 0 and 1: the motions that keep every weight, and the classes under those. */
  function byMeaning(plot: Plot, weight: (values: number[]) => bigint) {
    const all = tuples(plot.cells.map(() => 2));
    const moved = (values: number[], map: number[]): number[] => map.map((cell) => values[cell]);
    const maps = plot.moves().map((move) => plot.permutation(move));
    const group = maps.filter((map) => all.every((values) => weight(moved(values, map)) === weight(values)));
    const images = (values: number[]): string[] => group.map((map) => String(moved(values, map)));
    return { order: group.length, classes: orbits(all, images, weight) };
  }

  const noPair = (on: Point[], line: string) => [
    [{ on, forbidden: [[1, 1]] }],
    [{ on, sum: { max: 1 } }],
    [{ on, count: { values: [0], min: 1 } }],
    [{ on: line, runs: { values: [1], max: 1 } }],
    [{ on: line, automaton: { start: 0, step: (last, value) => (last + value > 1 ? undefined : value) } }],
    [0, 1].map((other) => ({ on, test: (x, y) => x + y < 2 || other === 0 })),
    // These two say something else.
    [{ on: line, sum: { max: 1 } }],
    [],
  ];

  it("matches rules by meaning, however each direction spells them", () => {
    const extras = fc.constantFrom(
      {},
      { constraints: [{ on: "all", connected: { values: [0] } }] },
      { constraints: [{ on: [[0, 0]], at: [[0, 0]], allowed: [[0]] }] },
      { statistic: { terms: [{ on: "all", sum: {} }], min: 1, max: 3 } },
      { statistic: { terms: [{ on: ACROSS, scores: [[[0, 0], 1]] }], max: 3 } },
    );
    const [rows, columns] = [noPair(ACROSS, "rows"), noPair(DOWN, "columns")].map((list) => fc.constantFrom(...list));
    fc.assert(
      fc.property(rows, columns, extras, (across, down, { constraints = [], statistic }) => {
        const problem = gridModel(box(3, 3), {
          values: [0, 1],
          constraints: [...across, ...down, ...constraints],
          statistic,
        });
        const valid = new Set(Array.from(solutions(problem), (cells) => String(Object.values(cells))));
        const { order, classes } = byMeaning(new Plot([3, 3]), (values) => BigInt(valid.has(String(values))));
        expect([count(problem, BOARD), plan(problem, BOARD).symmetries]).toEqual([classes, order]);
      }),
    );
  });

  it("finds 20 classes of 3x3 hard squares in two spellings, and the same in a graph model", () => {
    const constraints = [
      { on: ACROSS, forbidden: [[1, 1]] },
      { on: DOWN, sum: { max: 1 } },
    ];
    expect(count(gridModel(box(3, 3), { values: [0, 1], constraints }), BOARD)).toBe(20n);
    const twice = [
      { on: "edge", forbidden: [[1, 1]] },
      { on: "edge", at: [["0,0", "0,1"]], sum: { max: 1 } },
    ];
    expect(count(graphModel(grid(3, 3), { vertexValues: [0, 1], constraints: twice }), BOARD)).toBe(20n);
  });

  it("needs no count of both directions to see that a rule on rows alone has no quarter turn", () => {
    const rows = gridModel(box(24, 24), { values: [0, 1], constraints: [{ on: "rows", sum: { equals: 12 } }] });
    expect(plan(rows, { ...BOARD, maxMemory: 2 ** 26 }).symmetries).toBe(4);
  });

  it("keeps the motions under which every weight stays", () => {
    const weights = fc.array(fc.constantFrom(0, 1, 1, 2, -1), { minLength: 4, maxLength: 4 });
    const property = fc.property(flatRegions(9), weights, weights, fc.boolean(), ([where, plot], one, two, alike) => {
      const windows = [one, alike ? one : two].flatMap((table, i) =>
        plot.places([ACROSS, DOWN][i]).map(({ cells }) => ({ cells, table })),
      );
      const expected = byMeaning(plot, (values) =>
        windows.reduce((all, { cells: [u, v], table }) => all * BigInt(table[2 * values[u] + values[v]]), 1n),
      ).classes;
      const problem = gridModel(where, {
        values: [0, 1],
        constraints: [
          { on: ACROSS, weight: (x, y) => one[2 * x + y] },
          { on: DOWN, weights: tuples([2, 2]).map((pair, i) => [pair, (alike ? one : two)[i]] as const) },
        ],
      });
      expect(count(problem, BOARD)).toBe(expected);
    });
    fc.assert(property);
  });

  function bruteModel(
    plot: Plot,
    values: number,
    accepts: (all: number[]) => boolean,
    keeps?: (turn: Move) => boolean,
  ): bigint {
    const group = plot.moves(keeps).map((move) => plot.permutation(move));
    const all = tuples(plot.cells.map(() => values)).filter(accepts);
    return orbits(all, (one) => group.map((map) => String(map.map((cell) => one[cell]))));
  }

  const square = new Plot([3, 3]);
  const keepsRows = (turn: Move): boolean => turn([0, 1])[0] === 0;
  const rowsOf = (all: number[]): number[][] => range(3).map((row) => all.slice(3 * row, 3 * row + 3));
  const columnsOf = (all: number[]): number[][] => range(3).map((column) => all.filter((_, i) => i % 3 === column));

  it("exchanges rows and columns only under the same rule", () => {
    const different = (lines: number[][]): boolean => lines.every((line) => new Set(line).size === 3);
    const under = (...lines: ("rows" | "columns")[]): bigint =>
      count(
        gridModel(box(3, 3), { values: [0, 1, 2], constraints: lines.map((on) => ({ on, allDifferent: true })) }),
        BOARD,
      );
    expect(under("rows", "columns")).toBe(
      bruteModel(square, 3, (all) => different([...rowsOf(all), ...columnsOf(all)])),
    );
    expect(under("rows")).toBe(bruteModel(square, 3, (all) => different(rowsOf(all)), keepsRows));
  });

  it("heeds a statistic only where it cuts solutions off", () => {
    const terms = [{ on: ACROSS, score: (x: number, y: number) => x * y }];
    const under = (max?: number): bigint =>
      count(gridModel(box(3, 3), { values: [0, 1], statistic: { terms, max } }), BOARD);
    const touching = (all: number[]): number => rowsOf(all).reduce((sum, [a, b, c]) => sum + a * b + b * c, 0);
    expect(under()).toBe(bruteModel(square, 2, () => true));
    expect(under(2)).toBe(bruteModel(square, 2, (all) => touching(all) <= 2, keepsRows));
  });

  it.each(points("1,1 1,3 2,2 2,3 3,3"))("sees one rule in two spellings, on torus:%ix%i", (rows, columns) => {
    const plot = new Plot([rows, columns], 2);
    const edges = [ACROSS, DOWN].flatMap((window) => plot.places(window));
    const problem = gridModel(region(`torus:${rows}x${columns}`), {
      values: [0, 1, 2],
      constraints: [
        { on: ACROSS, forbidden: [[1, 1]] },
        { on: DOWN, test: (x, y) => x !== 1 || y !== 1 },
      ],
    });
    const apart = (all: number[]): boolean => edges.every(({ cells: [u, v] }) => all[u] !== 1 || all[v] !== 1);
    expect(count(problem, BOARD)).toBe(bruteModel(plot, 3, apart));
  });

  it.each(points("1,0 2,1 3,4 3,2 4,3 4,9"))(
    "turns the walls of Quoridor with its board of %i, for %i walls",
    (board, walls) => {
      const plot = new Plot([board - 1, board - 1]);
      const along = [[], [0, 1], [1, 0]];
      const all = search(plot.cells.length, 3, (start) => {
        const overlaps = (wall: number, cell: number): boolean =>
          wall > 0 && start[plot.at(plus(plot.cells[cell], along[wall]))] === wall;
        return start.filter(Boolean).length <= walls && !start.some(overlaps);
      });
      const moves = board > 1 ? plot.moves() : [(point: Point) => point];
      const written = (one: number[], move: Move): string[] =>
        plot.cells.flatMap((cell, i) =>
          one[i] ? `${move(cell)} ${move(cell)[0] === move(plus(cell, along[one[i]]))[0] ? "H" : "V"}` : [],
        );
      const expected = orbits(all, (one) => moves.map((move) => String(written(one, move).sort())));
      expect(count(quoridor({ board, walls }), BOARD)).toBe(expected);
    },
  );
});

describe("options", () => {
  const problem = colorings(grid(3, 3), 3);

  it.each([1n, 2n, 8n, 48n, 10n ** 30n])("gives the exact answer's residue modulo %s", (modulus) => {
    expect(eachMode(problem, { modulus })).toEqual([69n, 41n, 13n].map((exact) => exact % modulus));
  });

  it.each(["sweep", "deltas", "bigint", "power"])("takes the method %s, and verifies", (method) => {
    expect(eachMode(problem, { method, verify: true })).toEqual([69n, 41n, 13n]);
  });

  it("searches tilings, and refuses a method that the plain count refuses", () => {
    expect(count(tilings(box(6, 6), pieces("domino")), { ...BOARD, method: "search" })).toBe(930n);
    expect(() => count(problem, { ...BOARD, method: "determinant" })).toThrow(/cannot do this job/);
  });

  it("keeps to the memory limit", () => {
    expect(() => count(colorings(grid(20, 20), 3), { ...BOARD, maxMemory: 1000 })).toThrow(LimitError);
  });

  it("gives the empty board one solution", () => {
    for (const name of ["grid:0x5", "torus:0x0", "cylinder:3x0", "triangle-cells:0", "triangle-points:0"]) {
      expect(eachMode(colorings(lattice(name), 3))).toEqual([1n, 1n, 1n]);
    }
    expect(count(tilings(region("hexagon:0,0,0"), pieces("lozenge")), BOARD)).toBe(1n);
    expect(count(matchings(graph([], { symmetries: [{}] })), BOARD)).toBe(1n);
  });

  it.each([undefined, 1000])("gives no count if a fixed count is wrong, with modulus %s", (modulus) => {
    const work = countWork(problem, { ...BOARD, modulus });
    const run = (): void => {
      let error = 1n;
      for (let next = work.next(); !next.done; ) {
        const parts = next.value.tasks?.map((task) => finish(perform(task)));
        if (parts) [parts[0][1], error] = [parts[0][1] + error, 0n];
        next = work.next(parts);
      }
    };
    expect(run).toThrow(CheckError);
  });
});

describe("refusals", () => {
  const path = points("0,1 1,2");

  it("names what has no board or no colors", () => {
    for (const problem of [model({ variables: { x: [0, 1] } }), exactCover([[1]])]) {
      expect(() => count(problem, BOARD)).toThrow(/has no board/);
    }
    expect(() => count(quoridor(), { distinct: "colors" })).toThrow(/for colorings and .*, not quoridor/);
    expect(() => count(matchings(grid(2, 2)), { distinct: "both" })).toThrow(RangeError);
  });

  it("wants true symmetries of a listed graph", () => {
    expect(() => count(colorings(graph(path), 3), BOARD)).toThrow(/give generators/);
    const wrong = graph(path, { symmetries: [{ 0: 1, 1: 0 }] });
    expect(() => count(colorings(wrong, 3), BOARD)).toThrow(/symmetry 1 takes the edge 1 - 2 to 0 - 2/);
    const doubled = graph([...path, [0, 1]], { multigraph: true, symmetries: [{ 0: 2, 2: 0 }] });
    expect(() => count(matchings(doubled), BOARD)).toThrow(RangeError);
  });

  it("limits the board, the group and the renamings", () => {
    const overLimit = (problem: Problem, distinct: Options["distinct"], message: RegExp): void => {
      const error = expect.objectContaining({ name: "LimitError", message: expect.stringMatching(message) });
      expect(() => count(problem, { distinct })).toThrow(error);
    };
    for (const distinct of MODES) overLimit(colorings(lattice("grid:3x10^1000"), 3), distinct, /whole board/);
    overLimit(colorings(lattice("cylinder:100001x1"), 3), "board", /400,004 symmetries/);
    const turn = Object.fromEntries(range(20_000).map((v) => [v, (v + 1) % 20_000]));
    overLimit(colorings(graph([], { vertices: 20_000, symmetries: [turn] }), 2), "board", /over 500 elements/);
    overLimit(colorings(grid(1, 5001), 6000), "colors", /limit for renaming/);
    overLimit(colorings(grid(10, 10), 100), "both", /over 10,000 ways/);
  });
});
