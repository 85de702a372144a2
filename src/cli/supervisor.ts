// The one place that ends a job at its limits. The job runs on a thread of its own, so it need not pause or know of them.
import { availableParallelism, constants } from "node:os";
import { parseArgs } from "node:util";
import type { MessagePort } from "node:worker_threads";
import { showBytes } from "../math/figures.js";
import { bytesIn, secondsIn } from "./limit-flags.js";
import { CLEAR_LINE, say, write } from "./terminal.js";

interface Limits {
  timeout: number;
  maxMemory: number;
  /** 0 if the flag is not given. */
  threads: number;
  /** There is a checkpoint. */
  saved: boolean;
}

const MB = 2 ** 20;
/** What the process may take beside its limit: for the runtime, for each thread, and as a share for gaps in the tables. */
const ALLOWANCE = { runtime: 200 * MB, thread: 24 * MB, share: 0.05 };
/** The heap's cap, in memory ceilings. V8 collects more often under a low cap, but may abort where it meets the cap. */
const HEAP_CAP = 2;
/** Under a low limit, V8's young generation gets half of its usual 48 MB. */
const TIGHT = { below: 128 * MB, young: 24 * MB };
const LOOK_MS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A thread that waits in a system call cannot be ended. After so long, the process is killed instead. */
const GRACE_MS = 1000;

/** The command itself refuses a bad value. */
export function limitsIn(args: string[]): Limits {
  const text = { type: "string", default: "" } as const;
  const options = { timeout: text, "max-memory": text, threads: text, checkpoint: text };
  const { values } = parseArgs({ args, options, strict: false });
  return {
    timeout: secondsIn(String(values.timeout)),
    maxMemory: bytesIn(String(values["max-memory"])),
    threads: Number(values.threads) || 0,
    saved: values.checkpoint !== "",
  };
}

/** Starts this file again on a second thread, which runs the `job`. The process exits with the job's code, or with 3 at a limit. */
export function supervised(job: () => void, limits: Limits): void {
  const { parentPort: supervisor } = process.getBuiltinModule("node:worker_threads");
  if (supervisor) {
    borrowStreams(supervisor);
    job();
  } else supervise(limits);
}

/** A thread's own streams have no input, and hold output back while it works. */
function borrowStreams(port: MessagePort): void {
  async function* pieces(): AsyncGenerator<Buffer> {
    for (;;) {
      port.postMessage("read");
      const piece = await new Promise<Uint8Array | null>((resolve) => port.once("message", resolve));
      if (!piece) return;
      yield Buffer.from(piece);
    }
  }
  const { Readable, Writable } = process.getBuiltinModule("node:stream");
  Object.defineProperty(process, "stdin", { value: Readable.from(pieces(), { objectMode: false }) });
  for (const stream of [1, 2] as const) {
    const direct = new Writable({ write: (bytes, _encoding, done) => done(void write(stream, bytes)) });
    process[stream === 1 ? "stdout" : "stderr"].write = direct.write.bind(direct);
  }
}

function supervise({ timeout, maxMemory, threads, saved }: Limits): void {
  if (process.permission?.has("worker") === false) {
    say("--timeout and --max-memory need a thread to watch the job: start Node with --allow-worker");
    process.exit(1);
  }
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // A run that goes on from a checkpoint also holds the saved states for a while.
  const tables = maxMemory * (1 + ALLOWANCE.share + Number(saved));
  const ceiling = tables + ALLOWANCE.runtime + (threads || availableParallelism()) * ALLOWANCE.thread;
  const heap = maxMemory > 0 && { maxOldGenerationSizeMb: Math.min((HEAP_CAP * ceiling) / MB, 2 ** 20) };
  const young = maxMemory > 0 && maxMemory < TIGHT.below && { maxYoungGenerationSizeMb: TIGHT.young / MB };
  const job = new Worker(__filename, {
    argv: process.argv.slice(2),
    resourceLimits: { ...heap, ...young, codeRangeSizeMb: 64 },
  });
  let stopping = false;
  const stop = (status: number, message?: string): void => {
    if (stopping) return;
    stopping = true;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    if (message) say(message);
    setTimeout(() => process.kill(process.pid, "SIGKILL"), GRACE_MS);
    job.terminate().then(() => process.exit(status));
  };
  const overMemory = (): void =>
    stop(
      3,
      `the job needs more than the memory limit of ${showBytes(maxMemory)}: raise --max-memory, or choose a smaller problem`,
    );

  // Opening the stream makes a write to a full pipe return, so that the job can be ended there too.
  void process.stdout;
  let input: AsyncIterator<Uint8Array> | undefined;
  job.on("message", () => {
    input ??= process.stdin[Symbol.asyncIterator]();
    input.next().then(
      ({ value }) => job.postMessage(value ?? null),
      (error) => stop(1, `standard input: ${error.message}`),
    );
  });
  job.on("exit", (status) => stopping || process.exit(status));
  job.on("error", (error: NodeJS.ErrnoException) =>
    error?.code === "ERR_WORKER_OUT_OF_MEMORY" && maxMemory > 0
      ? overMemory()
      : stop(1, error?.message ?? String(error)),
  );
  for (const signal of process.pid === 1 ? (["SIGINT", "SIGTERM"] as const) : [])
    process.on(signal, () => stop(128 + constants.signals[signal]));

  const advice = `raise --timeout, or ${saved ? "run the same command to go on from the last save, if any" : "see the cost with --plan"}`;
  if (timeout > 0 && timeout * 1000 < LONGEST_TIMER_MS)
    setTimeout(() => stop(3, `the time limit of ${timeout} s is up: ${advice}`), timeout * 1000);
  if (maxMemory > 0) setInterval(() => process.memoryUsage.rss() > ceiling && overMemory(), LOOK_MS);
}
