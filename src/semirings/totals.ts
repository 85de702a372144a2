// What follows from the operations of any semiring.

import { reduce } from "../math/integers.js";
import type { Settings } from "../options.js";
import type { Part } from "../work.js";
import type { Semiring } from "./semiring.js";

/** The part of a job, from the total weight of its solutions for each score. */
export function partFromTotals<Value>(
  semiring: Semiring<Value>,
  totals: Iterable<[bigint, bigint]>,
  settings: Settings,
): Part {
  return semiring.write(sumOfTotals(semiring, totals, settings));
}

/** The value of solutions with these total weights. With `settings`, it throws a LimitError if one value cannot hold them. */
export function sumOfTotals<Value>(
  semiring: Semiring<Value>,
  totals: Iterable<[bigint, bigint]>,
  settings?: Settings,
): Value {
  const terms = [...totals].filter(([, weight]) => weight !== 0n).sort(([a], [b]) => (a < b ? -1 : 1));
  if (terms.length === 0) return semiring.zero;
  if (settings) semiring.checkRange?.(terms[0][0], terms[terms.length - 1][0], settings);
  // By halves, as adding a term to a long polynomial copies it.
  const sum = (from: number, to: number, middle = (from + to) >> 1): Value =>
    to - from === 1 ? semiring.of(terms[from][1], terms[from][0]) : semiring.add(sum(from, middle), sum(middle, to));
  return sum(0, terms.length);
}

/** Where two values disagree, as "4, not 5", or undefined if they agree. */
export function difference<Value>(
  semiring: Semiring<Value>,
  values: [Value, Value],
  modulus?: bigint,
): string | undefined {
  const [a, b] = values.map((value) => semiring.write(semiring.mapCounts(value, (count) => reduce(count, modulus))));
  const at = (a.length > b.length ? a : b).findIndex((_, i) => a[i] !== b[i]);
  return at < 0 ? undefined : `${a[at] ?? 0}, not ${b[at] ?? 0}`;
}
