import type { Context } from "../engine/methods/method.js";
import { ALONE } from "../engine/methods/method.js";
import type { SystemTask } from "../engine/task.js";
import { performSystem } from "../engine/task.js";
import type { CornerTask } from "../triangle/corner.js";
import { performCorner } from "../triangle/corner.js";
import type { Part, Task, Work } from "../work.js";

/** The work of one task, from its start or from a snapshot. */
export function perform(task: Task, lent: Partial<Context> = {}): Work<Part> {
  return task.engine === "corner"
    ? performCorner(task as CornerTask)
    : performSystem(task as SystemTask, { ...ALONE, ...lent });
}
