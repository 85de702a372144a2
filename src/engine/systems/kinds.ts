// The list of the forms of system.

import type { MethodName } from "../../options.js";
import type { System } from "../../systems/system.js";
import type { Work } from "../../work.js";
import type { Job, Plan } from "../job.js";
import { semiringOf } from "../semirings/semirings.js";
import type { Step } from "../steps/step.js";
import { choicesKind } from "./choices.js";
import { graphKind } from "./graph.js";
import type { Encoding, SystemKind } from "./kind.js";
import { walksKind } from "./walks.js";

const KINDS: Record<System["kind"], SystemKind> = { choices: choicesKind, graph: graphKind, walks: walksKind };

export function systemKind({ kind }: System): SystemKind {
  return KINDS[kind];
}

export function hasNegativeWeight(system: System): boolean {
  return systemKind(system)
    .weights(system)
    .some((weight) => weight < 0n);
}

export function encodingOf(system: System, method: MethodName): Encoding {
  return systemKind(system)
    .encodings(system)
    .find((encoding) => encoding.method === method) as Encoding;
}

/** The steps of a job by a plan's encoding and order. */
export function* stepsOf(
  { system, semiring }: Pick<Job, "system" | "semiring">,
  { method, order }: Pick<Plan, "method" | "order">,
): Work<Step[]> {
  const steps: Step[] = [];
  for (const { step } of encodingOf(system, method).stages(system, order, semiringOf(semiring).scored)) {
    if (steps.push(step) % 1024 === 0) yield {};
  }
  return steps;
}
