// Tiles, in a WASM memory and past its 4 GiB in as many buffers as it takes.
// One that has been read is the next to be written, so it is still in the cache.

import { MAX_HEAP, OverBudget } from "../../../wasm/heap.js";
import { grow, newMemory, PAGE, refused } from "../../../wasm/memory.js";

export const TILE_BYTES = 8192;
const TILE_WORDS = TILE_BYTES / 4;
/** The number of the tile that is all zeros, and takes no memory. */
export const EMPTY = 0;

const CHUNK_BITS = 12;
const CHUNK_TILES = 2 ** CHUNK_BITS;
/** A large buffer starts 16 bytes into a page. Copying to whole pages is up to ten times quicker. */
const SKIPPED = 4080;
/** The words of the control block. A free tile starts with the number of the next free one. */
const [LOCK, FREE, TOP, DESKS] = [0, 1, 2, 3];
/** The most bytes of a desk in the pool's memory, and of all desks as a share of the pool. */
const DESK = { bytes: 2 ** 26, share: 1 / 16 };

/** A pool as plain data, for any thread. */
export interface PoolData {
  chunks: Int32Array[];
  control: Int32Array;
  /** The most tiles. */
  limit: number;
  /** It has a desk for each thread, and from the address `start` on the first `near` tiles. */
  memory: WebAssembly.Memory;
  deskBytes: number;
  start: number;
  near: number;
}

export function newWords(length: number, shared: boolean): Int32Array {
  try {
    return new Int32Array(new (shared ? SharedArrayBuffer : ArrayBuffer)(4 * length));
  } catch (cause) {
    throw refused(4 * length, cause);
  }
}

export class Pool {
  constructor(
    readonly data: PoolData,
    readonly shared: boolean,
  ) {}

  /** A panel that works in its tiles holds them instead of a copy on its desk, so the desks' bytes add to the limit. */
  static of(bytes: number, threads: number): Pool {
    const desks = DESK.share * Math.min(bytes, MAX_HEAP);
    const deskBytes = TILE_BYTES * Math.floor(Math.min(DESK.bytes, desks / threads) / TILE_BYTES);
    const start = PAGE + threads * deskBytes;
    const limit = Math.floor((bytes + threads * deskBytes) / TILE_BYTES);
    const near = Math.min(limit + 1, CHUNK_TILES * Math.floor((MAX_HEAP - start) / TILE_BYTES / CHUNK_TILES));
    const shared = threads > 1;
    const memory = newMemory(start + TILE_BYTES * near, shared);
    return new Pool({ chunks: [], control: newWords(4, shared), limit, memory, deskBytes, start, near }, shared);
  }

  /** Makes room for so many more tiles, as far as the limit. The system gives a page only when it is first used. */
  reserve(tiles: number): void {
    const { chunks, control, limit, memory, start, near } = this.data;
    const last = Math.min(control[TOP] + tiles, limit);
    if (last < CHUNK_TILES * chunks.length) return;
    if (CHUNK_TILES * chunks.length < near) {
      // Each growth brings a garbage collection nearer, so there are few.
      const held = Math.min(2 * CHUNK_TILES * Math.ceil((last + 1) / CHUNK_TILES), near);
      const words = grow(memory, start + TILE_BYTES * held).subarray(start / 4, start / 4 + TILE_WORDS * held);
      for (let tile = 0; tile < held; tile += CHUNK_TILES)
        chunks[tile / CHUNK_TILES] = words.subarray(TILE_WORDS * tile, TILE_WORDS * (tile + CHUNK_TILES));
    }
    while (CHUNK_TILES * chunks.length <= last)
      chunks.push(newWords(SKIPPED / 4 + CHUNK_TILES * TILE_WORDS, this.shared).subarray(SKIPPED / 4));
  }

  /** The address of a desk that no other thread has. */
  claimDesk(): number {
    return PAGE + this.data.deskBytes * Atomics.add(this.data.control, DESKS, 1);
  }

  words(tile: number): Int32Array {
    const at = (tile & (CHUNK_TILES - 1)) * TILE_WORDS;
    return this.data.chunks[tile >> CHUNK_BITS].subarray(at, at + TILE_WORDS);
  }

  /** A tile that is not cleared. Throws OverBudget past the limit. */
  take(): number {
    const { chunks, control, limit } = this.data;
    this.lock();
    const reused = control[FREE];
    const tile = reused || ++control[TOP];
    if (reused) control[FREE] = chunks[tile >> CHUNK_BITS][(tile & (CHUNK_TILES - 1)) * TILE_WORDS];
    this.unlock();
    if (tile > limit) throw new OverBudget(TILE_BYTES * tile, TILE_BYTES * limit);
    return tile;
  }

  free(tile: number): void {
    const { chunks, control } = this.data;
    this.lock();
    chunks[tile >> CHUNK_BITS][(tile & (CHUNK_TILES - 1)) * TILE_WORDS] = control[FREE];
    control[FREE] = tile;
    this.unlock();
  }

  /** The buffers, as far as they have been used. */
  used(): Int32Array[] {
    const { chunks, control } = this.data;
    const words = ((control[TOP] + 1) * TILE_BYTES) / 4;
    return chunks
      .map((chunk, i) => chunk.subarray(0, Math.max(words - i * CHUNK_TILES * TILE_WORDS, 0)))
      .filter(({ length }) => length > 0);
  }

  /** Takes over what `used` gave, and empties that list. The tiles that no table names are free. */
  restore(buffers: Uint8Array[], tables: readonly Int32Array[]): void {
    const { chunks, control, limit } = this.data;
    const top = buffers.reduce((bytes, { length }) => bytes + length, 0) / TILE_BYTES - 1;
    if (top > limit) throw new OverBudget(TILE_BYTES * top, TILE_BYTES * limit);
    for (let i = 0; buffers.length > 0; i++) {
      // Growing step by step makes V8 collect the buffers that have been copied.
      this.reserve(CHUNK_TILES * i);
      new Uint8Array(chunks[i].buffer, chunks[i].byteOffset, chunks[i].byteLength).set(buffers.shift() as Uint8Array);
    }
    control[TOP] = top;
    const named = new Uint8Array(top + 1);
    for (const table of tables) for (const tile of table) named[tile] = 1;
    for (let tile = top; tile > EMPTY; tile--) if (!named[tile]) this.free(tile);
  }

  private lock(): void {
    while (this.shared && Atomics.compareExchange(this.data.control, LOCK, 0, 1) !== 0);
  }

  private unlock(): void {
    if (this.shared) Atomics.store(this.data.control, LOCK, 0);
  }
}
