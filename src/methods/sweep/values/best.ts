// The least score and its count, on hashed states.

import type { Machine } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import { LeastScores, SCORE_BYTES } from "../hashed/least-scores.js";
import type { Transitions } from "../hashed/transitions.js";
import type { Step } from "../steps/step.js";
import { Arithmetic, Counts, type CountsForm } from "./limbs.js";
import type { HashedValues, SavedValues } from "./values.js";

/** The table has the scores, and then the counts. */
interface Saved extends SavedValues {
  step: number;
  form: CountsForm;
  offset: string;
}

/** Counts along the edges that keep the score least. */
export class BestCarrier implements HashedValues {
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
