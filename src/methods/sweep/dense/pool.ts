// Tiles, in as many buffers as it takes. One that has been read is the next to be written, so it is still in the cache.

import { OverBudget } from "../../../wasm/heap.js";
import { refused } from "../../../wasm/memory.js";

export const TILE_BYTES = 8192;
/** The number of the tile that is all zeros, and takes no memory. */
export const EMPTY = 0;

const CHUNK_BITS = 12;
const CHUNK_TILES = 2 ** CHUNK_BITS;
/** A large buffer starts 16 bytes into a page. Copying to whole pages is up to ten times quicker. */
const SKIPPED = 4080;
/** The words of the control block. A free tile starts with the number of the next free one. */
const [LOCK, FREE, TOP] = [0, 1, 2];

/** A pool as plain data, for any thread. */
export interface PoolData {
  chunks: Int32Array[];
  control: Int32Array;
  /** The most tiles. */
  limit: number;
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

  static of(bytes: number, shared: boolean): Pool {
    return new Pool({ chunks: [], control: newWords(3, shared), limit: Math.floor(bytes / TILE_BYTES) }, shared);
  }

  /** Makes room for so many more tiles, as far as the limit. The system gives a page only when it is first used. */
  reserve(tiles: number): void {
    const { chunks, control, limit } = this.data;
    while (CHUNK_TILES * chunks.length <= Math.min(control[TOP] + tiles, limit))
      chunks.push(newWords((SKIPPED + CHUNK_TILES * TILE_BYTES) / 4, this.shared).subarray(SKIPPED / 4));
  }

  words(tile: number): Int32Array {
    const at = (tile & (CHUNK_TILES - 1)) * (TILE_BYTES / 4);
    return this.data.chunks[tile >> CHUNK_BITS].subarray(at, at + TILE_BYTES / 4);
  }

  /** A tile with a copy of these words. Throws OverBudget past the limit. */
  store(words: Int32Array): number {
    const { chunks, control, limit } = this.data;
    this.lock();
    const reused = control[FREE];
    const tile = reused || ++control[TOP];
    const [chunk, at] = [chunks[tile >> CHUNK_BITS], (tile & (CHUNK_TILES - 1)) * (TILE_BYTES / 4)];
    if (reused) control[FREE] = chunk[at];
    this.unlock();
    if (tile > limit) throw new OverBudget(TILE_BYTES * tile, TILE_BYTES * limit);
    chunk.set(words, at);
    return tile;
  }

  free(tile: number): void {
    const { chunks, control } = this.data;
    this.lock();
    chunks[tile >> CHUNK_BITS][(tile & (CHUNK_TILES - 1)) * (TILE_BYTES / 4)] = control[FREE];
    control[FREE] = tile;
    this.unlock();
  }

  /** The buffers, as far as they have been used. */
  used(): Int32Array[] {
    const { chunks, control } = this.data;
    const words = ((control[TOP] + 1) * TILE_BYTES) / 4;
    return chunks
      .map((chunk, i) => chunk.subarray(0, Math.max(words - i * chunk.length, 0)))
      .filter(({ length }) => length > 0);
  }

  /** Takes over what `used` gave, and empties that list. The tiles that no table names are free. */
  restore(buffers: Uint8Array[], tables: readonly Int32Array[]): void {
    const { chunks, control, limit } = this.data;
    const top = buffers.reduce((bytes, { length }) => bytes + length, 0) / TILE_BYTES - 1;
    if (top > limit) throw new OverBudget(TILE_BYTES * top, TILE_BYTES * limit);
    this.reserve(top);
    for (let i = 0; buffers.length > 0; i++)
      new Uint8Array(chunks[i].buffer).set(buffers.shift() as Uint8Array, SKIPPED);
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
