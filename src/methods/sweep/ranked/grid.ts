// A graph as part of the square grid, in the order of a sweep. The rows go left to right and back in turns, so that the
// frontier never has to shift.

import type { Board } from "../../../lattices/board.js";
import type { Connectivity } from "../../../systems/rules/data.js";

/** By cell, row by row: its node, and the links to the cell below and to the cell on its right. A missing one is -1. */
export interface Grid {
  width: number;
  length: number;
  nodes: number[];
  down: number[];
  right: number[];
}

/** Along the longer side, or `backward` from its other end. Undefined unless each link joins two neighbors that no other does. */
export function gridOf(
  { nodes, ends }: Pick<Connectivity, "nodes" | "ends">,
  { points, sides }: Pick<Board, "points" | "sides">,
  backward: boolean,
): Grid | undefined {
  if (sides.length !== 2 || points.length !== nodes || nodes === 0) return undefined;
  const along = sides[1] > sides[0] ? 1 : 0;
  const [length, width] = [sides[along], sides[1 - along]];
  const cells = points.map((point) => (backward ? length - 1 - point[along] : point[along]) * width + point[1 - along]);
  const empty = (): number[] => new Array(length * width).fill(-1);
  const grid: Grid = { width, length, nodes: empty(), down: empty(), right: empty() };
  for (const [node, cell] of cells.entries()) grid.nodes[cell] = node;
  if (new Set(cells).size < nodes) return undefined;
  for (let link = 0; 2 * link < ends.length; link++) {
    const [first, second] = [cells[ends[2 * link]], cells[ends[2 * link + 1]]].sort((a, b) => a - b);
    const links = second === first + width ? grid.down : second === first + 1 && second % width > 0 && grid.right;
    if (!links || links[first] >= 0) return undefined;
    links[first] = link;
  }
  return grid;
}

/** The row and the column of each step, for rows of so many steps. */
export function toAndFro(rows: number, width: number): { row: number; column: number; leftward: boolean }[] {
  return Array.from({ length: rows * width }, (_, step) => {
    const row = Math.floor(step / width);
    const leftward = row % 2 === 1;
    return { row, column: leftward ? width - 1 - (step % width) : step % width, leftward };
  });
}
