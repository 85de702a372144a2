import { LimitError } from "../../../errors.js";
import { OverBudget } from "../../../wasm/heap.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { encodingOf } from "../../forms/forms.js";
import type { Job, Plan } from "../../job.js";
import { sweep } from "../space.js";
import { bareSteps, type PathStep, type Stage, type Step } from "../steps/step.js";
import { Arithmetic, Counts } from "../values/limbs.js";
import { LeastScores } from "./least-scores.js";
import { HashedSpace } from "./space.js";
import type { Transitions } from "./transitions.js";

/**
 * The transitions of every step, as far as a state is left. With a `beam`, only those out of the first so many states
 * of each layer, and with `best` only those on the ways of the least score.
 */
export function* everyLayer(
  machine: Machine,
  steps: readonly Step[],
  { beam, best }: { beam?: number; best?: boolean } = {},
): Work<Transitions[]> {
  const kept: Transitions[] = [];
  const scores = best ? new LeastScores(machine) : undefined;
  yield* sweep(new HashedSpace(machine, best ? bareSteps(steps, true) : steps, { keep: !best, beam }), {
    *cross(transitions) {
      kept.push(scores ? yield* scores.across(transitions, steps[kept.length]) : transitions);
    },
  });
  return kept;
}

export function* stagesOf({ system, semiring }: Job, { method, order }: Plan): Work<Stage[]> {
  const stages: Stage[] = [];
  for (const stage of encodingOf(system, method).stages(system, order, semiring === "best"))
    if (stages.push(stage) % 1024 === 0) yield {};
  return stages;
}

/** The same error, saying why so much is kept if that is the cause. */
export function explained(error: unknown, question: string, { width }: Plan): unknown {
  if (!(error instanceof OverBudget)) return error;
  return new LimitError({
    ...error,
    reason: `${question} keeps every layer of a sweep of width ${width}, and ${error.reason}`,
  });
}

/** Every layer of a sweep at once, with the number of ways to finish from each state. */
export class Diagram {
  private constructor(
    private readonly kept: readonly Transitions[],
    /** ahead[i] belongs to the layer before step i. */
    readonly ahead: Counts[],
    /** The number of paths, a move of weight w counting as w moves. */
    readonly paths: bigint,
  ) {}

  static *of(machine: Machine, kept: readonly Transitions[]): Work<Diagram> {
    if (kept.at(-1)?.target.size === 0) return new Diagram([], [], 0n);
    const ahead = [Counts.one(new Arithmetic(machine))];
    for (const transitions of kept.toReversed()) {
      ahead.push(yield* ahead[ahead.length - 1].across(transitions, { backward: true }));
      yield {};
    }
    ahead.reverse();
    return new Diagram(kept, ahead, ahead[0].read(0));
  }

  /**
   * The path of a rank in 0..paths-1, where no weight is negative. It meets no dead end, as a state with no way to finish
   * takes up no ranks.
   */
  path(rank: bigint): PathStep[] {
    let [state, rest] = [0, rank];
    return this.kept.map((transitions, step): PathStep => {
      const edges = transitions.edgesFrom(state);
      for (let successor = 0; ; successor++) {
        const { move, target } = edges[successor];
        const weight = transitions.step.weights[move];
        state = target;
        if (weight === 1n && successor === edges.length - 1) return { move, successor, copy: 0n };
        const ways = this.ahead[step + 1].read(target);
        if (rest < weight * ways) {
          const copy = rest / ways;
          rest -= copy * ways;
          return { move, successor, copy };
        }
        rest -= weight * ways;
      }
    });
  }
}
