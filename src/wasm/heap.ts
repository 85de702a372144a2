import { LimitError } from "../errors.js";
import { showBytes } from "../math/figures.js";
import { grow, memoryLimit, PAGE } from "./memory.js";

/** Bytes of a heap. Any later allocation may move them, so read `at` afresh. */
export interface Block {
  at: number;
  bytes: number;
  /** Its place among the live blocks, or -1 once freed. */
  index: number;
}

/** What a 32-bit memory can hold, less a margin that keeps every end address below 2^32. */
export const MAX_HEAP = 2 ** 32 - 2 ** 24;

const ALIGNMENT = 64;

/** Tables would pass their budget. Whoever knows what they are for can say more. */
export class OverBudget extends LimitError {
  constructor(needed: number, allowed: number) {
    const reason = `the tables need over ${showBytes(needed)}, which is past the memory limit`;
    super(memoryLimit(reason, needed, allowed, allowed < MAX_HEAP ? ["memory", "narrower"] : ["narrower"]));
  }
}

/** Lays out tables in a WASM memory, past AssemblyScript's 1 GiB an object and within a budget. */
export class Heap {
  used = 0;
  budget = MAX_HEAP;
  /** The memory as words. Valid until the next allocation. */
  words: Int32Array;
  private top = PAGE;
  private gaps: { at: number; bytes: number }[] = [];
  private live: Block[] = [];

  constructor(
    readonly memory: WebAssembly.Memory,
    private readonly move: (to: number, from: number, bytes: number) => void,
    /** Hears of pages that the memory has just gained. */
    private readonly gained?: (at: number, bytes: number) => void,
  ) {
    this.words = new Int32Array(memory.buffer);
  }

  /** Forgets every block. */
  reset(budget: number): void {
    [this.used, this.top, this.gaps, this.budget] = [0, PAGE, [], Math.min(budget, MAX_HEAP)];
    this.live = [];
  }

  /** Uncleared bytes, or a LimitError past the budget. */
  allocate(wanted: number): Block {
    const bytes = Math.max(Math.ceil(wanted / ALIGNMENT), 1) * ALIGNMENT;
    if (this.used + bytes > this.budget) {
      throw new OverBudget(this.used + bytes, this.budget);
    }
    const block = { at: this.fromGap(bytes) ?? this.fromTop(bytes), bytes, index: this.live.length };
    this.used += bytes;
    this.live.push(block);
    return block;
  }

  /** A block with a copy of these words. */
  store(words: ArrayLike<number>): Block {
    const block = this.allocate(4 * words.length);
    this.words.set(words, block.at / 4);
    return block;
  }

  /** A view of a block's first bytes. Valid until the next allocation. */
  bytesOf(block: Block, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, block.at, length);
  }

  /** A function that frees every block made since now. */
  mark(): () => void {
    const older = new Set(this.live);
    return () => {
      for (const block of this.live.filter((live) => !older.has(live)).sort((a, b) => b.at - a.at)) this.free(block);
    };
  }

  /** Freeing a block twice is harmless. */
  free(block: Block | undefined): void {
    if (!block || block.index < 0) return;
    const last = this.live.pop() as Block;
    if (last !== block) this.live[block.index] = last;
    last.index = block.index;
    block.index = -1;
    this.used -= block.bytes;
    const { gaps } = this;
    const { at, bytes } = block;
    let index = 0;
    while (index < gaps.length && gaps[index].at < at) index++;
    const joinsBefore = index > 0 && gaps[index - 1].at + gaps[index - 1].bytes === at;
    const joinsAfter = index < gaps.length && gaps[index].at === at + bytes;
    if (joinsBefore) {
      gaps[index - 1].bytes += bytes + (joinsAfter ? gaps.splice(index, 1)[0].bytes : 0);
      if (at + bytes === this.top) this.top = (gaps.pop() as Block).at;
    } else if (joinsAfter) {
      gaps[index].at = at;
      gaps[index].bytes += bytes;
    } else if (at + bytes === this.top) this.top = at;
    else gaps.splice(index, 0, { at, bytes });
  }

  private fromGap(bytes: number): number | undefined {
    const index = this.gaps.findIndex((gap) => gap.bytes >= bytes);
    if (index < 0) return undefined;
    const gap = this.gaps[index];
    gap.at += bytes;
    gap.bytes -= bytes;
    if (gap.bytes === 0) this.gaps.splice(index, 1);
    return gap.at - bytes;
  }

  private fromTop(bytes: number): number {
    // Sliding blocks together is cheaper than touching new pages, and keeps the process near what it really uses.
    const wasted = this.top - PAGE - this.used;
    const grows = this.top + bytes > 4 * this.words.length;
    if (
      this.top - PAGE + bytes > this.budget ||
      this.gaps.length > 256 ||
      (grows && wasted > 2 ** 24 + this.used / 4)
    ) {
      this.compact();
    }
    const size = 4 * this.words.length;
    if (this.top + bytes > size) {
      const wanted = Math.max(this.top + bytes, Math.min(size + Math.min(size, 2 ** 26), this.budget));
      this.words = grow(this.memory, wanted);
      this.gained?.(size, 4 * this.words.length - size);
    }
    this.top += bytes;
    return this.top - bytes;
  }

  private compact(): void {
    [this.top, this.gaps] = [PAGE, []];
    for (const block of [...this.live].sort((a, b) => a.at - b.at)) {
      if (block.at !== this.top) this.move(this.top, block.at, block.bytes);
      block.at = this.top;
      this.top += block.bytes;
    }
  }
}
