import type { Arcs, WalkSystem } from "../../../systems/system.js";
import { transpose } from "../../lists.js";
import { checkMoves, type Stage, type Step } from "./step.js";

/**
 * A first step picks the start, `length` steps follow arcs, and a last one accepts. A closed walk keeps its start in
 * the state, which sums the whole diagonal of the matrix power in one sweep.
 */
export function* walkStages({ arcs, accept, length, loop }: WalkSystem, backward = false): Generator<Stage, void> {
  if (loop && length === 0) return;
  const all = [...accept.keys()];
  const first = all.map((state) => (loop || state === 0 ? 1n : 0n));
  const [entering, leaving] = backward ? [accept, first] : [first, accept];
  const starts = all.filter((state) => entering[state] !== 0n);
  const enter = { starts: [0, starts.length], targets: starts, weights: starts.map((state) => entering[state]) };
  yield { step: walkStep(enter, loop, false), position: 0 };
  const step = walkStep(backward ? transposed(arcs) : arcs, false, false);
  for (let position = 0; position < length; position++) yield { step, position };
  const leave = { starts: [...all, all.length], targets: all.map(() => 0), weights: leaving };
  yield { step: walkStep(leave, false, loop), position: length };
}

function transposed({ starts, targets, weights }: Arcs): Arcs {
  const arcs = {
    starts: Int32Array.from(starts),
    keys: Int32Array.from(targets),
    values: Int32Array.from(targets.keys()),
  };
  const into = transpose(arcs, starts.length - 1);
  return { starts: [...into.starts], targets: [...into.keys], weights: Array.from(into.values, (arc) => weights[arc]) };
}

/** There is one move for each distinct weight, so a path tells its arc by its place among the state's successors. */
function walkStep({ starts, targets, weights }: Arcs, marks: boolean, closes: boolean): Step {
  const moves = new Map<bigint, number>();
  const first = 6 + starts.length;
  const code = new Int32Array(first + 2 * targets.length);
  code.set([8, 8, 16, 0, Number(marks), Number(closes)]);
  let fanout = 0;
  starts.forEach((start, state) => {
    code[6 + state] = 4 * (first + 2 * start);
    if (state > 0) fanout = Math.max(fanout, start - starts[state - 1]);
  });
  targets.forEach((target, arc) => {
    if (!moves.has(weights[arc])) checkMoves(moves.set(weights[arc], moves.size).size);
    code[first + 2 * arc] = target;
    code[first + 2 * arc + 1] = moves.get(weights[arc]) as number;
  });
  return { kernel: "expandWalks", code, fanout, weights: [...moves.keys()], scores: [...moves.keys()].map(() => 0) };
}
