// The count, what it would take, and its distribution.

import { checkSize } from "../../errors.js";
import { whyNone } from "../../problems/kinds.js";
import { COUNT } from "../../questions/count.js";
import { planWork } from "../../questions/plan.js";
import { distributionWork } from "../../questions/split.js";
import type { Call } from "../call.js";
import { build } from "./build.js";
import { type Cost, EXTRAS_MEMORY, MEMORY, run, type Total, timed } from "./run.js";

/** More would stall the page. */
const MOST_BARS = 1000;

export interface Counting {
  problem: Call;
  distinct?: "board";
}

export interface Bar {
  value: number;
  digits: string;
}

/** Undefined for a count that would be refused: trying it gives the limit. Throws a LimitError past the page's memory. */
export async function cost({ problem, distinct }: Counting): Promise<Cost | undefined> {
  const plan = await run(planWork(await build(problem), { maxMemory: MEMORY }));
  // The library would try in spite of an estimate, and the visitor would wait for a likely refusal.
  checkSize(plan.refusal ? 0 : plan.bytesEstimate, "bytes", MEMORY, { limit: "memory" });
  // A count up to symmetry starts with the plain one.
  const atLeast = plan.atLeast || distinct !== undefined;
  return plan.refusal ? undefined : { seconds: plan.secondsEstimate, bytes: plan.bytesEstimate, atLeast };
}

export async function count({ problem: call, distinct }: Counting): Promise<Total> {
  const problem = await build(call);
  const [shown, milliseconds] = await timed(COUNT.answer(problem, { maxMemory: MEMORY, distinct }));
  return { digits: shown?.record.count as string, milliseconds, reason: whyNone(problem) };
}

export async function distribution(problem: Call): Promise<Bar[]> {
  const { from, counts } = await run(distributionWork(await build(problem), { maxMemory: EXTRAS_MEMORY }));
  const first = counts.findIndex((total) => total !== 0n);
  checkSize(counts.length - first, "bars", MOST_BARS);
  return counts.slice(first).map((total, i) => ({ value: from + first + i, digits: String(total) }));
}
