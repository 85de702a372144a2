import { Unreachable } from "./loading.js";
import type { Failure, Reply } from "./worker/reply.js";
import type { Input, Output, Task } from "./worker/tasks.js";

/** What a task rejects with when it is cancelled. */
export class Cancelled extends Error {}

/** A worker that does one task at a time. It is kept between tasks, so its WASM is compiled once. */
export class Counter {
  private worker?: Worker;
  private reject?: (reason: Failure) => void;

  constructor(private readonly onProgress?: (fraction: number) => void) {}

  /** Cancels the task in hand and starts this one. Rejects with a `Failure`, or with `Cancelled`. */
  run<Name extends Task>(task: Name, input: Input<Name>, onItem?: (item: string) => void): Promise<Output<Name>> {
    this.cancel();
    this.worker ??= new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module" });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.reject = reject;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return this.onProgress?.(data.progress);
        if ("item" in data) return onItem?.(data.item);
        // A worker remembers a failed import, so only a new one tries again.
        if ("failure" in data && data.failure.unreachable) return this.end(data.failure);
        this.reject = undefined;
        if ("failure" in data) reject(data.failure);
        else resolve(data.output as Output<Name>);
      };
      worker.onerror = (event) =>
        this.end(event.message ? new Error(`the worker stopped: ${event.message}`) : new Unreachable());
      worker.postMessage({ task, input });
    });
  }

  cancel(): void {
    if (this.reject) this.end(new Cancelled());
  }

  private end(reason: Failure): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.reject?.(reason);
    this.worker = this.reject = undefined;
  }
}
