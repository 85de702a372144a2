// The count up to a bound. A part of the solutions may already reach it: the first of a search, or those of a narrow beam.

import { type Integer, integer } from "../arguments.js";
import { sharesOf } from "../circuit/marginals.js";
import { leastOf, reduce } from "../math/integers.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { namesFor } from "../methods/method.js";
import { METHODS, methodOf } from "../methods/methods.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { type Consumer, EarlyLook } from "../planner/early.js";
import { rank } from "../planner/planner.js";
import { total } from "../planner/total.js";
import { CHECK_MODULUS } from "../planner/verify.js";
import { checkProblem, isFractional, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { countLong, longStrip } from "../strips/long.js";
import { mapped, type Work } from "../work.js";
import { countWork } from "./count.js";
import { refuseFractions, withoutModulus } from "./exact.js";
import { blocking } from "./finish.js";
import { type Asked, exact, optionsOf, type Question } from "./question.js";
import { shownCount } from "./show.js";

/** A search goes on if at its rate it reaches the bound within so many seconds. */
const MOST_SECONDS = 300;

/** From numbers of so many bits on, a residue is far quicker than the count. */
const LONG_BITS = 4096;

/**
 * The count or `most`, whichever is less. With `most` = 2, it tells whether a puzzle has no solution, one or several.
 * It first looks for `most` solutions, so it may answer where `count` is refused. It takes no `modulus`.
 *
 * @cost The search for solutions takes up to a fifth of the time of a count, or some seconds. If it finds too few, a
 * whole `count` follows.
 * @throws A RangeError if `most` is negative. If the search finds too few solutions, it throws as {@link count} does.
 * @example
 * ```js
 * import { colorings, countAtMost, grid } from "latticount";
 *
 * console.log(countAtMost(colorings(grid(40, 40), 3), 2)); // 2n
 * ```
 * @group Questions
 * @function
 */
export const countAtMost = /* @__PURE__ */ blocking(atMostWork);

export const AT_MOST: Question<Asked & { atMost: bigint }> = {
  name: "most",
  flags: [
    {
      usage: "--at-most <K>",
      help: "the count or K, whichever is less, as soon as that is known",
      read: exact("--at-most", 0),
    },
  ],
  goesWith: ["terms", "table", "checkpoint"],
  plural: "counts",
  answer: (problem, asked) => mapped(atMostWork(problem, asked.atMost, optionsOf(asked)), shownCount),
  planned(problem, asked) {
    checked(problem, optionsOf(asked));
    return countWork(problem, optionsOf(asked));
  },
};

export function* atMostWork(problem: Problem, most: Integer, options: Options = {}): Work<bigint> {
  const [bound, settings] = [integer(most, "the bound", 0), checked(problem, options)];
  // A count that is not negative is no less than its residue, which is seldom below the bound if the count is not.
  const residues = { ...settings, modulus: (bound + 1n) * CHECK_MODULUS };
  let early: bigint | undefined;
  if (!settings.verify && !settings.distinct && !whyNone(problem) && !isFractional(problem)) {
    const long = yield* longStrip(problem, settings);
    if (!long) early = yield* fromParts(problem, bound, checkProblem(problem, exactly(settings)), residues.modulus);
    else if (!long.patterns.some(({ system }) => hasNegativeWeight(system)))
      early = (yield* countLong({ ...long, settings: residues })) >= bound ? bound : undefined;
  }
  return leastOf([early ?? (yield* withoutModulus(countWork(problem, options))), bound]);
}

function checked(problem: Problem, options: Options): Settings {
  const settings = settle(options);
  refuseOptions(settings, ["modulus"], "a count up to a bound");
  refuseFractions(problem, "a count up to a bound");
  return settings;
}

/** The count, or no less than the bound; undefined if the parts do not tell. */
function* fromParts(problem: Problem, bound: bigint, settings: Settings, modulus: bigint): Work<bigint | undefined> {
  const written = lower(problem).system;
  if (hasNegativeWeight(written) || ![undefined, "sweep", "search"].includes(settings.method)) return undefined;
  if (bound === 0n) return 0n;
  const system = formOf(written).shown(written);
  const isLong = formOf(system).magnitude(system).bits > LONG_BITS;
  const job: Job = {
    system,
    semiring: "integers",
    settings: isLong ? { ...settings, modulus } : settings,
    solutions: true,
  };
  let [searched, beamed] = [0n, 0n];
  const consumer: Consumer = {
    take(_picks, weight) {
      searched += weight;
      return undefined;
    },
    *takeBeam(circuit) {
      beamed = reduce((yield* sharesOf(circuit, new Set(), settings)).total, job.settings.modulus);
    },
    satisfied: () => searched >= bound || beamed >= bound,
    hopeful: (seconds, spared) => Number(searched) * Math.min(spared, MOST_SECONDS) > Number(bound) * seconds,
  };
  const early = new EarlyLook(job, consumer);
  yield* early.searchBriefly();
  if (!early.exhausted && !consumer.satisfied()) {
    const plans = yield* rank(METHODS, { ...job, solutions: false });
    const shown = plans.filter((plan) => namesFor(methodOf(plan), job).includes(plan.method));
    const hasBeam = shown.some((plan) => methodOf(plan).serves.includes("beam")) || settings.method === "search";
    yield* early.look(hasBeam ? shown : yield* rank(METHODS, { ...job, beam: 1 }), plans[0]);
  }
  if (consumer.satisfied() || early.exhausted) return early.exhausted ? searched : bound;
  return isLong && (yield* total(written, job.settings)) >= bound ? bound : undefined;
}
