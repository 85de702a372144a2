// Answers as text, or as JSON.

import { showAmount, showBytes } from "../math/figures.js";
import { asFraction, showFraction } from "../math/fractions.js";
import { showBivariate, showPolynomial, showSum } from "../math/polynomials.js";
import type { Recurrence } from "../math/recurrence.js";
import { over, showFloat, toBinary, toFloat } from "../math/rounded.js";
import type { Exact } from "../questions/exact.js";
import type { Marginals } from "../questions/marginals.js";
import { toJson } from "./terminal.js";

interface Style {
  json?: boolean;
  float?: boolean;
  grouped?: boolean;
  /** What was read, which a plan tells too. */
  input?: object;
  /** One of many graphs, so the answer takes one line. */
  oneLine?: boolean;
}

export function showExact(value: Exact, { float }: Style = {}): string {
  const { numerator, denominator } = asFraction(value);
  return float
    ? showFloat(toFloat(over(toBinary(numerator), toBinary(denominator))))
    : showFraction({ numerator, denominator });
}

export function showCount(value: bigint, style: Style): string {
  const count = showExact(value, style);
  return style.json ? toJson({ count }) : count;
}

/**
 * A name or value that would break its line or column is a JSON string. So is one that a spreadsheet would run as a
 * formula, with its signs escaped, since a spreadsheet takes the quotes off.
 */
function field(text: string): string {
  const isFormula = /^\s*[=+@-]/.test(text) && !/^-\d+(\.\d+)?$/.test(text);
  if (!isFormula) return /^"|[\t\r\n]/.test(text) ? JSON.stringify(text) : text;
  return JSON.stringify(text).replace(/=|(?<=^"\s*)[+@-]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}

export function showMarginals({ count, marginals: exact }: Marginals<Exact>, style: Style): string {
  const marginals = exact.map((entry) => ({ ...entry, count: showExact(entry.count, style) }));
  if (style.json) return toJson({ count: showExact(count, style), marginals });
  return marginals
    .map(({ variable, value, count }) => `${field(variable)}\t${field(String(value))}\t${count}`)
    .join("\n");
}

/** An answer as its lines, as one line among many graphs, and as JSON. */
export interface Shown {
  lines: string[];
  line?: string;
  record: object;
}

export function showAnswer({ lines, line = lines.join("; "), record }: Shown, { json, oneLine }: Style): string {
  return json ? toJson(record) : oneLine ? line : lines.join("\n");
}

export function shownSplit(from: number, found: readonly Exact[], style: Style): Shown {
  const counts = (found.length > 0 ? found : [0n]).map((count) => showExact(count, style));
  const lines = counts.map((count, i) => `${from + i} ${count}`);
  const line = `${from === 0 ? "" : `from ${from}: `}${counts.join(" ")}`;
  return { lines, line, record: { counts, from: from === 0 ? undefined : from } };
}

export function showChromatic(coefficients: bigint[], { json, grouped }: Style): string {
  return json ? toJson({ coefficients }) : showPolynomial(coefficients, "q", "falling", grouped);
}

export function showTwoVariables(
  coefficients: bigint[][],
  variables: [string, string],
  { json, grouped }: Style,
): string {
  return json ? toJson({ variables, coefficients }) : showBivariate(coefficients, variables, grouped);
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
export function showPlan(own: object, { json, oneLine, input }: Style): string {
  const plan: object = { ...own, ...input };
  if (json) return toJson(plan);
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
  return lines.join(oneLine ? "; " : "\n");
}
