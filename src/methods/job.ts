// What is asked of a method, and what the planner answers.

import { type Limit, LimitError } from "../errors.js";
import { showBytes } from "../math/figures.js";
import { FREE_DATA_BYTES, type MethodName, type Settings, setAside } from "../options.js";
import type { SemiringName } from "../semirings/semirings.js";
import type { System } from "../systems/system.js";
import { memoryLimit } from "../wasm/memory.js";
import type { Part } from "../work.js";
import type { ScanOrder } from "./order/orders.js";
import type { Insertion } from "./sweep/steps/repeats.js";

/** A system to be summed in a semiring. It is plain data, so it can go to a worker. */
export interface Job {
  system: System;
  semiring: SemiringName;
  settings: Settings;
  /** The solutions themselves are wanted, and not only their sum. */
  solutions?: boolean;
  /** Of those, only so many random ones are wanted. */
  samples?: number;
  /** The sum is wanted for each choice, so no state may stand for its renamings. */
  marginals?: boolean;
  /** Any few solutions will do, so a sweep may follow only so many states of each layer. */
  beam?: number;
  /** The plan itself is wanted, so it may take a good part of a second, however short the job looks. */
  foresight?: boolean;
  /** Trials really run, so where `settings` pretend to have more memory, the trials get the true limit here. */
  trialSettings?: Settings;
  /** The system is a short strip, and stands for one with so many more periods. */
  longer?: Insertion & { periods: number };
  /** Only one of so many pieces of the sum is wanted. The pieces of one run have one `token`. */
  piece?: { index: number; count: number; token: number };
}

/** A way to do a job, with its cost. It is plain data too. */
export interface Plan {
  /** The entry in the list of methods, and the name by which users know it. */
  engine: string;
  method: MethodName;
  order: ScanOrder;
  /** The most sites and open rules on the frontier. */
  width: number;
  /** In the largest layer, or for a search the nodes. */
  states: number;
  /** Whether `states` is proved, and not an estimate. */
  bounded: boolean;
  bytes: number;
  seconds: number;
  /** Further choices, which only its own method reads. */
  details?: unknown;
  /** Present where time, not memory, can be its limit. It starts the message: "a search would visit about 9 nodes". */
  effort?: string;
  /** Why it is not to be started. */
  refusal?: Limit;
  /** Its figures rest on states that were found, and not on an estimate. */
  certain?: boolean;
  /** Present where only the start of the job was seen: it takes at least this fraction of `bytes` and `seconds`. */
  atLeast?: number;
  /** It will probably meet the memory limit, but an estimate can be far off. */
  tight?: boolean;
  /** If it meets a limit, the job is planned again without it. */
  tentative?: boolean;
  /** No estimate tells its time, so the planner tries it. Its run pauses with forecasts. */
  onTrial?: boolean;
  /** The result, where that trial came to an end. */
  part?: Part;
  /** It is long, and is run in pieces. Together they have each solution `repeats` times, by default once. */
  divided?: boolean;
  repeats?: bigint;
}

/** What the tables may take, beside the problem's own data, where no more than `ceiling` can be addressed. */
export function tableBytes({ maxMemory, dataBytes = 0 }: Settings, ceiling = Infinity): number {
  return Math.min(Math.max(maxMemory - dataBytes, 0), ceiling);
}

/** The job with a method's working data set aside from its tables. Throws a LimitError if that leaves them no room. */
export function withWorkingData(job: Job, bytes: number, what: string): Job {
  const settings = setAside(job.settings, bytes);
  if (tableBytes(settings) > 0) return { ...job, settings };
  const { dataBytes: needed = 0, maxMemory: allowed } = settings;
  const reason = `the problem and ${what} take about ${showBytes(needed + FREE_DATA_BYTES)}, and the memory limit is ${showBytes(allowed)}`;
  throw new LimitError(memoryLimit(reason, needed, allowed, ["memory", "smaller"]));
}
