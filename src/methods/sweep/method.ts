// The sweep as a method, over any state space.

import type { Circuit } from "../../circuit/circuit.js";
import { evaluate } from "../../circuit/evaluate.js";
import { LimitError } from "../../errors.js";
import { semiringOf } from "../../semirings/semirings.js";
import { OverBudget } from "../../wasm/heap.js";
import type { Part, Work } from "../../work.js";
import { type Job, type Plan, tableBytes } from "../job.js";
import type { Context, Method } from "../method.js";
import { outOfMemory } from "./memory.js";
import { type Carrier, type Saver, type StateSpace, sweep } from "./space.js";

/** What a state space must tell the planner, and how it is set up for a job. */
export interface SpaceKind extends Omit<Method, "perform"> {
  /** Without kernels for the job's semiring, its circuit is evaluated by the semiring's operations. Default: true. */
  hasKernels?(job: Job): boolean;
  /** The most bytes that it can address. */
  ceiling: number;
  open(job: Job, plan: Plan, context: Context): Work<Opened<unknown>>;
}

/** A state space at the start of a job, or where a snapshot left it, with the values that it carries. */
export interface Opened<Transitions> {
  space: StateSpace<Transitions>;
  carrier: Carrier<Transitions>;
  saver?: Saver;
  /** What the numbers of one state will take, as far as the run shows that. */
  numberBytes?(): number;
  release(): void;
}

export function sweepOver(kind: SpaceKind): Method {
  function* perform(job: Job, plan: Plan, context: Context): Work<Part> {
    if (kind.hasKernels?.(job) === false) return yield* withoutKernels(job, plan);
    let opened: Opened<unknown> | undefined;
    try {
      opened = yield* kind.open(job, plan, context);
      yield* sweep(opened.space, opened.carrier, opened.saver);
      return opened.carrier.result();
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      // A space may have set some of the memory aside.
      const aside = Math.max(tableBytes(job.settings, kind.ceiling) - (error.allowed as number), 0);
      const [states, bytes] = [opened?.space.states ?? plan.states, (error.needed as number) + aside];
      throw new LimitError(
        outOfMemory(job, plan, kind.ceiling, { states, bytes, numberBytes: opened?.numberBytes?.() }),
      );
    } finally {
      opened?.release();
    }
  }
  function* withoutKernels(job: Job, plan: Plan): Work<Part> {
    const semiring = semiringOf(job.semiring);
    const { open, release } = yield* (kind as Required<SpaceKind>).compile(job, plan);
    try {
      return semiring.write(((yield* evaluate(open() as Circuit, semiring)).at(-1) as never[])[0]);
    } finally {
      release();
    }
  }
  return { ...kind, perform };
}
