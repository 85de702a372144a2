// Chooses a tree, spending on that a small share of what the job will take.

import type { Limit, Remedy } from "../../errors.js";
import { showAmount, showBytes } from "../../math/figures.js";
import { MAX_HEAP } from "../../wasm/heap.js";
import { memoryLimit } from "../../wasm/memory.js";
import type { Work } from "../../work.js";
import { type Job, type Plan, tableBytes } from "../job.js";
import type { Estimate } from "../method.js";
import { dissection, greedyElimination } from "../order/elimination.js";
import { RATES } from "../rates.js";
import { annealed } from "./anneal.js";
import { type Cost, costOf } from "./cost.js";
import { byElimination, type Children, indexNeighbors, joinsOf } from "./decomposition.js";
import type { Tree } from "./tree.js";

/** Annealing does not bring a wider tree within reach. */
export const WIDEST = 44;
const MANY_VALUES = 16;
/** A round of annealing is done if it takes at most this share of what is at stake, and its likely gain would win. */
const ROUNDS = [
  { seconds: 0.004, gain: 1e4 },
  { seconds: 0.02, gain: 1e3 },
  { seconds: 0.08, gain: 30 },
  { seconds: 0.25, gain: 8 },
];
const SHARE = 0.2;
/** A second elimination order and annealing together do not gain this factor. */
const HOPELESS = 1e5;
/** A long job gets one more round of annealing, for this share of its time and at most so many seconds. */
const LONG = { share: 0.04, most: 3 };

/** The trees that were looked at, best first. `stake` is what the job takes by another method. */
export function* estimateTree(job: Job, unjoined: Omit<Tree, "joins">, stake: number): Work<Estimate> {
  const { network } = unjoined;
  const plans: Plan[] = [];
  const add = (name: string, children: Children): void => {
    const tree = { ...unjoined, joins: joinsOf(network, children) };
    const cost = costOf(tree, !!(job.solutions || job.marginals), job.settings.modulus);
    plans.push(planOf(job, name, children, cost));
    plans.sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal) || a.seconds - b.seconds);
  };
  const overhead = network.leaves.length * RATES.tree.join;
  const atStake = (): number => Math.min((plans[0]?.seconds ?? Infinity) - overhead, stake);
  const neighbors = indexNeighbors(network);
  for (const by of ["degree", "fill"] as const) {
    if (plans.length > 0 && (atStake() < 4 * overhead || plans[0].seconds > HOPELESS * stake)) return { plans };
    const { order, core, rest } = yield* greedyElimination(neighbors, by, WIDEST);
    if (core.length > 4 * WIDEST) break;
    add(`least ${by} first`, byElimination(network, order.concat(yield* dissection(rest, core))));
  }
  if (plans.length === 0) return { plans: [tooWide(job)] };
  if (plans[0].width > WIDEST) return { plans };
  function* improve(seconds: number): Work<void> {
    const children = yield* annealed(network, plans[0].details as Children, seconds);
    if (children) add("annealing", children);
  }
  for (const { seconds, gain } of ROUNDS)
    if (seconds < SHARE * atStake() && plans[0].seconds < gain * stake) yield* improve(seconds);
  function* refine(least: number): Work<Plan[]> {
    const [{ seconds, bytes }] = plans;
    const wins = seconds < least && bytes < 4 * tableBytes(job.settings, MAX_HEAP);
    if (wins && LONG.share * seconds > 0.5) yield* improve(Math.min(LONG.share * seconds, LONG.most));
    return plans;
  }
  return { plans, refine };
}

function planOf({ system, settings, marginals }: Job, name: string, children: Children, cost: Cost): Plan {
  const { width, entries, bytes } = cost;
  // On the way down there are two joins for each one on the way up, with longer numbers.
  const seconds = marginals ? 4 * cost.seconds : cost.seconds;
  const allowed = tableBytes(settings, MAX_HEAP);
  const reason = `${entries > MANY_VALUES ** width ? "the sums or variables have too many values" : "too wide"}: the best tree decomposition has width ${width}, for ${showAmount(entries)} entries in an estimated ${showBytes(bytes)}, and the limit is ${showBytes(allowed)}`;
  const remedies: Remedy[] = allowed < MAX_HEAP && bytes < MAX_HEAP ? ["memory", "narrower"] : ["narrower"];
  return {
    engine: "tree",
    method: "tree",
    order: { name, sites: [...Array(system.sites).keys()] },
    details: children,
    width,
    states: entries,
    bounded: true,
    bytes,
    seconds,
    effort: `a tree decomposition would take about ${showAmount(seconds)} seconds`,
    refusal: bytes > allowed ? memoryLimit(reason, bytes, allowed, remedies) : undefined,
  };
}

export function tooWide(job: Job): Plan {
  const entries = 2 ** WIDEST;
  const plan = planOf(job, "none", [], { width: WIDEST, entries, bytes: 4 * entries, seconds: entries * 1e-9 });
  const reason = `too wide: no tree decomposition of a width up to ${WIDEST} was found`;
  return { ...plan, bounded: false, atLeast: 1, refusal: { ...(plan.refusal as Limit), reason } };
}
