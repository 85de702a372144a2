// A hashed sweep that keeps every layer, as a circuit. Gate 0 is the last layer, and each further gate goes one step back.
// So an entry is a state, its terms are its edges, and its weight is that of the ways to finish from there.

import type { Circuit, Term } from "../../../circuit/circuit.js";
import { semiringOf } from "../../../semirings/semirings.js";
import { type Machine, soloMachine, zeroed } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { Encoding } from "../../forms/form.js";
import { encodingOf } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes, withWorkingData } from "../../job.js";
import type { CompiledCircuit } from "../../method.js";
import { sweep } from "../space.js";
import { bareSteps, exactScores, type Stage, type Step } from "../steps/step.js";
import { Arithmetic, Counts, joinDigits } from "../values/limbs.js";
import { LeastScores } from "./least-scores.js";
import { HashedSpace } from "./space.js";
import type { Transitions } from "./transitions.js";

interface Edge extends Term {
  move: number;
  successor: number;
}

/** How many products of limbs one kernel call makes. */
const CHUNK = 2 ** 24;
/** What a kept step takes outside the tables, as measured on ladders. */
const BYTES_A_STEP = 1500;
const END: Edge[] = [{ weight: 1n, score: 0n, entries: [], move: 0, successor: 0 }];

export function* compile(job: Job, plan: Plan): Work<CompiledCircuit> {
  const { system, beam, settings } = withWorkingData(
    job,
    BYTES_A_STEP * job.system.sites,
    "the kept steps of its sweep",
  );
  const encoding = encodingOf(system, plan.method) as Required<Encoding>;
  const stages: Stage[] = [];
  for (const stage of encoding.stages(system, plan.order, true)) if (stages.push(stage) % 1024 === 0) yield {};
  const machine = soloMachine(tableBytes(settings));
  const steps = stages.map(({ step }) => step);
  const least = semiringOf(job.semiring).statistic === "least" ? new LeastScores(machine) : undefined;
  const kept: Transitions[] = [];
  yield* sweep(new HashedSpace(machine, bareSteps(steps, true), { keep: !least, beam, modulus: settings.modulus }), {
    *cross(transitions) {
      kept.push(least ? yield* least.across(transitions, steps[kept.length]) : transitions);
    },
  });

  function open(barred?: ReadonlySet<number>): Circuit<Counts, Edge> {
    const close = barred ? machine.heap.mark() : () => {};
    // Each opening has its own tables of moves, as `close` frees the digits that those point to.
    const layers = kept.map((transitions, i) => {
      const { step, segments } = transitions;
      const weights =
        barred && step.weights.map((weight, move) => (barred.has(stages[i].picks?.[move] ?? -1) ? 0n : weight));
      return weights ? transitions.narrowed({ ...step, weights }, segments) : transitions;
    });
    return {
      ...chainOf(machine, layers, steps, settings.modulus),
      *shares(gate, above, [ahead], wanted) {
        const [transitions, { picks = [] }] = [layers[layers.length - gate], stages[layers.length - gate] ?? {}];
        const weights = transitions?.step.weights ?? [];
        const moves = [...weights.keys()].filter((move) => weights[move] !== 0n && wanted.has(picks[move]));
        const sums = moves.length > 0 ? yield* productsOf(machine, transitions, moves, [above, ahead]) : [];
        return moves.map((move, place) => [picks[move], weights[move] * sums[place]]);
      },
      solution(edges, copies) {
        const path = layers.map((_, i) => {
          const { move, successor } = edges[i];
          return { move, successor, copy: copies[i] };
        });
        return encoding.picks(system, stages, plan.order, path);
      },
      close,
    };
  }
  return { open, release: machine.release };
}

/** All of a circuit that does not depend on what the moves mean. The scores are those of `steps`. */
export function chainOf(
  machine: Machine,
  layers: readonly Transitions[],
  steps: readonly Step[] = layers.map(({ step }) => step),
  modulus?: bigint,
): Omit<Circuit<Counts, Edge>, "shares" | "solution" | "close"> {
  const [arithmetic, last] = [new Arithmetic(machine, modulus), layers.length];
  const scoresOf = new Map<Step, bigint[]>();
  return {
    gates: last + 1,
    inputsOf: (gate) => (gate > 0 ? [gate - 1] : []),
    sizeOf: (gate) => (gate > 0 ? layers[last - gate].source.size : (layers[last - 1]?.target.size ?? 1)),
    termsOf(gate, state) {
      if (gate === 0) return END;
      const transitions = layers[last - gate];
      const step = steps[last - gate];
      if (!scoresOf.has(step)) scoresOf.set(step, exactScores(step));
      const scores = scoresOf.get(step) as bigint[];
      return transitions.edgesFrom(state).map(({ move, target }, successor) => {
        return { weight: transitions.step.weights[move], score: scores[move], entries: [target], move, successor };
      });
    },
    *evaluate(gate, [ahead]) {
      return gate > 0 ? yield* ahead.across(layers[last - gate], { backward: true }) : Counts.one(arithmetic);
    },
    *outside(gate, _side, above) {
      return gate > 1 ? yield* above.across(layers[last - gate]) : undefined;
    },
    read: (counts, state) => counts.read(state),
    one: () => Counts.one(arithmetic),
    free: (counts) => counts.free(),
  };
}

/** For each move, the sum over its edges of the count before times the count after: see assembly/sweep/products.ts. */
function* productsOf(
  machine: Machine,
  transitions: Transitions,
  moves: readonly number[],
  [before, after]: Counts[],
): Work<bigint[]> {
  const { heap } = machine;
  yield* before.settle();
  yield* after.settle();
  const numbers = transitions.step.weights.map(() => -1);
  for (const [place, move] of moves.entries()) numbers[move] = place;
  const [first, second] = [before.form.limbs, after.form.limbs];
  const words = 2 * (first + second) + 4;
  const [places, sums] = [heap.store(numbers), zeroed(machine, 8 * words * moves.length)];
  const tables = (): number[] => [places.at, before.block.at, 8 * first, after.block.at, 8 * second, sums.at];
  yield* transitions.each("addProducts", tables, Math.ceil(CHUNK / first / second));
  const digits = new BigInt64Array(heap.memory.buffer, sums.at, words * moves.length);
  const found = moves.map((_, place) => joinDigits((i) => digits[words * place + 1 + i], 24, words - 1));
  heap.free(places);
  heap.free(sums);
  return found;
}
