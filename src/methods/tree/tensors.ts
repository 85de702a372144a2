// Tensors of long numbers in a machine's memory, as assembly/sweep/join.ts lays them out.

import { bitLength, power, reduce } from "../../math/integers.js";
import { tuples } from "../../systems/rules/tuples.js";
import type { Block } from "../../wasm/heap.js";
import { clear, type Machine, ranges, zeroed } from "../../wasm/machine.js";
import type { Work } from "../../work.js";
import type { Axes } from "./network.js";

export interface Tensor extends Axes {
  block: Block;
  /** From one entry to the next, and from one term to the next. */
  entryBytes: number;
  termBytes: number;
  /** The terms in use, and the bits of the greatest number. */
  terms: number;
  bits: number;
}

/** An entry that is not 0: a number, at a term or with a tropical score. */
export interface Entry {
  row: readonly number[];
  value: bigint;
  term: number;
  tropicalScore: bigint;
}

/** For one index, its values in the two factors and in the result, three numbers for each way. */
export interface Ways {
  index: number;
  values: number[];
}

/** The most ways in one list of a kernel call, and the most products of limbs in one call. */
const INNER = 1024;
const CHUNK = 2 ** 23;
/** So many products of limbs, or what takes as long, come between two pauses. */
const PAUSE = 2 ** 24;
/** Threads share a call from so many on. */
const LEAST_SHARE = 2 ** 15;

export class Tensors {
  private readonly scoreBytes: number;
  /** The limbs of the modulus. */
  private readonly kept: number;
  private effort = 0;

  /** With a `modulus`, numbers are congruent to the true ones, and are 0 only where the true ones are. */
  constructor(
    private readonly machine: Machine,
    private readonly options: { tropical: boolean; mostTerms: number; modulus?: bigint },
  ) {
    this.scoreBytes = options.tropical ? 8 : 0;
    this.kept = options.modulus === undefined ? Infinity : limbsOf(bitLength(options.modulus));
  }

  of(axes: Axes, entries: readonly Entry[]): Tensor {
    const kept = entries.filter(({ term }) => term < this.options.mostTerms);
    const values = kept.map(({ value }) => this.positive(value));
    const terms = kept.reduce((most, { term }) => Math.max(most, term + 1), 1);
    const tensor = this.zeros(axes, terms, bitLength(values.reduce((all, value) => all | value, 0n)));
    const strides = stridesOf(tensor);
    kept.forEach(({ row, term, tropicalScore }, i) => {
      const at = row.reduce((offset, value, axis) => offset + value * strides[axis], tensor.block.at);
      if (this.scoreBytes > 0) this.write(at, tropicalScore);
      this.write(at + this.scoreBytes + term * tensor.termBytes, values[i]);
    });
    return tensor;
  }

  /** The sum of first times second, over every combination of one way for each index. */
  *join(first: Tensor, second: Tensor, axes: Axes, ways: readonly Ways[]): Work<Tensor> {
    const { heap, threads, together } = this.machine;
    const spare = ways.reduce(
      (bits, axis) => bits + Math.log2(mostInto(axis)),
      Math.log2(Math.min(first.terms, second.terms)),
    );
    const terms = Math.min(first.terms + second.terms - 1, this.options.mostTerms);
    const result = this.zeros(axes, terms, first.bits + second.bits + Math.ceil(spare + 1e-9));
    if (first.bits === 0 || second.bits === 0) return { ...result, terms: 1, bits: 0 };
    // The kernel's inner loop runs over the limbs of its first factor.
    const places = first.bits < second.bits ? [1, 0, 2] : [0, 1, 2];
    const tensors = places.map((place) => [first, second, result][place]);
    const strides = tensors.map(stridesOf);
    const lists = ways.map(({ index, values }) => {
      const steps = tensors.map((tensor, i) => strides[i][tensor.indices.indexOf(index)] ?? 0);
      return values.map((_, at) => values[at - (at % 3) + places[at % 3]] * steps[at % 3]);
    });
    const each = 2 + first.terms * second.terms * limbsOf(first.bits) * limbsOf(second.bits);
    const inner = combined(lists, Math.min(INNER, CHUNK / each));
    const outer = combined(lists, Math.min(INNER, (3 * CHUNK) / each / inner.length));
    const job = heap.allocate(68 + 4 * (inner.length + outer.length));
    const ends = [0, inner.length, inner.length, inner.length + outer.length].map((words) => job.at + 68 + 4 * words);
    const forms = tensors.flatMap(({ block, terms, termBytes, bits }) => [
      block.at,
      terms,
      termBytes,
      4 * limbsOf(bits),
    ]);
    heap.words.set([...forms, this.scoreBytes, ...ends].concat(inner, outer), job.at / 4);
    const effort = (each * inner.length * outer.length) / 9;
    const owners = effort < LEAST_SHARE ? 1 : threads;
    for (const row of tuples(lists.map((list) => list.length / 3))) {
      const offset = (i: number): number => row.reduce((total, way, axis) => total + lists[axis][3 * way + i], 0);
      const call = [job.at, offset(0), offset(1), offset(2)];
      together(
        "join",
        Array.from({ length: owners }, (_, owner) => [...call, owner, owners]),
      );
      yield* this.spend(10_000 + effort);
    }
    heap.free(job);
    yield* this.measure(result);
    if (limbsOf(result.bits) > this.kept + 2) yield* this.fold(result);
    return result;
  }

  /** The number at a term of the entry at an offset. */
  read({ block, termBytes, bits }: Tensor, offset: number, term = 0): bigint {
    return this.numberAt(block.at + offset + this.scoreBytes + term * termBytes, limbsOf(bits));
  }

  /** 0 where there are no tropical scores. */
  tropicalScore({ block }: Tensor, offset: number): bigint {
    return this.scoreBytes > 0 ? this.numberAt(block.at + offset, 2) : 0n;
  }

  free({ block }: Tensor): void {
    this.machine.heap.free(block);
  }

  private zeros({ indices, sizes }: Axes, terms: number, bits: number): Tensor {
    const termBytes = 4 * limbsOf(bits);
    const entryBytes = this.scoreBytes + terms * termBytes;
    const block = this.machine.heap.allocate(sizes.reduce((a, b) => a * b, entryBytes));
    clear(this.machine, block.at, block.bytes);
    return { indices, sizes, block, entryBytes, termBytes, terms, bits };
  }

  /** Finds the terms and bits that are really in use, so that lengths follow the counts and not a bound. */
  private *measure(tensor: Tensor): Work<void> {
    const { heap, kernels, threads, together } = this.machine;
    const { entryBytes, termBytes, block } = tensor;
    // Each thread has cache lines of its own.
    const apart = entryBytes + 64;
    const all = zeroed(this.machine, apart * threads);
    yield* this.inChunks(tensor, entryBytes, (offset, count) => {
      const parts = ranges(0, count, threads, LEAST_SHARE / entryBytes);
      together(
        "overlay",
        parts.map(([first, end], part) => [
          block.at + offset + entryBytes * first,
          end - first,
          entryBytes,
          all.at + apart * part,
        ]),
      );
    });
    for (let part = 1; part < threads; part++) kernels.overlay(all.at + apart * part, 1, entryBytes, all.at);
    const words = heap.words.subarray((all.at + this.scoreBytes) / 4, (all.at + entryBytes) / 4);
    [tensor.terms, tensor.bits] = [1, 0];
    for (let at = 0; at < words.length; at++) {
      if (words[at] === 0) continue;
      tensor.terms = Math.floor((4 * at) / termBytes) + 1;
      tensor.bits = Math.max(tensor.bits, 8 * ((4 * at) % termBytes) + 32 - Math.clz32(words[at]));
    }
    heap.free(all);
  }

  private *fold(tensor: Tensor): Work<void> {
    const { heap, kernels } = this.machine;
    const [{ kept, scoreBytes }, { block, entryBytes, termBytes }] = [this, tensor];
    const limbs = limbsOf(tensor.bits);
    const powers = zeroed(this.machine, 4 * (kept * (limbs - kept + 1) + 2));
    let place = power(2n, BigInt(32 * kept), this.options.modulus) || (this.options.modulus as bigint);
    for (let limb = 0; limb < limbs - kept; limb++, place = this.positive(place << 32n))
      this.write(powers.at + 4 * kept * limb, place);
    const stride = scoreBytes > 0 ? entryBytes : termBytes;
    yield* this.inChunks(tensor, entryBytes * kept, (offset, count) =>
      kernels.fold(
        block.at + offset + scoreBytes,
        (count * entryBytes) / stride,
        stride,
        4 * limbs,
        4 * kept,
        powers.at,
      ),
    );
    heap.free(powers);
    yield* this.measure(tensor);
  }

  private *inChunks(tensor: Tensor, each: number, call: (offset: number, count: number) => void): Work<void> {
    const entries = tensor.sizes.reduce((a, b) => a * b, 1);
    const chunk = Math.ceil(CHUNK / each);
    for (let first = 0; first < entries; first += chunk) {
      const count = Math.min(chunk, entries - first);
      call(first * tensor.entryBytes, count);
      yield* this.spend(count * each);
    }
  }

  private *spend(effort: number): Work<void> {
    this.effort += effort;
    if (this.effort < PAUSE) return;
    this.effort = 0;
    yield {};
  }

  /** A residue from 1 up to the modulus itself, so that no product of numbers that are not 0 becomes 0. */
  private positive(value: bigint): bigint {
    return reduce(value - 1n, this.options.modulus) + 1n;
  }

  private write(at: number, value: bigint): void {
    const digits = value.toString(16);
    for (let end = digits.length, word = at / 4; end > 0; end -= 8, word++)
      this.machine.heap.words[word] = Number.parseInt(digits.slice(Math.max(end - 8, 0), end), 16);
  }

  private numberAt(at: number, limbs: number): bigint {
    if (limbs === 1) return BigInt(this.machine.heap.words[at / 4] >>> 0);
    const half = limbs >> 1;
    return this.numberAt(at, half) | (this.numberAt(at + 4 * half, limbs - half) << BigInt(32 * half));
  }
}

function limbsOf(bits: number): number {
  return Math.max(Math.ceil(bits / 32), 1);
}

/** By axis, in bytes. */
export function stridesOf({ sizes, entryBytes }: Pick<Tensor, "sizes" | "entryBytes">): number[] {
  let stride = entryBytes;
  return sizes.map((size) => {
    stride *= size;
    return stride / size;
  });
}

/** The most ways that give one value in the result. */
function mostInto({ values }: Ways): number {
  const counts: number[] = [];
  let most = 1;
  for (let at = 2; at < values.length; at += 3) {
    counts[values[at]] = (counts[values[at]] ?? 0) + 1;
    most = Math.max(most, counts[values[at]]);
  }
  return most;
}

/** Takes the first lists of offsets, as long as they have at most so many combinations, and gives those. */
function combined(lists: number[][], most: number): number[] {
  let all = [0, 0, 0];
  // One long list is better here than a call for each of its ways.
  while (lists.length > 0 && ((all.length * lists[0].length) / 9 <= most || (all.length === 3 && most >= INNER))) {
    const [list, next] = [lists.shift() as number[], [] as number[]];
    for (let way = 0; way < list.length; way += 3)
      for (let at = 0; at < all.length; at += 3)
        next.push(all[at] + list[way], all[at + 1] + list[way + 1], all[at + 2] + list[way + 2]);
    all = next;
  }
  return all;
}
