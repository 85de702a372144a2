// When a sweep is refused for its memory, and in what words.

import type { Limit, Remedy } from "../../errors.js";
import { showAmount, showBytes } from "../../math/figures.js";
import type { Settings } from "../../options.js";
import { limbsFor } from "../../semirings/integers.js";
import { semiringOf } from "../../semirings/semirings.js";
import { memoryLimit } from "../../wasm/memory.js";
import { formOf } from "../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../job.js";

/** The length of numbers is a rough guess, so only a plan this many times over the memory limit is refused for that. */
const MARGIN = 100;
/** A plan whose states alone take this many times the limit, by the most cautious forecast, is refused too. */
const STATES_MARGIN = 4;
/** Up to so many estimated states, the advice is to try anyway: the rest may be easier than the start. */
const WORTH_A_TRY = 1e12;
/** No machine is taken to have more. */
const MOST_BYTES = 2 ** 40;
/** What a state takes beside its numbers. */
const STATE_BYTES = 60;
/** From so many bytes a state, its numbers are named as the cause. */
const LONG_NUMBERS = 512;

/**
 * Marks a plan as tight or refused if it is over the memory limit. `fewestBytes` is the most cautious estimate of all
 * its bytes, `stateBytes` that of its states alone, and `ceiling` what its state space can address.
 */
export function judged(job: Job, plan: Plan, fewestBytes: number, ceiling: number, stateBytes = 0): Plan {
  if (fewestBytes <= tableBytes(job.settings, ceiling)) return plan;
  const hopeless = outgrows(Math.max(stateBytes, (STATES_MARGIN * fewestBytes) / MARGIN), job.settings, ceiling);
  return { ...plan, tight: true, refusal: plan.refusal ?? (hopeless ? outOfMemory(job, plan, ceiling) : undefined) };
}

/** Whether a sweep whose states will take so many bytes is refused. Naming the method "sweep" overrides that. */
export function outgrows(stateBytes: number, settings: Settings, ceiling: number): boolean {
  return settings.method !== "sweep" && stateBytes >= STATES_MARGIN * tableBytes(settings, ceiling);
}

/** Where a sweep met the limit. `numberBytes` is what the numbers of one state take, if that is known. */
export interface Stopped {
  states: number;
  bytes: number;
  numberBytes?: number;
}

/** The limit that a sweep meets, by its plan or where it stopped. A remedy is named only if the job would then fit. */
export function outOfMemory(
  { system, semiring, settings }: Job,
  plan: Plan,
  ceiling: number,
  stopped?: Stopped,
): Limit {
  const { bits, terms: guessed } = formOf(system).magnitude(system);
  // No count is longer than the proved bound, so the bytes beyond that are further terms.
  const seen = (stopped?.numberBytes ?? 0) / 8 / limbsFor(formOf(system).mostBits(system), settings.modulus);
  const [guess, residueBytes] = [settings.modulus, 2n].map(
    (modulus) => 8 * semiringOf(semiring).wordsEach({ bits, terms: Math.max(guessed, seen) }, modulus),
  );
  const { states, bytes, numberBytes = guess }: Stopped = stopped ?? plan;
  // Two layers are held at once.
  const fitsWith = (each: number): boolean =>
    Math.max(states, plan.states) * (STATE_BYTES + 2 * each) < tableBytes(settings, ceiling);
  // Where a modulus would not even quarter a state's bytes, they are many short counts and not a few long ones.
  const manyTerms = numberBytes < 4 * residueBytes && residueBytes > 8;
  // The number of terms is a guess, and may be twice as high.
  const residuesFit = fitsWith(residueBytes > 8 ? 2 * residueBytes : residueBytes);
  const long = numberBytes >= LONG_NUMBERS && (manyTerms ? fitsWith(8) : residuesFit);

  const capped = tableBytes(settings) >= ceiling;
  const limit = capped
    ? `one sweep can hold ${showBytes(ceiling)}`
    : `the memory limit is ${showBytes(settings.maxMemory)}`;
  const amount = `${stopped ? "over" : "an estimated"} ${showBytes(bytes)}`;
  const leastBytes = plan.bytes * (plan.atLeast ?? 1);
  const least = !stopped && leastBytes < bytes ? ` (${showBytes(leastBytes)} at the least)` : "";
  const reason = long
    ? `${manyTerms ? "the statistic has too many values: the counts" : "the numbers are too long: those"} of ${showAmount(states)} states take ${amount}, and ${limit}`
    : `too wide: the best scan order has width ${plan.width}, for ${stopped && states >= plan.states ? "at least" : "an estimated"} ` +
      `${showAmount(Math.max(states, plan.states))} states in ${stopped ? "over " : ""}${showBytes(bytes)}${least}, and ${limit}`;
  const reducible = settings.modulus === undefined && !settings.exact && numberBytes >= STATE_BYTES + 2 * residueBytes;
  const remedies: Remedy[] = [];
  if (!capped && leastBytes < Math.min(ceiling, MOST_BYTES)) remedies.push("memory");
  if (reducible && residuesFit) remedies.push("modulus");
  if (!stopped && !plan.bounded && plan.method === "sweep" && plan.states < WORTH_A_TRY) remedies.push("sweep");
  remedies.push(long ? "smaller" : "narrower");
  return memoryLimit(reason, bytes, capped ? ceiling : settings.maxMemory, remedies);
}
