import type { Renaming } from "./rules/kind.js";
import { byKind, unmapped } from "./rules/kinds.js";
import type { ChoiceSystem } from "./system.js";
import { moveValues } from "./system.js";

/**
 * A test of whether a symmetry keeps the rules, weights and scores of a system whose variables all have `size` values.
 * Rules are matched one to one, each with one of its own kind. Each test is linear in the system, but for sorting.
 */
export function invarianceTest(system: ChoiceSystem, size: number): (symmetry: Renaming) => boolean {
  const describe = byKind((kind, name) => kind.describer?.(system, size) ?? unmapped(name));

  /** How often each rule occurs after the move. */
  const census = (symmetry: Renaming): Map<string, number> => {
    const times = new Map<string, number>();
    moveValues(symmetry.cells, symmetry.values).forEach((image, choice) => {
      const { weight, score } = system.choices[choice];
      if (weight !== 1n || score !== 0n) times.set(`${image} ${weight} ${score}`, 1);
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
    before ??= census({ cells: [...symmetry.cells.keys()], values: [...symmetry.values.keys()] });
    for (const [rule, times] of census(symmetry)) if (before.get(rule) !== times) return false;
    return true;
  };
}
