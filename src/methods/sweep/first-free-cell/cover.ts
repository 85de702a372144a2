// A small cover in a scan order, less what the board's symmetries make needless.

import type { Board } from "../../../lattices/board.js";
import type { Linear } from "../../../systems/rules/data.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { positions } from "../../order/orders.js";

const POWERS = Array.from({ length: 53 }, (_, bit) => 2 ** bit);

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
    const keeps = symmetryTest(placements, order.length);
    // A mirrored key may have any cell of the rows that a piece reaches.
    const reach = placements.reduce(
      (most, { steps }) => Math.max(most, rowOf(steps[steps.length - 1]) - rowOf(steps[0])),
      0,
    );
    const fits = Math.max(span, reach * width) + Math.max(supplies.length, 1) <= 64;
    if (fits && keeps((step) => step - (step % width) + rows[step % width]))
      [mirror, span] = [rows, Math.max(span, reach * width)];

    // Flipping a tiling moves a piece that is used once across the middle. So its placements above the middle count
    // twice, and those below are dropped.
    const once = [...supplies.keys()].filter((index) => supplies[index].min === 1n);
    const [rarest] = once.sort((a, b) => supplies[a].choices.length - supplies[b].choices.length);
    if (rarest !== undefined && keeps((step) => (lastRow - rowOf(step)) * width + (step % width))) {
      placements = placements.flatMap((placement) => {
        const { steps, supplies: used } = placement;
        const above = lastRow - rowOf(steps[0]) - rowOf(steps[steps.length - 1]);
        return new Array(used.includes(rarest) ? 1 + Math.sign(above) : 1).fill(placement);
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

/** A test of whether a map of the steps takes the placements to themselves, each with its supply. */
function symmetryTest(placements: readonly Placement[], sites: number): (image: (step: number) => number) => boolean {
  // By first step and supply, the shapes, each as a bit for every step from there. A double holds 53.
  const shapes = new Map<number, Set<number>>();
  const each = (image: (step: number) => number, use: (place: number, shape: number) => boolean): boolean => {
    const images = Array.from({ length: sites }, (_, step) => image(step));
    for (const { steps, supplies } of placements) {
      let [first, shape] = [sites, 0];
      for (let i = 0; i < steps.length; i++) first = Math.min(first, images[steps[i]]);
      for (let i = 0; i < steps.length; i++) shape += POWERS[images[steps[i]] - first];
      if (supplies.length > 1 || Number.isNaN(shape) || !use(first + sites * (supplies[0] ?? -1), shape)) return false;
    }
    return true;
  };
  const distinct = each(
    (step) => step,
    (place, shape) => {
      const known = shapes.get(place) ?? new Set();
      shapes.set(place, known);
      return known.size < known.add(shape).size;
    },
  );
  return (image) => distinct && each(image, (place, shape) => shapes.get(place)?.has(shape) ?? false);
}
