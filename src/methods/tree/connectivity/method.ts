// Connectivity on a tree decomposition, as a method. A table holds only the partitions that occur, so its size shows
// only as it is made. Nodes of one or two neighbors are eliminated first, which reduces the pendant, series and parallel
// parts of the graph to tables of at most two slots.

import { classesOf } from "../../../systems/rules/terminals.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Pause, Work } from "../../../work.js";
import { type Job, type Plan, withWorkingData } from "../../job.js";
import type { Method } from "../../method.js";
import { greedyElimination } from "../../order/elimination.js";
import { RATES, WORTH_A_LOOK } from "../../rates.js";
import type { Cells } from "../../stream/cells.js";
import { Pace } from "../../stream/pace.js";
import { type Stream, streamed, trialPlan } from "../../stream/stream.js";
import { scoreBounds } from "../../stream/subgraph.js";
import { limbsEach } from "../../sweep/hashed/cost.js";
import { annealed } from "../anneal.js";
import { byElimination, type Children, indexNeighbors, joinsOf } from "../decomposition.js";
import { BYTES_A_LEAF, TREE, tree } from "../method.js";
import { clustersOf, type Links, linksOf } from "./links.js";
import { MOST_SLOTS, outlookOf, sizesOf, workOf } from "./sizes.js";
import { type Table, Tables } from "./tables.js";

/** No node is eliminated that has more neighbors. */
const WIDEST = 20;
/** An entry counts the switches that are on in 16 bits. */
const MOST_BUDGET = 2 ** 16 - 2;
/** A better tree is sought for this share of the time, and at most so many seconds. Past `hopeless`, none would do. */
const ANNEALING = { share: 0.1, most: 0.25, hopeless: 1e7 };
/** With values of so many limbs, a pair takes twice as long. */
const LIMBS_A_PAIR = 50;
/** A smaller table says little of how many of the possible entries occur. */
const TELLING = 500;
/** A run is given up where its tables look this many times too large. */
const OUTGROWN = 8;

export const connectivityTree: Method = {
  engine: "connectivity tree",
  names: TREE,
  serves: ["marginals", "solutions"],
  sparse: true,
  takes: (job) => (clustersOf(job)?.rule.budget ?? 0) <= MOST_BUDGET && clustersOf(job) !== undefined,
  isPromising: () => false,
  worthALook: ({ system }) => WORTH_A_LOOK.tree + 3 * system.sites * RATES.tree.join,

  *estimate(job) {
    const { rule, skeleton } = linksOf(job);
    withWorkingData(job, BYTES_A_LEAF * skeleton.leaves.length, "its tree decomposition");
    const [plans, model, neighbors] = [[] as (Plan & { work: number })[], sizesOf(rule), indexNeighbors(skeleton)];
    const start = trialPlan(job, "connectivity tree", "tree");
    const add = (name: string, children: Children): void => {
      const { width, entries, work } = outlookOf(joinsOf(skeleton, children), model);
      start.seconds += skeleton.leaves.length * RATES.tree.join;
      if (width <= MOST_SLOTS) plans.push({ ...start, order: { name, sites: [] }, details: children, width, states: entries, work });
      plans.sort((a, b) => a.work - b.work);
    };
    const atStake = (): number => (plans[0]?.work ?? Infinity) * RATES.tree.pair * (1 + limbsEach(job) / LIMBS_A_PAIR);
    for (const by of ["degree", "fill"] as const) {
      if (atStake() < 4 * start.seconds) break;
      const { order, core } = yield* greedyElimination(neighbors, by, WIDEST);
      if (core.length === 0) add(`least ${by} first`, byElimination(skeleton, order));
      else if (core.length > 3 * WIDEST) break;
    }
    const reason = `too wide: no tree decomposition of a width up to ${WIDEST} was found`;
    if (plans.length === 0) return { plans: [{ ...start, width: WIDEST, refusal: { limit: "size", reason, remedies: ["narrower"] } }] };
    const seconds = atStake() < ANNEALING.hopeless ? Math.min(ANNEALING.share * atStake(), ANNEALING.most) : 0;
    const better = yield* annealed(skeleton, plans[0].details as Children, seconds);
    if (better) add("annealing", better);
    return { plans: plans.map((plan) => ({ ...plan, seconds: start.seconds + (better ? seconds : 0) })) };
  },

  ...streamed(treeStream),
  variant: tree.variant,
};

function treeStream(job: Job, { details }: Plan): Stream {
  const links = linksOf(job);
  const { rule, on, off, scores } = links;
  const { weight = 1n, score = 0n } = rule.each ?? {};
  const [low, high] = scoreBounds(scores, rule.budget === undefined ? Infinity : Math.max(rule.budget, 1));
  const closing = score * BigInt(rule.nodes);
  return {
    ...(links as Required<Links>),
    scores: closing < 0n ? [low + closing, high] : [low, high + closing],
    signed: weight < 0n || on.concat(off).some((own) => own < 0n),
    open(cells, constant) {
      const classes = classesOf(rule);
      return function* () {
        if (classes) yield* joinAll(links, details as Children, new Tables(links, classes, cells, constant), cells);
      };
    },
  };
}

function* joinAll({ rule, skeleton }: Links, children: Children, tables: Tables, cells: Cells): Work<void> {
  const [joins, model, pace] = [joinsOf(skeleton, children), sizesOf(rule), new Pace(cells)];
  const [waiting, sizes] = [new Map<number, Table>(), [] as number[]];
  /** The work and the effort of the finished joins, and the table with the most possible entries among them. */
  let [work, effort, widest] = [0, 0, { states: TELLING, size: TELLING }];
  let whole = { effort: 0, since: 0 };
  function pause(turn: number, result: Table): Pause {
    if (pace.effort > 1.2 * whole.since) {
      const ahead = outlookOf(joins, model, sizes, turn, Math.log(widest.size) / Math.log(widest.states));
      const { entryBytes } = tables.bytesOf(ahead.width, result.values);
      const fits = ahead.entries * entryBytes < OUTGROWN * Math.min(cells.heap.budget, MAX_HEAP);
      const each = (effort + (TELLING * RATES.tree.pair) / RATES.stream.effort) / (work + TELLING);
      whole = { effort: fits ? Math.max(effort + each * ahead.work, 1.5 * pace.effort) : 1e100, since: pace.effort };
    }
    return pace.within(whole.effort);
  }
  for (const [turn, join] of joins.entries()) {
    const inputs = join.children.map((child) => waiting.get(child) ?? tables.leaf(child));
    for (const child of join.children) waiting.delete(child);
    // The kernel's inner loop runs over the second table.
    const [first, second] = inputs.sort((a, b) => a.size - b.size);
    const { result, advance } = tables.join(first, second, join, turn + 1 === joins.length);
    cells.kernels.spend(RATES.tree.join / RATES.stream.effort);
    yield* pace.run(advance, () => pause(turn, result));
    if (result.size === 0) return;
    waiting.set(join.node, result);
    [sizes[join.node], work, effort] = [result.size, work + workOf(model, join, first.size * second.size, result.size), pace.effort];
    const possible = Math.min(model.states[result.nodes.length], first.size * second.size);
    if (possible >= widest.states) widest = { states: model.states[result.nodes.length], size: Math.max(result.size, 2) };
    if (turn + 1 === joins.length) tables.finish(result);
  }
}
