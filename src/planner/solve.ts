// From a job to its result: plan, run and check.

import type { Job } from "../methods/job.js";
import { enginesBesides, METHODS } from "../methods/methods.js";
import type { Settings } from "../options.js";
import type { ResultOf, SemiringName } from "../semirings/semirings.js";
import { semiringOf } from "../semirings/semirings.js";
import type { System } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import type { Work } from "../work.js";
import { best, checkMethod, rank } from "./planner.js";
import { run } from "./task.js";
import { verify } from "./verify.js";

/** The sum of a system in a semiring. With a modulus, numbers are congruent to the true ones, but not reduced. */
export function* solve<Name extends SemiringName>(
  system: System,
  semiring: Name,
  settings: Settings,
): Work<ResultOf<Name>> {
  checkMethod(settings);
  const { read, fromTotals } = semiringOf(semiring);
  if (system === IMPOSSIBLE) return read(fromTotals(new Map(), settings)) as ResultOf<Name>;
  for (let job: Job = { system, semiring, settings }; ; ) {
    const plans = yield* rank(METHODS, job);
    const plan = best(plans);
    const part = yield* run(job, plan);
    if (part.length > 0 || !plan.tentative) {
      if (settings.verify) yield* verify({ system, semiring, settings }, part, plans);
      return read(part) as ResultOf<Name>;
    }
    const others = enginesBesides(plan.engine, job.settings);
    job = { ...job, settings: { ...settings, engines: others } };
  }
}
