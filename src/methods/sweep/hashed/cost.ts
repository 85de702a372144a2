// What a hashed sweep takes, from the sizes of its layers.

import { semiringOf } from "../../../semirings/semirings.js";
import { formOf } from "../../forms/forms.js";
import type { Job } from "../../job.js";
import { RATES } from "../../rates.js";
import { statesIn } from "../candidates.js";
import { type Forecast, greatest } from "../forecast.js";
import type { Frontier } from "../frontier.js";
import type { Transitions } from "./transitions.js";

/** The table of a larger layer no longer fits the cache. */
const CACHED_BITS = 15;
/** With a key of one word and a short count: both layers, the table and the edges. */
export const LEAST_BYTES_A_STATE = 60;

/** A guess at the limbs of one state near the end. */
export function limbsEach({ system, semiring, settings }: Job): number {
  return semiringOf(semiring).wordsEach(formOf(system).magnitude(system), settings.modulus);
}

/** The bytes of the states alone: the cautious forecast, or half its geometric mean with the likely one if more. */
export function stateBytesOf({ bits, least }: Forecast): number {
  return LEAST_BYTES_A_STATE * 2 ** Math.max(least, (least + greatest(bits)) / 2 - 1);
}

/** What the steps of a sweep are like. */
export interface Pace {
  frontier: Frontier;
  limbs: number;
  /** The share of the steps whose transitions must be found, the rest being replayed. */
  expanded: number;
  /** Where some layers were seen: the edges for each state, and the bytes of a key. */
  fanout?: number;
  keyBytes?: number;
}

/** What the steps so far were like. */
export class Traffic {
  edges = 0;
  private states = 0;
  private keyBytes = 8;

  add({ edges, source, target }: Transitions): void {
    this.edges += edges;
    this.states += Math.max(source.size, target.size);
    this.keyBytes = Math.max(this.keyBytes, target.keyBytes);
  }

  each(): Pick<Pace, "fanout" | "keyBytes"> {
    return { fanout: this.edges / Math.max(this.states, 1), keyBytes: this.keyBytes };
  }
}

/** How many times dearer an edge is to find than one between keys of a word, over plain fields. */
export function effortOf({ effort = 1 }: Frontier, keyBytes: number): number {
  return (effort * (24 + keyBytes)) / 32;
}

/** For layers of 2^bits states. */
export function secondsFor(bits: Float64Array, { frontier, limbs, expanded, fanout = 1, keyBytes = 8 }: Pace): number {
  const missing = 1 + Math.min(Math.max(greatest(bits) - CACHED_BITS, 0) / 4, 1.5);
  const each = expanded * missing * effortOf(frontier, keyBytes) * RATES.hashed.state + (3 + limbs) * RATES.hashed.limb;
  return frontier.steps * (statesIn(bits) * Math.max(fanout / 1.3, 1) * each + bits.length * RATES.hashed.step);
}
