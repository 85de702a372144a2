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
  const terms = [...totals].filter(([, weight]) => weight !== 0n).sort(([a], [b]) => (a < b ? -1 : 1));
  if (terms.length === 0) return semiring.write(semiring.zero);
  semiring.checkRange?.(terms[0][0], terms[terms.length - 1][0], settings);
  return semiring.write(
    sumOf(
      semiring,
      terms.map(([score, weight]) => semiring.of(weight, score)),
    ),
  );
}

/** By halves, as adding a term to a long polynomial copies it. */
export function sumOf<Value>(semiring: Semiring<Value>, values: readonly Value[], from = 0, to = values.length): Value {
  if (to - from < 2) return to > from ? values[from] : semiring.zero;
  const middle = (from + to) >> 1;
  return semiring.add(sumOf(semiring, values, from, middle), sumOf(semiring, values, middle, to));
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
