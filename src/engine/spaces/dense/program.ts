// Sums as a program of assembly/dense/run.ts: dead ones are dropped, and a slot is used again once its value is.

import { equal } from "../../steps/step.js";
import type { BlockMap, Side } from "./phases.js";
import { Sums, ZERO } from "./sums.js";
import { Workspace } from "./workspace.js";

export const SLOT_BYTES = 256;
const OP_WORDS = 5;
export const OP_BYTES = 4 * OP_WORDS;

/** Plain data, for any thread. In an area, slot 0 holds zeros and the input tiles follow it. */
export interface Program {
  ops: Int32Array;
  slots: number;
  /** By row of the output, the offset of its slot. */
  outputs: Int32Array;
  /** The most that it raises the statistic above its phase's least. */
  rise: number;
  groups: number;
  from: Omit<Side, "states">;
  to: Omit<Side, "states">;
}

/** What a program does, wherever its tiles are. */
type Code = Pick<Program, "ops" | "slots" | "outputs">;

/** Only the latest programs can come again. */
const KEPT = 256;

export class Compiler {
  private readonly workspace = new Workspace();
  private readonly known: { map: BlockMap; backward: boolean; code: Code }[] = [];

  /** Backward it is the transposed map. Linear in the graph's edges, unless an equal map came before. */
  programOf(map: BlockMap, backward: boolean): Program {
    const { known } = this;
    const same = known.findIndex((entry) => entry.backward === backward && sameMap(entry.map, map));
    const [entry] = same < 0 ? [{ map, backward, code: codeOf(map, backward, this.workspace) }] : known.splice(same, 1);
    known.unshift(entry);
    known.length = Math.min(known.length, KEPT);
    const [from, to] = (backward ? [map.after, map.before] : [map.before, map.after]).map(({ tiles, stride }) => ({
      tiles,
      stride,
    }));
    return { ...entry.code, rise: map.graph.rise, groups: map.groups, from, to };
  }
}

function sameMap(a: BlockMap, b: BlockMap): boolean {
  return (
    a === b || (a.graph === b.graph && equal(a.before.states, b.before.states) && equal(a.after.states, b.after.states))
  );
}

function codeOf(map: BlockMap, backward: boolean, workspace: Workspace): Code {
  const { first, second, weight, shift, inputs, outputs, count } = new Sums(map, backward, workspace);
  const uses = workspace.take(count);
  uses[ZERO] = 1;
  for (let row = 0; row < outputs.length; row++) uses[outputs[row]]++;
  let live = 0;
  for (let value = count - 1; value > inputs; value--) {
    if (uses[value] === 0) continue;
    live++;
    uses[first[value]]++;
    uses[second[value]]++;
  }

  const slotOf = workspace.take(count);
  const free: number[] = [];
  for (let value = 1; value <= inputs; value++) {
    slotOf[value] = value;
    if (uses[value] === 0) free.push(value);
  }
  const ops = new Int32Array(OP_WORDS * live);
  let slots = 1 + inputs;
  for (let value = inputs + 1, at = 0; value < count; value++) {
    if (uses[value] === 0) continue;
    const a = first[value];
    const b = second[value];
    if (--uses[b] === 0) free.push(slotOf[b]);
    if (--uses[a] === 0) free.push(slotOf[a]);
    slotOf[value] = free.length > 0 ? (free.pop() as number) : slots++;
    ops[at] = SLOT_BYTES * slotOf[value];
    ops[at + 1] = SLOT_BYTES * slotOf[a];
    ops[at + 2] = SLOT_BYTES * slotOf[b];
    ops[at + 3] = weight[value];
    ops[at + 4] = shift[value];
    at += OP_WORDS;
  }
  return { ops, slots, outputs: outputs.map((value) => SLOT_BYTES * slotOf[value]) };
}
