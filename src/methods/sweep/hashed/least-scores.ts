import { leastOf } from "../../../math/integers.js";
import type { Block } from "../../../wasm/heap.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { exactScores, type Step } from "../steps/step.js";
import type { Transitions } from "./transitions.js";

export const SCORE_BYTES = 16;

/** The least score that reaches each state of a layer, as assembly/sweep/best.ts holds it. */
export class LeastScores {
  private block: Block;
  private size: number;

  /** A state's true score is its stored one plus `offset`, the sum of each step's least score. */
  constructor(
    private readonly machine: Machine,
    table: Uint8Array = new Uint8Array(SCORE_BYTES),
    public offset = 0n,
  ) {
    this.size = table.length / SCORE_BYTES;
    this.block = machine.heap.allocate(table.length);
    this.table().set(table);
  }

  /** Valid until the next allocation. */
  table(): Uint8Array {
    return this.machine.heap.bytesOf(this.block, SCORE_BYTES * this.size);
  }

  /** Takes the scores across a step. Returns the edges that give their targets' scores, for the caller to free. */
  *across(transitions: Transitions, step: Step): Work<Transitions> {
    const { heap, kernels, together } = this.machine;
    const scores = exactScores(step);
    const least = leastOf(scores);
    const words = scores.flatMap((score) => [BigInt.asUintN(62, score - least), (score - least) >> 62n]);
    const moves = heap.store(new Int32Array(BigInt64Array.from(words).buffer));
    const next = heap.allocate(SCORE_BYTES * transitions.target.size);
    kernels.unreached(next.at, transitions.target.size);
    const tables = (): number[] => [moves.at, this.block.at, next.at];
    yield* transitions.each("relax", tables);
    const segments = transitions.segments.map(({ block, counts, capacity }) => {
      const tight = { block: heap.allocate(8 * Math.max(...counts) * counts.length), capacity: Math.max(...counts) };
      const calls = counts.map((count, owner) => [
        block.at + 8 * capacity * owner,
        count,
        ...tables(),
        tight.block.at + 8 * tight.capacity * owner,
      ]);
      return { ...tight, counts: together("keepTight", calls) };
    });
    heap.free(moves);
    heap.free(this.block);
    [this.block, this.size] = [next, transitions.target.size];
    this.offset += least;
    return transitions.narrowed(transitions.step, segments);
  }

  /** The least score of the layer. */
  least(): bigint {
    const words = new BigInt64Array(this.machine.heap.memory.buffer, this.block.at, 2 * this.size);
    const scores = Array.from({ length: this.size }, (_, state) => words[2 * state] + (words[2 * state + 1] << 62n));
    return this.offset + leastOf(scores);
  }
}
