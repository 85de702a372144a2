// The second way: another method or other steps, and in a large job other arithmetic too.
import { CheckError, LimitError } from "../errors.js";
import type { Part, Work } from "../work.js";
import type { Job, Plan } from "./job.js";
import { METHODS, methodOf } from "./methods/methods.js";
import { FULL_REFERENCE, QUICK_REFERENCE, reference, referencePart } from "./methods/reference.js";
import { rank } from "./plan/planner.js";
import { semiringOf } from "./semirings/semirings.js";
import { systemKind } from "./systems/kinds.js";
import { run } from "./task.js";

/** A second run counts modulo this prime, or its product with the user's modulus. */
export const CHECK_MODULUS = 2n ** 79n - 67n;

const FEW_SITES = 12;

/** Throws a CheckError unless a second way gives `part` too, and a LimitError if there is none. The first plan gave `part`. */
export function* verify(job: Job, part: Part, plans: Plan[]): Work<void> {
  const [used] = plans;
  const { modulus } = job.settings;
  const compare = (way: string, second: Part, by = modulus): void => {
    const difference = semiringOf(job.semiring).difference(second, part, by);
    if (difference) throw new CheckError(`${way} gives ${difference}${by ? `, modulo ${by}` : ""}`);
  };
  function* byReference(budget: number): Work<boolean> {
    if (used.engine === reference.engine || used.states >= budget / 20) return false;
    try {
      compare("the BigInt sweep", yield* referencePart(job, used, budget));
      return true;
    } catch (error) {
      if (error instanceof LimitError) return false;
      throw error;
    }
  }

  const slow = job.system.sites > FEW_SITES && systemKind(job.system).bruteOracle?.(job.system);
  if (!slow && (yield* byReference(QUICK_REFERENCE))) return;
  const again = { ...job, settings: { ...job.settings, modulus: (modulus ?? 1n) * CHECK_MODULUS } };
  const other = yield* otherPlan(again, plans);
  if (other) {
    const second = yield* run(again, other, true);
    compare(`a second run (${other.method}, ${other.order.name})`, second, modulus ?? CHECK_MODULUS);
  } else if (!(yield* byReference(FULL_REFERENCE))) {
    const reason = `only the ${used.method} can do this job, and only in one way, so nothing can verify it`;
    throw new LimitError({ limit: "verify", reason, remedies: ["verify"] });
  }
}

/** Other steps by the same method, or else another method that is not far slower. */
function* otherPlan(job: Job, [used, ...rest]: Plan[]): Work<Plan | undefined> {
  const affordable = (plan: Plan): boolean =>
    !plan.refusal && !plan.tentative && plan.seconds < 4 * used.seconds + 10 && plan.bytes < 2 * used.bytes + 2 ** 28;
  const own = rest.filter((plan) => plan.engine === used.engine && affordable(plan));
  const { variant } = methodOf(used);
  const varied = variant && (yield* variant(job, used, own));
  if (varied) return varied;
  const engines = (job.settings.engines ?? METHODS.map(({ engine }) => engine)).filter(
    (engine) => engine !== used.engine,
  );
  return (yield* rank(METHODS, { ...job, settings: { ...job.settings, method: undefined, engines } })).find(affordable);
}
