// A better tree for a network, by the kernel in assembly/sweep/anneal.ts.

import { MAX_HEAP } from "../../wasm/heap.js";
import { soloMachine } from "../../wasm/machine.js";
import type { Work } from "../../work.js";
import { RATES } from "../rates.js";
import { axesOf, type Children, holdersOf, joinsOf } from "./decomposition.js";
import type { Skeleton } from "./network.js";

/** With fewer moves for each join, the tree would only be stirred up. */
const FEWEST_ROUNDS = 200;
const STAGES = 40;
/** A move that makes its two joins r times dearer is taken with the chance r^-beta. */
const BETA = { first: 2.5, last: 14 };

/** The tree after about so many seconds, or undefined if those are too few. The same arguments give the same tree. */
export function* annealed(network: Skeleton, start: Children, seconds: number): Work<Children | undefined> {
  const { leaves } = network;
  const { bitOf, powers } = wordsOf(network);
  const words = powers.length / 130;
  const rounds = Math.floor(seconds / leaves.length / (RATES.tree.move + words * RATES.tree.word));
  if (rounds < FEWEST_ROUNDS) return undefined;
  const sets = new Int32Array(2 * words * 2 * leaves.length);
  const open = (node: number, indices: number[]): void => {
    for (const index of indices)
      if (bitOf[index] >= 0) sets[2 * words * node + (bitOf[index] >> 5)] |= 1 << bitOf[index];
  };
  for (const [node, { indices }] of leaves.entries()) open(node, indices);
  for (const join of joinsOf(network, start)) open(join.node, axesOf(join).indices);

  const { heap, kernels, release } = soloMachine(MAX_HEAP);
  try {
    const tables = [start, sets, new Int32Array(Float64Array.from(powers).buffer)].map((table) => heap.store(table));
    const tree = heap.allocate(32 + 8 * 256);
    heap.words.set([leaves.length, 8 * words, ...tables.map(({ at }) => at), 0, rounds, 189], tree.at / 4);
    const factors = new Float64Array(heap.memory.buffer, tree.at + 32, 256);
    for (let stage = 0; stage < STAGES; stage++) {
      const beta = BETA.first + ((BETA.last - BETA.first) * stage) / (STAGES - 1);
      // Rounded, as the last digits of a power may differ between machines.
      for (let i = 0; i < 256; i++) factors[i] = Math.fround(((i + 0.5) / 256) ** (-1 / beta));
      kernels.anneal(tree.at, Math.ceil(rounds / STAGES));
      yield {};
    }
    return [...heap.words.subarray(tables[0].at / 4, tables[0].at / 4 + start.length)];
  } finally {
    release();
  }
}

/** Gives each index that several leaves share a bit. The indices in one 64-bit word have about the same size. */
function wordsOf(network: Skeleton): { bitOf: Int32Array; powers: number[] } {
  const bitOf = new Int32Array(network.indices.length).fill(-1);
  const [powers, nextBit] = [[] as number[], new Map<string, number>()];
  holdersOf(network).forEach((holders, index) => {
    const { size: exact, sum } = network.indices[index];
    if (holders.length < 2 || exact < 2) return;
    const size = exact < 6 ? exact : 2 ** Math.round(Math.log2(exact));
    const more = !sum ? 1 : sum.capped ? size : (size + 1) / 2;
    const key = `${size} ${more}`;
    bitOf[index] = nextBit.get(key) ?? 0;
    if (bitOf[index] % 64 === 0) {
      bitOf[index] = (64 * powers.length) / 130;
      for (const base of [size, more]) for (let i = 0; i <= 64; i++) powers.push(Math.fround(base) ** i);
    }
    nextBit.set(key, bitOf[index] + 1);
  });
  return { bitOf, powers };
}
