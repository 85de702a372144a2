import { normalize, type Point } from "./board.js";

/** A turn or mirror: coordinate i of the image is `signs[i] * point[axes[i]]`. */
export interface Motion {
  axes: number[];
  signs: number[];
  mirrors: boolean;
}

/** The 8 motions of the square, or the 48 of the cube. The identity is first. */
export function motions(dimensions: number): Motion[] {
  const orders = dimensions === 2 ? ["01", "10"] : ["012", "021", "120", "102", "201", "210"];
  return orders.flatMap((digits, index) =>
    Array.from({ length: 2 ** dimensions }, (_, bits) => {
      const axes = Array.from(digits, Number);
      const signs = axes.map((_axis, i) => (bits & (1 << i) ? -1 : 1));
      // The orders are listed even, odd, even, odd.
      return { axes, signs, mirrors: signs.reduce<number>((a, b) => a * b, index % 2 ? -1 : 1) < 0 };
    }),
  );
}

/** The different images of a shape under some motions, normalized, by a text that identifies each. */
export function images(cells: readonly Point[], allowed: readonly Motion[]): Map<string, Point[]> {
  const found = new Map<string, Point[]>();
  for (const { axes, signs } of allowed) {
    const image = normalize(cells.map((cell) => axes.map((axis, i) => signs[i] * (cell[axis] ?? 0))));
    found.set(image.join(" "), image);
  }
  return found;
}

/** A text that two shapes share just when one of the motions, which form a group, takes one to the other. */
export function signature(cells: readonly Point[], allowed: readonly Motion[]): string {
  return [...images(cells, allowed).keys()].sort()[0];
}

/**
 * Every shape of `size` cells, once up to the motions whose images `textsOf` identifies. They are grown a cell at a time
 * by the steps to a cell's neighbors, and `tidy` moves each into its normal place.
 */
export function grown(
  size: number,
  stepsAt: (cell: Point) => Point[],
  tidy: (cells: Point[]) => Point[],
  textsOf: (cells: Point[]) => Iterable<string>,
): Point[][] {
  if (size <= 1) return [[[0, 0]]];
  const seen = new Set<string>();
  return grown(size - 1, stepsAt, tidy, textsOf).flatMap((shape) =>
    shape
      .flatMap((cell) => stepsAt(cell).map(([down, right]) => [cell[0] + down, cell[1] + right]))
      .filter((cell) => !shape.some((other) => other[0] === cell[0] && other[1] === cell[1]))
      .map((cell) => tidy([...shape, cell]))
      .filter((larger) => {
        if (seen.has(larger.join(" "))) return false;
        for (const text of textsOf(larger)) seen.add(text);
        return true;
      }),
  );
}

/** Every polyomino of `size` cells, once up to turns and flips. Their order gives them their names. */
export function freePolyominoes(size: number): Point[][] {
  const all = motions(2);
  // Right, down, left, up.
  const steps = [1, -1].flatMap((sign) => [0, 1].map((down) => [sign * down, sign * (1 - down)]));
  return grown(
    size,
    () => steps,
    normalize,
    (cells) => images(cells, all).keys(),
  );
}
