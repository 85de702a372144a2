import { CheckError, LimitError } from "../errors.js";
import { bitLength } from "../math/integers.js";
import { positiveRoot, squaredRoot } from "../math/roots.js";
import { type Binary, fromDouble, fromPowers, over, showFloat, times, toDouble, toFloat } from "../math/rounded.js";
import { hasNegativeWeight } from "../methods/forms/forms.js";
import { exactly, type Options, refuseOptions, settle } from "../options.js";
import type { Problem } from "../problems/problem.js";
import { GAP, settledGrowth } from "../strips/growth.js";
import { firstSettled, lengthAt, recurrencePlan } from "../strips/recurrence.js";
import type { Work } from "../work.js";
import { denominatorsAlong } from "./exact.js";
import { blocking } from "./finish.js";
import { optionsOf, type Question } from "./question.js";
import { announcement, provedRecurrence, repeatingStrip } from "./recurrence.js";

/**
 * The growth rate of a strip whose length is "n": the upper limit of the n-th root of its count, to 12 significant
 * digits. It takes no `modulus` or `distinct`.
 *
 * @cost Mostly a few hundred terms. If those do not settle the rate, or a weight is negative, it finds the
 * `recurrence`.
 * @throws A RangeError if the problem is no strip. A LimitError if it needs a `recurrence` that is past its limits, or
 * with negative weights past order 40.
 * @example
 * ```js
 * import { box, growth, pieces, tilings } from "latticount";
 *
 * console.log(growth(tilings(box(2, "n"), pieces("domino")))); // 1.61803398875
 * ```
 * @group Questions
 * @function
 */
export const growth = /* @__PURE__ */ blocking(growthWork);

export const GROWTH: Question = {
  name: "growth",
  flags: [{ usage: "--growth", help: "the upper limit of the n-th root of the count, for a strip of length n" }],
  goesWith: ["float", "checkpoint"],
  *answer(problem, asked) {
    const rate = yield* growthWork(problem, optionsOf(asked));
    return { lines: [showFloat(toFloat(fromDouble(rate)))], record: { growth: rate } };
  },
};

export function* growthWork(problem: Problem, options: Options = {}): Work<number> {
  const given = settle(options);
  refuseOptions(given, ["modulus", "distinct"], "a growth rate");
  const settings = exactly(given);
  const strip = yield* repeatingStrip(problem, settings, "growth rate");
  const { planned, along } = strip;
  // Most rates settle without the recurrence, and so without its limit on states.
  yield announcement(planned, settings, { ...recurrencePlan(planned), refusal: planned.plan.refusal });
  const [n, scale] = [firstSettled(planned, along), denominatorsAlong(planned.shape, settings)];
  /** From the factor over an even number of terms. */
  const eachTerm = (factor: Binary, terms: number): number => {
    const [first, last] = [n, n + terms].map((at) => fromPowers(scale(lengthAt(along, at))));
    return rootOf(over(factor, over(last, first)), terms);
  };

  const factor = yield* settledGrowth(planned, along, settings);
  const settled = factor && eachTerm(factor, GAP);
  if (settled !== undefined && !settings.verify) return settled;
  const { signature } = yield* provedRecurrence(problem, strip, settings);
  const signed = planned.patterns.some(({ system }) => hasNegativeWeight(system));
  const root = yield* signed ? squaredRoot(signature) : positiveRoot(signature);
  const found = eachTerm(signed ? root : times(root, root), 2);
  if (settled !== undefined && Math.abs(found - settled) > 1.1e-11 * found)
    throw new CheckError(`the states give a growth of ${settled}, but the recurrence gives ${found}`);
  return found;
}

function rootOf({ digits, exponent }: Binary, degree: number): number {
  const whole = Math.floor((bitLength(digits) + exponent) / degree);
  if (digits !== 0n && Math.abs(whole) > 1000)
    throw new LimitError({
      limit: "answer",
      reason: "the growth rate is past the range of a double",
      advice: "scale the weights",
    });
  const root =
    digits === 0n ? 0 : toDouble({ digits, exponent: exponent - whole * degree }) ** (1 / degree) * 2 ** whole;
  return Number(root.toPrecision(12));
}
