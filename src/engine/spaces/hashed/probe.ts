import type { Limit } from "../../../errors.js";
import { LimitError } from "../../../errors.js";
import type { Work } from "../../../work.js";
import { soloMachine } from "../../machine.js";
import type { Candidate } from "../../plan/candidates.js";
import type { Stage, Step } from "../../steps/step.js";
import { sweep } from "../space.js";
import { HashedSpace } from "./space.js";

export interface Probed {
  /** log2 of the states after each position: measured as far as the probe came, and extrapolated from there. */
  bits: Float64Array;
  /** The bits by which `bits` runs ahead of that, where the layers were still filling when the probe stopped. */
  allowance: number;
  /** The probe reached the end, so nothing is extrapolated. */
  complete: boolean;
  /** A limit other than memory that the steps run into. */
  obstacle?: Limit;
}

const LATE_SHARE = 0.9;

/** Sweeps the first stages, with no counts, until `budget` edges are spent. */
export function* probe(
  stages: Iterator<Stage, void>,
  { bits: guess, frontier }: Candidate,
  budget: number,
  maxMemory: number,
): Work<Probed> {
  const machine = soloMachine(maxMemory);
  const bits = new Float64Array(guess.length);
  let [position, reached, spent, complete] = [0, -1, 0, false];
  let obstacle: Limit | undefined;
  const nextStep = (): Step | undefined => {
    const { value } = stages.next();
    position = value?.position ?? position;
    return value?.step;
  };
  try {
    const space = new HashedSpace(machine, nextStep);
    yield* sweep(space, {
      *cross({ step, edges, target }) {
        // Making a step costs about as much as this many edges.
        spent += edges + 100 + 30 * step.weights.length;
        reached = Math.min(position, guess.length - 1);
        bits[reached] = Math.max(bits[reached], Math.log2(Math.max(target.size, 1)));
        yield {};
      },
      satisfied: () => spent > budget,
    });
    complete = space.finished;
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    if (error.limit !== "memory") obstacle = { ...error };
  } finally {
    machine.release();
  }
  return {
    bits,
    allowance: complete ? 0 : extrapolate(bits, guess, reached, frontier.fillsLate ? LATE_SHARE : 0),
    complete,
    obstacle,
  };
}

/**
 * States are taken to grow by a fixed share of each bit that the profile adds, as they did up to the largest layer,
 * and to reach the share `least` of the profile in any case. Returns the allowance.
 */
function extrapolate(bits: Float64Array, guess: Float64Array, reached: number, least: number): number {
  let [peak, halfway] = [0, 0];
  for (let at = 0; at <= reached; at++) {
    if (bits[at] >= bits[peak]) peak = at;
    if (2 * at <= reached) halfway = bits[peak];
  }
  const share = guess[peak] >= 1 ? Math.max(bits[peak], 1) / guess[peak] : 1;
  // Where growth has slowed, as under a tight count, the later rate is the better guide.
  const earlier = bits.findIndex((value) => value >= bits[peak] - 3);
  const rate = guess[peak] > guess[earlier] + 3 ? (bits[peak] - bits[earlier]) / (guess[peak] - guess[earlier]) : share;
  // A frontier takes some rows to show all its states, so a young one is credited with part of what it lacks.
  const filling = Math.min((bits[peak] - halfway) / Math.max(bits[peak], 1), 0.45);
  let allowance = 0;
  for (let at = reached + 1; at < bits.length; at++) {
    const within = Math.min(guess[at], guess[peak]);
    const plain = share * within + Math.min(share, rate, 1.3) * (guess[at] - within);
    const more = Math.max(Math.min(filling * plain, (guess[at] - plain) / 2), 0);
    const floor = least * guess[at];
    bits[at] = Math.max(plain + more, floor);
    allowance = Math.max(allowance, floor > plain + more ? Math.min(floor - plain, floor / 6) : more);
  }
  return allowance;
}
