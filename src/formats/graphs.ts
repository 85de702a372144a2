// From text to graphs, by the reader that the content or the caller names.

import type { Graph } from "../lattices/graph.js";
import { flag, phrase, phrased } from "../phrase.js";
import { readGexf } from "./gexf.js";
import { readGraphml } from "./graphml.js";
import type { GraphFormat } from "./names.js";
import { readNodeLink } from "./node-link.js";
import { openGraphs } from "./open.js";
import type { ReadGraphOptions } from "./options.js";
import { READERS } from "./readers.js";
import type { Reader } from "./source.js";

const ALL: Record<GraphFormat, Reader> = { ...READERS, json: readNodeLink, graphml: readGraphml, gexf: readGexf };

/**
 * The graph in a file's text, in any of the formats that `GraphFormat` names, with the attributes that are asked for.
 * Linear in an ordinary text. Throws a SyntaxError, with the line where there is one, for input that is empty, malformed,
 * cut off, ambiguous or of several graphs, and a LimitError past a million vertices, five million edges or 100 levels of
 * nesting. A doubt about directions, repeated edges or loops is a RangeError from each problem to which it matters.
 */
export function readGraph(text: string, options: ReadGraphOptions = {}): Graph {
  const [first, second] = readGraphs(text, options);
  if (!first) throw new SyntaxError("the input has no graph");
  if (second)
    throw phrased(SyntaxError, phrase`the input has several graphs: read them one at a time${flag("readGraphs")}`);
  return first;
}

/**
 * Every graph in a file's text, which for graph6, sparse6 and digraph6 may be none. Limits and errors are those of `readGraph`.
 * A line of those formats is decoded, and may throw, when the iteration reaches it.
 */
export function readGraphs(text: string, options: ReadGraphOptions = {}): Iterable<Graph> {
  const { source, format } = openGraphs(text, options);
  return ALL[format](source);
}
