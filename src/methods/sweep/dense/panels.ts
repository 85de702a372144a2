// One thread's work on dense blocks. A panel is 32 columns of a block: its tiles go through the thread's own memory.

import { binary } from "../../../wasm/generated/dense.js";
import { MAX_HEAP, OverBudget } from "../../../wasm/heap.js";
import { instantiate } from "../../../wasm/load.js";
import { grow, newMemory, PAGE } from "../../../wasm/memory.js";
import type { Range } from "../values/rounding.js";
import { TILE } from "./blocks.js";
import { EMPTY, type Pool, TILE_BYTES } from "./pool.js";
import { OP_BYTES, type Program, SLOT_BYTES } from "./program.js";

/** The counts of a layer, as plain data. */
export interface Planes {
  /** The pool's tiles, by tile of the layer, term and limb. */
  table: Int32Array;
  terms: number;
  limbs: number;
  /** The statistic of the first term. */
  low: number;
  /** Only of doubles. */
  range?: Range;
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
  /** For doubles: what each result is multiplied by, and by panel the exponents of the least and the greatest. */
  scaling?: { scale: number; ranges: Int32Array };
}

/** A meeting of two sweeps: the dot product of their layers at one cut, on every panel. */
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

/** A group of a block's columns, and its place among all those of the layer. */
export interface Panel {
  block: number;
  group: number;
  index: number;
}

/** Where one limb of a panel lies, for the terms from `first` on. */
export interface Area {
  at: number;
  first: number;
  terms: number;
}

/** Where `pack` writes: a tile for each limb from `out` on, and by limb whether that tile is not all zeros. */
export interface Output {
  out: number;
  radix: Radix;
  filled: Uint8Array;
}

type Kernels = Record<
  | "run"
  | "runTerms"
  | "runBest"
  | "runDoubles"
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

const [FILLED, CARRIED] = [1, 2];
const TILE_WORDS = TILE_BYTES / 4;
/** Three tiles: one that stays all zeros, the carries, which are all zeros between uses, and one for a tile on its way in. */
export const [ZEROS, CARRIES, STAGED, START] = [0, 1, 2, 3].map((tile) => PAGE + TILE_BYTES * tile);
/** V8 optimizes a kernel only between calls. */
const OPS_A_CALL = 2048;
const FIRST_CAPACITY = 2 ** 27;

export function digitsOf({ layers }: Pick<Meeting, "layers">): number {
  return 2 * (layers[0].limbs + layers[1].limbs);
}

/** For polynomials of limbs. Other values replace its protected methods. */
export class Panels {
  private memory: WebAssembly.Memory | undefined;
  /** How far the memory can grow. */
  private capacity = 0;
  protected kernels = {} as Kernels;
  protected words: Int32Array = new Int32Array();
  protected loaded: Program | undefined;

  cross(pool: Pool, { programs, from, to, keep, radix }: Crossing, { block, group }: Panel): void {
    const program = programs[block];
    const inputs = program.from.tiles.map((tile) => (tile + group * program.from.stride) * from.terms * from.limbs);
    const rows = START + program.ops.byteLength;
    const factors = aligned(rows + program.outputs.byteLength);
    const fold = aligned(factors + program.factors.byteLength);
    const out = aligned(fold + 8 * to.limbs);
    let end = out + TILE_BYTES * (to.limbs + 1);
    const areas = filledIn(from, inputs).map((filled): Area => {
      const { first, terms } = this.termsOf(filled, program, to);
      end += SLOT_BYTES * program.slots * terms;
      return { first, terms, at: end - SLOT_BYTES * program.slots * terms };
    });
    const words = this.room(end);
    if (this.loaded !== program) {
      words.set(program.ops, START / 4);
      words.set(program.outputs, rows / 4);
      new Float64Array(words.buffer).set(program.factors, factors / 8);
      this.loaded = program;
    }
    if (radix.fold?.length === to.limbs) new BigInt64Array(words.buffer).set(radix.fold, fold / 8);

    areas.forEach((area, limb) => {
      if (area.terms === 0) return;
      this.load(pool, area, inputs, (place, term) => this.tileAt(from, place, term, limb));
      const chunk = OP_BYTES * Math.ceil(OPS_A_CALL / area.terms);
      for (let op = START; op < rows; op += chunk) this.run(op, Math.min(op + chunk, rows), area, program, factors);
    });
    if (!keep) release(pool, from, inputs);

    const limbs = Array.from({ length: to.limbs }, (_, limb) =>
      words.subarray(out / 4 + TILE_WORDS * limb, out / 4 + TILE_WORDS * (limb + 1)),
    );
    const filled = new Uint8Array(to.limbs + 1);
    const output = { out, radix, filled };
    const lowest = Math.min(...areas.map(({ first }) => first));
    for (let i = 0; i < program.to.tiles.length; i++) {
      for (let term = lowest; term < to.terms; term++) {
        const used = this.pack(areas, term, rows + 4 * TILE * i, output);
        if (used > to.limbs) {
          this.kernels.fold(out, to.limbs, fold, radix.base);
          filled.fill(FILLED);
        }
        const place = ((program.to.tiles[i] + group * program.to.stride) * to.terms + term) * to.limbs;
        for (let limb = Math.min(used, to.limbs) - 1; limb >= 0; limb--)
          if (filled[limb]) to.table[place + limb] = pool.store(limbs[limb]);
      }
    }
  }

  /** The terms that an area needs, where its inputs have those from `first` up to `end`. */
  protected termsOf({ first, end }: { first: number; end: number }, { rise }: Program, to: Planes): Omit<Area, "at"> {
    return { first, terms: Math.max(Math.min(end + rise, to.terms) - first, 0) };
  }

  protected tileAt(from: Planes, place: number, term: number, limb: number): number {
    return term < from.terms ? from.table[place + term * from.limbs + limb] : EMPTY;
  }

  protected run(op: number, end: number, { at, terms }: Area, { rise }: Program, _factors: number): void {
    if (terms === 1 && rise === 0) this.kernels.run(op, end, at);
    else this.kernels.runTerms(op, end, at, terms);
  }

  /** Fills an area's slot of zeros and its inputs. */
  private load(pool: Pool, area: Area, inputs: Int32Array, tileAt: (place: number, term: number) => number): void {
    const { words, kernels } = this;
    const { first, terms, at } = area;
    words.fill(0, at / 4, (at + SLOT_BYTES * terms) / 4);
    for (let i = 0; i < inputs.length; i++) {
      const slots = at + terms * (SLOT_BYTES + TILE_BYTES * i);
      for (let term = 0; term < terms; term++) {
        const tile = tileAt(inputs[i], first + term);
        if (tile !== EMPTY) words.set(pool.words(tile), (terms > 1 ? STAGED : slots) / 4);
        if (terms > 1 || tile === EMPTY)
          kernels.scatter(tile === EMPTY ? ZEROS : STAGED, slots + SLOT_BYTES * term, terms, ZEROS);
      }
    }
  }

  /** Carries one term of one tile, whose slots `rows` lists, into tiles from `out` on. Returns how many limbs it has. */
  protected pack(areas: Area[], term: number, rows: number, { out, radix, filled }: Output): number {
    let [limb, found] = [0, 0];
    for (; limb < areas.length || found & CARRIED; limb++) {
      const area = limb < areas.length ? areas[limb] : undefined;
      const present = area !== undefined && term >= area.first && term < area.first + area.terms;
      if (present || found & CARRIED) {
        const at = present ? area.at + SLOT_BYTES * (term - area.first) : ZEROS;
        const [target, signed] = [out + TILE_BYTES * limb, Number(radix.signed)];
        found = this.kernels.pack(rows, at, present ? area.terms : 0, CARRIES, target, radix.base, signed);
      } else {
        // Folding reads every limb.
        if (radix.fold) this.kernels.scatter(ZEROS, out + TILE_BYTES * limb, 1, ZEROS);
        found = 0;
      }
      filled[limb] = found & FILLED;
    }
    return limb;
  }

  meet(pool: Pool, meeting: Meeting, { block, group, index: panel }: Panel): void {
    const { blocks, layers, backward, base, sums } = meeting;
    const { first, kept } = blocks[block];
    const sumBytes = SLOT_BYTES * digitsOf(meeting);
    const end = START + sumBytes;
    const square = layers[0] === layers[1];
    const starts = [end, end + (square ? 0 : TILE_BYTES * layers[0].limbs)];
    const words = this.room(starts[1] + TILE_BYTES * layers[1].limbs);
    this.loaded = undefined;
    words.fill(0, START / 4, end / 4);
    kept.forEach((rows, i) => {
      const [firstLimbs, secondLimbs = firstLimbs] = layers.slice(Number(square)).map(({ table, limbs }, side) => {
        const tiles = table.subarray((first + group * kept.length + i) * limbs).subarray(0, limbs);
        const used = tiles.findLastIndex((tile) => tile !== EMPTY) + 1;
        for (let limb = 0; limb < used; limb++) {
          if (tiles[limb] !== EMPTY) words.set(pool.words(tiles[limb]), STAGED / 4);
          if (side === 1 && backward) this.kernels.transpose(STAGED);
          this.kernels.digits(STAGED, starts[side] + TILE_BYTES * limb, base / 2, tiles[limb] === EMPTY ? 0 : rows);
        }
        return used;
      });
      this.kernels.dot(starts[0], 2 * firstLimbs, starts[1], 2 * secondLimbs, START, base / 2);
    });
    sums.set(words.subarray(START / 4, end / 4), (panel * sumBytes) / 4);
  }

  /** A memory reserves its addresses at once, so a much larger panel gets a new one. */
  protected room(bytes: number): Int32Array {
    if (bytes > MAX_HEAP) throw new OverBudget(bytes, MAX_HEAP);
    if (!this.memory || bytes > this.capacity) {
      this.capacity = Math.max(8 * bytes, FIRST_CAPACITY);
      this.memory = newMemory(this.capacity);
      this.kernels = instantiate<Kernels>(binary, this.memory);
      this.words = new Int32Array();
      this.loaded = undefined;
    }
    if (bytes > this.words.byteLength) this.words = grow(this.memory, bytes);
    return this.words;
  }
}

function aligned(at: number): number {
  return SLOT_BYTES * Math.ceil(at / SLOT_BYTES);
}

/** By limb, as far as the last that is filled: the terms first..end-1, outside which these tiles are empty. */
function filledIn({ table, terms, limbs }: Planes, places: Int32Array): { first: number; end: number }[] {
  const found = Array.from({ length: limbs }, () => ({ first: Infinity, end: 0 }));
  for (const place of places) {
    for (let term = 0; term < terms; term++) {
      for (let limb = 0; limb < limbs; limb++) {
        if (table[place + term * limbs + limb] === EMPTY) continue;
        found[limb].first = Math.min(found[limb].first, term);
        found[limb].end = Math.max(found[limb].end, term + 1);
      }
    }
  }
  return found.slice(0, found.findLastIndex(({ end }) => end > 0) + 1);
}

function release(pool: Pool, { table, terms, limbs }: Planes, places: Int32Array): void {
  for (const place of places)
    for (let at = place; at < place + terms * limbs; at++) if (table[at] !== EMPTY) pool.free(table[at]);
}
