import { verdict } from "../kind.js";
import type { ConditionKind, Spelling } from "./kind.js";
import { identity, type Value } from "./values.js";

export const ALL_DIFFERENT: Spelling = {
  type: "any",
  roles: ["constraint"],
  takes: "any",
  read({ allDifferent }: { allDifferent: unknown }, { where }) {
    if (allDifferent !== true) throw new TypeError(`allDifferent of ${where} can only be true`);
    return { kind: "allDifferent" };
  },
};

export const allDifferentKind: ConditionKind = {
  anyLength: () => true,
  entries: (_condition, _scope, values) => values,
  bounds: (_condition, values) => [values.length],

  lower({ on, outside }, into) {
    const holders = new Map<Value, Map<number, bigint>>();
    const sites = on.filter((site) => site >= 0);
    for (const site of sites) {
      into.domains[site].forEach((value, number) => {
        const [own, choice] = [holders.get(identity(value)) ?? new Map(), into.choice(site, number)];
        holders.set(identity(value), own.set(choice, (own.get(choice) ?? 0n) + 1n));
      });
    }
    if (outside && sites.length < on.length) {
      into.addSum(holders.get(identity(outside.value)) ?? new Map(), [0, 1 - (on.length - sites.length)]);
      holders.delete(identity(outside.value));
    }
    // With as many variables as values each value is used, and saying so prunes much sooner.
    for (const own of holders.values()) into.addSum(own, [holders.size === sites.length ? 1 : 0, 1]);
  },

  judge: (_condition, values) => verdict(new Set(values.flatMap(identity)).size === values.flat().length),
};
