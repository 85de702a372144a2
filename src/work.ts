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
  /** What the question is about to do, for `plan`. */
  planned?: object;
  /** The order of the group, once a count up to symmetry knows it. */
  symmetries?: bigint;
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

/** What a task returns. */
export type Part = bigint[];

/** The part of a tentative plan that met a limit, or of one that is to be run in pieces. It is not stored. */
export const NO_PART: Part = [];

export function gaveUp(part: Part): boolean {
  return part.length === 0;
}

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

/** Work with its result turned into something else. */
export function* mapped<Result, Mapped>(work: Work<Result>, map: (result: Result) => Mapped): Work<Mapped> {
  return map(yield* work);
}

/** Work with each pause turned into another. */
export function* withPauses<Result>(work: Work<Result>, map: (pause: Pause) => Pause): Work<Result> {
  try {
    for (let next = work.next(); ; next = work.next(yield map(next.value))) if (next.done) return next.value;
  } finally {
    work.return(undefined as Result);
  }
}

/** Work with each item turned into another. */
export function withItems<Item, Result>(work: Work<Result>, map: (item: Item) => unknown): Work<Result> {
  return withPauses(work, (pause) => ("item" in pause ? { ...pause, item: map(pause.item as Item) } : pause));
}

/** Work that hands each of its items to `use`, and not on, until that returns false. */
export function* eachItem<Item>(work: Work<void>, use: (item: Item) => unknown): Work<void> {
  try {
    for (let next = work.next(); !next.done; ) {
      const { item, ...pause } = next.value;
      if ("item" in next.value && use(item as Item) === false) return;
      next = work.next(yield pause);
    }
  } finally {
    work.return();
  }
}
