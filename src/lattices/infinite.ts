// The lattices that have no border. A vertex is a point, and its kind tells its steps.

import type { Point } from "./board.js";

export interface InfiniteLattice {
  /** By kind of vertex. Where there are two, the kind is the parity of the coordinates' sum. A dart is a place in all these lists together. */
  steps: Point[][];
  /** Mirrors that generate all its turns and mirrors, as where each dart goes. */
  turns: number[][];
  /** The finite lattice with the same edges. */
  finite: string;
}

function withTurns(finite: string, forward: Point[], maps: ((step: Point) => Point)[]): InfiniteLattice {
  const steps = [...forward, ...forward.map((step) => step.map((x) => 0 - x))];
  const turns = maps.map((map) => steps.map((step) => steps.findIndex((one) => String(one) === String(map(step)))));
  return { steps: [steps], turns, finite };
}

const swap = ([row, column, ...rest]: Point): Point => [column, row, ...rest];
const mirror = ([row, ...rest]: Point): Point => [0 - row, ...rest];
const points = (text: string): Point[] => text.split(" ").map((point) => point.split(",").map(Number));

export const INFINITE_LATTICES = {
  square: withTurns("grid", points("0,1 1,0"), [swap, mirror]),
  king: withTurns("king", points("0,1 1,0 1,1 1,-1"), [swap, mirror]),
  triangular: withTurns("triangular", points("0,1 1,0 1,1"), [swap, ([row, column]) => [row, row - column]]),
  // The darts of the second kind are those of the first, reversed.
  honeycomb: {
    steps: [points("0,1 0,-1 1,0"), points("0,-1 0,1 -1,0")],
    turns: points("1,0,2,4,3,5 3,5,4,0,2,1"),
    finite: "honeycomb",
  },
  cubic: withTurns("grid", points("0,0,1 0,1,0 1,0,0"), [swap, mirror, ([x, y, z]) => [x, z, y]]),
} satisfies Record<string, InfiniteLattice>;

/**
 * A lattice with no border, for `animals`, `walks` and `polygons`.
 *
 * @useDeclaredType
 */
export type InfiniteName = keyof typeof INFINITE_LATTICES;

/** The products of an odd number of mirrors, each as the text of its darts. */
export function mirrorsOf({ turns }: InfiniteLattice): Set<string> {
  const odd = new Map(turns.map((darts) => [String(darts), darts]));
  for (const darts of odd.values())
    for (const first of turns)
      for (const second of turns) {
        const product = darts.map((dart) => second[first[dart]]);
        odd.set(String(product), product);
      }
  return new Set(odd.keys());
}

export function kindAt({ steps }: InfiniteLattice, point: Point): number {
  return Math.abs(point.reduce((a, b) => a + b)) % steps.length;
}

/** The points after the translation that brings them as near to 0 as it can, with no negative coordinate. */
export function translatedHome(lattice: InfiniteLattice, all: readonly Point[]): Point[] {
  const least = all[0].map((_, axis) => Math.min(...all.map((point) => point[axis])));
  least[1] -= kindAt(lattice, least);
  return all.map((point) => point.map((x, axis) => x - least[axis]));
}
