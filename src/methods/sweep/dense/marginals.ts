// Marginals on dense blocks, by a backward and a forward sweep. The backward counts are kept at every cut. A choice's
// weight is (forward counts, taken across its half by that choice alone) . (backward counts after that half).

import type { Gates } from "../../../circuit/circuit.js";
import { memo } from "../../../memo.js";
import { integers } from "../../../semirings/integers.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import { asChoices, hasNegativeWeight } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { CompiledCircuit } from "../../method.js";
import { judged } from "../memory.js";
import { FIRST_BLOCKS } from "./blocks.js";
import { BYTES_AN_EDGE } from "./cost.js";
import type { Graph } from "./graph.js";
import type { Run } from "./halves.js";
import type { Planes } from "./panels.js";
import type { Phase } from "./phases.js";
import { costUnder, type Details, type Found, foundFor, runsOf } from "./plan.js";
import { MAX_GROWTH, PlaneArithmetic, radixOf } from "./planes.js";
import { MainThread } from "./threads.js";

/** A wanted choice costs a crossing and a dot product, which take about as long as this many crossings. */
const EACH_CHOICE = 3;

/** The plan for marginals, from that of a one-way count. Undefined if a backward phase could overflow a limb. */
export function* planMarginals(job: Job, plan: Plan): Work<Plan | undefined> {
  if (plan.refusal) return plan;
  const details = { ...(plan.details as Details), passLimbs: undefined };
  const { schedule, phases } = (yield* foundFor(job, plan.order, plan.details as Details)) as Found;
  if (growthOf(schedule.steps.map(({ phase }) => phase)) > MAX_GROWTH) return undefined;
  const { seconds, poolBytes, panelBytes } = costUnder(job, schedule, details);
  const { sites, choices } = asChoices(job.system);
  // About half of the choices of a system of variables need not be asked for.
  const crossings = 2 + (EACH_CHOICE * Math.max(choices.length - sites, sites / 2)) / schedule.steps.length;
  const bytes = (poolBytes * schedule.steps.length) / 3 + panelBytes + BYTES_AN_EDGE * phases.edges;
  const whole = { ...plan, bytes, seconds: plan.seconds + crossings * seconds.reduce((a, b) => a + b) };
  return panelBytes < MAX_HEAP ? judged(job, whole, bytes, Infinity) : undefined;
}

function growthOf(phases: readonly Phase[]): number {
  return phases.reduce((most, phase) => Math.max(most, phase.growth(false), phase.growth(true)), 0) + 1e-9;
}

/** Gate 0 is the last cut, and each further gate goes one phase back. */
export function* compile(job: Job, plan: Plan): Work<CompiledCircuit> {
  const details = plan.details as Details;
  const found = (yield* foundFor(job, plan.order, details)) as Found;
  const runs = (yield* runsOf(job, asChoices(job.system), plan.order, details)) as Run[];
  const phases = found.schedule.steps.map(({ phase }) => phase);
  const radix = radixOf(growthOf(phases), hasNegativeWeight(job.system), job.settings.modulus);

  function open(barred: ReadonlySet<number> = new Set()): Gates<Planes> {
    const main = new MainThread(tableBytes(job.settings) - BYTES_AN_EDGE * found.phases.edges);
    const [arithmetic, narrowed, last] = [new PlaneArithmetic(main, radix), narrower(), phases.length];
    /** A gate's phase with no barred move. At the step `only`, it has just the move that makes `choice`. */
    const phaseOf = (gate: number, only = -1, choice = -1): Phase =>
      narrowed(
        phases[last - gate],
        runs[last - gate].stages.map(({ picks = [] }, step) =>
          picks.map((pick) => !barred.has(pick) && (step !== only || pick === choice)),
        ),
      );
    return {
      gates: last + 1,
      inputsOf: (gate) => (gate > 0 ? [gate - 1] : []),
      *evaluate(gate, [ahead]) {
        if (gate === 0) return arithmetic.one(phases[last - 1].after);
        return yield* arithmetic.across(ahead, phaseOf(gate), { backward: true, keep: true });
      },
      *outside(gate, _side, above) {
        return gate > 1 ? yield* arithmetic.across(above, phaseOf(gate), { keep: true }) : undefined;
      },
      *shares(gate, above, [ahead], wanted) {
        const [{ after, half }, each] = [phases[last - gate], new Map<number, bigint>()];
        for (const [step, { picks = [] }] of runs[last - gate].stages.entries()) {
          for (const choice of picks.filter((pick) => wanted.has(pick) && !barred.has(pick))) {
            const made = yield* arithmetic.across(above, phaseOf(gate, step, choice), { keep: true });
            each.set(choice, integers.read(yield* arithmetic.dot([made, ahead], after, half.after, true)));
            arithmetic.free(made);
          }
        }
        return each;
      },
      read: (planes) => arithmetic.read(planes)[0] ?? 0n,
      one: () => arithmetic.one(FIRST_BLOCKS),
      free: (planes) => arithmetic.free(planes),
      close() {},
    };
  }
  return { open, release() {} };
}

/** A function that gives a phase with only some of its moves. Equal ones share their graphs, and so their programs. */
function narrower(): (phase: Phase, left: boolean[][]) => Phase {
  const once = memo<Graph>();
  return (phase, left) => {
    if (left.every((moves) => !moves.includes(false))) return phase;
    const maps = phase.maps.map((map) => {
      const { levels } = map.graph;
      const graph = once(map.graph, left.join(";"), () => ({
        ...map.graph,
        levels: levels.map((level, step) => ({
          ...level,
          weights: level.weights.map((weight, move) => (left[step][move] ? weight : 0)),
        })),
      }));
      return { ...map, graph };
    });
    return { ...phase, maps };
  };
}
