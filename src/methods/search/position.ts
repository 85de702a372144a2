// A searchable system as the tables of assembly/stream/position.ts.

import type { Agreement, Linear } from "../../systems/rules/data.js";
import { ruleKind } from "../../systems/rules/kinds.js";
import { isAtMostOne } from "../../systems/rules/linear.js";
import { type ChoiceSystem, choicesBySite } from "../../systems/system.js";
import type { Cells } from "../stream/cells.js";

export interface Position {
  /** False if the system is seen at once to have no solution. */
  possible: boolean;
  /** How many there are of each. A group that needs exactly one choice counts as a site, and each site as a set. */
  sites: number;
  sets: number;
  agreements: number;
  sums: number;
}

/** In a group of at most so many choices, each lists the others as its conflicts. */
const SMALL_GROUP = 3;

/** Makes a system the position of the kernels, with the conclusions drawn that need no choice. */
export function openPosition(system: ChoiceSystem, cells: Cells): Position {
  const { exact, optional, sums, agreements } = sorted(system);
  const { choices } = system;
  const byChoice = (): number[][] => choices.map(() => []);
  const [sitesOf, groupsOf, conflicts, agreementsOf, termsOf] = [0, 1, 2, 3, 4].map(byChoice);
  const sets = [...exact, ...optional.filter((group) => group.length > SMALL_GROUP)];
  sets.forEach((set, number) => {
    for (const choice of set) (number < exact.length ? sitesOf : groupsOf)[choice].push(number);
  });
  for (const group of optional.filter(({ length }) => length <= SMALL_GROUP))
    for (const choice of group) for (const other of group) if (other !== choice) conflicts[choice].push(other);

  /** The entries of each rule, and the same by choice with the number of the rule. */
  const entries = <Own extends { choices: number[] }>(
    rules: Own[],
    of: number[][],
    rest: (rule: Own, i: number) => number[],
  ): number[][] =>
    rules.map((rule, number) =>
      rule.choices.flatMap((choice, i) => {
        const more = rest(rule, i);
        of[choice].push(number, ...more);
        return [choice, ...more];
      }),
    );
  const colored = entries(agreements, agreementsOf, ({ colors }, i) => [colors[i]]);
  const terms = entries(sums, termsOf, ({ amounts }, i) => wordsOf(Number(amounts[i])));

  const live = cells.store(new Int32Array((choices.length + 31) >> 5).fill(-1));
  const asBits = (set: number[]): number[] => {
    const pairs: number[] = [];
    for (const choice of set.toSorted((a, b) => a - b)) {
      if (pairs.at(-2) !== live + 4 * (choice >> 5)) pairs.push(live + 4 * (choice >> 5), 0);
      pairs[pairs.length - 1] |= 1 << choice;
    }
    return pairs;
  };
  const tables = [sets.map(asBits), sitesOf, groupsOf, conflicts.map(asBits), colored, agreementsOf, terms, termsOf];
  const counts = [agreements.length, choices.length, 2 * exact.length + 1, sums.length];
  const position = cells.store([
    exact.length,
    choices.length,
    sums.length,
    ...tables.map((lists) => cells.storeLists(lists)),
    cells.store(sums.flatMap(stateOf)),
    live,
    cells.store(exact.map((set) => set.length)),
    ...counts.map((count) => cells.zeros(4 * count)),
  ]);
  const barred = [...choices.keys()].filter((choice) => choices[choice].weight === 0n);
  const first = cells.store(barred);
  const possible = cells.kernels.openPosition(position, first, first + 4 * barred.length) !== 0;
  return { possible, sites: exact.length, sets: sets.length, agreements: agreements.length, sums: sums.length };
}

/** The sets that need exactly one choice, those that allow at most one, and the other rules. */
function sorted(system: ChoiceSystem) {
  const [exact, optional, sums, agreements]: [number[][], number[][], Linear[], Agreement[]] = [
    choicesBySite(system),
    [],
    [],
    [],
  ];
  for (const rule of system.rules) {
    const { sum, agreement } = ruleKind(rule).propagated?.(rule) ?? {};
    if (agreement) agreements.push(agreement);
    // Exactly one of some choices is as good to branch on as a site: it finds a Sudoku's hidden singles.
    if (sum && isAtMostOne(sum)) (sum.min === 1n ? exact : optional).push(sum.choices);
    else if (sum) sums.push(sum);
  }
  return { exact, optional, sums, agreements };
}

const DOUBLE = new Float64Array(1);
const HALVES = new Int32Array(DOUBLE.buffer);

function wordsOf(double: number): number[] {
  DOUBLE[0] = double;
  return [HALVES[0], HALVES[1]];
}

/** The words of a Sum. */
function stateOf({
  min = -Infinity,
  max = Infinity,
  amounts,
}: Omit<Linear, "min" | "max"> & { min?: bigint | number; max?: bigint | number }): number[] {
  let [least, greatest, largest] = [0, 0, 0];
  for (const amount of amounts.map(Number)) {
    [least, greatest] = [least + Math.min(amount, 0), greatest + Math.max(amount, 0)];
    largest = Math.max(largest, Math.abs(amount));
  }
  // A bound past 2^52 is out of every total's reach.
  const [low, high] = [min, max].map(Number).map((bound) => (Math.abs(bound) > 2 ** 52 ? bound * Infinity : bound));
  const excess = Math.max(greatest - high, 0) + Math.max(low - least, 0);
  return [
    ...[high - least, greatest - low, greatest - least, largest].flatMap(wordsOf),
    0,
    Number(excess <= 1 && (greatest <= high || least >= low)),
  ];
}
