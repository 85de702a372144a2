// Questions about a problem that has n among its sides.

import type { Integer, Keys } from "../arguments.js";
import { integer } from "../arguments.js";
import { planStrip } from "../engine/strips/patterns.js";
import { type Lengths, lengthAt, stripRecurrence } from "../engine/strips/recurrence.js";
import { Sequence } from "../engine/strips/sequence.js";
import { checkSize } from "../errors.js";
import { reduce } from "../math/integers.js";
import { expand, type Recurrence } from "../math/recurrence.js";
import { type Options, refuseOptions, settle } from "../options.js";
import { sidesOf } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { type StripShape, stripShape } from "../problems/strips.js";
import type { Work } from "../work.js";
import { countWork, distributionWork } from "./count.js";
import { checkLetters, type Family, memberOf } from "./families.js";
import { agree } from "./long.js";

const MAX_TERMS = 1_000_000;

const MAX_DIAGONALS = 1000;
const MAX_OFFSET = 1000;
/** One sweep along a strip pays while it passes fewer rows than this for each term that is wanted. */
const ROWS_A_TERM = 1000;

export interface TermsOptions extends Options {
  /** The first n. Default: 0. */
  from?: Integer;
}

export const FROM: Keys = { from: "any?" };

/** Hands out the counts for n = from..last as items, each as soon as it is known. */
export function* termsWork(family: Family, upTo: Integer, options: TermsOptions): Work<void> {
  const settings = settle(options, FROM);
  const [first, last] = rangeOf(family, upTo, options);
  const along = typeof family === "function" ? undefined : stripOf(family);
  const longest = along ? lengthAt(along, last) : 0;
  // A few terms far out are quicker one by one, each as a long strip.
  const worthOneSweep =
    along &&
    !settings.distinct &&
    first < last &&
    longest > Math.max(along.shape.settled, along.shape.breadth) &&
    longest < ROWS_A_TERM * (last - first + 1) * along.stride;
  const planned = worthOneSweep ? yield* planStrip(along.shape, settings) : undefined;
  const sequence = planned && Sequence.upTo(planned, longest, settings);
  try {
    for (let n = first; n <= last; n++) {
      const count = yield* sequence && along ? sequence.at(lengthAt(along, n)) : countAt(family, n, settings);
      if (sequence && settings.verify) agree(count, yield* countAt(family, n, settings));
      yield { item: count, done: sequence ? n / last : undefined };
    }
  } finally {
    sequence?.release();
  }
}

/** The same with a distribution for each n. */
export function* splitTermsWork(family: Family, upTo: Integer, options: TermsOptions): Work<void> {
  const settings = settle(options, FROM);
  const [first, last] = rangeOf(family, upTo, options);
  for (let n = first; n <= last; n++) yield { item: yield* distributionWork(memberOf(family, n), settings) };
}

/** Hands out T(1,1), T(1,2), T(2,1), T(1,3), ... for so many antidiagonals, where T(n,k) is the count at n and k. */
export function* antidiagonalsWork(family: Family, count: Integer, options: Options): Work<void> {
  const settings = settle(options);
  const diagonals = Number(integer(count, "the number of antidiagonals", 0));
  checkSize(diagonals, "antidiagonals", MAX_DIAGONALS, { advice: "ask for fewer" });
  checkLetters(family, ["n", "k"], "a table");
  for (let total = 2; total <= diagonals + 1; total++)
    for (let n = 1; n < total; n++) yield { item: yield* countWork(memberOf(family, n, total - n), settings) };
}

function rangeOf(family: Family, upTo: Integer, { from = 0 }: TermsOptions): [number, number] {
  const first = integer(from, "the first n", 0);
  const last = Number(integer(upTo, "the last n", first));
  checkSize(last, "rows", Number.MAX_SAFE_INTEGER, { advice: "count one length" });
  checkSize(last - Number(first), "terms", MAX_TERMS, { advice: "count one length, or ask for the recurrence" });
  checkLetters(family, ["n"], "terms");
  return [Number(first), last];
}

export function* recurrenceWork(problem: Problem, options: Options): Work<Recurrence> {
  const settings = settle(options);
  refuseOptions(settings, ["distinct"], "a recurrence");
  if (typeof problem === "function")
    throw new TypeError('no recurrence can be proved for a function of n: give a problem with a side "n"');
  checkLetters(problem, ["n"], "a recurrence");
  const along = stripOf(problem);
  if (!along)
    throw new RangeError("only a strip has a recurrence: exactly one side is n, and the others are numbers from 1 up");
  checkSize(Math.abs(along.offset), "rows added to n", MAX_OFFSET, { advice: "add fewer" });
  const planned = yield* planStrip(along.shape, settings);
  if (!planned) {
    const cause =
      along.shape.defect ?? `its steps do not repeat${settings.method ? ` by the method "${settings.method}"` : ""}`;
    throw new RangeError(`no recurrence can be proved: ${cause}`);
  }
  const found = yield* stripRecurrence(planned, along, settings);
  if (settings.verify) {
    const predicted = expand(found);
    for (let n = 0; n <= found.validFrom + along.shape.settled; n++) {
      const term = predicted.next().value as bigint;
      if (n < 3 || n >= found.validFrom + along.shape.settled - 2)
        agree(term, yield* countAt(problem, n, { ...settings, modulus: undefined }));
    }
  }
  const residues = (list: bigint[]): bigint[] => list.map((value) => reduce(value, settings.modulus));
  const { signature, validFrom, numerator, denominator } = found;
  return {
    signature: residues(signature),
    validFrom,
    numerator: residues(numerator),
    denominator: residues(denominator),
  };
}

function countAt(family: Family, n: number, options: Options): Work<bigint> {
  return countWork(memberOf(family, n), options);
}

/** The strip and its lengths, if just one side depends on n. */
function stripOf(problem: Problem): ({ shape: StripShape } & Lengths) | undefined {
  const growing = sidesOf(problem).flatMap((side, axis) => (typeof side === "bigint" ? [] : { ...side, axis }));
  const shape = growing.length === 1 ? stripShape(problem, growing[0].axis) : undefined;
  return shape && { shape, stride: Number(growing[0].times), offset: Number(growing[0].plus ?? 0) };
}
