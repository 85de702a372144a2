import { multiplyAll } from "../../../math/polynomials.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import type { Transitions } from "../hashed/transitions.js";
import type { Step } from "../steps/step.js";
import { Arithmetic, Counts, type CountsForm } from "./limbs.js";
import { paysToShare, SharedRows, suitsSharing } from "./shared-rows.js";
import type { HashedValues, SavedValues } from "./values.js";

interface Saved extends SavedValues {
  step: number;
  form: CountsForm;
  factors: string[][];
}

/** Carries integers or polynomials, as rows of limbs, from the empty frontier to the empty frontier. */
export class LimbCarrier implements HashedValues {
  private readonly arithmetic: Arithmetic;
  /** By step, the highest statistic that matters: what the later steps must still add lowers the cut-off before them. */
  private readonly highest: Float64Array;
  private step = 0;
  private counts: Counts;
  /** While present, it holds the values, and `counts` is at most a copy for a snapshot. */
  private shared: SharedRows | undefined;
  /** Taken out where the frontier had a single state, so that later states need not carry them. */
  private factors: bigint[][] = [];

  constructor(
    private readonly machine: Machine,
    private readonly steps: readonly Step[],
    private readonly options: { modulus?: bigint; cutOff?: number },
    saved?: SavedValues,
  ) {
    const { modulus, cutOff = Infinity } = options;
    this.arithmetic = new Arithmetic(machine, modulus);
    this.highest = new Float64Array(cutOff < Infinity ? steps.length + 1 : 1).fill(cutOff);
    for (let i = this.highest.length - 2; i >= 0; i--)
      this.highest[i] = this.highest[i + 1] - Math.min(...steps[i].scores);
    if (!saved) {
      this.counts = Counts.one(this.arithmetic);
      return;
    }
    const { step, form, factors, table } = saved as Saved;
    this.step = step;
    this.counts = Counts.from(this.arithmetic, form, table);
    this.factors = factors.map((factor) => factor.map(BigInt));
  }

  /** Even the least statistic is over the cut-off. */
  satisfied(): boolean {
    return this.highest[0] < 0;
  }

  *cross(transitions: Transitions): Work<void> {
    const { machine, options } = this;
    if (this.shared && !suitsSharing(machine, transitions, this.shared.form)) this.unshare();
    const plain = options.modulus === undefined && options.cutOff === undefined;
    if (!this.shared && plain && paysToShare(machine, transitions, this.counts))
      this.shared = new SharedRows(this.arithmetic, this.counts);
    if (this.shared) {
      this.counts.free();
      this.shared.cross(transitions);
      this.step++;
      if (transitions.target.size > 1) return;
      this.unshare();
      return this.takeFactor();
    }
    const next = yield* this.counts.across(transitions, { highest: this.highest[++this.step] });
    this.counts.free();
    this.counts = next;
    this.takeFactor();
  }

  result(): Part {
    this.unshare();
    const { size, low } = this.counts.form;
    if (size === 0 || this.satisfied()) return [0n];
    const counts = multiplyAll([...this.factors, this.polynomial()]);
    return [BigInt(low), ...counts.slice(0, Math.min((this.options.cutOff ?? Infinity) - low + 1, counts.length))];
  }

  /** Limbs and terms grow in step with the sweep. */
  bytesAtEnd(): number {
    const { size, terms, limbs } = (this.shared ?? this.counts).form;
    const stretch = this.steps.length / this.step;
    const finalLimbs = Math.min(
      limbs > 1 ? (limbs - 0.5) * stretch + 1 : this.steps.length / 64 + 1,
      this.arithmetic.maxLimbs,
    );
    return (
      8 * size * finalLimbs * (terms > 1 ? Math.min(terms * stretch, (this.options.cutOff ?? Infinity) + terms) : 1)
    );
  }

  save(): Omit<Saved, "step"> {
    this.copyShared();
    return {
      form: this.counts.form,
      factors: this.factors.map((factor) => factor.map(String)),
      table: this.counts.table(),
    };
  }

  private copyShared(): void {
    if (!this.shared) return;
    this.counts.free();
    this.counts = this.shared.toCounts();
  }

  private unshare(): void {
    this.copyShared();
    this.shared = undefined;
  }

  private takeFactor(): void {
    const { size, terms, limbs, low } = this.counts.form;
    if (size !== 1 || this.options.modulus !== undefined || terms * limbs < (terms > 1 ? 64 : 2)) return;
    if (terms > 1 && this.options.cutOff !== undefined) return;
    this.factors.push(this.polynomial());
    this.counts.free();
    this.counts = Counts.one(this.arithmetic, low);
  }

  private polynomial(): bigint[] {
    return Array.from({ length: this.counts.form.terms }, (_, term) => this.counts.total(term));
  }
}
