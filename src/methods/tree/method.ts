// Tree decompositions as a method: for systems that branch, and so have a narrow tree but no narrow scan order.

import { semiringOf } from "../../semirings/semirings.js";
import { scoreRange } from "../../systems/statistic.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { without } from "../../systems/weights.js";
import { soloMachine } from "../../wasm/machine.js";
import type { Work } from "../../work.js";
import { isChoiceSystem } from "../forms/choices.js";
import type { Form } from "../forms/form.js";
import { formOf } from "../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../job.js";
import type { Method, Weighed } from "../method.js";
import { isTangled } from "../sweep/frontier.js";
import { everyRank } from "../sweep/hashed/sample.js";
import { Contraction, type Scores, type Tree } from "./contraction.js";
import { SECONDS_A_JOIN } from "./cost.js";
import { type Children, joinsOf, rerooted } from "./decomposition.js";
import { marginalsOf, unranking } from "./descent.js";
import { estimateTree, tooWide, WIDEST } from "./estimate.js";
import { isFactorable, networkOf } from "./network.js";

const MOST_COLORS = 64;
/** A merit has 64 bits. It is at most twice the reach of the scores, and 1 for each leaf. */
const MAX_REACH = 2n ** 62n;
/** Below this, a rival's job is over before a tree would be found. */
const WORTH_A_LOOK = 0.05;

export const tree: Method = {
  engine: "tree",

  names(job) {
    const { system, longer, beam } = job;
    if (longer || beam || !formOf(system).hasChoices?.(system, [0, MOST_COLORS])) return [];
    if (!isChoiceSystem(system)) return ["tree"];
    const scores = scoresFor(job);
    const held = scores === "terms" || system.cutOff === undefined;
    return held && isFactorable(system) && (scores !== "least" || scoreRange(system).reach < MAX_REACH) ? ["tree"] : [];
  },

  *estimate(job, rival) {
    const { board, sites } = job.system;
    // A full box does not branch, and its rows are as narrow as any tree.
    if (rival && board?.full) return { plans: [] };
    const atStake = rival && !rival.refusal ? rival.seconds : Infinity;
    const rules = isChoiceSystem(job.system) ? job.system.rules.length : sites;
    if (atStake < WORTH_A_LOOK + 3 * (sites + rules) * SECONDS_A_JOIN) return { plans: [] };
    const covers = isChoiceSystem(job.system) ? job.system.choices.map((choice) => choice.sites) : [];
    if (isTangled(covers, sites, 2 * WIDEST)) return { plans: [tooWide(job)] };
    return yield* estimateTree(job, unjoined(job), atStake);
  },

  perform: (job, plan) =>
    using(job, treeOf(job, plan), function* (contraction) {
      yield* contraction.run(false);
      return semiringOf(job.semiring).fromTotals(contraction.totals(), job.settings);
    }),

  /** Another tree, or else the same one from another root, which turns every join on the way there. */
  *variant(_job, used, others) {
    const other = others.find(({ details }) => String(details) !== String(used.details));
    const details = rerooted(used.details as Children);
    const order = { ...used.order, name: `${used.order.name}, from another root` };
    return other ?? (details && { ...used, order, details });
  },

  list: (job, plan, use) => sample(job, plan, everyRank, use),
  sample,

  /** Only the tree is kept: each question goes up it, and for marginals down again. */
  *compile(job, plan) {
    const whole = treeOf(job, plan);
    const weigh = (barred: ReadonlySet<number>, wanted: ReadonlySet<number>): Work<Weighed> =>
      using(job, { ...whole, system: without(whole.system, barred) }, function* (contraction) {
        yield* contraction.run(wanted.size > 0);
        const [total] = contraction.totals().values();
        return { total, each: wanted.size > 0 ? yield* marginalsOf(contraction, wanted) : new Map() };
      });
    return { weigh, release() {} };
  },
};

function scoresFor({ semiring }: Job): Scores {
  return semiring === "best" ? "least" : semiringOf(semiring).scored ? "terms" : "none";
}

function unjoined(job: Job): Omit<Tree, "joins"> {
  const system: ChoiceSystem = (formOf(job.system) as Required<Form>).asChoices(job.system);
  return { system, network: networkOf(system), scores: scoresFor(job) };
}

function treeOf(job: Job, { details }: Plan): Tree {
  const own = unjoined(job);
  return { ...own, joins: joinsOf(own.network, details as Children) };
}

function* using<Result>({ settings }: Job, own: Tree, use: (contraction: Contraction) => Work<Result>): Work<Result> {
  const machine = soloMachine(tableBytes(settings));
  try {
    return yield* use(new Contraction(machine, own, settings.modulus));
  } finally {
    machine.release();
  }
}

function sample(
  job: Job,
  plan: Plan,
  ranks: (total: bigint) => Iterable<bigint>,
  use: (picks: number[]) => unknown,
): Work<void> {
  const { fromChoices } = formOf(job.system) as Required<Form>;
  return using(job, treeOf(job, plan), function* (contraction) {
    yield* contraction.run(true);
    const [total] = contraction.totals().values();
    const solutionAt = unranking(contraction);
    for (const rank of ranks(total)) yield { item: use(fromChoices(job.system, solutionAt(rank))) };
  });
}
