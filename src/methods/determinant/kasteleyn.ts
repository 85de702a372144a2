// Perfect matchings of a planar graph, by Kasteleyn. If every inner face has an odd number of clockwise edges, all
// matchings have one sign in the Pfaffian. The same holds for any union of pairs of one perfect matching, so with those
// pairs as the blocks, every pivot is positive.

import { CheckError } from "../../errors.js";
import { adjacency } from "../../lattices/network.js";
import { perfectMatching } from "../../lattices/perfect-matching.js";
import { facesOf } from "../../lattices/planar.js";
import { log2, sum } from "../../math/integers.js";
import type { Work } from "../../work.js";
import { type Matrix, NOTHING, type Theorem } from "./matrix.js";

/** Edge e has the darts 2e and 2e + 1, and dart d starts at ends[d]. */
interface PlaneGraph {
  size: number;
  ends: number[];
  weights: bigint[];
  faces: number[][];
}

export const kasteleyn: Theorem = ({ sites: size, choices, rules }, turned, statistic) => {
  if (statistic !== "ignored") return undefined;
  if (rules.length > 0 || choices.some(({ sites, weight }) => sites.length !== 2 && weight !== 0n)) return undefined;
  const [ends, weights, numbers]: [number[], bigint[], Map<number, number>] = [[], [], new Map()];
  for (const { sites, weight } of choices) {
    if (weight === 0n) continue;
    const [u, v] = sites.map((site) => (turned ? size - 1 - site : site));
    const key = Math.min(u, v) * size + Math.max(u, v);
    if (!numbers.has(key)) numbers.set(key, ends.push(u, v) / 2 - 1);
    const edge = numbers.get(key) as number;
    weights[edge] = (weights[edge] ?? 0n) + weight;
  }
  const faces = facesOf(size, ends);
  return faces && (() => matrixOf({ size, ends, weights, faces }));
};

function* matrixOf(graph: PlaneGraph): Work<Matrix> {
  const { size, ends, weights } = graph;
  const neighbors = adjacency(size, ends);
  const mate = yield* perfectMatching(neighbors);
  if (!mate) return NOTHING;
  const forward = orientation(graph);
  // Of a bipartite graph, the rows of one side are enough.
  const side = oneSide(neighbors);
  const block = side ? 1 : 2;
  const vertices = side ?? [...mate.keys()].flatMap((vertex) => (vertex < mate[vertex] ? [vertex, mate[vertex]] : []));
  const rowOf = new Int32Array(size).fill(-1);
  for (const [row, vertex] of vertices.entries()) rowOf[vertex] = row;
  const toMate = new Uint8Array(size);
  for (const [dart, vertex] of ends.entries()) if (ends[dart ^ 1] === mate[vertex]) toMate[vertex] = forward[dart];
  const rows: Matrix["rows"] = vertices.map(() => []);
  ends.forEach((vertex, dart) => {
    const value = forward[dart] === toMate[vertex] ? weights[dart >> 1] : -weights[dart >> 1];
    rows[rowOf[vertex]]?.push({ column: rowOf[mate[ends[dart ^ 1]]], value });
  });
  // Hadamard: the determinant is at most the product of the rows' lengths.
  const bits = rows.reduce((total, row) => total + log2(sum(row.map(({ value }) => value * value))) / 2, 0) / block;
  return { rows, block, bits, factor: [1n, 1n] };
}

/** By dart, 1 if its edge points its way. Parities are fixed along a spanning tree of faces, the outer face last. */
function orientation({ size, ends, faces }: PlaneGraph): Uint8Array {
  const faceOf = new Int32Array(ends.length);
  for (const [face, darts] of faces.entries()) for (const dart of darts) faceOf[dart] = face;
  const forward = Uint8Array.from(ends.keys(), (dart) => dart & 1);
  const seen = new Uint8Array(faces.length);
  let components = 0;
  for (const outer of faces.keys()) {
    if (seen[outer]) continue;
    components++;
    seen[outer] = 1;
    const gates = [faces[outer][0]];
    for (const gate of gates) {
      for (const dart of faces[faceOf[gate]]) {
        if (!seen[faceOf[dart ^ 1]]) gates.push(dart ^ 1);
        seen[faceOf[dart ^ 1]] = 1;
      }
    }
    for (const gate of gates.slice(1).reverse()) {
      const even = faces[faceOf[gate]].reduce((parity, dart) => parity ^ forward[dart], 1);
      forward[gate] ^= even;
      forward[gate ^ 1] ^= even;
    }
  }
  // V - E + F = 2 for each component only in the plane, so no count rests on the planarity test.
  if (size - ends.length / 2 + faces.length !== 2 * components)
    throw new CheckError("a planar graph was drawn wrongly");
  return forward;
}

/** The vertices of one color, if two colors are enough. */
function oneSide(neighbors: readonly number[][]): number[] | undefined {
  const colors = new Int8Array(neighbors.length);
  for (const root of neighbors.keys()) {
    const queue = colors[root] ? [] : [root];
    colors[root] ||= 1;
    for (const vertex of queue) {
      for (const other of neighbors[vertex]) {
        if (colors[other] === colors[vertex]) return undefined;
        if (!colors[other]) queue.push(other);
        colors[other] = -colors[vertex];
      }
    }
  }
  return [...colors.keys()].filter((vertex) => colors[vertex] > 0);
}
