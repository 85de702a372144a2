import type { Limit } from "../../../errors.js";
import { LimitError } from "../../../errors.js";
import type { Work } from "../../../work.js";
import { soloMachine } from "../../machine.js";
import type { Candidate } from "../../plan/candidates.js";
import { type Forecast, forecast } from "../../plan/forecast.js";
import type { Stage, Step } from "../../steps/step.js";
import { sweep } from "../space.js";
import { HashedSpace } from "./space.js";

export interface Probed extends Forecast {
  /** The probe reached the end, so nothing is extrapolated. */
  complete: boolean;
  /** Edges for each state. */
  fanout: number;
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
  let [position, reached, spent, next, fanout, complete] = [0, 0, 0, 0, 1, false];
  const [sums, effort] = [{ edges: 0, states: 0 }, frontier.effort ?? 1];
  let obstacle: Limit | undefined;
  const nextStep = (): Step | undefined => {
    const { value } = stages.next();
    position = value?.position ?? position;
    return value?.step;
  };
  try {
    const space = new HashedSpace(machine, nextStep);
    yield* sweep(space, {
      *cross({ step, edges, source, target }) {
        // An edge costs more for each word of its key, and making a step about as much as a hundred.
        const cost = (edges * effort * (24 + target.keyBytes)) / 32;
        spent += cost + 100 + 30 * step.weights.length + step.code.length / 2;
        next = (cost * target.size) / source.size;
        sums.edges += edges;
        sums.states += Math.max(source.size, target.size);
        fanout = sums.edges / sums.states;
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
    fanout,
    obstacle,
  };
}
