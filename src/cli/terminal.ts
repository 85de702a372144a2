// Standard output for results, and standard error for progress and messages.

import { writeSync } from "node:fs";
import { blocking, stoppable } from "./stop.js";

const PROGRESS_AFTER_MS = 1000;
const CLEAR_LINE = "\r\x1b[K";

/** An empty pipe takes this much at once. */
const PIPE_BYTES = 4096;

let lines = 0;
let showing = false;
let fraction: number | undefined;

function clearProgress(): void {
  if (showing) process.stderr.write(CLEAR_LINE);
  showing = false;
}

/** Writes a line. While a reader is not ready it waits, in a way that Ctrl-C and the time limit can end. */
export function print(text: string): void {
  clearProgress();
  let rest = Buffer.from(`${text}\n`);
  const wrote = (): boolean => {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // A reader that has seen enough, such as head, is no error.
      if (code === "EPIPE" || code === "ECONNRESET") process.exit(0);
      if (code !== "EAGAIN") quit(1, `cannot write the result: ${message}`);
    }
    return rest.length === 0;
  };
  // Opening the stream makes a write to a full pipe return, but takes as long as counting the default triangle.
  if (lines++ === 0 && rest.length < PIPE_BYTES && blocking(wrote)) return;
  void process.stdout;
  if (wrote()) return;
  stoppable(() => {
    while (!wrote()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  });
}

/** One line of JSON, with bigints as strings. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, field) => (typeof field === "bigint" ? String(field) : field));
}

export function say(message: string): void {
  clearProgress();
  process.stderr.write(`latticount: ${message}\n`);
}

export function quit(code: number, message: string): never {
  say(message);
  process.exit(code);
}

export function noteProgress(done: number): void {
  fraction = done;
}

/** From a second on, keeps a line of progress on a terminal. */
export function startProgress(): void {
  const draw = (): void => {
    if (!process.stderr.isTTY) return;
    const percent = fraction === undefined ? "working" : `${Math.floor(100 * fraction)}%`;
    process.stderr.write(`${CLEAR_LINE}${percent}, ${Math.round(performance.now() / 1000)} s`);
    showing = true;
  };
  setTimeout(() => {
    draw();
    setInterval(draw, 250).unref();
  }, PROGRESS_AFTER_MS).unref();
  process.on("exit", clearProgress);
}
