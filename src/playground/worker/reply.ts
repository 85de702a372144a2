// What the worker says to the page.

import type { Limit } from "../../errors.js";
import type { Phrase } from "../../phrase.js";

/** An error as data. Its own fields come along, such as a LimitError's. */
export interface Failure extends Partial<Limit> {
  message: string;
  /** The function that threw, if the problem could not be made. */
  callee?: string;
  /** The message in parts, where it names flags. */
  phrase?: Phrase;
  /** The name that fits no vertex, or several. */
  vertex?: string;
  /** A part of the page could not be fetched. */
  unreachable?: boolean;
}

export type Reply = { progress: number } | { item: string } | { output: unknown } | { failure: Failure };

export function reply(message: Reply): void {
  self.postMessage(message);
}
