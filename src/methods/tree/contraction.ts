// The tensors of a tree, from the leaves up to the root, which has the sum over all solutions.

import { centered, greatestOf, leastOf, reduce, sum } from "../../math/integers.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { weightOf } from "../../systems/weights.js";
import type { Machine } from "../../wasm/machine.js";
import type { Work } from "../../work.js";
import { choicesForm } from "../forms/choices.js";
import { hasNegativeWeight } from "../forms/forms.js";
import { axesOf, countWays, type Join, waysOf } from "./decomposition.js";
import { type Leaf, type Network, picksOf } from "./network.js";
import { type Entry, type Tensor, Tensors, type Ways } from "./tensors.js";

/** What an entry keeps of the statistic: nothing, a term for each value, or the solutions of the least. */
export type Scores = "none" | "terms" | "least";

export interface Tree {
  system: ChoiceSystem;
  network: Network;
  joins: Join[];
  scores: Scores;
}

/** Numbers are never negative, so negative weights are residues under a modulus that is past every sum. */
export function signedModulus(system: ChoiceSystem): bigint | undefined {
  if (!hasNegativeWeight(system)) return undefined;
  return (1n << BigInt(Math.ceil(choicesForm.mostBits(system) * (1 + 1e-9)) + 2)) + 1n;
}

/** The least and the greatest score that the variables of a leaf may add. */
export function scoresOf({ system, network }: Pick<Tree, "system" | "network">, leaf: Leaf): [bigint, bigint] {
  const lists = leaf.carries.map((column) =>
    (network.indices[leaf.indices[column]].choices as number[]).map((choice) => system.choices[choice]?.score ?? 0n),
  );
  return [sum(lists.map(leastOf)), sum(lists.map(greatestOf))];
}

/** The most terms that a polynomial needs, from the lowest score up to the cut-off. */
export function termsFrom(lowest: bigint, { cutOff }: ChoiceSystem): number {
  return cutOff === undefined ? Infinity : Math.max(Number(cutOff - lowest) + 1, 1);
}

export class Contraction {
  readonly tensors: Tensors;
  /** By node, while they are kept. */
  readonly found: Tensor[] = [];
  private readonly signed: bigint | undefined;
  private readonly ranges: [bigint, bigint][];

  constructor(
    machine: Machine,
    readonly tree: Tree,
    modulus?: bigint,
  ) {
    const { system, network, scores } = tree;
    this.signed = modulus === undefined ? signedModulus(system) : undefined;
    this.ranges = network.leaves.map((leaf) => (scores === "none" ? [0n, 0n] : scoresOf(tree, leaf)));
    const mostTerms = termsFrom(this.lowest(), system);
    this.tensors = new Tensors(machine, { merits: scores === "least", mostTerms, modulus: modulus ?? this.signed });
  }

  get root(): Tensor {
    return this.found[(this.tree.joins.at(-1) as Join).node];
  }

  /** Does all joins. Unless it is to `keep` them, each tensor is freed once it is used. */
  *run(keep: boolean): Work<void> {
    const { found, tensors } = this;
    const { network, joins } = this.tree;
    const products = joins.map(({ meetings }) =>
      meetings.reduce((all, meeting) => all * countWays(network.indices[meeting.index], meeting), 1),
    );
    const total = products.reduce((a, b) => a + b + 3000, 0);
    let [done, told] = [0, 0];
    for (const [turn, join] of joins.entries()) {
      for (const child of join.children) found[child] ??= tensors.of(network.leaves[child], this.entriesOf(child));
      const [first, second] = join.children.map((child) => found[child]);
      found[join.node] = yield* tensors.join(first, second, axesOf(join), this.waysAt(join));
      if (!keep) for (const tensor of [first, second]) tensors.free(tensor);
      done += (products[turn] + 3000) / total;
      if (done < told + 0.01) continue;
      told = done;
      yield { done: Math.min(done, 1) };
    }
  }

  /** The total weight of the solutions, by statistic. */
  totals(): Map<bigint, bigint> {
    const { root, tensors } = this;
    const { scores, system } = this.tree;
    const tops = sum(this.ranges.map(([, high]) => high + 1n));
    const from = scores === "least" ? tops - tensors.merit(root, 0) : this.lowest();
    const totals = new Map<bigint, bigint>();
    for (let term = 0; term < root.terms && from <= (system.cutOff ?? from); term++)
      totals.set(from + BigInt(term), this.signedOf(tensors.read(root, 0, term)));
    return totals;
  }

  /** The true value of a sum over solutions, if there are negative weights. */
  signedOf(value: bigint): bigint {
    return this.signed ? centered(reduce(value, this.signed), this.signed) : value;
  }

  waysAt({ meetings }: Join): Ways[] {
    const { indices } = this.tree.network;
    return meetings.map((meeting) => ({ index: meeting.index, values: waysOf(indices[meeting.index], meeting) }));
  }

  /** A merit is 1 for the leaf's greatest score, and more for each unit below that. */
  entriesOf(node: number): Entry[] {
    const { system, network, scores } = this.tree;
    const [leaf, [low, high]] = [network.leaves[node], this.ranges[node]];
    const entries: Entry[] = [];
    for (const row of leaf.rows()) {
      const picks = picksOf(network, leaf, row);
      const value = weightOf(system, picks);
      const score = scores === "none" ? 0n : sum(picks.map((pick) => system.choices[pick].score));
      if (value !== 0n)
        entries.push({ row, value, term: scores === "terms" ? Number(score - low) : 0, merit: high - score + 1n });
    }
    return entries;
  }

  private lowest(): bigint {
    return sum(this.ranges.map(([low]) => low));
  }
}
