// A strip on hashed states in rounded numbers, whose cost does not grow with its length or with the digits of its weights.

import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { GrowingStrip, Pattern } from "../pattern.js";
import { type StateSpace, sweep } from "../space.js";
import { bareSteps, type Step } from "../steps/step.js";
import type { Doubles, Floats, WideFloats } from "../values/floats.js";
import { MAX_ROUNDINGS } from "../values/rounding.js";
import type { TransitionCache } from "./cache.js";
import { HashedSpace } from "./space.js";
import { cachesAfter } from "./strip.js";
import type { Transitions } from "./transitions.js";

export type FloatKind = typeof Doubles | typeof WideFloats;

/** No weight is negative. */
export class RoundedStrip implements GrowingStrip {
  /** The most roundings in one period, or before the first. Past MAX_ROUNDINGS, the values are of no use. */
  roundings = 0;
  readonly values: Floats;
  private caches: TransitionCache[] = [];

  private constructor(
    private readonly machine: Machine,
    private readonly pattern: Pattern,
    private readonly Kind: FloatKind,
  ) {
    this.values = new Kind(machine);
  }

  /** The pattern, stopped before its last steps. */
  static *open(machine: Machine, pattern: Pattern, Kind: FloatKind): Work<RoundedStrip> {
    const [strip, { steps, insertion }] = [new RoundedStrip(machine, pattern, Kind), pattern];
    const bare = bareSteps(steps, false);
    const head = bare.slice(0, insertion.at).values();
    const space = new HashedSpace(machine, () => head.next().value);
    yield* strip.carry(strip.values, space, steps);
    strip.caches = cachesAfter(machine, space, bare, insertion);
    return strip;
  }

  *advance(): Work<void> {
    const { at, period } = this.pattern.insertion;
    yield* this.carry(this.values, this.caches[0].pass(), this.pattern.steps.slice(at - period, at));
    yield {};
  }

  /** 1 if the strip has a solution at its present length, and otherwise 0. */
  *total(): Work<bigint> {
    const { table, range } = this.values.save();
    const copy = new this.Kind(this.machine, { table: table.slice(), range });
    yield* this.carry(copy, this.caches[1].pass(), this.pattern.steps.slice(this.pattern.insertion.at));
    const solved = copy.vector().digits.some((value) => value > 0);
    copy.free();
    return BigInt(solved);
  }

  release(): void {
    this.machine.release();
  }

  private *carry(values: Floats, space: StateSpace<Transitions>, steps: readonly Step[]): Work<void> {
    const { period } = this.pattern.insertion;
    let [done, roundings] = [0, 0];
    yield* sweep(space, {
      *cross(transitions) {
        yield* values.cross(transitions, steps[done++]);
        const added = values.takeRoundings();
        roundings += added > MAX_ROUNDINGS ? Infinity : added;
      },
    });
    this.roundings = Math.max(this.roundings, roundings / Math.max(done / period, 1));
  }
}
