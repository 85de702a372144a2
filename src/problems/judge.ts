// Conditions on variables, evaluated as they were stated.

import type { Integer } from "../arguments.js";
import { sum } from "../math/integers.js";
import { componentSizes } from "../systems/rules/connectivity.js";
import type { Table } from "../systems/rules/tuples.js";
import type { Value } from "./conditions.js";
import { identity, placeIn } from "./conditions.js";
import type { Verdict } from "./kind.js";
import type { Applied } from "./variables.js";

/** The verdict on an assignment, by conditions on its variables' numbers. */
export function judgeVariables(
  domains: readonly Value[][],
  applied: readonly Applied[],
  cutOff?: Integer,
): (assignment: Value[]) => Verdict {
  const indexes = new Map<Table, Map<string, number>>();
  const outcomeOf = (table: Table, row: number[]): number => {
    const index = indexes.get(table) ?? new Map(table.rows.map((listed, i) => [listed.join(), table.outcomes[i]]));
    indexes.set(table, index);
    return index.get(row.join()) ?? table.otherwise;
  };
  return (assignment) => {
    let [weight, score] = [1n, 0n];
    for (const { on, condition } of applied) {
      const values = on.map((site) => assignment[site]);
      if (condition.kind === "table") {
        const row = on.map((site) => domains[site].indexOf(assignment[site]));
        const effect = condition.effects[outcomeOf(condition.table, row)];
        weight *= effect?.weight ?? 0n;
        score += BigInt(effect?.score ?? 0);
      } else if (condition.kind === "sum") {
        const { values: counted, coefficients, range } = condition;
        const total = counted
          ? BigInt(values.filter((value) => placeIn(counted, value) >= 0).length)
          : sum(values.map((value, i) => BigInt(value) * BigInt(coefficients?.[i] ?? 1)));
        if (!range) score += total;
        else if (total < range[0] || total > range[1]) weight = 0n;
      } else if (condition.kind === "connected") {
        const chosen = values.map((value) => placeIn(condition.values, value) >= 0);
        if (!condition.graph || !componentSizes(condition.graph, chosen)) weight = 0n;
      } else if (new Set(values.map(identity)).size < values.length) weight = 0n;
    }
    return { weight: score > (cutOff ?? score) ? 0n : weight, score };
  };
}
