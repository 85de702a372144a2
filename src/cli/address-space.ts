// Cluster schedulers limit a job's address space (ulimit -v), of which V8 would reserve 10 GiB for each WASM memory.
import { readFileSync } from "node:fs";

const FLAG = "--disable-wasm-trap-handler";
/** Node's own reservations, and each further thread's. */
const NODE_BYTES = 1.25 * 2 ** 30;
const THREAD_BYTES = 2 ** 28;
/** Room for V8's reservations on every thread. */
const AMPLE = 2 ** 42;

/** The bytes of address space that this process may take. */
const limit = addressLimit();

function addressLimit(): number {
  try {
    return Number(/^Max address space\s+(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1"))?.[1] ?? Infinity);
  } catch {
    // Only Linux enforces a limit, and a sandbox may hide it.
    return Infinity;
  }
}

/** Whether the command must start again under the flag, which V8 reads only as it starts. */
export function mustRestart(): boolean {
  return limit < AMPLE && ![...process.execArgv, process.env.NODE_OPTIONS].join().includes(FLAG);
}

/** Runs the same command under the flag, and ends as the new process does. */
export function restart(): void {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, [FLAG, ...process.execArgv, ...process.argv.slice(1)], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => {
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
    else process.exit(code);
  });
}

/** The most threads and memory that fit the limit, if there is one. A memory is reserved whole, and the last may not be freed yet. */
export function withinAddressSpace(): { threads: number; maxMemory: number } | undefined {
  if (limit >= AMPLE) return undefined;
  const spare = Math.max(limit - NODE_BYTES, 2 ** 27);
  return { threads: Math.max(Math.floor(spare / 5 / THREAD_BYTES), 1), maxMemory: Math.floor(spare / 2.5) };
}
