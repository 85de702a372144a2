// The synchronous driver.

import type { Work } from "../work.js";
import { perform } from "./tasks.js";

/** Runs work on this thread, as far as its items are asked for. */
export function* items<Item, Result = void>(work: Work<Result>): Generator<Item, Result> {
  try {
    for (let next = work.next(); ; next = work.next(next.value.tasks?.map((task) => finish(perform(task))))) {
      if (next.done) return next.value;
      if ("item" in next.value) yield next.value.item as Item;
    }
  } finally {
    work.return(undefined as Result);
  }
}

/** Runs work to its end on this thread. */
export function finish<Result>(work: Work<Result>): Result {
  const running = items(work);
  for (;;) {
    const next = running.next();
    if (next.done) return next.value;
  }
}

/** A question as a function that answers on the calling thread. */
export function blocking<Args extends unknown[], Result>(
  work: (...args: Args) => Work<Result>,
): (...args: Args) => Result {
  return (...args) => finish(work(...args));
}
