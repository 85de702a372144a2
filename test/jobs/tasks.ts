import { soloMachine } from "../../src/engine/machine.js";
import { ALONE } from "../../src/engine/methods/method.js";
import { stepsOf } from "../../src/engine/systems/kinds.js";
import { performSystem } from "../../src/engine/task.js";
import { finish } from "../../src/jobs/finish.js";

/** The first task that a question hands out, if it needs one. A tentative one is given up, which brings the next. */
export function firstTask(work) {
  for (let next = work.next(); !next.done; next = work.next(next.value.tasks && [[]])) {
    const [task] = next.value.tasks ?? [];
    if (task && !task.how.plan.tentative) return task;
  }
  return undefined;
}

export const performed = (task, snapshot?, machine = soloMachine) =>
  performSystem(task, { ...ALONE, snapshot, machine });

export const stepsOfTask = (task) => finish(stepsOf(task, task.how.plan));
