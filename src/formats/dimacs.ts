// DIMACS graphs, and PACE graphs, which differ only in having no letter before an edge.
import { type Edge, type Graph, MAX_EDGES, type Vertex } from "../lattices/graph.js";
import { MAX_SITES } from "../lattices/sides.js";
import { checkClaim, malformed, quote } from "./lines.js";
import { fields, miscounted, readProblemLine } from "./problem-line.js";
import { type Source, toEdge } from "./source.js";

export function readDimacs(source: Source): Graph[] {
  return [read(source, ["edge", "edges", "col", "sp"], true)];
}

export function readPace(source: Source): Graph[] {
  return [read(source, ["tw", "td", "ds", "cep", "tww"], false)];
}

function read(source: Source, kinds: string[], lettered: boolean): Graph {
  const header = readProblemLine(source.lines, kinds, "VERTICES EDGES");
  const [order, size] = header.sizes;
  checkClaim(header.line, order, "vertices", MAX_SITES);
  checkClaim(header.line, size, "edges", MAX_EDGES);

  const edges: Edge[] = [];
  const values = new Map<number, string>();
  for (const line of header.body) {
    const ends = fields(line);
    const letter = lettered ? ends.shift()?.toLowerCase() : "e";
    if (letter === "n") {
      values.set(Number(ends[0]), ends[1]);
      continue;
    }
    const weight = lettered && ends.length === 3 && Number.isFinite(Number(ends[2])) ? ends.pop() : undefined;
    if ((letter !== "e" && letter !== "a") || ends.length !== 2) {
      throw malformed(line, `expected an edge "${lettered ? "e " : ""}U V", not ${quote(line.text)}`);
    }
    const stray = ends.find((end) => !/^\d+$/.test(end) || Number(end) < 1 || Number(end) > order);
    if (stray !== undefined) throw malformed(line, `${quote(stray)} is not a vertex from 1 to ${order}`);
    edges.push(toEdge(Number(ends[0]), Number(ends[1]), source.weighing(weight)));
  }

  // Where a file gives each edge in both directions, its header may count either lines or edges.
  if (
    edges.length !== size &&
    new Set((edges as number[][]).map(([u, v]) => Math.min(u, v) * order + Math.max(u, v))).size !== size
  ) {
    throw miscounted(header, edges.length, "edges");
  }
  return source.graph(
    edges,
    Array.from({ length: order }, (_, v): Vertex => [v + 1, source.weighing(values.get(v + 1)) ?? {}]),
  );
}
