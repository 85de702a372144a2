// From text to graphs, by the reader that the content or the caller names.
import { checkObject, oneOf } from "../arguments.js";
import type { Graph } from "../lattices/graph.js";
import { detectGraphFormat } from "./detect.js";
import { readDimacs } from "./dimacs.js";
import { readEdgeList } from "./edge-list.js";
import { Graph6Reader } from "./graph6.js";
import { checkText, toLines } from "./lines.js";
import { GRAPH_FORMATS, type GraphFormat } from "./names.js";
import { readNodeLink } from "./node-link.js";

export interface ReadGraphOptions {
  /** Default: told from the content. */
  format?: GraphFormat;
  /** Count an edge as often as the file gives it. */
  multigraph?: boolean;
  /**
   * The attributes to keep: columns of a header, or keys of the edges and nodes in JSON. With no header, the third column is
   * "weight".
   */
  attributes?: readonly string[];
}

/**
 * The graph in a file's text: DIMACS, PACE, graph6, sparse6, an edge list, CSV or node-link JSON. Directions are
 * ignored, and so are attributes that are not asked for. Linear in the text. Throws a SyntaxError, with the line where
 * there is one, for input that is empty, malformed, cut off, ambiguous or of several graphs, and a LimitError past a
 * million vertices or five million edges.
 */
export function readGraph(text: string, options: ReadGraphOptions = {}): Graph {
  const [first, second] = readGraphs(text, options);
  if (second) throw new SyntaxError("the input has several graphs: read them with readGraphs");
  return first;
}

/**
 * Every graph in a file's text: one a line in graph6 and sparse6, and otherwise just one. Limits and errors are those
 * of `readGraph`. A line of graph6 or sparse6 is decoded, and may throw, when the iteration reaches it.
 */
export function readGraphs(text: string, options: ReadGraphOptions = {}): Iterable<Graph> {
  checkObject(
    options,
    { format: "string?", multigraph: "boolean?", attributes: "list?", onWarning: "function?" },
    "the options of a reader",
  );
  const { format: given, multigraph = false, attributes = [] } = options;
  if (given !== undefined) oneOf(given, "the format", GRAPH_FORMATS);
  checkText(text);
  const lines = toLines(text);
  const format = given ?? detectGraphFormat(lines);
  switch (format) {
    case "graph6":
    case "sparse6":
      return {
        *[Symbol.iterator]() {
          const reader = new Graph6Reader(multigraph);
          yield* reader.read(lines);
          reader.close();
        },
      };
    case "dimacs":
    case "pace":
      return [readDimacs(lines, format, multigraph)];
    case "json":
      return [readNodeLink(text, multigraph, attributes)];
    default:
      return [readEdgeList(text, format, multigraph, attributes)];
  }
}
