// What passes between the driver and a worker.

import type { Limit } from "../errors.js";
import type { Context } from "../methods/method.js";
import type { Part, Task } from "../work.js";

export interface Assignment {
  index: number;
  task: Task;
  /** How many threads the task may use. */
  poolSize: number;
  tasksAtOnce: number;
}

export type Report = { done: number } | { part: Part } | { error: { name: string; message: string } & Partial<Limit> };

export interface Thread {
  send(assignment: Assignment): void;
  stop(): void;
}

/** What "#threads" gives, in Node and in a browser. */
export interface Threads {
  cores(): number;
  start(onReport: (report: Report) => void, onDeath: (cause: string) => void): Thread;
  /** Undefined where threads cannot share a memory. */
  poolOf(threads: number): Omit<Context, "snapshot" | "tasksAtOnce"> | undefined;
}
