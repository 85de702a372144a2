// From the root of a tree back down to its leaves: one solution, or the weight of those that make each choice.

import { CheckError } from "../../errors.js";
import type { Work } from "../../work.js";
import type { Contraction } from "./contraction.js";
import type { Join } from "./decomposition.js";
import { picksOf } from "./network.js";
import { stridesOf, type Tensor } from "./tensors.js";

/** For one index of a join: by its value in the result, the offsets that it may have in the two children. */
interface Axis {
  stride: number;
  size: number;
  pairs: number[][];
}

/**
 * A function from a rank below the root's number to the choices of that solution, in rising order. No weight is negative,
 * and a solution of weight w has w ranks. Each join deals its ranks out to the pairs of entries that make up the one in hand.
 */
export function unranking(contraction: Contraction): (rank: bigint) => number[] {
  const { found, tensors, tree } = contraction;
  const { network, joins } = tree;
  const downward = joins.toReversed().map((join) => ({ ...join, axes: axesOf(join, contraction) }));
  const carriers = [...network.leaves.keys()].filter((node) => network.leaves[node].carries.length > 0);
  const strides = carriers.map((node) => stridesOf(found[node]));
  const [offsets, ranks] = [found.map(() => 0), found.map(() => 0n)];
  return (rank) => {
    ranks[downward[0].node] = rank;
    for (const { node, children, axes } of downward) {
      const [first, second] = [found[children[0]], found[children[1]]];
      const merit = tensors.merit(found[node], offsets[node]);
      const lists = axes.map(({ stride, size, pairs }) => pairs[Math.floor(offsets[node] / stride) % size]);
      for (let [turn, rest] = [0, ranks[node]]; rest >= 0n; turn++) {
        let [a, b, digits] = [0, 0, turn];
        for (const list of lists) {
          const at = 2 * (digits % (list.length / 2));
          a += list[at];
          b += list[at + 1];
          digits = Math.floor((2 * digits) / list.length);
        }
        if (digits > 0) throw new CheckError("a tensor holds more than its products");
        if (merit && tensors.merit(first, a) + tensors.merit(second, b) !== merit) continue;
        const each = tensors.read(second, b);
        const own = each && each * tensors.read(first, a);
        if (rest < own) {
          [offsets[children[0]], offsets[children[1]]] = [a, b];
          [ranks[children[0]], ranks[children[1]]] = rest ? [rest / each, rest % each] : [0n, 0n];
        }
        rest -= own;
      }
    }
    const picks = carriers.flatMap((node, i) => {
      const row = strides[i].map((stride, axis) => Math.floor(offsets[node] / stride) % found[node].sizes[axis]);
      return picksOf(network, network.leaves[node], row);
    });
    return picks.sort((a, b) => a - b);
  };
}

function axesOf(join: Join, contraction: Contraction): Axis[] {
  const three = [...join.children, join.node].map((node) => contraction.found[node]);
  const strides = three.map(stridesOf);
  return contraction.waysAt(join).map(({ index, values }, i) => {
    const [first, second, stride] = three.map(({ indices }, own) => strides[own][indices.indexOf(index)] ?? 0);
    const size = join.meetings[i].sizes[2];
    const pairs = Array.from({ length: size }, (): number[] => []);
    for (let at = 0; at < values.length; at += 3)
      pairs[values[at + 2]].push(values[at] * first, values[at + 1] * second);
    return { stride: stride || 1, size, pairs };
  });
}

/**
 * The weight of the solutions that make each wanted choice. What lies outside a child is its sibling, joined with what
 * lies outside their parent. It frees the tensors on its way.
 */
export function* marginalsOf(contraction: Contraction, wanted: ReadonlySet<number>): Work<Map<number, bigint>> {
  const { found, tensors, tree } = contraction;
  const { network, joins } = tree;
  const each = new Map<number, bigint>();
  const one = tensors.of({ indices: [], sizes: [] }, [{ row: [], value: 1n, term: 0, merit: 0n }]);
  const outside = new Map([[(joins.at(-1) as Join).node, one]]);
  for (const join of joins.toReversed()) {
    const [above, ways] = [outside.get(join.node) as Tensor, contraction.waysAt(join)];
    for (const [side, child] of join.children.entries()) {
      const leaf = network.leaves[child];
      if (leaf?.carries.length === 0) continue;
      const places = [2, 1 - side, side];
      const turned = ways.map(({ index, values }) => ({
        index,
        values: values.map((_, at) => values[at - (at % 3) + places[at % 3]]),
      }));
      const own = yield* tensors.join(above, found[join.children[1 - side]], found[child], turned);
      outside.set(child, own);
      if (!leaf) continue;
      const strides = stridesOf(own);
      for (const { row, value } of contraction.entriesOf(child)) {
        const picks = picksOf(network, leaf, row).filter((pick) => wanted.has(pick));
        const offset = row.reduce((total, digit, axis) => total + digit * strides[axis], 0);
        for (const pick of picks) each.set(pick, (each.get(pick) ?? 0n) + value * tensors.read(own, offset));
      }
      tensors.free(own);
    }
    for (const tensor of [above, ...join.children.map((child) => found[child])]) tensors.free(tensor);
  }
  return new Map([...each].map(([choice, weight]) => [choice, contraction.signedOf(weight)]));
}
