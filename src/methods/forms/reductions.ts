// What can be taken off a graph before its colorings are swept.

import { adjacency } from "../../lattices/network.js";
import type { Settings } from "../../options.js";
import type { GraphSystem } from "../../systems/system.js";

/** The colorings are those of `core`, times (q - d)^powers[d] for each d. */
export interface Reduced {
  powers: number[];
  core: GraphSystem;
}

/**
 * Removes each vertex whose neighbors form a clique, as it always has q - degree colors, and cuts the rest into
 * blocks. Trees and chordal graphs leave nothing. A lattice stays whole, so that its steps repeat.
 */
export function reduceGraph(system: GraphSystem, { method }: Settings): Reduced {
  // The BigInt sweep takes the graph as it is, so that it checks the reductions too.
  if (system.board || method === "bigint") return { powers: [], core: system };
  const powers = [0];
  let neighbors = adjacency(system.sites, system.ends);
  for (;;) {
    const { blocks, components } = blocksOf(peel(neighbors, powers));
    const ends: number[] = [];
    let sites = 0;
    for (const block of blocks) {
      const numbers = new Map<number, number>();
      for (const vertex of block) {
        if (!numbers.has(vertex)) numbers.set(vertex, sites++);
        ends.push(numbers.get(vertex) as number);
      }
    }
    if (blocks.length === components) {
      powers[0] += components;
      return { powers: Array.from(powers, (power) => power ?? 0), core: { ...system, sites, ends, rooted: true } };
    }
    // Two blocks must agree on the color of the vertex that they share.
    powers[0] -= blocks.length - components;
    neighbors = adjacency(sites, ends);
  }
}

function peel(lists: readonly number[][], powers: number[]): number[][] {
  const neighbors = lists.map((list) => new Set(list));
  const queue = new Set(lists.keys());
  const certain = new Uint8Array(lists.length);
  const simplicial = (around: Set<number>): boolean => {
    for (const a of around) if (neighbors[a].size < around.size) return false;
    for (const a of around) for (const b of around) if (a < b && !neighbors[a].has(b)) return false;
    return true;
  };
  for (const vertex of queue) {
    queue.delete(vertex);
    const around = neighbors[vertex];
    if (!certain[vertex] && !simplicial(around)) continue;
    powers[around.size] = (powers[around.size] ?? 0) + 1;
    for (const other of around) {
      // A neighbor of the same degree has the same clique around it.
      if (neighbors[other].size === around.size) certain[other] = 1;
      neighbors[other].delete(vertex);
      queue.add(other);
    }
    around.clear();
  }
  return neighbors.map((around) => [...around]);
}

/** The edges of each block, two ends an edge, and the number of components that have an edge. Tarjan's method. */
function blocksOf(neighbors: readonly number[][]): { blocks: number[][]; components: number } {
  const [depth, low] = [new Int32Array(neighbors.length), new Int32Array(neighbors.length)];
  const [blocks, ends]: [number[][], number[]] = [[], []];
  let components = 0;
  for (const root of neighbors.keys()) {
    if (depth[root] > 0 || neighbors[root].length === 0) continue;
    components++;
    const path = [{ vertex: root, next: 0, mark: 0 }];
    depth[root] = low[root] = 1;
    while (path.length > 0) {
      const top = path[path.length - 1];
      const { vertex } = top;
      const other = neighbors[vertex][top.next++];
      if (other === undefined) {
        path.pop();
        const parent = path.at(-1)?.vertex;
        if (parent === undefined) break;
        low[parent] = Math.min(low[parent], low[vertex]);
        if (low[vertex] >= depth[parent]) blocks.push(ends.splice(top.mark));
      } else if (depth[other] === 0) {
        depth[other] = low[other] = path.push({ vertex: other, next: 0, mark: ends.length });
        ends.push(vertex, other);
      } else if (depth[other] < depth[vertex] - 1) {
        low[vertex] = Math.min(low[vertex], depth[other]);
        ends.push(vertex, other);
      }
    }
  }
  return { blocks, components };
}
