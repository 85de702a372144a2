// The count up to a bound. A part of the solutions may already reach it: the first of a search, or those of a narrow beam.

import { type Integer, integer } from "../arguments.js";
import type { Job, Plan } from "../engine/job.js";
import type { Method } from "../engine/methods/method.js";
import { METHODS, methodOf } from "../engine/methods/methods.js";
import { rank } from "../engine/plan/planner.js";
import { searchable, searchSolutions } from "../engine/search/search.js";
import type { LongStrip } from "../engine/strips/methods.js";
import { isChoiceSystem } from "../engine/systems/choices.js";
import { hasNegativeWeight, systemKind } from "../engine/systems/kinds.js";
import { CHECK_MODULUS } from "../engine/verify.js";
import { LimitError } from "../errors.js";
import { leastOf } from "../math/integers.js";
import { type Options, refuseOptions, type Settings, settle } from "../options.js";
import { checkProblem, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { ChoiceSystem } from "../systems/system.js";
import { weightOf } from "../systems/weights.js";
import type { Work } from "../work.js";
import { countWork } from "./count.js";
import { refuseFractions, withoutModulus } from "./exact.js";
import { countLong, longStrip } from "./long.js";

/** Looking at a part may take this share of what the count would, and at most so many seconds. */
const SHARE = 0.2;
const MOST_SECONDS = 10;
/** Rough times: of a state of a beam, and between two pauses of a search. */
const SECONDS_A_STATE = 2e-7;
const SECONDS_A_PAUSE = 0.02;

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
  const system = systemKind(written).shown(written);
  const job: Job = { system, semiring: "integers", settings, solutions: true };
  const plans = yield* rank(
    METHODS.filter((method) => method.list),
    job,
  );
  const beamed = plans.find((plan) => methodOf(plan).beams);
  const searching =
    isChoiceSystem(system) && settings.method !== "sweep" && searchable(system) ? searched(system, bound) : undefined;
  const onlySearch = plans[0] !== beamed && !plans[0].refusal;
  const budget = Math.min(plans[0].refusal ? Infinity : SHARE * plans[0].seconds, MOST_SECONDS);
  for (let beam = 16; ; beam *= 8) {
    const seconds = beam * (system.sites + 1) * SECONDS_A_STATE;
    if (seconds > budget && !onlySearch) return undefined;
    if (beamed && seconds <= budget && (yield* withinBeam({ ...job, beam }, beamed)) >= bound) return bound;
    for (let pauses = seconds / SECONDS_A_PAUSE; searching && pauses > 0; pauses--) {
      const next = searching.next();
      if (next.done) return next.value;
      yield {};
    }
  }
}

function* searched(system: ChoiceSystem, bound: bigint): Generator<void, bigint> {
  let found = 0n;
  for (const picks of searchSolutions(system)) {
    if (picks) found += weightOf(system, picks);
    else yield;
    if (found >= bound) break;
  }
  return found;
}

/** No more than the count. */
function* withinBeam(job: Job, plan: Plan): Work<bigint> {
  let found = 0n;
  const note = (total: bigint): bigint[] => {
    found = total;
    return [];
  };
  try {
    yield* (methodOf(plan) as Required<Method>).sample(job, plan, note, String);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
  return found;
}
