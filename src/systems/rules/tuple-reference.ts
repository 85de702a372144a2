// The plain meaning of a rule that gives each tuple of values an outcome.

import { type ChoiceSystem, choicesBySite } from "../system.js";
import type { Reference } from "./kind.js";
import { FORBIDDEN } from "./tuples.js";

/** The memory has a digit for each variable's value, and a last one for the result's. */
export function digitReference<Own extends { sites: number[]; result?: number }>(
  system: ChoiceSystem,
  outcomeOf: (rule: Own, row: number[]) => number,
): (rule: Own) => Reference {
  const bySite = choicesBySite(system);
  const bits = 32 - Math.clz32(bySite.reduce((most, values) => Math.max(most, values.length), 0));
  return (rule) => {
    const { sites, result } = rule;
    const read = result === undefined ? sites : [...sites, result];
    const digits = read.flatMap((site, column) => bySite[site].map((_, value) => [value, bits * column]));
    return {
      choices: read.flatMap((site) => bySite[site]),
      note: (memory, index) => memory + (BigInt(digits[index][0]) << BigInt(digits[index][1])),
      holds(memory) {
        const row = read.map((_, column) => Number(BigInt.asUintN(bits, memory >> BigInt(bits * column))));
        const outcome = outcomeOf(rule, row.slice(0, sites.length));
        return result === undefined ? outcome !== FORBIDDEN : outcome === row[sites.length];
      },
    };
  };
}
