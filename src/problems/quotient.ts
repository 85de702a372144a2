// The solutions that a symmetry fixes, as a smaller system with one site for each cycle of cells.
import { Board, extent } from "../lattices/board.js";
import { adjacency } from "../lattices/network.js";
import {
  type Choice,
  type ChoiceSystem,
  choicesBySite,
  type GraphSystem,
  IMPOSSIBLE,
  type Rule,
  type System,
  type Table,
  type TableRule,
  type Tally,
  tally,
} from "./system.js";
import { distinctScope } from "./variables.js";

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
 * takes tallies and tables, and is linear in the system, but for sorting.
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

  const tallies = system.rules.filter((rule) => rule.kind === "tally");
  const tables = system.rules.filter((rule) => rule.kind === "table");
  const rules = [...mergeTallies(tallies, orbitOf), ...mergeTables(system, tables, choices, orbitOf, cycleOf)];
  // A piece can reach out of a cell into the cell's own cycle, and then it needs no other.
  const escapes = firsts.map((first, cycle) => {
    const around = system.escapes?.[first]?.map((site) => cycleOf[site]);
    return around && !around.includes(cycle) ? [...new Set(around)] : undefined;
  });
  return {
    kind: "choices",
    sites: firsts.length,
    choices,
    rules,
    cutOff: system.cutOff,
    board: boardOf(system.board, firsts),
    escapes: system.escapes && escapes,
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

/** Rules that the symmetry exchanges become equal, and are kept once. */
function mergeTallies(rules: readonly Tally[], orbitOf: readonly number[]): Iterable<Rule> {
  const merged = new Map<string, Tally>();
  for (const { choices, amounts, min, max } of rules) {
    const totals = new Map<number, bigint>();
    choices.forEach((choice, i) => {
      if (orbitOf[choice] >= 0) totals.set(orbitOf[choice], (totals.get(orbitOf[choice]) ?? 0n) + amounts[i]);
    });
    const orbits = [...totals.keys()].filter((orbit) => totals.get(orbit) !== 0n).sort((a, b) => a - b);
    const sums = orbits.map((orbit) => totals.get(orbit) as bigint);
    merged.set(`${orbits} ${sums} ${min} ${max}`, tally(orbits, min, max, sums));
  }
  return merged.values();
}

/** Each variable is read off its cycle's. A table with a result is kept as often as it occurs, for its weight. */
function mergeTables(
  system: ChoiceSystem,
  rules: readonly TableRule[],
  orbits: readonly Choice[],
  orbitOf: readonly number[],
  cycleOf: readonly number[],
): Iterable<Rule> {
  if (rules.length === 0) return [];
  const domains = new Int32Array(system.sites);
  const numberOf = orbits.map(({ sites }) => domains[sites[0]]++);
  const renumbered = choicesBySite(system).map((values) => values.map((choice) => numberOf[orbitOf[choice]] ?? -1));
  // The engine replays a step only where its tables are the same objects.
  const made = new Map<Table, Map<string, Table>>();
  const numbers = new Map<Table, number>();
  const merged = new Map<string, TableRule>();
  for (const rule of rules) {
    const columns = rule.sites.toSorted((a, b) => cycleOf[a] - cycleOf[b]);
    const scope = columns.map((site) => cycleOf[site]);
    const from = columns.map((site) => rule.sites.indexOf(site));
    const maps = columns.map((site) => renumbered[site]);
    const variants = made.get(rule.table) ?? new Map<string, Table>();
    const key = `${from} ${scope.map((site) => scope.indexOf(site))} ${maps.join(";")}`;
    const table = variants.get(key) ?? distinctScope(scope, translate(rule.table, from, maps))[1];
    made.set(rule.table, variants.set(key, table));
    if (!numbers.has(table)) numbers.set(table, numbers.size);
    const [sites, result] = [[...new Set(scope)], rule.result === undefined ? undefined : cycleOf[rule.result]];
    merged.set(`${sites} ${numbers.get(table)} ${result}`, { kind: "table", sites, table, result });
  }
  return merged.values();
}

/** Column i is the old column from[i], with value v called maps[i][v]. Rows with a value that is gone are dropped. */
function translate({ rows, outcomes, otherwise }: Table, from: number[], maps: number[][]): Table {
  const renamed = rows.map((row) => from.map((column, i) => maps[i][row[column]]));
  const kept = [...rows.keys()].filter((row) => !renamed[row].includes(-1));
  return { rows: kept.map((row) => renamed[row]), outcomes: kept.map((row) => outcomes[row]), otherwise };
}
