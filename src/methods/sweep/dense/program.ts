// Compiles sums for assembly/dense/run.ts. Unused sums are dropped, and a slot is reused after its value's last use.

import { equal, type Step } from "../steps/step.js";
import { TILE } from "./blocks.js";
import { inChains } from "./chains.js";
import type { Level } from "./graph.js";
import { shared } from "./halves.js";
import type { BlockMap, Side } from "./phases.js";
import { Sums, Workspace, ZERO } from "./sums.js";

export const SLOT_BYTES = 256;
const OP_WORDS = 5;
export const OP_BYTES = 4 * OP_WORDS;

/** Plain data, for any thread. In an area, slot 0 holds zeros, and each input tile is a page from the second on. */
export interface Program {
  ops: Int32Array;
  slots: number;
  /** By row of the output, the offset of its slot. */
  outputs: Int32Array;
  /** The table in which its shifts are looked up, or none. */
  factors: Float64Array;
  /** If those are doubles to multiply by: the most roundings on the way to an output. */
  roundings: number;
  /** The most that it raises the statistic above its phase's least. */
  rise: number;
  groups: number;
  from: Omit<Side, "states">;
  to: Omit<Side, "states">;
}

/** What a program does, wherever its tiles are. */
type Code = Pick<Program, "ops" | "slots" | "outputs" | "factors" | "roundings">;

/** For values that are no polynomials. An op's shift is then the number of a factor, and 0 that of the `neutral` one. */
export interface Factors {
  neutral: number;
  /** By move of a step: the weight of its op, and its factor. */
  of(step: Step, level: Level): { weights: number[]; factors: number[] };
}

/** Only the latest programs can come again. */
const KEPT = 256;

export class Compiler {
  private readonly workspace = new Workspace();
  private readonly known: { map: BlockMap; backward: boolean; code: Code }[] = [];

  constructor(private readonly factors?: Factors) {}

  /** Backward it is the transposed map. Linear in the graph's edges, unless an equal map came before. */
  programOf(map: BlockMap, steps: readonly Step[], backward: boolean): Program {
    const { known } = this;
    const same = known.findIndex((entry) => entry.backward === backward && sameMap(entry.map, map));
    const [entry] = same < 0 ? [{ map, backward, code: this.codeOf(map, steps, backward) }] : known.splice(same, 1);
    known.unshift(entry);
    known.length = Math.min(known.length, KEPT);
    const [from, to] = (backward ? [map.after, map.before] : [map.before, map.after]).map(({ tiles, stride }) => ({
      tiles,
      stride,
    }));
    return { ...entry.code, rise: map.graph.rise, groups: map.groups, from, to };
  }

  private codeOf(map: BlockMap, steps: readonly Step[], backward: boolean): Code {
    const { factors, workspace } = this;
    if (!factors) return { ...opsOf(map, backward, workspace), factors: new Float64Array(), roundings: 0 };
    const numbers = new Map([[factors.neutral, 0]]);
    const levels = map.graph.levels.map((level, i) => {
      const byMove = factors.of(steps[i], level);
      return { ...level, weights: byMove.weights, shifts: byMove.factors.map((x) => shared(numbers, x, numbers.size)) };
    });
    const code = opsOf({ ...map, graph: { ...map.graph, levels } }, backward, workspace);
    return { ...code, factors: Float64Array.from(numbers.keys()), roundings: roundingsOf(code) };
  }
}

function sameMap(a: BlockMap, b: BlockMap): boolean {
  return (
    a === b || (a.graph === b.graph && equal(a.before.states, b.before.states) && equal(a.after.states, b.after.states))
  );
}

/** The longest chain of roundings: 2 for a factor other than 1 and the product with it, and 1 for a sum. */
function roundingsOf({ ops, slots }: Pick<Code, "ops" | "slots">): number {
  const depths = new Int32Array(slots);
  let most = 0;
  for (let at = 0; at < ops.length; at += OP_WORDS) {
    const second = depths[ops[at + 2] / SLOT_BYTES] + (ops[at + 4] === 0 ? 0 : 2);
    const depth = ops[at + 1] === ZERO ? second : Math.max(depths[ops[at + 1] / SLOT_BYTES], second) + 1;
    depths[Math.floor(ops[at] / SLOT_BYTES)] = depth;
    most = Math.max(most, depth);
  }
  return most;
}

function opsOf(map: BlockMap, backward: boolean, workspace: Workspace): Pick<Code, "ops" | "slots" | "outputs"> {
  const sums = new Sums(map, backward, workspace);
  const { first, second, weight, shift, inputs, outputs, count } = sums;
  const uses = usesOf(sums, workspace);
  const order = inChains(sums, uses, workspace);
  const [slotOf, free] = [workspace.take(count), workspace.take(count)];
  let spare = 0;
  for (let value = 1; value <= inputs; value++) {
    slotOf[value] = SLOT_BYTES * (TILE - 1 + value);
    if (uses[value] === 0) free[spare++] = slotOf[value];
  }
  const ops = new Int32Array(OP_WORDS * order.length);
  let slots = TILE + inputs;
  for (let i = 0, at = 0; i < order.length; i++, at += OP_WORDS) {
    const value = order[i] >> 2;
    const a = first[value];
    const b = second[value];
    if (--uses[b] === 0) free[spare++] = slotOf[b];
    if (--uses[a] === 0) free[spare++] = slotOf[a];
    slotOf[value] = spare > 0 ? free[--spare] : SLOT_BYTES * slots++;
    ops[at] = slotOf[value] + (order[i] & 3);
    ops[at + 1] = slotOf[a];
    ops[at + 2] = slotOf[b];
    ops[at + 3] = weight[value];
    ops[at + 4] = shift[value];
  }
  return { ops, slots, outputs: outputs.map((value) => slotOf[value]) };
}

/** By value, how many outputs and needed sums use it. */
function usesOf({ first, second, inputs, outputs, count }: Sums, workspace: Workspace): Int32Array {
  const uses = workspace.take(count);
  uses[ZERO] = 1;
  for (let row = 0; row < outputs.length; row++) uses[outputs[row]]++;
  for (let value = count - 1; value > inputs; value--) {
    if (uses[value] === 0) continue;
    uses[first[value]]++;
    uses[second[value]]++;
  }
  return uses;
}
