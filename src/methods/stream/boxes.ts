// The values that do not fit a cell of assembly/stream/cells.ts, and so are held in JavaScript.

import type { Trace } from "../../circuit/trace.js";
import { log2, reduce } from "../../math/integers.js";
import type { Semiring } from "../../semirings/semiring.js";

export interface Arithmetic<Value = unknown> {
  /** A `mark` is what a trace knows a leaf by. */
  of(weight: bigint, score: bigint, mark?: number): Value;
  /** With no sum, just the product. */
  addProduct(sum: Value | undefined, a: Value, b: Value): Value;
  /** About what so many values take, if these are typical. */
  bytes(count: number, some: Value[]): number;
}

/** A value's place in the list, its object, and the garbage beside it. */
const BYTES_A_NUMBER = 64;
/** A node, its weight and its outside. */
const BYTES_A_NODE = 120;

/** With a modulus, counts stay within 1..modulus, so that none passes for zero. */
export function semiringArithmetic<Value>(semiring: Semiring<Value>, modulus?: bigint): Arithmetic<Value> {
  const { of, add, multiply, mapCounts, write } = semiring;
  const short = (count: bigint): bigint => (count === 0n ? 0n : reduce(count - 1n, modulus) + 1n);
  return {
    of: (weight, score) => of(weight, score),
    addProduct(sum, a, b) {
      const whole = sum === undefined ? multiply(a, b) : add(sum, multiply(a, b));
      return modulus === undefined ? whole : mapCounts(whole, short);
    },
    bytes(count, some) {
      const numbers = some.flatMap(write).filter((number) => number !== 0n);
      return (count * numbers.reduce((bytes, number) => bytes + BYTES_A_NUMBER + log2(number) / 6, 0)) / (some.length || 1);
    },
  };
}

export function traceArithmetic(trace: Trace): Arithmetic<number> {
  return {
    of: (weight, score, mark) =>
      weight === 1n && score === 0n && mark === undefined ? trace.one : trace.leaf(weight, score, mark),
    addProduct: (sum, a, b) => trace.addProduct(sum, a, b),
    bytes: () => BYTES_A_NODE * trace.size,
  };
}

const SAMPLES = 16;

export class Boxes<Value = unknown> {
  readonly values: (Value | undefined)[] = [];
  private readonly free: number[] = [];

  constructor(readonly arithmetic: Arithmetic<Value>) {}

  /** The number of a new box. */
  add(value: Value): number {
    const box = this.free.pop() ?? this.values.length;
    this.values[box] = value;
    return box;
  }

  release(box: number): void {
    this.values[box] = undefined;
    this.free.push(box);
  }

  bytes(): number {
    const { values, free } = this;
    const some = Array.from({ length: SAMPLES }, (_, i) => values[Math.floor((i * values.length) / SAMPLES)]);
    return this.arithmetic.bytes(
      values.length - free.length,
      some.filter((value) => value !== undefined),
    );
  }
}
