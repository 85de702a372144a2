// What only reading a file or a model can tell.

import { LimitError } from "../../errors.js";
import { isDirected } from "../../lattices/graph-for.js";
import { formOf } from "../../methods/forms/forms.js";
import { settle } from "../../options.js";
import type { OnGraph } from "../../problems/kind.js";
import { checkProblem, isFractional, kindOf, lower, sidesOf } from "../../problems/kinds.js";
import type { Problem } from "../../problems/problem.js";
import type { Call } from "../call.js";
import { build } from "./build.js";
import { EXTRAS_MEMORY } from "./run.js";

export interface Inspected {
  warnings: string[];
  statistic?: string;
  weighted: boolean;
  fractional: boolean;
  /** The count follows the graph's arcs. */
  directed: boolean;
  /** Present where a side is n. */
  family?: { strip: boolean };
}

export async function inspect(call: Call): Promise<Inspected> {
  const warnings: string[] = [];
  const problem = await build(call, (warning) => warnings.push(warning));
  const [kind, sides, isModel] = [kindOf(problem), sidesOf(problem), call.callee === "readModel"];
  if (sides.some((side) => typeof side !== "bigint" && side.of))
    throw new RangeError("the page takes a number or n for each side of a model's shape: only the command takes k");
  const growing = sides.findIndex((side) => typeof side !== "bigint");
  const family = growing < 0 ? undefined : { strip: kind.shape?.repeat?.(problem, growing) !== undefined };
  const fractional = isFractional(problem);
  return {
    warnings,
    statistic: kind.statistics(problem).own,
    weighted: fractional || (isModel && !family && mayWeigh(problem)),
    fractional,
    directed: !isModel && "graph" in problem && isDirected((problem as OnGraph).graph),
    family,
  };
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
