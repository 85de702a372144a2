// Solutions and marginals from a hashed sweep that keeps every layer.

import { LimitError } from "../../../errors.js";
import { OverBudget } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { Job, Plan } from "../../job.js";
import { tableBytes } from "../../job.js";
import { soloMachine } from "../../machine.js";
import type { Compiled } from "../../methods/method.js";
import type { Stage } from "../../steps/step.js";
import type { Encoding } from "../../systems/kind.js";
import { encodingOf } from "../../systems/kinds.js";
import { Diagram, everyLayer } from "./diagram.js";
import { weigh } from "./marginals.js";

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

export function* compile(job: Job, plan: Plan): Work<Compiled> {
  const stages = yield* stagesOf(job, plan);
  const machine = soloMachine(tableBytes(job.settings));
  function* explaining<Result>(work: Work<Result>): Work<Result> {
    try {
      return yield* work;
    } catch (error) {
      throw explained(error, "this question", plan);
    }
  }
  const kept = yield* explaining(
    everyLayer(
      machine,
      stages.map((stage) => stage.step),
    ),
  );
  const picks = stages.map((stage) => stage.picks as number[]);
  return {
    weigh: (barred, wanted) => explaining(weigh(machine, kept, picks, barred, wanted)),
    release: machine.release,
  };
}

function* stagesOf({ system, semiring }: Job, { method, order }: Plan): Work<Stage[]> {
  const stages: Stage[] = [];
  for (const stage of encodingOf(system, method).stages(system, order, semiring === "best"))
    if (stages.push(stage) % 1024 === 0) yield {};
  return stages;
}

function explained(error: unknown, question: string, { width }: Plan): unknown {
  if (!(error instanceof OverBudget)) return error;
  return new LimitError({
    ...error,
    reason: `${question} keeps every layer of a sweep of width ${width}, and ${error.reason}`,
  });
}
