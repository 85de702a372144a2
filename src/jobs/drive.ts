// The asynchronous driver: advances work in slices, and spreads its tasks over threads.

import { perform } from "../questions/tasks.js";
import { gaveUp, type Part, type Pause, type Snapshot, type Task, type Work } from "../work.js";
import { onWorkers } from "./workers.js";

export interface Driver {
  /** How many threads may count at once. With 0, all stays on the calling thread. */
  threads: number;
  /** The calling thread has nothing else to do, so a lone task runs on it and not on a worker, in longer slices. */
  idle?: boolean;
  /** Shared by the tasks that run at once. */
  maxMemory: number;
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
  onItem?(item: unknown): void;
  store?: Store;
}

/** Where tasks are kept from one process to the next. Only a task on the calling thread is saved midway. */
export interface Store {
  partOf(task: Task): Part | undefined;
  snapshotOf(task: Task): Snapshot | undefined;
  keepPart(task: Task, part: Part): void;
  /** Called at every chance. The store decides which to take. */
  offer(task: Task, save: () => Snapshot): void;
}

/** A worker takes some 50 ms to start, so less work than this stays where it is. Estimates tend to be low. */
const WORTH_A_THREAD = 0.12;
const WORTH_SHARING = 2 ** 21;
const SLICE_MS = 40;

let sliceStart = 0;

/** Runs work to its end. Rejects with the signal's reason once it aborts. */
export async function drive<Result>(
  work: Work<Result>,
  driver: Driver,
  onSave?: (save: () => Snapshot) => void,
): Promise<Result> {
  const { signal, onProgress, onItem } = driver;
  try {
    signal?.throwIfAborted();
    for (let [parts, done]: [Part[]?, number?] = []; ; ) {
      const next: IteratorResult<Pause, Result> = work.next(parts);
      if (next.done) return next.value;
      done = next.value.done ?? done;
      if ("item" in next.value) onItem?.(next.value.item);
      if (next.value.save) onSave?.(next.value.save);
      parts = next.value.tasks && (await performAll(next.value.tasks, driver));
      if (performance.now() - sliceStart < SLICE_MS * (driver.idle ? 5 : 1)) continue;
      if (done !== undefined) onProgress?.(done);
      // A timer, not a microtask, so that events such as a cancel get their turn.
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
      signal?.throwIfAborted();
    }
  } finally {
    work.return(undefined as Result);
  }
}

async function performAll(tasks: Task[], driver: Driver): Promise<Part[]> {
  const { threads, store, signal } = driver;
  const parts = tasks.map((task) => store?.partOf(task));
  const waiting = [...tasks.keys()].filter((index) => !parts[index]);
  const fractions = parts.map((part): number => (part ? 1 : 0));
  const secondsOf = (share: (index: number) => number): number =>
    tasks.reduce((sum, task, i) => sum + task.seconds * share(i), 0);
  const progress = (index: number, fraction: number): void => {
    fractions[index] = Math.max(fractions[index], fraction);
    driver.onProgress?.(secondsOf((i) => fractions[i]) / secondsOf(() => 1) || 0);
  };
  const finished = (index: number, part: Part): void => {
    parts[index] = part;
    if (gaveUp(part)) return;
    store?.keepPart(tasks[index], part);
    progress(index, 1);
  };

  const large = secondsOf((i) => 1 - fractions[i]) > WORTH_A_THREAD;
  const fitting = Math.floor(driver.maxMemory / Math.max(...tasks.map((task) => task.bytes)));
  const workers = Math.min(threads, waiting.length, Math.max(fitting, 1));
  // A lone task shares its own work among the threads, unless its time comes from many small steps.
  const poolSize = large && waiting.length === 1 && tasks[waiting[0]].bytes > WORTH_SHARING ? threads : 1;
  if (large && workers > (driver.idle ? 1 : 0)) {
    await onWorkers(
      waiting.map((index) => ({ index, task: tasks[index], poolSize, tasksAtOnce: workers })),
      workers,
      { signal, progress, finished },
    );
    return parts as Part[];
  }
  const pool = poolSize > 1 ? (await import("#threads")).poolOf(poolSize) : undefined;
  for (const index of waiting) {
    const task = tasks[index];
    const work = perform(task, { ...pool, snapshot: store?.snapshotOf(task) });
    const own: Driver = { ...driver, onProgress: (fraction) => progress(index, fraction) };
    finished(index, await drive(work, own, store && ((save) => store.offer(task, save))));
  }
  return parts as Part[];
}
