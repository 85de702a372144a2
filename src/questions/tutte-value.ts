// The Tutte polynomial at one point, as a weighted count of edge sets.

import { type Integer, integer, type Keys, shown } from "../arguments.js";
import { CheckError } from "../errors.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { adjacency, network } from "../lattices/network.js";
import { abs, log2, reduce } from "../math/integers.js";
import { components } from "../methods/order/orders.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { checkAnswerBits, total } from "../planner/total.js";
import { lowerEdges } from "../problems/edge-sets.js";
import { forests } from "../problems/forests.js";
import { checkProblem } from "../problems/kinds.js";
import type { System } from "../systems/system.js";
import type { Work } from "../work.js";

/** The key that only the chromatic and Tutte polynomials take. */
export const AT: Keys = { at: "any?" };

/**
 * T(x, y) sums (x - 1)^(c - k) (y - 1)^(e + c - v) over the sets of e edges and c components, in a graph of v vertices and
 * k components. So the system's total is `divisor` times that. Where x or y is 1, only the sets with an exponent of 0 count.
 */
export function tutteSystem(
  given: Graph,
  at: readonly Integer[],
  options: Options,
): { system: System; divisor: bigint; settings: Settings } {
  if (!Array.isArray(at) || at.length !== 2) throw new TypeError(`at must be a pair [x, y], not ${shown(at)}`);
  const [x, y] = [integer(at[0], "x"), integer(at[1], "y")];
  const graph = graphFor(given, "repeats", "loops");
  const settings = checkProblem(forests(graph), settle(options, AT));
  refuseOptions(settings, ["distinct"], "a polynomial");
  const written = network(graph);
  const parts = components(adjacency(written.size, written.ends)).length;
  const [byComponent, byEdge] = [x, y].map((value) => (value === 1n ? 1n : value - 1n));
  const { system } = lowerEdges(written, {
    spanning: true,
    acyclic: y === 1n,
    components: [0, x === 1n ? parts : Infinity],
    each: { weight: byComponent * byEdge, score: 0n },
    weigh: () => [1n, byEdge],
  });
  checkAnswerBits(log2(byEdge) * written.size + log2(byComponent) * parts, exactly(settings));
  return { system, divisor: byComponent ** BigInt(parts) * byEdge ** BigInt(written.size), settings };
}

export function* tutteValue(graph: Graph, at: readonly Integer[], options: Options): Work<bigint> {
  const { system, divisor, settings } = tutteSystem(graph, at, options);
  const { modulus } = settings;
  // This modulus keeps the answer's residue through the division.
  const sum = yield* total(system, { ...settings, modulus: modulus && modulus * abs(divisor) });
  if (sum % divisor !== 0n)
    throw new CheckError("the weights of the edge sets add up to no multiple of their common factor");
  return reduce(sum / divisor, modulus);
}
