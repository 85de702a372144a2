// One thread's work on dense blocks. A panel is 32 columns of a block: each limb of it is an area.

import type { Range } from "../values/rounding.js";
import { TILE, tilesFor } from "./blocks.js";
import type { Desk } from "./desk.js";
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

/** One limb of a panel, for the terms from `first` on. `pages` is the address of its table of pages. */
export interface Area {
  pages: number;
  first: number;
  terms: number;
}

/** As in assembly/dense/pack.ts. */
const [FILLED, CARRIED] = [1, 2];
const [UNSIGNED, SIGNED, TOP] = [0, 1, 2];
/** V8 optimizes a kernel only between calls. */
const OPS_A_CALL = 2048;

export function digitsOf({ layers }: Pick<Meeting, "layers">): number {
  return 2 * (layers[0].limbs + layers[1].limbs);
}

/** For polynomials of limbs. Other values replace its protected methods. */
export class Panels {
  /** By limb of the tile that is being packed: its tile of the pool, and whether that is not all zeros. */
  private readonly taken: number[] = [];
  protected readonly filled: number[] = [];
  /** The addresses of the list of those tiles, of room for those that are not near, and of the radix's fold. */
  private list = 0;
  private spare = 0;
  private fold = 0;

  constructor(protected readonly desk: Desk) {}

  cross(pool: Pool, { programs, from, to, keep, radix }: Crossing, { block, group }: Panel): void {
    const { desk } = this;
    const program = programs[block];
    const inputs = program.from.tiles.map((tile) => (tile + group * program.from.stride) * from.terms * from.limbs);
    const shapes = filledIn(from, inputs).map((filled) => this.termsOf(filled, program, to));
    const pages = tilesFor(program.slots);
    const [ops, rows, factors, fold, list, tables, spare, ...slots] = desk.layOut(pool, [
      ...[program.ops, program.outputs, program.factors].map(({ byteLength }) => byteLength),
      8 * to.limbs,
      4 * (to.limbs + 1),
      4 * pages * shapes.length,
      TILE_BYTES * (to.limbs + 1),
      ...shapes.map(({ terms }) => TILE_BYTES * pages * terms),
    ]);
    const { words } = desk;
    [this.list, this.spare, this.fold] = [list, spare, fold];
    if (desk.loaded !== program.ops) {
      words.set(program.ops, ops / 4);
      words.set(program.outputs, rows / 4);
      new Float64Array(words.buffer).set(program.factors, factors / 8);
      desk.loaded = program.ops;
    }
    if (radix.fold?.length === to.limbs) new BigInt64Array(words.buffer).set(radix.fold, fold / 8);

    const areas = shapes.map((shape, limb): Area => ({ ...shape, pages: tables + 4 * pages * limb }));
    const inPlace = !keep && from.terms === 1 && to.terms === 1;
    areas.forEach((area, limb) => {
      if (area.terms === 0) return;
      for (let page = 0; page < pages; page++)
        words[area.pages / 4 + page] = slots[limb] + TILE_BYTES * area.terms * page;
      this.load(area, inputs, inPlace, (place, term) => this.tileAt(from, place, term, limb));
      const [chunk, end] = [OP_BYTES * Math.ceil(OPS_A_CALL / area.terms), ops + program.ops.byteLength];
      for (let op = ops; op < end; ) op = this.run(op, Math.min(op + chunk, end), area, program, factors);
    });
    const isHeld = (tile: number): boolean => inPlace && desk.addressOf(tile) > 0;
    if (!keep) release(pool, from, inputs, (tile) => !isHeld(tile));

    const lowest = Math.min(...areas.map(({ first }) => first));
    for (let i = 0; i < program.to.tiles.length; i++) {
      const first = (program.to.tiles[i] + group * program.to.stride) * to.terms;
      for (let term = lowest; term < to.terms; term++)
        this.store(this.pack(areas, term, rows + 4 * TILE * i, radix), to, (first + term) * to.limbs, radix);
    }
    for (const tile of this.taken.splice(0)) if (tile) pool.free(tile);
    if (inPlace) release(pool, from, inputs, isHeld);
  }

  /** Enters so many packed limbs in the table of `to`, from `place` on. One past its last limb is folded in. */
  private store(used: number, { table, limbs }: Planes, place: number, { base }: Radix): void {
    const { desk, taken, filled } = this;
    if (used > limbs) desk.kernels.fold(this.list, limbs, this.fold, base);
    for (let limb = Math.min(used, limbs) - 1; limb >= 0; limb--) {
      if (!filled[limb] && used <= limbs) continue;
      table[place + limb] = desk.keep(taken[limb], this.spare + TILE_BYTES * limb);
      taken[limb] = EMPTY;
    }
  }

  /** The terms that an area needs, where its inputs have those from `first` up to `end`. */
  protected termsOf(
    { first, end }: { first: number; end: number },
    { rise }: Program,
    to: Planes,
  ): Omit<Area, "pages"> {
    return { first, terms: Math.max(Math.min(end + rise, to.terms) - first, 0) };
  }

  protected tileAt(from: Planes, place: number, term: number, limb: number): number {
    return term < from.terms ? from.table[place + term * from.limbs + limb] : EMPTY;
  }

  /** Runs ops up to `end` or a little further, and returns the next one. */
  protected run(op: number, end: number, { pages, terms }: Area, { rise }: Program, _factors: number): number {
    const { kernels } = this.desk;
    return terms === 1 && rise === 0 ? kernels.run(op, end, pages) : kernels.runTerms(op, end, pages, terms);
  }

  /** Fills an area's slot of zeros and its inputs. `inPlace`, a tile that is near becomes a page itself. */
  private load(
    area: Area,
    inputs: Int32Array,
    inPlace: boolean,
    tileAt: (place: number, term: number) => number,
  ): void {
    const { desk } = this;
    const { words, kernels } = desk;
    const { first, terms, pages } = area;
    words.fill(0, words[pages / 4] / 4, (words[pages / 4] + SLOT_BYTES * terms) / 4);
    let waiting = false;
    for (let i = 0, page = pages / 4 + 1; i < inputs.length; i++, page++) {
      for (let term = 0; term < terms; term++) {
        const [tile, slots] = [tileAt(inputs[i], first + term), words[page] + SLOT_BYTES * term];
        const at = desk.fetch(tile, terms > 1 ? desk.staged : slots);
        if (at === slots) continue;
        if (inPlace && tile !== EMPTY) [words[page], waiting] = [at, true];
        else kernels.scatter(at, slots, terms, desk.zeros);
      }
    }
    if (waiting) kernels.fetchPages(pages + 4, pages + 4 + 4 * inputs.length);
  }

  /** Where to write one limb of the tile that is being packed. */
  protected output(limb: number): number {
    const { desk, taken } = this;
    taken[limb] ||= desk.pool.take();
    const at = desk.addressOf(taken[limb]) || this.spare + TILE_BYTES * limb;
    desk.words[this.list / 4 + limb] = at;
    return at;
  }

  /** Carries one term of one tile, whose slots `rows` lists, into its outputs. Returns how many limbs it has. */
  protected pack(areas: Area[], term: number, rows: number, { base, signed, fold }: Radix): number {
    const { kernels, zeros, carries, noPages } = this.desk;
    let [limb, found] = [0, 0];
    for (; limb < areas.length || found & CARRIED; limb++) {
      const area = limb < areas.length ? areas[limb] : undefined;
      const kind = signed ? SIGNED : limb + 1 < areas.length || limb + 1 === fold?.length ? UNSIGNED : TOP;
      const carried = found & CARRIED ? carries : zeros;
      if (area !== undefined && term >= area.first && term < area.first + area.terms)
        found = kernels.pack(
          kind,
          rows,
          area.pages,
          area.terms,
          term - area.first,
          carried,
          carries,
          this.output(limb),
          base,
        );
      else if (found & CARRIED)
        found = kernels.pack(kind, zeros, noPages, 0, 0, carried, carries, this.output(limb), base);
      else {
        // Folding reads every limb.
        if (fold) kernels.scatter(zeros, this.output(limb), 1, zeros);
        found = 0;
      }
      this.filled[limb] = found & FILLED;
    }
    return limb;
  }

  meet(pool: Pool, meeting: Meeting, { block, group, index: panel }: Panel): void {
    const { desk } = this;
    const { blocks, layers, backward, base, sums } = meeting;
    const { first, kept } = blocks[block];
    const sumBytes = SLOT_BYTES * digitsOf(meeting);
    const sides = layers.slice(Number(layers[0] === layers[1]));
    const [totals, ...starts] = desk.layOut(pool, [sumBytes, ...sides.map(({ limbs }) => TILE_BYTES * limbs)]);
    const { words, kernels } = desk;
    desk.loaded = undefined;
    words.fill(0, totals / 4, (totals + sumBytes) / 4);
    kept.forEach((rows, i) => {
      const [firstLimbs, secondLimbs = firstLimbs] = sides.map(({ table, limbs }, side) => {
        const place = (first + group * kept.length + i) * limbs;
        let used = limbs;
        while (used > 0 && table[place + used - 1] === EMPTY) used--;
        for (let limb = 0; limb < used; limb++) {
          const digits = starts[side] + TILE_BYTES * limb;
          const tile =
            side === 1 && backward
              ? desk.transposed(table[place + limb], digits)
              : desk.fetch(table[place + limb], desk.staged);
          kernels.digits(tile, digits, base / 2, rows);
        }
        return used;
      });
      kernels.dot(starts[0], 2 * firstLimbs, starts[sides.length - 1], 2 * secondLimbs, totals, base / 2);
    });
    sums.set(words.subarray(totals / 4, (totals + sumBytes) / 4), (panel * sumBytes) / 4);
  }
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

function release(
  pool: Pool,
  { table, terms, limbs }: Planes,
  places: Int32Array,
  now: (tile: number) => boolean,
): void {
  for (const place of places)
    for (let at = place; at < place + terms * limbs; at++)
      if (table[at] !== EMPTY && now(table[at])) pool.free(table[at]);
}
