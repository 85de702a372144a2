// Which semiring gives the 12 digits of a total weight soonest: doubles, wide floats or exact integers.

import { LimitError } from "../errors.js";
import { type Binary, toBinary } from "../math/rounded.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { type Method, namesFor, serves } from "../methods/method.js";
import { METHODS } from "../methods/methods.js";
import type { Settings } from "../options.js";
import { toTwelveDigits } from "../semirings/floats.js";
import { IMPOSSIBLE, type System } from "../systems/system.js";
import type { Work } from "../work.js";
import { rank } from "./planner.js";
import { solve } from "./solve.js";
import { total } from "./total.js";

/** With more sites, doubles would be rounded too often. */
const MOST_SITES = 4000;

/** Throws as `total` does, and a LimitError where negative weights cancel too much. */
export function* roundedTotal(system: System, settings: Settings): Work<Binary> {
  const { core, semiring, reduced } = formOf(system).counted(system, settings);
  if (!core || reduced || semiring !== "integers" || system === IMPOSSIBLE)
    return toBinary(yield* total(system, settings));
  const [job, signed]: [Job, boolean] = [{ system: core, semiring, settings }, hasNegativeWeight(core)];
  if (core.sites <= MOST_SITES && !signed) {
    const isExactOnly = (method: Method): boolean =>
      !serves(method, { ...job, semiring: "doubles" }) && namesFor(method, job).length > 0;
    if (METHODS.some(isExactOnly)) return toBinary(yield* total(system, settings));
    const quick = toTwelveDigits(yield* solve(core, "doubles", settings));
    if (quick) return quick;
  }
  if (yield* isWideQuicker(job, signed)) {
    const wide = toTwelveDigits(yield* solve(core, "wideFloats", settings));
    if (wide) return wide;
    const reason = "negative weights cancel so much here that 12 digits cannot be promised";
    if (signed) throw new LimitError({ limit: "answer", reason, advice: "ask for the exact answer" });
  }
  return toBinary(yield* total(system, settings));
}

/** On the same method wide floats beat exact numbers. But they have no kernels on dense blocks, where exact numbers may win. */
function* isWideQuicker(job: Job, signed: boolean): Work<boolean> {
  const [wide] = yield* rank(METHODS, { ...job, semiring: "wideFloats" });
  if (!wide.refusal && wide.seconds < (signed ? 10 : 1)) return true;
  const [exact] = yield* rank(METHODS, { ...job, semiring: "integers" });
  return exact.engine === wide.engine || exact.refusal !== undefined || (!wide.refusal && wide.seconds < exact.seconds);
}
