// Solutions from a hashed sweep that keeps every layer.

import { soloMachine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { Encoding } from "../../forms/form.js";
import { encodingOf } from "../../forms/forms.js";
import type { Job, Plan } from "../../job.js";
import { tableBytes } from "../../job.js";
import { Diagram, everyLayer, explained, stagesOf } from "./diagram.js";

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
  const { system, semiring, settings, beam } = job;
  const { picks } = encodingOf(system, plan.method) as Required<Encoding>;
  const stages = yield* stagesOf(job, plan);
  const machine = soloMachine(tableBytes(settings));
  try {
    const steps = stages.map((stage) => stage.step);
    const diagram = yield* Diagram.of(machine, yield* everyLayer(machine, steps, { beam, best: semiring === "best" }));
    for (const rank of ranks(diagram.paths)) yield { item: use(picks(system, stages, plan.order, diagram.path(rank))) };
  } catch (error) {
    throw explained(error, "showing solutions", plan);
  } finally {
    machine.release();
  }
}
