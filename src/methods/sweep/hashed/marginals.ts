// The weight of the solutions that make each choice: the ways to reach its move, times the ways to finish after it.

import { type Machine, soloMachine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { Weighed, Weigher } from "../../method.js";
import { Arithmetic, Counts } from "../values/limbs.js";
import { Diagram, everyLayer, explained, stagesOf } from "./diagram.js";
import type { Transitions } from "./transitions.js";

/** How many products of limbs one kernel call makes. */
const CHUNK = 2 ** 24;

export function* compile(job: Job, plan: Plan): Work<Weigher> {
  const stages = yield* stagesOf(job, plan);
  const machine = soloMachine(tableBytes(job.settings));
  function* explaining<Result>(work: Work<Result>): Work<Result> {
    try {
      return yield* work;
    } catch (error) {
      throw explained(error, "this question", plan);
    }
  }
  const kept = yield* explaining(
    everyLayer(
      machine,
      stages.map((stage) => stage.step),
    ),
  );
  const picks = stages.map((stage) => stage.picks as number[]);
  return {
    weigh: (barred, wanted) => explaining(weigh(machine, kept, picks, barred, wanted)),
    release: machine.release,
  };
}

/** `picks` has by step and move its choice. It leaves the memory as it found it, even if it is stopped. */
function* weigh(
  machine: Machine,
  kept: readonly Transitions[],
  picks: readonly number[][],
  barred: ReadonlySet<number>,
  wanted: ReadonlySet<number>,
): Work<Weighed> {
  const restore = machine.heap.mark();
  try {
    const layers = kept.map((transitions, i) => {
      const { step, segments } = transitions;
      const weights = step.weights.map((weight, move) => (barred.has(picks[i][move]) ? 0n : weight));
      // A view of its own, as the digits of its weights are among what is freed.
      return transitions.narrowed({ ...step, weights }, segments);
    });
    const { ahead } = wanted.size > 0 ? yield* Diagram.of(machine, layers) : { ahead: [] };
    const each = new Map<number, bigint>();
    let behind = Counts.one(new Arithmetic(machine));
    for (const [i, transitions] of layers.entries()) {
      const { weights } = transitions.step;
      const moves = [...weights.keys()].filter((move) => weights[move] !== 0n && wanted.has(picks[i][move]));
      if (moves.length > 0 && ahead.length > 0) {
        const sums = yield* productsOf(machine, transitions, moves, [behind, ahead[i + 1]]);
        for (const [place, move] of moves.entries())
          each.set(picks[i][move], (each.get(picks[i][move]) ?? 0n) + weights[move] * sums[place]);
      }
      ahead[i]?.free();
      const next = yield* behind.across(transitions);
      behind.free();
      behind = next;
      yield { done: (i + 1) / layers.length };
    }
    return { total: behind.total(), each };
  } finally {
    restore();
  }
}

/** The sums of assembly/sweep/products.ts, for these moves. */
function* productsOf(
  { heap, kernels }: Machine,
  transitions: Transitions,
  moves: readonly number[],
  [before, after]: Counts[],
): Work<bigint[]> {
  yield* before.settle();
  yield* after.settle();
  const numbers = transitions.step.weights.map(() => -1);
  for (const [place, move] of moves.entries()) numbers[move] = place;
  const [first, second] = [before.form.limbs, after.form.limbs];
  const words = 2 * (first + second) + 4;
  const [places, sums] = [heap.store(numbers), heap.allocate(8 * words * moves.length)];
  kernels.zero(sums.at, sums.bytes);
  const tables = (): number[] => [places.at, before.block.at, 8 * first, after.block.at, 8 * second, sums.at];
  yield* transitions.each("addProducts", tables, Math.ceil(CHUNK / first / second));
  const digits = new BigInt64Array(heap.memory.buffer, sums.at, words * moves.length);
  const join = (from: number, to: number): bigint => {
    const middle = (from + to) >> 1;
    return to - from === 1 ? digits[from] : join(from, middle) + (join(middle, to) << BigInt(24 * (middle - from)));
  };
  const found = moves.map((_, place) => join(words * place + 1, words * (place + 1)));
  heap.free(places);
  heap.free(sums);
  return found;
}
