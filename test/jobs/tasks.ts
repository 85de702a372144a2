import { soloMachine } from "../../src/engine/machine.js";
import { ALONE } from "../../src/engine/methods/method.js";
import { METHODS } from "../../src/engine/methods/methods.js";
import { stepsOf } from "../../src/engine/systems/kinds.js";
import { performSystem } from "../../src/engine/task.js";
import { finish } from "../../src/jobs/finish.js";

/** Calls a function while the hashed sweep is the only one. */
export function hashedOnly(call) {
  const all = METHODS.splice(0);
  METHODS.push(...all.filter(({ engine }) => !["dense", "first free cell", "tree", "determinant"].includes(engine)));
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

export const stepsOfTask = (task) => finish(stepsOf(task, task.how.plan));
