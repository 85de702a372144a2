import { GAP, settledGrowth } from "../engine/strips/growth.js";
import { hasNegativeWeight } from "../engine/systems/kinds.js";
import { LimitError } from "../errors.js";
import { bitLength, product } from "../math/integers.js";
import { positiveRoot, squaredRoot } from "../math/roots.js";
import { type Binary, over, toBinary, toDouble } from "../math/rounded.js";
import { exactly, type Options, refuseOptions, settle } from "../options.js";
import type { Problem } from "../problems/problem.js";
import type { Work } from "../work.js";
import { denominatorsOf } from "./exact.js";
import { memberOf } from "./families.js";
import { provedRecurrence, repeatingStrip } from "./recurrence.js";

/** The upper limit of the n-th root of a strip's count, to 12 significant digits. */
export function* growthWork(problem: Problem, options: Options): Work<number> {
  const given = settle(options);
  refuseOptions(given, ["modulus", "distinct"], "a growth rate");
  const settings = exactly(given);
  const strip = yield* repeatingStrip(problem, settings, "growth rate");
  const { planned, along } = strip;
  const n = Math.max(Math.ceil((planned.shape.settled - along.offset) / along.stride), 0);
  /** From the factor over an even number of terms. */
  const eachTerm = (factor: Binary, terms: number): number => {
    const [first, last] = [n, n + terms].map((at) =>
      toBinary(product(denominatorsOf(memberOf(problem, at), settings))),
    );
    return rootOf(over(factor, over(last, first)), terms);
  };

  const settled = settings.verify ? undefined : yield* settledGrowth(planned, along, settings);
  if (settled) return eachTerm(settled, GAP);
  const { signature } = yield* provedRecurrence(problem, strip, settings);
  if (planned.patterns.some(({ system }) => hasNegativeWeight(system)))
    return eachTerm(yield* squaredRoot(signature), 2);
  const { digits, exponent } = yield* positiveRoot(signature);
  return eachTerm(toBinary(digits * digits, 2 * exponent), 2);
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
