// When a sweep is refused for its memory, and in what words.

import type { Limit, Remedy } from "../../errors.js";
import { showAmount, showBytes } from "../../math/figures.js";
import type { Settings } from "../../options.js";
import type { Plan } from "../job.js";
import { tableBytes } from "../job.js";

/** An estimate can be far off, so only one this many times over the memory limit stops a run before it starts. */
const MARGIN = 100;
/** With more than this a state, it is the numbers that take the memory, and not the width. */
const LONG_NUMBERS = 4096;

/**
 * How a sweep stands to the memory limit, by the most cautious reading of its estimate. `ceiling` is what its state space
 * can address. Naming the method "sweep" overrules the estimate: the run then goes on until it meets the limit.
 */
export function judged(plan: Plan, fewestBytes: number, settings: Settings, ceiling: number): Plan {
  const room = Math.min(tableBytes(settings), ceiling);
  const hopeless = fewestBytes >= MARGIN * room && settings.method !== "sweep";
  if (fewestBytes <= room) return plan;
  return {
    ...plan,
    tight: true,
    refusal: plan.refusal ?? (hopeless ? outOfMemory(plan, settings, ceiling) : undefined),
  };
}

/** The limit that a sweep meets, by its plan, or where it `stopped` with so many states and bytes. */
export function outOfMemory(
  plan: Plan,
  settings: Settings,
  ceiling: number,
  stopped?: { states: number; bytes: number },
  /** Each state has a short number for every value of the statistic. */
  manyTerms = false,
): Limit {
  const { states, bytes } = stopped ?? plan;
  const capped = tableBytes(settings) >= ceiling;
  const limit = capped
    ? `one sweep can hold ${showBytes(ceiling)}`
    : `the memory limit is ${showBytes(settings.maxMemory)}`;
  const long = bytes > LONG_NUMBERS * states && bytes > 2 ** 20;
  const amount = `${stopped ? "over" : "an estimated"} ${showBytes(bytes)}`;
  const reason = long
    ? `${manyTerms ? "the statistic has too many values: the counts" : "the numbers are too long: those"} of ${showAmount(states)} states take ${amount}, and ${limit}`
    : `too wide: the best scan order has width ${plan.width}, for ${stopped ? "at least" : "an estimated"} ` +
      `${showAmount(states)} states in ${stopped ? "over " : ""}${showBytes(bytes)}, and ${limit}`;
  const near = plan.bytes < MARGIN * Math.min(ceiling, 2 ** 40);
  const reducible =
    settings.modulus === undefined &&
    !settings.exact &&
    !manyTerms &&
    (long || (near && plan.bytes > 100 * plan.states));
  const remedies: (Remedy | false)[] = [
    near && !capped && "memory",
    reducible && "modulus",
    long ? "smaller" : "narrower",
  ];
  const allowed = capped ? ceiling : settings.maxMemory;
  return {
    limit: "memory",
    reason,
    needed: bytes,
    allowed,
    unit: "bytes",
    remedies: remedies.filter((way) => way !== false),
  };
}
