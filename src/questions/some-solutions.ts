import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { LimitError } from "../errors.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import type { Method } from "../methods/method.js";
import { METHODS, methodOf } from "../methods/methods.js";
import type { Settings } from "../options.js";
import { best, rank } from "../planner/planner.js";
import type { System } from "../systems/system.js";
import type { Work } from "../work.js";

/** The transitions that finding the solutions may take. */
const TRANSITIONS = 300_000;

/**
 * Up to `size` solutions, the same on every run: the first that a search meets, or some from a sweep that follows only
 * part of the states. It is cheap at any width, and may find none.
 */
export function* someSolutions(weighted: System, size: number, { maxMemory }: Settings): Work<number[][]> {
  const found: number[][] = [];
  const keep = (picks: number[]): number => found.push(picks);
  const random = xoroshiro128plus(189);
  try {
    const system = formOf(weighted).shown(weighted, (weight) => (weight === 0n ? 0n : 1n));
    const beam = Math.ceil(TRANSITIONS / (system.sites + 1));
    const job: Job = { system, semiring: "integers", settings: { maxMemory }, solutions: true, beam };
    const plans = yield* rank(
      METHODS.filter((method) => method.list),
      job,
    );
    const { list, sample, beams } = methodOf(plans[0]) as Required<Method>;
    const ranks = (total: bigint): bigint[] =>
      Array.from({ length: total > 0n ? size : 0 }, () => uniformBigInt(random, 0n, total - 1n));
    for (const _ of beams ? sample(job, plans[0], ranks, keep) : list(job, best(plans), keep)) {
      if (found.length >= size) break;
      yield {};
    }
  } catch (error) {
    // Past 2^53 colors or a limit of the sweep, no solution can be shown.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
  }
  return found;
}
