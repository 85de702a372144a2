// The search as a method: for systems with no narrow scan order and few solutions.

import { showAmount } from "../../math/figures.js";
import { leastOf, sum } from "../../math/integers.js";
import { tooLong } from "../../planner/time.js";
import { semiringOf } from "../../semirings/semirings.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { weightOf, without } from "../../systems/weights.js";
import type { Work } from "../../work.js";
import { isChoiceSystem } from "../forms/choices.js";
import type { Job, Plan } from "../job.js";
import type { Method, Weighed } from "../method.js";
import { estimateSearch, glanceAt, type SearchSize } from "./estimate.js";
import { searchable, searchCounts, searchSolutions } from "./search.js";

/** Marginals go through the choices of each solution, which takes about this many times longer than counting it. */
const LISTING = 10;
/** A lopsided tree is ranked as this many times what has been seen of it. */
const LOPSIDED = 4;
/** With fewer choices a sweep is planned at once, and with more even a glance takes time. */
const [FEW_CHOICES, MANY_CHOICES] = [150, 20_000];
/** A look at the tree may take this share of what is at stake, and at most so many seconds. */
const [SHARE, LONGEST_LOOK] = [0.1, 0.1];

export const search: Method = {
  engine: "search",
  sparse: true,
  enumerates: true,
  names: ({ system, longer }) => (!longer && isChoiceSystem(system) && searchable(system) ? ["search"] : []),

  /** A puzzle has many choices, and mostly forced moves. On a board, it also has many more rules than a lattice model. */
  glance(job) {
    const { board, sites, choices, rules } = job.system as ChoiceSystem;
    const likely =
      choices.length > FEW_CHOICES && choices.length < MANY_CHOICES && (!board || rules.length > 2 * sites);
    const size = likely ? glanceAt(job.system as ChoiceSystem) : undefined;
    return size && planOf(job, size);
  },

  *estimate(job, rival) {
    const system = job.system as ChoiceSystem;
    // A sweep of few states is linear in the size, which no search beats.
    const quick =
      rival && !rival.refusal && (rival.seconds < (system.board ? 2 : 0.05) || (rival.bounded && rival.states < 1000));
    if (quick) return { plans: [] };
    let size = yield* estimateSearch(system);
    /** A search that seems to win has to show it, as each longer look may find more of its tree. */
    function* refine(other: number): Work<Plan[]> {
      for (let spent = 0; !size.exact && size.seconds < other; ) {
        const own = job.foresight ? Infinity : size.lopsided ? size.seconds : SHARE * size.seconds;
        const seconds = Math.min(own, job.foresight ? other : SHARE * other, LONGEST_LOOK);
        if (seconds < 2 * spent + 0.005) break;
        [size, spent] = [yield* estimateSearch(system, seconds), seconds];
      }
      return [planOf(job, size)];
    }
    return { plans: [planOf(job, size)], refine };
  },

  *perform({ system, semiring, settings }) {
    const totals = yield* searchCounts(system as ChoiceSystem);
    return semiringOf(semiring).fromTotals(
      new Map([...totals].map(([score, total]) => [BigInt(score), total])),
      settings,
    );
  },

  *list(job, _plan, use) {
    const { solutions } = yield* wantedOf(job, false);
    for (const picks of solutions) yield picks ? { item: use(picks) } : {};
  },

  /** One pass counts, and a second picks up the solutions of all the ranks. */
  *sample(job, _plan, draw, use) {
    const { solutions, total } = yield* wantedOf(job, true);
    const ranks = [...draw(total)];
    const waiting = [...ranks.keys()].sort((a, b) => Number(ranks[b] - ranks[a]));
    const found: number[][] = new Array(ranks.length);
    let passed = 0n;
    for (const picks of solutions) {
      if (waiting.length === 0) break;
      if (picks) passed += weightOf(job.system as ChoiceSystem, picks);
      else yield {};
      while (picks && ranks[waiting[waiting.length - 1]] < passed) found[waiting.pop() as number] = picks;
    }
    for (const picks of found) yield { item: use(picks) };
  },

  /** Nothing is kept: each question is a search of its own. */
  *compile({ system }) {
    function* weigh(barred: ReadonlySet<number>, wanted: ReadonlySet<number>): Work<Weighed> {
      const found: Weighed = { total: 0n, each: new Map() };
      for (const picks of searchSolutions(without(system as ChoiceSystem, barred))) {
        if (!picks) yield {};
        const weight = picks ? weightOf(system as ChoiceSystem, picks) : 0n;
        found.total += weight;
        for (const pick of picks ?? [])
          if (wanted.has(pick)) found.each.set(pick, (found.each.get(pick) ?? 0n) + weight);
      }
      return found;
    }
    return { weigh, release() {} };
  },
};

function planOf({ system, marginals }: Job, { nodes, seconds: counting, exact, lopsided }: SearchSize): Plan {
  const seconds = (marginals ? LISTING : 1) * (lopsided ? LOPSIDED : 1) * counting;
  return {
    engine: "search",
    method: "search",
    order: { name: "fewest options first", sites: [] },
    width: 0,
    states: nodes,
    bounded: false,
    certain: exact,
    atLeast: lopsided ? 1 / LOPSIDED : undefined,
    bytes: 64 * (system as ChoiceSystem).choices.length,
    seconds,
    refusal: tooLong(seconds, `a search would visit about ${showAmount(nodes)} nodes`),
  };
}

/** All solutions or the best, with `undefined` as a pause. Their total weight is 0 unless they had to be `counted`. */
function* wantedOf(
  { system: given, semiring }: Job,
  counted: boolean,
): Work<{ solutions: Iterable<number[] | undefined>; total: bigint }> {
  const system = given as ChoiceSystem;
  const totals = counted || semiring === "best" ? yield* searchCounts(system) : new Map<number, bigint>();
  if (semiring !== "best") return { solutions: searchSolutions(system), total: sum([...totals.values()]) };
  const least = leastOf([...totals.keys()].map(BigInt));
  function* solutions(): Generator<number[] | undefined> {
    for (const picks of searchSolutions(system))
      yield picks && sum(picks.map((pick) => system.choices[pick].score)) === least ? picks : undefined;
  }
  return { solutions: solutions(), total: totals.get(Number(least)) ?? 0n };
}
