import { checkSize, LimitError } from "../../../errors.js";
import { sum } from "../../../math/integers.js";
import type { Block } from "../../../wasm/heap.js";
import { type Machine, zeroed } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { StateSpace } from "../space.js";
import type { Cover } from "./cover.js";
import { MOVES_EACH, mirrorTable, programsAt } from "./programs.js";

/** This sweep has no threads and no snapshots, so it gives up after so many entries, which take some seconds. */
export const MAX_ENTRIES = 200_000_000;
export const ENTRY_BYTES = 24;
/** So many states in one call. */
const CHUNK = 2 ** 15;

/** The entries filed under one site. */
interface List {
  block: Block;
  count: number;
}

export class FirstFreeCell implements StateSpace<void> {
  private site = 0;
  private spent = 0;
  private readonly lists: List[];
  private readonly cursors: Block;
  private readonly filter: Block;
  private readonly mirror: Block;

  constructor(
    private readonly machine: Machine,
    private readonly cover: Cover,
  ) {
    const { heap, kernels } = machine;
    this.lists = Array.from({ length: cover.made.length + 1 }, () => ({
      block: heap.allocate(4 * MOVES_EACH * ENTRY_BYTES),
      count: 0,
    }));
    this.cursors = heap.allocate(8 * this.lists.length);
    this.filter = heap.allocate(kernels.scratchBytes());
    this.mirror = heap.store(mirrorTable(cover));
    heap.words.set([0, 0, 1, 0, 0, 0], this.lists[0].block.at / 4);
    this.lists[0].count = 1;
  }

  get finished(): boolean {
    return this.site === this.cover.made.length;
  }

  get states(): number {
    return this.lists[this.site].count;
  }

  get progress(): number {
    return this.site / this.cover.made.length;
  }

  *advance(): Work<void> {
    for (const code of programsAt(this.cover, this.site)) yield* this.file(code);
    this.machine.heap.free(this.lists[this.site].block);
    this.gather(this.lists[++this.site]);
  }

  /** Files the successors by one program. */
  private *file(code: number[]): Work<void> {
    const { heap, kernels } = this.machine;
    const { cover, site, cursors } = this;
    const source = this.lists[site];
    const program = heap.store(code);
    const ahead = this.lists.slice(site + 1, site + cover.span + (cover.mirror?.length ?? 0) + 1);
    for (let done = 0; done < source.count; ) {
      for (const list of ahead) {
        if (ENTRY_BYTES * (list.count + 2 * MOVES_EACH) < list.block.bytes) continue;
        const larger: Block = heap.allocate(2 * list.block.bytes);
        kernels.move(larger.at, list.block.at, ENTRY_BYTES * list.count);
        heap.free(list.block);
        list.block = larger;
      }
      const ends = ahead.flatMap(({ block, count }) => [
        block.at + ENTRY_BYTES * count,
        block.at + block.bytes - ENTRY_BYTES * (MOVES_EACH + 2),
      ]);
      heap.words.set(ends, cursors.at / 4 + 2);
      const end = Math.min(done + CHUNK, source.count);
      done = kernels.fileSuccessors(program.at, source.block.at, done, end, cursors.at, this.filter.at, this.mirror.at);
      ahead.forEach((list, i) => {
        list.count = (heap.words[cursors.at / 4 + 2 * (i + 1)] - list.block.at) / ENTRY_BYTES;
      });
      if (done < source.count) yield {};
    }
    heap.free(program);
  }

  /** The counts of the finished states that have used each supply that must be used. */
  total(): bigint {
    const { span, deadlines } = this.cover;
    const { block, count } = this.lists[this.site];
    const entries = new BigUint64Array(this.machine.heap.memory.buffer, block.at, 3 * count);
    const needed = sum(deadlines.map((last, i) => (last === undefined ? 0n : 1n << BigInt(span + i))));
    let total = 0n;
    for (let i = 0; i < entries.length; i += 3)
      if ((entries[i] & needed) === needed) total += entries[i + 1] + (entries[i + 2] << 62n);
    return total;
  }

  /** Adds up a list's entries of equal keys. */
  private gather(list: List): void {
    const { heap, kernels } = this.machine;
    this.spent += list.count;
    checkSize(this.spent, "states", MAX_ENTRIES);
    const slots = Math.ceil(1.2 * list.count) + 1;
    const table = zeroed(this.machine, ENTRY_BYTES * (slots + 1));
    list.count = kernels.gather(list.block.at, list.count, table.at, slots);
    heap.free(table);
    if (list.count < 0) throw new LimitError("a count is past the 124 bits that a state holds");
  }
}
