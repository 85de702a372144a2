// Questions about a problem that has n among its sides.

import { type Integer, integer, isRecord, type Keys } from "../arguments.js";
import { checkSize } from "../errors.js";
import { divider } from "../math/fractions.js";
import { type Options, type Settings, settle } from "../options.js";
import { isFractional, mayBeFraction } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { agree } from "../strips/long.js";
import { planStrip } from "../strips/patterns.js";
import { type Lengths, lengthAt } from "../strips/recurrence.js";
import { Sequence } from "../strips/sequence.js";
import type { Work } from "../work.js";
import { countWork, exactCountWork, scaledCountWork } from "./count.js";
import { classesAlong, type DistinctStrip, distinctStrip } from "./distinct-strip.js";
import { denominatorsAlong, refuseFractions } from "./exact.js";
import { checkLetters, type Family, memberOf, stripOf } from "./families.js";
import { blocking } from "./finish.js";
import { gathered } from "./gathered.js";

const MAX_TERMS = 1_000_000;

const MAX_DIAGONALS = 1000;
/** One sweep along a strip pays while it passes fewer rows than this for each term that is wanted. */
const ROWS_A_TERM = 1000;

/** The options of `terms` and `optima`. */
export interface TermsOptions extends Options {
  /** The first n. Default: 0. */
  from?: Integer;
}

export const FROM: Keys = { from: "any?" };

/**
 * The counts of a family for each n from 0, or from the option `from`, up to `last`. A family is a problem with "n"
 * among its sides, or a function from n to a problem. The list counts toward `maxMemory`.
 *
 * @cost A strip, which has one side that grows, takes one sweep for all its terms. Any other family takes a count for
 * each n.
 * @throws As {@link count} does, a RangeError if no side is "n", a TypeError if the function gives no problem, and a
 * LimitError past a million terms.
 * @example
 * ```js
 * import { box, colorings, grid, pieces, terms, tilings } from "latticount";
 *
 * console.log(terms(tilings(box(2, "n"), pieces("domino")), 5)); // [ 1n, 1n, 2n, 3n, 5n, 8n ]
 * console.log(terms((n) => colorings(grid(n, n), n), 3, { from: 1 })); // [ 1n, 2n, 246n ]
 * ```
 * @group Questions
 * @function
 */
export const terms = /* @__PURE__ */ blocking(termsWork);

/**
 * The first `size` antidiagonals of a table, in the order T(1,1), T(1,2), T(2,1), T(1,3), ... T(n,k) is the count of a
 * problem with the sides "n" and "k", or of the problem that a function gives for n and k.
 *
 * @cost One count for each entry.
 * @throws As {@link terms} does, and a LimitError past 1,000 antidiagonals.
 * @example
 * ```js
 * import { antidiagonals, grid, matchings } from "latticount";
 *
 * console.log(antidiagonals(matchings(grid("n", "k")), 3)); // [ 1n, 2n, 2n, 3n, 7n, 3n ]
 * ```
 * @group Questions
 * @function
 */
export const antidiagonals = /* @__PURE__ */ blocking(antidiagonalsWork);

export function termsWork(
  family: Problem | ((n: number) => Problem),
  last: Integer,
  options: TermsOptions = {},
): Work<bigint[]> {
  return gathered(eachCount(family, last, options), options);
}

export function antidiagonalsWork(family: Family, size: Integer, options: Options = {}): Work<bigint[]> {
  return gathered(eachEntry(family, size, options, countWork), options);
}

/** Hands out the counts for n = from..last as items, each as soon as it is known. */
export function* eachCount(family: Family, upTo: Integer, options: TermsOptions): Work<void> {
  if (typeof family !== "function") refuseFractions(family, "terms", ": ask for the totalWeight of each");
  yield* eachWeight(family, upTo, options, countWork);
}

/** The same where weights may be fractions. `ask` gives a term that is counted alone. */
export function* eachWeight(
  family: Family,
  upTo: Integer,
  options: TermsOptions,
  ask: typeof exactCountWork = exactCountWork,
): Work<void> {
  const settings = settle(options, FROM);
  const [first, last] = rangeOf(family, upTo, options);
  const along = typeof family === "function" ? undefined : stripOf(family);
  const longest = along ? lengthAt(along, last) : 0;
  // A few terms far out are quicker one by one, each as a long strip.
  const worthOneSweep =
    along &&
    !((settings.modulus ?? settings.distinct) && isFractional(family as Problem)) &&
    first < last &&
    longest > Math.max(along.shape.settled, along.shape.breadth) &&
    longest < ROWS_A_TERM * (last - first + 1) * along.stride;
  if (worthOneSweep && settings.distinct === "colors") {
    const whole = yield* distinctStrip(along.shape, settings);
    if (typeof whole !== "string") return yield* eachClassCount(family, whole, along, [first, last], settings);
  }
  // A board's own symmetries are found for each length.
  const planned = worthOneSweep && !settings.distinct ? yield* planStrip(along.shape, settings) : undefined;
  const sequence = planned && Sequence.upTo(planned, longest, settings);
  const scale = planned && isFractional(family as Problem) ? denominatorsAlong(planned.shape, settings) : undefined;
  try {
    for (let n = first; n <= last; n++) {
      if (!sequence || !along) {
        yield { item: yield* ask(memberOf(family, n), settings) };
        continue;
      }
      const count = yield* sequence.at(lengthAt(along, n));
      if (settings.verify) agree(count, yield* scaledCountWork(memberOf(family, n), settings));
      const weight = scale && divider(scale(lengthAt(along, n)))(count);
      yield {
        item: weight && mayBeFraction(family as Problem) ? weight : (weight?.numerator ?? count),
        done: n / last,
      };
    }
  } finally {
    sequence?.release();
  }
}

function* eachClassCount(
  family: Family,
  whole: DistinctStrip,
  along: Lengths,
  [first, last]: number[],
  settings: Settings,
): Work<void> {
  let n = first;
  for (; n <= last && lengthAt(along, n) < whole.first; n++)
    yield { item: yield* countWork(memberOf(family, n), settings) };
  const lengths = Array.from({ length: last - n + 1 }, (_, i) => lengthAt(along, n + i));
  for (const count of yield* classesAlong(whole, lengths, settings)) {
    if (settings.verify) agree(count, yield* countWork(memberOf(family, n++), settings));
    yield { symmetries: whole.symmetries };
    yield { item: count };
  }
}

/** The same with the answer of `ask` for each n. */
export function* eachTerm<Own extends TermsOptions>(
  family: Family,
  upTo: Integer,
  options: Own,
  ask: (problem: Problem, options: Omit<Own, "from">) => Work<unknown>,
): Work<void> {
  if (!isRecord(options)) settle(options);
  const [first, last] = rangeOf(family, upTo, options);
  const { from: _, ...rest } = options;
  for (let n = first; n <= last; n++) yield { item: yield* ask(memberOf(family, n), rest) };
}

/** Hands out T(1,1), T(1,2), T(2,1), T(1,3), ... for so many antidiagonals, where T(n,k) is the count at n and k. */
export function* eachEntry(
  family: Family,
  count: Integer,
  options: Options,
  ask: (problem: Problem, options: Options) => Work<unknown>,
): Work<void> {
  const settings = settle(options);
  const diagonals = Number(integer(count, "the number of antidiagonals", 0));
  checkSize(diagonals, "antidiagonals", MAX_DIAGONALS, { advice: "ask for fewer" });
  checkLetters(family, ["n", "k"], "a table");
  for (let total = 2; total <= diagonals + 1; total++)
    for (let n = 1; n < total; n++) yield { item: yield* ask(memberOf(family, n, total - n), settings) };
}

export function rangeOf(family: Family, upTo: Integer, { from = 0 }: TermsOptions): [number, number] {
  const first = integer(from, "the first n", 0);
  const last = Number(integer(upTo, "the last n", first));
  checkSize(last, "rows", Number.MAX_SAFE_INTEGER, { advice: "count one length" });
  checkSize(last - Number(first), "terms", MAX_TERMS, { advice: "count one length, or ask for the recurrence" });
  checkLetters(family, ["n"], "terms");
  return [Number(first), last];
}
