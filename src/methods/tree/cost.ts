// What a tree takes. Its tensors and their products are known, and the lengths of their numbers are a guess.

import { abs, bitLength, log2, sum } from "../../math/integers.js";
import { RATES } from "../rates.js";
import { countWays } from "./decomposition.js";
import { scoresOf, signedModulus, type Tree, termsFrom } from "./tree.js";

const BYTES_A_WAY = 100;
/** Rules leave about this share of the bits that the variables have. */
const FREEDOM = 0.6;

export interface Cost {
  /** The indices and the entries of the largest tensor. */
  width: number;
  entries: number;
  bytes: number;
  seconds: number;
}

/** With `keep`, no tensor is freed. */
export function costOf(tree: Tree, keep: boolean, given?: bigint): Cost {
  const { system, network, joins, statistic } = tree;
  const signed = given === undefined ? signedModulus(system) : undefined;
  const modulus = given ?? signed;
  const mostBits = modulus === undefined ? Infinity : bitLength(modulus) + 64;
  const ranges = statistic === "kept" ? network.leaves.map((leaf) => scoresOf(tree, leaf)) : [];
  const mostTerms = termsFrom(sum(ranges.map(([low]) => low)), system);
  const bitsOf = network.indices.map(({ choices = [] }) => {
    const weights = choices.map((choice) => abs(system.choices[choice]?.weight ?? 1n));
    return signed ? mostBits : log2(sum(weights)) - (1 - FREEDOM) * Math.log2(Math.max(choices.length, 1));
  });
  const cost: Cost = { width: 0, entries: 1, bytes: 0, seconds: 0 };
  const sized = (sizes: number[], bits: number, terms: number) => {
    const entries = sizes.reduce((a, b) => a * b, 1);
    const limbs = Math.floor(Math.min(statistic === "least" ? bits / 4 : bits, mostBits) / 32) + 1;
    cost.width = Math.max(cost.width, sizes.filter((size) => size > 1).length);
    cost.entries = Math.max(cost.entries, entries);
    return { entries, bits, terms, limbs, bytes: 64 + entries * (4 * terms * limbs + (statistic === "least" ? 8 : 0)) };
  };
  const nodes = network.leaves.map(({ sizes }, leaf) =>
    sized(sizes, 0, ranges[leaf] ? Math.min(Number(ranges[leaf][1] - ranges[leaf][0]) + 1, mostTerms) : 1),
  );
  let held = 0;
  for (const { node, children, meetings } of joins) {
    const [first, second] = children.map((child) => nodes[child]);
    let [bits, products, ways] = [first.bits + second.bits, 1, 0];
    for (const meeting of meetings) {
      const count = countWays(network.indices[meeting.index], meeting);
      [products, ways] = [products * count, ways + count];
      if (meeting.closes) bits += bitsOf[meeting.index];
    }
    for (const child of children) {
      if (child >= network.leaves.length) continue;
      [held, ways] = [held + nodes[child].bytes, ways + nodes[child].entries];
    }
    const sizes = meetings.map((meeting) => meeting.sizes[2]);
    nodes[node] = sized(sizes, bits, Math.min(first.terms + second.terms - 1, mostTerms));
    held += nodes[node].bytes;
    cost.bytes = Math.max(cost.bytes, held + BYTES_A_WAY * ways);
    if (!keep) held -= first.bytes + second.bytes;
    // Most terms of a polynomial that the scores allow are 0.
    const pairs = Math.ceil(first.terms / 2) * Math.ceil(second.terms / 2);
    const each = pairs * (RATES.tree.product + first.limbs * second.limbs * RATES.tree.limb);
    cost.seconds += RATES.tree.join + ways * RATES.tree.way + products * each + nodes[node].bytes * RATES.tree.byte;
  }
  return cost;
}
