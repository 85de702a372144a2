// Solutions from a hashed sweep that keeps every layer.

import { LimitError } from "../../../errors.js";
import { OverBudget } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { Job, Plan } from "../../job.js";
import { tableBytes } from "../../job.js";
import { soloMachine } from "../../machine.js";
import type { Stage } from "../../steps/step.js";
import type { Encoding } from "../../systems/kind.js";
import { encodingOf } from "../../systems/kinds.js";
import { Diagram } from "./diagram.js";

export function* everyRank(total: bigint): Generator<bigint> {
  for (let rank = 0n; rank < total; rank++) yield rank;
}

/** No weight is negative, and a solution of weight w has w ranks. */
export function* sample(
  job: Job,
  plan: Plan,
  ranks: (total: bigint) => Iterable<bigint>,
  use: (picks: number[]) => unknown,
): Work<void> {
  const { system, settings, beam } = job;
  const { stages: stagesOf, picks } = encodingOf(system, plan.method) as Required<Encoding>;
  const stages: Stage[] = [];
  for (const stage of stagesOf(system, plan.order, false)) if (stages.push(stage) % 1024 === 0) yield {};
  const machine = soloMachine(tableBytes(settings));
  try {
    const diagram = yield* Diagram.of(
      machine,
      stages.map((stage) => stage.step),
      beam,
    );
    for (const rank of ranks(diagram.paths)) yield { item: use(picks(system, stages, plan.order, diagram.path(rank))) };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    const reason = `showing solutions keeps every layer of a sweep of width ${plan.width}, and ${error.reason}`;
    throw new LimitError({ ...error, reason });
  } finally {
    machine.release();
  }
}
