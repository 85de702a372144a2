// Advances the library's work with no breaks, as the worker has nothing else to do.

import { type Part, spread, type Task, type Work } from "../../work.js";
import { loaded } from "../loading.js";
import { reply } from "./reply.js";

export const MEMORY = 2 ** 30;
/** For the picture and the chart, which nobody asked for. */
export const EXTRAS_MEMORY = 2 ** 28;

const REPORT_MILLISECONDS = 100;

/** What a count would take. With `atLeast`, the figures are lower bounds. */
export interface Cost {
  seconds: number;
  bytes: number;
  atLeast?: boolean;
}

/** A count as text, since writing out a large number is slow too. `reason` says why it is 0. */
export interface Total {
  digits: string;
  milliseconds: number;
  reason?: string;
}

let reported = 0;

function onProgress(progress: number): void {
  if (performance.now() - reported < REPORT_MILLISECONDS) return;
  reported = performance.now();
  reply({ progress });
}

/** The library's driver brings the whole engine, which a small triangle does without. */
async function perform(tasks: Task[]): Promise<Part[]> {
  const { drive } = await loaded(import("../../jobs/drive.js"));
  return drive(spread(tasks), { threads: 0, maxMemory: MEMORY, onProgress });
}

export async function run<Result>(work: Work<Result>, onItem?: (item: unknown) => void): Promise<Result> {
  let next = work.next();
  while (!next.done) {
    const pause = next.value;
    if (pause.done !== undefined) onProgress(pause.done);
    if ("item" in pause) onItem?.(pause.item);
    next = work.next(pause.tasks && (await perform(pause.tasks)));
  }
  return next.value;
}

export async function timed<Result>(work: Work<Result>): Promise<[Result, milliseconds: number]> {
  const start = performance.now();
  return [await run(work), performance.now() - start];
}
