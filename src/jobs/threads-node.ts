import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { binary } from "../wasm/generated/dense-shared.js";
import type { Threads } from "./messages.js";
import { type PoolThread, pooledMachine } from "./thread-pool.js";

/** Code that runs worker-node.ts. The build puts it here, as a program's bundler would leave a file of its own behind. */
declare const WORKER_SOURCE: string;

/** A worker performs tasks, or joins a pool for dense blocks or for hashed states. */
export type Role = "tasks" | "dense" | PoolThread;

/** Node's permission model may forbid workers. */
export const cores: Threads["cores"] = () => (process.permission?.has("worker") === false ? 0 : availableParallelism());

/** By default a worker reserves 512 MiB of addresses for code, which counts under ulimit -v. */
const resourceLimits = { codeRangeSizeMb: 64 };

/** The parent's flags stay behind: some, such as --input-type, would stop a worker from starting. */
function spawn(role: Role): Worker {
  const workerData = { role, source: WORKER_SOURCE };
  return new Worker(WORKER_SOURCE, { eval: true, execArgv: [], resourceLimits, workerData });
}

export const start: Threads["start"] = (onReport, onDeath) => {
  const worker = spawn("tasks");
  worker.on("message", onReport);
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
  return { send: (assignment) => worker.postMessage(assignment), stop: () => void worker.terminate() };
};

/** A thread that never starts claims no work, and the main thread does that work itself. */
function spawnHelper(role: Role): Worker {
  const worker = spawn(role).on("error", () => {});
  worker.unref();
  return worker;
}

export const poolOf: Threads["poolOf"] = (threads) => ({
  threads,
  machine: (maxMemory) => pooledMachine(threads, maxMemory, spawnHelper),
  threadPool(length) {
    const members = Array.from({ length }, () => spawnHelper("dense"));
    return {
      size: length,
      binary,
      post(message) {
        for (const member of members) member.postMessage(message);
      },
      close() {
        for (const member of members) member.terminate();
      },
    };
  },
});
