// Spanning trees of any graph: the determinant of its Laplacian, less one row and column. On a connected graph that is
// positive definite, so every pivot is positive.

import { componentsOf } from "../../lattices/components.js";
import { pairs } from "../../lattices/network.js";
import type { Fraction } from "../../math/fractions.js";
import { gcd, lcm, log2, product, sum } from "../../math/integers.js";
import { isConnectivity } from "../../systems/rules/connectivity.js";
import type { Connectivity } from "../../systems/rules/data.js";
import { type ChoiceSystem, choicesBySite } from "../../systems/system.js";
import type { Work } from "../../work.js";
import { type Matrix, NOTHING, type Theorem } from "./matrix.js";

/** A set of links weighs the product of the `constants`, times a ratio for each of its free links. */
interface Conductances {
  constants: bigint[];
  forced: number[];
  free: { link: number; ratio: Fraction }[];
}

/** A site's links are the bits of an integer. */
const MOST_LINKS = 30;

export const kirchhoff: Theorem = (system, turned) => {
  const [rule, other] = system.rules;
  if (!rule || other || !isConnectivity(rule) || !asksForTree(rule)) return undefined;
  const conductances = conductancesOf(system, rule);
  return conductances && (() => laplacian(rule, conductances, turned));
};

function asksForTree(rule: Connectivity): boolean {
  const { kind, switches, ends, over, nodes, spanning, acyclic, components = [0, Infinity], ...rest } = rule;
  const oneTree = spanning && acyclic && components[0] <= 1 && components[1] === 1;
  return over === "links" && nodes > 0 && !!oneTree && Object.values(rest).every((demand) => demand === undefined);
}

/** Undefined unless the weight of a site's set of links is a product over the links, as it is not in a quotient. */
function conductancesOf(system: ChoiceSystem, { switches }: Connectivity): Conductances | undefined {
  const { sites, choices } = system;
  const links = Array.from({ length: sites }, (): number[] => []);
  const taken = new Int32Array(choices.length);
  for (const [link, linkSwitch] of switches.entries()) {
    const bit = links[linkSwitch.site].push(link) - 1;
    if (bit >= MOST_LINKS) return undefined;
    for (const choice of linkSwitch.choices) taken[choice] |= 1 << bit;
  }
  if (choices.some((choice) => choice.sites.length !== 1)) return undefined;
  const found: Conductances = { constants: [], forced: [], free: [] };
  for (const [site, list] of choicesBySite(system).entries()) {
    const weights = new Map<number, bigint>();
    for (const choice of list.filter((index) => choices[index].weight !== 0n))
      weights.set(taken[choice], (weights.get(taken[choice]) ?? 0n) + choices[choice].weight);
    const sets = [...weights.keys()];
    const [always, ever] = [sets.reduce((a, b) => a & b, -1), sets.reduce((a, b) => a | b, 0)];
    const base = weights.get(always) ?? 0n;
    found.constants.push(base);
    if (sets.length === 0) continue;
    const bits = [...links[site].keys()].filter((bit) => ((ever & ~always) >> bit) & 1);
    if (sets.length !== 2 ** bits.length) return undefined;
    for (const [set, weight] of weights) {
      const lowest = set & ~always & -(set & ~always);
      if (weight * base !== (weights.get(set ^ lowest) as bigint) * (weights.get(always | lowest) as bigint))
        return undefined;
    }
    found.forced.push(...links[site].filter((_, bit) => (always >> bit) & 1));
    for (const bit of bits) {
      const weight = weights.get(always | (1 << bit)) as bigint;
      const shared = gcd(weight, base);
      found.free.push({ link: links[site][bit], ratio: { numerator: weight / shared, denominator: base / shared } });
    }
  }
  return found;
}

/** Forced links are contracted, and each row is scaled to integers. */
function* laplacian(rule: Connectivity, { constants, forced, free }: Conductances, turned: boolean): Work<Matrix> {
  const links = pairs(rule.ends);
  const componentsBy = (list: number[]): number[][] =>
    componentsOf(
      Array(rule.nodes).keys(),
      list.map((link) => links[link]),
    );
  const groups = componentsBy(forced);
  const connected = componentsBy(forced.concat(free.map(({ link }) => link))).length === 1;
  if (!connected || groups.length + forced.length !== rule.nodes || constants.includes(0n)) return NOTHING;
  yield {};
  const groupOf = new Int32Array(rule.nodes);
  for (const [group, nodes] of (turned ? groups.reverse() : groups).entries())
    for (const node of nodes) groupOf[node] = group;
  const around = groups.map((): { other: number; ratio: Fraction }[] => []);
  for (const { link, ratio } of free) {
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
  return { rows, block: 1, bits, factor: [product(constants), product(scales)] };
}
