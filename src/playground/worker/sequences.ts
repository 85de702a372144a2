// The answers about a family of problems in n.
import type { Exact } from "../../questions/exact.js";
import { recurrenceWork, showRecurrence } from "../../questions/recurrence.js";
import { showExact } from "../../questions/show.js";
import { eachWeight } from "../../questions/terms.js";
import type { Call } from "../call.js";
import { build } from "./build.js";
import type { Counting } from "./counts.js";
import { reply } from "./reply.js";
import { MEMORY, run } from "./run.js";

/** Each term is sent as it comes, so a limit or Cancel leaves those before it. */
export async function terms({
  problem,
  distinct,
  from,
  last,
}: Counting & { from: number; last: number }): Promise<void> {
  const work = eachWeight(await build(problem), last, { from, distinct, maxMemory: MEMORY });
  await run(work, (term) => reply({ item: showExact(term as Exact) }));
}

export async function recurrence(problem: Call): Promise<{ order: number; formula: string; series: string }> {
  const found = await run(recurrenceWork(await build(problem), { maxMemory: MEMORY }));
  return { order: found.signature.length, ...showRecurrence(found) };
}
