// The search as a method: for systems with no narrow scan order and few solutions.

import type { Limit } from "../../errors.js";
import { showAmount } from "../../math/figures.js";
import { product, sum } from "../../math/integers.js";
import type { ChoiceSystem } from "../../systems/system.js";
import type { Plan } from "../job.js";
import { estimateSearch } from "../search/estimate.js";
import { searchable, searchCounts, searchSolutions } from "../search/search.js";
import { semiringOf } from "../semirings/semirings.js";
import { isChoiceSystem } from "../systems/choices.js";
import type { Method } from "./method.js";

const MAX_SECONDS = 1e6;

export const search: Method = {
  engine: "search",
  sparse: true,
  names: ({ system, longer }) => (!longer && isChoiceSystem(system) && searchable(system) ? ["search"] : []),

  *estimate({ system }, rival) {
    // A sweep of few states is linear in the size, which no search beats.
    const quick =
      rival && !rival.refusal && (rival.seconds < (system.board ? 10 : 0.05) || (rival.bounded && rival.states < 1000));
    if (quick) return { plans: [] };
    const { nodes, seconds } = yield* estimateSearch(system as ChoiceSystem);
    const refusal: Limit = {
      limit: "time",
      reason: `a search would visit about ${showAmount(nodes)} nodes`,
      needed: seconds,
      allowed: MAX_SECONDS,
      unit: "seconds",
      remedies: ["smaller"],
    };
    const plan: Plan = {
      engine: "search",
      method: "search",
      order: { name: "fewest options first", sites: [] },
      width: 0,
      states: nodes,
      bounded: false,
      bytes: 64 * (system as ChoiceSystem).choices.length,
      seconds,
      refusal: seconds < MAX_SECONDS ? undefined : refusal,
    };
    return { plans: [plan] };
  },

  *perform({ system, semiring, settings }) {
    const totals = yield* searchCounts(system as ChoiceSystem);
    return semiringOf(semiring).fromTotals(
      new Map([...totals].map(([score, total]) => [BigInt(score), total])),
      settings,
    );
  },

  *list({ system }, _plan, use) {
    for (const picks of searchSolutions(system as ChoiceSystem)) yield picks ? { item: use(picks) } : {};
  },

  /** One pass counts, and a second picks up the solutions of all the ranks. */
  *sample(job, _plan, draw, use) {
    const system = job.system as ChoiceSystem;
    const ranks = [...draw(sum([...(yield* searchCounts(system)).values()]))];
    const waiting = [...ranks.keys()].sort((a, b) => Number(ranks[b] - ranks[a]));
    const found: number[][] = new Array(ranks.length);
    let passed = 0n;
    for (const picks of searchSolutions(system)) {
      if (waiting.length === 0) break;
      if (picks) passed += product(picks.map((pick) => system.choices[pick].weight));
      else yield {};
      while (picks && ranks[waiting[waiting.length - 1]] < passed) found[waiting.pop() as number] = picks;
    }
    for (const picks of found) yield { item: use(picks) };
  },
};
