import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { samples } from "../circuit/sample.js";
import { LimitError } from "../errors.js";
import { formOf, fromChoices } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { METHODS } from "../methods/methods.js";
import { searchSolutions } from "../methods/search/search.js";
import { searchable } from "../methods/search/sums.js";
import type { Settings } from "../options.js";
import { withCircuit } from "../planner/circuits.js";
import { rank } from "../planner/planner.js";
import type { System } from "../systems/system.js";
import { eachItem, type Work } from "../work.js";

/** What finding the solutions may take. */
const [TRANSITIONS, SEARCH_SECONDS] = [300_000, 0.1];

/**
 * Up to `size` solutions, the same on every run: the first that a search meets, or some from a sweep that follows only
 * part of the states. It is cheap at any width, and may find none.
 */
export function* someSolutions(weighted: System, size: number, { maxMemory }: Settings): Work<number[][]> {
  const found: number[][] = [];
  const random = xoroshiro128plus(189);
  try {
    const system = formOf(weighted).shown(weighted, (weight) => (weight === 0n ? 0n : 1n));
    const job: Job = { system, semiring: "integers", settings: { maxMemory }, solutions: true };
    const plans = yield* rank(
      METHODS.filter((method) => method.serves.includes("beam")),
      job,
    );
    const ranks = (total: bigint): bigint[] =>
      Array.from({ length: total > 0n ? size : 0 }, () => uniformBigInt(random, 0n, total - 1n));
    const beamed = { ...job, beam: Math.ceil(TRANSITIONS / (system.sites + 1)) };
    // A beam that leaves states out may have only dead ends.
    if ((plans[0].refusal || plans[0].states > beamed.beam) && searchable(system)) {
      for (const picks of searchSolutions(system, SEARCH_SECONDS))
        if (!picks || found.push(fromChoices(system, picks)) === size) break;
      if (found.length > 0) return found;
    }
    const work = withCircuit(beamed, plans[0], (circuit) => samples(circuit, ranks));
    yield* eachItem<number[]>(work, (picks) => found.push(picks) < size);
  } catch (error) {
    // Past 2^53 colors or a limit of the sweep, no solution can be shown.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
  }
  return found;
}
