import { abs, bitLength } from "../../../math/integers.js";
import type { Block } from "../../../wasm/heap.js";
import { type Kernel, type Machine, ranges } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { keyBytes, type Step } from "../steps/step.js";
import { Layer } from "./layer.js";
import { HEAVY, Moves } from "./moves.js";

/** A list of edges for each thread, each with room for `capacity`. */
export interface Segment {
  block: Block;
  capacity: number;
  counts: number[];
}

/** The parts of the edge at words[at], as in assembly/sweep/program.ts. */
export const sourceOf = (words: Int32Array, at: number): number => words[at] & (2 ** 26 - 1);
export const moveOf = (words: Int32Array, at: number): number => (words[at] >>> 26) | ((words[at + 1] & 63) << 6);
export const targetOf = (words: Int32Array, at: number): number => words[at + 1] >>> 6;

const BATCH_BYTES = 2 ** 22;
const BATCH_STATES = 4096;
const SEGMENT_EDGES = 2 ** 19;

/** Which state feeds which over one step. They are found once and kept apart from the counts, so they can be replayed. */
export class Transitions {
  readonly segments: Segment[] = [];
  /** The target's states that were there before these transitions. */
  readonly inherited: number;
  /** How many of the source's states have their edges. */
  expanded = 0;
  edges = 0;
  /** The greatest sum of |weight| into one state. */
  load = 0;
  readonly moves: Moves;
  private program: Block | undefined;

  constructor(
    private readonly machine: Machine,
    readonly step: Step,
    readonly source: Layer,
    private readonly modulus?: bigint,
    readonly target = new Layer(machine, keyBytes(step)),
  ) {
    this.inherited = target.size;
    this.moves = new Moves(machine.heap, step, modulus);
  }

  /** log2 of a bound on the sum of |weight| into one state. */
  get loadBits(): number {
    if (this.load < HEAVY) return Math.log2(Math.max(this.load, 1));
    return Math.log2(this.edges) + Math.max(...this.moves.weights.map(bitLength));
  }

  /** log2 of a bound on the sum of |weight| out of one state. */
  get spreadBits(): number {
    return (
      Math.log2(Math.max(this.step.fanout, 1)) +
      Math.max(0, ...this.moves.weights.map((weight) => bitLength(abs(weight) - 1n)))
    );
  }

  /** Expands the source's states that are new since the last call, up to the `most`-th. */
  *extend(most = Infinity): Work<void> {
    const { machine, step, source, target } = this;
    const last = Math.min(source.size, most);
    if (this.expanded === last) return;
    const { heap, threads } = machine;
    const entryBytes = target.keyBytes + 8;
    const scratch = machine.kernels.scratchBytes();
    const fanout = Math.max(step.fanout, 1);
    const share = Math.min(
      Math.ceil(Math.min(BATCH_BYTES, heap.budget / 16 / threads) / entryBytes / fanout),
      BATCH_STATES,
      last - this.expanded,
    );
    const bufferBytes = scratch + entryBytes * (share * fanout + 2);
    const code = this.program ?? heap.store(step.code);
    this.program = code;
    const buffers = heap.allocate(bufferBytes * threads);
    const job = heap.allocate(36 + 12 * threads);
    const claims = heap.allocate(8 * share * fanout * threads);
    const costs = step.costs && heap.store(step.costs);
    const spending = (): number[] => (costs ? [source.spent?.at ?? 0, costs.at] : []);
    const [first, sizeBefore, edgesBefore] = [this.expanded, target.size, this.edges];
    for (let batch = 1; this.expanded < last; batch++) {
      const end = Math.min(this.expanded + share * threads, last);
      const [program, keys] = [code.at, (source.keys as Block).at];
      const parts = ranges(this.expanded, end, Math.ceil((end - this.expanded) / share), 1);
      const calls = parts.map(([from, to], part) => [
        program,
        keys,
        from,
        to,
        buffers.at + scratch + bufferBytes * part,
        ...spending(),
      ]);
      const counts = machine.together(step.kernel, calls);
      const found = counts.reduce((a, b) => a + b);
      // What the rest of the source will bring is guessed from what it has brought so far.
      const scale = (last - first) / (end - first);
      if (!target.hasRoom(found)) {
        // A large table is sized tightly to save memory, and a small one roomily to save a rehash.
        const guess =
          batch === 1 ? (last - first) * (last < 2 ** 20 ? 1.35 : 1.1) : 1.05 * scale * (target.size - sizeBefore);
        yield* target.grow(found, end === last ? 0 : sizeBefore + Math.min(guess, 4 * Math.max(target.size, last)));
      }
      const segment = this.segmentWithRoom(found + 1, (scale - 1) * (this.edges + found - edgesBefore));
      this.intern(
        job,
        claims,
        segment,
        counts.map((count, part) => ({ at: buffers.at + scratch + bufferBytes * part, count })),
      );
      this.edges += found;
      this.expanded = end;
      if (batch % 16 === 0) yield {};
    }
    heap.free(buffers);
    heap.free(job);
    heap.free(claims);
    if (!costs) return;
    const spent = heap.allocate(4 * target.size);
    heap.words.fill(2 ** 30, spent.at / 4, spent.at / 4 + target.size);
    yield* this.each("spendAlong", () => [...spending(), spent.at]);
    target.spent = spent;
    heap.free(costs);
  }

  /** Transitions between the same layers, by a step of no greater weights, with these edges. */
  narrowed(step: Step, segments: readonly Segment[]): Transitions {
    const { machine, source, modulus, target, expanded, edges, load } = this;
    return Object.assign(new Transitions(machine, step, source, modulus, target), { segments, expanded, edges, load });
  }

  /** Calls a kernel on all the edges, each thread on those of its own targets. `more` gives the further arguments. */
  *each(kernel: Kernel, more: () => number[], chunk = SEGMENT_EDGES): Work<void> {
    for (const { block, capacity, counts } of this.segments) {
      for (let done = 0; done < Math.max(...counts); done += chunk) {
        const inChunk = (count: number): number => Math.max(Math.min(count - done, chunk), 0);
        this.machine.together(
          kernel,
          counts.map((count, owner) => [block.at + 8 * (capacity * owner + done), inChunk(count), ...more()]),
        );
        if (this.edges > chunk) yield {};
      }
    }
  }

  /** Copies all edges, two words each, to into[at] and on. Returns where they end. */
  copyEdges(into: Int32Array, at: number): number {
    for (const { block, capacity, counts } of this.segments) {
      counts.forEach((count, owner) => {
        const first = block.at / 4 + 2 * capacity * owner;
        into.set(this.machine.heap.words.subarray(first, first + 2 * count), at);
        at += 2 * count;
      });
    }
    return at;
  }

  /** The edges out of a state, in the order of its successors. For transitions found on one thread. */
  edgesFrom(state: number): { move: number; target: number }[] {
    const { words } = this.machine.heap;
    const sourceAt = (word: number): number => sourceOf(words, word);
    const segment = this.segments.findLast(({ block, counts }) => counts[0] > 0 && sourceAt(block.at / 4) <= state);
    if (!segment) return [];
    const first = segment.block.at / 4;
    let [low, high] = [0, segment.counts[0]];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sourceAt(first + 2 * middle) < state) low = middle + 1;
      else high = middle;
    }
    const edges = [];
    for (let word = first + 2 * low; word < first + 2 * segment.counts[0] && sourceAt(word) === state; word += 2) {
      edges.push({ move: moveOf(words, word), target: targetOf(words, word) });
    }
    return edges;
  }

  free(): void {
    const { heap } = this.machine;
    for (const { block } of this.segments) heap.free(block);
    this.moves.free();
    heap.free(this.program);
  }

  private segmentWithRoom(edges: number, expected: number): Segment {
    const { heap, threads } = this.machine;
    const last = this.segments.at(-1);
    if (last && Math.max(...last.counts) + edges <= last.capacity) return last;
    const capacity = edges + Math.ceil(Math.min(expected / threads, SEGMENT_EDGES));
    const segment = { block: heap.allocate(8 * capacity * threads), capacity, counts: new Array(threads).fill(0) };
    this.segments.push(segment);
    return segment;
  }

  /** Takes a batch through assembly/sweep/table.ts. `parts` has the address and the count of each thread's successors. */
  private intern(
    job: Block,
    claims: Block,
    { block, capacity, counts }: Segment,
    parts: { at: number; count: number }[],
  ): void {
    const { heap, kernels, threads, together } = this.machine;
    const { target } = this;
    const { slots, loads, capacity: room } = target.index as NonNullable<Layer["index"]>;
    const words = [
      (target.keys as Block).at,
      slots.at,
      2 * room,
      target.keyBytes,
      target.size,
      claims.at,
      loads.at,
      this.moves.at,
      parts.length,
    ];
    let earlier = 0;
    for (const { at, count } of parts) {
      words.push(at, count, earlier);
      earlier += count;
    }
    heap.words.set(words, job.at / 4);
    together(
      "find",
      parts.map((_, part) => [job.at, part]),
    );
    target.size = kernels.number(job.at);
    const endOf = (owner: number): number => block.at + 8 * (capacity * owner + counts[owner]);
    together(
      "record",
      counts.map((_, owner) => [job.at, owner, threads, endOf(owner)]),
    ).forEach((added, owner) => {
      counts[owner] += added;
      this.load = Math.max(this.load, heap.words[endOf(owner) / 4]);
    });
  }
}
