// The plain count of a system, after the reductions of its form.
import { CheckError, checkAnswer } from "../errors.js";
import { reduce } from "../math/integers.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { METHODS } from "../methods/methods.js";
import { FREE_DATA_BYTES, type Settings } from "../options.js";
import type { System } from "../systems/system.js";
import type { Work } from "../work.js";
import { rank } from "./planner.js";
import { solve } from "./solve.js";

/** The largest BigInt that V8 allows. */
const MAX_ANSWER_BITS = 2 ** 30;
/** A reduced system is checked against the whole where that takes less than this. */
const QUICK_SECONDS = 1;

/** The total weight of a system's solutions, reduced by the modulus. */
export function* total(system: System, settings: Settings): Work<bigint> {
  const form = formOf(system);
  checkAnswerBits(form.leastBits(system), settings);
  const { core, semiring, finish, reduced } = form.counted(system, settings);
  const summed = core?.cutOff !== undefined;
  const count = reduce(finish(core && (yield* solve(core, semiring, { ...settings, summed }))), settings.modulus);
  if (!settings.verify || !reduced) return count;
  // A named method may take only the reduced system.
  const whole: Job = { system, semiring: "integers", settings: { ...settings, method: undefined, verify: false } };
  if (core && (yield* rank(METHODS, whole))[0].seconds > QUICK_SECONDS) return count;
  const swept = reduce(yield* solve(system, "integers", whole.settings), settings.modulus);
  if (swept !== count) throw new CheckError(`the reductions give ${count}, but a sweep gives ${swept}`);
  return count;
}

/** Refuses an exact answer of at least so many bits, if it cannot be held. Its digits take three times its own bytes. */
export function checkAnswerBits(bits: number, { modulus, maxMemory }: Settings): void {
  if (modulus === undefined) checkAnswer(bits, Math.min(MAX_ANSWER_BITS, 2 * (maxMemory + FREE_DATA_BYTES)));
}
