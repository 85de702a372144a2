// A small cover in a scan order, less what the board's symmetries make needless.

import type { Board } from "../../../lattices/board.js";
import type { Linear } from "../../../systems/rules/linear.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { positions } from "../../order/orders.js";

export const MOST_SITES = 160;

/** A choice, by the steps of its sites, the first lowest. */
export interface Placement {
  steps: number[];
  supplies: number[];
}

export interface Cover {
  /** By step, the placements that start there. One that counts twice is there twice. */
  made: Placement[][];
  /** By step, the steps of its neighbors, where it can be a dead cell. */
  neighbors: (number[] | undefined)[];
  /** The bits of a key that are sites. The supplies follow them. */
  span: number;
  /** By supply: for one that must be used, the last step at which it can be. */
  deadlines: (number | undefined)[];
  /** Where a mirror keeps each row and all the pieces: what becomes of each step of a row. */
  mirror?: number[];
}

/** Linear in the choices. `supplies` are rules of at most one. */
export function coverOf(system: ChoiceSystem, supplies: readonly Linear[], order: readonly number[]): Cover {
  const position = positions(order);
  let placements = system.choices.map(
    ({ sites }): Placement => ({ steps: sites.map((site) => position[site]).sort((a, b) => a - b), supplies: [] }),
  );
  for (const [index, { choices }] of supplies.entries())
    for (const choice of choices) placements[choice].supplies.push(index);
  let span = placements.reduce((most, { steps }) => Math.max(most, steps[steps.length - 1] - steps[0] + 1), 1);

  const rows = system.board && rowsOf(system.board, order);
  let mirror: number[] | undefined;
  if (rows) {
    const width = rows.length;
    const rowOf = (step: number): number => Math.floor(step / width);
    const lastRow = rowOf(order.length - 1);
    const keeps = symmetryTest(placements);
    // A mirrored key may have any cell of the rows that a piece reaches.
    const reach = placements.reduce(
      (most, { steps }) => Math.max(most, rowOf(steps[steps.length - 1]) - rowOf(steps[0])),
      0,
    );
    const fits = Math.max(span, reach * width) + Math.max(supplies.length, 1) <= 64;
    if (fits && keeps((step) => step - (step % width) + rows[step % width]))
      [mirror, span] = [rows, Math.max(span, reach * width)];

    // Turned upside down, a tiling has a piece that is used once as far below the middle as it was above.
    const once = [...supplies.keys()].filter((index) => supplies[index].min === 1n);
    const [rarest] = once.sort((a, b) => supplies[a].choices.length - supplies[b].choices.length);
    if (rarest !== undefined && keeps((step) => (lastRow - rowOf(step)) * width + (step % width))) {
      placements = placements.flatMap((placement) => {
        const { steps, supplies: own } = placement;
        const above = lastRow - rowOf(steps[0]) - rowOf(steps[steps.length - 1]);
        return new Array(own.includes(rarest) ? 1 + Math.sign(above) : 1).fill(placement);
      });
    }
  }

  const made = order.map((): Placement[] => []);
  for (const placement of placements) made[placement.steps[0]].push(placement);
  const deadlines = supplies.map(({ min }, index) => {
    const last = made.findLastIndex((list) => list.some((placement) => placement.supplies.includes(index)));
    return min === 1n ? last : undefined;
  });
  const neighbors = order.map((site) => system.neighbors?.[site]?.map((near) => position[near]));
  return { made, neighbors, span, deadlines, mirror };
}

/** If the order takes a full box row by row, or layer by layer: what a mirror makes of each step of the first. */
function rowsOf(board: Board, order: readonly number[]): number[] | undefined {
  const found = board.full && board.axisOrders().find((axes) => axes.order.every((site, i) => site === order[i]));
  if (!found) return undefined;
  const [along, across] = found.nesting;
  const width = order.length / board.sides[along];
  const block = width / board.sides[across];
  return Array.from({ length: width }, (_, step) => width - block * (Math.floor(step / block) + 1) + (step % block));
}

/** A test of whether a map of the steps takes the placements to themselves, each with its supplies. */
function symmetryTest(placements: readonly Placement[]): (image: (step: number) => number) => boolean {
  const nameOf = ({ steps, supplies }: Placement, image: (step: number) => number): string => {
    // A bit for each step, sixteen to a character.
    const bits = new Array<number>(MOST_SITES / 16).fill(0);
    for (const step of steps) bits[image(step) >> 4] |= 1 << (image(step) & 15);
    return String.fromCharCode(...bits, ...supplies);
  };
  const names = new Set(placements.map((placement) => nameOf(placement, (step) => step)));
  return (image) =>
    names.size === placements.length && placements.every((placement) => names.has(nameOf(placement, image)));
}
