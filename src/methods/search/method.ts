// The search as a method: for systems that have no narrow order or tree, but fall apart or have few solutions.

import { isChoiceSystem } from "../forms/choices.js";
import type { Method } from "../method.js";
import { RATES, WORTH_A_LOOK } from "../rates.js";
import { streamed, trialPlan } from "../stream/stream.js";
import { searchStream } from "./search.js";
import { propagatesAll, searchable } from "./sums.js";

/** With fewer choices a sweep is planned at once, and with more even a short search takes time. */
const [FEW_CHOICES, MANY_CHOICES] = [120, 20_000];
/** Rewriting the rules may take this share of what is at stake. */
const SHARE = 0.1;

export const search: Method = {
  engine: "search",
  names: { search: "local rules, and colorings in up to 64 colors" },
  serves: ["marginals", "solutions"],
  sparse: true,
  divides: true,
  trial: "a search",
  takes: ({ system }) => searchable(system) !== undefined,

  worthALook({ system }) {
    const rewritten = isChoiceSystem(system) && propagatesAll(system) ? 0 : system.sites * RATES.search.rewrite;
    return (system.board ? WORTH_A_LOOK.searchOnBoard : WORTH_A_LOOK.search) + rewritten / SHARE;
  },

  /** A puzzle has many choices and rules. On a board, it has many more rules than a lattice model, and all are sums. */
  isPromising({ system }) {
    if (!isChoiceSystem(system)) return false;
    const { board, sites, choices, rules } = system;
    if (choices.length <= FEW_CHOICES || choices.length >= MANY_CHOICES || rules.length > MANY_CHOICES) return false;
    return propagatesAll(system) ? !board || rules.length > 2 * sites : !board && rules.length > 3 * sites;
  },

  *estimate(job) {
    return { plans: [{ ...trialPlan(job, "search", "search"), order: { name: "fewest options first", sites: [] } }] };
  },

  ...streamed(searchStream),

  *variant(_job, used) {
    return { ...used, order: { name: "fewest options first, from the other end", sites: [], backward: true } };
  },
};
