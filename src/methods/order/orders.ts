// Scan orders for any graph, whatever its numbering.
import type { Work } from "../../work.js";
import { beam } from "./beam.js";
import { fromSides, greedy, outpost, smallBranchesFirst } from "./heuristics.js";

export interface ScanOrder {
  /** For people to read. */
  name: string;
  sites: number[];
  /** The sites of one row, where it takes a board row by row. */
  row?: number;
  /** It runs along a board's diagonals. */
  diagonal?: boolean;
  /** It is another order reversed. A walk has no sites, so only this tells its direction. */
  backward?: boolean;
}

/** A connected component, with its vertices numbered anew. */
export interface Component {
  vertices: number[];
  neighbors: number[][];
}

const MAX_BEAM_VERTICES = 3000;

export function components(neighbors: readonly number[][]): Component[] {
  const number = new Int32Array(neighbors.length).fill(-1);
  const found: Component[] = [];
  for (let root = 0; root < neighbors.length; root++) {
    if (number[root] >= 0) continue;
    const vertices = [root];
    number[root] = 0;
    for (const vertex of vertices) {
      for (const next of neighbors[vertex]) if (number[next] < 0) number[next] = vertices.push(next) - 1;
    }
    found.push({ vertices, neighbors: vertices.map((vertex) => neighbors[vertex].map((next) => number[next])) });
  }
  return found;
}

/** An order by each quick heuristic, or just one for a forest. All take the components in the same sequence. */
export function quickOrders(subgraphs: readonly Component[]): ScanOrder[] {
  if (subgraphs.every((subgraph) => arcsOf(subgraph) < 2 * subgraph.vertices.length)) {
    const order = subgraphs.flatMap(({ vertices, neighbors }) =>
      smallBranchesFirst(neighbors).map((vertex) => vertices[vertex]),
    );
    return [{ name: "small branches first", sites: order }];
  }
  const names = [
    "greedy",
    "greedy, deep",
    "greedy, from the far end",
    "small branches first",
    "breadth first",
    "from a side",
    "from another side",
  ];
  const found = names.map((name): ScanOrder => ({ name, sites: [] }));
  for (const { vertices, neighbors } of subgraphs) {
    let orders = [[...vertices.keys()]];
    if (vertices.length > 2) {
      const end = outpost(neighbors);
      const greedies = [
        greedy(neighbors, end, true),
        greedy(neighbors, end, false),
        greedy(neighbors, outpost(neighbors, end), true),
      ];
      orders = [...greedies, smallBranchesFirst(neighbors), ...fromSides(neighbors)];
    }
    found.forEach(({ sites }, i) => {
      for (const vertex of orders[i] ?? orders[0]) sites.push(vertices[vertex]);
    });
  }
  return found;
}

/** An order by beam search within about `seconds`, unless the graph is too large for that. */
export function* searchedOrder(subgraphs: readonly Component[], width: number, seconds: number): Work<ScanOrder[]> {
  const size = subgraphs.reduce((total, subgraph) => total + subgraph.vertices.length, 0);
  const arcs = subgraphs.reduce((total, subgraph) => total + arcsOf(subgraph), 0);
  const secondsEach = 2e-8 * size * (width * (arcs / size + 3) ** 2 + size / 20 + 100);
  const breadth = Math.min(Math.floor(seconds / secondsEach), 2000);
  if (breadth < 2 || subgraphs.some((subgraph) => subgraph.vertices.length > MAX_BEAM_VERTICES)) return [];
  const order: number[] = [];
  for (const { vertices, neighbors } of subgraphs)
    for (const vertex of yield* beam(neighbors, breadth)) order.push(vertices[vertex]);
  return [{ name: "beam search", sites: order }];
}

function arcsOf({ neighbors }: Component): number {
  return neighbors.reduce((sum, list) => sum + list.length, 0);
}

/** For each position, the last position of its vertex or of a neighbor. */
export function lastNeighbors(neighbors: readonly number[][], order: readonly number[]): number[] {
  const position = positions(order);
  return order.map((vertex, at) => neighbors[vertex].reduce((last, other) => Math.max(last, position[other]), at));
}

/** The inverse of an order. */
export function positions(order: readonly number[], vertices = order.length): Int32Array {
  const position = new Int32Array(vertices);
  for (let i = 0; i < order.length; i++) position[order[i]] = i;
  return position;
}

/** The quick order in which the fewest passed vertices wait for a neighbor. Reverse it to eliminate vertices. */
export function bestOrder(neighbors: readonly number[][]): number[] {
  const orders = [[...neighbors.keys()], ...quickOrders(components(neighbors)).map(({ sites }) => sites)];
  const costs = orders.map((order) => {
    const leaving = new Int32Array(order.length);
    let [waiting, cost] = [0, 0];
    lastNeighbors(neighbors, order).forEach((last, at) => {
      leaving[last]++;
      waiting += 1 - leaving[at];
      cost += 2 ** Math.min(waiting, 900);
    });
    return cost;
  });
  return orders[costs.indexOf(Math.min(...costs))];
}
