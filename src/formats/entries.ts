// The graph that the entries of a matrix stand for.

import { checkSize } from "../errors.js";
import type { Edge, Graph } from "../lattices/graph.js";
import { MAX_EDGES, meaningOf } from "../lattices/listed.js";
import type { Said } from "../lattices/reading.js";
import { parseFraction } from "../math/fractions.js";
import { flag, type Phrase, phrase } from "../phrase.js";
import { malformed, quote } from "./lines.js";
import { type Source, toEdge } from "./source.js";

/** An entry that is not 0, by its row and column from 0, on the line `number`. */
export interface Entry {
  number: number;
  row: number;
  column: number;
  text: string;
}

export function isZero(entry: string): boolean {
  return entry !== "1" && /^[+-]?0*([.,]0*)?(e[+-]?\d+)?$/i.test(entry);
}

/**
 * An entry is the weight of an edge if weights are wanted, and else in a multigraph a number of edges. A matrix that is
 * `halved` declares itself symmetric, and gives only one of each two entries.
 */
export function graphOfEntries(
  source: Source,
  entries: readonly Entry[],
  labels: readonly (string | number)[],
  { halved, repeats }: { halved?: boolean; repeats?: Phrase },
): Graph {
  const { multigraph, directed, loops } = source.options;
  const arcs: Edge[] = [];
  for (const entry of entries) {
    const { row, column, text } = entry;
    if (row === column && loops === false) continue;
    const weight = source.weighing(text.replace(",", "."));
    const times = multigraph && !weight ? multiplicity(entry) : 1;
    checkSize(arcs.length + times, "entries that are not 0", 2 * MAX_EDGES);
    for (let left = times; left > 0; left--) {
      arcs.push(toEdge(labels[row], labels[column], weight));
      if (halved && directed && row !== column) arcs.push(toEdge(labels[column], labels[row], weight));
    }
  }
  const looped = entries.find(({ row, column }) => row === column);
  const diagonal =
    looped &&
    phrase`line ${looped.number}: the matrix has entries on its diagonal: read them as loops${flag("--loops")}, or leave them out${flag("--no-loops")}`;
  const { doubts, ...said } = halved ? { mirrored: true, doubts: {} } : shapeOf(entries, labels.length);
  return source.graph(arcs, labels, { ...said, doubts: { ...doubts, repeats, loops: diagonal } });
}

function multiplicity(entry: Entry): number {
  const { numerator = 0n, denominator = 1n } = parseFraction(entry.text) ?? {};
  if (numerator > 0n && denominator === 1n) return Number(numerator);
  throw malformed(entry, `in a multigraph an entry is a number of edges, unlike ${quote(entry.text)}`);
}

function shapeOf(entries: readonly Entry[], side: number): Said {
  const texts = new Map(entries.map(({ row, column, text }) => [row * side + column, text]));
  const isMirrored = ({ row, column, text }: Entry): boolean => {
    const other = texts.get(column * side + row);
    return (
      other === text ||
      (other !== undefined && meaningOf(other.replace(",", ".")) === meaningOf(text.replace(",", ".")))
    );
  };
  if (entries.every(isMirrored)) return { mirrored: true };
  if (entries.some(({ row, column }) => row < column) && entries.some(({ row, column }) => row > column))
    return { directed: true };
  const direction = phrase`the matrix is triangular: read its entries as edges${flag("--undirected")}, or as arcs${flag("--directed")}`;
  return { doubts: { direction } };
}
