// A system of choices as a tensor network: small tables, the leaves, that share indices. The count is the sum, over all
// values of the indices, of the product of the leaves' entries.

import { greatestOf, leastOf } from "../../math/integers.js";
import type { Linear } from "../../systems/rules/data.js";
import { type Diagram, outcomeOf } from "../../systems/rules/diagram.js";
import type { Factored } from "../../systems/rules/kind.js";
import { byKind, ruleKind } from "../../systems/rules/kinds.js";
import { linear } from "../../systems/rules/linear.js";
import { tuples } from "../../systems/rules/tuples.js";
import { type ChoiceSystem, choicesBySite } from "../../systems/system.js";

/** A variable, on whose value all its leaves agree, or a sum, to which each of them adds. Values run from 0. */
export interface Index {
  size: number;
  /** A sum must end at `least` or above. Past its size it is dead, or if it is `capped` it stays at the top. */
  sum?: { least: number; capped: boolean };
  /** By value of a variable, the choice that it makes, or -1. */
  choices?: number[];
}

/** The axes of a tensor. The first has the shortest stride. */
export interface Axes {
  indices: number[];
  sizes: number[];
}

export interface Leaf extends Axes {
  /** The values of the indices for each entry that is not 0. */
  rows(): Iterable<number[]>;
  /** The columns whose choices give an entry its weight and score. Each variable has one such leaf. */
  carries: number[];
}

/** Which leaves share which indices. That is all that the search for a tree looks at. */
export interface Skeleton {
  indices: Index[];
  /** At least two. */
  leaves: Axes[];
}

export interface Network extends Skeleton {
  leaves: Leaf[];
}

/** A diagram with more tuples becomes a chain of leaves, one for each level. */
const MOST_TUPLES = 256;

export function isFactorable({ rules }: ChoiceSystem): boolean {
  return rules.every((rule) => ruleKind(rule).factored);
}

/** Linear in the system. The entries of the leaves are made only when they are asked for. */
export function networkOf(system: ChoiceSystem): Network {
  const builder = new Builder(system);
  const factored = byKind((kind) => (kind as Required<typeof kind>).factored(system));
  for (const rule of system.rules) builder.add(factored(rule));
  return builder.finish();
}

class Builder {
  private readonly indices: Index[] = [];
  private readonly leaves: Leaf[] = [];
  /** By site, where it is a variable; and by choice, its variable and its value. */
  private readonly variableOf: number[] = [];
  private readonly placeOf: { variable: number; value: number }[] = [];

  /** Where choices cover several sites, each is a variable of its own, and the site a sum that must be 1. */
  constructor(system: ChoiceSystem) {
    const covered: number[][] = [];
    const declare = (choices: number[]): number => {
      const variable = this.indices.push({ size: choices.length, choices }) - 1;
      for (const [value, choice] of choices.entries()) if (choice >= 0) this.placeOf[choice] = { variable, value };
      return variable;
    };
    choicesBySite(system).forEach((list, site) => {
      if (list.length > 0 && list.every((choice) => system.choices[choice].sites.length === 1))
        this.variableOf[site] = declare(list);
      else covered.push(list);
    });
    for (const choice of system.choices.keys()) if (!this.placeOf[choice]) declare([-1, choice]);
    for (const list of covered) this.addSum(linear(list, 1, 1));
  }

  add(form: Factored): void {
    if (form.sum) this.addSum(form.sum);
    else this.addDiagram(form.sites, form.diagram, form.result);
  }

  finish(): Network {
    const { indices, leaves } = this;
    const carried = new Uint8Array(indices.length);
    for (const leaf of leaves) {
      leaf.carries = [...leaf.indices.keys()].filter(
        (i) => indices[leaf.indices[i]].choices && !carried[leaf.indices[i]],
      );
      for (const index of leaf.indices) carried[index] = 1;
    }
    indices.forEach(({ size }, index) => {
      if (!carried[index]) this.addLeaf([index], () => tuples([size])).carries = [0];
    });
    while (leaves.length < 2) this.addLeaf([], () => [[]]);
    return { indices, leaves };
  }

  private addLeaf(indices: number[], rows: Leaf["rows"], sizes = indices.map((i) => this.indices[i].size)): Leaf {
    return this.leaves[this.leaves.push({ indices, sizes, rows, carries: [] }) - 1];
  }

  /**
   * Terms are shifted to start at 0. The index counts up from the least total or down from the greatest, whichever
   * needs fewer values: "at least 9 of 10" becomes "at most 1 is missing".
   */
  private addSum({ choices, amounts, min, max }: Linear): void {
    const terms = new Map<number, bigint[]>();
    choices.forEach((choice, i) => {
      const { variable, value } = this.placeOf[choice];
      if (!terms.has(variable)) terms.set(variable, new Array(this.indices[variable].size).fill(0n));
      (terms.get(variable) as bigint[])[value] = amounts[i];
    });
    let [low, high] = [0n, 0n];
    for (const byValue of terms.values()) [low, high] = [low + leastOf(byValue), high + greatestOf(byValue)];
    const [least, most] = [greatestOf([min ?? low, low]), leastOf([max ?? high, high])];
    if (least > most) this.addLeaf([], () => []);
    if (least > most || (least === low && most === high)) return;
    const rising = { least: least - low, top: (most === high ? least : most) - low, capped: most === high };
    const falling = { least: high - most, top: high - (least === low ? most : least), capped: least === low };
    const form = falling.top < rising.top ? falling : rising;
    const [top, { capped }] = [Number(form.top), form];
    const index = this.indices.push({ size: top + 1, sum: { least: Number(form.least), capped } }) - 1;
    for (const [variable, byValue] of terms) {
      const zero = form === rising ? leastOf(byValue) : greatestOf(byValue);
      const rows = byValue
        .map((amount, value) => [value, Math.abs(Number(amount - zero))])
        .flatMap(([value, added]) => (capped || added <= top ? [[value, Math.min(added, top)]] : []));
      this.addLeaf([variable, index], () => rows, [byValue.length, 1 + Math.max(...rows.map(([, added]) => added))]);
    }
  }

  private addDiagram(sites: number[], diagram: Diagram, result?: number): void {
    const read = [...sites, ...(result === undefined ? [] : [result])].map((site) => this.variableOf[site]);
    // A variable with no value has already ruled out everything.
    if (read.includes(undefined as never)) return;
    const [variables, last] = [read.slice(0, sites.length), read.slice(sites.length)];
    const sizes = variables.map((variable) => this.indices[variable].size);
    const ending = (row: number[], outcome: number): number[][] =>
      outcome < 0 ? [] : [last.length > 0 ? [...row, outcome] : row];
    if (sites.length < 3 || sizes.reduce((a, b) => a * b) <= MOST_TUPLES) {
      this.addLeaf(read, function* () {
        for (const row of tuples(sizes)) yield* ending(row, outcomeOf(diagram, row));
      });
      return;
    }
    const { levels, outcomes } = diagram;
    const states = [...levels.map(([next]) => next.length), outcomes.length].map(
      (size) => this.indices.push({ size: Math.max(size, 1) }) - 1,
    );
    levels.forEach((level, i) => {
      this.addLeaf([states[i], variables[i], states[i + 1]], function* () {
        for (const [value, next] of level.entries())
          for (const [state, target] of next.entries())
            if (target >= 0 && (i > 0 || state === 0)) yield [state, value, target];
      });
    });
    this.addLeaf([states[levels.length], ...last], () =>
      outcomes.flatMap((outcome, state) => ending([state], outcome)),
    );
  }
}

/** The choices that an entry of a leaf makes. */
export function picksOf({ indices }: Network, leaf: Leaf, row: readonly number[]): number[] {
  return leaf.carries.map((i) => (indices[leaf.indices[i]].choices as number[])[row[i]]).filter((pick) => pick >= 0);
}
