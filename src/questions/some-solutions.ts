import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { everySolution } from "../circuit/list.js";
import { samples } from "../circuit/sample.js";
import { LimitError } from "../errors.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { METHODS, methodOf } from "../methods/methods.js";
import type { Settings } from "../options.js";
import { withCircuit } from "../planner/circuits.js";
import { best, rank } from "../planner/planner.js";
import type { System } from "../systems/system.js";
import { eachItem, type Work } from "../work.js";

/** The transitions that finding the solutions may take. */
const TRANSITIONS = 300_000;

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
      METHODS.filter((method) => method.enumerates || method.serves.includes("beam")),
      job,
    );
    const ranks = (total: bigint): bigint[] =>
      Array.from({ length: total > 0n ? size : 0 }, () => uniformBigInt(random, 0n, total - 1n));
    const work = methodOf(plans[0]).enumerates
      ? withCircuit(job, best(plans), everySolution)
      : withCircuit({ ...job, beam: Math.ceil(TRANSITIONS / (system.sites + 1)) }, plans[0], (circuit) =>
          samples(circuit, ranks),
        );
    yield* eachItem<number[]>(work, (picks) => found.push(picks) < size);
  } catch (error) {
    // Past 2^53 colors or a limit of the sweep, no solution can be shown.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
  }
  return found;
}
