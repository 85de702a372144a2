// Tree decompositions as a method: for systems that branch, and so have a narrow tree but no narrow scan order.

import { vectorsOf } from "../../circuit/circuit.js";
import { semiringOf } from "../../semirings/semirings.js";
import { partFromTotals } from "../../semirings/totals.js";
import { scopeOf } from "../../systems/rules/kinds.js";
import { scoreRange } from "../../systems/statistic.js";
import { without } from "../../systems/weights.js";
import { soloMachine } from "../../wasm/machine.js";
import { isChoiceSystem } from "../forms/choices.js";
import { asChoices, formOf, fromChoices } from "../forms/forms.js";
import { type Job, type Plan, tableBytes, withWorkingData } from "../job.js";
import type { Method } from "../method.js";
import { RATES, WORTH_A_LOOK } from "../rates.js";
import { isTangled } from "../sweep/frontier.js";
import { TreeCircuit } from "./circuit.js";
import { type Children, joinsOf, rerooted } from "./decomposition.js";
import { estimateTree, tooWide, WIDEST } from "./estimate.js";
import { isFactorable, networkOf } from "./network.js";
import type { Tree } from "./tree.js";

const MOST_COLORS = 64;
/** A tropical score has 64 bits. It is at most twice the reach of the scores, and 1 for each leaf. */
const MAX_REACH = 2n ** 62n;
/** The peak for each leaf, with its join, as measured on stars and ladders. */
export const BYTES_A_LEAF = 2500;

export const TREE: Method["names"] = { tree: "local rules, one rule of connectivity, and colorings" };

export const tree: Method = {
  engine: "tree",
  names: TREE,
  serves: ["marginals", "solutions"],

  takes({ system, semiring }) {
    if (!isChoiceSystem(system)) return formOf(system).hasChoices?.(system, [0, MOST_COLORS]) ?? false;
    const { statistic } = semiringOf(semiring);
    const held = statistic === "kept" || system.cutOff === undefined;
    return held && isFactorable(system) && (statistic !== "least" || scoreRange(system).reach < MAX_REACH);
  },

  worthALook: ({ system }) =>
    WORTH_A_LOOK.tree +
    3 * (system.sites + (isChoiceSystem(system) ? system.rules.length : system.sites)) * RATES.tree.join,

  *estimate(job, stake) {
    const covers = isChoiceSystem(job.system) ? job.system.choices.map((choice) => choice.sites) : [];
    if (isTangled(covers, job.system.sites, 2 * WIDEST)) return { plans: [tooWide(job)] };
    return yield* estimateTree(...networkFor(job), stake);
  },

  *perform(job, plan, context) {
    const circuit = opener(job, plan, context.machine)();
    try {
      yield* vectorsOf(circuit, false);
      return partFromTotals(semiringOf(job.semiring), circuit.totals(), job.settings);
    } finally {
      circuit.close();
    }
  },

  /** Only the tree is kept: each question goes up it, and for marginals down again. */
  *compile(job, plan) {
    return { open: opener(job, plan), release() {} };
  },

  /** Another tree, or else the same one from another root, which turns every join on the way there. */
  *variant(_job, used, others) {
    const other = others.find(({ details }) => String(details) !== String(used.details));
    const details = rerooted(used.details as Children);
    const order = { ...used.order, name: `${used.order.name}, from another root` };
    return other ?? (details && { ...used, order, details });
  },
};

/** The network, and the job with room set aside for the network. A sum has a leaf for each of its terms. */
function networkFor(job: Job): [Job, Omit<Tree, "joins">] {
  const system = asChoices(job.system);
  const covers = system.choices.reduce((all, { sites }) => all + (sites.length > 1 ? sites.length : 0), 0);
  const leaves = system.rules.reduce((all, rule) => all + Math.max(scopeOf(rule).choices.length, 1), covers);
  const charged = withWorkingData(job, BYTES_A_LEAF * leaves, "its tree decomposition");
  return [charged, { system, network: networkOf(system), statistic: semiringOf(job.semiring).statistic }];
}

function opener(job: Job, { details }: Plan, machine = soloMachine): (barred?: ReadonlySet<number>) => TreeCircuit {
  const [{ settings }, { system, network, statistic }] = networkFor(job);
  const joins = joinsOf(network, details as Children);
  return (barred) => {
    const tree = { system: barred ? without(system, barred) : system, network, joins, statistic };
    return new TreeCircuit(machine(tableBytes(settings)), tree, settings.modulus, (picks) =>
      fromChoices(job.system, picks),
    );
  };
}
