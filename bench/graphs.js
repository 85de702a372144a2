// Seeded random graphs and formulas, as lists of edges and clauses.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export const range = (length) => [...Array(length).keys()];

/** A function that draws an integer below its argument. */
export function dice(seed) {
  const random = xoroshiro128plus(seed);
  random.jump();
  return (sides) => uniformInt(random, 0, sides - 1);
}

export function shuffled(list, roll) {
  const result = [...list];
  for (let i = result.length - 1; i > 0; i--) {
    const other = roll(i + 1);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}

function relabeled(edges, size, roll) {
  const names = shuffled(range(size), roll);
  return shuffled(edges, roll).map((edge) => edge.map((vertex) => names[vertex]));
}

/** A complete binary tree times a path. */
export function treeTimesPath(nodes, length, seed = 1) {
  const edges = range(nodes * length).flatMap((vertex) => {
    const [node, step] = [Math.floor(vertex / length), vertex % length];
    return [
      ...(step > 0 ? [[vertex - 1, vertex]] : []),
      ...(node > 0 ? [[((node - 1) >> 1) * length + step, vertex]] : []),
    ];
  });
  return relabeled(edges, nodes * length, dice(seed));
}

/** A random k-tree that keeps seven edges in ten. */
export function partialTree(size, k, seed = 1) {
  const roll = dice(seed);
  const cliques = [range(k + 1)];
  const edges = range(k + 1).flatMap((v) => range(v).map((u) => [u, v]));
  for (let vertex = k + 1; vertex < size; vertex++) {
    const base = cliques[roll(cliques.length)].toSpliced(roll(k + 1), 1);
    cliques.push([...base, vertex]);
    edges.push(...base.map((other) => [other, vertex]));
  }
  const kept = edges.filter(() => roll(10) < 7);
  return relabeled(kept, size, roll);
}

/** Uniform among the simple graphs whose vertices all have this degree. */
export function regular(size, degree, seed = 1) {
  for (const roll = dice(seed); ; ) {
    const ends = shuffled(range(size * degree), roll).map((end) => end % size);
    const edges = range(ends.length / 2).map((i) => ends.slice(2 * i, 2 * i + 2).sort((a, b) => a - b));
    if (edges.every(([u, v]) => u !== v) && new Set(edges.map(String)).size === edges.length) return edges;
  }
}

/** Uniform among the simple graphs of so many edges. Each edge has its lesser end first. */
export function randomGraph(size, edges, seed = 1) {
  const [roll, found] = [dice(seed), new Map()];
  while (found.size < edges) {
    const [u, v] = [roll(size), roll(size)];
    if (u < v) found.set(u * size + v, [u, v]);
  }
  return [...found.values()];
}

export const edgeList = (edges) => `${edges.map((edge) => edge.join(" ")).join("\n")}\n`;
