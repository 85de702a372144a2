// Brute force over the subgraphs of small graphs. It shares nothing with the library but the lattices' edges.
import fc from "fast-check";
import { lattice } from "../../src/index.js";
import { network, pairs } from "../../src/lattices/network.js";
import { edgeLists, range, small, toGraph } from "../arbitraries.js";

const LATTICES = [
  ..."grid:0x3 grid:1x1 grid:1x4 grid:2x3 grid:3x2 grid:3x3 grid:2x2x2 king:2x3 king:3x2 knight:3x3 knight:2x5".split(
    " ",
  ),
  ..."cylinder:1x3 cylinder:2x3 cylinder:3x2 torus:1x1 torus:1x3 torus:2x2 torus:3x1 torus:2x3 honeycomb:3x3".split(
    " ",
  ),
  ..."triangle-cells:3 triangle-points:3".split(" "),
];

export function written(graph) {
  const { size, ends, label } = network(graph);
  return { graph, n: size, edges: pairs(ends), labels: range(size).map(label) };
}

/** With loops, parallel edges, isolated vertices, and wrapped sides of 1 and 2. */
export const smallGraphs = fc
  .oneof(
    edgeLists(7, true).map((list) => toGraph(list, true)),
    fc.constantFrom(...LATTICES).map(lattice),
  )
  .map(written);

/** A graph with up to `most` of its vertices, which may repeat. */
export const withVertices = (most) =>
  smallGraphs.chain((g) =>
    fc.tuple(fc.constant(g), g.n ? fc.array(small(0, g.n - 1), { maxLength: most }) : fc.constant([])),
  );

/** By vertex, the least vertex of its component. */
export function roots(n, edges) {
  const root = range(n);
  for (let round = 0; round < n; round++) for (const [u, v] of edges) root[u] = root[v] = Math.min(root[u], root[v]);
  return root;
}

export const distinct = (list) => new Set(list).size;

export const degrees = (n, edges) => range(n).map((vertex) => edges.flat().filter((end) => end === vertex).length);

export const isForest = (n, edges) => edges.length + distinct(roots(n, edges)) === n;

/** The edges form one piece, whatever vertices they leave out. */
export function onePiece(n, edges) {
  const root = roots(n, edges);
  return distinct(edges.flat().map((end) => root[end])) === 1;
}

export function* setPartitions(n, parts = [], next = 0) {
  if (next === n) yield parts;
  else {
    for (const i of parts.keys()) yield* setPartitions(n, parts.with(i, [...parts[i], next]), next + 1);
    yield* setPartitions(n, [...parts, [next]], next + 1);
  }
}

export const within = (set, edges) => edges.filter((edge) => edge.every((end) => set.includes(end)));

export function inducesOne({ n, edges }, set) {
  const root = roots(n, within(set, edges));
  return distinct(set.map((vertex) => root[vertex])) === 1;
}
