// What each rule must remember between steps, and how each move changes it.

import { checkSize } from "../../errors.js";
import { abs, sum } from "../../math/integers.js";
import {
  type Agreement,
  type ChoiceSystem,
  type Table,
  type TableRule,
  type Tally,
  tally,
} from "../../problems/system.js";
import { automaton, type Level } from "./automaton.js";
import { type Field, newField } from "./layout.js";

/** value + add must be within least..most, and is then capped at ceiling. */
export interface Shift {
  add: number;
  least: number;
  most: number;
  ceiling: number;
}

/** At one step, a rule reads a field of `size` values and writes one, perhaps the same. */
export interface Update {
  from?: Field;
  to?: Field;
  size: number;
  /** The part of a table's automaton that it runs, if any. */
  level?: Level;
  /** For a choice, or -1 for passing a covered site: the shift, or the new value for each old one (-1 is dead). */
  change(choice: number): Shift | number[];
}

/** A system in a scan order. */
export interface Scan {
  system: ChoiceSystem;
  position: Int32Array;
  /** By step: the choices whose first site it has, and -1 if that site may be covered already. */
  moves: number[][];
  stepOf: Int32Array;
}

const MAX_RANGE = 2 ** 30 - 1;
const MAX_LISTED_SUMS = 2_000_000;

/** The updates of each step, or undefined if some rule can never hold. */
export function registers(scan: Scan): Update[][] | undefined {
  const updates = scan.moves.map((): Update[] => []);
  const tables = new TableRegisters(scan, updates);
  for (const rule of scan.system.rules) {
    if (rule.kind === "agreement") addAgreement(rule, scan, updates);
    else if (!(rule.kind === "table" ? tables.add(rule) : addTally(rule, scan, updates))) return undefined;
  }
  return updates;
}

function stepsOf(choices: readonly number[], { stepOf }: Scan): number[] {
  return [...new Set(choices.map((choice) => stepOf[choice]))].sort((a, b) => a - b);
}

function addTally(rule: Tally, scan: Scan, updates: Update[][]): boolean {
  // A total that only falls is turned around, so that it saturates as one that only rises does.
  const falls = rule.amounts.some((amount) => amount < 0n) && rule.amounts.every((amount) => amount <= 0n);
  const turned = falls
    ? tally(rule.choices, rule.max && -rule.max, rule.min && -rule.min, rule.amounts.map(abs))
    : rule;
  return addRange(turned, scan, updates) ?? addListedSums(turned, scan, updates);
}

/** The register holds the sum itself. Undefined if that ranges too widely, or doubles would not add it exactly. */
function addRange(rule: Tally, scan: Scan, updates: Update[][]): boolean | undefined {
  const { choices } = rule;
  const [min, max, amounts] = [Number(rule.min ?? -Infinity), Number(rule.max ?? Infinity), rule.amounts.map(Number)];
  const amountOf = new Map<number, number>();
  for (let i = 0; i < choices.length; i++) amountOf.set(choices[i], amounts[i]);
  const steps = stepsOf(choices, scan);
  const [lows, highs] = [steps.map(() => Infinity), steps.map(() => -Infinity)];
  let [lowRest, highRest, span] = [0, 0, 0];
  steps.forEach((step, i) => {
    for (const choice of scan.moves[step]) {
      lows[i] = Math.min(lows[i], amountOf.get(choice) ?? 0);
      highs[i] = Math.max(highs[i], amountOf.get(choice) ?? 0);
    }
    lowRest += lows[i];
    highRest += highs[i];
    span += Math.max(-lows[i], highs[i]);
  });
  // Bounds that are not exact as doubles are then beyond every sum.
  if (!Number.isSafeInteger(4 * span)) return undefined;
  if (min > max || lowRest > max || highRest < min) return false;
  if (lowRest >= min && highRest <= max) return true;

  // After each step: the sums that can still end in range, and the least from which that is certain.
  let [lowSoFar, highSoFar, base, top] = [0, 0, Infinity, -Infinity];
  const windows = steps.map((_, i) => {
    [lowSoFar, highSoFar] = [lowSoFar + lows[i], highSoFar + highs[i]];
    [lowRest, highRest] = [lowRest - lows[i], highRest - highs[i]];
    const [least, most] = [min - highRest, max - lowRest];
    const safe = max === Infinity ? Math.max(min - lowRest, lowSoFar) : Infinity;
    if (i < steps.length - 1) {
      base = Math.min(base, Math.max(least, lowSoFar));
      top = Math.max(top, Math.min(most, highSoFar, safe));
    }
    return { least, most, safe };
  });
  if (steps.length === 1) [base, top] = [0, 0];
  if (top - base >= MAX_RANGE) return undefined;
  const field = top > base ? newField(top - base + 1, steps[steps.length - 1]) : undefined;
  windows.forEach(({ least, most, safe }, i) => {
    const [first, last] = [i === 0, i === steps.length - 1];
    const origin = last ? 0 : base;
    const window = last
      ? { least, most, ceiling: 0 }
      : {
          least: Math.max(least - base, 0),
          most: safe < Infinity ? most : Math.min(most, top) - base,
          ceiling: Math.min(safe, top) - base,
        };
    const unmoved = { ...window, add: (first ? 0 : base) - origin };
    updates[steps[i]].push({
      from: first ? undefined : field,
      to: last ? undefined : field,
      size: first ? 1 : top - base + 1,
      change(choice) {
        const amount = amountOf.get(choice);
        return amount
          ? { least: window.least, most: window.most, ceiling: window.ceiling, add: unmoved.add + amount }
          : unmoved;
      },
    });
  });
  return true;
}

/** The register holds the number of the sum, among those that occur and can still end in range. */
function addListedSums({ choices, amounts, min, max }: Tally, scan: Scan, updates: Update[][]): boolean {
  const amountOf = new Map(choices.map((choice, i) => [choice, amounts[i]]));
  const steps = stepsOf(choices, scan);
  const options = steps.map((step) =>
    [...new Set(scan.moves[step].map((choice) => amountOf.get(choice) ?? 0n))].sort((a, b) => (a < b ? -1 : 1)),
  );
  let [lowRest, highRest] = [0, -1].map((end) => sum(options.map((list) => list.at(end) as bigint)));
  let [sums, listed] = [[0n], 0];
  let from: Field | undefined;
  for (const [i, step] of steps.entries()) {
    lowRest -= options[i][0];
    highRest -= options[i].at(-1) as bigint;
    listed += sums.length * scan.moves[step].length;
    checkSize(listed, "partial sums of one constraint", MAX_LISTED_SUMS, { advice: "use smaller coefficients" });
    const numbers = new Map<bigint, number>();
    let certain: bigint | undefined;
    const numberOf = (total: bigint): number => {
      const [least, most] = [total + lowRest, total + highRest];
      if (most < (min ?? most) || least > (max ?? least)) return -1;
      // One sum stands for all that are certain to end in range.
      const sure = least >= (min ?? least) && most <= (max ?? most);
      if (sure) certain ??= total;
      const kept = sure ? (certain as bigint) : total;
      if (!numbers.has(kept)) numbers.set(kept, numbers.size);
      return numbers.get(kept) as number;
    };
    const next = new Map(options[i].map((amount) => [amount, sums.map((total) => numberOf(total + amount))]));
    if (numbers.size === 0) return false;
    const to = numbers.size > 1 ? newField(numbers.size, steps[i + 1]) : undefined;
    const change = (choice: number): number[] => next.get(amountOf.get(choice) ?? 0n) as number[];
    updates[step].push({ from, to, size: sums.length, change });
    [from, sums] = [to, [...numbers.keys()]];
  }
  return true;
}

/** The register holds 0 while unused, then the color's number, or the last value once taken without a color. */
function addAgreement({ choices, colors }: Agreement, scan: Scan, updates: Update[][]): void {
  const steps = stepsOf(choices, scan);
  if (steps.length < 2) return;
  const palette = new Map([...new Set(colors.filter((color) => color > 0))].map((color, i) => [color, i + 1]));
  const taken = palette.size + 1;
  const wanted = new Map(choices.map((choice, i) => [choice, palette.get(colors[i]) ?? taken]));
  const field = newField(taken + 1, steps[steps.length - 1]);
  steps.forEach((step, i) => {
    const size = i === 0 ? 1 : taken + 1;
    updates[step].push({
      from: i === 0 ? undefined : field,
      to: step === field.closes ? undefined : field,
      size,
      change(choice) {
        const value = wanted.get(choice);
        if (value === undefined) return { add: 0, least: 0, most: taken, ceiling: taken };
        return Array.from({ length: size }, (_, old) => (old === 0 || (old === value && old < taken) ? value : -1));
      },
    });
  });
}

/** Tables run as automata. Tables that have read the same so far share a field, so a hub costs one, not one an edge. */
class TableRegisters {
  private readonly automata = new Map<Table, Map<string, Level[] | undefined>>();
  private readonly levels = new Map<string, Level>();
  private readonly valueOf: Int32Array;
  private readonly domain: Int32Array;

  constructor(
    private readonly scan: Scan,
    private readonly updates: Update[][],
  ) {
    this.domain = new Int32Array(scan.system.sites);
    this.valueOf = Int32Array.from(scan.system.choices, (choice) => this.domain[choice.sites[0]]++);
  }

  add({ sites, table, result }: TableRule): boolean {
    const { position } = this.scan;
    const columns = [...sites.keys()].sort((a, b) => position[sites[a]] - position[sites[b]]);
    const read = columns.map((column) => sites[column]);
    const levels = this.automatonOf(
      table,
      columns,
      read.map((site) => this.domain[site]),
      result,
    );
    if (!levels) return false;
    if (result !== undefined) read.push(result);
    let from: Field | undefined;
    levels.forEach((level, i) => {
      const step = position[read[i]];
      if (from) from.closes = Math.max(from.closes, step);
      from = this.updateFor(from, level, step).to;
    });
    return true;
  }

  private updateFor(from: Field | undefined, level: Level, step: number): Update {
    // Only the step's latest updates are compared: sharing is an economy, and a hub may have too many to search.
    const shared = this.updates[step].slice(-16).find((update) => update.level === level && update.from === from);
    if (shared) return shared;
    const to = level.states > 1 ? newField(level.states, step) : undefined;
    const change = (choice: number): number[] => level.next[this.valueOf[choice]];
    const update = { from, to, level, size: level.next[0].length, change };
    this.updates[step].push(update);
    return update;
  }

  private automatonOf(table: Table, columns: number[], sizes: number[], result?: number): Level[] | undefined {
    const results = result === undefined ? undefined : this.domain[result];
    const known = this.automata.get(table) ?? new Map<string, Level[] | undefined>();
    const key = `${columns} ${sizes} ${results}`;
    if (!known.has(key)) {
      const levels = automaton(table, columns, sizes, results)?.map((level) => {
        const text = level.next.join(";");
        if (!this.levels.has(text)) this.levels.set(text, level);
        return this.levels.get(text) as Level;
      });
      this.automata.set(table, known.set(key, levels));
    }
    return known.get(key);
  }
}
