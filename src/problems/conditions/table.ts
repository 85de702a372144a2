// A condition that lists tuples.

import { tableRule } from "../../systems/rules/table.js";
import { distinctScope, lookUp, mapRows, type Table } from "../../systems/rules/tuples.js";
import type { Verdict } from "../kind.js";
import type { Effect } from "./assembly.js";
import type { Condition, ConditionKind } from "./kind.js";

/** A condition that gives each tuple an outcome, which has an effect. */
export interface WithEffects extends Condition {
  effects: Effect[];
}

export interface Tabulated extends WithEffects {
  kind: "table";
  table: Table;
}

/** What all such conditions share. */
export const BY_EFFECTS = {
  anyLength: (): boolean => false,
  isTerm: ({ effects }: WithEffects): boolean => effects.some(({ score }) => score !== 0),
  entries: ({ effects }: WithEffects, scope: number): number =>
    scope + (scope > 1 && effects.length > 1 ? 1 + 2 * effects.length : 0),
  amounts: ({ effects }: WithEffects): number[] => effects.map(({ score }) => Number(score)),
};

export function verdictOf(effect: Effect | undefined): Verdict {
  return { weight: effect?.weight ?? 0n, score: BigInt(effect?.score ?? 0) };
}

export const tableKind: ConditionKind<Tabulated> = {
  ...BY_EFFECTS,

  lower({ on, condition, outside, anchor }, into) {
    const sizes = on.map((site) => into.domains[site]?.length ?? -1);
    const inside = outside
      ? into.shared(condition, String(sizes), () => onBoard(condition.table, sizes, outside.number))
      : condition.table;
    const present = on.filter((site) => site >= 0);
    const sites = [...new Set(present)];
    const repeats = sites.length < present.length && String(present.map((site) => sites.indexOf(site)));
    const table = repeats ? into.shared(inside, repeats, () => distinctScope(present, inside)) : inside;
    into.addOutcomes(
      { on: sites, anchor },
      condition.effects,
      (row) => lookUp(table, row),
      (result) => tableRule(sites, table, result),
    );
  },

  judge: ({ table, effects }, _values, numbers) => verdictOf(effects[lookUp(table, numbers)]),
};

/** Without the columns of size -1, which must have the value `outside`, and with only values below the other sizes. */
function onBoard(table: Table, sizes: number[], outside: number): Table {
  const fits = (value: number, i: number): boolean => (sizes[i] < 0 ? value === outside : value < sizes[i]);
  return mapRows(table, (row) => row.every(fits) && row.filter((_, i) => sizes[i] >= 0));
}
