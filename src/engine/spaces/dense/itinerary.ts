// The phases of a whole job, and where its two sweeps meet.

import type { ChoiceSystem } from "../../../systems/system.js";
import type { Work } from "../../../work.js";
import type { Blocks } from "./blocks.js";
import { FIRST_BLOCKS } from "./blocks.js";
import type { Split } from "./halves.js";
import { halvesOf } from "./halves.js";
import { mirrorCuts } from "./mirror.js";
import type { Phase, Phases } from "./phases.js";
import { MAX_GROWTH } from "./planes.js";

/** How a dense sweep goes, beside its scan order. Plain data, which docs/stored-formats.md describes. */
export interface Details {
  /** The axis along which the rows follow each other. */
  along: number;
  split: Split;
  /** How the two ends meet. */
  meeting: "mirror" | "backward" | "none";
  /** Where whole numbers do not fit: the limbs of each pass's residues. */
  passLimbs?: number;
}

export interface Leg {
  phase: Phase;
  backward: boolean;
}

export interface Itinerary {
  legs: Leg[];
  /** What was asked for, or "backward" where no mirror can be shown. */
  meeting: Details["meeting"];
  /** The number of legs after which the first of the two layers that meet is reached. */
  turn: number;
  /** log2 of the most that any leg multiplies a limb by. */
  growth: number;
}

/** Undefined where blocks do not suit the system, or `phases` runs out of its budget. */
export function* itineraryOf(
  system: ChoiceSystem,
  order: readonly number[],
  { along, split, meeting }: Details,
  scored: boolean,
  phases: Phases,
): Work<Itinerary | undefined> {
  const runs = yield* halvesOf(system, order, split, scored);
  if (!runs || runs.length < 2) return undefined;
  const found: Phase[] = [];
  const blocksAt = (cut: number): Blocks => (cut > 0 ? found[cut - 1].after : FIRST_BLOCKS);
  function* reach(cut: number): Work<boolean> {
    while (found.length < cut) {
      const phase = yield* phases.of((runs ?? [])[found.length].half, blocksAt(found.length));
      if (!phase || (found.length < cut / 2 && phase.growth(false) > MAX_GROWTH)) return false;
      found.push(phase);
    }
    return true;
  }
  const finish = (way: Details["meeting"], turn: number): Itinerary | undefined => {
    const ahead = (way === "backward" ? found.slice(0, turn) : found).map((phase) => ({ phase, backward: false }));
    const back = found.slice(ahead.length).map((phase) => ({ phase, backward: true }));
    const legs = [...ahead, ...back.reverse()];
    // The margin covers the rounding of the logarithm.
    const growth = legs.reduce((most, { phase, backward }) => Math.max(most, phase.growth(backward)), 0) + 1e-9;
    return growth > MAX_GROWTH ? undefined : { legs, meeting: way, turn, growth };
  };

  const cuts = meeting === "mirror" ? mirrorCuts(system, order, along, runs) : undefined;
  if (cuts) {
    if (!(yield* reach(cuts[1]))) return undefined;
    if (blocksAt(cuts[0]) === blocksAt(cuts[1])) return finish("mirror", cuts[0]);
  }
  if (!(yield* reach(runs.length))) return undefined;
  return meeting === "none" ? finish("none", runs.length) : finish("backward", runs.length >> 1);
}
