import { abs } from "../../../math/integers.js";
import type { Block, Heap } from "../../../wasm/heap.js";
import { lowestScore, type Step } from "../steps/step.js";

/** A load of this much stands for any larger one. */
export const HEAVY = 2 ** 30;

/** A step's weights and scores, as the table of moves in assembly/sweep/apply.ts. */
export class Moves {
  /** The least score, and how far the greatest is above it. */
  readonly lowScore: number;
  readonly rise: number;
  readonly weights: bigint[];
  private readonly table: Block;
  private digits: Block | undefined;

  constructor(
    private readonly heap: Heap,
    step: Step,
    modulus?: bigint,
  ) {
    // A weight is reduced into 1..modulus and keeps its sign, so that a count that is not zero never becomes zero.
    const lighten = (weight: bigint, by: bigint): bigint =>
      weight < 0n ? -lighten(-weight, by) : ((weight - 1n) % by) + 1n;
    this.weights = modulus
      ? step.weights.map((weight) => (abs(weight) > modulus ? lighten(weight, modulus) : weight))
      : step.weights;
    this.lowScore = lowestScore(step);
    this.rise = Math.max(this.lowScore, ...step.scores) - this.lowScore;
    const words: number[] = [];
    this.weights.forEach((exact, move) => {
      const weight = Math.max(Math.min(Number(exact), HEAVY), -HEAVY);
      const shift = Math.min(step.scores[move] - this.lowScore, 2 ** 30);
      words.push(weight, weight >> 31, shift, Math.abs(weight), 0, 0, 0, 0);
    });
    this.table = heap.store(words);
  }

  get at(): number {
    return this.table.at;
  }

  /** Gives the table the weights' digits. Call it after the last allocation before `applyCarefully`. */
  spellWeights(): void {
    const { heap } = this;
    const spelled = this.weights.map((weight) => {
      const hex = abs(weight).toString(16);
      const digits = hex.padStart(3 * Math.ceil(hex.length / 3), "0").match(/.../g) as string[];
      return digits.map((digit) => Number.parseInt(digit, 16) * (weight < 0n ? -1 : 1));
    });
    this.digits ??= heap.store(spelled.flat());
    let at = this.digits.at;
    spelled.forEach((digits, move) => {
      heap.words.set([at, digits.length], this.table.at / 4 + 8 * move + 4);
      at += 4 * digits.length;
    });
  }

  /** Gives each move the address of its places. Call it after the last allocation before a kernel reads them. */
  setPlaces(addresses: readonly number[]): void {
    for (const [move, at] of addresses.entries()) this.heap.words[this.table.at / 4 + 8 * move + 6] = at;
  }

  free(): void {
    this.heap.free(this.table);
    this.heap.free(this.digits);
  }
}
