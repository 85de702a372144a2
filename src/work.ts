/**
 * Every long computation is a generator that pauses at least ten times a second. It knows nothing of threads, clocks
 * or files: the drivers in jobs/ advance it, and add progress, cancelling, workers and checkpoints.
 */
export type Work<Result> = Generator<Pause, Result, Part[] | undefined>;

export interface Pause {
  /** The fraction finished, from 0 to 1, where it is known. */
  done?: number;
  /** The seconds so far and to come, by the rates of the planner, where a method has looked at them again. */
  forecast?: { spent: number; left: number };
  /** Present where the task could be restored from. The snapshot is valid until the work advances. */
  save?: () => Snapshot;
  /** A run: the driver performs these, in any order and on any thread, and resumes with their parts. */
  tasks?: Task[];
  /** The next of many answers, such as terms or solutions. */
  item?: unknown;
}

/** A share of a run, as plain data that is enough to perform it. */
export interface Task {
  engine: string;
  /** Rough time on one core. It weighs progress, and decides whether a worker is worth starting. */
  seconds: number;
  /** The most memory that the task takes. It limits how many run at once. */
  bytes: number;
  /** Choices that do not change the part. All fields but this and the two above identify the task. */
  how?: unknown;
}

/** What a task returns. An empty one says that the task gave up, and is not stored. */
export type Part = bigint[];

/** A task stopped midway. */
export interface Snapshot {
  /** Survives JSON. */
  position: unknown;
  tables: Uint8Array[];
}

/** Hands tasks to the driver and returns their parts, in the same order. */
export function* spread(tasks: Task[]): Work<Part[]> {
  return (yield { tasks }) as Part[];
}
