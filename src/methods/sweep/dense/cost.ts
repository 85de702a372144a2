// What a dense sweep takes. Its blocks are known, and the lengths of its numbers are bounded.

import { RATES } from "../../rates.js";
import { TILE } from "./blocks.js";
import { type Phase, tilesIn } from "./phases.js";
import { baseFor } from "./planes.js";
import { TILE_BYTES } from "./pool.js";
import { SLOT_BYTES } from "./program.js";
import type { Schedule } from "./schedule.js";

/** What a transition takes in its graph and in its program together. */
export const BYTES_AN_EDGE = 24;

export interface Cost {
  /** The entries of the largest layer, with its padding. */
  states: number;
  /** For the tiles, and for each thread's panel. */
  poolBytes: number;
  panelBytes: number;
  limbs: number;
  /** By step. */
  seconds: number[];
}

/** One pass, with numbers of at most `mostLimbs` limbs and `mostTerms` terms. */
export function costOf({ steps, turn, growth }: Schedule, mostLimbs: number, mostTerms: number): Cost {
  const cost: Cost = { states: 1, poolBytes: 0, panelBytes: 0, limbs: 1, seconds: [] };
  const sizes = new Map<Phase, ReturnType<typeof sizeOf>>();
  let [bits, rise, held, bytes] = [0, 0, 0, 0];
  steps.forEach(({ phase, backward }, index) => {
    if (index === turn) [held, bits] = [bytes, backward ? 0 : bits];
    if (!sizes.has(phase)) sizes.set(phase, sizeOf(phase));
    const size = sizes.get(phase) as ReturnType<typeof sizeOf>;
    bits += phase.growth(backward);
    rise += size.rise;
    const limbs = Math.min(Math.ceil((bits + 1) / baseFor(growth)), mostLimbs);
    const planes = limbs * Math.min(rise + 1, mostTerms);
    bytes = TILE_BYTES * planes * (backward ? size.before : size.after);
    const panelBytes = SLOT_BYTES * planes * size.slots;
    // A panel's tiles are freed before its results are stored, but one panel may grow before another shrinks.
    const during = TILE_BYTES * planes * (Math.max(size.before, size.after) + size.swell);
    cost.states = Math.max(cost.states, TILE * TILE * size.after);
    cost.poolBytes = Math.max(cost.poolBytes, held + during);
    cost.panelBytes = Math.max(cost.panelBytes, panelBytes);
    cost.limbs = Math.max(cost.limbs, limbs);
    cost.seconds.push(RATES.dense.phase + planes * size.seconds);
  });
  return cost;
}

function sizeOf({
  before,
  after,
  maps,
}: Phase): Record<"before" | "after" | "swell" | "slots" | "rise" | "seconds", number> {
  const size = { before: tilesIn(before), after: tilesIn(after), swell: 0, slots: 0, rise: 0, seconds: 0 };
  let [gained, lost] = [0, 0];
  for (const { graph, groups, before: from, after: to } of maps) {
    const widest = Math.max(from.states.length, to.states.length, ...graph.levels.map(({ targets }) => targets));
    size.slots = Math.max(size.slots, 1.5 * widest);
    size.rise = Math.max(size.rise, graph.rise);
    size.seconds += groups * (RATES.dense.panelEdge * graph.edges + RATES.dense.tile * to.tiles.length);
    gained += groups * Math.max(to.tiles.length - from.tiles.length, 0);
    lost += groups * Math.max(from.tiles.length - to.tiles.length, 0);
  }
  return { ...size, swell: Math.min(gained, lost) };
}

/**
 * log2 of a proved bound on each number of the answer. A step multiplies the largest count by at most its growth, and a
 * meeting sums a product for each entry and renaming.
 */
export function answerBits({ steps, turn, meeting }: Schedule): number {
  const bitsUpTo = (end: number): number =>
    steps.slice(0, end).reduce((bits, { phase, backward }) => bits + phase.growth(backward), 0);
  const { after, half } = steps[turn - 1].phase;
  const entries = TILE * TILE * Math.max(tilesIn(after), 1) * half.after.columns.renamings.length;
  const met = { mirror: bitsUpTo(turn) + Math.log2(entries), backward: Math.log2(entries), none: 0 };
  return bitsUpTo(steps.length) + met[meeting];
}
