// The circuit of a job, for the questions that go back through it.

import type { Circuit } from "../circuit/circuit.js";
import { LimitError } from "../errors.js";
import type { Job, Plan } from "../methods/job.js";
import type { CompiledCircuit, Method } from "../methods/method.js";
import { methodOf } from "../methods/methods.js";
import { OverBudget } from "../wasm/heap.js";
import type { Work } from "../work.js";

/** The circuit of a job by a plan. A LimitError from it, or from `explained` work on it, says why so much is kept. */
export function compiled(job: Job, plan: Plan): Work<CompiledCircuit> {
  return explained((methodOf(plan) as Required<Method>).compile(job, plan), plan);
}

/** What `use` makes of the circuit of a job that asks for `solutions`. */
export function* withCircuit<Result>(job: Job, plan: Plan, use: (circuit: Circuit) => Work<Result>): Work<Result> {
  const { open, release } = yield* compiled(job, plan);
  const circuit = open() as Circuit;
  try {
    return yield* explained(use(circuit), plan);
  } finally {
    circuit.close();
    release();
  }
}

export function* explained<Result>(work: Work<Result>, { method, width }: Plan): Work<Result> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    const kept = width > 0 ? `layer of a ${method} of width ${width}` : "step of its search";
    throw new LimitError({ ...error, reason: `this question keeps every ${kept}, and ${error.reason}` });
  }
}
