import { multiplyAll } from "../../math/polynomials.js";
import type { Part, Work } from "../../work.js";
import type { Machine } from "../machine.js";
import type { Transitions } from "../spaces/hashed/transitions.js";
import type { Step } from "../steps/step.js";
import type { Form } from "./limbs.js";
import { Arithmetic, Counts } from "./limbs.js";
import type { HashedValues, SavedValues } from "./semiring.js";

interface Saved extends SavedValues {
  step: number;
  form: Form;
  factors: string[][];
}

/** Carries integers or polynomials, as rows of limbs, from the empty frontier to the empty frontier. */
export class LimbCarrier implements HashedValues {
  private readonly arithmetic: Arithmetic;
  /** By step, the highest statistic that matters: what the later steps must still add lowers the cut-off before them. */
  private readonly highest: Float64Array;
  private step = 0;
  private counts: Counts;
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
    this.counts = new Counts(this.arithmetic, { ...form });
    machine.heap.bytesOf(this.counts.block, table.length).set(table);
    this.factors = factors.map((factor) => factor.map(BigInt));
  }

  /** Even the least statistic is over the cut-off. */
  satisfied(): boolean {
    return this.highest[0] < 0;
  }

  *cross(transitions: Transitions): Work<void> {
    const next = yield* this.counts.across(transitions, this.highest[++this.step] ?? Infinity);
    this.counts.free();
    this.counts = next;
    this.takeFactor();
  }

  result(): Part {
    const { size, low } = this.counts.form;
    if (size === 0 || this.satisfied()) return [0n];
    const counts = multiplyAll([...this.factors, this.polynomial()]);
    return [BigInt(low), ...counts.slice(0, Math.min((this.options.cutOff ?? Infinity) - low + 1, counts.length))];
  }

  /** Limbs and terms grow in step with the sweep. */
  bytesAtEnd(): number {
    const { size, terms, limbs } = this.counts.form;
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
    const { form, block, bytes } = this.counts;
    return {
      form,
      factors: this.factors.map((factor) => factor.map(String)),
      table: this.machine.heap.bytesOf(block, bytes),
    };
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
