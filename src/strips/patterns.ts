// Short strips whose steps stand for those of all longer ones.

import { bitLength } from "../math/integers.js";
import { isChoiceSystem } from "../methods/forms/choices.js";
import { stepsOf } from "../methods/forms/forms.js";
import type { Job, Plan } from "../methods/job.js";
import { METHODS } from "../methods/methods.js";
import type { ScanOrder } from "../methods/order/orders.js";
import type { Axes } from "../methods/sweep/dense/halves.js";
import { hashed } from "../methods/sweep/hashed/kind.js";
import type { Insertion } from "../methods/sweep/steps/repeats.js";
import { findInsertion } from "../methods/sweep/steps/repeats.js";
import type { Step } from "../methods/sweep/steps/step.js";
import type { Settings } from "../options.js";
import { rank } from "../planner/planner.js";
import { checkProblem, lower } from "../problems/kinds.js";
import type { StripShape } from "../problems/strips.js";
import { withoutCutOff } from "../systems/statistic.js";
import type { System } from "../systems/system.js";
import type { Work } from "../work.js";

/** A short strip whose steps, with more periods put in, are those of every longer one of its parity. */
export interface Pattern {
  length: number;
  system: System;
  order: ScanOrder;
  steps: Step[];
  insertion: Insertion;
  axes: Axes;
  /** The strip with one more period. */
  next: { system: System; order: ScanOrder };
}

/** A strip that is swept as far as its last steps, and can be made longer. */
export interface GrowingStrip {
  /** Makes it one period longer. */
  advance(): Work<void>;
  /** The count of the strip as long as it is now, not reduced. */
  total(): Work<bigint>;
  release(): void;
}

/** A strip with the plan to sweep it by. */
export interface PlannedStrip {
  shape: StripShape;
  plan: Plan;
  /** One for each length modulo the period. */
  patterns: Pattern[];
}

/** Undefined if the strip has a defect, or the method gives no steps that repeat. */
export function* planStrip(shape: StripShape, settings: Settings): Work<PlannedStrip | undefined> {
  if (shape.defect) return undefined;
  const jobAt = (length: number): Job => {
    const problem = shape.at(length);
    checkProblem(problem, settings);
    const { system } = lower(problem);
    const method = settings.method === "power" ? undefined : settings.method;
    return {
      system: isChoiceSystem(system) ? withoutCutOff(system) : system,
      semiring: "integers",
      settings: { ...settings, method, engines: [hashed.engine] },
    };
  };
  // Long enough that the planner too goes along the strip.
  const plans = yield* rank(METHODS, jobAt(Math.max(shape.settled, Math.ceil(1.5 * shape.breadth))));
  if (plans.length === 0) return undefined;
  // Dense blocks may hold what hashing cannot, so each way to count the strip heeds its own refusal.
  const [plan] = plans;

  const patterns: Pattern[] = [];
  for (let length = shape.settled; patterns.length < shape.period; length++) {
    const [job, longer] = [jobAt(length), jobAt(length + shape.period)];
    const [{ order, axes }, { order: longerOrder }] = [job, longer].map(({ system }) => rowsAlong(system, shape));
    const steps = yield* stepsOf(job, { ...plan, order });
    const insertion = findInsertion(steps, yield* stepsOf(longer, { ...plan, order: longerOrder }));
    if (!insertion) return undefined;
    patterns.push({
      length,
      system: job.system,
      order,
      steps,
      insertion,
      axes,
      next: { ...longer, order: longerOrder },
    });
  }
  return { shape, plan, patterns };
}

/** Row by row along the strip, and within a row along its shorter side first. */
function rowsAlong(system: System, { axis }: StripShape): { order: ScanOrder; axes: Axes } {
  const name = "along the strip";
  if (!system.board)
    return { order: { name, sites: [...Array(system.sites).keys()] }, axes: { along: axis, across: axis } };
  const { sides } = system.board;
  const orders = system.board.axisOrders().filter(({ nesting }) => nesting[0] === axis);
  const [{ order, nesting }] = orders.sort((a, b) => sides[b.nesting[1]] - sides[a.nesting[1]]);
  return { order: { name, sites: order }, axes: { along: axis, across: nesting[1] } };
}

/** The pattern of a strip's parity, and the job of that pattern made so long. */
export function lengthened(
  { shape, patterns }: PlannedStrip,
  length: number,
  settings: Settings,
): { pattern: Pattern; job: Job } {
  const pattern = patterns[(length - shape.settled) % shape.period];
  const longer = { ...pattern.insertion, periods: Math.floor((length - shape.settled) / shape.period) };
  return { pattern, job: { system: pattern.system, semiring: "integers", settings, longer } };
}

/** A guess at the time for so many rows on hashed states, with numbers that grow to so many bits. */
export function hashedSeconds(strip: PlannedStrip, rows: number, bits: number): number {
  return rows * stepsEach(strip) * (3e-6 + strip.plan.states * (3 + bits / 96) * 1e-9);
}

/** The time for the strip of one length. */
export function secondsAt(strip: PlannedStrip, length: number, modulus?: bigint): number {
  return hashedSeconds(
    strip,
    length,
    Math.min(length * strip.shape.across, modulus ? 2 * bitLength(modulus) : Infinity),
  );
}

export function stepsEach({ patterns, shape }: PlannedStrip): number {
  return patterns[0].insertion.period / shape.period;
}
