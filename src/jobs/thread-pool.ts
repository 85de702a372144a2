// Threads that share one sweep's memory. The main thread runs the sweep, and posts kernel calls for the others.

import { binary } from "../wasm/generated/sweep-shared.js";
import { Heap } from "../wasm/heap.js";
import { instantiate } from "../wasm/load.js";
import { KERNELS, type Kernels, type Machine, ranges } from "../wasm/machine.js";
import { newMemory } from "../wasm/memory.js";

/** What a thread of the pool is started with. */
export interface PoolThread {
  memory: WebAssembly.Memory;
  control: Int32Array;
}

const [IDLE, POSTED, CLAIMED, FAILED, CLOSED] = [0, 1, 2, 3, 4];
/** The words of a thread's shared control block. */
const [STATUS, KERNEL, RESULT, PAGES, ARGUMENTS] = [0, 1, 2, 3, 4];
const CONTROL_WORDS = 32;
/** The next call mostly comes sooner than a sleeping thread could wake. */
const SPINS = 30_000;
/** A call takes well under a second. Waits are counted, not timed, so that a suspended process does no harm. */
const MAX_WAITS = 300;

export function pooledMachine(threads: number, maxMemory: number, start: (thread: PoolThread) => void): Machine {
  const memory = newMemory(maxMemory, true);
  const kernels = instantiate<Kernels>(binary, memory);
  // The first use of a page is slow, so all threads share that.
  const heap: Heap = new Heap(memory, kernels.move, (at, bytes) => {
    together(
      "warm",
      ranges(at / 4096, (at + bytes) / 4096, threads, 64).map(([from, to]) => [4096 * from, 4096 * (to - from)]),
    );
  });
  heap.reset(maxMemory);
  const controls = Array.from({ length: threads - 1 }, () => new Int32Array(new SharedArrayBuffer(4 * CONTROL_WORDS)));
  for (const control of controls) start({ memory, control });

  const together: Machine["together"] = (kernel, calls) => {
    for (let i = 1; i < calls.length; i++) {
      const control = controls[i - 1];
      control[KERNEL] = KERNELS.indexOf(kernel);
      control[PAGES] = heap.words.length / 2 ** 14;
      control.set(calls[i], ARGUMENTS);
      announce(control, POSTED);
    }
    return calls.map((values, i) => {
      const control = controls[i - 1];
      if (i === 0 || Atomics.compareExchange(control, STATUS, POSTED, IDLE) === POSTED)
        return kernels[kernel](...values);
      if (waitWhile(control, CLAIMED, MAX_WAITS) !== IDLE) throw new Error("a worker died, so the run stops");
      return control[RESULT];
    });
  };
  const release = (): void => {
    for (const control of controls) announce(control, CLOSED);
  };
  return { heap, kernels, threads, together, release };
}

/** Another thread's side. It returns when the main thread closes the pool. */
export function attend({ memory, control }: PoolThread): void {
  const kernels = instantiate<Kernels>(binary, memory);
  let pages = 0;
  while (waitWhile(control, IDLE, Infinity) !== CLOSED) {
    if (Atomics.compareExchange(control, STATUS, POSTED, CLAIMED) !== POSTED) continue;
    let status = FAILED;
    try {
      // Growing by nothing makes this thread see how far the main thread has grown the memory.
      if (pages !== control[PAGES]) pages = memory.grow(0);
      control[RESULT] = kernels[KERNELS[control[KERNEL]]](...control.subarray(ARGUMENTS, ARGUMENTS + 12));
      status = IDLE;
    } finally {
      Atomics.compareExchange(control, STATUS, CLAIMED, status);
      Atomics.notify(control, STATUS);
    }
  }
}

function announce(control: Int32Array, status: number): void {
  Atomics.store(control, STATUS, status);
  Atomics.notify(control, STATUS);
}

function waitWhile(control: Int32Array, status: number, maxWaits: number): number {
  for (let turn = -SPINS; turn < maxWaits && Atomics.load(control, STATUS) === status; turn++) {
    if (turn >= 0) Atomics.wait(control, STATUS, status, 100);
  }
  return Atomics.load(control, STATUS);
}
