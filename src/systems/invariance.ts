import type { Renaming } from "./rules/kind.js";
import { byKind, unmapped } from "./rules/kinds.js";
import { type ChoiceSystem, valueNumbers } from "./system.js";

/**
 * A test of whether a symmetry keeps the rules, weights and scores of a system of variables.
 * Rules are matched one to one, each with one of its own kind. Each test is linear in the system, but for sorting.
 */
export function invarianceTest(system: ChoiceSystem): (symmetry: Renaming) => boolean {
  const describe = byKind((kind, name) => kind.describer?.(system) ?? unmapped(name));
  const { numberOf } = valueNumbers(system);

  /** How often each rule occurs after the move. */
  const census = (symmetry: Renaming): Map<string, number> => {
    const times = new Map<string, number>();
    system.choices.forEach(({ sites: [site], weight, score }, choice) => {
      if (site >= symmetry.cells.length || (weight === 1n && score === 0n)) return;
      times.set(
        `${symmetry.cells[site]} ${symmetry.values[numberOf[choice]] ?? numberOf[choice]} ${weight} ${score}`,
        1,
      );
    });
    for (const rule of system.rules) {
      const description = describe(rule, symmetry);
      const key = `${rule.kind} ${description?.text}`;
      if (description) times.set(key, description.counted ? (times.get(key) ?? 0) + 1 : 1);
    }
    return times;
  };

  let before: Map<string, number> | undefined;
  return (symmetry) => {
    before ??= census({ cells: [...symmetry.cells.keys()], values: [] });
    for (const [rule, times] of census(symmetry)) if (before.get(rule) !== times) return false;
    return true;
  };
}

/** Whether renaming these values of the first so many variables keeps the system. An exchange and a rotation generate all renamings. */
export function treatsAlike(system: ChoiceSystem, variables: number, values: readonly number[]): boolean {
  const keeps = invarianceTest(system);
  return (values.length > 2 ? [values.slice(0, 2), values] : [values]).every((cycle) => {
    const renaming = [...Array(Math.max(-1, ...values) + 1).keys()];
    for (const [i, value] of cycle.entries()) renaming[value] = cycle[(i + 1) % cycle.length];
    return keeps({ cells: [...Array(variables).keys()], values: renaming });
  });
}
