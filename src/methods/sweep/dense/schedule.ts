// The phases of a whole job, and where its two sweeps meet.

import type { Work } from "../../../work.js";
import { type Blocks, FIRST_BLOCKS } from "./blocks.js";
import type { Half } from "./halves.js";
import type { Phase, Phases } from "./phases.js";
import { MAX_GROWTH } from "./planes.js";

/** How the two ends of a sweep meet. */
export type Way = "mirror" | "backward" | "none";

export interface ScheduleStep {
  phase: Phase;
  backward: boolean;
}

export interface Schedule {
  steps: ScheduleStep[];
  meeting: Way;
  /** The number of steps after which the first of the two layers that meet is reached. */
  turn: number;
  /** log2 of the most that any step multiplies a limb by. */
  growth: number;
}

/**
 * `mirror` has the two cuts at which the top half may meet itself, if their blocks are the same. Undefined where blocks
 * do not suit the system, or `phases` runs out of its budget.
 */
export function* scheduleOf(
  halves: readonly Half[],
  phases: Phases,
  { meets, mirror, rounded }: { meets: boolean; mirror?: [number, number]; rounded?: boolean },
): Work<Schedule | undefined> {
  const growthOf = (phase: Phase, backward: boolean): number => (rounded ? 0 : phase.growth(backward));
  const found: Phase[] = [];
  const blocksAt = (cut: number): Blocks => (cut > 0 ? found[cut - 1].after : FIRST_BLOCKS);
  function* reach(cut: number): Work<boolean> {
    while (found.length < cut) {
      const phase = yield* phases.of(halves[found.length], blocksAt(found.length));
      if (!phase || (found.length < cut / 2 && growthOf(phase, false) > MAX_GROWTH)) return false;
      found.push(phase);
    }
    return true;
  }
  const finish = (way: Way, turn: number): Schedule | undefined => {
    const ahead = (way === "backward" ? found.slice(0, turn) : found).map((phase) => ({ phase, backward: false }));
    const back = found.slice(ahead.length).map((phase) => ({ phase, backward: true }));
    const steps = [...ahead, ...back.reverse()];
    // The margin covers the rounding of the logarithm.
    const growth = steps.reduce((most, { phase, backward }) => Math.max(most, growthOf(phase, backward)), 0) + 1e-9;
    return growth > MAX_GROWTH ? undefined : { steps, meeting: way, turn, growth };
  };

  if (mirror) {
    if (!(yield* reach(mirror[1]))) return undefined;
    if (blocksAt(mirror[0]) === blocksAt(mirror[1])) return finish("mirror", mirror[0]);
  }
  if (!(yield* reach(halves.length))) return undefined;
  return meets ? finish("backward", halves.length >> 1) : finish("none", halves.length);
}
