// What a hashed sweep takes, from the sizes of its layers.

import type { Job } from "../../job.js";
import { statesIn } from "../../plan/candidates.js";
import type { Frontier } from "../../plan/frontier.js";
import { semiringOf } from "../../semirings/semirings.js";
import { systemKind } from "../../systems/kinds.js";

// The rates are rough: they only rank, and weigh progress.
export const SECONDS_A_STATE = 4e-8;
export const SECONDS_A_LIMB = 1e-9;
export const SECONDS_A_STEP = 2e-5;
/** With a key of one word and a short count: both layers, the table and the edges. */
export const LEAST_BYTES_A_STATE = 60;

/** A guess at the limbs of one state near the end. */
export function limbsEach({ system, semiring, settings }: Job): number {
  return semiringOf(semiring).wordsEach(systemKind(system).magnitude(system), settings.modulus);
}

/** What the steps of a sweep are like. */
export interface Pace {
  frontier: Frontier;
  limbs: number;
  /** The share of the steps whose transitions must be found, the rest being replayed. */
  expanded: number;
  /** Edges for each state, where some were seen. */
  fanout?: number;
}

/** For layers of 2^bits states. */
export function secondsFor(bits: Float64Array, { frontier, limbs, expanded, fanout = 1 }: Pace): number {
  const each = expanded * (frontier.effort ?? 1) * SECONDS_A_STATE + (3 + limbs) * SECONDS_A_LIMB;
  return frontier.steps * (statesIn(bits) * Math.max(fanout / 1.5, 1) * each + bits.length * SECONDS_A_STEP);
}
