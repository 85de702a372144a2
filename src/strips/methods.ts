// The methods for one long strip: sweeping all its rows, and powers.

import type { Limit } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { termAt } from "../math/term.js";
import { determinant } from "../methods/determinant/method.js";
import type { Job } from "../methods/job.js";
import { type Method, namesFor } from "../methods/method.js";
import { METHODS } from "../methods/methods.js";
import { RATES } from "../methods/rates.js";
import { dense } from "../methods/sweep/dense/kind.js";
import { planDenseStrip } from "../methods/sweep/dense/strip.js";
import { hashed } from "../methods/sweep/hashed/kind.js";
import { sweepOver } from "../methods/sweep/method.js";
import { ranked } from "../methods/sweep/ranked/kind.js";
import { CARRIERS } from "../methods/sweep/values/carriers.js";
import { best, rank, USES } from "../planner/planner.js";
import { run } from "../planner/task.js";
import { checkProblem, lower } from "../problems/kinds.js";
import { integers } from "../semirings/integers.js";
import type { SemiringName } from "../semirings/semirings.js";
import { cellsOf, type LongStrip, lengthened, planAlong, secondsAt, stepsEach } from "./patterns.js";
import { recurrencePlan, stripRecurrence } from "./recurrence.js";
import { bySquaring } from "./squaring.js";

const MAX_STEPS = 30_000_000;

const allRows: Method<LongStrip> = {
  engine: "all rows",
  names: hashed.names,
  serves: [],
  semirings: Object.keys(CARRIERS) as SemiringName[],
  takes: ({ plan }, name) => name === plan.method,

  *estimate(strip) {
    const { length, settings } = strip;
    const plan = planAlong(strip, "all rows", "sweep", secondsAt(strip, Number(length), settings.modulus));
    const needed = Number(length) * stepsEach(strip);
    if (needed <= MAX_STEPS) return { plans: [plan] };
    const reason = "a strip this long cannot be swept step by step";
    const refusal: Limit = {
      limit: "size",
      reason,
      needed,
      allowed: MAX_STEPS,
      unit: "steps",
      advice: 'use the method "power"',
    };
    // Unless the sweep was asked for, the cause of a refusal is what stops the power.
    return { plans: settings.method ? [{ ...plan, refusal: plan.refusal ?? refusal }] : [] };
  },

  perform(strip, { seconds }) {
    const { pattern, job } = lengthened(strip, Number(strip.length), strip.settings);
    return run(job, { ...strip.plan, order: pattern.order, seconds });
  },
};

const denseRows: Method<LongStrip> = {
  engine: dense.engine,
  names: dense.names,
  serves: [],
  semirings: ["integers"],
  takes: () => true,

  *estimate(strip, stake) {
    const length = Number(strip.length);
    if (length * stepsEach(strip) > MAX_STEPS) return { plans: [] };
    const { pattern, job } = lengthened(strip, length, strip.settings);
    const plan = yield* planDenseStrip(job, pattern, { meets: true, stake });
    // The hashed estimate of a strip is no extrapolation, so this plan gets no benefit of the doubt.
    return { plans: plan ? [{ ...plan, certain: false }] : [] };
  },

  /** With the rows cut elsewhere, so that no block or program is the same. */
  *variant(strip) {
    const { pattern, job } = lengthened(strip, Number(strip.length), strip.settings);
    return yield* planDenseStrip(job, pattern, { meets: true, stake: Infinity, offset: 1 });
  },

  perform: (strip, plan) => run(lengthened(strip, Number(strip.length), strip.settings).job, plan),
};

const byRecurrence: Method<LongStrip> = {
  engine: "power",
  names: { power: USES.power },
  serves: [],
  semirings: ["integers"],
  takes: () => true,

  *estimate(strip) {
    return { plans: [recurrencePlan(strip)] };
  },

  *perform(strip) {
    const { length, settings } = strip;
    return integers.write(
      yield* termAt(yield* stripRecurrence(strip, { stride: 1, offset: 0 }, settings), length, settings.modulus),
    );
  },
};

/** A method for whole systems, on the strip written out in full. Its setup takes about as long as that anyway. */
function writtenOutFor(method: Method): Method<LongStrip> {
  const jobOf = ({ shape, length, settings }: LongStrip): Job => {
    const problem = shape.at(length);
    const checked = { ...checkProblem(problem, settings), engines: [method.engine] };
    return { system: lower(problem).system, semiring: "integers", settings: checked };
  };
  return {
    engine: method.engine,
    names: method.names,
    serves: [],
    semirings: ["integers"],
    takes: ({ patterns: [{ system }], settings }, name) =>
      method.takes({ system, semiring: "integers", settings }, name),
    worthALook: (strip) => cellsOf(strip) * RATES.cell.planned,

    *estimate(strip) {
      if (cellsOf(strip) > MAX_SITES) return { plans: [] };
      const job = jobOf(strip);
      const { plans } = namesFor(method, job).length > 0 ? yield* method.estimate(job, Infinity) : { plans: [] };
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

export const STRIP_METHODS = [
  allRows,
  byRecurrence,
  bySquaring,
  writtenOutFor(determinant),
  denseRows,
  writtenOutFor(sweepOver(ranked)),
];
