// What the state spaces know of a long strip.

import type { System } from "../../systems/system.js";
import type { Work } from "../../work.js";
import type { ScanOrder } from "../order/orders.js";
import type { Axes } from "./dense/halves.js";
import type { Insertion } from "./steps/repeats.js";
import type { Step } from "./steps/step.js";

/** A short strip whose steps, with more periods put in, are those of every longer one of its parity. */
export interface Pattern {
  length: number;
  system: System;
  order: ScanOrder;
  steps: Step[];
  insertion: Insertion;
  axes: Axes;
  /** The strip with one more period. */
  next: { system: System; order: ScanOrder };
}

/** A strip that is swept as far as its last steps, and can be made longer. */
export interface GrowingStrip {
  /** Makes it one period longer. */
  advance(): Work<void>;
  /** The count of the strip as long as it is now, not reduced. */
  total(): Work<bigint>;
  release(): void;
}
