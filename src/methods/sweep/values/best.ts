// The least statistic, and the total weight of the solutions that have it. No weight may be negative.

import { reduce } from "../../../math/integers.js";
import type { HashedValues, SavedValues, Semiring } from "../../../semirings/semiring.js";
import { scoreRange } from "../../../systems/statistic.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import { BEST_PLANES } from "../dense/best.js";
import { LeastScores, SCORE_BYTES } from "../hashed/least-scores.js";
import type { Transitions } from "../hashed/transitions.js";
import { bareSteps, type Step } from "../steps/step.js";
import { Arithmetic, Counts, type Form, limbsFor } from "./limbs.js";

/** See assembly/sweep/best.ts and assembly/dense/best.ts. The greatest less the least score is at most twice the reach. */
export const MAX_REACH = 2n ** 123n;
const MAX_DENSE_REACH = 2n ** 51n;

/** Its part is that of a polynomial of one term. With a modulus the count is not yet reduced. */
export const best: Semiring<{ value: bigint; count: bigint } | undefined> = {
  scored: true,
  wordsEach: ({ bits }, modulus) => 3 + limbsFor(bits / 4, modulus),
  bare: (steps) => bareSteps(steps, true),
  hashed: (machine, { settings }, steps, saved) =>
    new BestCarrier(machine, steps, settings.modulus, saved as Saved | undefined),
  dense: ({ system }) =>
    scoreRange(system as ChoiceSystem).reach < MAX_DENSE_REACH
      ? { meets: false, cutOff: Infinity, planes: BEST_PLANES }
      : undefined,

  fromTotals(totals) {
    const [least] = [...totals].filter(([, total]) => total !== 0n).sort(([a], [b]) => (a < b ? -1 : 1));
    return least ?? [0n];
  },

  read: ([value, count]) => (count === undefined ? undefined : { value, count }),

  difference(first, second, modulus) {
    const [a, b] = [first, second].map(([value, count]) =>
      count === undefined ? "none" : `${reduce(count, modulus)} of the statistic ${value}`,
    );
    return a === b ? undefined : `${a}, not ${b}`;
  },
};

/** The table has the scores, and then the counts. */
interface Saved extends SavedValues {
  step: number;
  form: Form;
  offset: string;
}

/** Counts along the edges that keep the score least. */
class BestCarrier implements HashedValues {
  private readonly scores: LeastScores;
  private counts: Counts;
  private step: number;

  constructor(
    machine: Machine,
    private readonly steps: readonly Step[],
    modulus?: bigint,
    saved?: Saved,
  ) {
    const [arithmetic, cut] = [new Arithmetic(machine, modulus), SCORE_BYTES * (saved?.form.size ?? 0)];
    this.step = saved?.step ?? 0;
    this.scores = new LeastScores(machine, saved?.table.subarray(0, cut), BigInt(saved?.offset ?? 0));
    this.counts = saved ? Counts.from(arithmetic, saved.form, saved.table.subarray(cut)) : Counts.one(arithmetic);
  }

  save(): Omit<Saved, "step"> {
    const [scores, counts] = [this.scores.table(), this.counts.table()];
    const table = new Uint8Array(scores.length + counts.length);
    table.set(scores);
    table.set(counts, scores.length);
    return { form: this.counts.form, offset: String(this.scores.offset), table };
  }

  *cross(transitions: Transitions): Work<void> {
    const tight = yield* this.scores.across(transitions, this.steps[this.step++]);
    const next = yield* this.counts.across(tight);
    tight.free();
    this.counts.free();
    this.counts = next;
  }

  result(): Part {
    const count = this.counts.total();
    return count === 0n ? [0n] : [this.scores.least(), count];
  }

  bytesAtEnd(): number {
    return 2 * this.counts.bytes + 24 * this.counts.form.size;
  }
}
