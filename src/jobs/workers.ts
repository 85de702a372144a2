import { CheckError, LimitError } from "../errors.js";
import type { Part } from "../work.js";
import type { Assignment, Report, Thread } from "./messages.js";

interface Listener {
  signal?: AbortSignal;
  progress(index: number, fraction: number): void;
  finished(index: number, part: Part): void;
}

const ERRORS: Record<string, new (message: string) => Error> = { CheckError, LimitError, RangeError, TypeError };

/** Performs assignments on `size` new workers, and stops them all at the end, at the first failure, or on abort. */
export async function onWorkers(
  assignments: Assignment[],
  size: number,
  { signal, progress, finished }: Listener,
): Promise<void> {
  const { start } = await import("#threads");
  const waiting = assignments.toReversed();
  const threads: Thread[] = [];
  let abort = (): void => {};
  let open = assignments.length;
  try {
    await new Promise<void>((resolve, reject) => {
      signal?.throwIfAborted();
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      for (let i = 0; i < size; i++) {
        let current = waiting.pop() as Assignment;
        const hear = (report: Report): void => {
          if (open === 0) return;
          if ("error" in report)
            throw Object.assign(new (ERRORS[report.error.name] ?? Error)(report.error.message), report.error);
          if ("done" in report) {
            progress(current.index, report.done);
            return;
          }
          finished(current.index, report.part);
          if (--open === 0) resolve();
          if (waiting.length === 0) return;
          current = waiting.pop() as Assignment;
          threads[i].send(current);
        };
        const guarded = (report: Report): void => {
          try {
            hear(report);
          } catch (error) {
            reject(error);
          }
        };
        threads.push(start(guarded, (cause) => reject(new Error(`a worker died, so the run stops: ${cause}`))));
        threads[i].send(current);
      }
    });
  } finally {
    open = 0;
    signal?.removeEventListener("abort", abort);
    for (const thread of threads) thread.stop();
  }
}
