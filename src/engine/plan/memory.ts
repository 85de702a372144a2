// When a sweep is refused for its memory, and in what words.

import type { Limit, Remedy } from "../../errors.js";
import { showAmount, showBytes } from "../../math/figures.js";
import type { Settings } from "../../options.js";
import type { Plan } from "../job.js";
import { tableBytes } from "../job.js";

/** The length of numbers is a rough guess, so only a plan this many times over the memory limit is refused for that. */
const MARGIN = 100;
/** The same for the states alone, by the most cautious reading of their growth. */
const STATES_MARGIN = 4;
/** An extrapolation cannot see that the rest of a problem is easier than its start, but hardly errs by more than this. */
const WORTH_A_TRY = 1e12;
/** With more than this a state, it is the numbers that take the memory, and not the width. */
const LONG_NUMBERS = 4096;

/**
 * How a sweep stands to the memory limit, by the most cautious reading of its estimate: the bytes of everything, and of
 * its states alone. `ceiling` is what its state space can address.
 */
export function judged(plan: Plan, fewestBytes: number, settings: Settings, ceiling: number, stateBytes = 0): Plan {
  if (fewestBytes <= tableBytes(settings, ceiling)) return plan;
  const hopeless = outgrows(Math.max(stateBytes, (STATES_MARGIN * fewestBytes) / MARGIN), settings, ceiling);
  return {
    ...plan,
    tight: true,
    refusal: plan.refusal ?? (hopeless ? outOfMemory(plan, settings, ceiling) : undefined),
  };
}

/** Whether states that will take so much stop a sweep now. Naming the method "sweep" makes it go on to the limit. */
export function outgrows(stateBytes: number, settings: Settings, ceiling: number): boolean {
  return settings.method !== "sweep" && stateBytes >= STATES_MARGIN * tableBytes(settings, ceiling);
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
  const least =
    !stopped && (plan.atLeast ?? 1) < 1 ? ` (${showBytes(bytes * (plan.atLeast as number))} at the least)` : "";
  const reason = long
    ? `${manyTerms ? "the statistic has too many values: the counts" : "the numbers are too long: those"} of ${showAmount(states)} states take ${amount}, and ${limit}`
    : `too wide: the best scan order has width ${plan.width}, for ${stopped ? "at least" : "an estimated"} ` +
      `${showAmount(states)} states in ${stopped ? "over " : ""}${showBytes(bytes)}${least}, and ${limit}`;
  const near = plan.bytes < MARGIN * Math.min(ceiling, 2 ** 40);
  const reducible =
    settings.modulus === undefined &&
    !settings.exact &&
    !manyTerms &&
    (long || (near && plan.bytes > 100 * plan.states));
  const remedies: (Remedy | false)[] = [
    near && !capped && "memory",
    reducible && "modulus",
    !stopped && !plan.bounded && plan.states < WORTH_A_TRY && "sweep",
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
