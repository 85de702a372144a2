import type { Work } from "../../../work.js";
import type { Machine } from "../../machine.js";
import { Arithmetic, Counts } from "../../semirings/limbs.js";
import type { PathStep, Step } from "../../steps/step.js";
import { sweep } from "../space.js";
import { HashedSpace } from "./space.js";
import type { Transitions } from "./transitions.js";

/** Every layer of a sweep at once, with the number of ways to finish from each state. No weight may be negative. */
export class Diagram {
  private constructor(
    private readonly kept: Transitions[],
    /** ahead[i] belongs to the layer before step i. */
    private readonly ahead: Counts[],
    /** The number of paths, a move of weight w counting as w moves. */
    readonly paths: bigint,
  ) {}

  /** With a `beam`, only the paths through the first so many states of each layer. */
  static *of(machine: Machine, steps: readonly Step[], beam?: number): Work<Diagram> {
    const kept: Transitions[] = [];
    const space = new HashedSpace(machine, steps, { keep: true, beam });
    yield* sweep(space, {
      *cross(transitions) {
        if (kept.push(transitions) % 1024 === 0) yield {};
      },
    });
    if (space.states === 0) return new Diagram([], [], 0n);
    const ahead = [Counts.one(new Arithmetic(machine))];
    for (const transitions of kept.toReversed()) {
      ahead.push(yield* ahead[ahead.length - 1].across(transitions, Infinity, true));
      yield {};
    }
    ahead.reverse();
    return new Diagram(kept, ahead, ahead[0].read(0));
  }

  /** The path of a rank in 0..paths-1. It meets no dead end, as a state with no way to finish takes up no ranks. */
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
