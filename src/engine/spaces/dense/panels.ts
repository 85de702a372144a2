// One thread's work on dense blocks. A panel is 32 columns of a block: its tiles go through the thread's own memory.

import { binary } from "../../../wasm/generated/dense.js";
import { MAX_HEAP, OverBudget } from "../../../wasm/heap.js";
import { instantiate } from "../../../wasm/load.js";
import { grow, newMemory, PAGE } from "../../../wasm/memory.js";
import { TILE } from "./blocks.js";
import type { Pool } from "./pool.js";
import { EMPTY, TILE_BYTES } from "./pool.js";
import type { Program } from "./program.js";
import { SLOT_BYTES } from "./program.js";

/** The counts of a layer, as plain data. */
export interface Planes {
  /** The pool's tiles, by tile of the layer, term and limb. */
  table: Int32Array;
  terms: number;
  limbs: number;
  /** The statistic of the first term. */
  low: number;
}

/** How numbers are written. See assembly/dense/pack.ts. */
export interface Radix {
  /** The bits of a limb. It is even. */
  base: number;
  signed: boolean;
  /** With a modulus: what a unit past the last limb is worth, in as many limbs as a number may have. */
  fold?: BigInt64Array;
}

/** A phase, on every panel. Unless it is to be kept, `from` is used up. */
export interface Crossing {
  programs: Program[];
  from: Planes;
  to: Planes;
  keep: boolean;
  radix: Radix;
}

/** The dot product of two layers at one cut, on every panel. */
export interface Meeting {
  /** By block. `kept` has for each tile down a panel the rows that count, as bits. */
  blocks: { first: number; groups: number; kept: Int32Array }[];
  layers: [Planes, Planes];
  /** The second layer was swept backward, so its tiles are transposed. */
  backward: boolean;
  base: number;
  /** By panel, the `sums` of assembly/dense/dot.ts. */
  sums: Int32Array;
}

type Kernels = Record<
  "run" | "runTerms" | "pack" | "fold" | "digits" | "dot" | "transpose",
  (...values: number[]) => number
>;

const [FILLED, CARRIED] = [1, 2];
const TILE_WORDS = TILE_BYTES / 4;
/** A list of 32 offsets that are all 0, and a tile of carries that is all zeros between uses. */
const [ZERO_ROWS, CARRIES, START] = [PAGE, PAGE + TILE_BYTES, PAGE + 2 * TILE_BYTES];
/** V8 optimizes a kernel only between calls. */
const OPS_BYTES_A_CALL = 20 * 2048;
const FIRST_CAPACITY = 2 ** 27;

export function digitsOf({ layers }: Pick<Meeting, "layers">): number {
  return 2 * (layers[0].limbs + layers[1].limbs);
}

export class Panels {
  private memory: WebAssembly.Memory | undefined;
  /** How far the memory can grow. */
  private capacity = 0;
  private kernels = {} as Kernels;
  private words = new Int32Array();
  private loaded: Program | undefined;

  cross(pool: Pool, { programs, from, to, keep, radix }: Crossing, block: number, group: number): void {
    const program = programs[block];
    const inputs = program.from.tiles.map((tile) => (tile + group * program.from.stride) * from.terms * from.limbs);
    const { first, end, limbs } = filledIn(from, inputs);
    const terms = Math.min(end + program.rise, to.terms) - first;
    if (terms > 0) {
      const rows = START + program.ops.byteLength;
      const fold = aligned(rows + program.outputs.byteLength);
      const out = aligned(fold + 8 * to.limbs);
      const areas = out + TILE_BYTES * (to.limbs + 1);
      // An odd number of slots keeps the areas apart in the cache.
      const stride = SLOT_BYTES * (program.slots | 1);
      const words = this.room(areas + stride * terms * limbs);
      if (this.loaded !== program) {
        words.set(program.ops, START / 4);
        words.set(program.outputs, rows / 4);
        this.loaded = program;
      }
      if (radix.fold?.length === to.limbs) new BigInt64Array(words.buffer).set(radix.fold, fold / 8);

      for (let limb = 0; limb < limbs; limb++) {
        const own = areas + stride * terms * limb;
        for (let term = 0; term < terms; term++) {
          let at = (own + stride * term + SLOT_BYTES) / 4;
          words.fill(0, at - SLOT_BYTES / 4, at);
          for (let i = 0; i < inputs.length; i++, at += TILE_WORDS) {
            const tile = first + term < end ? from.table[inputs[i] + (first + term) * from.limbs + limb] : EMPTY;
            if (tile === EMPTY) words.fill(0, at, at + TILE_WORDS);
            else words.set(pool.words(tile), at);
          }
        }
        for (let op = START; op < rows; op += OPS_BYTES_A_CALL) {
          const last = Math.min(op + OPS_BYTES_A_CALL, rows);
          if (terms === 1 && program.rise === 0) this.kernels.run(op, last, own);
          else this.kernels.runTerms(op, last, own, stride, terms);
        }
      }
      if (!keep) release(pool, from, inputs);

      const views = Array.from({ length: to.limbs }, (_, limb) =>
        words.subarray(out / 4 + TILE_WORDS * limb, out / 4 + TILE_WORDS * (limb + 1)),
      );
      const filled = new Uint8Array(to.limbs + 1);
      for (let term = 0; term < terms; term++) {
        for (let i = 0; i < program.to.tiles.length; i++) {
          let [limb, found] = [0, 0];
          for (; limb < limbs || found & CARRIED; limb++) {
            const [list, area] =
              limb < limbs ? [rows + 4 * TILE * i, areas + stride * (terms * limb + term)] : [ZERO_ROWS, areas];
            found = this.kernels.pack(list, area, CARRIES, out + TILE_BYTES * limb, radix.base, Number(radix.signed));
            filled[limb] = found & FILLED;
          }
          if (limb > to.limbs) {
            this.kernels.fold(out, to.limbs, fold, radix.base);
            filled.fill(FILLED);
          }
          const place = ((program.to.tiles[i] + group * program.to.stride) * to.terms + first + term) * to.limbs;
          for (limb = Math.min(limb, to.limbs) - 1; limb >= 0; limb--)
            if (filled[limb]) to.table[place + limb] = pool.store(views[limb]);
        }
      }
    } else if (!keep) release(pool, from, inputs);
  }

  meet(pool: Pool, meeting: Meeting, block: number, group: number, panel: number): void {
    const { blocks, layers, backward, base, sums } = meeting;
    const { first, kept } = blocks[block];
    const sumBytes = SLOT_BYTES * digitsOf(meeting);
    const staged = START + sumBytes;
    const square = layers[0] === layers[1];
    const starts = [staged + TILE_BYTES, staged + TILE_BYTES * (square ? 1 : 1 + layers[0].limbs)];
    const words = this.room(starts[1] + TILE_BYTES * layers[1].limbs);
    this.loaded = undefined;
    words.fill(0, START / 4, staged / 4);
    kept.forEach((rows, i) => {
      const [firstLimbs, secondLimbs = firstLimbs] = layers.slice(Number(square)).map(({ table, limbs }, side) => {
        const tiles = table.subarray((first + group * kept.length + i) * limbs).subarray(0, limbs);
        const used = tiles.findLastIndex((tile) => tile !== EMPTY) + 1;
        for (let limb = 0; limb < used; limb++) {
          if (tiles[limb] !== EMPTY) words.set(pool.words(tiles[limb]), staged / 4);
          if (side === 1 && backward) this.kernels.transpose(staged);
          this.kernels.digits(staged, starts[side] + TILE_BYTES * limb, base / 2, tiles[limb] === EMPTY ? 0 : rows);
        }
        return used;
      });
      this.kernels.dot(starts[0], 2 * firstLimbs, starts[1], 2 * secondLimbs, START, base / 2);
    });
    sums.set(words.subarray(START / 4, staged / 4), (panel * sumBytes) / 4);
  }

  /** A memory reserves its addresses at once, so a much larger panel gets a new one. */
  private room(bytes: number): Int32Array {
    if (bytes > MAX_HEAP) throw new OverBudget(bytes, MAX_HEAP);
    if (!this.memory || bytes > this.capacity) {
      this.capacity = Math.max(8 * bytes, FIRST_CAPACITY);
      this.memory = newMemory(this.capacity);
      this.kernels = instantiate<Kernels>(binary, this.memory);
      this.words = new Int32Array();
      this.loaded = undefined;
    }
    if (bytes > this.words.byteLength) {
      grow(this.memory, bytes);
      this.words = new Int32Array(this.memory.buffer);
    }
    return this.words;
  }
}

function aligned(at: number): number {
  return SLOT_BYTES * Math.ceil(at / SLOT_BYTES);
}

/** The terms first..end-1, and the number of limbs, outside which these tiles are empty. */
function filledIn({ table, terms, limbs }: Planes, places: Int32Array): { first: number; end: number; limbs: number } {
  const found = { first: Infinity, end: 0, limbs: 0 };
  for (const place of places) {
    for (let term = 0; term < terms; term++) {
      for (let limb = 0; limb < limbs; limb++) {
        if (table[place + term * limbs + limb] === EMPTY) continue;
        found.first = Math.min(found.first, term);
        found.end = Math.max(found.end, term + 1);
        found.limbs = Math.max(found.limbs, limb + 1);
      }
    }
  }
  return found;
}

function release(pool: Pool, { table, terms, limbs }: Planes, places: Int32Array): void {
  for (const place of places)
    for (let at = place; at < place + terms * limbs; at++) if (table[at] !== EMPTY) pool.free(table[at]);
}
