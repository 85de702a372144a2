// The count up to a bound. A part of the solutions may already reach it: the first of a search, or those of a narrow beam.

import { type Integer, integer } from "../arguments.js";
import { leastOf } from "../math/integers.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { METHODS, methodOf } from "../methods/methods.js";
import { type Options, refuseOptions, type Settings, settle } from "../options.js";
import { EarlyLook, type Taker } from "../planner/early.js";
import { rank } from "../planner/planner.js";
import { CHECK_MODULUS } from "../planner/verify.js";
import { checkProblem, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { countLong, longStrip } from "../strips/long.js";
import type { LongStrip } from "../strips/methods.js";
import type { Work } from "../work.js";
import { countWork } from "./count.js";
import { refuseFractions, withoutModulus } from "./exact.js";

/** A search goes on if at its rate it reaches the bound within so many seconds. */
const MOST_SECONDS = 300;

export function* atMostWork(problem: Problem, most: Integer, options: Options): Work<bigint> {
  const [bound, settings] = [integer(most, "the bound", 0), checkAtMost(problem, options)];
  let early: bigint | undefined;
  if (!settings.verify && !settings.distinct && !whyNone(problem)) {
    const long = yield* longStrip(problem, settings);
    early = yield* long ? fromResidue(long, bound) : fromParts(problem, bound, checkProblem(problem, settings));
  }
  return leastOf([early ?? (yield* withoutModulus(countWork(problem, options))), bound]);
}

export function checkAtMost(problem: Problem, options: Options): Settings {
  const settings = settle(options);
  refuseOptions(settings, ["modulus"], "a count up to a bound");
  refuseFractions(problem, "a count up to a bound");
  return settings;
}

/** A count that is not negative is no less than its residue. */
function* fromResidue(strip: LongStrip, bound: bigint): Work<bigint | undefined> {
  if (strip.patterns.some(({ system }) => hasNegativeWeight(system))) return undefined;
  const residue = yield* countLong({
    ...strip,
    settings: { ...strip.settings, modulus: (bound + 1n) * CHECK_MODULUS },
  });
  return residue >= bound ? bound : undefined;
}

/** The count, or no less than the bound; undefined if the parts do not tell. */
function* fromParts(problem: Problem, bound: bigint, settings: Settings): Work<bigint | undefined> {
  const written = lower(problem).system;
  if (hasNegativeWeight(written) || ![undefined, "sweep", "search"].includes(settings.method)) return undefined;
  if (bound === 0n) return 0n;
  const system = formOf(written).shown(written);
  const job: Job = { system, semiring: "integers", settings, solutions: true };
  let [searched, beamed] = [0n, 0n];
  const taker: Taker = {
    take(_picks, weight) {
      searched += weight;
      return undefined;
    },
    takeBeam(narrowed, plan, { sample }) {
      const note = (total: bigint): bigint[] => {
        beamed = total;
        return [];
      };
      return sample(narrowed, plan, note, String);
    },
    satisfied: () => searched >= bound || beamed >= bound,
    hopeful: (seconds, spared) => Number(searched) * Math.min(spared, MOST_SECONDS) > Number(bound) * seconds,
  };
  const early = new EarlyLook(job, taker);
  yield* early.glance();
  if (!early.exhausted && !taker.satisfied()) {
    const plans = yield* rank(METHODS, { ...job, solutions: false });
    const shown = plans.filter((plan) => methodOf(plan).names(job).includes(plan.method));
    const beams = METHODS.filter((method) => method.beams && method.names(job).includes(settings.method ?? "sweep"));
    const known = shown.some((plan) => methodOf(plan).beams) || beams.length === 0;
    yield* early.look(known ? shown : yield* rank(beams, { ...job, beam: 1 }), plans[0]);
  }
  return taker.satisfied() ? bound : early.exhausted ? searched : undefined;
}
