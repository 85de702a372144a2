// The methods for the count of one long strip: sweeping all its rows, and a power modulo its recurrence.

import type { Limit } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { termAt } from "../math/term.js";
import { determinant } from "../methods/determinant/method.js";
import type { Job, Plan } from "../methods/job.js";
import type { Method } from "../methods/method.js";
import { METHODS } from "../methods/methods.js";
import { dense } from "../methods/sweep/dense/kind.js";
import { planDenseStrip } from "../methods/sweep/dense/strip.js";
import { ranked } from "../methods/sweep/ranked/kind.js";
import type { Settings } from "../options.js";
import { best, rank } from "../planner/planner.js";
import { run } from "../planner/task.js";
import { checkProblem, lower } from "../problems/kinds.js";
import { integers } from "../semirings/integers.js";
import type { PlannedStrip } from "./patterns.js";
import { hashedSeconds, lengthened, secondsAt, stepsEach } from "./patterns.js";
import { stripRecurrence } from "./recurrence.js";

export interface LongStrip extends PlannedStrip {
  length: bigint;
  settings: Settings;
}

const MAX_STEPS = 30_000_000;
const SECONDS_A_CELL = 1e-4;

const allRows: Method<LongStrip> = {
  engine: "all rows",
  names: ({ plan }) => [plan.method],

  *estimate(strip) {
    const { length, settings } = strip;
    const seconds = secondsAt(strip, Number(length), settings.modulus);
    const steps = Number(length) * stepsEach(strip);
    const reason = "a strip this long cannot be swept step by step";
    const refusal: Limit = {
      limit: "size",
      reason,
      needed: steps,
      allowed: MAX_STEPS,
      unit: "steps",
      advice: 'use the method "power"',
    };
    return {
      plans: [
        {
          ...planOf(strip),
          engine: "all rows",
          method: "sweep",
          seconds,
          refusal: strip.plan.refusal ?? (steps > MAX_STEPS ? refusal : undefined),
        },
      ],
    };
  },

  perform(strip, { seconds }) {
    const { pattern, job } = lengthened(strip, Number(strip.length), strip.settings);
    return run(job, { ...strip.plan, order: pattern.order, seconds });
  },
};

const denseRows: Method<LongStrip> = {
  engine: dense.engine,
  names: () => ["sweep"],

  *estimate(strip, rival) {
    const length = Number(strip.length);
    if (length * stepsEach(strip) > MAX_STEPS) return { plans: [] };
    const { pattern, job } = lengthened(strip, length, strip.settings);
    const plan = yield* planDenseStrip(job, pattern, {
      meets: true,
      rival: rival && !rival.refusal ? rival.seconds : Infinity,
    });
    // The hashed estimate of a strip is no extrapolation, so this plan gets no benefit of the doubt.
    return { plans: plan ? [{ ...plan, certain: false }] : [] };
  },

  /** With the rows cut elsewhere, so that no block or program is the same. */
  *variant(strip) {
    const { pattern, job } = lengthened(strip, Number(strip.length), strip.settings);
    return yield* planDenseStrip(job, pattern, { meets: true, rival: Infinity, offset: 1 });
  },

  perform: (strip, plan) => run(lengthened(strip, Number(strip.length), strip.settings).job, plan),
};

const power: Method<LongStrip> = {
  engine: "power",
  names: () => ["power"],

  *estimate(strip) {
    const { states } = strip.plan;
    const seconds = 0.02 + hashedSeconds(strip, 4 * states, 2 * states * strip.shape.across);
    return { plans: [{ ...planOf(strip), engine: "power", method: "power", seconds }] };
  },

  *perform(strip) {
    const { length, settings } = strip;
    const count = yield* termAt(
      yield* stripRecurrence(strip, { stride: 1, offset: 0 }, settings),
      length,
      settings.modulus,
    );
    return integers.fromTotals(new Map([[0n, count]]), settings);
  },
};

/** A method that takes no longer to set up than a strip takes to write out needs no pattern. */
function writtenOutFor(method: Omit<Method, "perform">): Method<LongStrip> {
  const jobOf = ({ shape, length, settings }: LongStrip): Job => {
    const problem = shape.at(length);
    const own = { ...checkProblem(problem, settings), engines: [method.engine] };
    return { system: lower(problem).system, semiring: "integers", settings: own };
  };
  return {
    engine: method.engine,
    names: ({ patterns: [{ system }], settings }) => method.names({ system, semiring: "integers", settings }),

    *estimate(strip, rival) {
      const cells = Number(strip.length) * strip.shape.across;
      if (cells > MAX_SITES || (rival && !rival.refusal && rival.seconds < cells * SECONDS_A_CELL))
        return { plans: [] };
      const job = jobOf(strip);
      const { plans } = method.names(job).length > 0 ? yield* method.estimate(job) : { plans: [] };
      return { plans: plans.map((plan) => ({ ...plan, certain: false })) };
    },

    variant: (strip, plan) => (method as Required<Method>).variant(jobOf(strip), plan, []),

    /** A check asks for other lengths than the plan's. */
    *perform(strip, plan) {
      const job = jobOf(strip);
      return yield* run(job, plan.order.sites.length === job.system.sites ? plan : best(yield* rank(METHODS, job)));
    },
  };
}

export const STRIP_METHODS = [allRows, power, writtenOutFor(determinant), denseRows, writtenOutFor(ranked)];

function planOf({ plan, patterns }: LongStrip): Plan {
  return { ...plan, order: patterns[0].order, bounded: false, tight: false };
}
