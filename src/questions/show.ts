// Answers as text.

import { showAmount, showBytes } from "../math/figures.js";
import { asFraction, showFraction } from "../math/fractions.js";
import { showPolynomial } from "../math/polynomials.js";
import { fromFraction, showFloat, toFloat } from "../math/rounded.js";
import type { Exact } from "./exact.js";
import type { Asked, Shown } from "./question.js";

export function showExact(value: Exact, { float }: Asked = {}): string {
  const fraction = asFraction(value);
  return float ? showFloat(toFloat(fromFraction(fraction))) : showFraction(fraction);
}

export function shownCount(value: Exact, asked?: Asked): Shown {
  const count = showExact(value, asked);
  return { lines: [count], record: { count } };
}

export function shownSplit(from: number, found: readonly Exact[], asked?: Asked): Shown {
  const all = found.length > 0 ? found : [0n];
  const counts = lazily(all, (count) => showExact(count, asked));
  return {
    lines: lazily(all, (count, i) => `${from + i} ${showExact(count, asked)}`),
    line: () => `${from === 0 ? "" : `from ${from}: `}${[...counts].join(" ")}`,
    record: { counts, from: from === 0 ? undefined : from },
  };
}

/** With `grouped`, a long polynomial's terms stand in parentheses. */
export function shownChromatic(coefficients: bigint[], grouped?: boolean): Shown {
  return {
    lines: lazily([coefficients], (all) => showPolynomial(all, "q", "falling", grouped)),
    record: { coefficients },
  };
}

/** A list whose items are made as they are read, as the digits of an answer take several times its own bytes. */
export function lazily<Item, Made>(items: readonly Item[], make: (item: Item, index: number) => Made): Iterable<Made> {
  return {
    *[Symbol.iterator]() {
      for (const [index, item] of items.entries()) yield make(item, index);
    },
  };
}

/** A line for each field. One named like `bytesBound` reads "memory: at most 2.0 GiB (bound)". */
export function shownPlan(plan: object): Shown {
  const { atLeast, ...fields } = plan as { atLeast?: true };
  const lines = Object.entries(fields as object).map(([key, value]) => {
    const [, name, kind] = /^(.*?)(Bound|Estimate)?$/.exec(key) as string[];
    const label =
      { bytes: "memory", seconds: "time", order: "scan order" }[name] ?? name.replace(/[A-Z]/g, " $&").toLowerCase();
    const amount = typeof value === "number" && value >= 1 ? showAmount(value) : String(value);
    const figure =
      name === "bytes"
        ? showBytes(value)
        : name === "seconds"
          ? `${value < 10 ? Number(value.toPrecision(2)) : amount} s on one core`
          : amount;
    if (kind && atLeast) return `${label}: at least ${figure} (lower bound, by estimate)`;
    return kind
      ? `${label}: ${kind === "Bound" ? "at most" : "about"} ${figure} (${kind.toLowerCase()})`
      : `${label}: ${figure}`;
  });
  return { lines, record: { ...plan } };
}
