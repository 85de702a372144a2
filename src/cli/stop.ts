// Ctrl-C and --timeout end the command in every phase. Between pauses of the work a handler and a timer see to that,
// and in a stretch with no pause, such as parsing a large file, V8's own watchdog does.
import { Script } from "node:vm";
import { LimitError } from "../errors.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Interrupted extends Error {
  override name = "Interrupted";
  override message = "interrupted";
}

let limit: { endsAt: number; error: LimitError } | undefined;
let onStop: (error: Error) => void;
let inside = false;
const onInterrupt = (): void => onStop(new Interrupted());

/** From now on, `stop` hears of Ctrl-C, and of the end of so many seconds. */
export function watch(stop: (error: Error) => void, seconds = Infinity, saved = false): void {
  onStop = stop;
  process.on("SIGINT", onInterrupt);
  if (seconds * 1000 >= LONGEST_TIMER_MS) return;
  const error = new LimitError({
    limit: "time",
    reason: `the time limit of ${seconds} s is up`,
    allowed: seconds,
    unit: "seconds",
    advice: saved ? "run the same command to go on" : "raise --timeout, or see the cost with --plan",
  });
  limit = { endsAt: Date.now() + seconds * 1000, error };
  setTimeout(() => stop(error), seconds * 1000).unref();
}

/**
 * Runs code that may not pause for long. It costs a thread's start, some 0.1 ms, and Node drops a Ctrl-C that comes
 * just as the signal changes hands.
 */
export function stoppable<Result>(run: () => Result): Result {
  if (inside) return run();
  const timeout = limit && Math.max(Math.ceil(limit.endsAt - Date.now()), 1);
  try {
    inside = true;
    Object.assign(globalThis, { [Symbol.for("latticount")]: run });
    return CALL.runInThisContext({ timeout, breakOnSigint: true, displayErrors: false });
  } catch (error) {
    const { code } = (error ?? {}) as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") onInterrupt();
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT" && limit) onStop(limit.error);
    throw error;
  } finally {
    inside = false;
  }
}

/**
 * Makes a system call that may block, unless a time limit is set, and says whether it did. Ctrl-C meanwhile has its
 * default effect, which a shell reports as 130 too.
 */
export function blocking(call: () => boolean): boolean {
  if (limit || inside) return false;
  process.off("SIGINT", onInterrupt);
  const done = call();
  process.on("SIGINT", onInterrupt);
  return done;
}

const CALL = new Script('globalThis[Symbol.for("latticount")]()');
