// What a semiring must tell the methods. Its sum over the solutions travels and is stored as a part: a list of integers.

import type { Magnitude } from "../methods/forms/form.js";
import type { Job } from "../methods/job.js";
import type { PlaneKind } from "../methods/sweep/dense/planes.js";
import type { Transitions } from "../methods/sweep/hashed/transitions.js";
import type { Carrier } from "../methods/sweep/space.js";
import type { Step } from "../methods/sweep/steps/step.js";
import type { Settings } from "../options.js";
import type { Machine } from "../wasm/machine.js";
import type { Part } from "../work.js";

export interface Semiring<Result = unknown> {
  /** Whether it needs the statistic. */
  scored: boolean;
  /** A guess at the 64-bit words of one value. */
  wordsEach(magnitude: Magnitude, modulus?: bigint): number;
  /** Present where it adds the scores, or the weights, itself: the steps that the states need. */
  bare?(steps: readonly Step[]): Step[];
  /** Its values on hashed states: one on the first state, or as they were saved. */
  hashed(machine: Machine, job: Job, steps: readonly Step[], saved?: SavedValues & { step: number }): HashedValues;
  /** Its values as planes on dense blocks. Without them, those are not planned. */
  dense?(job: Job): DenseValues | undefined;
  /** The part, from the total weight of the solutions for each value of the statistic. */
  fromTotals(totals: Map<bigint, bigint>, settings: Settings): Part;
  read(part: Part): Result;
  /** Where two parts disagree, as "4, not 5", or undefined if they agree. */
  difference(first: Part, second: Part, modulus?: bigint): string | undefined;
}

export interface HashedValues extends Carrier<Transitions> {
  /** A guess at the bytes of the present states' values near the end. */
  bytesAtEnd(): number;
  save(): SavedValues;
}

export interface DenseValues {
  /** A product of two values is cheap, so two sweeps may meet in the middle. */
  meets: boolean;
  /** Terms above this statistic are dropped. */
  cutOff: number;
  /** Unless they are polynomials of limbs. */
  planes?: PlaneKind;
}

/** A table, and fields of the semiring's own that survive JSON. */
export interface SavedValues {
  table: Uint8Array;
}
