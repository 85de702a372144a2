import { abs, log2, sum } from "../../math/integers.js";
import type { WalkSystem } from "../../systems/system.js";
import { walkStrides } from "../reference/oracle.js";
import type { PathStep } from "../sweep/steps/step.js";
import { walkStages } from "../sweep/steps/walks.js";
import type { Encoding, Form } from "./form.js";

const states: Encoding<WalkSystem> = {
  method: "sweep",
  size({ arcs, accept, length, loop }) {
    const copies = loop ? accept.length : 1;
    return { states: accept.length * copies, edges: arcs.targets.length * copies, steps: length };
  },
  stages: (system, order) => walkStages(system, order.backward),
  picks: (system, _stages, _order, path) => statesOf(system, path),
};

export const walksForm: Form<WalkSystem> = {
  encodings: () => [states],
  strides: walkStrides,
  counted: (core) => ({ core, semiring: "integers", finish: (count: bigint) => count }),
  weights: ({ arcs, accept }) => arcs.weights.concat(accept),
  magnitude: ({ arcs, accept, length }) => ({
    bits: length * Math.log2(arcs.targets.length / accept.length + 1),
    terms: 1,
  }),

  mostBits({ arcs: { starts, weights }, accept, length }) {
    const outs = starts.slice(1).map((end, state) => sum(weights.slice(starts[state], end).map(abs)));
    const most = (values: bigint[]): number => values.reduce((bits, value) => Math.max(bits, log2(value)), 0);
    return Math.log2(accept.length) + length * most(outs) + most(accept);
  },

  leastBits({ arcs, length }) {
    const lightest = arcs.weights.reduce((least, weight) => Math.min(least, log2(weight) - 1), Infinity);
    return arcs.weights.length > 0 ? length * lightest : 0;
  },

  shown: (system, map) =>
    map
      ? { ...system, accept: system.accept.map(map), arcs: { ...system.arcs, weights: system.arcs.weights.map(map) } }
      : system,
};

/** A closed walk does not list its start twice. */
function statesOf({ arcs, loop }: WalkSystem, path: readonly PathStep[]): number[] {
  const states = path.slice(0, 1).map((turn) => turn.successor);
  for (const { successor } of path.slice(1, loop ? -2 : -1))
    states.push(arcs.targets[arcs.starts[states[states.length - 1]] + successor]);
  return states;
}
