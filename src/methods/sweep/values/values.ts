import type { Part, Work } from "../../../work.js";
import type { Transitions } from "../hashed/transitions.js";
import type { Step } from "../steps/step.js";

/** The values of a semiring on the states of a hashed layer. */
export interface HashedValues {
  /** Takes the values across step number `index`. `step` has the scores and weights that `transitions` may lack. */
  cross(transitions: Transitions, step: Step, index: number): Work<void>;
  /** Whether the result is known before the last step. */
  satisfied?(): boolean;
  result(): Part;
  /** A guess at the bytes of the present states' values near the end. `stretch` is all steps / the steps so far. */
  bytesAtEnd(stretch: number): number;
  /** A table, and further fields that survive JSON. */
  save(): { table: Uint8Array };
}
