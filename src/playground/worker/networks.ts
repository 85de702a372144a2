// The chance that a network stays connected, and the edges that matter most to it.

import { drawImportance } from "../../draw/index.js";
import type { Graph } from "../../lattices/graph.js";
import { compareFractions, type Fraction } from "../../math/fractions.js";
import { importanceWork } from "../../questions/importance.js";
import { reliabilityWork } from "../../questions/reliability.js";
import { showExact } from "../../questions/show.js";
import type { Call } from "../call.js";
import { argumentsOf } from "./build.js";
import { checkedSvg } from "./figures.js";
import { MEMORY, run, type Total, timed } from "./run.js";

/** More would stall the page. */
const MOST_LINKS = 500;

async function askedBy(call: Call): Promise<Parameters<typeof reliabilityWork>> {
  const [graph, p, options] = await argumentsOf(call);
  return [graph as Graph, p as string, { ...(options as object), maxMemory: MEMORY }];
}

/** To 12 digits, and marked as rounded unless that is all of it. */
function decimal(value: Fraction): string {
  const float = showExact(value, { float: true });
  const isExact = 10n ** 12n % value.denominator === 0n;
  return `${isExact ? "" : "≈ "}${Number(float) >= 1e-6 || isExact ? Number(float) : float}`;
}

/** `failure` is 1 minus the reliability. Its digits tell very reliable networks apart. */
export async function chance(call: Call): Promise<Total & { decimal: string; failure: string }> {
  const [found, milliseconds] = await timed(reliabilityWork(...(await askedBy(call))));
  const failure = decimal({ ...found, numerator: found.denominator - found.numerator });
  return { digits: showExact(found), milliseconds, decimal: decimal(found), failure };
}

/** `links` are the most important of so many `edges`, each with its importance. */
export async function weakestLinks(call: Call): Promise<{ svg: string; links: [string, string][]; edges: number }> {
  const asked = await askedBy(call);
  const found = await run(importanceWork(...asked));
  const falling = found.edges.toSorted((a, b) => compareFractions(b.value, a.value));
  return {
    svg: checkedSvg(drawImportance(asked[0], found, asked[2]?.terminals)),
    edges: falling.length,
    links: falling.slice(0, MOST_LINKS).map(({ edge, value }) => [edge, decimal(value)]),
  };
}
