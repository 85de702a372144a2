// Questions as promises.

import { integer, isRecord } from "../arguments.js";
import { type Options, settle } from "../options.js";
import type { Work } from "../work.js";
import { type Driver, drive } from "./drive.js";

/** The options that every question of `latticount/async` takes: those of `latticount`, and three more. */
export interface AsyncOptions extends Options {
  /** How many threads may count, up to 256. Default: the cores available. With 0, no worker is started. */
  threads?: number;
  /** Aborting stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the fraction that is done, which never falls and ends at 1. */
  onProgress?(fraction: number): void;
}

export async function driverFor(options: AsyncOptions): Promise<Driver> {
  const { maxMemory } = settle(isRecord(options as unknown) ? { maxMemory: options.maxMemory } : options);
  const threads = Math.min(Number(integer(options.threads ?? (await import("#threads")).cores(), "threads", 0)), 256);
  let reported = -1;
  // A question may have several runs, such as a check after the count, so only its end is 1.
  const onProgress = (fraction: number): void => {
    if (Math.min(fraction, 0.999) <= reported) return;
    reported = Math.min(fraction, 0.999);
    options.onProgress?.(reported);
  };
  return { threads, maxMemory, signal: options.signal, onProgress };
}

export async function answer<Result>(work: Work<Result>, options: AsyncOptions = {}): Promise<Result> {
  const result = await drive(work, await driverFor(options));
  options.onProgress?.(1);
  return result;
}

/** A question as a function that gives a promise. Its options come last, and are its first parameter with a default. */
export function promised<Args extends unknown[], Own, Result>(
  work: (...args: [...Args, options?: Own]) => Work<Result>,
): (...args: [...Args, options?: Own & AsyncOptions]) => Promise<Result> {
  return async (...args) => answer(work(...args), args[work.length] as AsyncOptions);
}
