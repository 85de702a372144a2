// Spanning trees of any graph: the determinant of its Laplacian, less one row and column. On a connected graph that is
// positive definite, so every pivot is positive.

import { componentsOf } from "../../lattices/components.js";
import { pairs } from "../../lattices/network.js";
import type { Fraction } from "../../math/fractions.js";
import { lcm, log2, product, sum } from "../../math/integers.js";
import { isConnectivity } from "../../systems/rules/connectivity.js";
import type { Connectivity } from "../../systems/rules/data.js";
import { forcedSwitches, freeSwitches, type SwitchWeights, switchWeights } from "../../systems/switches.js";
import type { Work } from "../../work.js";
import { leastTrees } from "./kruskal.js";
import { type Matrix, NOTHING, type Theorem } from "./matrix.js";

export const kirchhoff: Theorem = (system, turned, statistic) => {
  const [rule, other] = system.rules;
  if (!rule || other || !isConnectivity(rule) || !asksForTree(rule)) return undefined;
  const weights = switchWeights(system, rule);
  if (!weights || statistic === "ignored") return weights && (() => laplacian(rule, weights, turned));
  const { scores, faithful } = weights;
  const isSpread = new Set(freeSwitches(weights).map((link) => scores[link])).size > 1;
  if (!faithful || (isSpread && statistic === "kept")) return undefined;
  return function* () {
    const { ends, score } = leastTrees(rule, weights);
    return { ...(yield* laplacian({ ...rule, ends }, weights, turned)), score };
  };
};

function asksForTree(rule: Connectivity): boolean {
  const { kind, switches, ends, over, nodes, spanning, acyclic, components = [0, Infinity], ...rest } = rule;
  const oneTree = spanning && acyclic && components[0] <= 1 && components[1] === 1;
  return over === "links" && nodes > 0 && !!oneTree && Object.values(rest).every((demand) => demand === undefined);
}

/** Forced links are contracted, and each row is scaled to integers. */
function* laplacian(rule: Connectivity, weights: SwitchWeights, turned: boolean): Work<Matrix> {
  const { on, off, factor } = weights;
  const links = pairs(rule.ends);
  const [forced, free] = [forcedSwitches(weights), freeSwitches(weights)];
  const componentsBy = (list: number[]): number[][] =>
    componentsOf(
      Array(rule.nodes).keys(),
      list.map((link) => links[link]),
    );
  const groups = componentsBy(forced);
  const connected = componentsBy(forced.concat(free)).length === 1;
  if (!connected || groups.length + forced.length !== rule.nodes || factor === 0n) return NOTHING;
  yield {};
  const groupOf = new Int32Array(rule.nodes);
  for (const [group, nodes] of (turned ? groups.reverse() : groups).entries())
    for (const node of nodes) groupOf[node] = group;
  const around = groups.map((): { other: number; ratio: Fraction }[] => []);
  for (const link of free) {
    const ratio = { numerator: on[link], denominator: off[link] };
    const [u, v] = links[link].map((node) => groupOf[node]);
    if (u === v) continue;
    around[u].push({ other: v, ratio });
    around[v].push({ other: u, ratio });
  }
  const root = around.reduce((most, edges, group) => (edges.length > around[most].length ? group : most), 0);
  const scales: bigint[] = [];
  const rows = around.toSpliced(root, 1).map((edges, row) => {
    const scale = lcm(edges.map(({ ratio }) => ratio.denominator));
    scales.push(scale);
    const values = edges.map(({ ratio }) => (scale / ratio.denominator) * ratio.numerator);
    const others = edges.flatMap(({ other }, i) =>
      other === root ? [] : { column: other - Number(other > root), value: -values[i] },
    );
    return [{ column: row, value: sum(values) }, ...others];
  });
  // In a tree, each vertex but the root picks one of its edges.
  const bits = rows.reduce((total, [diagonal]) => total + log2(diagonal.value), 0);
  return { rows, block: 1, bits, factor: [factor * product(free.map((link) => off[link])), product(scales)] };
}
