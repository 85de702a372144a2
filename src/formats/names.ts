export const GRAPH_FORMAT_NAMES = [
  ...(["edgelist", "csv", "counted", "indexed", "sif", "adjlist", "multiline-adjlist", "neighbors"] as const),
  ...(["matrix", "mtx", "dimacs", "pace", "graph6", "sparse6", "digraph6"] as const),
  ...(["json", "graphml", "gexf", "gml", "dot", "mathematica"] as const),
];
/** Those that hold a graph a line. */
export const LINE_FORMATS: readonly string[] = ["graph6", "sparse6", "digraph6"];
export const MODEL_FORMATS = ["json", "cnf"] as const;

/**
 * The formats of graphs. [docs/formats.md](../../docs/formats.md) describes each.
 *
 * @useDeclaredType
 */
export type GraphFormat = (typeof GRAPH_FORMAT_NAMES)[number];
/**
 * The formats of models: versioned JSON, and DIMACS CNF.
 *
 * @useDeclaredType
 */
export type ModelFormat = (typeof MODEL_FORMATS)[number];
