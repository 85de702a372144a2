// Sums over one long strip, of which only a short piece is ever written out.

import { CheckError, LimitError } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { showAmount } from "../math/figures.js";
import { reduce } from "../math/integers.js";
import { formOf } from "../methods/forms/forms.js";
import type { Plan } from "../methods/job.js";
import { ALONE, type Method } from "../methods/method.js";
import { RATES } from "../methods/rates.js";
import type { Settings } from "../options.js";
import { announced, best, rank } from "../planner/planner.js";
import { checkAnswerBits } from "../planner/total.js";
import { CHECK_MODULUS } from "../planner/verify.js";
import { sidesOf } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { stripShape } from "../problems/strips.js";
import { type SemiringName, semiringOf, type ValueOf } from "../semirings/semirings.js";
import { difference } from "../semirings/totals.js";
import { mapped, type Work } from "../work.js";
import { STRIP_METHODS } from "./methods.js";
import { cellsOf, type LongStrip, planStrip, type Summed, solveWritten } from "./patterns.js";

/** Up to this many cells, a strip is planned like any other problem. */
const SHORT = 2000;
/** Past this, even the short piece is slow to write out. */
const MAX_ACROSS = 200;
/** Up to this many, it is written out if diagonals are the better order. */
const MAX_DIAGONAL = 200_000;

/** The problem as a long strip, if it is one. */
export function* longStrip(problem: Problem, settings: Settings, summed?: Summed): Work<LongStrip | undefined> {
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
  const planned = yield* planStrip(shape, settings, summed);
  if (!planned || (!forced && planned.plan.order.diagonal && cells < MAX_DIAGONAL)) return undefined;
  return { ...planned, length, settings };
}

/** Whether a strip's own methods are quicker than writing it out, or the only way. */
export function* beatsWritingOut(strip: LongStrip): Work<boolean> {
  if (cellsOf(strip) > MAX_SITES || strip.settings.method === "power") return true;
  const [plan] = yield* rank(STRIP_METHODS, strip);
  return plan !== undefined && !plan.refusal && plan.seconds < cellsOf(strip) * RATES.cell.written;
}

/** The count of a strip, reduced by the modulus. */
export function* countLong(strip: LongStrip): Work<bigint> {
  const [{ system, length }] = strip.patterns;
  const bitsEach = formOf(system).leastBits(system) / length;
  if (bitsEach > 1) checkAnswerBits(bitsEach * Number(strip.length), strip.settings);
  return reduce(yield* solveLong<"integers">(strip), strip.settings.modulus);
}

/** The sum of a strip in its semiring, which is `Name`. A tentative plan that meets a limit gives way to the next. */
export function* solveLong<Name extends SemiringName>(strip: LongStrip): Work<ValueOf<Name>> {
  const plans = yield* announced(STRIP_METHODS, strip);
  try {
    return yield* solveBy<Name>(strip, best(plans));
  } catch (error) {
    if (!(error instanceof LimitError) || !plans[0]?.tentative || !plans[1] || plans[1].refusal) throw error;
    return yield* solveBy<Name>(strip, plans[1]);
  }
}

function* solveBy<Name extends SemiringName>(strip: LongStrip, plan: Plan): Work<ValueOf<Name>> {
  const { shape, length, settings } = strip;
  const { modulus, verify } = settings;
  const semiring = semiringOf(strip.semiring as Name);
  const method = STRIP_METHODS.find(({ engine }) => engine === plan.engine) as Method<LongStrip>;
  const sumAt = (length: bigint, modulus?: bigint, way = plan): Work<ValueOf<Name>> =>
    mapped(method.perform({ ...strip, length, settings: { ...settings, modulus } }, way, { ...ALONE }), semiring.read);
  const compare = (first: ValueOf<Name>, second: ValueOf<Name>, by?: bigint): void => {
    const found = difference(semiring, [first, second], by);
    if (found) throw new CheckError(`two ways to count the strip disagree: one gives ${found}`);
  };

  const value = yield* sumAt(length, modulus);
  if (!verify) return value;
  // The periods are checked against a strip that is written out, and the arithmetic under another modulus.
  const near = BigInt(shape.settled + 3 * shape.period) + (length % BigInt(shape.period));
  compare(yield* sumAt(near, modulus), (yield* solveWritten(strip, near)) as ValueOf<Name>, modulus);
  const other = (modulus ?? 1n) * CHECK_MODULUS;
  const varied =
    method.variant && (yield* method.variant({ ...strip, settings: { ...settings, modulus: other } }, plan, []));
  compare(value, yield* sumAt(length, other, varied && !varied.refusal ? varied : plan), modulus ?? CHECK_MODULUS);
  return value;
}

export function agree(first: bigint, second: bigint): void {
  if (first !== second) throw new CheckError(`two ways to count the strip disagree: ${first} and ${second}`);
}
