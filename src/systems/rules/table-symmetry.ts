// Tables under a symmetry.

import { boxPoints, volume } from "../../lattices/board.js";
import { memo } from "../../memo.js";
import { type ChoiceSystem, choicesBySite, type Rule, valueNumbers } from "../system.js";
import type { TableRule } from "./data.js";
import type { Description, Orbits, Renaming } from "./kind.js";
import { distinctScope, FORBIDDEN, mapRows, type Table } from "./tuples.js";

const ALLOWED = "1:0";

/** By old variable and value number, the number of its orbit among the values of the new variable, or -1. */
export function orbitNumbers({ system, choices: orbits, orbitOf }: Orbits): number[][] {
  const { numberOf } = valueNumbers({ ...system, choices: orbits });
  return choicesBySite(system).map((values) => values.map((choice) => numberOf[orbitOf[choice]] ?? -1));
}

/** The weight and score of each outcome, from the choices of a result. */
export function effectTexts({ choices }: ChoiceSystem, outcomes: readonly number[]): string[] {
  return outcomes.map((choice) => `${choices[choice].weight}:${choices[choice].score}`);
}

/** Each variable is read off its cycle's. A table with a result is kept as often as it occurs, for its weight. */
export function mergeTables(rules: TableRule[], orbits: Orbits): Rule[] {
  const { cycleOf } = orbits;
  const renumbered = orbitNumbers(orbits);
  // The engine replays a step only where its tables are the same objects.
  const once = memo<Table>();
  const numbers = new Map<Table, number>();
  const merged = new Map<string, TableRule>();
  for (const rule of rules) {
    const columns = rule.sites.toSorted((a, b) => cycleOf[a] - cycleOf[b]);
    const scope = columns.map((site) => cycleOf[site]);
    const from = columns.map((site) => rule.sites.indexOf(site));
    const maps = columns.map((site) => renumbered[site]);
    const key = `${from} ${scope.map((site) => scope.indexOf(site))} ${maps.join(";")}`;
    // Column i is the old column from[i], with value v called maps[i][v]. Rows with a value that is gone are dropped.
    const translate = (row: number[]): number[] | false =>
      from.every((column, i) => maps[i][row[column]] !== -1) && from.map((column, i) => maps[i][row[column]]);
    const table = once(rule.table, key, () => distinctScope(scope, mapRows(rule.table, translate)));
    if (!numbers.has(table)) numbers.set(table, numbers.size);
    const [sites, result] = [[...new Set(scope)], rule.result === undefined ? undefined : cycleOf[rule.result]];
    merged.set(`${sites} ${numbers.get(table)} ${result}`, { kind: "table", sites, table, result });
  }
  return [...merged.values()];
}

/**
 * Tables get the same text just when they mean the same, however they were written. One that says nothing gets none.
 */
export function tableDescriber(system: ChoiceSystem): (rule: TableRule, symmetry: Renaming) => Description | undefined {
  const bySite = choicesBySite(system);
  const forms = new Map<string, number>();
  const once = memo<number>();

  const formOf = ({ sites, table, result }: TableRule, columns: number[], values: readonly number[]): number => {
    const effects = result === undefined ? undefined : effectTexts(system, bySite[result]);
    const sizes = columns.map((column) => bySite[sites[column]].length);
    return once(table, `${columns} ${sizes} ${values} ${effects}`, () => {
      const effect = (outcome: number): string => (outcome === FORBIDDEN ? "0" : (effects?.[outcome] ?? ALLOWED));
      const rows = table.rows.map((row, i): [string, string] => [
        columns.map((column) => values[row[column]] ?? row[column]).join(),
        effect(table.outcomes[i]),
      ]);
      const text = tableText(new Map(rows), effect(table.otherwise), sizes);
      if (!forms.has(text)) forms.set(text, text === ALLOWED ? -1 : forms.size);
      return forms.get(text) as number;
    });
  };

  return (rule, { cells, values }) => {
    const moved = rule.sites.map((site) => cells[site]);
    const columns = [...moved.keys()].sort((a, b) => moved[a] - moved[b]);
    const form = formOf(rule, columns, values);
    const counted = rule.result !== undefined;
    return form < 0 ? undefined : { text: `${columns.map((column) => moved[column])} ${form} ${counted}`, counted };
  };
}

/** The effect that over half of all tuples have, if any, and then the other tuples in order. */
function tableText(listed: Map<string, string>, otherwise: string, sizes: number[]): string {
  let usual: string | undefined = otherwise;
  if (volume(sizes) <= 2 * listed.size) {
    for (const row of boxPoints(sizes)) {
      if (!listed.has(row.join())) listed.set(row.join(), otherwise);
    }
    const middle = [...listed.values()].sort()[listed.size >> 1];
    const share = [...listed.values()].filter((effect) => effect === middle).length;
    usual = 2 * share > listed.size ? middle : undefined;
  }
  const others = [...listed].filter(([, effect]) => effect !== usual).map((entry) => entry.join("="));
  return [usual, ...others.sort()].join(" ");
}
