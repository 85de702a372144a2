// Edges as Mathematica writes them, such as {UndirectedEdge[1, 2], 2 <-> 3}, and as tuttepoly reads them: 0--1,1--2.

import type { Graph } from "../lattices/graph.js";
import { checkDecoded, malformed } from "./lines.js";
import type { Source } from "./source.js";
import { checkDepth, quotedBy, Tokens } from "./tokens.js";

const GAP = /\s+|\(\*[\s\S]*?\*\)/y;
const UNQUOTED = /<->|->|--|\\\[(?:Und|D)irectedEdge\]|[\uf3d4\uf3d5]|[{}[\],]|-?[\p{L}\p{N}_$.\uFFFD]+/u;
const TOKEN = new RegExp(`${quotedBy('"')}|${UNQUOTED.source}`, "uy");
const OPERATOR = /^(<->|->|--|\\\[|[\uf3d4\uf3d5])/;
const HEAD = /^(UndirectedEdge|DirectedEdge|TwoWayRule|Rule)$/;
const ARC = /^(->|DirectedEdge|\\\[DirectedEdge\]|\uf3d5|Rule)$/;

interface Edge {
  from: string;
  to: string;
  isArc: boolean;
}

/** A list in braces is a graph. Without braces, one ends where commas stop, as each line of tuttepoly is a graph. */
export function readMathematica(source: Source): Graph[] {
  const tokens = new Tokens(source.text, GAP, TOKEN);
  return tokens.readAll(() => {
    if (tokens.skip("graph")) return readCall(source, tokens);
    return graphOf(source, tokens.next === "{" ? listOf(tokens, readEdge) : bareEdges(tokens));
  });
}

/** Graph[edges] or Graph[vertices, edges]. Options could change the graph, so they are refused. */
function readCall(source: Source, tokens: Tokens): Graph {
  tokens.expect("[");
  const items = listOf(tokens, readItem);
  const vertices = items.filter((item) => typeof item === "string");
  if (vertices.length > 0 && vertices.length < items.length)
    throw tokens.unexpected("a list of only vertices, or only edges, before this");
  const listed = (vertices.length > 0 || items.length === 0) && tokens.skip(",");
  if (vertices.length > 0 && !listed) throw tokens.unexpected('"," and the edges');
  const edges = listed ? listOf(tokens, readEdge) : (items as Edge[]);
  tokens.expect("]");
  return graphOf(source, edges, vertices);
}

function graphOf(source: Source, edges: readonly Edge[], vertices?: string[]): Graph {
  const directed = edges.map(({ isArc }) => isArc);
  const pairs = edges.map(({ from, to }) => [from, to]);
  return source.graph(pairs, vertices, { directed: directed.includes(true) && directed, multigraph: true });
}

function bareEdges(tokens: Tokens): Edge[] {
  const edges = [readEdge(tokens)];
  for (let commas = false; tokens.next !== ""; edges.push(readEdge(tokens))) {
    const comma = tokens.skip(",");
    if (commas && !comma) break;
    if (comma && !commas && edges.length > 1)
      throw malformed(tokens, "only some edges have commas between them: put each graph in braces");
    commas ||= comma;
  }
  return edges;
}

function listOf<Item>(tokens: Tokens, read: (tokens: Tokens) => Item): Item[] {
  const items: Item[] = [];
  tokens.expect("{");
  if (tokens.skip("}")) return items;
  do items.push(read(tokens));
  while (tokens.skip(","));
  tokens.expect("}");
  return items;
}

function readEdge(tokens: Tokens): Edge {
  const item = readItem(tokens);
  if (typeof item === "string") throw tokens.unexpected('"<->", "->" or "--"');
  return item;
}

function readItem(tokens: Tokens): Edge | string {
  if (HEAD.test(tokens.next)) {
    const isArc = ARC.test(tokens.take());
    tokens.expect("[");
    const from = readVertex(tokens);
    tokens.expect(",");
    const edge = { from, to: readVertex(tokens), isArc };
    tokens.expect("]");
    return edge;
  }
  const from = readVertex(tokens);
  return OPERATOR.test(tokens.next) ? { from, isArc: ARC.test(tokens.take()), to: readVertex(tokens) } : from;
}

/** The list {0, 1} becomes "0,1", as a grid's vertices are labeled. */
function readVertex(tokens: Tokens, depth = 0): string {
  checkDepth(tokens, depth);
  if (tokens.next === "{") {
    const parts = listOf(tokens, () => readVertex(tokens, depth + 1)).join();
    return depth > 0 ? `(${parts})` : parts;
  }
  if (tokens.next === "" || OPERATOR.test(tokens.next) || /^[}[\],]/.test(tokens.next))
    throw tokens.unexpected("a vertex");
  checkDecoded(tokens, tokens.next);
  const name = tokens.take();
  return name[0] === '"' ? name.slice(1, -1).replace(/\\(["\\])/g, "$1") : name;
}
