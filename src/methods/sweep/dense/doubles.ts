// Doubles on dense blocks: one plane, and one scale for the whole layer.

import { fromDouble, times, toBinary } from "../../../math/rounded.js";
import type { Part, Work } from "../../../work.js";
import {
  firstRange,
  GAVE_UP,
  LEAST_EXPONENT,
  LOST,
  MAX_ROUNDINGS,
  relativeWeights,
  roundedPart,
} from "../values/rounding.js";
import { type Blocks, TILE } from "./blocks.js";
import type { Cut } from "./cut.js";
import { type Area, type Crossing, type Meeting, type Panel, Panels, type Planes } from "./panels.js";
import type { Phase } from "./phases.js";
import { lanesOf, PlaneArithmetic, type PlaneKind } from "./planes.js";
import { EMPTY, newWords, type Pool, TILE_BYTES } from "./pool.js";
import { Compiler, type Program, SLOT_BYTES } from "./program.js";

type Scaled = Required<Planes>;

/** The range of assembly/dense/doubles.ts before any value. */
const NO_RANGE = [-1, -1, -1, -1, 0, 0, 0, 0];

class DoublePanels extends Panels {
  private scale = 1;
  private range: ArrayLike<number> = NO_RANGE;

  override cross(pool: Pool, crossing: Crossing, panel: Panel): void {
    const { scale, ranges } = crossing.scaling as Required<Crossing>["scaling"];
    [this.scale, this.range] = [scale, NO_RANGE];
    super.cross(pool, crossing, panel);
    const words = Array.from(this.range, (word) => word >>> 0);
    const [least, most] = [Math.min(...words.slice(0, 4)) + 1, Math.max(...words.slice(4))];
    ranges.set(
      [least, most].map((word) => Math.floor(word / 2 ** 20) - 1023),
      2 * panel.index,
    );
  }

  protected override run(op: number, end: number, { pages }: Area, _program: Program, factors: number): number {
    return this.desk.kernels.runDoubles(op, end, pages, factors);
  }

  protected override pack([{ pages }]: Area[], _term: number, rows: number): number {
    const { words, kernels, carries } = this.desk;
    if (this.range === NO_RANGE) {
      words.set(NO_RANGE, carries / 4);
      this.range = words.subarray(carries / 4, carries / 4 + NO_RANGE.length);
    }
    this.filled[0] = kernels.packDoubles(rows, pages, this.output(0), this.scale, carries);
    return 1;
  }

  override meet(pool: Pool, { blocks, layers, backward, sums }: Meeting, { block, group, index }: Panel): void {
    const { desk } = this;
    const { first, kept } = blocks[block];
    const [spare, products] = desk.layOut(pool, [TILE_BYTES, SLOT_BYTES]);
    const lanes = new Float64Array(desk.words.buffer, products, TILE);
    const totals = new Float64Array(sums.buffer, SLOT_BYTES * index, TILE);
    desk.loaded = undefined;
    kept.forEach((rows, i) => {
      const tiles = layers.map(({ table }) => table[first + group * kept.length + i]);
      if (tiles.includes(EMPTY)) return;
      const second = backward ? desk.transposed(tiles[1], spare) : desk.fetch(tiles[1], desk.staged);
      desk.kernels.dotDoubles(desk.fetch(tiles[0], spare), second, rows, products);
      for (let lane = 0; lane < TILE; lane++) totals[lane] += lanes[lane];
    });
  }
}

/** With no negative weight, the relative error is at most that of the longest chain of roundings. */
class DoubleArithmetic extends PlaneArithmetic {
  protected override readonly compiler = new Compiler({
    neutral: 1,
    of: ({ weights }) => ({ weights: weights.map(() => 1), factors: relativeWeights(weights).shares }),
  });

  override one(blocks: Blocks): Scaled {
    return { ...this.firstStateOnly(blocks, [Float64Array.of(1)]), range: firstRange() };
  }

  override *across(planes: Scaled, phase: Phase, { backward = false, keep = false }): Work<Scaled> {
    const from = planes.range;
    const steps = phase.half.steps.map(({ weights }) => relativeWeights(weights));
    const least = steps.reduce((bound, step) => bound + step.least, from.least - Math.max(from.most, 0));
    const signed = phase.half.steps.some(({ weights }) => weights.some((weight) => weight < 0n));
    const lost = from.roundings > MAX_ROUNDINGS || signed || least < LEAST_EXPONENT;
    if (lost) return { ...planes, table: new Int32Array(), range: { ...from, roundings: LOST } };

    const programs = yield* this.programsOf(phase, backward);
    const ranges = newWords(2 * programs.reduce((panels, { groups }) => panels + groups, 0), this.main.pool.shared);
    const how = { programs, from: planes, keep, scaling: { scale: 2 ** -from.most, ranges } };
    const to = yield* this.crossed(how, backward ? phase.before : phase.after, { terms: 1, limbs: 1, low: 0 });
    const range = to.table.length > 0 ? { least: Infinity, most: -Infinity } : { least: 0, most: 0 };
    for (let at = 0; at < ranges.length; at += 2) {
      range.least = Math.min(range.least, ranges[at]);
      range.most = Math.max(range.most, ranges[at + 1]);
    }
    const scale = steps.reduce((all, { greatest }) => times(all, greatest), times(from.scale, toBinary(1n, from.most)));
    const more = range.most > -LEAST_EXPONENT ? LOST : Math.max(0, ...programs.map(({ roundings }) => roundings));
    return { ...to, range: { ...range, scale, roundings: from.roundings + more } };
  }

  /** A product that underflows loses less than 2^-1022, which is nothing beside a sum of 2^-900. */
  override *dot(layers: [Scaled, Scaled], blocks: Blocks, cut: Cut, backward: boolean): Work<Part> {
    const [first, second] = layers.map(({ range }) => range);
    if (first.roundings + second.roundings > MAX_ROUNDINGS) return GAVE_UP;
    if (layers.some(({ table }) => table.length === 0)) return [0n, 0n, 0n];
    const { blocks: list, sums } = yield* this.meet(layers, blocks, cut, backward, 1);
    const [lanes, totals] = [new Float64Array(sums.buffer), new Float64Array(sums.length / 2 / TILE)];
    for (const { panel, lane, times } of lanesOf(blocks, cut, backward))
      totals[panel] += times * lanes[TILE * panel + lane];
    const total = totals.reduce((a, b) => a + b, 0);
    if (total === Infinity || (total < 2 ** -900 && first.least + second.least < -900)) return GAVE_UP;
    const dotRoundings = 2 * (TILE + 1) + Math.max(...list.map(({ kept }) => kept.length)) + totals.length;
    const scale = times(first.scale, second.scale);
    return roundedPart(times(fromDouble(total), scale), first.roundings + second.roundings + dotRoundings);
  }
}

export const DOUBLE_PLANES: PlaneKind = {
  name: "doubles",
  Panels: DoublePanels,
  Arithmetic: DoubleArithmetic,
  terms: 1,
  rounded: true,
};
