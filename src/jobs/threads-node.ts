import { availableParallelism } from "node:os";
import { Worker, type WorkerOptions } from "node:worker_threads";
import type { Threads } from "./messages.js";
import { type PoolThread, pooledMachine } from "./thread-pool.js";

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

/** A thread that never starts claims no work, and the lead does that work itself. */
function spawnHelper(workerData?: PoolThread): Worker {
  const worker = spawn("./pool-thread.js", { workerData }).on("error", () => {});
  worker.unref();
  return worker;
}

export const poolOf: Threads["poolOf"] = (threads) => ({
  threads,
  machine: (maxMemory) => pooledMachine(threads, maxMemory, spawnHelper),
  team(length) {
    const members = Array.from({ length }, () => spawnHelper());
    return {
      post(order) {
        for (const member of members) member.postMessage(order);
      },
      close() {
        for (const member of members) member.terminate();
      },
    };
  },
});
