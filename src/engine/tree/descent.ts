// From the root of a tree back down to its leaves: one solution, or the weight of those that make each choice.

import { tuples } from "../../systems/rules/tuples.js";
import type { Work } from "../../work.js";
import type { Contraction } from "./contraction.js";
import type { Join } from "./decomposition.js";
import { picksOf } from "./network.js";
import { stridesOf, type Tensor, type Ways } from "./tensors.js";

/**
 * The choices of the solution of a rank below the root's number, in rising order. No weight is negative, and a solution
 * of weight w has w ranks. At each join, the ranks are dealt out to the pairs of entries that make up the one in hand.
 */
export function solutionAt(contraction: Contraction, rank: bigint): number[] {
  const { found, tensors, tree } = contraction;
  const { network, joins } = tree;
  const picks: number[] = [];
  const reached = new Map([[(joins.at(-1) as Join).node, { offset: 0, rank }]]);
  for (const join of joins.toReversed()) {
    const here = reached.get(join.node) as { offset: number; rank: bigint };
    const [first, second] = join.children.map((child) => found[child]);
    const merit = tensors.merit(found[join.node], here.offset);
    let rest = here.rank;
    for (const [a, b] of pairsInto(found[join.node], here.offset, [first, second], contraction.waysAt(join))) {
      if (tensors.merit(first, a) + tensors.merit(second, b) !== merit) continue;
      const each = tensors.read(second, b);
      const ranks = each && each * tensors.read(first, a);
      rest -= ranks;
      if (rest >= 0n) continue;
      reached.set(join.children[0], { offset: a, rank: (rest + ranks) / each });
      reached.set(join.children[1], { offset: b, rank: (rest + ranks) % each });
      break;
    }
  }
  network.leaves.forEach((leaf, node) => {
    picks.push(...picksOf(network, leaf, rowAt(found[node], reached.get(node)?.offset as number)));
  });
  return picks.sort((a, b) => a - b);
}

function rowAt(tensor: Tensor, offset: number): number[] {
  return stridesOf(tensor).map((stride, axis) => Math.floor(offset / stride) % tensor.sizes[axis]);
}

/** The offsets of the two entries of each product that goes into an entry of the result. */
function* pairsInto(result: Tensor, offset: number, factors: Tensor[], ways: Ways[]): Generator<number[]> {
  const [row, strides] = [rowAt(result, offset), factors.map(stridesOf)];
  const lists = ways.map(({ index, values }) => {
    const wanted = row[result.indices.indexOf(index)] ?? 0;
    const steps = factors.map((factor, i) => strides[i][factor.indices.indexOf(index)] ?? 0);
    const list: number[][] = [];
    for (let at = 0; at < values.length; at += 3)
      if (values[at + 2] === wanted) list.push([values[at] * steps[0], values[at + 1] * steps[1]]);
    return list;
  });
  for (const taken of tuples(lists.map((list) => list.length)))
    yield [0, 1].map((i) => taken.reduce((total, way, axis) => total + lists[axis][way][i], 0));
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
