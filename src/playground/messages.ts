// What the page and its worker say to each other.
import type { State } from "./state.js";

/** One value of a statistic. The worker writes out the digits, which is slow for large numbers. */
export interface Bar {
  value: number;
  digits: string;
}

export interface Tasks {
  count: { input: State; output: { digits: string; milliseconds: number } };
  picture: { input: State; output: string };
  distribution: { input: State; output: Bar[] };
  lap: {
    input: { size: number; method: "rows" | "corner" | "bigint" };
    output: { digits: string; milliseconds: number };
  };
}

export type Task = keyof Tasks;

export interface Request {
  task: Task;
  input: unknown;
}

export type Reply = { progress: number } | { output: unknown } | { error: string };
