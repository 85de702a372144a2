// A method arranges the solutions of a system as sums of products. This is what it tells the planner and the drivers.
//
// To write one:
// 1. `takes` checks the system's form, each of its rules, and its `cutOff`. `RuleKind.reference` gives a rule's meaning,
//    and `factorsOf` its weight and score.
// 2. `estimate` gives plans, with seconds from rates.ts. A method with no scan order gives an empty one.
// 3. `perform` gives the sum. If it finds the total weight of each score, `partFromTotals` serves every semiring.
// 4. A method that can `compile` a `Circuit` also serves marginals, samples, listings and `top`.

import type { Gates } from "../circuit/circuit.js";
import type { MethodName } from "../options.js";
import type { SemiringName } from "../semirings/semirings.js";
import { type Machine, soloMachine } from "../wasm/machine.js";
import type { Part, Snapshot, Work } from "../work.js";
import type { Job, Plan } from "./job.js";

/** What a job may ask for beside a sum. `Job` says what each means. */
export const NEEDS = ["marginals", "solutions", "beam", "longer"] as const;

export interface Method<Asked = Job> {
  /** Names it in plans and in snapshots. */
  engine: string;
  /** The names by which users know it, each with what it is for. Several methods may share one. */
  names: Partial<Record<MethodName, string>>;
  /** "marginals" and "solutions" need `compile`, and for the second its gates must be a whole `Circuit`. */
  serves: readonly (typeof NEEDS)[number][];
  /** Default: all of them. */
  semirings?: readonly SemiringName[];
  /** It is planned only where the user names it. */
  byName?: boolean;
  /** It holds only the values of the statistic that occur, so their range does not matter. */
  sparse?: boolean;
  /** It can do a job's `piece`. */
  divides?: boolean;
  /** Whether it can follow the rules of this job's system, under this name. */
  takes(job: Asked, name: MethodName): boolean;

  /** Present where only a run tells its time, so that its plans are `onTrial`. It names the run in messages: "a search". */
  trial?: string;
  /** Whether it may well do the job before the other methods could be asked. It then goes first. */
  isPromising?(job: Asked): boolean;
  /** It is not asked for a plan while fewer seconds than this are at stake. */
  worthALook?(job: Asked): number;
  /** Far less than any of its plans takes. */
  leastSeconds?(job: Asked): number;
  /** Its plans, best first. Finding them may take a small share of the `stake`, the seconds that the job takes otherwise. */
  estimate(job: Asked, stake: number): Work<Estimate>;

  /** The sum in the job's semiring. */
  perform(job: Asked, plan: Plan, context: Context): Work<Part>;
  /** Finds the circuit, and keeps it. Where the semiring keeps only the least score, the circuit has only the solutions of that score. */
  compile?(job: Asked, plan: Plan): Work<CompiledCircuit>;
  /** Yields the job's `samples` as items, with no circuit. `below` draws a number below its bound, each equally likely. */
  sample?(job: Asked, below: <Bound extends number | bigint>(bound: Bound) => Bound): Work<void>;
  /** Yields every solution as an item, with no circuit. */
  list?(job: Asked): Work<void>;
  /**
   * Present where a count takes a pass for each prime. The plan of one of `count` shards has the part 0, a residue and
   * its modulus. Those are coprime, and their product passes 2^bits, a bound on the count, by 32 bits.
   */
  shard?(job: Asked, plan: Plan, index: number, count: number): Work<{ plan: Plan; bits: number }>;
  /** Drops what it keeps on this thread from one piece to the next. */
  release?(): void;
  /** The plan for the rest of a job that it left midway, or undefined if it cannot go on from there. */
  resume?(job: Asked, snapshot: Snapshot): Work<Plan | undefined>;
  /** A plan that takes other steps than this one, for a check. `others` are its further plans for the job. */
  variant?(job: Asked, plan: Plan, others: Plan[]): Work<Plan | undefined>;
}

export interface Estimate {
  plans: Plan[];
  /** Better plans, for a share of the stake, once all methods have had their first look. */
  refine?(stake: number): Work<Plan[]>;
}

export interface CompiledCircuit {
  /** The gates for the solutions with no `barred` choice. Close each before the next. With no set, open only once. */
  open(barred?: ReadonlySet<number>): Gates;
  release(): void;
}

/** What a driver lends to a task. */
export interface Context {
  /** Where the task stopped. A method takes it out once it is read, as it may hold gigabytes. */
  snapshot?: Snapshot;
  /** How many threads the driver has to spare, the calling one included. */
  threads: number;
  /** How many tasks run at once, this one included. They share the memory. */
  tasksAtOnce: number;
  /** Makes a machine on all of them. */
  machine(maxMemory: number): Machine;
  /** Starts so many other threads, for dense blocks. */
  threadPool(size: number): ThreadPool;
}

/** With no other thread. */
export const ALONE: Context = {
  threads: 1,
  tasksAtOnce: 1,
  machine: soloMachine,
  threadPool: () => ({ size: 0, post() {}, close() {} }),
};

/** Threads that each get every message. */
export interface ThreadPool {
  size: number;
  /** The kernels of dense blocks, for a memory that threads share. */
  binary?: string;
  post(message: unknown): void;
  close(): void;
}

/** Whether a method's data allow a job, whatever its rules are. */
export function serves({ serves, semirings }: Omit<Method<never>, "perform">, job: Omit<Job, "system">): boolean {
  return NEEDS.every((need) => !job[need] || serves.includes(need)) && (semirings?.includes(job.semiring) ?? true);
}

/** The names under which a method can do a job. With none, it cannot. */
export function namesFor<Asked extends Omit<Job, "system">>(method: Method<Asked>, job: Asked): MethodName[] {
  return serves(method, job)
    ? (Object.keys(method.names) as MethodName[]).filter((name) => method.takes(job, name))
    : [];
}
