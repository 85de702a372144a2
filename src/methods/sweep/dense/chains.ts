// Orders sums so that many follow one of their operands, which the kernel then has in a register.

import type { Sums, Workspace } from "./sums.js";

/** As assembly/dense/run.ts has kernels for. */
const LONGEST = 3;

/**
 * The sums that have a use, each as 4 * its value + the number that follow it in its chain. A sum waits until one that
 * needs it joins it, or can do without it no longer. Operands are exchanged to put the one before in the chain first.
 */
export function inChains(sums: Sums, uses: Int32Array, workspace: Workspace): Int32Array {
  const { first, second, weight, shift, inputs, count } = sums;
  /** By sum that waits: its place in its chain, from 1, and the last of that chain. */
  const [place, last, order] = [workspace.take(count), workspace.take(count), workspace.take(count)];
  let done = 0;
  const waiting = (value: number): number => (last[value] === value ? place[value] : 0);
  const finish = (member: number): void => {
    const length = place[last[member]];
    for (let value = last[member], following = 0; following < length; value = first[value], following++) {
      order[done + length - 1 - following] = 4 * value + following;
      place[value] = 0;
    }
    done += length;
  };
  for (let value = inputs + 1; value < count; value++) {
    if (uses[value] === 0) continue;
    const plain = weight[value] === 1 && shift[value] === 0;
    const turned = plain && waiting(second[value]) > waiting(first[value]);
    const a = turned ? second[value] : first[value];
    const b = turned ? first[value] : second[value];
    first[value] = a;
    second[value] = b;
    if (place[b] > 0 && last[b] !== last[a]) finish(b);
    if (place[a] > 0 && !(plain && last[a] === a)) finish(a);
    place[value] = place[a] + 1;
    for (let member = value, left = place[value]; left > 0; member = first[member], left--) last[member] = value;
    if (!plain || place[value] === LONGEST) finish(value);
  }
  for (let value = inputs + 1; value < count; value++) if (place[value] > 0) finish(value);
  return order.subarray(0, done);
}
