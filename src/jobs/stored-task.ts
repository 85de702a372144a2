import { compact } from "../arguments.js";
import type { SystemTask } from "../engine/task.js";
import type { Task } from "../work.js";

export function storedTask(task: Task): object {
  const { system } = task as SystemTask;
  if (system?.kind !== "choices") return task;
  const rules = system.rules.map((rule) =>
    rule.kind === "tally"
      ? {
          ...rule,
          amounts: rule.amounts.map(compact),
          min: optional(rule.min) ?? -Infinity,
          max: optional(rule.max) ?? Infinity,
        }
      : rule,
  );
  const choices = system.choices.map((choice) => ({ ...choice, score: compact(choice.score) }));
  return { ...task, system: { ...system, choices, rules, cutOff: optional(system.cutOff) } };
}

const optional = (value?: bigint) => (value === undefined ? undefined : compact(value));
