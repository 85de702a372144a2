import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { GrowingStrip } from "../pattern.js";
import { type StateSpace, sweep } from "../space.js";
import type { Insertion } from "../steps/repeats.js";
import { keyBytes, type Step } from "../steps/step.js";
import { Arithmetic, Counts } from "../values/limbs.js";
import { TransitionCache } from "./cache.js";
import { Layer } from "./layer.js";
import { HashedSpace } from "./space.js";
import type { Transitions } from "./transitions.js";

/** The transfer matrix of a strip, as the transitions of one period, with the counts of the states between two periods. */
export class HashedStrip implements GrowingStrip {
  private constructor(
    private readonly machine: Machine,
    private readonly period: TransitionCache,
    private readonly tail: TransitionCache,
    private counts: Counts,
  ) {}

  /** The strip that `steps` sweep, stopped before its last steps. */
  static *open(
    machine: Machine,
    steps: readonly Step[],
    { at, period }: Insertion,
    modulus?: bigint,
  ): Work<HashedStrip> {
    let first = at - period;
    while (first >= period && steps.slice(first - period, first).every((step, i) => step === steps[first + i]))
      first -= period;
    const head = steps.slice(0, first).values();
    const space = new HashedSpace(machine, () => head.next().value, { modulus });
    const counts = yield* carried(space, Counts.one(new Arithmetic(machine, modulus)));
    const strip = new HashedStrip(machine, ...cachesAfter(machine, space, steps, { at, period }, modulus), counts);
    for (; first < at; first += period) yield* strip.advance();
    return strip;
  }

  /** The number of states between periods, once no period can bring another. */
  get states(): number | undefined {
    return this.period.closed ? this.period.anchor.size : undefined;
  }

  *advance(): Work<void> {
    this.counts = yield* carried(this.period.pass(), this.counts);
    yield {};
  }

  *total(): Work<bigint> {
    const counts = yield* carried(this.tail.pass(), this.counts, true);
    const total = counts.total();
    if (counts !== this.counts) counts.free();
    return total;
  }

  /** The count of each state between periods. A state keeps its place as more are found. */
  vector(): bigint[] {
    return Array.from({ length: this.counts.form.size }, (_, state) => this.counts.read(state));
  }

  release(): void {
    this.machine.release();
  }
}

/** The transitions of a strip's period and of its last steps. Both start from the layer that `head` has reached. */
export function cachesAfter(
  machine: Machine,
  head: HashedSpace,
  steps: readonly Step[],
  { at, period }: Insertion,
  modulus?: bigint,
): [period: TransitionCache, tail: TransitionCache] {
  // The sweep stops early where no state is left, and then the keys of the later steps may be of another size.
  const anchor = head.states > 0 ? head.layer : new Layer(machine, keyBytes(steps[at - 1]));
  return [
    new TransitionCache(machine, steps.slice(at - period, at), anchor, modulus),
    new TransitionCache(machine, steps.slice(at), anchor, modulus, false),
  ];
}

/** The counts at the end of a sweep. Those at its start are freed, unless they are to be kept. */
function* carried(space: StateSpace<Transitions>, start: Counts, keep = false): Work<Counts> {
  let counts = start;
  yield* sweep(space, {
    *cross(transitions) {
      counts = yield* counts.across(transitions, { consume: !keep || counts !== start });
    },
  });
  return counts;
}
