// What is asked of the engine, and what the planner answers.

import type { Limit } from "../errors.js";
import type { MethodName, Settings } from "../options.js";
import type { SemiringName } from "../semirings/semirings.js";
import type { System } from "../systems/system.js";
import type { ScanOrder } from "./order/orders.js";
import type { Insertion } from "./sweep/steps/repeats.js";

/** A system to be summed in a semiring. It is plain data, so it can go to a worker. */
export interface Job {
  system: System;
  semiring: SemiringName;
  settings: Settings;
  /** The solutions themselves are wanted, and not only their sum. */
  solutions?: boolean;
  /** The sum is wanted for each choice, so the layers are kept, and no state stands for its renamings. */
  marginals?: boolean;
  /** Any few solutions will do, so a sweep may follow only so many states of each layer. */
  beam?: number;
  /** The plan itself is wanted, so it may take a good part of a second, however short the job looks. */
  foresight?: boolean;
  /** The system is a short strip, and stands for one with so many more periods. */
  longer?: Insertion & { periods: number };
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
  /** Why it is not to be started. */
  refusal?: Limit;
  /** Its figures rest on states that were found, and not on an estimate. */
  certain?: boolean;
  /** Present where only the start of the job was seen. All that is known is that it takes this share of its figures. */
  atLeast?: number;
  /** It will probably meet the memory limit, but an estimate can be far off. */
  tight?: boolean;
  /** If it meets a limit, the job is planned again without it. */
  tentative?: boolean;
}

/** What the tables may take, beside the problem's own data, where no more than `ceiling` can be addressed. */
export function tableBytes({ maxMemory, dataBytes = 0 }: Settings, ceiling = Infinity): number {
  return Math.min(Math.max(maxMemory - dataBytes, 0), ceiling);
}
