// The total weight to 12 digits, by rounded numbers wherever their error can be bounded.

import { CheckError } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { type Binary, type Float, fromPowers, over, showFloat, toBinary, toDouble, toFloat } from "../math/rounded.js";
import { METHODS } from "../methods/methods.js";
import { exactly, type Options, refuseOptions, settle } from "../options.js";
import { rank } from "../planner/planner.js";
import { roundedTotal } from "../planner/rounding.js";
import { isFractional, kindOf, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { checkExponent, toTwelveDigits } from "../semirings/floats.js";
import { beatsWritingOut, longStrip, solveLong } from "../strips/long.js";
import { STRIP_METHODS } from "../strips/methods.js";
import { cellsOf, type LongStrip } from "../strips/patterns.js";
import { mapped, type Work } from "../work.js";
import { COUNT, scaledCountWork } from "./count.js";
import { denominatorsAlong, denominatorsOf, withoutModulus } from "./exact.js";
import { blocking } from "./finish.js";
import { optionsOf, type Question } from "./question.js";
import { writeOut } from "./write-out.js";

/** A strip of more cells is rounded whenever it can be, as its exact count may have more digits than can be held. */
const MOST_EXACT_CELLS = 2 ** 24;

/**
 * The total weight of the solutions to 12 significant digits, with an exponent of any size. Weights may be fractions.
 * It takes no `modulus`.
 *
 * @cost At most about that of {@link count}. It does not grow with the digits of the weights. A huge strip is
 * squared in floats of 128 bits.
 * @throws As {@link totalWeight} does, and a LimitError where negative weights cancel so much that 12 digits are not
 * certain.
 * @example
 * ```js
 * import { box, floatCount, pieces, tilings } from "latticount";
 *
 * console.log(floatCount(tilings(box(8, 8), pieces("domino")))); // { significand: 1.2988816, exponent: 7 }
 * ```
 * @group Questions
 * @function
 */
export const floatCount = /* @__PURE__ */ blocking(floatWork);

export const FLOAT: Question = {
  name: "float",
  flags: [{ usage: "--float", help: "print 12 significant digits instead" }],
  goesWith: ["terms", "table", "checkpoint"],
  plural: "counts",
  *answer(problem, asked) {
    // Classes are counted exactly in any case.
    if (asked.distinct) return yield* COUNT.answer(problem, asked);
    const count = showFloat(yield* floatWork(problem, optionsOf(asked)));
    return { lines: [count], record: { count } };
  },
};

export function floatWork(problem: Problem, options: Options = {}): Work<Float> {
  return mapped(roundedWork(problem, options), toFloat);
}

/** The total weight, of which the first 12 digits hold. */
export function* roundedWork(problem: Problem, options: Options): Work<Binary> {
  const given = settle(options);
  refuseOptions(given, ["modulus"], "a float");
  const settings = exactly({ ...given, verify: false });
  const isPlain = !settings.distinct && !whyNone(problem) && !kindOf(problem).cancels?.(problem);
  const long = isPlain ? yield* longStrip(problem, settings) : undefined;
  const scale = fromPowers(
    long && isFractional(problem)
      ? denominatorsAlong(long.shape, settings)(long.length)
      : denominatorsOf(problem, settings),
  );
  let found: Binary | undefined;
  if (long && (yield* beatsWritingOut(long))) found = yield* roundedStrip(long);
  else if (isPlain) {
    const written = yield* writeOut(problem, settings, { methods: METHODS });
    found = yield* roundedTotal(written.system, written.settings);
  }
  if (!found || given.verify) {
    const exact = toBinary(yield* withoutModulus(scaledCountWork(problem, options), found && "verify"));
    const agree =
      !found || (exact.digits === 0n ? found.digits === 0n : Math.abs(toDouble(over(found, exact)) - 1) < 6e-13);
    if (!agree) throw new CheckError("the rounded sum disagrees with the exact one");
    found = exact;
  }
  checkExponent(scale);
  return over(found, scale);
}

/** Undefined where the exact count is the better way, or negative weights cancel too much. */
function* roundedStrip(exact: LongStrip): Work<Binary | undefined> {
  if (cellsOf(exact) <= MAX_SITES) return undefined;
  const rounded: LongStrip = { ...exact, semiring: "wideFloats" };
  const [[plan], [other]] = [yield* rank(STRIP_METHODS, rounded), yield* rank(STRIP_METHODS, exact)];
  if (!plan || plan.refusal || (cellsOf(exact) < MOST_EXACT_CELLS && plan.seconds > other.seconds + 1))
    return undefined;
  return toTwelveDigits(yield* solveLong<"wideFloats">(rounded));
}
