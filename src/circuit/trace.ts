// The sums of products that a method has streamed, kept as they came. Node n stands for sum + a * b, three earlier nodes,
// or is a leaf. A solution takes one leaf for each of its marks, which its method turns into choices.

import type { Work } from "../work.js";
import type { Circuit, Term } from "./circuit.js";

interface Leaf extends Term {
  mark?: number;
}

/** What the marks and the numbers of a trace stand for. */
export interface Marks {
  /** What `Lowered.decode` takes. */
  solution(marks: number[]): number[];
  /** The weight of the solutions that make each choice, from that of each mark and of all. */
  shares(byMark: ReadonlyMap<number, bigint>, total: bigint): Iterable<[number, bigint]>;
}

const NONE = -1;
const NODES_A_PAUSE = 2 ** 18;

export class Trace {
  private nodes = new Int32Array(3 * 1024);
  private readonly leaves: Leaf[] = [];
  size = 0;
  readonly one = this.leaf(1n, 0n);

  leaf(weight: bigint, score: bigint, mark?: number): number {
    return this.push(NONE, NONE, this.leaves.push({ weight, score, entries: [], mark }) - 1);
  }

  addProduct(sum: number | undefined, a: number, b: number): number {
    if (sum === undefined && (a === this.one || b === this.one)) return a === this.one ? b : a;
    return this.push(sum ?? NONE, a, b);
  }

  /**
   * The circuit of a node, or of no solution. Its one gate has the nodes as entries, the root first. With `least`, only
   * the solutions of the least score count. `scaled` is applied to the total and the shares.
   */
  *circuit(
    root: number | undefined,
    marks: Marks,
    least: boolean,
    scaled: (weight: bigint) => bigint,
  ): Work<Circuit<unknown, Leaf>> {
    const top = root ?? this.leaf(0n, 0n);
    if (least) yield* this.keepLeast(top);
    const [{ nodes, leaves }, weights] = [this, yield* this.weights(top)];
    const term = (...inputs: number[]): Leaf => ({ weight: 1n, score: 0n, entries: inputs.map((node) => top - node) });
    const sharesOf = (): Work<Map<number, bigint>> => this.shares(top, weights);
    return {
      gates: 1,
      inputsOf: () => [],
      sizeOf: () => top + 1,
      termsOf(_gate, entry) {
        const [sum, a, b] = nodes.subarray(3 * (top - entry), 3 * (top - entry + 1));
        if (a === NONE) return b === NONE ? [term(sum)] : [leaves[b]];
        return sum === NONE ? [term(a, b)] : [term(sum), term(a, b)];
      },
      solution: (terms) => marks.solution(terms.flatMap(({ mark }) => mark ?? [])),
      *evaluate() {},
      read: (_vector, entry) => (entry === 0 ? scaled(weights[top]) : weights[top - entry]),
      one: () => 1n,
      *outside() {},
      *shares(_gate, _above, _inputs, wanted) {
        const each = [...marks.shares(yield* sharesOf(), weights[top])];
        return each.flatMap(([choice, weight]): [number, bigint][] =>
          wanted.has(choice) ? [[choice, scaled(weight)]] : [],
        );
      },
      free() {},
      close() {},
    };
  }

  private push(sum: number, a: number, b: number): number {
    const at = 3 * this.size;
    if (at === this.nodes.length) {
      const old = this.nodes;
      this.nodes = new Int32Array(2 * at);
      this.nodes.set(old);
    }
    this.nodes[at] = sum;
    this.nodes[at + 1] = a;
    this.nodes[at + 2] = b;
    return this.size++;
  }

  /** Drops the dearer term of each node. One that is left with its `sum` alone has neither `a` nor `b`. */
  private *keepLeast(top: number): Work<void> {
    const [{ nodes, leaves }, scores] = [this, [] as bigint[]];
    for (let node = 0; node <= top; node++) {
      const [sum, a, b] = [nodes[3 * node], nodes[3 * node + 1], nodes[3 * node + 2]];
      const product = a === NONE ? leaves[b].score : scores[a] + scores[b];
      scores.push(sum !== NONE && scores[sum] < product ? scores[sum] : product);
      if (scores[node] < product) nodes.fill(NONE, 3 * node + 1, 3 * node + 3);
      else if (sum !== NONE && product < scores[sum]) nodes[3 * node] = NONE;
      if (node % NODES_A_PAUSE === 0) yield {};
    }
  }

  private *weights(top: number): Work<bigint[]> {
    const [{ nodes, leaves }, weights] = [this, [] as bigint[]];
    for (let node = 0; node <= top; node++) {
      const [sum, a, b] = [nodes[3 * node], nodes[3 * node + 1], nodes[3 * node + 2]];
      const product = a !== NONE ? weights[a] * weights[b] : b === NONE ? 0n : leaves[b].weight;
      weights.push(sum === NONE ? product : weights[sum] + product);
      if (node % NODES_A_PAUSE === 0) yield {};
    }
    return weights;
  }

  /** By mark, the weight of its solutions: one pass from the root down, with the outside of each node. */
  private *shares(top: number, weights: readonly bigint[]): Work<Map<number, bigint>> {
    const [{ nodes, leaves }, byMark] = [this, new Map<number, bigint>()];
    const outsides = weights.map(() => 0n);
    outsides[top] = 1n;
    for (let node = top; node >= 0; node--) {
      const [sum, a, b, outside] = [
        nodes[3 * node],
        nodes[3 * node + 1],
        nodes[3 * node + 2],
        outsides.pop() as bigint,
      ];
      if (node % NODES_A_PAUSE === 0) yield {};
      if (outside === 0n) continue;
      if (sum !== NONE) outsides[sum] += outside;
      if (a !== NONE) {
        outsides[a] += outside * weights[b];
        outsides[b] += outside * weights[a];
      }
      const mark = a === NONE ? leaves[b]?.mark : undefined;
      if (mark !== undefined) byMark.set(mark, (byMark.get(mark) ?? 0n) + outside * weights[node]);
    }
    return byMark;
  }
}
