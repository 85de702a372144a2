// The answers about a family of problems in n.
import { showPolynomial, showSum } from "../../math/polynomials.js";
import { recurrenceWork } from "../../questions/recurrence.js";
import { termsWork } from "../../questions/terms.js";
import type { Call } from "../call.js";
import { build } from "./build.js";
import type { Counting } from "./counts.js";
import { reply } from "./reply.js";
import { MEMORY, run } from "./run.js";

/** Each term is sent as it comes, so a limit or Cancel leaves those before it. */
export async function terms({
  problem,
  distinct,
  from,
  last,
}: Counting & { from: number; last: number }): Promise<void> {
  const work = termsWork(await build(problem), last, { from, distinct, maxMemory: MEMORY });
  await run(work, (term) => reply({ item: String(term) }));
}

export async function recurrence(problem: Call): Promise<{ order: number; formula: string; series: string }> {
  const found = await run(recurrenceWork(await build(problem), { maxMemory: MEMORY }));
  const [top, bottom] = [found.numerator, found.denominator].map((side) => showPolynomial(side, "x", "rising"));
  const sum = showSum(found.signature.map((factor, i) => [factor, [`a(n-${i + 1})`]]));
  return {
    order: found.signature.length,
    formula: `a(n) = ${sum} for n >= ${found.validFrom}`,
    series: `(${top})/(${bottom})`,
  };
}
