import { CheckError } from "../errors.js";
import { asFraction, type Fraction, multiplyOut } from "../math/fractions.js";
import { abs, log2, reduce } from "../math/integers.js";
import { METHODS } from "../methods/methods.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { checkAnswerBits, total } from "../planner/total.js";
import { isFractional, mayBeFraction, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { countLong, longStrip } from "../strips/long.js";
import { mapped, type Work } from "../work.js";
import { answered } from "./answered.js";
import { distinctCount } from "./distinct.js";
import { denominatorsOf, type Exact, refuseFractions, unscaler } from "./exact.js";
import { blocking } from "./finish.js";
import { optionsOf, type Question } from "./question.js";
import { shownCount } from "./show.js";
import { writeOut } from "./write-out.js";

/**
 * The number of solutions. If the problem has weights, it is their total weight.
 *
 * @cost Time and memory are exponential in the width of the best scan order, and time is linear in the length. Some
 * problems have a quicker method, such as a determinant: see [docs/methods.md](../../docs/methods.md). `plan` gives the
 * figures beforehand.
 * @throws A LimitError for a problem that is too wide, and a CheckError if `verify` disagrees. A RangeError if a side
 * is "n" (ask `terms`), or if the weights are fractions (ask `totalWeight`).
 * @example
 * ```js
 * import { colorings, count, grid } from "latticount";
 *
 * const problem = colorings(grid(3, 3), 3);
 * console.log(count(problem)); // 246n
 * console.log(count(problem, { distinct: "board" })); // 69n
 * ```
 * @group Questions
 * @function
 */
export const count = /* @__PURE__ */ blocking(countWork);

/**
 * The total weight of the solutions, as a fraction in lowest terms. Unlike `count`, it takes weights that are
 * fractions. It takes no `modulus`.
 *
 * @cost That of {@link count}, with longer numbers.
 * @throws A LimitError for a problem that is too wide, a CheckError if `verify` disagrees, and a RangeError if a side
 * is "n".
 * @example
 * ```js
 * import { graph, independentSets, totalWeight, withWeights } from "latticount";
 *
 * const sets = withWeights(independentSets(graph([["a", "b"]])), { a: "1/2" });
 * console.log(totalWeight(sets)); // { numerator: 5n, denominator: 2n }
 * ```
 * @group Questions
 * @function
 */
export const totalWeight = /* @__PURE__ */ blocking(totalWeightWork);

export const COUNT: Question = {
  name: "count",
  flags: [],
  goesWith: ["terms", "table", "checkpoint"],
  plural: "counts",
  answer: (problem, asked) => mapped(exactCountWork(problem, optionsOf(asked)), (total) => shownCount(total, asked)),
  residues: (problem, options) => mapped(countWork(problem, options), (total) => ({ from: 0, counts: [total] })),
};

export function* countWork(problem: Problem, options: Options = {}): Work<bigint> {
  refuseFractions(problem, "count", ": ask for its totalWeight");
  if (!isFractional(problem)) return yield* scaledCountWork(problem, options);
  const settings = settle(options);
  const { modulus } = settings;
  const factors = denominatorsOf(problem, exactly(settings));
  checkAnswerBits(
    [...factors].reduce((bits, [factor, times]) => bits + log2(abs(factor)) * Number(times), 0),
    exactly(settings),
  );
  const divisor = multiplyOut(factors);
  // This modulus keeps the answer's residue through the division.
  const sum = yield* scaledCountWork(problem, { ...settings, modulus: modulus && modulus * abs(divisor) });
  if (sum % divisor !== 0n)
    throw new CheckError("the weights of the solutions add up to no multiple of their common factor");
  return reduce(sum / divisor, modulus);
}

export function* exactCountWork(problem: Problem, options: Options): Work<Exact> {
  if (!mayBeFraction(problem)) return yield* countWork(problem, options);
  const unscaled = unscaler(problem, settle(options));
  return unscaled(yield* scaledCountWork(problem, options));
}

export function* totalWeightWork(problem: Problem, options: Options = {}): Work<Fraction> {
  refuseOptions(settle(options), ["modulus"], "a fraction");
  return asFraction(yield* exactCountWork(problem, options));
}

/** By the weights of the problem's system. */
export function* scaledCountWork(problem: Problem, options: Options): Work<bigint> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  if (settings.distinct) return yield* distinctCount(problem, settings);
  return yield* answered(problem, reason, settings, 0n, counted(problem, settings));
}

function* counted(problem: Problem, settings: Settings): Work<bigint> {
  const long = yield* longStrip(problem, settings);
  if (long) return yield* countLong(long);
  const written = yield* writeOut(problem, settings, { methods: METHODS });
  return yield* total(written.system, written.settings);
}
