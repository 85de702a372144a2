// The semirings that have kernels on hashed states. Any other runs in JavaScript, through circuit/evaluate.ts.
// To add one, list its carrier here, put its kernels in assembly/sweep, and name those in wasm/machine.ts.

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
  /** Starts with 1 on the first state, or with the values of a snapshot. */
  Values: new (
    machine: Machine,
    saved: never,
    job: Job,
    steps: readonly Step[],
  ) => HashedValues;
  /** What the carrier applies itself. The states are then found by steps without that, which repeat more often. */
  applies?: "scores" | "scores and weights";
  /** Its values are whole polynomials, so they may be found in the variable of `Form.centered`. */
  centers?: true;
}

export const CARRIERS: Partial<Record<SemiringName, Kernels>> = {
  integers: { Values: LimbCarrier },
  polynomials: { Values: LimbCarrier, centers: true },
  sparse: { Values: SparseCarrier, applies: "scores" },
  best: { Values: BestCarrier, applies: "scores" },
  doubles: { Values: Doubles, applies: "scores and weights" },
  wideFloats: { Values: WideFloats, applies: "scores and weights" },
};
