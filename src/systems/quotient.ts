// The solutions that a symmetry fixes, as a smaller system with one site for each cycle of cells.

import { Board, extent } from "../lattices/board.js";
import { adjacency } from "../lattices/network.js";
import type { Orbits } from "./rules/kind.js";
import { grouped, ruleKind, unmapped } from "./rules/kinds.js";
import { type Choice, type ChoiceSystem, type GraphSystem, IMPOSSIBLE, type System } from "./system.js";

/** The cycles of a permutation of sites. */
export interface Cycles {
  /** The cycle of each site. */
  cycleOf: number[];
  /** The first site and the length of each cycle. */
  firsts: number[];
  lengths: number[];
}

/**
 * Sites past the end of `cells` stay. The cycles are met along the board's longest side, so that their first sites
 * make up one end of it, which is no wider than the whole.
 */
export function cyclesOf({ sites, board }: ChoiceSystem | GraphSystem, cells: readonly number[]): Cycles {
  const longest = board?.sides.indexOf(Math.max(...board.sides));
  const order = board?.axisOrders().find(({ nesting }) => nesting[0] === longest)?.order;
  const cycles: Cycles = { cycleOf: new Array(sites).fill(-1), firsts: [], lengths: [] };
  for (let at = 0; at < sites; at++) {
    const first = order?.[at] ?? at;
    let length = 0;
    for (let site = first; cycles.cycleOf[site] < 0; site = cells[site] ?? site, length++) {
      cycles.cycleOf[site] = cycles.firsts.length;
    }
    if (length === 0) continue;
    cycles.firsts.push(first);
    cycles.lengths.push(length);
  }
  return cycles;
}

/** The colorings that are constant on each cycle of `cells`. Linear in the graph, but for a sort. */
export function graphQuotient(system: GraphSystem, cells: readonly number[]): System {
  const { cycleOf, firsts } = cyclesOf(system, cells);
  const merged = system.ends.map((end) => cycleOf[end]);
  if (merged.some((end, i) => end === merged[i ^ 1])) return IMPOSSIBLE;
  const ends = adjacency(firsts.length, merged).flatMap((others, site) =>
    others.flatMap((other) => (site < other ? [site, other] : [])),
  );
  return { ...system, sites: firsts.length, ends, board: boardOf(system.board, firsts) };
}

/**
 * The solutions that stay the same when site s goes to cells[s] and choice c to images[c], each with its whole weight
 * and statistic. The results of tables, which come last, are in neither list: they follow from the variables. It
 * is linear in the system, but for sorting. Throws a RangeError for a rule whose kind has no quotient.
 */
export function choiceQuotient(
  system: ChoiceSystem,
  cells: readonly number[],
  images: readonly number[],
): ChoiceSystem {
  const cycles = cyclesOf(system, cells);
  const { cycleOf, firsts } = cycles;
  const { choices, orbitOf } = choiceOrbits(system, images, cycles);
  if (new Set(choices.flatMap((choice) => choice.sites)).size < firsts.length) return IMPOSSIBLE;

  const orbits: Orbits = { system, choices, orbitOf, cycleOf };
  const rules = grouped(system.rules).flatMap(
    (group) => ruleKind(group[0]).quotient?.(group, orbits) ?? unmapped(group[0].kind),
  );
  // A piece can reach out of a cell into the cell's own cycle, and then it needs no other.
  const neighbors = firsts.map((first, cycle) => {
    const around = system.neighbors?.[first]?.map((site) => cycleOf[site]);
    return around && !around.includes(cycle) ? [...new Set(around)] : undefined;
  });
  return {
    kind: "choices",
    sites: firsts.length,
    choices,
    rules,
    cutOff: system.cutOff,
    board: boardOf(system.board, firsts),
    neighbors: system.neighbors && neighbors,
  };
}

function boardOf(whole: Board | undefined, firsts: readonly number[]): Board | undefined {
  const points = whole && firsts.filter((site) => site < whole.points.length).map((site) => whole.points[site]);
  return points && new Board(points, extent(points));
}

/** A fixed solution takes a choice with its whole orbit. `orbitOf` is -1 where that would cover a site twice. */
function choiceOrbits(
  system: ChoiceSystem,
  images: readonly number[],
  { cycleOf, lengths }: Cycles,
): { choices: Choice[]; orbitOf: number[] } {
  const choices: Choice[] = [];
  const orbitOf: number[] = new Array(system.choices.length);
  system.choices.forEach((choice, first) => {
    if (orbitOf[first] !== undefined) return;
    const orbit = [first];
    for (let next = images[first] ?? first; next !== first; next = images[next]) orbit.push(next);
    const sites = [...new Set(choice.sites.map((site) => cycleOf[site]))];
    const disjoint = orbit.length * choice.sites.length === sites.reduce((cells, site) => cells + lengths[site], 0);
    for (const member of orbit) orbitOf[member] = disjoint ? choices.length : -1;
    if (!disjoint) return;
    const weight = orbit.reduce((product, member) => product * system.choices[member].weight, 1n);
    choices.push({ sites, weight, score: orbit.reduce((sum, member) => sum + system.choices[member].score, 0n) });
  });
  return { choices, orbitOf };
}
