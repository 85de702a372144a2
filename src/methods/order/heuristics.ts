// Scan orders for one connected component, each in near-linear time. They keep few *passed* vertices waiting for a
// neighbor; reversed, they keep few vertices *ahead* that have a passed neighbor.

import { MinQueue } from "../../math/min-queue.js";

type Neighbors = readonly number[][];

/** Breadth first from some vertices, and for each vertex after those the index of the one that found it. */
function breadthFirst(neighbors: Neighbors, starts: readonly number[]): { order: number[]; parents: number[] } {
  const seen = new Uint8Array(neighbors.length);
  const [order, parents] = [[...starts], starts.map(() => -1)];
  for (const start of starts) seen[start] = 1;
  for (let i = 0; i < order.length; i++) {
    for (const next of neighbors[order[i]]) {
      if (seen[next]) continue;
      seen[next] = 1;
      order.push(next);
      parents.push(i);
    }
  }
  return { order, parents };
}

/** A vertex at one end of the graph, with few neighbors. */
export function outpost(neighbors: Neighbors, from = 0): number {
  const far = breadthFirst(neighbors, [from]).order.slice(-Math.ceil(neighbors.length / 8));
  return far.reduceRight((best, vertex) => (neighbors[vertex].length < neighbors[best].length ? vertex : best));
}

/** Breadth first from a corner, and from the sides that lead to the next corners: a grid comes out row by row. */
export function fromSides(neighbors: Neighbors): number[][] {
  const corner = outpost(neighbors);
  const { order, parents } = breadthFirst(neighbors, [corner]);
  const corners = [...order.keys()].filter((i) => i > 0 && neighbors[order[i]].length <= neighbors[corner].length);
  const sides = corners.slice(0, 2).map((end) => {
    const path: number[] = [];
    for (let i = end; i >= 0; i = parents[i]) path.push(order[i]);
    return breadthFirst(neighbors, path).order;
  });
  return [order, ...sides];
}

/** Depth first over a spanning tree, small branches first. On a tree of n vertices, at most log2(n) + 1 wait. */
export function smallBranchesFirst(neighbors: Neighbors): number[] {
  const { order, parents } = breadthFirst(neighbors, [outpost(neighbors)]);
  const sizes = order.map(() => 1);
  const children = order.map((): number[] => []);
  for (let i = order.length - 1; i > 0; i--) {
    sizes[parents[i]] += sizes[i];
    children[parents[i]].push(i);
  }
  const result: number[] = [];
  for (const stack = [0]; stack.length > 0; ) {
    const next = stack.pop() as number;
    result.push(order[next]);
    for (const child of children[next].sort((a, b) => sizes[b] - sizes[a])) stack.push(child);
  }
  return result;
}

/** Built from the end: always takes the vertex that widens the border least, the oldest or the newest among equals. */
export function greedy(neighbors: Neighbors, start: number, oldestFirst: boolean): number[] {
  const [FAR, BORDER, TAKEN, SPAN] = [0, 1, 2, 2 ** 21];
  const status = new Uint8Array(neighbors.length);
  const unseen = Int32Array.from(neighbors, (list) => list.length);
  const met = new Int32Array(neighbors.length);
  let clock = 0;
  // A key packs the widening, the tie-break and the vertex into one exact double.
  const keyOf = (vertex: number): number =>
    (Math.min(unseen[vertex] + 1 - status[vertex], 1023) * SPAN +
      (oldestFirst ? met[vertex] : SPAN - 1 - met[vertex])) *
      SPAN +
    vertex;
  const queue = new MinQueue();
  const reach = (vertex: number): void => {
    status[vertex] = BORDER;
    met[vertex] = ++clock;
    queue.push(keyOf(vertex));
    for (const next of neighbors[vertex]) {
      unseen[next]--;
      if (status[next] === FAR) met[next] ||= ++clock;
      if (status[next] !== TAKEN) queue.push(keyOf(next));
    }
  };
  const order: number[] = [];
  for (let vertex = start; ; ) {
    if (status[vertex] === FAR) reach(vertex);
    status[vertex] = TAKEN;
    if (order.push(vertex) === neighbors.length) return order.reverse();
    for (const next of neighbors[vertex]) if (status[next] === FAR) reach(next);
    for (let key = -1; key < 0 || status[vertex] === TAKEN || key !== keyOf(vertex); vertex = key % SPAN)
      key = queue.pop() as number;
  }
}
