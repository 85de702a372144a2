// What a method must tell the planner and the drivers.

import type { MethodName } from "../options.js";
import { type Machine, soloMachine } from "../wasm/machine.js";
import type { Part, Snapshot, Work } from "../work.js";
import type { Job, Plan } from "./job.js";

export interface Method<Own = Job> {
  /** Names it in plans and in snapshots. */
  engine: string;
  /** The names under which it can do this job. With none, it cannot. */
  names(job: Own): MethodName[];
  /** It is planned only where the user names it. */
  byName?: boolean;
  /** It holds only the values of the statistic that occur, so their range does not matter. */
  sparse?: boolean;
  /** It goes through the solutions one by one: it lists each as it finds it, and its time is hard to foresee. */
  enumerates?: boolean;
  /** Its samples heed a job's `beam`, and so fit however wide the job is. */
  beams?: boolean;
  /** A plan, found at once, that is so quick that no other method need be asked. */
  glance?(job: Own): Plan | undefined;
  /** Its plans, best first. It may give none where the `rival`, the best plan so far, is not worth a closer look. */
  estimate(job: Own, rival?: Plan): Work<Estimate>;
  perform(job: Own, plan: Plan, context: Context): Work<Part>;
  /** The plan for the rest of a job that it left midway, or undefined if it cannot go on from there. */
  resume?(job: Own, snapshot: Snapshot): Work<Plan | undefined>;
  /** A plan of its own that takes other steps than this one, for a check. */
  variant?(job: Own, plan: Plan, others: Plan[]): Work<Plan | undefined>;
  /**
   * Hands the chosen choices of each solution to `use`, and yields what that returns as an item. If the semiring is
   * "best", those are only the solutions of the least score.
   */
  list?(job: Own, plan: Plan, use: (picks: number[]) => unknown): Work<void>;
  /** The same for the solutions of the ranks that `ranks` draws below the total weight. */
  sample?(
    job: Own,
    plan: Plan,
    ranks: (total: bigint) => Iterable<bigint>,
    use: (picks: number[]) => unknown,
  ): Work<void>;
  /** Makes a system of choices ready for many questions. */
  compile?(job: Own, plan: Plan): Work<Weigher>;
}

/** It answers one question at a time, each about the solutions that have none of the `barred` choices. */
export interface Weigher {
  weigh(barred: ReadonlySet<number>, wanted: ReadonlySet<number>): Work<Weighed>;
  release(): void;
}

/** The total weight, and that of the solutions which make each wanted choice. Some of weight 0 are left out. */
export interface Weighed {
  total: bigint;
  each: Map<number, bigint>;
}

export interface Estimate {
  plans: Plan[];
  /** Better plans, for a share of what is at stake, which is at most `rival` seconds. */
  refine?(rival: number): Work<Plan[]>;
}

/** What a driver lends to a task. */
export interface Context {
  /** Where the task stopped. A method takes it out once it is read, as it may hold gigabytes. */
  snapshot?: Snapshot;
  /** How many threads the driver has to spare, the calling one included. */
  threads: number;
  /** Makes a machine on all of them. */
  machine(maxMemory: number): Machine;
  /** Starts so many others, for dense blocks. */
  team(size: number): Team;
}

/** With no other thread. */
export const ALONE: Context = { threads: 1, machine: soloMachine, team: () => ({ post() {}, close() {} }) };

/** Threads that each get every order. */
export interface Team {
  post(order: unknown): void;
  close(): void;
}
