import { sum } from "../../../math/integers.js";
import { clear, type Machine, ranges } from "../../../wasm/machine.js";
import type { Part, Work } from "../../../work.js";
import type { Carrier } from "../space.js";
import { Arithmetic, Counts, type CountsForm, type SavedCounts } from "../values/limbs.js";
import type { Crossing, Stored } from "./space.js";
import type { RankBlock } from "./words.js";

export interface Saved extends SavedCounts {
  /** The solutions that are complete, in digits. */
  found: string;
}

/** A thread is given at least so many limbs, and work pauses after so many. */
const LEAST_SHARE = 2 ** 13;
const PAUSE_LIMBS = 2 ** 24;

/** One count for each rank, updated in place. */
export class RankedCarrier implements Carrier<Crossing> {
  private readonly arithmetic: Arithmetic;
  private counts: Counts;
  private found: bigint;

  constructor(
    private readonly machine: Machine,
    states: number,
    modulus?: bigint,
    saved?: Saved,
  ) {
    this.arithmetic = new Arithmetic(machine, modulus);
    this.counts = this.zeros(saved?.form ?? { size: states, terms: 1, low: 0, limbs: 1, bits: 1 });
    // The empty word has the rank 0.
    const table = saved?.table ?? [1];
    machine.heap.bytesOf(this.counts.block, table.length).set(table);
    this.found = BigInt(saved?.found ?? 0);
  }

  *cross({ transposed, closing, rectangles, load, fresh }: Crossing): Work<void> {
    const old = this.counts;
    yield* this.transpose(transposed);
    this.found += sum(closing.map((state) => old.read(state)));
    yield* old.allow(Math.log2(load));
    if (fresh !== undefined) this.counts = this.zeros({ ...old.form, size: fresh });
    let limbs = 0;
    for (const rectangle of rectangles) {
      this.counts.form.bits = Math.max(this.counts.form.bits, ...this.apply(rectangle, old));
      limbs += rectangle.area * old.form.limbs;
      if (limbs < PAUSE_LIMBS) continue;
      limbs = 0;
      yield {};
    }
    if (fresh !== undefined) old.free();
  }

  result(): Part {
    return [0n, this.found];
  }

  save(): Saved {
    return { ...this.counts.save(), found: String(this.found) };
  }

  private zeros(form: CountsForm): Counts {
    const counts = new Counts(this.arithmetic, { ...form });
    clear(this.machine, counts.block.at, counts.bytes);
    return counts;
  }

  private *transpose(blocks: readonly RankBlock[]): Work<void> {
    const { heap, threads, together } = this.machine;
    const bytes = 8 * this.counts.form.limbs;
    for (const { start, rows, columns } of blocks.filter(({ rows, columns }) => rows > 1 && columns > 1)) {
      const spare = heap.allocate(bytes * rows * columns);
      const at = this.counts.block.at + bytes * start;
      const parts = ranges(0, columns, threads, Math.ceil(LEAST_SHARE / rows));
      together(
        "transpose",
        parts.map(([first, end]) => [at, spare.at, bytes, rows, columns, first, end]),
      );
      const stretches = parts.map((part) => part.map((column) => bytes * rows * column));
      together(
        "move",
        stretches.map(([from, to]) => [at + from, spare.at + from, to - from]),
      );
      heap.free(spare);
      yield {};
    }
  }

  /** Returns the bits of the largest sums. */
  private apply({ verb, block, rows, runs, area }: Stored, from: Counts): number[] {
    const { heap, threads, together } = this.machine;
    const { limbs } = from.form;
    const imageOf = (row: number): number => heap.words[block.at / 4 + 2 * row + 1];
    /** Rows of one image stay with one thread. */
    const boundary = (wanted: number): number => {
      let row = wanted;
      while (row > 0 && row < rows && imageOf(row) === imageOf(row - 1)) row++;
      return block.at + 8 * row;
    };
    const runsAt = block.at + 8 * rows;
    return together(
      "applyRectangle",
      ranges(0, rows, threads, Math.ceil((LEAST_SHARE * rows) / (area * limbs))).map(([first, end]) => [
        verb,
        from.block.at,
        this.counts.block.at,
        8 * limbs,
        boundary(first),
        boundary(end),
        runsAt,
        runsAt + 12 * runs,
      ]),
    );
  }
}
