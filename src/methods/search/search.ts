// Runs assembly/stream/search.ts on a system: for its sum, or to list its solutions as they are found.

import { greatestOf, leastOf, sum } from "../../math/integers.js";
import { integers } from "../../semirings/integers.js";
import { type ChoiceSystem, choicesBySite, type System } from "../../systems/system.js";
import { MAX_HEAP } from "../../wasm/heap.js";
import { asChoices, fromChoices, hasNegativeWeight } from "../forms/forms.js";
import type { Job, Plan } from "../job.js";
import { RATES } from "../rates.js";
import { semiringArithmetic } from "../stream/boxes.js";
import { Cells } from "../stream/cells.js";
import { Pace } from "../stream/pace.js";
import type { Stream } from "../stream/stream.js";
import { openPosition } from "./position.js";
import { searchable } from "./sums.js";

/** The kernel `search` returns 0 at a pause, END at its end, and 2 at a solution. */
const END = 1;
/** Past so many bytes of the stack, deeper components are not cached. */
const MOST_KEY_BYTES = 2 ** 25;
const COMPONENT_BYTES = 24;

/** A mark is a choice. */
export function searchStream({ system }: Job, { order }: Plan): Stream {
  const forward = searchable(system) as ChoiceSystem;
  const searched = order.backward ? turned(forward) : forward;
  const stated = asChoices(system).choices.length;
  // A solution has at most one choice that starts at each site.
  const scores = choicesBySite(searched).map((list, site) =>
    list
      .flatMap((choice) => (searched.choices[choice].sites[0] === site ? searched.choices[choice].score : []))
      .concat(0n),
  );
  return {
    scores: [sum(scores.map(leastOf)), sum(scores.map(greatestOf))],
    signed: hasNegativeWeight(searched),
    factor: 1n,
    divisor: 1n,
    offset: 0n,
    solution: (marks) =>
      fromChoices(
        system,
        marks.sort((a, b) => a - b),
      ),
    shares: (byMark) => byMark,
    open(cells, constant) {
      const factors = searched.choices.map(({ weight, score }, choice) =>
        constant(weight, score, choice < stated ? choice : undefined),
      );
      const possible = openSearch(searched, cells, factors);
      cells.openCache();
      return function* () {
        if (!possible) return;
        const [{ kernels }, pace] = [cells, new Pace(cells)];
        kernels.startSearch();
        yield* pace.run(kernels.search, () => pace.searching(kernels.expectedEffort()));
      };
    },
  };
}

/** The sites numbered from the other end, so that ties fall the other way. Sums and agreements name only choices. */
function turned(system: ChoiceSystem): ChoiceSystem {
  const mirror = (sites: readonly number[]): number[] => sites.map((site) => system.sites - 1 - site).reverse();
  return { ...system, choices: system.choices.map((choice) => ({ ...choice, sites: mirror(choice.sites) })) };
}

/** With no `factors`, the kernel stops at each solution. False if there is seen to be none. */
function openSearch(system: ChoiceSystem, cells: Cells, factors?: number[]): boolean {
  const { possible, sites, sets, agreements, sums } = openPosition(system, cells);
  const choices = system.choices.length;
  // The keys of one split name each choice and sum once at most.
  const splitBytes = 8 * choices + 24 * sums + 32 * sites;
  const keyBytes = factors
    ? Math.min(sites * Math.min(splitBytes, choices / 2 + 24 * sums + 64) + splitBytes, MOST_KEY_BYTES)
    : 0;
  // A site is in one component that waits, and starts one that is under way.
  const stack = cells.zeros(keyBytes + splitBytes + 4 * choices + 2 * COMPONENT_BYTES * (sites + 1));
  const job = cells.store([
    sets,
    agreements,
    factors?.some((factor) => factor !== cells.one) ? cells.store(factors) : 0,
    cells.store([...Array(sites).keys()]),
    Number(!factors),
    Number(!!factors && choices <= 2 * system.sites && system.rules.length > 0),
    cells.total,
    cells.zeros(8 * (choices + sites + sums + sets + agreements) + 64),
    cells.zeros((sites + 2) * cells.kernels.frameBytes(2)),
    stack,
    stack + keyBytes,
  ]);
  cells.kernels.openSearch(job);
  return possible;
}

/**
 * Each solution of a searchable system as its own choices in rising order, lazily, in memory linear in the system. After
 * each so many `seconds` of work comes `undefined`, as a pause.
 */
export function* searchSolutions(system: System, seconds: number): Generator<number[] | undefined, void> {
  const [searched, stated] = [searchable(system) as ChoiceSystem, asChoices(system).choices.length];
  const cells = new Cells({ form: "count", arithmetic: semiringArithmetic(integers) }, MAX_HEAP);
  const [{ kernels }, taken] = [cells, cells.zeros(4 * searched.sites)];
  if (!openSearch(searched, cells)) return;
  kernels.startSearch();
  for (let until = 0; ; yield undefined) {
    until = kernels.effortSoFar() + seconds / RATES.stream.effort;
    for (let event = kernels.search(until); event > 0; event = kernels.search(until)) {
      if (event === END) return;
      const picks = cells.heap.words.subarray(taken / 4, taken / 4 + kernels.takenChoices(taken)).sort();
      yield [...picks].filter((pick) => pick < stated);
      until -= (RATES.search.listed * (picks.length + 1)) / RATES.stream.effort;
    }
  }
}
