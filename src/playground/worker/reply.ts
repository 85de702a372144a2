// What the worker says to the page.
import type { Limit } from "../../errors.js";

/** An error as data. Those of a LimitError's fields come along. */
export interface Failure extends Partial<Limit> {
  message: string;
  /** The function that threw, if the problem could not be made. */
  callee?: string;
}

export type Reply = { progress: number } | { item: string } | { output: unknown } | { failure: Failure };

export function reply(message: Reply): void {
  self.postMessage(message);
}
