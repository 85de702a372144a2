import { bestOrder } from "../methods/order/orders.js";
import type { Table, Tables } from "./tables.js";

/** The order in which to sum out these variables. Two are neighbors when some term of a factor has both. */
export function eliminationOrder(tables: Tables, factors: Table[], summed: number[]): number[] {
  const vertices = new Map(summed.map((variable, vertex) => [variable, vertex]));
  const neighbors = summed.map(() => new Set<number>());
  for (const factor of factors) {
    for (const row of factor.rows.values()) {
      const mentioned = new Set(tables.ties(factor, row).flatMap(({ first, second }) => [first, second]));
      const clique = [...mentioned].flatMap((variable) => vertices.get(variable) ?? []);
      for (const a of clique) for (const b of clique) if (a !== b) neighbors[a].add(b);
    }
  }
  return bestOrder(neighbors.map((set) => [...set]))
    .reverse()
    .map((vertex) => summed[vertex]);
}
