import { multiplyAll } from "../../../math/polynomials.js";
import { isScored } from "../../../semirings/semirings.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import type { Job } from "../../job.js";
import type { Transitions } from "../hashed/transitions.js";
import type { Step } from "../steps/step.js";
import { Arithmetic, Counts, type SavedCounts } from "./limbs.js";
import { paysToShare, SharedRows, suitsSharing } from "./shared-rows.js";
import type { HashedValues } from "./values.js";

interface Saved extends SavedCounts {
  factors: string[][];
}

/** Carries integers or polynomials, as rows of limbs, from the empty frontier to the empty frontier. */
export class LimbCarrier implements HashedValues {
  private readonly arithmetic: Arithmetic;
  /** By step, the highest statistic that matters: what the later steps must still add lowers the cut-off before them. */
  private readonly highest: Float64Array;
  private readonly cutOff: number;
  private counts: Counts;
  /** While present, it holds the values, and `counts` is at most a copy for a snapshot. */
  private shared: SharedRows | undefined;
  /** Where a layer has one state, its value is a factor of the result. It is kept here, so later numbers stay short. */
  private factors: bigint[][];

  constructor(
    private readonly machine: Machine,
    saved: Saved | undefined,
    { system, semiring, settings }: Job,
    private readonly steps: readonly Step[],
  ) {
    this.cutOff = isScored(semiring) ? Number(system.cutOff ?? Infinity) : Infinity;
    this.arithmetic = new Arithmetic(machine, settings.modulus);
    this.highest = new Float64Array(this.cutOff < Infinity ? steps.length + 1 : 1).fill(this.cutOff);
    for (let i = this.highest.length - 2; i >= 0; i--)
      this.highest[i] = this.highest[i + 1] - Math.min(...steps[i].scores);
    this.counts = Counts.start(this.arithmetic, saved);
    this.factors = saved?.factors.map((factor) => factor.map(BigInt)) ?? [];
  }

  /** Even the least statistic is over the cut-off. */
  satisfied(): boolean {
    return this.highest[0] < 0;
  }

  *cross(transitions: Transitions, _step: Step, index: number): Work<void> {
    const { machine } = this;
    if (this.shared && !suitsSharing(machine, transitions, this.shared.form)) this.unshare();
    const plain = this.arithmetic.modulus === undefined && this.cutOff === Infinity;
    if (!this.shared && plain && paysToShare(machine, transitions, this.counts))
      this.shared = new SharedRows(this.arithmetic, this.counts);
    if (this.shared) {
      this.counts.free();
      yield* this.shared.cross(transitions);
      if (transitions.target.size > 1) return;
      this.unshare();
    } else this.counts = yield* this.counts.across(transitions, { highest: this.highest[index + 1], consume: true });
    this.takeFactor();
  }

  result(): Part {
    this.unshare();
    const { size, low } = this.counts.form;
    if (size === 0 || this.satisfied()) return [0n];
    const counts = multiplyAll([...this.factors, this.polynomial()]);
    return [BigInt(low), ...counts.slice(0, Math.min(this.cutOff - low + 1, counts.length))];
  }

  /** Limbs and terms grow in step with the sweep. */
  bytesAtEnd(stretch: number): number {
    const { size, terms, limbs } = (this.shared ?? this.counts).form;
    const finalLimbs = Math.min(
      limbs > 1 ? (limbs - 0.5) * stretch + 1 : this.steps.length / 64 + 1,
      this.arithmetic.maxLimbs,
    );
    return 8 * size * finalLimbs * (terms > 1 ? Math.min(terms * stretch, this.cutOff + terms) : 1);
  }

  save(): Saved {
    this.copyShared();
    return { ...this.counts.save(), factors: this.factors.map((factor) => factor.map(String)) };
  }

  private copyShared(): void {
    if (!this.shared) return;
    this.counts.free();
    this.counts = this.shared.toCounts();
  }

  private unshare(): void {
    this.copyShared();
    this.shared?.free();
    this.shared = undefined;
  }

  private takeFactor(): void {
    const { size, terms, limbs, low } = this.counts.form;
    if (size !== 1 || this.arithmetic.modulus !== undefined || terms * limbs < (terms > 1 ? 64 : 2)) return;
    if (terms > 1 && this.cutOff !== Infinity) return;
    this.factors.push(this.polynomial());
    this.counts.free();
    this.counts = Counts.one(this.arithmetic, low);
  }

  private polynomial(): bigint[] {
    return Array.from({ length: this.counts.form.terms }, (_, term) => this.counts.total(term));
  }
}
