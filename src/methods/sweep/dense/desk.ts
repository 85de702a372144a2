// A thread's kernels, and its room to work on a panel. In the pool's memory, the kernels reach the tiles where they lie.
// A panel that is too large for that desk gets a memory of its own, and its tiles are copied there and back.

import { binary } from "../../../wasm/generated/dense.js";
import { MAX_HEAP, OverBudget } from "../../../wasm/heap.js";
import { instantiate } from "../../../wasm/load.js";
import { grow, newMemory, PAGE } from "../../../wasm/memory.js";
import { EMPTY, type Pool, TILE_BYTES } from "./pool.js";
import { SLOT_BYTES } from "./program.js";

type Kernels = Record<
  | "run"
  | "runTerms"
  | "runBest"
  | "runDoubles"
  | "fetchPages"
  | "scatter"
  | "pack"
  | "packDoubles"
  | "fold"
  | "digits"
  | "dot"
  | "dotDoubles"
  | "transpose",
  (...values: number[]) => number
>;

/** A desk in some memory. */
interface Place {
  memory: WebAssembly.Memory;
  kernels: Kernels;
  start: number;
  /** How far the desk can grow. */
  capacity: number;
}

const FIRST_CAPACITY = 2 ** 27;

export class Desk {
  pool = {} as Pool;
  kernels = {} as Kernels;
  words: Int32Array = new Int32Array();
  /** What the start of the desk holds, as far as its user knows. */
  loaded: object | undefined;
  /** Three tiles: one that stays all zeros, one for the carries, and one for a tile on its way. */
  zeros = 0;
  carries = 0;
  staged = 0;
  /** A table whose one page is the zeros. */
  noPages = 0;
  private inPool: Place | undefined;
  private apart: Place | undefined;
  /** The tiles below this number are in the desk's memory. */
  private near = 0;

  constructor(private readonly poolBinary = binary) {}

  /** Makes room for parts of so many bytes, and returns their addresses. Throws OverBudget past 4 GiB. */
  layOut(pool: Pool, sizes: readonly number[]): number[] {
    let end = 0;
    const offsets = [TILE_BYTES, TILE_BYTES, TILE_BYTES, 4, ...sizes].map((bytes) => {
      const at = end;
      end += SLOT_BYTES * Math.ceil(bytes / SLOT_BYTES);
      return at;
    });
    const { memory, kernels, start } = this.placeFor(pool, end);
    if (kernels !== this.kernels) this.loaded = undefined;
    [this.pool, this.kernels] = [pool, kernels];
    this.near = kernels === this.inPool?.kernels ? pool.data.near : 0;
    this.words = grow(memory, start + end);
    const [zeros, carries, staged, noPages, ...parts] = offsets.map((offset) => start + offset);
    Object.assign(this, { zeros, carries, staged, noPages });
    this.words[noPages / 4] = zeros;
    return parts;
  }

  /** Where the kernels find a tile of the pool, or 0 if they cannot reach it. */
  addressOf(tile: number): number {
    return tile < this.near ? this.pool.data.start + TILE_BYTES * tile : 0;
  }

  /** The address of a tile, or else that of a copy at `spare`. */
  fetch(tile: number, spare: number): number {
    if (tile === EMPTY) return this.zeros;
    if (tile < this.near) return this.addressOf(tile);
    this.words.set(this.pool.words(tile), spare / 4);
    return spare;
  }

  /** The address of a transposed copy of a tile. It may overwrite the tile at `spare`. */
  transposed(tile: number, spare: number): number {
    this.kernels.transpose(this.fetch(tile, spare), this.staged);
    return this.staged;
  }

  /** Finishes a tile that was written at its address, or for want of one at `spare`. */
  keep(tile: number, spare: number): number {
    if (tile >= this.near) this.pool.words(tile).set(this.words.subarray(spare / 4, (spare + TILE_BYTES) / 4));
    return tile;
  }

  private placeFor(pool: Pool, bytes: number): Place {
    const { memory, deskBytes } = pool.data;
    if (bytes <= deskBytes) {
      this.inPool ??= { memory, kernels: instantiate(this.poolBinary, memory), start: pool.claimDesk(), capacity: 0 };
      // Growing by nothing makes this thread see how far the main thread has grown the memory.
      if (pool.shared && pool !== this.pool) this.inPool.memory.grow(0);
      return this.inPool;
    }
    if (bytes > MAX_HEAP) throw new OverBudget(bytes, MAX_HEAP);
    // A memory reserves its addresses at once, so a much larger panel gets a new one.
    if (!this.apart || bytes > this.apart.capacity) {
      const capacity = Math.max(8 * bytes, FIRST_CAPACITY);
      const memory = newMemory(capacity);
      this.apart = { memory, kernels: instantiate(binary, memory), start: PAGE, capacity };
    }
    return this.apart;
  }
}
