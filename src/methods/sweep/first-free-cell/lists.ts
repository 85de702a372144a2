// The lists of assembly/sweep/first-free-cell.ts. Their pages name each other by address, so nothing is ever given back
// to the heap, which therefore moves nothing.

import type { Block } from "../../../wasm/heap.js";
import { type Machine, zeroed } from "../../../wasm/machine.js";

export const ENTRY_BYTES = 24;
const PAGE = 4096;
const PAGE_HEAD = 16;
/** The fewest free pages with which a kernel is called, and the most that a thread gets at once. */
const [LEAST_PAGES, MOST_PAGES] = [160, 1024];

/** One thread's. */
export interface Desk {
  at: number;
  lists: number;
  table: Block;
}

export class Lists {
  readonly desks: Desk[];
  private readonly stride: number;

  constructor(
    private readonly machine: Machine,
    sites: number,
    readonly buckets: number,
  ) {
    this.stride = 64 * Math.ceil((8 * buckets * sites) / 64);
    const { at } = zeroed(machine, this.stride * machine.threads);
    this.desks = Array.from({ length: machine.threads }, (_, thread) => ({
      at: zeroed(machine, 64 + 16 * 128).at,
      lists: at + this.stride * thread,
      table: machine.heap.allocate(PAGE),
    }));
  }

  /** The bits of the largest top limb so far. */
  get topBits(): number {
    return Math.max(...this.desks.map(({ at }) => this.machine.heap.words[at / 4 + 2]));
  }

  listOf({ lists }: Desk, site: number, bucket = 0): number {
    return lists + 8 * (this.buckets * site + bucket);
  }

  /** The entries of all threads. */
  countOf(site: number, bucket: number): number {
    return this.desks.reduce(
      (count, desk) => count + this.machine.heap.words[this.listOf(desk, site, bucket) / 4 + 1],
      0,
    );
  }

  /** Adds up some buckets, each into the table of a desk, and returns their numbers of states. */
  gather(site: number, buckets: readonly number[]): number[] {
    const { heap, threads, together } = this.machine;
    const calls = buckets.map((bucket, thread) => {
      const [desk, slots] = [this.desks[thread], Math.ceil(1.2 * this.countOf(site, bucket)) + 1];
      if (ENTRY_BYTES * slots > desk.table.bytes) {
        this.donate(desk, desk.table);
        desk.table = heap.allocate(1.5 * ENTRY_BYTES * slots);
      }
      return [desk.at, this.listOf(this.desks[0], site, bucket), this.stride, threads, desk.table.at, slots];
    });
    return together("gather", calls);
  }

  /** Makes sure that a desk has pages for a call. */
  supply(desk: Desk): void {
    const { heap } = this.machine;
    if (heap.words[desk.at / 4 + 1] >= LEAST_PAGES) return;
    this.donate(desk, heap.allocate(PAGE * Math.ceil(LEAST_PAGES + 1 + Math.min(heap.used / PAGE / 16, MOST_PAGES))));
  }

  /** A copy of the entries of all threads. */
  read(site: number, bucket: number): Uint8Array {
    const { words, memory } = this.machine.heap;
    const entries = new Uint8Array(ENTRY_BYTES * this.countOf(site, bucket));
    let filled = 0;
    for (const desk of this.desks) {
      for (let end = words[this.listOf(desk, site, bucket) / 4] >>> 0; end > 0; ) {
        const page = PAGE * Math.floor((end - 1) / PAGE);
        entries.set(new Uint8Array(memory.buffer, page + PAGE_HEAD, end - page - PAGE_HEAD), filled);
        filled += end - page - PAGE_HEAD;
        end = words[page / 4] >>> 0;
      }
    }
    return entries;
  }

  write(site: number, bucket: number, entries: Uint8Array): void {
    const { heap, kernels } = this.machine;
    const desk = this.desks[bucket % this.desks.length];
    const piece = ENTRY_BYTES * Math.floor(PAGE / ENTRY_BYTES);
    for (let at = 0; at < entries.length; at += piece) {
      const part = entries.subarray(at, at + piece);
      this.supply(desk);
      heap.bytesOf(desk.table, part.length).set(part);
      kernels.appendAll(desk.at, this.listOf(desk, site, bucket), desk.table.at, desk.table.at + part.length);
    }
  }

  private donate(desk: Desk, { at, bytes }: Block): void {
    this.machine.kernels.freePages(desk.at, PAGE * Math.ceil(at / PAGE), PAGE * Math.floor((at + bytes) / PAGE));
  }
}
