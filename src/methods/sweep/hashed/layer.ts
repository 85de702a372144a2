import { checkSize, type Limit } from "../../../errors.js";
import type { Block } from "../../../wasm/heap.js";
import { clear, type Machine, ranges } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";

/** An edge names its ends in 26 bits each. */
export const MAX_STATES = 2 ** 26 - 2;

const NARROWER: Partial<Limit> = { remedies: ["narrower"] };
const REHASH_CHUNK = 2 ** 20;

/** The states between two steps, numbered in order of arrival. */
export class Layer {
  size = 0;
  /** Absent once dropped: then the layer is only a size. */
  keys: Block | undefined;
  /** Under a budget, the least that each state has spent: see assembly/sweep/budget.ts. */
  spent: Block | undefined;
  /** The hash table and the loads of assembly/sweep/table.ts, while states may be added. */
  index: { slots: Block; loads: Block; capacity: number } | undefined;

  constructor(
    private readonly machine: Machine,
    readonly keyBytes: number,
  ) {}

  /** A layer of these keys; by default the one state before the first step. */
  static of(machine: Machine, keys: Uint8Array = new Uint8Array(8), keyBytes = 8): Layer {
    const layer = new Layer(machine, keyBytes);
    layer.size = keys.length / keyBytes;
    layer.keys = machine.heap.allocate(keys.length);
    machine.heap.bytesOf(layer.keys, keys.length).set(keys);
    return layer;
  }

  hasRoom(more: number): boolean {
    return this.index !== undefined && this.size + more <= this.index.capacity;
  }

  /** Makes room for `more` states, and for about `expected` in all. */
  *grow(more: number, expected: number): Work<void> {
    checkSize(this.size + more, "states in one layer", MAX_STATES, NARROWER);
    const { heap, threads, together } = this.machine;
    const capacity = Math.min(
      Math.ceil(Math.max(expected, this.size + Math.max(Math.min(1.5 * this.size, 2 ** 18), this.size / 4)) + more),
      MAX_STATES,
    );
    heap.free(this.index?.slots);
    this.keys = this.enlarged(this.keys, this.keyBytes, capacity);
    const kept = this.index ? this.size : 0;
    const loads = this.enlarged(this.index?.loads, 4, capacity);
    const slots = heap.allocate(8 * capacity);
    clear(this.machine, loads.at + 4 * kept, 4 * (capacity - kept));
    clear(this.machine, slots.at, 8 * capacity);
    this.index = { slots, loads, capacity };
    for (let first = 0; first < this.size; first += REHASH_CHUNK) {
      if (first > 0) yield {};
      const [keys, parts] = [this.keys.at, ranges(first, Math.min(first + REHASH_CHUNK, this.size), threads, 4096)];
      together(
        "rehash",
        parts.map(([from, to]) => [keys, from, to, this.keyBytes, slots.at, 2 * capacity]),
      );
    }
  }

  /** Frees what only adding states needs. */
  seal(): void {
    this.machine.heap.free(this.index?.slots);
    this.machine.heap.free(this.index?.loads);
    this.index = undefined;
  }

  drop(): void {
    this.seal();
    this.machine.heap.free(this.keys);
    this.machine.heap.free(this.spent);
    this.keys = this.spent = undefined;
  }

  private enlarged(old: Block | undefined, entryBytes: number, capacity: number): Block {
    const { heap, kernels } = this.machine;
    const block = heap.allocate(entryBytes * capacity);
    if (old) kernels.move(block.at, old.at, entryBytes * this.size);
    heap.free(old);
    return block;
  }
}
