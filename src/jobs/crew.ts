// Threads that share one sweep's memory. The lead runs the sweep, and posts kernel calls for the members.
//
//   desk   0 status   1 kernel   2 result   3 pages of the memory   4 arguments...       (32 words a thread)

import { KERNELS, type Kernels, type Machine, ranges } from "../engine/sweep/machine.js";
import { binary } from "../wasm/generated/sweep-shared.js";
import { Heap } from "../wasm/heap.js";
import { instantiate } from "../wasm/load.js";
import { newMemory } from "../wasm/memory.js";

export interface Seat {
  memory: WebAssembly.Memory;
  desk: Int32Array;
}

const [IDLE, POSTED, CLAIMED, FAILED, CLOSED] = [0, 1, 2, 3, 4];
const DESK_WORDS = 32;
/** The next call mostly comes sooner than a sleeping thread could wake. */
const SPINS = 30_000;
/** A call takes well under a second. Waits are counted, not timed, so that a suspended process does no harm. */
const MAX_WAITS = 300;

export function crewMachine(threads: number, maxMemory: number, hire: (seat: Seat) => void): Machine {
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
  const desks = Array.from({ length: threads - 1 }, () => new Int32Array(new SharedArrayBuffer(4 * DESK_WORDS)));
  for (const desk of desks) hire({ memory, desk });

  const together: Machine["together"] = (kernel, calls) => {
    for (let i = 1; i < calls.length; i++) {
      const desk = desks[i - 1];
      desk[1] = KERNELS.indexOf(kernel);
      desk[3] = heap.words.length / 2 ** 14;
      desk.set(calls[i], 4);
      announce(desk, POSTED);
    }
    return calls.map((values, i) => {
      const desk = desks[i - 1];
      if (i === 0 || Atomics.compareExchange(desk, 0, POSTED, IDLE) === POSTED) return kernels[kernel](...values);
      if (waitWhile(desk, CLAIMED, MAX_WAITS) !== IDLE) throw new Error("a worker died, so the run stops");
      return desk[2];
    });
  };
  const release = (): void => {
    for (const desk of desks) announce(desk, CLOSED);
  };
  return { heap, kernels, threads, together, release };
}

/** A member's side. It returns when the lead closes the desk. */
export function attend({ memory, desk }: Seat): void {
  const kernels = instantiate<Kernels>(binary, memory);
  let pages = 0;
  while (waitWhile(desk, IDLE, Infinity) !== CLOSED) {
    if (Atomics.compareExchange(desk, 0, POSTED, CLAIMED) !== POSTED) continue;
    let status = FAILED;
    try {
      // Growing by nothing makes this thread see how far the lead has grown the memory.
      if (pages !== desk[3]) pages = memory.grow(0);
      desk[2] = kernels[KERNELS[desk[1]]](...desk.subarray(4, 16));
      status = IDLE;
    } finally {
      Atomics.compareExchange(desk, 0, CLAIMED, status);
      Atomics.notify(desk, 0);
    }
  }
}

function announce(desk: Int32Array, status: number): void {
  Atomics.store(desk, 0, status);
  Atomics.notify(desk, 0);
}

function waitWhile(desk: Int32Array, status: number, maxWaits: number): number {
  for (let turn = -SPINS; turn < maxWaits && Atomics.load(desk, 0) === status; turn++) {
    if (turn >= 0) Atomics.wait(desk, 0, status, 100);
  }
  return Atomics.load(desk, 0);
}
