// The least score and its count, on hashed states.

import type { Machine } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import type { Job } from "../../job.js";
import { LeastScores, SCORE_BYTES } from "../hashed/least-scores.js";
import type { Transitions } from "../hashed/transitions.js";
import type { Step } from "../steps/step.js";
import { Arithmetic, Counts, type SavedCounts } from "./limbs.js";
import type { HashedValues } from "./values.js";

/** The table has the scores, and then the counts. */
interface Saved extends SavedCounts {
  offset: string;
}

/** Counts along the edges that keep the score least. */
export class BestCarrier implements HashedValues {
  private readonly scores: LeastScores;
  private counts: Counts;

  constructor(machine: Machine, saved: Saved | undefined, { settings }: Job) {
    const [arithmetic, cut] = [new Arithmetic(machine, settings.modulus), SCORE_BYTES * (saved?.form.size ?? 0)];
    this.scores = new LeastScores(machine, saved?.table.subarray(0, cut), BigInt(saved?.offset ?? 0));
    this.counts = Counts.start(arithmetic, saved && { ...saved, table: saved.table.subarray(cut) });
  }

  save(): Saved {
    const [scores, counts] = [this.scores.table(), this.counts.save()];
    const table = new Uint8Array(scores.length + counts.table.length);
    table.set(scores);
    table.set(counts.table, scores.length);
    return { ...counts, offset: String(this.scores.offset), table };
  }

  *cross(transitions: Transitions, step: Step): Work<void> {
    const tight = yield* this.scores.across(transitions, step);
    this.counts = yield* this.counts.across(tight, { consume: true });
    tight.free();
  }

  result(): Part {
    const count = this.counts.total();
    return count === 0n ? [0n] : [this.scores.least(), count];
  }

  bytesAtEnd(): number {
    return 2 * this.counts.bytes + 24 * this.counts.form.size;
  }
}
