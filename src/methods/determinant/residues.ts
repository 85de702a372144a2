// The product of a matrix's pivots, from its residues.

import { CheckError, LimitError } from "../../errors.js";
import { fromResidues, product, reduce } from "../../math/integers.js";
import { primesBelow } from "../../math/primes.js";
import type { Block } from "../../wasm/heap.js";
import type { Machine } from "../../wasm/machine.js";
import type { Snapshot, Work } from "../../work.js";
import { positions } from "../order/orders.js";
import type { Matrix } from "./matrix.js";
import { blockNeighbors, type Pattern, patternOf } from "./pattern.js";

/** The primes of one pass, as in assembly/sweep/eliminate.ts. */
export const LANES = 8;
/** Computed beyond the bound, so that a wrong residue shows. */
export const SPARE_BITS = 32;
const UPDATES_A_CALL = 2 ** 23;

/** The count modulo each prime so far. A snapshot's position has these, whatever matrix they came from. */
export interface Known {
  primes: number[];
  residues: number[];
}

/** The shard `index` of `count`. The answer is below 2^bits. */
export interface Share {
  index: number;
  count: number;
  bits: number;
}

/** The shards take the primes in turns, by stretches of so many numbers. */
const STRETCH = 256;

/**
 * The product of one pivot for each block, with the blocks in this order, and the product of the primes. With a `share`
 * it is only a residue of that. It goes on from the `known` residues, and adds to them. A check takes `other` primes, as
 * its matrix may be the same.
 */
export function* pivotProduct(
  machine: Machine,
  matrix: Matrix,
  order: readonly number[],
  known: Known,
  { save, other, share }: { save: () => Snapshot; other: boolean; share?: Share },
): Work<[bigint, bigint]> {
  const passes = laidOut(machine, matrix, order, yield* patternOf(blockNeighbors(matrix), order, matrix.block));
  const bits = Math.ceil(matrix.bits * (1 + 1e-9)) + 1;
  const bitsOf = (list: number[]): number => list.reduce((total, prime) => total + Math.log2(prime), 0);
  const limit = Math.floor(passes.primeLimit / (other ? 2 : 1));
  const wanted = ((share?.bits ?? bits) + SPARE_BITS) / (share?.count ?? 1);
  const start = known.primes.reduce((a, b) => Math.min(a, b), limit);
  const primes = share ? primesOf(share, start, matrix.factor[1]) : primesBelow(start);
  for (let reached = bitsOf(known.primes); reached < wanted; ) {
    const needed = Math.ceil((wanted - reached) / Math.log2(limit) / LANES);
    const length = LANES * Math.min(needed, passes.width);
    const taken = Array.from({ length }, () => primes.next().value as number);
    const done = (fraction: number): number => Math.min((reached + fraction * bitsOf(taken)) / wanted, 1);
    const residues = yield* passes.run(taken, done);
    // No pivot is 0, but a few primes divide one.
    const lucky = taken.filter((_, i) => residues[i] !== 0);
    known.primes.push(...lucky);
    known.residues.push(...residues.filter((residue) => residue !== 0));
    reached += bitsOf(lucky);
    yield { save };
  }
  const moduli = known.primes.map(BigInt);
  const value = fromResidues(known.residues.map(BigInt), moduli);
  if (!share && value >> BigInt(bits) > 0n) throw new CheckError("the residues of a determinant disagree");
  return [value, product(moduli)];
}

/** A shard's primes below `start` that do not divide `divisor`. Other methods' shards take those below 2^20. */
function* primesOf({ index, count }: Share, start: number, divisor: bigint): Generator<number, void> {
  for (let stretch = Math.floor(start / STRETCH); stretch * STRETCH >= 2 ** 20; stretch--) {
    for (const prime of stretch % count === index ? primesBelow(Math.min(start, (stretch + 1) * STRETCH)) : []) {
      if (prime < stretch * STRETCH) break;
      if (divisor % BigInt(prime) !== 0n) yield prime;
    }
  }
  throw new LimitError("the shards of this determinant need more primes than there are");
}

/** Lays a matrix out for the kernel, with room for `width` passes at once, each on a thread. */
function laidOut(machine: Machine, { rows, block }: Matrix, order: readonly number[], { left, right }: Pattern) {
  const { heap, kernels, threads, together } = machine;
  const place = positions(order);
  const numbers = new Map<bigint, number>();
  const [starts, columns, valueNumbers]: number[][] = [[0], [], []];
  let most = 0;
  for (let row = 0; row < rows.length; row++) {
    const entries = rows[block * order[Math.floor(row / block)] + (row % block)];
    for (const { column, value } of entries) {
      if (!numbers.has(value)) numbers.set(value, numbers.size);
      columns.push(block * place[Math.floor(column / block)] + (column % block));
      valueNumbers.push(numbers.get(value) as number);
    }
    starts.push(columns.length);
    most = Math.max(most, entries.length + left.starts[row + 1] - left.starts[row]);
  }
  const stops = stopsOf(right);
  const lists = [starts, columns, valueNumbers, left.starts, left.keys, right.starts, right.keys];
  const [tables, matrixHead] = [lists.map((list) => heap.store(list)), heap.allocate(32)];
  const sizes = [128, 32 * numbers.size, 64 * rows.length, 32 * right.keys.length];
  const bytes = sizes.reduce((total, size) => total + size + 64, 0);
  const spaces: Record<"head" | "values" | "row" | "finished", Block>[] = [];
  do {
    const [head, values, row, finished] = sizes.map((size) => heap.allocate(size));
    kernels.zero(row.at, row.bytes);
    spaces.push({ head, values, row, finished });
  } while (spaces.length < threads && heap.used + bytes < heap.budget);

  /** The product of the pivots modulo each prime. */
  function* run(primes: number[], done: (share: number) => number): Work<number[]> {
    const batches = spaces.slice(0, primes.length / LANES);
    heap.words.set([...tables.map(({ at }) => at), block], matrixHead.at / 4);
    batches.forEach(({ head, values, row, finished }, batch) => {
      const lanePrimes = primes.slice(LANES * batch, LANES * (batch + 1));
      heap.words.set([...lanePrimes, ...lanePrimes.map(() => 1), values.at, row.at, finished.at], head.at / 4);
      lanePrimes.map(BigInt).forEach((prime, lane) => {
        for (const [value, i] of numbers) heap.words[values.at / 4 + LANES * i + lane] = Number(reduce(value, prime));
      });
    });
    let first = 0;
    for (const { end, share } of stops) {
      together(
        "eliminate",
        batches.map(({ head }) => [matrixHead.at, head.at, first, end]),
      );
      first = end;
      yield { done: done(share) };
    }
    return batches.flatMap(({ head }) => [...heap.words.subarray(head.at / 4 + LANES, head.at / 4 + 2 * LANES)]);
  }
  // A row adds up at most `most` products below p^2, which must stay below 2^64.
  return { run, width: spaces.length, primeLimit: Math.floor(Math.min(2 ** 32 / Math.sqrt(most + 2), 2 ** 28)) };
}

/** Where the kernel calls end, and the share of a pass done there. An entry at (r, c) makes row c add row r. */
function stopsOf({ starts, keys: columns }: Pattern["right"]): { end: number; share: number }[] {
  const updates = new Float64Array(starts.length - 1).fill(100);
  for (let row = 0; row < updates.length; row++)
    for (let at = starts[row]; at < starts[row + 1]; at++) updates[columns[at]] += 30 + starts[row + 1] - starts[row];
  const total = updates.reduce((a, b) => a + b, 0);
  const stops: { end: number; share: number }[] = [];
  for (let [row, spent, since] = [0, 0, 0]; row < updates.length; row++) {
    spent += updates[row];
    if (spent - since < UPDATES_A_CALL && row < updates.length - 1) continue;
    stops.push({ end: row + 1, share: spent / total });
    since = spent;
  }
  return stops;
}
