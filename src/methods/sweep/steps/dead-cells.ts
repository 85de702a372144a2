// Dead-cell pruning: a free cell whose neighbors are all taken can never be covered.

import type { Field } from "../../../systems/rules/field.js";
import type { Scan } from "../../../systems/rules/kind.js";
import { orBits, wordOf } from "./layout.js";

/** A key matches if one of its words, under the mask, is the match. Each is two halves. */
export interface KeyTest {
  word: number;
  mask: number[];
  match: number[];
}

/** For each site beside one that the step covers, the keys in which it is dead. */
export function deadCells({ system, position, moves }: Scan, step: number, covered: (Field | undefined)[]): KeyTest[] {
  const { neighbors, choices } = system;
  if (!neighbors) return [];
  const [touched, beside] = [new Set<number>(), new Set<number>()];
  for (const choice of moves[step]) if (choice >= 0) for (const site of choices[choice].sites) touched.add(site);
  for (const site of touched) for (const near of neighbors[site] ?? []) if (position[near] > step) beside.add(near);
  return [...beside].flatMap((site) => {
    const bits = neighbors[site]?.filter((near) => position[near] > step).map((near) => covered[near]?.after ?? -1);
    const siteBit = covered[site]?.after ?? -1;
    if (!bits || bits.includes(-1)) return [];
    const tested = siteBit < 0 ? bits : [...bits, siteBit];
    const test = { word: wordOf(tested[0] ?? 0), mask: [0, 0], match: [0, 0] };
    for (const bit of tested) orBits(test.mask, 0, bit, 1);
    for (const bit of bits) orBits(test.match, 0, bit, 1);
    return tested.every((bit) => wordOf(bit) === test.word) ? [test] : [];
  });
}
