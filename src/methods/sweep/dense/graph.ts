// The transitions of one half row, from the rows of one block. These are about the square root of a layer's states.

import type { Block } from "../../../wasm/heap.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { Layer } from "../hashed/layer.js";
import { HashedSpace } from "../hashed/space.js";
import { moveOf, sourceOf, type Transitions, targetOf } from "../hashed/transitions.js";
import { sweep } from "../space.js";
import type { Step } from "../steps/step.js";

/** One step's edges, as in assembly/sweep/program.ts: two words each. */
export interface Level {
  edges: Int32Array;
  sources: number;
  targets: number;
  /** By move. A shift is a score, less the step's lowest. */
  weights: number[];
  shifts: number[];
}

export interface Graph {
  levels: Level[];
  /** The keys after the last step. */
  keys: Int32Array;
  edges: number;
  /** The greatest sum of shifts along a path. */
  rise: number;
}

/** A panel of more rows would take over 256 MiB for each limb. */
export const MAX_ROWS = 2 ** 20;

/** Undefined past `budget` edges, or past the rows of a panel. */
export function* graphOf(
  machine: Machine,
  steps: readonly Step[],
  keys: Int32Array,
  keyBytes: number,
  budget: number,
): Work<Graph | undefined> {
  const layer = Layer.of(machine, new Uint8Array(keys.buffer, 0, keys.byteLength), keyBytes);
  const upcoming = steps.values();
  const space = new HashedSpace(machine, () => upcoming.next().value, { start: { step: 0, layer } });
  const levels: Level[] = [];
  let [total, widest] = [0, 0];
  const over = (): boolean => total > budget || widest > MAX_ROWS;
  yield* sweep<Transitions>(space, {
    *cross(transitions) {
      const { step, source, target, edges: count, moves } = transitions;
      const edges = new Int32Array(2 * count);
      transitions.copyEdges(edges, 0);
      const [weights, shifts] = [step.weights.map(Number), step.scores.map((score) => score - moves.lowScore)];
      levels.push({ edges, sources: source.size, targets: target.size, weights, shifts });
      total += count;
      widest = Math.max(widest, target.size);
    },
    satisfied: over,
  });
  if (over()) return undefined;
  const { size, keyBytes: bytesAfter, keys: block } = space.layer;
  const first = size > 0 ? (block as Block).at / 4 : 0;
  const reached = machine.heap.words.slice(first, first + (size * bytesAfter) / 4);
  return { levels, keys: reached, edges: total, rise: riseOf(levels) };
}

function riseOf(levels: readonly Level[]): number {
  if (levels.every(({ shifts }) => shifts.every((shift) => shift === 0))) return 0;
  let rises = new Float64Array(levels[0].sources);
  let greatest = 0;
  for (const { edges, targets, shifts } of levels) {
    const next = new Float64Array(targets);
    for (let at = 0; at < edges.length; at += 2) {
      const rise = rises[sourceOf(edges, at)] + shifts[moveOf(edges, at)];
      next[targetOf(edges, at)] = Math.max(next[targetOf(edges, at)], rise);
      greatest = Math.max(greatest, rise);
    }
    rises = next;
  }
  return greatest;
}

/**
 * The greatest sum of |weight| over the paths into one state, at any level. Backward it is over the paths out of one,
 * and each last state starts with `copies`.
 */
export function loadOf({ levels }: Graph, copies?: Float64Array): number {
  const widest = levels.reduce((most, { sources, targets }) => Math.max(most, sources, targets), 0);
  let [loads, next] = [new Float64Array(widest).fill(1), new Float64Array(widest)];
  loads.set(copies ?? []);
  let greatest = copies?.reduce((most, load) => Math.max(most, load), 1) ?? 1;
  for (const level of copies ? levels.toReversed() : levels) {
    greatest = Math.max(greatest, spread(level, loads, next.fill(0), copies !== undefined));
    [loads, next] = [next, loads];
  }
  return greatest;
}

/** Takes the loads across one level, and returns the greatest. */
function spread({ edges, weights }: Level, loads: Float64Array, next: Float64Array, backward: boolean): number {
  const sizes = new Float64Array(weights.map(Math.abs));
  let greatest = 0;
  for (let at = 0; at < edges.length; at += 2) {
    const source = sourceOf(edges, at);
    const target = targetOf(edges, at);
    const load = loads[backward ? target : source];
    const to = backward ? source : target;
    // The weight itself must be in range too, even where nothing reaches it.
    const sum = next[to] + sizes[moveOf(edges, at)] * Math.max(load, 1);
    next[to] = sum;
    if (sum > greatest) greatest = sum;
  }
  return greatest;
}
