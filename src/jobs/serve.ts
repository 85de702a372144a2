import type { Limit } from "../errors.js";
import { perform } from "../questions/tasks.js";
import type { Assignment, Report, Threads } from "./messages.js";

const REPORT_MS = 100;

/** A worker's side: performs one assignment. It never listens meanwhile, as cancelling terminates the worker. */
export function serve(
  { task, poolSize, tasksAtOnce }: Assignment,
  report: (report: Report) => void,
  poolOf?: Threads["poolOf"],
): void {
  try {
    const work = perform(task, { ...(poolSize > 1 && poolOf?.(poolSize)), tasksAtOnce });
    let next = work.next();
    for (let reported = 0; !next.done; next = work.next()) {
      if (next.value.done === undefined || performance.now() - reported < REPORT_MS) continue;
      report({ done: next.value.done });
      reported = performance.now();
    }
    report({ part: next.value });
  } catch (error) {
    const { name, message } = error as Error;
    report({ error: { ...(error as Partial<Limit>), name, message } });
  }
}
