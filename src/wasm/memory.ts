import { type Limit, LimitError, type Remedy } from "../errors.js";
import { showBytes } from "../math/figures.js";

export const PAGE = 65_536;
const MAX_PAGES = 65_536;
const FIRST_PAGES = 32;

/**
 * A small memory that can grow to `bytes`. V8 reserves 10 GiB of addresses for it, or under
 * --disable-wasm-trap-handler just those bytes. A LimitError says so where the system refuses.
 */
export function newMemory(bytes: number, shared = false): WebAssembly.Memory {
  const maximum = Math.min(Math.ceil(bytes / PAGE) + FIRST_PAGES, MAX_PAGES);
  try {
    return new WebAssembly.Memory({ initial: FIRST_PAGES, maximum, shared });
  } catch (cause) {
    const reason = "the system does not grant the address space that WASM reserves";
    const advice = "under a limit such as ulimit -v, start Node with --disable-wasm-trap-handler";
    throw new LimitError({ limit: "memory", reason, advice }, { cause });
  }
}

/** Makes a memory hold at least so many bytes, and returns it as words. Older views of it may be detached. */
export function grow(memory: WebAssembly.Memory, bytes: number): Int32Array {
  const missing = Math.ceil((bytes - memory.buffer.byteLength) / PAGE);
  try {
    if (missing > 0) memory.grow(missing);
  } catch (cause) {
    throw refused(bytes, cause);
  }
  return new Int32Array(memory.buffer);
}

export function refused(needed: number, cause: unknown): LimitError {
  const reason = `the system does not grant ${showBytes(needed)} of memory`;
  return new LimitError({ limit: "memory", reason, needed, unit: "bytes", remedies: ["smaller"] }, { cause });
}

export function memoryLimit(reason: string, needed: number, allowed: number, remedies: Remedy[]): Limit {
  return { limit: "memory", reason, needed, allowed, unit: "bytes", remedies };
}
