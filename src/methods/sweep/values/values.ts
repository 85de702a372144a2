import type { Transitions } from "../hashed/transitions.js";
import type { Carrier } from "../space.js";

/** The values of a semiring on the states of a hashed layer. */
export interface HashedValues extends Carrier<Transitions> {
  /** A guess at the bytes of the present states' values near the end. */
  bytesAtEnd(): number;
  save(): SavedValues;
}

/** A table, and further fields that survive JSON. */
export interface SavedValues {
  table: Uint8Array;
}
