// Answers as text, or as JSON.

import type { Distribution } from "../engine/semirings/polynomials.js";
import { showAmount, showBytes } from "../math/figures.js";
import { showBivariate, showPolynomial, showSum } from "../math/polynomials.js";
import type { Recurrence } from "../math/recurrence.js";
import { toJson } from "./terminal.js";

interface Style {
  json?: boolean;
  /** One of many graphs, so the answer takes one line. */
  oneLine?: boolean;
}

export function showCount(count: bigint, { json }: Style): string {
  return json ? toJson({ count }) : String(count);
}

export function splitRecord({ from, counts }: Distribution): { counts: bigint[]; from?: number } {
  return { counts: counts.length > 0 ? counts : [0n], from: from === 0 ? undefined : from };
}

export function showSplit(distribution: Distribution, { json, oneLine }: Style): string {
  const record = splitRecord(distribution);
  if (json) return toJson(record);
  const { counts, from = 0 } = record;
  return oneLine ? counts.join(" ") : counts.map((count, i) => `${from + i} ${count}`).join("\n");
}

export function showChromatic(coefficients: bigint[], { json }: Style): string {
  return json ? toJson({ coefficients }) : showPolynomial(coefficients, "q", "falling");
}

export function showTwoVariables(coefficients: bigint[][], variables: [string, string], { json }: Style): string {
  return json ? toJson({ variables, coefficients }) : showBivariate(coefficients, variables);
}

export function showRecurrence(recurrence: Recurrence, { json }: Style): string {
  if (json) return toJson(recurrence);
  const { signature, validFrom, numerator, denominator } = recurrence;
  const [top, bottom] = [numerator, denominator].map((polynomial) => showPolynomial(polynomial, "x", "rising"));
  return [
    `a(n) = ${showSum(signature.map((factor, i) => [factor, [`a(n-${i + 1})`]]))} for n >= ${validFrom}`,
    `signature: (${signature.join(", ")})`,
    `generating function: (${top})/(${bottom})`,
  ].join("\n");
}

/** A line for each field. One named like `bytesBound` reads "memory: at most 2.0 GiB (bound)". */
export function showPlan(plan: object, { json, oneLine }: Style): string {
  if (json) return toJson(plan);
  const lines = Object.entries(plan).map(([key, value]) => {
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
    return kind
      ? `${label}: ${kind === "Bound" ? "at most" : "about"} ${figure} (${kind.toLowerCase()})`
      : `${label}: ${figure}`;
  });
  return lines.join(oneLine ? "; " : "\n");
}
