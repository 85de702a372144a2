// The proved recurrence of a strip whose length is n.

import { checkSize } from "../errors.js";
import { multiplyOut } from "../math/fractions.js";
import { reduce } from "../math/integers.js";
import { showPolynomial, showSum } from "../math/polynomials.js";
import { expand, type Recurrence } from "../math/recurrence.js";
import type { Plan } from "../methods/job.js";
import { exactly, type Options, type Settings, settle } from "../options.js";
import type { Announced } from "../planner/planner.js";
import { isFractional } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { agree } from "../strips/long.js";
import { type PlannedStrip, planStrip } from "../strips/patterns.js";
import { type Lengths, lengthAt, recurrencePlan, stripRecurrence } from "../strips/recurrence.js";
import type { Pause, Work } from "../work.js";
import { scaledCountWork } from "./count.js";
import { distinctRecurrence, distinctStrip, shortClasses } from "./distinct-strip.js";
import { denominatorsAlong, refuseFractions } from "./exact.js";
import { checkLetters, memberOf, stripOf } from "./families.js";
import { blocking } from "./finish.js";
import { optionsOf, type Question } from "./question.js";

const MAX_OFFSET = 1000;

interface Repeating {
  planned: PlannedStrip;
  along: Lengths;
}

/**
 * The shortest linear recurrence of the counts of a strip whose length is "n", and their generating function. The
 * recurrence is proved from the strip's states, and not guessed.
 *
 * @cost It counts up to about twice as many terms as the strip has states.
 * @throws A RangeError if the problem is no strip or its weights are fractions, and a LimitError past 2,000,000 states
 * or order 8,000.
 * @example
 * ```js
 * import { box, pieces, recurrence, tilings } from "latticount";
 *
 * // a(n) = 4 a(n-2) - a(n-4)
 * console.log(recurrence(tilings(box(3, "n"), pieces("domino"))).signature); // [ 0n, 4n, 0n, -1n ]
 * ```
 * @group Questions
 * @function
 */
export const recurrence = /* @__PURE__ */ blocking(recurrenceWork);

export const RECURRENCE: Question = {
  name: "recurrence",
  flags: [{ usage: "--recurrence", help: "the proved recurrence and generating function of a strip of length n" }],
  goesWith: ["checkpoint"],
  *answer(problem, asked) {
    const found = yield* recurrenceWork(problem, optionsOf(asked));
    const { formula, series } = showRecurrence(found);
    const text = `${formula}\nsignature: (${found.signature.join(", ")})\ngenerating function: ${series}`;
    return { lines: [text], record: { ...found } };
  },
};

export function showRecurrence({ signature, validFrom, numerator, denominator }: Recurrence): {
  formula: string;
  series: string;
} {
  const [top, bottom] = [numerator, denominator].map((polynomial) => showPolynomial(polynomial, "x", "rising"));
  const sum = showSum(signature.map((factor, i) => [factor, [`a(n-${i + 1})`]]));
  return { formula: `a(n) = ${sum} for n >= ${validFrom}`, series: `(${top})/(${bottom})` };
}

export function announcement({ semiring }: PlannedStrip, settings: Settings, plan: Plan): Pause {
  return { planned: { plan, job: { semiring, settings } } satisfies Announced };
}

export function* recurrenceWork(problem: Problem, options: Options = {}): Work<Recurrence> {
  const settings = settle(options);
  const strip = yield* repeatingStrip(problem, settings, "recurrence");
  refuseFractions(problem, "a recurrence");
  yield announcement(strip.planned, settings, recurrencePlan(strip.planned));
  const scale = denominatorsAlong(strip.planned.shape, exactly(settings));
  const divisor = isFractional(problem) ? (length: number) => multiplyOut(scale(length)) : undefined;
  const { signature, validFrom, numerator, denominator } = yield* settings.distinct
    ? ofClasses(strip, settings)
    : provedRecurrence(problem, strip, settings, divisor);
  const residues = (list: bigint[]): bigint[] => list.map((value) => reduce(value, settings.modulus));
  return {
    signature: residues(signature),
    validFrom,
    numerator: residues(numerator),
    denominator: residues(denominator),
  };
}

function* ofClasses({ planned: { shape }, along }: Repeating, settings: Settings): Work<Recurrence> {
  const whole = isFractional(shape.at(0)) ? "its weights are fractions" : yield* distinctStrip(shape, settings);
  if (typeof whole === "string") throw new RangeError(`no recurrence up to symmetry can be proved: ${whole}`);
  const found = yield* distinctRecurrence(whole, along, settings);
  const [predicted, last] = [expand(found), settings.verify ? whole.first + 3 * whole.parts.length : -1];
  for (let n = 0; lengthAt(along, n) <= last; n++) {
    const [term, length] = [predicted.next().value as bigint, lengthAt(along, n)];
    if (length >= whole.first) agree(term, yield* shortClasses(whole, length, exactly(settings)));
  }
  return found;
}

/** Throws a RangeError, which names what is `wanted`, unless the problem is a strip whose steps repeat. */
export function* repeatingStrip(problem: Problem, settings: Settings, wanted: string): Work<Repeating> {
  if (typeof problem === "function")
    throw new TypeError(`no ${wanted} can be proved for a function of n: give a problem with a side "n"`);
  checkLetters(problem, ["n"], `a ${wanted}`);
  const along = stripOf(problem);
  if (!along)
    throw new RangeError(
      `only a strip has a ${wanted}: exactly one side is n, the others are numbers from 1 up, and the problem repeats along it. A line graph, a complement, a hypercube or a result of set algebra, as most under --minimal and --maximal are, does not, but has terms (--terms)`,
    );
  checkSize(Math.abs(along.offset), "rows added to n", MAX_OFFSET, { advice: "add fewer" });
  const planned = yield* planStrip(along.shape, settings);
  if (planned) return { planned, along };
  const cause =
    along.shape.defect ?? `its steps do not repeat${settings.method ? ` by the method "${settings.method}"` : ""}`;
  throw new RangeError(`no ${wanted} can be proved: ${cause}`);
}

/** Exact, and of the weights as the problem's system has them, unless there is a `divisor`. */
export function* provedRecurrence(
  problem: Problem,
  { planned, along }: Repeating,
  settings: Settings,
  divisor?: (length: number) => bigint,
): Work<Recurrence> {
  const found = yield* stripRecurrence(planned, along, settings, divisor);
  if (!settings.verify) return found;
  const [predicted, last] = [expand(found), found.validFrom + planned.shape.settled];
  const { method, maxMemory, verify } = settings;
  for (let n = 0; n <= last; n++) {
    const term = predicted.next().value as bigint;
    if (n < 3 || n >= last - 2)
      agree(
        term * (divisor?.(lengthAt(along, n)) ?? 1n),
        yield* scaledCountWork(memberOf(problem, n), { method, maxMemory, verify }),
      );
  }
  return found;
}
