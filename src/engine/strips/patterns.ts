// Short strips whose steps stand for those of all longer ones.

import type { Settings } from "../../options.js";
import { checkProblem, lower } from "../../problems/kinds.js";
import type { StripShape } from "../../problems/strips.js";
import { withoutCutOff } from "../../systems/statistic.js";
import type { System } from "../../systems/system.js";
import type { Work } from "../../work.js";
import type { Job, Plan } from "../job.js";
import { METHODS } from "../methods/methods.js";
import type { ScanOrder } from "../order/orders.js";
import { best, rank } from "../plan/planner.js";
import { hashed } from "../spaces/hashed/kind.js";
import type { Insertion } from "../steps/repeats.js";
import { findInsertion } from "../steps/repeats.js";
import type { Step } from "../steps/step.js";
import { isChoiceSystem } from "../systems/choices.js";
import { stepsOf } from "../systems/kinds.js";

/** A short strip whose steps, with more periods put in, are those of every longer one of its parity. */
export interface Pattern {
  length: number;
  system: System;
  order: ScanOrder;
  steps: Step[];
  insertion: Insertion;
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
  const plan = best(plans);

  const patterns: Pattern[] = [];
  for (let length = shape.settled; patterns.length < shape.period; length++) {
    const [job, longer] = [jobAt(length), jobAt(length + shape.period)];
    const [order, longerOrder] = [job, longer].map(({ system }) => ({
      name: "along the strip",
      sites: alongStrip(system, shape),
    }));
    const steps = yield* stepsOf(job, { ...plan, order });
    const insertion = findInsertion(steps, yield* stepsOf(longer, { ...plan, order: longerOrder }));
    if (!insertion) return undefined;
    patterns.push({ length, system: job.system, order, steps, insertion });
  }
  return { shape, plan, patterns };
}

/** Row by row along the strip, and within a row along its shorter side first. */
function alongStrip(system: System, { axis }: StripShape): number[] {
  if (!system.board) return [...Array(system.sites).keys()];
  const { sides } = system.board;
  const orders = system.board.axisOrders().filter(({ nesting }) => nesting[0] === axis);
  return orders.sort((a, b) => sides[b.nesting[1]] - sides[a.nesting[1]])[0].order;
}
