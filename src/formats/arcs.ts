// Formats that may give an edge from one of its ends, or from both.

import { checkSize } from "../errors.js";
import { type Edge, MAX_EDGES } from "../lattices/graph.js";
import { parseFraction } from "../math/fractions.js";
import { malformed, quote } from "./lines.js";
import { type Source, toEdge } from "./source.js";

/** Each edge as often as the end that gives it most. One that both give stays twice in a simple graph, so that its attributes are compared. */
export function edgesOfArcs({ options }: Source, arcs: Edge[]): Edge[] {
  if (!options.multigraph) return arcs;
  const surplus = new Map<string, number>();
  return arcs.filter(([from, to, attributes]) => {
    const [own, opposite] = [JSON.stringify([from, to, attributes]), JSON.stringify([to, from, attributes])];
    const waiting = from === to ? 0 : (surplus.get(opposite) ?? 0);
    if (waiting > 0) surplus.set(opposite, waiting - 1);
    else surplus.set(own, (surplus.get(own) ?? 0) + 1);
    return waiting === 0;
  });
}

export function isZero(entry: string): boolean {
  return /^[+-]?0*([.,]0*)?(e[+-]?\d+)?$/i.test(entry);
}

/** Adds the arc of an entry that is not 0. That is its weight if weights are wanted, and else in a multigraph its multiplicity. */
export function addEntry(
  source: Source,
  arcs: Edge[],
  line: { number: number },
  ends: [string | number, string | number],
  entry: string,
): void {
  const weight = source.weighing(entry);
  const { numerator: times = 0n, denominator = 1n } =
    source.options.multigraph && !weight ? (parseFraction(entry) ?? {}) : { numerator: 1n };
  if (times < 1n || denominator > 1n)
    throw malformed(line, `in a multigraph an entry is a number of edges, unlike ${quote(entry)}`);
  checkSize(arcs.length + Number(times), "entries that are not 0", 2 * MAX_EDGES);
  for (let left = times; left > 0n; left--) arcs.push(toEdge(...ends, weight));
}
