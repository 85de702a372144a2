// One perfect matching of any graph, by Edmonds's blossoms.

import type { Work } from "../work.js";

const NONE = -1;
const [UNSEEN, EVEN, ODD] = [0, 1, 2];

/** By vertex, its mate; undefined if there is no such matching. Each vertex that a greedy pass leaves costs a search. */
export function* perfectMatching(neighbors: readonly number[][]): Work<Int32Array | undefined> {
  const mate = new Int32Array(neighbors.length).fill(NONE);
  neighbors.forEach((list, vertex) => {
    const free = mate[vertex] === NONE ? list.find((other) => mate[other] === NONE) : undefined;
    if (free !== undefined) [mate[vertex], mate[free]] = [free, vertex];
  });
  const tree = new AlternatingTree(neighbors, mate);
  for (let root = 0; root < mate.length; root++) {
    if (mate[root] !== NONE) continue;
    if (!tree.augment(root)) return undefined;
    yield {};
  }
  return mate;
}

class AlternatingTree {
  private readonly parity: Uint8Array;
  /** By vertex: where a path that comes to it from its mate goes on, and a vertex nearer the base of its blossom. */
  private readonly onward: Int32Array;
  private readonly blossom: Int32Array;
  private readonly marks: Int32Array;
  private mark = 0;
  /** The even vertices, in the order in which they are looked at. */
  private queue: number[] = [];

  constructor(
    private readonly neighbors: readonly number[][],
    private readonly mate: Int32Array,
  ) {
    this.parity = new Uint8Array(mate.length);
    [this.onward, this.marks] = [0, 1].map(() => new Int32Array(mate.length));
    this.blossom = Int32Array.from(mate.keys());
  }

  /** Matches a free vertex, if a path leads from it to another. */
  augment(root: number): boolean {
    const { mate, onward, parity, blossom } = this;
    const end = this.grow(root);
    for (const even of this.queue)
      for (const vertex of [even, mate[even]])
        if (vertex !== NONE) [parity[vertex], blossom[vertex]] = [UNSEEN, vertex];
    for (let vertex = end; vertex !== NONE; ) {
      const [partner, next] = [onward[vertex], mate[onward[vertex]]];
      [mate[vertex], mate[partner]] = [partner, vertex];
      vertex = next;
    }
    return end !== NONE;
  }

  private grow(root: number): number {
    const { mate, onward, parity } = this;
    this.queue = [];
    this.reach(root);
    for (const vertex of this.queue) {
      for (const other of this.neighbors[vertex]) {
        if (parity[other] === UNSEEN) {
          onward[other] = vertex;
          if (mate[other] === NONE) return other;
          parity[other] = ODD;
          this.reach(mate[other]);
        } else if (parity[other] === EVEN && this.baseOf(vertex) !== this.baseOf(other)) {
          const base = this.commonBase(vertex, other);
          this.shrink(vertex, other, base);
          this.shrink(other, vertex, base);
        }
      }
    }
    return NONE;
  }

  private reach(vertex: number): void {
    this.parity[vertex] = EVEN;
    this.queue.push(vertex);
  }

  private baseOf(vertex: number): number {
    const { blossom } = this;
    let base = vertex;
    for (; blossom[base] !== base; base = blossom[base]) blossom[base] = blossom[blossom[base]];
    return base;
  }

  /** Climbs from both in turns, until one comes where the other has been. */
  private commonBase(first: number, second: number): number {
    const { mate, onward, marks } = this;
    this.mark++;
    for (let [own, other] = [first, second]; ; [own, other] = [other, own]) {
      if (own === NONE) continue;
      own = this.baseOf(own);
      if (marks[own] === this.mark) return own;
      marks[own] = this.mark;
      own = mate[own] === NONE ? NONE : onward[mate[own]];
    }
  }

  /** Takes one side of an odd cycle, which the edge from `start` to `across` closes, into the blossom of `base`. */
  private shrink(start: number, across: number, base: number): void {
    const { mate, onward, parity, blossom } = this;
    const passed: number[] = [];
    for (let [vertex, from] = [start, across]; this.baseOf(vertex) !== base; vertex = onward[from]) {
      onward[vertex] = from;
      from = mate[vertex];
      if (parity[from] === ODD) this.reach(from);
      passed.push(vertex, from);
    }
    for (const vertex of passed) blossom[this.baseOf(vertex)] = base;
  }
}
