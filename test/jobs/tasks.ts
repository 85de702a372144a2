import { formOf, stepsOf } from "../../src/methods/forms/forms.js";
import { ALONE } from "../../src/methods/method.js";
import { METHODS } from "../../src/methods/methods.js";
import { performSystem } from "../../src/planner/task.js";
import { finish } from "../../src/questions/finish.js";
import { soloMachine } from "../../src/wasm/machine.js";

/** Calls a function while the hashed sweep is the only one. */
export function hashedOnly(call) {
  const all = METHODS.splice(0);
  METHODS.push(
    ...all.filter(({ engine }) => !["dense", "ranked", "first free cell", "tree", "determinant"].includes(engine)),
  );
  try {
    return call();
  } finally {
    METHODS.splice(0, Infinity, ...all);
  }
}

/** The first task that a question hands out, if it needs one. */
export const firstTask = (work) =>
  hashedOnly(() => {
    for (const { tasks } of work) if (tasks) return tasks[0];
    return undefined;
  });

export const performed = (task, snapshot?, machine = soloMachine) =>
  performSystem(task, { ...ALONE, snapshot, machine });

export function stepsOfTask(task) {
  const { system = task.system } = formOf(task.system).centered?.(task.system, task.how.settings) ?? {};
  return finish(stepsOf({ ...task, system }, task.how.plan));
}
