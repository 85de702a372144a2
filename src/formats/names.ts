export const GRAPH_FORMAT_NAMES = [
  ...(["edgelist", "csv", "counted", "indexed", "sif", "adjlist", "multiline-adjlist", "neighbors"] as const),
  ...(["matrix", "mtx", "dimacs", "pace", "graph6", "sparse6"] as const),
  ...(["json", "graphml", "gexf", "gml", "dot", "mathematica"] as const),
];
export const MODEL_FORMATS = ["json", "cnf"] as const;

export type GraphFormat = (typeof GRAPH_FORMAT_NAMES)[number];
export type ModelFormat = (typeof MODEL_FORMATS)[number];
