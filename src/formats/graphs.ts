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
 * The graph in a file's text, in any of the formats that `GraphFormat` names. It keeps only the attributes that the
 * options ask for.
 *
 * A file may leave in doubt whether its edges are directed, or whether repeated edges or loops count. It is still read,
 * and each problem to which the doubt matters throws a RangeError. The options settle such doubts.
 *
 * @cost Linear in an ordinary text.
 * @throws A SyntaxError, with the line where there is one, for input that is empty, malformed, cut off or ambiguous, or
 * has several graphs. A LimitError past a million vertices, five million edges or 100 levels of nesting.
 * @example
 * ```js
 * import { colorings, count } from "latticount";
 * import { readGraph } from "latticount/formats";
 *
 * const triangle = readGraph("graph { a -- b -- c -- a }");
 * console.log(count(colorings(triangle, 3))); // 6n
 * ```
 */
export function readGraph(text: string, options: ReadGraphOptions = {}): Graph {
  const [first, second] = readGraphs(text, options);
  if (!first) throw new SyntaxError("the input has no graph");
  if (second)
    throw phrased(SyntaxError, phrase`the input has several graphs: read them one at a time${flag("readGraphs")}`);
  return first;
}

/**
 * Every graph in a file's text. A file in graph6, sparse6 or digraph6 has a graph on each line, and may have none.
 *
 * @cost Linear in an ordinary text. A line of those three formats is decoded only when the iteration reaches it.
 * @throws As {@link readGraph} does, except for several graphs. A bad line of those three formats throws during the
 * iteration.
 * @example
 * ```js
 * import { count, trees } from "latticount";
 * import { readGraphs } from "latticount/formats";
 *
 * const graphs = [...readGraphs("Bw\nC~\n", { format: "graph6" })];
 * console.log(graphs.map((each) => count(trees(each)))); // [ 3n, 16n ]
 * ```
 */
export function readGraphs(text: string, options: ReadGraphOptions = {}): Iterable<Graph> {
  const { source, format } = openGraphs(text, options);
  return ALL[format](source);
}
