// Builds the symmetry blocks of M, the matrix that counts the kite's colorings by the colors of its half-axes.
//
// A table's index is, from the highest digit down: the current row's upward cells from left to right, then a column.
// A column is a coloring of the right half-axis so far, as 6 * orbit + renaming. The left half-axis is not indexed:
// the sweep goes depth first over one representative of each orbit, and keeps only the orbits up to that one.
import type { CornerKernels, Machine } from "./kernels.js";
import { type Choice, type Layout, type Level, PATTERN_LENGTH } from "./layout.js";

/** Yields the bytes of table that it has passed over since it last yielded. */
type Sweep = Generator<number, void>;

/** The bytes that one kernel call takes on. They fit the second-level cache. */
const CHUNK = 2 ** 18;

/** In the order that `splitInThree` expects: even ones first. */
const RENAMINGS = [
  [0, 1, 2],
  [1, 2, 0],
  [2, 0, 1],
  [0, 2, 1],
  [1, 0, 2],
  [2, 1, 0],
];

export class Kite {
  private readonly kernels: CornerKernels;
  private readonly pattern: Uint32Array;

  /** The kernels must be configured for these primes. */
  constructor(
    machine: Machine,
    private readonly layout: Layout,
    private readonly primes: number[],
  ) {
    this.kernels = machine.kernels;
    this.pattern = new Uint32Array(machine.memory.buffer, layout.pattern, PATTERN_LENGTH);
    new Uint16Array(machine.memory.buffer, layout.top, 8).fill(1);
  }

  /** Fills the layout's blocks. */
  *build(): Sweep {
    const { n, top, blocks, orders } = this.layout;
    for (const set of blocks) for (const [i, block] of set.entries()) this.kernels.clearPadding(block, orders[i]);
    yield* this.sweepTop();
    // With n odd, the last cell of the widest row is the first of the right half-axis.
    yield* this.descend(0, top, n % 2 === 1 ? 3 : 1, 0);
  }

  /**
   * Sweeps the rows of full width, with each row's first cell fixed to color 0. With n even, it is the half-axis cell
   * below the last row's first that is fixed instead.
   */
  private *sweepTop(): Sweep {
    const { n, top, topRows, entryBytes } = this.layout;
    for (let row = 1; row < topRows; row++) {
      const stride = 3 ** (row - 1) * entryBytes;
      for (const shift of [1, 2]) yield* this.recolor(top + shift * stride, top, row - 1, shift);
      if (row < topRows - 1 || n % 2 === 1) {
        yield* this.cross(top, top, stride, 0, row);
        continue;
      }
      yield* inChunks(stride, (at, bytes) => this.kernels.stepFromUnlike(top + at, stride, bytes));
      for (let color = 0; color < 3; color++) {
        yield* this.cross(top + color * stride, top + color * stride, stride / 3, color, row - 1);
      }
    }
  }

  /** Copies a table of `digits` cells, with `shift` added to every color. */
  private *recolor(to: number, from: number, digits: number, shift: number): Sweep {
    const { entryBytes, pattern } = this.layout;
    const period = Math.min(3 ** digits, PATTERN_LENGTH);
    const runs = 3 ** digits / period;
    const runBytes = period * entryBytes;
    for (let code = 0; code < period; code++) this.pattern[code] = unshifted(code, period, shift) * entryBytes;
    for (let run = 0; run < runs; run++) {
      this.kernels.gather(
        to + run * runBytes,
        from + unshifted(run, runs, shift) * runBytes,
        1,
        0,
        pattern,
        period,
        period,
      );
      yield runBytes;
    }
  }

  /** Sums out `steps` downward cells, from the highest digit down. After a step, each third goes on by itself. */
  private *cross(to: number, from: number, stride: number, left: number, steps: number): Sweep {
    if (3 * stride <= CHUNK) {
      this.kernels.step(to, from, stride, stride, left);
      this.kernels.crossRow(to, 3 * stride, steps - 1);
      yield 3 * stride * steps;
      return;
    }
    yield* inChunks(stride, (at, bytes) => this.kernels.step(to + at, from + at, stride, bytes, left));
    for (let color = 0; color < 3 && steps > 1; color++) {
      yield* this.cross(to + color * stride, to + color * stride, stride / 3, color, steps - 1);
    }
  }

  /** Turns the digit with this stride into that of the half-axis cell below it. */
  private *complement(table: number, bytes: number, stride: number): Sweep {
    const together = Math.ceil(CHUNK / stride);
    for (let start = table; start < table + bytes; start += 3 * stride * together) {
      const groups = Math.min(together, (table + bytes - start) / (3 * stride));
      yield* inChunks(stride, (at, run) => this.kernels.complement(start + at, stride, run, groups), groups);
    }
  }

  /** Continues the left half-axis, so far the representative of `orbit`, in every way. */
  private *descend(depth: number, table: number, columns: number, orbit: number): Sweep {
    const { levels, entryBytes, pattern } = this.layout;
    const level = levels[depth];
    const { width, choices, scratch, next } = level;
    const run = columns * entryBytes;
    const third = 3 ** (width - 1) * run;
    // A sole choice has color 0 in its downward cell, and the top rows made just that third of the table.
    const bytes = choices.length === 1 ? third : 3 * third;
    if (choices.length > 1) yield* this.complement(table, bytes, third);
    if (width > 1) yield* this.complement(table, bytes, run);

    for (const [i, choice] of choices.entries()) {
      const child = orbit * choices.length + i;
      const source = table + choice[0] * third;
      if (width < 3) {
        this.kernels.gather(next, source, 1, 0, pattern, this.aim(level, columns, choice), 2 * (child + 1));
        yield this.storeRows(child);
        continue;
      }
      yield* this.cross(scratch, source, third / 3, choice[1], width - 2);
      const period = this.aim(level, columns, choice);
      const kept = 6 * (child + 1);
      const rows = 3 ** (width - 3);
      const together = Math.ceil(CHUNK / (kept * entryBytes));
      for (let row = 0; row < rows; row += together) {
        const some = Math.min(together, rows - row);
        this.kernels.gather(
          next + row * kept * entryBytes,
          scratch + row * 9 * run,
          some,
          9 * run,
          pattern,
          period,
          kept,
        );
        yield some * kept * entryBytes;
      }
      if (width === 3) yield this.storeRows(child);
      else yield* this.descend(depth + 1, next, kept, child);
    }
  }

  /**
   * Writes the pattern that moves this row's right half-axis cells, the lowest digits, into the column, and returns
   * its length. Both half-axes share the center, so there only the two renamings that agree with the left one count.
   */
  private aim({ width, choices }: Level, columns: number, left: Choice): number {
    let period = 0;
    for (const [down, up] of choices) {
      for (let g = 0; g < 6; g++) {
        const rename = RENAMINGS[g];
        if (width < 3 && rename[up] !== left[1]) continue;
        const digits = (width > 2 ? 3 * rename[up] : 0) + (width > 1 ? rename[down] : 0);
        const column = columns === 1 ? 0 : columns === 3 ? rename[0] : g;
        this.pattern[period++] = (digits * columns + column) * this.layout.entryBytes;
      }
    }
    return period;
  }

  /** Splits the row of M that the last level left into rows of the blocks. Returns the bytes passed over. */
  private storeRows(orbit: number): number {
    const { kernels } = this;
    const { levels, orders, blocks, split, splitGap } = this.layout;
    const splitRow = orders.length === 3 ? kernels.splitInThree : kernels.splitInTwo;
    splitRow(split, splitGap, levels[levels.length - 1].next, orbit + 1);
    for (const [lane, prime] of this.primes.entries()) {
      const [trivial, sign, plane] = blocks[lane];
      const from = split + 2 * lane;
      kernels.storeRow(trivial, orbit, from, prime);
      kernels.storeRow(sign, orbit, from + splitGap, prime);
      if (plane === undefined) continue;
      kernels.storeRow(plane, 2 * orbit, from + 2 * splitGap, prime);
      kernels.storeRow(plane, 2 * orbit + 1, from + 3 * splitGap, prime);
    }
    return 32 * orders.length * (orbit + 1) * this.primes.length;
  }
}

function* inChunks(stride: number, mix: (at: number, bytes: number) => void, groups = 1): Sweep {
  for (let at = 0; at < stride; at += CHUNK) {
    const bytes = Math.min(CHUNK, stride - at);
    mix(at, bytes);
    yield 3 * bytes * groups;
  }
}

/** A code below `range`, a power of 3, with `shift` taken from each of its digits. */
function unshifted(code: number, range: number, shift: number): number {
  let result = 0;
  for (let place = 1; place < range; place *= 3) result += ((Math.floor(code / place) + 3 - shift) % 3) * place;
  return result;
}
