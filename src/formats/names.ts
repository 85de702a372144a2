/** By name: what a format is called in a message, and the extensions that speak for it. */
export const GRAPH_FORMATS = {
  edgelist: { title: "an edge list", extensions: [] },
  csv: { title: "an edge list", extensions: [] },
  counted: { title: "the numbers of vertices and edges, and then the edges", extensions: [] },
  indexed: { title: "edges after a column of row names", extensions: [] },
  sif: { title: "a source, a kind of link and targets a line", extensions: ["sif"] },
  adjlist: { title: "a vertex and its neighbors a line", extensions: ["adjlist"] },
  "multiline-adjlist": { title: "vertices with their degrees, each above its neighbors", extensions: [] },
  neighbors: { title: "the neighbors of vertex k on line k", extensions: [] },
  matrix: { title: "an adjacency matrix", extensions: [] },
  mtx: { title: "a Matrix Market matrix", extensions: ["mtx"] },
  dimacs: { title: "DIMACS", extensions: [] },
  pace: { title: "PACE", extensions: [] },
  graph6: { title: "a graph in graph6 a line", extensions: ["g6"] },
  sparse6: { title: "a graph in sparse6 a line", extensions: ["s6"] },
  json: { title: "JSON", extensions: [] },
  graphml: { title: "GraphML", extensions: ["graphml"] },
  gexf: { title: "GEXF", extensions: ["gexf"] },
  gml: { title: "GML", extensions: ["gml"] },
  dot: { title: "DOT", extensions: ["dot", "gv"] },
  mathematica: { title: "edges as Mathematica writes them", extensions: [] },
} satisfies Record<string, { title: string; extensions: string[] }>;

export const MODEL_FORMATS = ["json", "cnf"] as const;
export const PICTURE_FORMATS = ["spaced", "plain"] as const;

export type GraphFormat = keyof typeof GRAPH_FORMATS;
export type ModelFormat = (typeof MODEL_FORMATS)[number];
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const GRAPH_FORMAT_NAMES = Object.keys(GRAPH_FORMATS) as GraphFormat[];

export function formatByExtension(name = ""): GraphFormat | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase();
  return GRAPH_FORMAT_NAMES.find((format) => GRAPH_FORMATS[format].extensions.some((own) => own === extension));
}
