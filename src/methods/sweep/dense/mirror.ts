// On a board that is its own mirror image, the sweep from the bottom is the sweep from the top.

import type { Board } from "../../../lattices/board.js";
import { invarianceTest } from "../../../systems/invariance.js";
import type { Field } from "../../../systems/rules/field.js";
import { ruleKind, scopeOf } from "../../../systems/rules/kinds.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import type { FieldStage } from "../steps/fields.js";
import type { Run } from "./halves.js";

/**
 * Two cuts, by number, such that the count is the sum over keys of the product of their counts at the two. `axis` is
 * the one along which the rows follow each other. Undefined unless that can be shown.
 */
export function mirrorCuts(
  system: ChoiceSystem,
  order: readonly number[],
  axis: number,
  runs: readonly Run[],
): [number, number] | undefined {
  const board = system.board as Board;
  const { points, sides } = board;
  const height = sides[axis];
  if (runs.length !== 2 * height || height < 4 || points.length !== system.sites) return undefined;
  if (system.choices.some(({ weight }) => weight !== 1n)) return undefined;
  const rowOf = (site: number): number => points[site][axis];
  const whole = runs.every(({ stages }, i) => stages.every(({ position }) => rowOf(order[position]) === i >> 1));
  const cells = points.map((point) => board.find(point.with(axis, height - 1 - point[axis])));
  // Where several sites share a point, as edges do, the board does not tell their images.
  if (!whole || cells.includes(-1) || new Set(cells).size < cells.length) return undefined;

  // The two sweeps share a row of variables, or the pieces that cross a line.
  const variables = system.choices.every(({ sites }) => sites.length === 1);
  const rows = variables ? [(height + 1) >> 1, (height >> 1) + 1] : [height >> 1, (height + 1) >> 1];
  const [first, second] = rows.map((count) => runs.slice(2 * count - 2, 2 * count));
  if (first.some(({ half }, i) => half !== second[i].half)) return undefined;
  const holds = variables
    ? joinsNeighborRows(system, rowOf) &&
      [first, second].every((row) => keyTellsRow(row.flatMap(({ stages }) => stages))) &&
      keepsRules(system, cells)
    : keepsDominoes(system, cells, axis);
  return holds ? [2 * rows[0], 2 * rows[1]] : undefined;
}

/** Whether each rule lies in two neighboring rows. Then, given one row, the rows above and below are independent. */
function joinsNeighborRows({ rules }: ChoiceSystem, rowOf: (site: number) => number): boolean {
  return rules.every((rule) => {
    const { variables, choices, line, tracked } = scopeOf(rule);
    const rows = [...new Set((line?.sites ?? variables).map(rowOf))];
    const near = rows.length < 2 || (rows.length === 2 && Math.abs(rows[0] - rows[1]) === 1);
    return near && choices.length === 0 && !tracked && ruleKind(rule).describer;
  });
}

function keepsRules(system: ChoiceSystem, cells: number[]): boolean {
  const size = system.choices.length / system.sites;
  const regular = system.choices.every(({ sites }, choice) => sites[0] === Math.floor(choice / size));
  return Number.isInteger(size) && regular && invarianceTest(system)({ cells, values: [] });
}

/** Whether two rows of values always leave different keys. */
function keyTellsRow(stages: readonly FieldStage[]): boolean {
  const tells = new Map<Field | undefined, number[]>();
  stages.forEach(({ choices, updates }, step) => {
    for (const { from, to, change } of updates) {
      const tables = choices.map(change);
      if (!to || !tables.every((table) => Array.isArray(table))) continue;
      const byValue = tables[0].map((_, value) => tables.map((table) => table[value]));
      tells.set(to, [...(disjoint(tables) ? [step] : []), ...(disjoint(byValue) ? (tells.get(from) ?? []) : [])]);
    }
  });
  return new Set(stages[stages.length - 1].open.flatMap((field) => tells.get(field) ?? [])).size === stages.length;
}

/** Whether no state is in two of the lists. */
function disjoint(lists: readonly number[][]): boolean {
  const states = lists.flatMap((list) => [...new Set(list)].filter((state) => state >= 0));
  return new Set(states).size === states.length;
}

/** Whether the mirror keeps the pieces, and only upright dominoes cross a line, so that a key tells which do. */
function keepsDominoes({ choices, rules, board }: ChoiceSystem, cells: number[], axis: number): boolean {
  const { points } = board as Board;
  const nameOf = (sites: number[]): string => sites.toSorted((a, b) => a - b).join();
  const names = new Set(choices.map(({ sites }) => nameOf(sites)));
  const fits = (sites: number[]): boolean => {
    const [a, b] = sites.map((site) => points[site]);
    if (sites.every((site) => points[site][axis] === a[axis])) return true;
    return sites.length === 2 && a.every((x, i) => Math.abs(x - b[i]) === Number(i === axis));
  };
  return (
    rules.length === 0 &&
    names.size === choices.length &&
    choices.every(({ sites }) => fits(sites) && names.has(nameOf(sites.map((site) => cells[site]))))
  );
}
