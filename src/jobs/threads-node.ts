import { availableParallelism } from "node:os";
import { Worker, type WorkerOptions } from "node:worker_threads";
import type { Threads } from "./messages.js";
import { pooledMachine } from "./thread-pool.js";

export const cores: Threads["cores"] = availableParallelism;

/** By default a worker reserves 512 MiB of addresses for code, which counts under ulimit -v. */
const resourceLimits = { codeRangeSizeMb: 64 };

/** The parent's flags stay behind: some, such as --input-type, would stop a worker from starting. */
function spawn(script: string, options?: WorkerOptions): Worker {
  return new Worker(new URL(script, import.meta.url), { execArgv: [], resourceLimits, ...options });
}

export const start: Threads["start"] = (onReport, onDeath) => {
  const worker = spawn("./worker-node.js");
  worker.on("message", onReport);
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
  return { send: (assignment) => worker.postMessage(assignment), stop: () => void worker.terminate() };
};

export const poolOf: Threads["poolOf"] = (threads) => (maxMemory) =>
  pooledMachine(threads, maxMemory, (workerData) => {
    // A thread that never starts claims no call, and the lead makes those calls itself.
    spawn("./pool-thread.js", { workerData })
      .on("error", () => {})
      .unref();
  });
