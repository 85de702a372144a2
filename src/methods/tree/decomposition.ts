// A tree decomposition of a network, as the order in which its leaves are joined, two at a time. The indices that are
// open at a join are its bag.

import { adjacency } from "../../lattices/network.js";
import type { Axes, Index, Skeleton } from "./network.js";

/** Nodes below `leaves` are leaves. Any other node n joins the nodes at 2(n - leaves) and 2(n - leaves) + 1. */
export type Children = number[];

/** What a join does with one index. It has the size 1 in a tensor that lacks it. */
export interface Meeting {
  index: number;
  /** In the two children, and in the result. */
  sizes: [number, number, number];
  /** Both children have it. */
  shared: boolean;
  /** No leaf outside has it. */
  closes: boolean;
}

export interface Join {
  node: number;
  children: [number, number];
  /** Those that close soonest come first, here and in every result, so that neighbors in memory stay together. */
  meetings: Meeting[];
}

/** Indices are neighbors where a leaf has both. */
export function indexNeighbors({ indices, leaves }: Skeleton): number[][] {
  const ends: number[] = [];
  for (const { indices: axes } of leaves)
    for (let i = 1; i < axes.length; i++) for (let j = 0; j < i; j++) ends.push(axes[j], axes[i]);
  return adjacency(indices.length, ends);
}

/** By index, the leaves that have it. */
export function holdersOf({ indices, leaves }: Skeleton): number[][] {
  const holders = indices.map((): number[] => []);
  for (const [leaf, axes] of leaves.entries()) for (const index of axes.indices) holders[index].push(leaf);
  return holders;
}

/** For each index in turn, the subtrees that have it are joined, the small ones first. */
export function byElimination(network: Skeleton, order: readonly number[]): Children {
  const { leaves } = network;
  const [children, above, sizes] = [[] as Children, [...leaves.keys()], leaves.map(() => 1)];
  const rootOf = (leaf: number): number => {
    let node = leaf;
    for (; above[node] !== node; node = above[node]) above[node] = above[above[node]];
    return node;
  };
  const holders = holdersOf(network);
  for (const group of [...order.map((index) => holders[index]), [...leaves.keys()]]) {
    const [first, ...rest] = [...new Set(group.map(rootOf))].sort((a, b) => sizes[a] - sizes[b]);
    for (const next of rest) {
      const [root, node] = [rootOf(first), above.length];
      children.push(root, next);
      sizes.push(sizes[root] + sizes[next]);
      above[node] = above[root] = above[next] = node;
    }
  }
  return children;
}

/** The same branches, with the root beside the deepest leaf. Undefined if it is there already. */
export function rerooted(children: Children): Children | undefined {
  const leaves = children.length / 2 + 1;
  const [turned, root] = [[...children], children.length - 2];
  const depths = new Int32Array(2 * leaves);
  const slotOf = (node: number): number => 2 * (node - leaves);
  const deeper = (slot: number): number => slot + Number(depths[turned[slot + 1]] > depths[turned[slot]]);
  for (const node of postorder(children, leaves)) depths[node] = 1 + depths[turned[deeper(slotOf(node))]];
  if (depths[2 * leaves - 2] < 2) return undefined;
  // The deeper child of the root hands its own deeper child up, and takes the root's other child instead.
  const side = deeper(root);
  for (let node = turned[side]; node >= leaves; node = turned[side]) {
    const slot = deeper(slotOf(node));
    [turned[side], turned[slot], turned[side ^ 1]] = [turned[slot], turned[side ^ 1], node];
  }
  return turned;
}

/** The joins in the order in which they are done: the larger branch first, so that few tensors wait. */
export function joinsOf(network: Skeleton, children: Children): Join[] {
  const { indices, leaves } = network;
  const left = holdersOf(network).map((holders) => holders.length);
  const open: (Map<number, { size: number; leaves: number }> | undefined)[] = leaves.map(
    ({ indices: axes, sizes }) => new Map(axes.map((index, i) => [index, { size: sizes[i], leaves: 1 }])),
  );
  const closing = new Int32Array(indices.length);
  const joins = postorder(children, leaves.length).map((node, turn): Join => {
    const pair = children.slice(2 * (node - leaves.length), 2 * (node - leaves.length + 1)) as [number, number];
    const [first, second] = pair.map((child) => open[child]) as NonNullable<(typeof open)[0]>[];
    const result: typeof first = new Map();
    const meetings = [...new Set([...first.keys(), ...second.keys()])].map((index): Meeting => {
      const [a, b] = [first.get(index), second.get(index)];
      const below = (a?.leaves ?? 0) + (b?.leaves ?? 0);
      const closes = below === left[index];
      const size = closes ? 1 : Math.min((a?.size ?? 1) + (b?.size ?? 1) - 1, indices[index].size);
      if (closes) closing[index] = turn;
      else result.set(index, { size, leaves: below });
      return { index, sizes: [a?.size ?? 1, b?.size ?? 1, size], shared: !!a && !!b, closes };
    });
    [open[node], open[pair[0]], open[pair[1]]] = [result, undefined, undefined];
    return { node, children: pair, meetings };
  });
  for (const { meetings } of joins) meetings.sort((a, b) => closing[a.index] - closing[b.index] || a.index - b.index);
  return joins;
}

function postorder(children: Children, leaves: number): number[] {
  const below = (node: number): number[] => children.slice(2 * (node - leaves), 2 * (node - leaves + 1));
  const from = (order: (nodes: number[]) => number[]): number[] => {
    const found: number[] = [];
    for (const stack = [2 * leaves - 2]; stack.length > 0; ) {
      const node = stack.pop() as number;
      if (node >= leaves) stack.push(...order(below(found[found.push(node) - 1])));
    }
    return found.reverse();
  };
  const sizes = new Int32Array(2 * leaves).fill(1);
  for (const node of from((nodes) => nodes)) sizes[node] = below(node).reduce((all, child) => all + sizes[child], 0);
  return from((nodes) => nodes.sort((a, b) => sizes[b] - sizes[a]));
}

export function axesOf({ meetings }: Join): Axes {
  const open = meetings.filter(({ closes }) => !closes);
  return { indices: open.map(({ index }) => index), sizes: open.map(({ sizes }) => sizes[2]) };
}

/** The values that an index may have in the two children and in the result, three numbers for each way. */
export function waysOf({ sum, size }: Index, { sizes: [first, second], shared, closes }: Meeting): number[] {
  const ways: number[] = [];
  for (let a = 0; a < first; a++) {
    const agreed = shared && !sum;
    for (let b = agreed ? a : 0; b < (agreed ? a + 1 : second); b++) {
      const value = agreed ? a : sum?.capped ? Math.min(a + b, size - 1) : a + b;
      if (value < size && !(closes && sum && value < sum.least)) ways.push(a, b, closes ? 0 : value);
    }
  }
  return ways;
}

/** An upper bound on the number of `waysOf`, which is exact for a sum of few values. */
export function countWays(index: Index, meeting: Meeting): number {
  const [first, second] = meeting.sizes;
  if (!index.sum) return Math.max(first, second);
  return first * second > 64 ? first * second : waysOf(index, meeting).length / 3;
}
