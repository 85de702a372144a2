// Total weights to 12 digits, with a proved bound on the error. Doubles are quick, but may give up; wide floats do not.

import { bitLength, sum } from "../../../math/integers.js";
import { type Binary, fromDouble, times, toBinary } from "../../../math/rounded.js";
import type { Block } from "../../../wasm/heap.js";
import { clear, type Kernel, type Machine } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import type { Transitions } from "../hashed/transitions.js";
import type { Step } from "../steps/step.js";
import {
  firstRange,
  GAVE_UP,
  LEAST_EXPONENT,
  LOST,
  MAX_ROUNDINGS,
  type Range,
  relativeWeights,
  restoredRange,
  roundedPart,
  type SavedRange,
  savedRange,
} from "./rounding.js";
import type { HashedValues } from "./values.js";

interface Saved {
  table: Uint8Array;
  range: SavedRange;
}

/** A value of so many bytes for each state, as in assembly/sweep/floats.ts. */
export abstract class Floats implements HashedValues {
  protected block: Block;
  protected size: number;
  /** Wide floats keep only its roundings. */
  protected range: Range;

  constructor(
    protected readonly machine: Machine,
    private readonly one: Float64Array,
    saved?: Saved,
  ) {
    const table = saved?.table ?? new Uint8Array(one.buffer);
    this.size = table.length / one.byteLength;
    this.range = saved ? restoredRange(saved.range) : firstRange();
    this.block = machine.heap.allocate(table.length);
    machine.heap.bytesOf(this.block, table.length).set(table);
  }

  save(): Saved {
    return { range: savedRange(this.range), table: this.machine.heap.bytesOf(this.block, this.bytesAtEnd()) };
  }

  /** Each state's value, but for the layer's `scale`, as a double and a power of 2. */
  abstract vector(): { digits: Float64Array; exponents?: Float64Array; scale: Binary };

  /** The roundings since the last call, which are `LOST` if the values are of no use. */
  takeRoundings(): number {
    const { roundings } = this.range;
    this.range.roundings = 0;
    return roundings;
  }

  free(): void {
    this.machine.heap.free(this.block);
  }

  abstract result(): Part;
  abstract cross(transitions: Transitions, step: Step): Work<void>;

  bytesAtEnd(): number {
    return this.size * this.one.byteLength;
  }

  protected *apply(transitions: Transitions, kernel: Kernel, moves: Float64Array): Work<void> {
    const { heap } = this.machine;
    this.size = transitions.target.size;
    const [table, next] = [heap.store(new Int32Array(moves.buffer)), heap.allocate(this.bytesAtEnd())];
    clear(this.machine, next.at, this.bytesAtEnd());
    yield* transitions.each(kernel, () => [table.at, this.block.at, next.at]);
    heap.free(table);
    heap.free(this.block);
    this.block = next;
  }

  /** Valid until the next allocation. */
  protected words(): Float64Array {
    return new Float64Array(this.machine.heap.memory.buffer, this.block.at, this.one.length * this.size);
  }

  /** The value at the end. A cached layer also has the states of earlier periods, which are all zeros. */
  protected last(): Float64Array {
    const { length } = this.one;
    const all = this.words();
    const state = Math.floor(all.findIndex((word) => word !== 0) / length);
    return state < 0 ? new Float64Array(length) : all.slice(length * state, length * (state + 1));
  }
}

/** With no negative weight, the relative error is at most that of the longest chain of roundings. */
export class Doubles extends Floats {
  constructor(machine: Machine, saved?: Saved) {
    super(machine, Float64Array.of(1), saved);
  }

  satisfied(): boolean {
    return this.range.roundings > MAX_ROUNDINGS;
  }

  result(): Part {
    return this.satisfied()
      ? GAVE_UP
      : roundedPart(times(fromDouble(this.last()[0]), this.range.scale), this.range.roundings);
  }

  vector() {
    return { digits: this.words().slice(), scale: this.range.scale };
  }

  *cross(transitions: Transitions, { weights }: Step): Work<void> {
    const { greatest, shares, least, roundings } = relativeWeights(weights);
    if (this.range.least + least < LEAST_EXPONENT || this.range.most > -LEAST_EXPONENT / 2) this.rescale();
    this.range.least += Math.max(least, 2 * LEAST_EXPONENT);
    this.range.most += transitions.loadBits;
    // The steps have no weights, so their load is the most edges into one state.
    this.range.roundings += roundings + Math.max(transitions.load - 1, 0);
    if (!(this.range.least >= LEAST_EXPONENT) || weights.some((weight) => weight < 0n)) this.range.roundings = LOST;
    this.range.scale = times(this.range.scale, greatest);
    yield* this.apply(transitions, "applyDoubles", Float64Array.from(shares));
  }

  private rescale(): void {
    const { heap, kernels } = this.machine;
    const summary = heap.allocate(8);
    kernels.rescale(this.block.at, this.size, summary.at);
    const [top, low] = heap.words.subarray(summary.at / 4);
    heap.free(summary);
    [this.range.least, this.range.most] = [low, 1];
    this.range.scale = { ...this.range.scale, exponent: this.range.scale.exponent + top };
  }
}

export class WideFloats extends Floats {
  constructor(machine: Machine, saved?: Saved) {
    super(machine, Float64Array.of(1, 0, 1, 0), saved);
  }

  /** The digits are in units of 2^(exponent - 110). A rounding loses under 2^-100 of a size below 2: 2048 units. */
  result(): Part {
    const last = this.last();
    const [head, tail, size] = last;
    const error = size === 0 ? 0n : 2048n * BigInt(this.range.roundings + 1);
    const digits = sum([head, tail].map((part) => BigInt(Math.round(part * 2 ** 110))));
    return [digits, error, new BigInt64Array(last.buffer)[3] - 110n];
  }

  vector() {
    const words = this.words();
    const powers = new BigInt64Array(words.buffer, words.byteOffset, words.length);
    const each = (read: (at: number) => number): Float64Array =>
      new Float64Array(this.size).map((_, state) => read(4 * state));
    return {
      digits: each((at) => words[at]),
      exponents: each((at) => Number(powers[at + 3])),
      scale: this.range.scale,
    };
  }

  cross(transitions: Transitions, { weights }: Step): Work<void> {
    const moves = new Float64Array(4 * weights.length);
    weights.forEach((weight, move) => {
      const { digits, exponent } = toBinary(weight);
      const [head, unit] = [Number(digits), bitLength(digits) - 1];
      moves.set(
        [head, Number(digits - BigInt(head)), Math.abs(head)].map((part) => part / 2 ** unit),
        4 * move,
      );
      new BigInt64Array(moves.buffer)[4 * move + 3] = BigInt(exponent + unit);
    });
    this.range.roundings += 2 + transitions.load;
    return this.apply(transitions, "applyWide", moves);
  }
}
