import { type Limit, LimitError } from "../../../errors.js";
import { soloMachine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { Candidate } from "../candidates.js";
import { type Forecast, forecast } from "../forecast.js";
import { sweep } from "../space.js";
import type { Stage, Step } from "../steps/step.js";
import { effortOf, type Pace, Traffic } from "./cost.js";
import { HashedSpace } from "./space.js";

export interface Probed extends Forecast, Pick<Pace, "fanout" | "keyBytes"> {
  /** The probe reached the end, so nothing is extrapolated. */
  complete: boolean;
  /** A limit other than memory that the steps run into. */
  obstacle?: Limit;
}

/** Sweeps the first stages, with no counts, until about `budget` edges are spent. */
export function* probe(
  stages: Iterator<Stage, void>,
  { bits: profile, frontier, order }: Candidate,
  budget: number,
  maxMemory: number,
): Work<Probed> {
  const machine = soloMachine(maxMemory);
  const bits = new Float64Array(profile.length);
  let [position, reached, spent, next, complete] = [0, 0, 0, 0, false];
  const traffic = new Traffic();
  let obstacle: Limit | undefined;
  const nextStep = (): Step | undefined => {
    const { value } = stages.next();
    position = value?.position ?? position;
    return value?.step;
  };
  try {
    const space = new HashedSpace(machine, nextStep);
    yield* sweep(space, {
      *cross(transitions) {
        const { step, edges, source, target } = transitions;
        const cost = edges * effortOf(frontier, target.keyBytes);
        // Making a step costs about as much as this many edges.
        spent += cost + 100 + 30 * step.weights.length + step.code.length / 2;
        next = (cost * target.size) / source.size;
        traffic.add(transitions);
        reached = Math.min(position, profile.length - 1);
        bits[reached] = Math.max(bits[reached], Math.log2(Math.max(target.size, 1)));
        yield {};
      },
      satisfied: () => spent + next / 2 > budget,
    });
    complete = space.finished;
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    if (error.limit !== "memory") obstacle = { ...error };
  } finally {
    machine.release();
  }
  return {
    ...forecast(bits, complete ? profile.length - 1 : reached, profile, order, frontier),
    complete,
    ...traffic.each(),
    obstacle,
  };
}
