// Counts of one long strip, of which only a short piece is ever written out.

import { CheckError, LimitError } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { showAmount } from "../math/figures.js";
import { reduce } from "../math/integers.js";
import { formOf } from "../methods/forms/forms.js";
import { ALONE, type Method } from "../methods/method.js";
import type { Settings } from "../options.js";
import { best, rank } from "../planner/planner.js";
import { checkAnswerBits, total } from "../planner/total.js";
import { CHECK_MODULUS } from "../planner/verify.js";
import { lower, sidesOf } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { stripShape } from "../problems/strips.js";
import { integers } from "../semirings/integers.js";
import type { Work } from "../work.js";
import type { LongStrip } from "./methods.js";
import { STRIP_METHODS } from "./methods.js";
import { planStrip } from "./patterns.js";

/** Up to this many cells, a strip is planned like any other problem. */
const SHORT = 2000;
/** Past this, even the short piece is slow to write out. */
const MAX_ACROSS = 200;
/** Up to this many, it is written out if diagonals are the better order. */
const MAX_DIAGONAL = 200_000;

/** The problem as a long strip, if it is one. */
export function* longStrip(problem: Problem, settings: Settings): Work<LongStrip | undefined> {
  const sides = sidesOf(problem) as bigint[];
  if (sides.some((side) => typeof side !== "bigint")) return undefined;
  const axis = sides.findLastIndex((side) => sides.every((other) => other <= side));
  const shape = stripShape(problem, axis);
  if (!shape) return undefined;
  const length = sides[axis];
  const cells = Number(length) * shape.across;
  const forced = settings.method === "power";
  if (shape.defect && (forced || cells > MAX_SITES)) {
    throw new LimitError({
      limit: "size",
      reason: `${shape.defect}, so it is written out cell by cell, up to ${showAmount(MAX_SITES)} cells`,
      needed: cells,
      allowed: MAX_SITES,
      unit: "cells",
      remedies: [cells > MAX_SITES ? "smaller" : "method"],
    });
  }
  const short = cells <= SHORT || length < 4 * Math.max(shape.settled, shape.breadth);
  if (!forced && (short || shape.across > MAX_ACROSS)) return undefined;
  const planned = yield* planStrip(shape, settings);
  if (!planned || (!forced && planned.plan.order.diagonal && cells < MAX_DIAGONAL)) return undefined;
  return { ...planned, length, settings };
}

export function* countLong(strip: LongStrip): Work<bigint> {
  const {
    shape,
    patterns: [pattern],
    length,
    settings,
  } = strip;
  const { modulus, verify } = settings;
  const plan = best(yield* rank(STRIP_METHODS, strip));
  const method = STRIP_METHODS.find(({ engine }) => engine === plan.engine) as Method<LongStrip>;
  function* countOf(length: bigint, modulus?: bigint, way = plan): Work<bigint> {
    const part = yield* method.perform({ ...strip, length, settings: { ...settings, modulus } }, way, { ...ALONE });
    return reduce(integers.read(part), modulus);
  }

  const bitsEach = formOf(pattern.system).leastBits(pattern.system) / pattern.length;
  if (bitsEach > 1) checkAnswerBits(bitsEach * Number(length), settings);
  const count = yield* countOf(length, modulus);
  if (!verify) return count;
  // The periods are checked against a strip that is written out, and the arithmetic under another modulus.
  const near = BigInt(shape.settled + 3 * shape.period) + (length % BigInt(shape.period));
  agree(
    yield* countOf(near, modulus),
    yield* total(lower(shape.at(near)).system, { ...settings, method: undefined, engines: undefined }),
  );
  const other = (modulus ?? 1n) * CHECK_MODULUS;
  const varied =
    method.variant && (yield* method.variant({ ...strip, settings: { ...settings, modulus: other } }, plan, []));
  const again = yield* countOf(length, other, varied && !varied.refusal ? varied : plan);
  agree(reduce(count, modulus ?? CHECK_MODULUS), reduce(again, modulus ?? CHECK_MODULUS));
  return count;
}

export function agree(first: bigint, second: bigint): void {
  if (first !== second) throw new CheckError(`two ways to count the strip disagree: ${first} and ${second}`);
}
