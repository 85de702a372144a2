// Places for the vertices of a graph that has no picture of its own, with edges about 1 long. Nothing here is random.

import { distancesFrom, explore } from "../lattices/network.js";
import type { Spot } from "./svg.js";

/** Relaxing costs ROUNDS * size^2. */
const MOST_RELAXED = 400;
const ROUNDS = 150;
const MOST_ON_CIRCLE = 16;
/** No two vertices stay closer than this. */
const CLEARANCE = 0.55;
/** A vertex seems to lie on an edge that passes nearer than this. */
const EDGE_CLEARANCE = 0.22;
/** A round of `offEdges` costs size * edges. */
const MOST_CLEARED_EDGES = 100;

export function layOut(neighbors: readonly number[][]): Spot[] {
  const size = neighbors.length;
  if (size > MOST_RELAXED) return inRows(neighbors);
  const ends = neighbors.reduce((total, list) => total + list.length, 0);
  // In a small dense graph, a vertex inside would lie on other vertices' edges.
  if (size < 3 || (size <= MOST_ON_CIRCLE && 2 * ends >= size * size)) return onCircle(size);
  const distances = allDistances(neighbors);
  const spots = firstGuess(distances);
  for (let round = 0; round < ROUNDS; round++) relax(spots, distances);
  return spreadOut(offEdges(squared(spots, neighbors), neighbors));
}

function onCircle(size: number): Spot[] {
  const radius = Math.max(size / 6, 0.5);
  const angles = Array.from({ length: size }, (_, vertex) => (2 * Math.PI * (vertex + 0.5)) / size);
  return angles.map((angle) => [radius * Math.sin(angle), radius * Math.cos(angle)]);
}

/** Breadth first, in rows that run to and fro, so that neighbors tend to be near. */
function inRows(neighbors: readonly number[][]): Spot[] {
  const columns = Math.ceil(Math.sqrt(neighbors.length));
  const depths = neighbors.map(() => Infinity);
  const order = neighbors.flatMap((_, v) => (depths[v] === Infinity ? explore(neighbors, [v], depths) : []));
  const spots: Spot[] = new Array(order.length);
  order.forEach((vertex, i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    spots[vertex] = [row % 2 ? columns - 0.5 - column : column, row];
  });
  return spots;
}

/** Vertices in different components count as a little farther apart than any others. */
function allDistances(neighbors: readonly number[][]): number[][] {
  const rows = neighbors.map((_, vertex) => distancesFrom(neighbors, [vertex]));
  const farthest = Math.max(...rows.map((row) => Math.max(...row.filter(Number.isFinite))));
  const apart = Math.max(farthest + 1, Math.sqrt(neighbors.length) / 1.5);
  return rows.map((row) => row.map((depth) => Math.min(depth, apart)));
}

/** Each axis runs between two far vertices, which unfolds a mesh. A small circle breaks the ties. */
function firstGuess(distances: number[][]): Spot[] {
  const best = (score: (vertex: number) => number): number[] => {
    const scores = distances.map((_, vertex) => score(vertex));
    return distances[scores.indexOf(Math.max(...scores))];
  };
  const west = best((v) => distances[0][v]);
  const east = best((v) => west[v]);
  const north = best((v) => Math.min(west[v], east[v]) + distances[v].reduce((a, b) => a + b) / distances.length ** 2);
  const south = best((v) => north[v] + Math.min(west[v], east[v]));
  const size = distances.length;
  return onCircle(size).map(([x, y], v) => [(west[v] - east[v]) / 2 + x / size, (north[v] - south[v]) / 2 + y / size]);
}

/** A round of stress majorization: each vertex moves to where the others would have it, the near ones counting most. */
function relax(spots: Spot[], distances: number[][]): void {
  spots.forEach((spot, vertex) => {
    let [x, y, total] = [0, 0, 0];
    for (let other = 0; other < spots.length; other++) {
      if (other === vertex) continue;
      const wanted = distances[vertex][other];
      const dx = spot[0] - spots[other][0];
      const dy = spot[1] - spots[other][1];
      const stretch = wanted / (Math.sqrt(dx * dx + dy * dy) || 1);
      const weight = 1 / (wanted * wanted);
      x += weight * (spots[other][0] + stretch * dx);
      y += weight * (spots[other][1] + stretch * dy);
      total += weight;
    }
    spots[vertex] = [x / total, y / total];
  });
}

/** Turns the drawing so that its edges lie as nearly level or upright as they can. */
function squared(spots: Spot[], neighbors: readonly number[][]): Spot[] {
  const angles = neighbors.flatMap((list, v) =>
    list.map((other) => Math.atan2(spots[other][1] - spots[v][1], spots[other][0] - spots[v][0])),
  );
  const sum = (part: (angle: number) => number): number => angles.reduce((all, angle) => all + part(4 * angle), 0);
  const tilt = Math.atan2(sum(Math.sin), sum(Math.cos)) / 4;
  return spots.map(([x, y]) => [x * Math.cos(tilt) + y * Math.sin(tilt), y * Math.cos(tilt) - x * Math.sin(tilt)]);
}

function spreadOut(spots: Spot[]): Spot[] {
  let nearest = CLEARANCE;
  spots.forEach(([x, y], vertex) => {
    for (const other of spots.slice(0, vertex)) nearest = Math.min(nearest, Math.hypot(x - other[0], y - other[1]));
  });
  const scale = Math.min(CLEARANCE / nearest, 5);
  return spots.map(([x, y]) => [x * scale, y * scale]);
}

/** Where an edge passes too near a vertex, pushes the vertex and the edge apart. */
function offEdges(spots: Spot[], neighbors: readonly number[][]): Spot[] {
  const edges = neighbors.flatMap((list, from) => list.filter((to) => to > from).map((to) => [from, to]));
  if (edges.length > MOST_CLEARED_EDGES) return spots;
  for (let round = 0; round < 20; round++) {
    for (const [from, to] of edges) {
      for (const [vertex, [x, y]] of spots.entries()) {
        const [[left, top], [right, bottom]] = [spots[from], spots[to]];
        const length = Math.hypot(right - left, bottom - top);
        const [across, down] = [(right - left) / length, (bottom - top) / length];
        const [along, aside] = [(x - left) * across + (y - top) * down, (y - top) * across - (x - left) * down];
        if (vertex === from || vertex === to || !(along > 0 && along < length)) continue;
        const push = (Math.max(EDGE_CLEARANCE - Math.abs(aside), 0) * (aside < 0 ? -1 : 1)) / 2;
        for (const [moved, by] of [
          [vertex, push],
          [from, -push / 2],
          [to, -push / 2],
        ])
          spots[moved] = [spots[moved][0] - by * down, spots[moved][1] + by * across];
      }
    }
  }
  return spots;
}
