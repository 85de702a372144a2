// The semirings that have kernels on hashed states.

import type { SemiringName } from "../../../semirings/semirings.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Job } from "../../job.js";
import type { Step } from "../steps/step.js";
import { BestCarrier } from "./best.js";
import { Doubles, WideFloats } from "./floats.js";
import { LimbCarrier } from "./limb-carrier.js";
import { SparseCarrier } from "./sparse.js";
import type { HashedValues } from "./values.js";

interface Kernels {
  /** One on the first state, or the values of a snapshot. */
  start(machine: Machine, job: Job, steps: readonly Step[], saved?: never): HashedValues;
  /** What the carrier applies itself. The states are then found by steps without that, which repeat more often. */
  applies?: "scores" | "scores and weights";
}

export const CARRIERS: Partial<Record<SemiringName, Kernels>> = {
  integers: { start: (machine, { settings }, steps, saved) => new LimbCarrier(machine, steps, settings, saved) },
  polynomials: {
    start: (machine, { system: { cutOff }, settings: { modulus } }, steps, saved) =>
      new LimbCarrier(machine, steps, { modulus, cutOff: cutOff === undefined ? cutOff : Number(cutOff) }, saved),
  },
  sparse: {
    start: (machine, { settings }, steps, saved) => new SparseCarrier(machine, steps, settings.modulus, saved),
    applies: "scores",
  },
  best: {
    start: (machine, { settings }, steps, saved) => new BestCarrier(machine, steps, settings.modulus, saved),
    applies: "scores",
  },
  doubles: {
    start: (machine, _job, steps, saved) => new Doubles(machine, steps, saved),
    applies: "scores and weights",
  },
  wideFloats: {
    start: (machine, _job, steps, saved) => new WideFloats(machine, steps, saved),
    applies: "scores and weights",
  },
};
