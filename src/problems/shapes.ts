// Animals, walks and polygons on a lattice with no border.

import { oneOf } from "../arguments.js";
import { checkSize } from "../errors.js";
import type { Point } from "../lattices/board.js";
import { graph } from "../lattices/graph.js";
import type { Symmetry } from "../lattices/images.js";
import {
  INFINITE_LATTICES,
  type InfiniteLattice,
  type InfiniteName,
  kindAt,
  mirrorsOf,
  translatedHome,
} from "../lattices/infinite.js";
import { network } from "../lattices/network.js";
import { type Length, plainSides, type Side, toSide } from "../lattices/sides.js";
import { graphGroup } from "../lattices/symmetries.js";
import type { ShapeSystem } from "../systems/system.js";
import type { ProblemKind } from "./kind.js";
import type { Problem } from "./problem.js";

export interface Shapes extends Problem {
  problem: ShapeSystem["shape"];
  lattice: InfiniteName;
  size: Side;
}

/**
 * Connected sets of `size` vertices of an infinite lattice, up to translation. On "square" they are the fixed
 * polyominoes, on "triangular" the polyhexes, and on "honeycomb" the polyiamonds. The size may be "n", for `terms`. A
 * solution lists points, in rising order and as near to 0 as they can lie. There is no statistic.
 *
 * @cost On "square" and "honeycomb", the time of a count grows about 1.5 times with each cell. On the other lattices,
 * it is about proportional to the count.
 * @throws A RangeError for an unknown lattice or a negative size. A question throws a LimitError past a size of 100.
 * @example
 * ```js
 * import { animals, terms } from "latticount";
 *
 * console.log(terms(animals("square", "n"), 5, { from: 1 })); // [ 1n, 2n, 6n, 19n, 63n ]
 * ```
 * @group Problems
 */
export function animals(lattice: InfiniteName, size: Length): Problem<Point[]> {
  return shapes("animals", lattice, size);
}

/**
 * Self-avoiding walks of so many steps from the point 0 of an infinite lattice. The number may be "n", for `terms`. A
 * solution lists the points in order. There is no statistic.
 *
 * @cost On "square" and "honeycomb", the time of a count grows about 1.4 times with each step. On the other lattices,
 * it is about proportional to the count.
 * @throws A RangeError for an unknown lattice or a negative number. A question throws a LimitError past 100 steps.
 * @example
 * ```js
 * import { terms, walks } from "latticount";
 *
 * console.log(terms(walks("square", "n"), 4)); // [ 1n, 4n, 12n, 36n, 100n ]
 * ```
 * @group Problems
 */
export function walks(lattice: InfiniteName, steps: Length): Problem<Point[]> {
  return shapes("walks", lattice, steps);
}

/**
 * Cycles of so many edges on an infinite lattice, up to translation. The number may be "n", for `terms`. A solution
 * lists the points in order, from the least. There is no statistic.
 *
 * @cost On "square" and "honeycomb", the time of a count grows about 1.3 times with each edge. On the other lattices,
 * it is about proportional to the count.
 * @throws A RangeError for an unknown lattice or a negative number. A question throws a LimitError past 100 edges.
 * @example
 * ```js
 * import { count, polygons } from "latticount";
 *
 * console.log(count(polygons("square", 8))); // 7n
 * ```
 * @group Problems
 */
export function polygons(lattice: InfiniteName, edges: Length): Problem<Point[]> {
  return shapes("polygons", lattice, edges);
}

function shapes(problem: Shapes["problem"], lattice: InfiniteName, size: Length): Problem<Point[]> {
  oneOf(lattice, "the lattice", Object.keys(INFINITE_LATTICES));
  return { problem, lattice, size: toSide(size, "the size") } as Problem<Point[]>;
}

/** A search holds every vertex that a shape can reach. */
const MAX_SIZE = 100;

function systemOf({ problem: shape, lattice, size }: Shapes, turns: number[][] = []): ShapeSystem {
  const [sites] = plainSides([size], () => 1);
  checkSize(sites, shape === "animals" ? "vertices" : "edges", MAX_SIZE);
  return { kind: "shapes", shape, lattice, sites, turns };
}

const compare = (a: Point, b: Point): number => a.reduce((order, x, axis) => order || x - b[axis], 0);

/** The one form in which each shape is given. */
const FORMS: Record<Shapes["problem"], (lattice: InfiniteLattice, points: Point[]) => Point[]> = {
  animals: (lattice, points) => translatedHome(lattice, points).sort(compare),

  /** A half turn takes a walk from the second kind of vertex to one from the first. */
  walks(lattice, points) {
    const sign = kindAt(lattice, points[0]) ? -1 : 1;
    return points.map((point) => point.map((x, axis) => sign * (x - points[0][axis]) + 0));
  },

  polygons(lattice, given) {
    const points = translatedHome(lattice, given);
    const first = points.indexOf(points.toSorted(compare)[0]);
    const rest = [...points.slice(first + 1), ...points.slice(0, first)];
    return [points[first], ...(compare(rest[0], rest[rest.length - 1]) < 0 ? rest : rest.reverse())];
  },
};

export const shapesKind: ProblemKind<Shapes, Point[]> = {
  drawing: "shape",
  shape: { sides: ({ size }) => [size], resized: (problem, [size]) => ({ ...problem, size }) },
  statistics: () => ({}),
  entries: () => 1,
  // Its system says no more than it does, so there is no lowering to check.
  parts: () => [],
  judge: () => () => undefined,

  obstacle({ problem, lattice, size }) {
    const isEven = problem === "polygons" && !["king", "triangular"].includes(lattice);
    return isEven && typeof size === "bigint" && size % 2n === 1n ? "every cycle of this lattice is even" : undefined;
  },

  lower(problem) {
    const lattice = INFINITE_LATTICES[problem.lattice];
    const { length: axes } = lattice.steps[0][0];
    const pointsOf = (all: number[]): Point[] =>
      Array.from({ length: all.length / axes }, (_, i) => all.slice(axes * i, axes * (i + 1)));
    return { system: systemOf(problem), decode: (picks) => FORMS[problem.problem](lattice, pointsOf(picks)) };
  },

  /** A symmetry's `cells` are darts. One that keeps a walk's start keeps the kind of each vertex. */
  *action(problem) {
    const { steps, turns } = INFINITE_LATTICES[problem.lattice];
    const darts = graph([], {
      vertices: steps.flat().length,
      symmetries: turns.map((images) => ({ ...images }) as Record<number, number>),
    });
    const mirrors = mirrorsOf(INFINITE_LATTICES[problem.lattice]);
    const keeps = ({ cells }: Symmetry): boolean => problem.problem !== "walks" || cells[0] < steps[0].length;
    return {
      whole: systemOf(problem),
      classes: (yield* graphGroup(darts, network(darts), [], keeps)).map(({ size, member }) => ({
        size,
        member: () => ({ ...member(), mirrors: mirrors.has(String(member().cells)) }),
      })),
      fixed: (...symmetries) =>
        systemOf(
          problem,
          symmetries.map(({ cells }) => cells),
        ),
    };
  },
};
