// A job that is one rule of connectivity and nothing else, as growth and trees take it. A mark is a switch that is on.

import type { Marks } from "../../circuit/trace.js";
import { sum } from "../../math/integers.js";
import type { Connectivity } from "../../systems/rules/data.js";
import { type SwitchWeights, switchesBySite, switchWeights, withBudget } from "../../systems/switches.js";
import { type ChoiceSystem, choicesBySite, type System } from "../../systems/system.js";
import { isChoiceSystem } from "../forms/choices.js";
import type { Clusters } from "../forms/form.js";
import { formOf } from "../forms/forms.js";
import type { Job } from "../job.js";
import type { Stream } from "./stream.js";

export interface Subgraph extends SwitchWeights, Marks {
  rule: Connectivity;
  /** Some site has several switches, so the share of a switch does not tell that of a choice. */
  bundled: boolean;
}

const subgraphs = new WeakMap<System, Subgraph | undefined>();

/** Undefined for any other job. */
export function subgraphOf({ system, marginals }: Job): Subgraph | undefined {
  if (!subgraphs.has(system)) subgraphs.set(system, isChoiceSystem(system) ? read(system) : undefined);
  const found = subgraphs.get(system);
  return marginals && found?.bundled ? undefined : found;
}

function read(given: ChoiceSystem): Subgraph | undefined {
  const { system, rule } = withBudget(given) ?? {};
  if (!rule || system?.rules.length !== 1 || system.cutOff !== undefined) return undefined;
  const weights = switchWeights(system, rule);
  if (!weights?.faithful) return undefined;
  const bundled = new Set(rule.switches.map(({ site }) => site)).size < rule.switches.length;
  let sites: (ReturnType<typeof switchesBySite> & { live: number[][] }) | undefined;
  const bySite = (): NonNullable<typeof sites> => {
    sites ??= {
      ...switchesBySite(system, rule),
      live: choicesBySite(system).map((list) => list.filter((choice) => system.choices[choice].weight !== 0n)),
    };
    return sites;
  };
  return {
    ...weights,
    rule,
    bundled,
    solution(marks) {
      const [{ owned, thrown, live }, sets] = [bySite(), new Int32Array(system.sites)];
      for (const mark of marks) sets[rule.switches[mark].site] |= 1 << owned[rule.switches[mark].site].indexOf(mark);
      return live
        .map((list, site) => list.find((choice) => thrown[choice] === sets[site]) as number)
        .sort((a, b) => a - b);
    },
    shares(byMark, total) {
      const { owned, thrown, live } = bySite();
      return live.flatMap((list, site) => {
        const on = byMark.get(owned[site][0]) ?? 0n;
        return list.map((choice): [number, bigint] => [choice, thrown[choice] ? on : total - on]);
      });
    },
  };
}

/** The same, or the colorings of a graph as a sum over its sets of edges. */
export function clustersOf(job: Job): Clusters | undefined {
  const subgraph = subgraphOf(job);
  if (subgraph) return { ...subgraph, divisor: 1n };
  return job.solutions || job.marginals ? undefined : formOf(job.system).clusters?.(job.system);
}

/** For a method that multiplies by each switch and component once. Only a subgraph has marks, and so a circuit. */
export function clustersStream(clusters: Clusters): Omit<Stream, "open"> {
  const { rule, on, off, scores } = clusters;
  const { weight = 1n, score = 0n } = rule.each ?? {};
  const [low, high] = scoreBounds(scores, Math.max(rule.budget ?? Infinity, 1));
  const closing = score * BigInt(rule.nodes);
  return {
    ...(clusters as Clusters & Marks),
    scores: closing < 0n ? [low + closing, high] : [low, high + closing],
    signed: weight < 0n || on.concat(off).some((factor) => factor < 0n),
  };
}

/** Bounds on the sum of at most so many of these scores. */
export function scoreBounds(scores: readonly bigint[], most = Infinity): [bigint, bigint] {
  const sorted = scores.filter((score) => score !== 0n).sort((a, b) => (a < b ? -1 : Number(a > b)));
  const [low, high] = [sorted.filter((score) => score < 0n), sorted.filter((score) => score > 0n).reverse()];
  return [sum(low.slice(0, most)), sum(high.slice(0, most))];
}
