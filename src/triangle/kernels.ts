import { binary } from "../wasm/generated/corner.js";
import { instantiate } from "../wasm/load.js";
import { grow, newMemory } from "../wasm/memory.js";

/** The exports of assembly/corner, which documents them. Places are byte addresses. */
export interface CornerKernels {
  configure(at: number, entryBytes: number): void;
  step(to: number, from: number, stride: number, bytes: number, left: number): void;
  stepFromUnlike(at: number, stride: number, bytes: number): void;
  complement(at: number, stride: number, bytes: number, groups: number): void;
  crossRow(table: number, bytes: number, steps: number): void;
  gather(
    to: number,
    from: number,
    rows: number,
    rowBytes: number,
    pattern: number,
    period: number,
    count: number,
  ): void;
  splitInTwo(to: number, gap: number, from: number, orbits: number): void;
  splitInThree(to: number, gap: number, from: number, orbits: number): void;
  clearPadding(block: number, order: number): void;
  storeRow(block: number, row: number, from: number, prime: number): void;
  diagonalCubes(block: number, order: number, prime: number): number;
  traceBand(
    block: number,
    iFrom: number,
    iTo: number,
    jFrom: number,
    jTo: number,
    firstStep: number,
    prime: number,
  ): number;
}

export interface Machine {
  kernels: CornerKernels;
  memory: WebAssembly.Memory;
  /** The bytes to which the memory can grow. */
  room: number;
}

const LEAST_ROOM = 2 ** 26;

// Fresh pages are slow to touch, so the next task takes over the last one's. The collector may free them meanwhile.
let idle: WeakRef<Machine> | undefined;

/** Kernels over at least this much memory, with arbitrary contents, for the caller alone until it releases them. */
export function acquire(bytes: number): Machine {
  const kept = idle?.deref();
  const machine = kept && kept.room >= bytes ? kept : start(bytes);
  idle = undefined;
  grow(machine.memory, bytes);
  return machine;
}

function start(bytes: number): Machine {
  const room = Math.max(bytes, LEAST_ROOM);
  const memory = newMemory(room);
  return { kernels: instantiate<CornerKernels>(binary, memory), memory, room };
}

export function release(machine: Machine): void {
  idle = new WeakRef(machine);
}
