// Questions about a problem that has n among its sides.

import type { Integer } from "../arguments.js";
import { integer } from "../arguments.js";
import { planStrip } from "../engine/strips/patterns.js";
import { stripRecurrence } from "../engine/strips/recurrence.js";
import { Sequence } from "../engine/strips/sequence.js";
import { checkSize } from "../errors.js";
import { sidesAt } from "../lattices/sides.js";
import { reduce } from "../math/integers.js";
import { expand, type Recurrence } from "../math/recurrence.js";
import { type Options, refuseOptions, settle } from "../options.js";
import { sidesOf, withSides } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { type StripShape, stripShape } from "../problems/strips.js";
import type { Work } from "../work.js";
import { countWork } from "./count.js";
import { agree } from "./long.js";

const MAX_TERMS = 1_000_000;

/** Hands out the counts for n = 0..last as items, each as soon as it is known. */
export function* termsWork(problem: Problem, upTo: Integer, options: Options): Work<void> {
  const settings = settle(options);
  const last = Number(integer(upTo, "the last n", 0));
  checkSize(last, "terms", MAX_TERMS, { advice: "count one length, or ask for the recurrence" });
  const along = stripOf(problem, "terms");
  const worthOneSweep =
    along && !settings.distinct && last * along.stride > Math.max(along.shape.settled, along.shape.breadth);
  const planned = worthOneSweep ? yield* planStrip(along.shape, settings) : undefined;
  const sequence = planned && along && Sequence.upTo(planned, last * along.stride, settings);
  try {
    for (let n = 0; n <= last; n++) {
      const count = yield* sequence && along ? sequence.at(n * along.stride) : countAt(problem, n, settings);
      if (sequence && settings.verify) agree(count, yield* countAt(problem, n, settings));
      yield { item: count, done: sequence ? n / last : undefined };
    }
  } finally {
    sequence?.release();
  }
}

export function* recurrenceWork(problem: Problem, options: Options): Work<Recurrence> {
  const settings = settle(options);
  refuseOptions(settings, ["distinct"], "a recurrence");
  const along = stripOf(problem, "a recurrence");
  if (!along)
    throw new RangeError("only a strip has a recurrence: exactly one side is n, and the others are numbers from 1 up");
  const planned = yield* planStrip(along.shape, settings);
  if (!planned) {
    const cause =
      along.shape.defect ?? `its steps do not repeat${settings.method ? ` by the method "${settings.method}"` : ""}`;
    throw new RangeError(`no recurrence can be proved: ${cause}`);
  }
  const found = yield* stripRecurrence(planned, along.stride, settings);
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

function countAt(problem: Problem, n: number, options: Options): Work<bigint> {
  return countWork(withSides(problem, sidesAt(sidesOf(problem), BigInt(n))), options);
}

/** The strip whose length is `stride` times n, if just one side depends on n. */
function stripOf(problem: Problem, question: string): { shape: StripShape; stride: number } | undefined {
  const sides = sidesOf(problem);
  const growing = [...sides.keys()].filter((axis) => typeof sides[axis] !== "bigint");
  if (growing.length === 0)
    throw new RangeError(`for ${question}, a side of the lattice or region must be n, as in 3xn`);
  const shape = growing.length === 1 ? stripShape(problem, growing[0]) : undefined;
  return shape && { shape, stride: Number(sidesAt(sides, 1n)[growing[0]]) };
}
