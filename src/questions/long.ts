// Counts of one long strip: by sweeping its rounds, or by its recurrence.

import { systemTask, toSpectrum } from "../engine/task.js";
import { CheckError, checkSize, LimitError } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { showAmount } from "../math/figures.js";
import { bitLength, reduce } from "../math/integers.js";
import type { Recurrence } from "../math/recurrence.js";
import { termAt } from "../math/term.js";
import type { Settings } from "../options.js";
import { type Known, lower, sidesOf } from "../problems/lower.js";
import { stripShape } from "../problems/strips.js";
import { spread, type Work } from "../work.js";
import { type PlannedStrip, planStrip, stripRecurrence } from "./sequence.js";
import { CHECK_MODULUS, total } from "./solve.js";

export interface LongStrip extends PlannedStrip {
  length: bigint;
  method: "sweep" | "power";
  seconds: number;
}

/** Up to this many cells, a strip is planned like any other problem. */
const SHORT = 2000;
/** Past this, even the short piece is slow to write out. */
const MAX_ACROSS = 200;
const MAX_STEPS = 30_000_000;

/** The problem as a long strip, if it is one. Only a short piece of it is ever written out. */
export function* longStrip(problem: Known, settings: Settings): Work<LongStrip | undefined> {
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
  // Writing out a problem of moderate size lets the planner try diagonals and the search, too.
  const planned = yield* planStrip(shape, settings);
  if (!planned || (!forced && planned.course.orderName === "diagonals" && cells < 200_000)) return undefined;

  const { states } = planned.course;
  const stepsEach = planned.patterns[0].insertion.period / shape.period;
  const secondsFor = (rows: number, bits: number): number =>
    rows * stepsEach * (3e-6 + states * (3 + bits / 96) * 1e-9);
  const sweeping = secondsFor(
    Number(length),
    Math.min(cells, settings.modulus ? 2 * bitLength(settings.modulus) : Infinity),
  );
  const powering = 0.02 + secondsFor(4 * states, 2 * states * shape.across);
  const tooLong = Number(length) * stepsEach > MAX_STEPS;
  if (tooLong && settings.method !== undefined && !forced) {
    checkSize(Number(length) * stepsEach, "steps", MAX_STEPS, {
      reason: "a strip this long cannot be swept step by step",
      advice: 'use the method "power"',
    });
  }
  const power = forced || (settings.method === undefined && (tooLong || powering < sweeping));
  return { ...planned, length, method: power ? "power" : "sweep", seconds: power ? powering : sweeping };
}

export function* countLong(strip: LongStrip, settings: Settings): Work<bigint> {
  const { modulus, verify } = settings;
  const count = yield* strip.method === "power" ? powered(strip, settings) : swept(strip, strip.length, modulus);
  if (!verify) return count;
  // The rounds are checked against strips that are written out, and the arithmetic under another modulus.
  const { settled, period } = strip.shape;
  const near = BigInt(settled + 3 * period) + (strip.length % BigInt(period));
  agree(
    yield* swept(strip, near, modulus),
    yield* total(lower(strip.shape.at(near)).system, { ...settings, method: undefined }),
  );
  const other = { ...settings, modulus: (modulus ?? 1n) * CHECK_MODULUS };
  const again = yield* strip.method === "power" ? powered(strip, other) : swept(strip, strip.length, other.modulus);
  agree(reduce(count, modulus ?? CHECK_MODULUS), reduce(again, modulus ?? CHECK_MODULUS));
  return count;
}

export function agree(first: bigint, second: bigint): void {
  if (first !== second) throw new CheckError(`two ways to count the strip disagree: ${first} and ${second}`);
}

function* powered(strip: LongStrip, settings: Settings): Work<bigint> {
  const recurrence: Recurrence = yield* stripRecurrence(strip, 1, settings);
  return yield* termAt(recurrence, strip.length, settings.modulus);
}

function* swept({ shape, patterns, course, goal, seconds }: LongStrip, length: bigint, modulus?: bigint): Work<bigint> {
  const beyond = Number(length) - shape.settled;
  const { system, route, insertion } = patterns[beyond % shape.period];
  const task = systemTask(system, { ...course, ...route, seconds, replay: true }, { ...goal, modulus });
  const longer = { ...insertion, rounds: Math.floor(beyond / shape.period) };
  const [part] = yield* spread([{ ...task, longer } as typeof task]);
  return reduce(toSpectrum(part).counts[0] ?? 0n, modulus);
}
