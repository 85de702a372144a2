// A block's map as straight-line sums. A copy is only a new name, and equal sums are made once.

import { moveOf, sourceOf, targetOf } from "../hashed/transitions.js";
import type { Level } from "./graph.js";
import type { BlockMap } from "./phases.js";

/** The value that is always 0. The inputs follow it, and then the sums, each after its operands. */
export const ZERO = 0;

/** Sum v is first[v] + weight[v] * x^shift[v] * second[v]. */
export class Sums {
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly weight: Int32Array;
  readonly shift: Int32Array;
  readonly inputs: number;
  /** By row, its value. */
  readonly outputs: Int32Array;
  /** The number of values. */
  count: number;
  /** The sums with one second operand, as a linked list. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;

  /** Backward it is the transposed map, from the rows after the half to those before it. */
  constructor(
    { graph, before, after }: BlockMap,
    backward: boolean,
    private readonly workspace: Workspace,
  ) {
    const [from, to] = backward ? [after.states, before.states] : [before.states, after.states];
    const levels = backward ? graph.levels.toReversed() : graph.levels;
    this.inputs = from.length;
    this.count = 1 + from.length;
    // The first plain edge into a state makes no sum.
    const isPlain = ({ weights, shifts }: Level): boolean =>
      !backward && weights.every((weight, move) => weight === 1 && shifts[move] === 0);
    const most = levels.reduce(
      (sums, level) => sums + level.edges.length / 2 - (isPlain(level) ? level.targets : 0),
      1 + 2 * from.length,
    );
    workspace.reset(12 * most + graph.edges + from.length);
    const room = (): Int32Array => workspace.take(most);
    [this.first, this.second, this.weight, this.shift] = [room(), room(), room(), room()];
    [this.latest, this.earlier] = [room(), room()];

    let values: Int32Array = workspace.take(backward ? levels[0].targets : levels[0].sources);
    for (let row = 0; row < from.length; row++)
      if (from[row] >= 0) values[from[row]] = this.add(values[from[row]], 1 + row);
    for (const level of levels) values = this.cross(level, values, backward);
    this.outputs = to.map((state) => (state < 0 ? ZERO : values[state]));
  }

  private cross(
    { edges, sources, targets, weights, shifts }: Level,
    values: Int32Array,
    backward: boolean,
  ): Int32Array {
    const next = this.workspace.take(backward ? sources : targets);
    const plain = Uint8Array.from(weights, (weight, move) => Number(weight === 1 && shifts[move] === 0));
    // Plain edges go first, as the first of those into a state costs nothing.
    for (let wanted = 1; wanted >= (plain.includes(0) ? 0 : 1); wanted--) {
      for (let at = 0; at < edges.length; at += 2) {
        const move = moveOf(edges, at);
        const value = values[backward ? targetOf(edges, at) : sourceOf(edges, at)];
        if (plain[move] !== wanted || value === ZERO || (!wanted && weights[move] === 0)) continue;
        const state = backward ? sourceOf(edges, at) : targetOf(edges, at);
        next[state] = wanted ? this.add(next[state], value) : this.sum(next[state], value, weights[move], shifts[move]);
      }
    }
    return next;
  }

  private add(a: number, b: number): number {
    return a === ZERO ? b : this.sum(Math.min(a, b), Math.max(a, b), 1, 0);
  }

  private sum(first: number, second: number, weight: number, shift: number): number {
    // Sharing is an economy, so only the latest few are compared.
    for (let value = this.latest[second], left = 8; value !== ZERO && left > 0; value = this.earlier[value], left--)
      if (this.first[value] === first && this.weight[value] === weight && this.shift[value] === shift) return value;
    const value = this.count++;
    this.first[value] = first;
    this.second[value] = second;
    this.weight[value] = weight;
    this.shift[value] = shift;
    this.earlier[value] = this.latest[second];
    this.latest[second] = value;
    return value;
  }
}

/** Cleared arrays from one buffer, which the next program uses again. Fresh pages would cost more than the compiling. */
export class Workspace {
  private words = new Int32Array();
  private used = 0;

  /** Forgets all arrays, and makes room for so many words. */
  reset(words: number): void {
    if (words > this.words.length) this.words = new Int32Array(Math.ceil(1.5 * words));
    this.used = 0;
  }

  take(length: number): Int32Array {
    this.used += length;
    if (this.used > this.words.length) return new Int32Array(length);
    return this.words.subarray(this.used - length, this.used).fill(0);
  }
}
