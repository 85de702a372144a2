// The distribution of a system's statistic, also where a bound on its range is too wide for a sweep.

import { LimitError } from "../errors.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { namesFor } from "../methods/method.js";
import { METHODS } from "../methods/methods.js";
import { QUICK_REFERENCE, reference, referencePart } from "../methods/reference/method.js";
import type { Settings } from "../options.js";
import type { System } from "../systems/system.js";
import type { Work } from "../work.js";
import { rank } from "./planner.js";

/**
 * The job of a split. The bound on the range ignores the rules, so past it the methods that hold only the values that
 * occur may still try: the one that the user names, or the oracle if it is quick. Otherwise it throws that limit.
 */
export function* splitJob(system: System, settings: Settings): Work<Job> {
  const scored = formOf(system).splittable?.(system, settings) ?? system;
  if (!("reason" in scored)) return { system: scored, semiring: "polynomials", settings };
  const sparse = METHODS.filter((method) => method.sparse);
  const engines = sparse.map(({ engine }) => engine);
  const job: Job = { system, semiring: "polynomials", settings: { ...settings, engines } };
  const { method: named } = settings;
  if (named && sparse.some((method) => namesFor(method, job).includes(named))) return job;
  if (named) throw new LimitError(scored);
  [job.settings.method] = namesFor(reference, job);
  try {
    const [plan] = yield* rank(METHODS, job);
    yield* referencePart(job, plan, QUICK_REFERENCE);
    return job;
  } catch (error) {
    throw error instanceof LimitError && error.limit !== "statistic" ? new LimitError(scored) : error;
  }
}
