import type { Work } from "../../work.js";

/** A set of vertices taken from the end of the order. */
interface Tail {
  status: Uint8Array;
  border: number[];
  hash: number;
  /** The sum of 3^border over its steps. */
  cost: number;
  taken?: { vertex: number; earlier: Tail["taken"] };
}

const [FAR, BORDER, TAKEN] = [0, 1, 2];

/** Like `greedy`, but keeps the `breadth` best sets at each length, and starts everywhere. For a connected graph. */
export function* beam(neighbors: readonly number[][], breadth: number): Work<number[]> {
  const size = neighbors.length;
  const marks = neighbors.map(
    (_, vertex) => Math.imul(Math.imul(vertex + 1, 0x9e3779b1) >>> 7, Math.imul(vertex + 7, 0x85ebca6b)) >> 1,
  );
  let tails: Tail[] = [{ status: new Uint8Array(size), border: [], hash: 0, cost: 0 }];
  for (let length = 0; length < size; length++) {
    const options = new Map<number, { tail: Tail; vertex: number; width: number; rank: number }>();
    for (const tail of tails) {
      for (const [vertex, width] of nextVertices(neighbors, tail)) {
        // The rank is the cost so far, plus the new border's cost for up to 10 more steps.
        const rank = 3 ** width * Math.min(size - length, 10) + tail.cost;
        const hash = tail.hash ^ marks[vertex];
        if (!((options.get(hash)?.rank as number) <= rank)) options.set(hash, { tail, vertex, width, rank });
      }
    }
    const best = [...options.values()]
      .sort((a, b) => a.rank - b.rank || 0)
      .slice(0, length === 0 ? 4 * breadth : breadth);
    tails = best.map(({ tail, vertex, width }) => {
      const status = tail.status.slice();
      const border = tail.border.filter((other) => other !== vertex);
      status[vertex] = TAKEN;
      for (const next of neighbors[vertex]) if (status[next] === FAR) status[border[border.push(next) - 1]] = BORDER;
      const taken = { vertex, earlier: tail.taken };
      return { status, border, hash: tail.hash ^ marks[vertex], cost: tail.cost + 3 ** width, taken };
    });
    yield {};
  }
  const order: number[] = [];
  for (let step = tails[0].taken; step; step = step.earlier) order.push(step.vertex);
  return order;
}

/** The vertices worth taking next, each with the border that it leaves. One that narrows it is taken at once. */
function nextVertices(neighbors: readonly number[][], { status, border }: Tail): [number, number][] {
  const options: [number, number][] = [];
  const near =
    border.length === 0 ? neighbors.keys() : new Set(border.concat(...border.map((vertex) => neighbors[vertex])));
  for (const vertex of near) {
    if (status[vertex] === TAKEN) continue;
    let width = border.length - status[vertex];
    for (const next of neighbors[vertex]) if (status[next] === FAR) width++;
    if (width < border.length) return [[vertex, width]];
    if (width <= border.length + 2 || status[vertex] === BORDER || border.length === 0) options.push([vertex, width]);
  }
  return options;
}
