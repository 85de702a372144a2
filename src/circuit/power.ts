// A chain of gates in which one stretch comes many times, in any semiring. The stretch is a matrix, which is squared.

import type { Semiring } from "../semirings/semiring.js";
import type { Work } from "../work.js";
import type { Circuit } from "./circuit.js";
import { gateValues } from "./evaluate.js";

/** The gates from `first` up to `end` come so many times. The last of them has the same entries as the input of the first. */
export interface Stretch {
  first: number;
  end: number;
  times: bigint;
}

/**
 * The value of the root. It takes n^3 products for each bit of `times`, where the stretch has n entries at its ends.
 * `shorten` is applied to every count on the way, and must commute with sums and products, as a residue does.
 */
export function* evaluatePower<Value>(
  chain: Circuit,
  semiring: Semiring<Value>,
  { first, end, times }: Stretch,
  shorten: (count: bigint) => bigint,
): Work<Value> {
  const { zero, one, add, multiply, mapCounts } = semiring;
  function* through(from: number, to: number, start: Value[]): Work<Value[]> {
    let vector = start;
    for (let gate = from; gate < to; gate++)
      vector = yield* gateValues(chain, semiring, gate, gate > 0 ? [vector] : []);
    return vector.map((value) => mapCounts(value, shorten));
  }
  /** columns[j] is what the matrix makes of the j-th unit vector. */
  function* apply(columns: Value[][], vector: Value[]): Work<Value[]> {
    const sums = vector.map(() => zero);
    for (const [j, factor] of vector.entries()) {
      if (factor === zero) continue;
      for (const [i, value] of columns[j].entries())
        if (value !== zero) sums[i] = add(sums[i], multiply(value, factor));
      yield {};
    }
    return sums.map((value) => mapCounts(value, shorten));
  }

  let vector = yield* through(0, first, []);
  let columns: Value[][] = [];
  for (const j of vector.keys())
    columns.push(
      yield* through(
        first,
        end,
        vector.map((_, i) => (i === j ? one : zero)),
      ),
    );
  const bits = [...times.toString(2)].reverse();
  for (const [place, bit] of bits.entries()) {
    if (bit === "1") vector = yield* apply(columns, vector);
    const squared: Value[][] = [];
    for (const column of place + 1 < bits.length ? columns : []) squared.push(yield* apply(columns, column));
    columns = squared;
    yield { done: (place + 1) / bits.length };
  }
  return (yield* through(end, chain.gates, vector))[0];
}
