// The search as a method: for systems with no narrow scan order and few solutions.

import { showAmount } from "../../math/figures.js";
import { leastOf } from "../../math/integers.js";
import { semiringOf } from "../../semirings/semirings.js";
import { partFromTotals } from "../../semirings/totals.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { without } from "../../systems/weights.js";
import type { Work } from "../../work.js";
import { isChoiceSystem } from "../forms/choices.js";
import type { Job, Plan } from "../job.js";
import type { Method } from "../method.js";
import { RATES, WORTH_A_LOOK } from "../rates.js";
import { searchCircuit } from "./circuit.js";
import { estimateSearch, type SearchSize, sizeIfShort } from "./estimate.js";
import { propagatesAll, searchable, searchCounts } from "./search.js";

/** A lopsided tree is ranked as this many times what has been seen of it. */
const LOPSIDED = 4;
/** With fewer choices a sweep is planned at once, and with more even a short search takes time. */
const [FEW_CHOICES, MANY_CHOICES] = [150, 20_000];
/** A look at the tree may take this share of what is at stake, and at most so many seconds. */
const [SHARE, LONGEST_LOOK] = [0.1, 0.1];

export const search: Method = {
  engine: "search",
  names: { search: "tilings and covers, and rules that are sums or small tables" },
  serves: ["marginals", "solutions"],
  sparse: true,
  enumerates: true,
  takes: ({ system }) => searchable(system) !== undefined,
  worthALook({ system }) {
    const rewritten = isChoiceSystem(system) && propagatesAll(system) ? 0 : system.sites * RATES.search.rewrite;
    return (system.board ? WORTH_A_LOOK.searchOnBoard : WORTH_A_LOOK.search) + rewritten / SHARE;
  },

  /** A puzzle has many choices, and mostly forced moves. On a board, it also has many more rules than a lattice model. */
  quickPlan(job) {
    if (!isChoiceSystem(job.system)) return undefined;
    const { board, sites, choices, rules } = job.system;
    const likely =
      choices.length > FEW_CHOICES && choices.length < MANY_CHOICES && (!board || rules.length > 2 * sites);
    const system = likely && propagatesAll(job.system) && searchable(job.system);
    const size = system && sizeIfShort(system);
    return size ? planOf(job, size) : undefined;
  },

  *estimate(job) {
    const system = systemOf(job);
    let size = yield* estimateSearch(system);
    /** While the search seems quickest, it is estimated again for longer, as that may find more of its tree. */
    function* refine(stake: number): Work<Plan[]> {
      for (let spent = 0; !size.exact && size.seconds < stake; ) {
        const worth = job.foresight ? Infinity : size.lopsided ? size.seconds : SHARE * size.seconds;
        const seconds = Math.min(worth, job.foresight ? stake : SHARE * stake, LONGEST_LOOK);
        if (seconds < 2 * spent + 0.005) break;
        [size, spent] = [yield* estimateSearch(system, seconds), seconds];
      }
      return [planOf(job, size)];
    }
    return { plans: [planOf(job, size)], refine };
  },

  *perform(job) {
    return partFromTotals(semiringOf(job.semiring), yield* searchCounts(systemOf(job)), job.settings);
  },

  /** Nothing is kept: each question is a search of its own. */
  *compile(job) {
    const system = systemOf(job);
    const onlyLeast = semiringOf(job.semiring).statistic === "least";
    const least = onlyLeast ? leastOf([...(yield* searchCounts(system)).keys()]) : undefined;
    return {
      open: (barred) => searchCircuit(job.system, barred ? without(system, barred) : system, least),
      release() {},
    };
  },
};

function systemOf({ system }: Job): ChoiceSystem {
  return searchable(system) as ChoiceSystem;
}

function planOf(job: Job, { nodes, seconds, exact, lopsided }: SearchSize): Plan {
  return {
    engine: "search",
    method: "search",
    order: { name: "fewest options first", sites: [] },
    width: 0,
    states: nodes,
    bounded: false,
    certain: exact,
    atLeast: lopsided ? 1 / LOPSIDED : undefined,
    bytes: 64 * systemOf(job).choices.length,
    seconds: (job.marginals ? RATES.search.listing : 1) * (lopsided ? LOPSIDED : 1) * seconds,
    effort: `a search would visit about ${showAmount(nodes)} nodes`,
  };
}
