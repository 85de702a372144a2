// A tree as a circuit: a gate for each leaf and each join, whose vector is its tensor.

import type { Circuit, Term } from "../../circuit/circuit.js";
import { centered, reduce, sum } from "../../math/integers.js";
import { weightOf } from "../../systems/weights.js";
import type { Machine } from "../../wasm/machine.js";
import type { Work } from "../../work.js";
import { axesOf, countWays, type Join, waysOf } from "./decomposition.js";
import { type Axes, picksOf } from "./network.js";
import { type Entry, stridesOf, type Tensor, Tensors, type Ways } from "./tensors.js";
import { scoresOf, signedModulus, type Tree, termsFrom } from "./tree.js";

/** A leaf's term makes choices. */
interface Product extends Term {
  picks?: number[];
}

/** For one index of a join: by its value in the result, the pairs of entries that it adds to those of the two inputs. */
interface Axis {
  stride: number;
  pairs: number[][];
}

/** What a join takes beside its products. */
const JOIN_PRODUCTS = 3000;

export class TreeCircuit implements Circuit<Tensor, Product> {
  readonly gates: number;
  /** By gate, a join or the number of a leaf. A leaf comes just before its join. */
  private readonly nodes: (Join | number)[] = [];
  private readonly gateOf: number[] = [];
  private readonly tensors: Tensors;
  /** By gate. */
  private readonly found: Tensor[] = [];
  private readonly axes: Axis[][] = [];
  /** Tensors hold no negative number, so negative weights are residues under this. */
  private readonly signed: bigint | undefined;
  /** The least score that the leaves allow, and the sum of the greatest, with 1 more for each leaf. */
  private lowest = 0n;
  private top = 0n;
  /** The tropical score of the root. */
  private bestScore = 0n;

  constructor(
    private readonly machine: Machine,
    private readonly tree: Tree,
    modulus: bigint | undefined,
    private readonly fromChoices: (picks: number[]) => number[],
  ) {
    const { system, network, statistic, joins } = tree;
    for (const join of joins) {
      for (const child of join.children) this.gateOf[child] ??= this.nodes.push(child) - 1;
      this.gateOf[join.node] = this.nodes.push(join) - 1;
    }
    this.gates = this.nodes.length;
    for (const leaf of statistic === "ignored" ? [] : network.leaves) {
      const [low, high] = scoresOf(tree, leaf);
      [this.lowest, this.top] = [this.lowest + low, this.top + high + 1n];
    }
    this.signed = modulus === undefined ? signedModulus(system) : undefined;
    const mostTerms = termsFrom(this.lowest, system);
    this.tensors = new Tensors(machine, {
      tropical: statistic === "least",
      mostTerms,
      modulus: modulus ?? this.signed,
    });
  }

  /** The total weight of the solutions, by score, once the root is evaluated. */
  totals(): [bigint, bigint][] {
    const root = this.found[this.gates - 1];
    const { statistic, system } = this.tree;
    const from = statistic === "least" ? this.top - this.bestScore : this.lowest;
    if (from > (system.cutOff ?? from)) return [];
    return Array.from({ length: root.terms }, (_, term) => [
      from + BigInt(term),
      this.signedOf(this.tensors.read(root, 0, term)),
    ]);
  }

  inputsOf(gate: number): number[] {
    const node = this.nodes[gate];
    return typeof node === "number" ? [] : [this.gateOf[node.children[0]], this.gateOf[node.children[1]]];
  }

  effortOf(gate: number): number {
    const [node, { indices }] = [this.nodes[gate], this.tree.network];
    if (typeof node === "number") return 0;
    return JOIN_PRODUCTS + node.meetings.reduce((all, meeting) => all * countWays(indices[meeting.index], meeting), 1);
  }

  *evaluate(gate: number, [first, second]: Tensor[]): Work<Tensor> {
    const node = this.nodes[gate];
    if (typeof node === "number") return this.leafTensor(gate, node);
    this.found[gate] = yield* this.tensors.join(first, second, axesOf(node), this.waysAt(node));
    if (gate === this.gates - 1) this.bestScore = this.tensors.tropicalScore(this.found[gate], 0);
    return this.found[gate];
  }

  read(tensor: Tensor, entry: number): bigint {
    return this.signedOf(this.tensors.read(tensor, entry * tensor.entryBytes));
  }

  one(): Tensor {
    return this.tensors.of({ indices: [], sizes: [] }, [{ row: [], value: 1n, term: 0, tropicalScore: 1n }]);
  }

  /** outside(child) = outside(parent) joined with the sibling: the same join, with its three tensors in other roles. */
  *outside(gate: number, side: number, above: Tensor, inputs: Tensor[]): Work<Tensor | undefined> {
    const join = this.nodes[gate] as Join;
    if (this.tree.network.leaves[join.children[side]]?.carries.length === 0) return undefined;
    const places = [2, 1 - side, side];
    const turned = this.waysAt(join).map(({ index, values }) => ({
      index,
      values: values.map((_, at) => values[at - (at % 3) + places[at % 3]]),
    }));
    return yield* this.tensors.join(above, inputs[1 - side], inputs[side], turned);
  }

  *shares(gate: number, above: Tensor, _inputs: Tensor[], wanted: ReadonlySet<number>): Work<[number, bigint][]> {
    const [leaf, { tensors, tree }] = [this.nodes[gate], this];
    if (typeof leaf !== "number") return [];
    const [strides, each] = [stridesOf(above), new Map<number, bigint>()];
    for (const { row, value, tropicalScore } of this.entriesOf(leaf)) {
      const offset = row.reduce((total, digit, axis) => total + digit * strides[axis], 0);
      // The root's outside adds 1 to the tropical score of the best solutions.
      if (tree.statistic === "least" && tensors.tropicalScore(above, offset) + tropicalScore !== this.bestScore + 1n)
        continue;
      for (const pick of picksOf(tree.network, tree.network.leaves[leaf], row))
        if (wanted.has(pick)) each.set(pick, (each.get(pick) ?? 0n) + value * tensors.read(above, offset));
    }
    return Array.from(each, ([choice, weight]) => [choice, this.signedOf(weight)]);
  }

  free(tensor: Tensor): void {
    this.tensors.free(tensor);
  }

  close(): void {
    this.machine.release();
  }

  sizeOf(gate: number): number {
    return this.shapeOf(gate).sizes.reduce((a, b) => a * b, 1);
  }

  *termsOf(gate: number, entry: number): Generator<Product> {
    const [node, { system, network, statistic }] = [this.nodes[gate], this.tree];
    if (typeof node === "number") {
      const tensor = this.leafTensor(gate, node);
      if (this.read(tensor, entry) === 0n) return;
      const row = stridesOf({ ...tensor, entryBytes: 1 }).map(
        (stride, axis) => Math.floor(entry / stride) % tensor.sizes[axis],
      );
      const picks = picksOf(network, network.leaves[node], row);
      yield {
        weight: weightOf(system, picks),
        score: sum(picks.map((pick) => system.choices[pick].score)),
        entries: [],
        picks,
      };
      return;
    }
    this.axes[gate] ??= this.axesAt(gate, node);
    const lists = this.axes[gate].map(({ stride, pairs }) => pairs[Math.floor(entry / stride) % pairs.length]);
    const [first, second] = this.inputsOf(gate);
    const scoreAt = (at: number, place: number): bigint =>
      this.tensors.tropicalScore(this.found[at], place * this.found[at].entryBytes);
    for (let turn = 0, turns = lists.reduce((all, list) => (all * list.length) / 2, 1); turn < turns; turn++) {
      let [a, b, digits] = [0, 0, turn];
      for (const list of lists) {
        const at = 2 * (digits % (list.length / 2));
        a += list[at];
        b += list[at + 1];
        digits = Math.floor((2 * digits) / list.length);
      }
      if (statistic !== "least" || scoreAt(first, a) + scoreAt(second, b) === scoreAt(gate, entry))
        yield { weight: 1n, score: 0n, entries: [a, b] };
    }
  }

  solution(terms: readonly Product[]): number[] {
    const all: number[] = [];
    for (const { picks } of terms) if (picks) for (const pick of picks) all.push(pick);
    return this.fromChoices(all.sort((a, b) => a - b));
  }

  private shapeOf(gate: number): Axes {
    const node = this.nodes[gate];
    return typeof node === "number" ? this.tree.network.leaves[node] : axesOf(node);
  }

  private axesAt(gate: number, join: Join): Axis[] {
    const shapes = [...this.inputsOf(gate), gate].map((at) => this.shapeOf(at));
    const strides = shapes.map(({ sizes }) => stridesOf({ sizes, entryBytes: 1 }));
    return this.waysAt(join).map(({ index, values }, i) => {
      const [first, second, stride] = shapes.map(({ indices }, place) => strides[place][indices.indexOf(index)] ?? 0);
      const pairs = Array.from({ length: join.meetings[i].sizes[2] }, (): number[] => []);
      for (let at = 0; at < values.length; at += 3)
        pairs[values[at + 2]].push(values[at] * first, values[at + 1] * second);
      return { stride: stride || 1, pairs };
    });
  }

  private signedOf(value: bigint): bigint {
    return this.signed ? centered(reduce(value, this.signed), this.signed) : value;
  }

  private waysAt({ meetings }: Join): Ways[] {
    const { indices } = this.tree.network;
    return meetings.map((meeting) => ({ index: meeting.index, values: waysOf(indices[meeting.index], meeting) }));
  }

  private leafTensor(gate: number, leaf: number): Tensor {
    this.found[gate] ??= this.tensors.of(this.tree.network.leaves[leaf], this.entriesOf(leaf));
    return this.found[gate];
  }

  /** The kernel keeps the greatest tropical score, with 0 for none. So a score s is stored as high - s + 1. */
  private entriesOf(node: number): Entry[] {
    const { system, network, statistic } = this.tree;
    const leaf = network.leaves[node];
    const [low, high] = statistic === "ignored" ? [0n, 0n] : scoresOf(this.tree, leaf);
    const entries: Entry[] = [];
    for (const row of leaf.rows()) {
      const picks = picksOf(network, leaf, row);
      const value = weightOf(system, picks);
      const score = statistic === "ignored" ? 0n : sum(picks.map((pick) => system.choices[pick].score));
      if (value !== 0n)
        entries.push({
          row,
          value,
          term: statistic === "kept" ? Number(score - low) : 0,
          tropicalScore: high - score + 1n,
        });
    }
    return entries;
  }
}
