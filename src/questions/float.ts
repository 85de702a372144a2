// The total weight to 12 digits, by rounded numbers wherever their error can be bounded.

import { CheckError, LimitError } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { type Binary, type Float, fromPowers, over, toBinary, toDouble, toFloat } from "../math/rounded.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { METHODS } from "../methods/methods.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { rank } from "../planner/planner.js";
import { solve } from "../planner/solve.js";
import { total } from "../planner/total.js";
import { checkProblem, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { longStrip } from "../strips/long.js";
import { STRIP_METHODS } from "../strips/methods.js";
import type { System } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import type { Work } from "../work.js";
import { scaledCountWork } from "./count.js";
import { denominatorsOf, withoutModulus } from "./exact.js";
import { jobPlan, type Plan, planWork } from "./plan.js";
import { writeOut } from "./write-out.js";

/** With more sites, doubles would be rounded too often. */
const MOST_SITES = 4000;
const SECONDS_TO_WRITE_A_CELL = 2e-5;

export function* floatWork(problem: Problem, options: Options): Work<Float> {
  const given = settle(options);
  refuseOptions(given, ["modulus"], "a float");
  const settings = exactly({ ...given, verify: false });
  const scale = fromPowers(denominatorsOf(problem, settings));
  let found: Binary | undefined;
  if (!settings.distinct && !whyNone(problem) && !(yield* isQuickStrip(problem, settings))) {
    const written = yield* writeOut(problem, settings, { methods: METHODS });
    found = yield* rounded(written.system, written.settings);
  }
  if (!found || given.verify) {
    const exact = toBinary(yield* withoutModulus(scaledCountWork(problem, options)));
    const agree =
      !found || (exact.digits === 0n ? found.digits === 0n : Math.abs(toDouble(over(found, exact)) - 1) < 6e-13);
    if (!agree) throw new CheckError("the rounded sum disagrees with the exact one");
    found = exact;
  }
  return toFloat(over(found, scale));
}

export function* floatPlanWork(problem: Problem, options: Options): Work<Plan> {
  const settings = checkProblem(problem, exactly(settle(options)));
  const job = (yield* isQuickStrip(problem, settings)) ? undefined : floatJob(lower(problem).system, settings);
  return yield* job ? jobPlan(job.system, job.semiring, settings) : planWork(problem, options);
}

/** Whether it is a long strip whose exact count takes less than writing it out. */
function* isQuickStrip(problem: Problem, settings: Settings): Work<boolean> {
  const long = yield* longStrip(problem, settings);
  if (!long) return false;
  const cells = Number(long.length) * long.shape.across;
  if (cells > MAX_SITES || settings.method === "power") return true;
  const [{ refusal, seconds }] = yield* rank(STRIP_METHODS, long);
  return !refusal && seconds < cells * SECONDS_TO_WRITE_A_CELL;
}

/** The job to try first. It is the exact one where that has reductions or methods of its own. */
function floatJob(system: System, settings: Settings): Job | undefined {
  const { core, semiring, reduced } = formOf(system).counted(system, settings);
  if (!core || reduced || semiring !== "integers" || system === IMPOSSIBLE) return undefined;
  const quick = core.sites <= MOST_SITES && !hasNegativeWeight(core);
  const job: Job = { system: core, semiring: quick ? "doubles" : "wideFloats", settings };
  const onlyExact = METHODS.some(({ names }) => names(job).length < names({ ...job, semiring }).length && quick);
  return onlyExact ? undefined : job;
}

function* rounded(system: System, settings: Settings): Work<Binary> {
  const job = floatJob(system, settings);
  const quick = job?.semiring === "doubles" ? yield* solve(job.system, "doubles", settings) : undefined;
  if (quick) return quick;
  const signed = hasNegativeWeight(system);
  if (job && (yield* isWideQuicker(job, signed))) {
    const wide = yield* solve(job.system, "wideFloats", settings);
    if (wide) return wide;
    if (signed) {
      const reason = "negative weights cancel so much here that 12 digits cannot be promised";
      throw new LimitError({ limit: "answer", reason, advice: "ask for the exact answer" });
    }
  }
  return toBinary(yield* total(system, settings));
}

/** Only dense blocks can make up for exact numbers. */
function* isWideQuicker(job: Job, signed: boolean): Work<boolean> {
  const [wide] = yield* rank(METHODS, { ...job, semiring: "wideFloats" });
  if (!wide.refusal && wide.seconds < (signed ? 10 : 1)) return true;
  const [exact] = yield* rank(METHODS, { ...job, semiring: "integers" });
  return exact.engine === wide.engine || exact.refusal !== undefined || (!wide.refusal && wide.seconds < exact.seconds);
}
