// The count, what it would take, and its distribution.

import { checkSize, LimitError } from "../../errors.js";
import { formOf } from "../../methods/forms/forms.js";
import { settle } from "../../options.js";
import { checkProblem, isFractional, kindOf, lower, sidesOf, whyNone } from "../../problems/kinds.js";
import type { Problem } from "../../problems/problem.js";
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

/** What only reading a file can tell. */
export interface Inspected {
  warnings: string[];
  statistic?: string;
  weighted: boolean;
  fractional: boolean;
}

export async function inspect(call: Call): Promise<Inspected> {
  const warnings: string[] = [];
  const problem = await build(call, (warning) => warnings.push(warning));
  if (sidesOf(problem).some((side) => typeof side !== "bigint"))
    throw new RangeError("the page needs a number for each side of a model's shape: only the command takes n");
  const fractional = isFractional(problem);
  const weighted = fractional || (call.callee === "readModel" && mayWeigh(problem));
  return { warnings, statistic: kindOf(problem).statistics(problem).own, weighted, fractional };
}

/** A strip may be counted though it is too long to write out. To call its count a total weight is true either way. */
function mayWeigh(problem: Problem): boolean {
  try {
    checkProblem(problem, settle({ maxMemory: EXTRAS_MEMORY }));
    const { system } = lower(problem);
    return formOf(system)
      .weights(system)
      .some((weight) => weight !== 0n && weight !== 1n);
  } catch (error) {
    if (error instanceof LimitError) return true;
    throw error;
  }
}

/** Undefined for a count that would be refused: trying it gives the limit. */
export async function cost({ problem, distinct }: Counting): Promise<Cost | undefined> {
  const plan = await run(planWork(await build(problem), { maxMemory: MEMORY }));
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
