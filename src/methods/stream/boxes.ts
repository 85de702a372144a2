// The values that do not fit a cell of assembly/stream/cells.ts, and so are held in JavaScript.

import type { Trace } from "../../circuit/trace.js";
import { log2, reduce } from "../../math/integers.js";
import type { Semiring } from "../../semirings/semiring.js";

export interface Arithmetic<Value = unknown> {
  /** A `mark` is what a trace knows a leaf by. */
  of(weight: bigint, score: bigint, mark?: number): Value;
  /** With no sum, just the product. */
  addProduct(sum: Value | undefined, a: Value, b: Value): Value;
  /** Present where a value may hold a product that is still to be made. It gives the semiring's value. */
  settled?(value: Value): unknown;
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
      return (
        (count * numbers.reduce((bytes, number) => bytes + BYTES_A_NUMBER + log2(number) / 6, 0)) / (some.length || 1)
      );
    },
  };
}

/** sum + a * b, where the product is still to be made. */
interface Deferred<Value> {
  sum?: Value;
  a?: Value;
  b?: Value;
}

/**
 * For long values, whose products are far dearer than their sums. A product waits until its value is read or gets a term
 * with another second factor, so a * c + b * c costs one. The terms that a join adds to an entry come in such runs.
 */
export function deferringArithmetic<Value>(semiring: Semiring<Value>, modulus?: bigint): Arithmetic<Deferred<Value>> {
  const plain = semiringArithmetic(semiring, modulus);
  const settled = (value: Deferred<Value>): Value => {
    if (value.b !== undefined)
      [value.sum, value.a, value.b] = [plain.addProduct(value.sum, value.a as Value, value.b), undefined, undefined];
    return value.sum as Value;
  };
  return {
    of: (weight, score) => ({ sum: plain.of(weight, score) }),
    addProduct(sum, first, second) {
      const [a, b] = [settled(first), settled(second)];
      return sum?.b === b ? { ...sum, a: semiring.add(sum.a as Value, a) } : { sum: sum && settled(sum), a, b };
    },
    settled,
    bytes: (count, some) =>
      plain.bytes(
        count,
        some.map(({ sum, a }) => (sum ?? a) as Value),
      ),
  };
}

export function traceArithmetic(trace: Trace): Arithmetic<number> {
  return {
    of: (weight, score, mark) =>
      weight === 1n && score === 0n && mark === undefined ? trace.one : trace.leaf(weight, score, mark),
    addProduct: (sum, a, b) => trace.addProduct(sum, a, b),
    bytes: (count) => BYTES_A_NODE * (count > 1 ? trace.size : count),
  };
}

const SAMPLES = 31;
/** The effort of a short value. That of a byte doubles at this length, as products take longer, up to `mostEach`. */
const EFFORT = { least: 120, doubling: 4000, mostEach: 10 };

export class Boxes<Value = unknown> {
  readonly values: (Value | undefined)[] = [];
  private readonly free: number[] = [];
  private made = 0;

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

  /** About what it took to make a value. Measuring is slow, so one in SAMPLES stands for the others. */
  effortOf(value: Value): number {
    if (++this.made % SAMPLES > 0) return EFFORT.least;
    const bytes = this.arithmetic.bytes(1, [value]);
    return Math.min(SAMPLES * bytes * Math.min(1 + bytes / EFFORT.doubling, EFFORT.mostEach), 2 ** 30);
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
