import { LimitError } from "../../../errors.js";
import { sum } from "../../../math/integers.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { StateSpace } from "../space.js";
import type { Cover } from "./cover.js";
import { Lists } from "./lists.js";
import { mirrorTable, programsAt } from "./programs.js";

/** So many states come between two pauses. */
const CHUNK = 2 ** 18;
/** The bits of a limb. A count has two. */
const LIMB = 62;

export class FirstFreeCell implements StateSpace<void> {
  states = 1;
  private readonly lists: Lists;
  private readonly mirror: number;
  /** Room for the programs of one site, and for their filters. */
  private readonly programs: { code: number; filter: number }[] = [];

  /** `saved` has the entries of each bucket, from the present site on. */
  constructor(
    private readonly machine: Machine,
    private readonly cover: Cover,
    buckets: number,
    public site = 0,
    saved?: Uint8Array[],
  ) {
    this.lists = new Lists(machine, cover.made.length + 1 + this.reach, buckets);
    this.mirror = machine.heap.store(mirrorTable(cover)).at;
    // The key 0 has the hash 0.
    const tables = saved ?? [new Uint8Array(BigUint64Array.of(0n, 1n, 0n).buffer)];
    for (let i = 0; tables.length > 0; i++)
      this.lists.write(site + Math.floor(i / buckets), i % buckets, tables.shift() as Uint8Array);
  }

  get finished(): boolean {
    return this.site === this.cover.made.length;
  }

  get progress(): number {
    return this.site / this.cover.made.length;
  }

  *advance(): Work<void> {
    const { lists, site } = this;
    const programs = this.prepared(programsAt(this.cover, site));
    const waiting = [...Array(lists.buckets).keys()].filter((bucket) => lists.countOf(site, bucket) > 0);
    this.states = 0;
    for (let paused = 0; waiting.length > 0; ) {
      const counts = lists.gather(site, waiting.splice(0, this.machine.threads));
      this.checkBits();
      for (const program of programs) this.file(program, counts);
      this.states += counts.reduce((a, b) => a + b);
      if (this.states < paused + CHUNK) continue;
      paused = this.states;
      yield {};
    }
    this.site++;
  }

  /** Copies of the entries, as the constructor takes them. */
  save(): Uint8Array[] {
    const { buckets } = this.lists;
    return Array.from({ length: (this.reach + 1) * buckets }, (_, i) =>
      this.lists.read(this.site + Math.floor(i / buckets), i % buckets),
    );
  }

  /** The counts of the finished states that have used each supply that must be used. */
  total(): bigint {
    const { span, deadlines } = this.cover;
    const needed = sum(deadlines.map((last, i) => (last === undefined ? 0n : 1n << BigInt(span + i))));
    let total = 0n;
    for (let bucket = 0; bucket < this.lists.buckets; bucket++) {
      const entries = new BigUint64Array(this.lists.read(this.site, bucket).buffer);
      for (let i = 0; i < entries.length; i += 3)
        if ((entries[i] & needed) === needed) total += entries[i + 1] + (entries[i + 2] << BigInt(LIMB));
    }
    return total;
  }

  /** The furthest that a successor is filed ahead. */
  private get reach(): number {
    return this.cover.span + (this.cover.mirror?.length ?? 0);
  }

  private prepared(codes: number[][]): { code: number; filter: number }[] {
    const { heap, kernels } = this.machine;
    return codes.map((code, i) => {
      // A program has at most 64 moves and 128 ways out.
      this.programs[i] ??= { code: heap.allocate(4096).at, filter: heap.allocate(kernels.scratchBytes()).at };
      heap.words.set(code, this.programs[i].code / 4);
      kernels.prepareFilter(this.programs[i].code, this.programs[i].filter);
      return this.programs[i];
    });
  }

  /** Files by one program the successors of so many states in the table of each desk. */
  private file({ code, filter }: { code: number; filter: number }, counts: number[]): void {
    const { lists, site, mirror } = this;
    for (let done = counts.map(() => 0); done.some((first, thread) => first < counts[thread]); ) {
      const calls = done.map((first, thread) => {
        const desk = lists.desks[thread];
        lists.supply(desk);
        return [
          desk.at,
          code,
          desk.table.at,
          first,
          counts[thread],
          lists.listOf(desk, site),
          lists.buckets,
          filter,
          mirror,
        ];
      });
      done = this.machine.together("fileSuccessors", calls);
    }
  }

  /** Counts grow about evenly, so a sweep that is sure to outgrow its limbs gives up early. */
  private checkBits(): void {
    const { topBits } = this.lists;
    if (topBits > LIMB || (topBits > 0 && (LIMB + topBits) / this.progress > 2.3 * LIMB))
      throw new LimitError("a count is past the 124 bits that a state holds");
  }
}
