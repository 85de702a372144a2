// What the methods share that keep a value for every set of vertices. They need no keys, so time and memory are known.

import { showBytes } from "../../math/figures.js";
import { semiringOf } from "../../semirings/semirings.js";
import { MAX_HEAP } from "../../wasm/heap.js";
import { memoryLimit } from "../../wasm/memory.js";
import { formOf } from "../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../job.js";
import type { Method } from "../method.js";
import { RATES } from "../rates.js";

export const MOST_VERTICES = 26;

export const SUBSETS: Method["names"] = {
  subsets: `paths, cycles and spanning subgraphs on up to ${MOST_VERTICES} vertices`,
};

/** A cell holds so many bits, and a number past that takes this many times longer. */
const LONG = { bits: 124, times: 20 };

/** The plan for so many values and so much effort on plain counts. */
export function subsetsPlan(
  job: Job,
  engine: string,
  width: number,
  states: number,
  effort: number,
  long = false,
): Plan {
  const { system, semiring, settings } = job;
  const [{ statistic, rounded }, form] = [semiringOf(semiring), formOf(system)];
  const terms = statistic === "kept" && !settings.summed ? Math.max(form.magnitude(system).terms, width) + 2 : 1;
  const isLong = long && !rounded && form.mostBits(system) > 2 * LONG.bits;
  const bytes = (isLong ? 5 : 1) * 16 * terms * states;
  const seconds =
    effort * RATES.stream.effort * (isLong ? LONG.times : 1) * (1 + (terms * (long ? terms : 2)) / 32) +
    bytes * RATES.stream.byte;
  const order = { name: "sets of vertices", sites: [] };
  const plan: Plan = { engine, method: "subsets", order, width, states, bounded: true, bytes, seconds };
  const allowed = tableBytes(settings, MAX_HEAP);
  if (bytes < allowed) return { ...plan, effort: `its tables would take about ${Math.round(seconds)} seconds` };
  const reason = `its tables over subsets would take ${showBytes(bytes)}, and only ${showBytes(allowed)} can be used`;
  return {
    ...plan,
    refusal: memoryLimit(reason, bytes, allowed, bytes < MAX_HEAP ? ["memory", "smaller"] : ["smaller"]),
  };
}
