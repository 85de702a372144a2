// From a job to its result: plan, run and check.

import { isChoiceSystem } from "../methods/forms/choices.js";
import type { Job } from "../methods/job.js";
import { enginesBesides, METHODS } from "../methods/methods.js";
import type { Settings } from "../options.js";
import { type SemiringName, semiringOf, type ValueOf } from "../semirings/semirings.js";
import { withoutCutOff } from "../systems/statistic.js";
import { IMPOSSIBLE, type System } from "../systems/system.js";
import { gaveUp, type Work } from "../work.js";
import { announced, best, checkMethod, contested } from "./planner.js";
import { run } from "./task.js";
import { verify } from "./verify.js";

/** The sum of a system in a semiring. With a modulus, counts are congruent to the true ones, but not reduced. */
export function* solve<Name extends SemiringName>(
  given: System,
  semiring: Name,
  settings: Settings,
): Work<ValueOf<Name>> {
  checkMethod(settings);
  const { read, zero, cutsOff } = semiringOf(semiring);
  const system = isChoiceSystem(given) && !cutsOff ? withoutCutOff(given) : given;
  if (system === IMPOSSIBLE) return zero;
  for (let job: Job = { system, semiring, settings }; ; ) {
    const plans = yield* announced(METHODS, job, contested);
    const plan = best(plans);
    const part = yield* run(job, plan);
    if (!gaveUp(part)) {
      if (settings.verify) yield* verify({ system, semiring, settings }, part, plans);
      return read(part);
    }
    job = { ...job, settings: { ...settings, engines: enginesBesides(plan.engine, job.settings) } };
  }
}
