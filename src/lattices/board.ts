/** Integer coordinates: row, column, and in a solid the layer. */
export type Point = number[];

/**
 * Cells at integer points from 0, the common ground of lattice graphs and of regions.
 * On a triangular board a cell touches its left and right neighbors, and if it points up the cell below. A hexagon
 * touches its left and right neighbors, and in the next row the cells of its own column and the next.
 */
export class Board {
  private readonly cellAt = new Map<number, number>();

  constructor(
    readonly points: Point[],
    /** The bounding box. */
    readonly sides: number[],
    /** How many of the leading sides wrap around. */
    readonly wrapped = 0,
    /** On a triangular board, the parity of row + column of the cells that point up. */
    readonly upParity?: number,
    readonly hexagonal = false,
  ) {
    points.forEach((point, cell) => {
      this.cellAt.set(this.place(point), cell);
    });
  }

  /** The cell at point + offset, or -1. */
  find(point: Point, offset?: Point): number {
    return this.cellAt.get(this.place(point, offset)) ?? -1;
  }

  /** Whether the cells fill the bounding box. */
  get full(): boolean {
    return this.cellAt.size === volume(this.sides);
  }

  /** A board of the same sides, whose cell i lies where cells[i] does here. Several may lie on one point. */
  withCells(cells: readonly number[]): Board {
    const points = cells.map((cell) => this.points[cell]);
    return new Board(points, this.sides, this.wrapped);
  }

  pointsUp(point: Point): boolean {
    return (point[0] + point[1]) % 2 === this.upParity;
  }

  /** The steps to the cells that share a side with this one. */
  sideSteps(point: Point): Point[] {
    if (this.hexagonal || this.upParity !== undefined)
      return sideSteps(this.hexagonal ? "hexagon" : "triangle", this.pointsUp(point));
    return this.sides.flatMap((_, axis) =>
      [1, -1].map((sign) => this.sides.map((_side, i) => (i === axis ? sign : 0))),
    );
  }

  /**
   * The cells of each line along a step whose coordinates are 0, 1 or -1, in that direction. A line goes on across a
   * hole, and round a wrapped side until it meets itself.
   */
  lines(step: Point): number[][] {
    const cells = [...this.points.keys()];
    if (this.wrapped === 0) {
      const axis = step.findIndex((x) => x !== 0);
      const lines = new Map<string, number[]>();
      for (const cell of cells) {
        const point = this.points[cell];
        const key = point.map((x, i) => x - point[axis] * (step[i] ?? 0)).join();
        if (!lines.get(key)?.push(cell)) lines.set(key, [cell]);
      }
      return [...lines.values()];
    }
    const back = step.map((x) => -x);
    const left = new Set(cells);
    return [...cells.filter((cell) => this.find(this.points[cell], back) < 0), ...cells].flatMap((first) => {
      const line: number[] = [];
      for (let cell = first; left.delete(cell); cell = this.find(this.points[cell], step)) line.push(cell);
      return line.length > 0 ? [line] : [];
    });
  }

  /** The cells in each order of nested loops over the axes. `nesting` lists them from the outermost. */
  axisOrders(): { nesting: number[]; order: number[] }[] {
    const axes = this.sides.length === 2 ? ["10", "01"] : ["210", "201", "120", "102", "021", "012"];
    return axes.map((digits) => {
      const nesting = Array.from(digits, Number);
      const order = this.sortedBy((point) => nesting.reduce((rank, axis) => rank * this.sides[axis] + point[axis], 0));
      return { nesting, order };
    });
  }

  /** The cells sorted along both diagonals, where rules such as tatami leave far fewer states than along rows. */
  diagonalOrders(): number[][] {
    if (this.sides.length > 2 || this.wrapped > 0) return [];
    const [rows, columns] = this.sides;
    return [1, -1].map((sign) => this.sortedBy(([r, c]) => (r + columns + sign * c) * rows + r));
  }

  private sortedBy(rank: (point: Point) => number): number[] {
    const ranks = this.points.map(rank);
    return ranks.map((_, cell) => cell).sort((a, b) => ranks[a] - ranks[b]);
  }

  private place(point: Point, offset?: Point): number {
    let place = 0;
    for (let axis = 0; axis < this.sides.length; axis++) {
      const side = this.sides[axis];
      let x = point[axis] + (offset?.[axis] ?? 0);
      if (axis < this.wrapped) x = ((x % side) + side) % side;
      else if (x < 0 || x >= side) return -1;
      place = place * side + x;
    }
    return place;
  }
}

/** Clockwise from the upper left side. */
export function sideSteps(shape: "hexagon" | "triangle", up: boolean): Point[] {
  if (shape === "triangle")
    return [
      [0, -1],
      [0, 1],
      [up ? 1 : -1, 0],
    ];
  return [
    [-1, -1],
    [-1, 0],
    [0, 1],
    [1, 1],
    [1, 0],
    [0, -1],
  ];
}

/** The number of points in a box. */
export function volume(sides: readonly number[]): number {
  return sides.reduce((a, b) => a * b, 1);
}

/** Every point of a box, in reading order. */
export function boxPoints(sides: readonly number[]): Point[] {
  let points: Point[] = [[]];
  for (const side of sides) points = points.flatMap((point) => Array.from({ length: side }, (_, x) => [...point, x]));
  return points;
}

/** The box's cells for which `keep` holds. */
export function carve(sides: number[], keep: (row: number, column: number) => boolean, upParity?: number): Board {
  const points = boxPoints(sides).filter(([row, column]) => keep(row, column));
  return new Board(points, sides, 0, upParity);
}

/** The n^2 small triangles of a large one. */
export function triangleBoard(n: number): Board {
  return carve([n, Math.max(2 * n - 1, 0)], (row, column) => Math.abs(column - n + 1) <= row, (n + 1) % 2);
}

/** How many sides a kind of shape wraps. */
export function wrappedSides(kind: string): number {
  return ["cylinder", "torus"].indexOf(kind) + 1;
}

/** The points moved so that each coordinate starts at 0, in reading order. */
export function normalize(points: readonly Point[]): Point[] {
  const least = (points[0] ?? []).map((_, axis) => points.reduce((min, p) => Math.min(min, p[axis]), Infinity));
  const moved = points.map((point) => point.map((x, axis) => x - least[axis]));
  return moved.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || 0);
}

/** The sides of the least box from 0 that holds the points. */
export function extent(points: readonly Point[]): number[] {
  return (points[0] ?? [0, 0]).map((_, axis) => points.reduce((side, point) => Math.max(side, point[axis] + 1), 0));
}
