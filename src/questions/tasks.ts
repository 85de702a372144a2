import { ALONE, type Context } from "../methods/method.js";
import { performSystem, type SystemTask } from "../planner/task.js";
import { type CornerTask, performCorner } from "../triangle/corner.js";
import type { Part, Task, Work } from "../work.js";

/** The work of one task, from its start or from a snapshot. */
export function perform(task: Task, lent: Partial<Context> = {}): Work<Part> {
  return task.engine === "corner"
    ? performCorner(task as CornerTask)
    : performSystem(task as SystemTask, { ...ALONE, ...lent });
}
