// A problem's statistics by name: its own, and a model's further ones.

import { shown } from "../arguments.js";
import type { Settings } from "../options.js";
import type { Written } from "../problems/kind.js";
import { kindOf } from "../problems/kinds.js";
import { OWN_STATISTIC, type ReadRules } from "../problems/model-spec.js";
import type { Problem } from "../problems/problem.js";
import { withoutCutOff } from "../systems/statistic.js";
import type { ChoiceSystem } from "../systems/system.js";
import type { Work } from "../work.js";
import { writeOut } from "./write-out.js";

type Named = Problem & Partial<ReadRules<unknown>>;

/** The names asked for, or else that of the problem's own statistic, or of its only one. Throws a RangeError for others. */
export function checkStatistics(problem: Named, by: readonly string[] | undefined, purpose: string): string[] {
  const own = kindOf(problem).hasStatistic(problem) ? [problem.statisticName ?? OWN_STATISTIC] : [];
  const known = [...own, ...(problem.statistics ?? []).map(({ name }) => name)];
  if (known.length === 0) throw new RangeError(`this problem has no statistic to ${purpose}`);
  const list = known.map(shown).join(", ");
  if (!by) {
    if (own.length === 0 && known.length > 1)
      throw new RangeError(`this problem has the statistics ${list}: choose with by (--by)`);
    return known.slice(0, 1);
  }
  if (by.length === 0) throw new RangeError(`by (--by) needs a statistic: this problem has ${list}`);
  for (const [i, name] of by.entries()) {
    if (!known.includes(name)) throw new RangeError(`unknown statistic ${shown(name)}: this problem has ${list}`);
    if (by.indexOf(name) < i) throw new RangeError(`the statistic ${shown(name)} is named twice`);
  }
  return [...by];
}

/** The problem written out, and for each name a system with the same solutions, whose scores are that statistic's. */
export function* byStatistics(
  problem: Named,
  names: readonly string[],
  given: Settings,
): Work<Written & { settings: Settings; systems: ChoiceSystem[] }> {
  const written = yield* writeOut({ ...problem, by: names } as Problem, given);
  const system = written.system as ChoiceSystem;
  const systems = names.map((name) => {
    const scores = written.statistics?.get(name);
    return scores ? rescored(withoutCutOff(system), (choice) => scores[choice] ?? 0n) : system;
  });
  return { ...written, systems };
}

export function rescored(system: ChoiceSystem, scoreOf: (choice: number) => bigint): ChoiceSystem {
  return { ...system, choices: system.choices.map((choice, index) => ({ ...choice, score: scoreOf(index) })) };
}
