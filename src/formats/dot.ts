// Graphviz's DOT. It is parsed here, as @ts-graphviz/ast takes "subgraph" at the end of an edge for a vertex.

import { checkSize } from "../errors.js";
import { ALIASES, type Graph, type Vertex } from "../lattices/graph.js";
import { MAX_EDGES } from "../lattices/listed.js";
import { aliasesOf } from "../lattices/reading.js";
import { flag, phrase } from "../phrase.js";
import { checkDecoded, malformed } from "./lines.js";
import { type Source, toEdge } from "./source.js";
import { checkDepth, quotedBy, Tokens } from "./tokens.js";

const GAP = /\s+|\/\/.*|#.*|\/\*[\s\S]*?\*\//y;
const UNQUOTED =
  /--|->|-?(?:\.\d+|\d+\.?\d*)(?![\w.\u0080-\uffff])|[a-z_\u0080-\uffff][\w\u0080-\uffff]*|[{}[\];,=:+<]/;
const TOKEN = new RegExp(`${quotedBy('"')}|${UNQUOTED.source}`, "iy");
const KEYWORD = /^(node|edge|graph|digraph|subgraph|strict)$/i;
const SUBGRAPH = /^(\{|subgraph)$/i;

/** The values of `dir` that draw something else than an edge, or than an arc, and the doubt that they raise. */
const ARROWS = [
  /^(forward|back)$/,
  phrase`the graph is undirected, but draws arrows: ignore them${flag("--undirected")}, or write it as a digraph with no dir`,
] as const;
const OTHER_ARROWS = [
  /^(back|both|none)$/,
  phrase`dir draws some arcs otherwise than they are written: follow them as written${flag("--directed")}, or as edges${flag("--undirected")}, or write each arrow as an arc with no dir`,
] as const;

type Values = Map<string, string>;
/** A list may repeat a vertex. A subgraph is not copied, as it may be opened again any number of times. */
type Ends = string[] | Set<string>;

/** A graph or a subgraph: its vertices, and the attributes that new ones and new edges start with. */
interface Scope {
  outer?: Scope;
  members: Set<string>;
  node: Values;
  edge: Values;
  /** The defaults that it sets itself, and does not inherit. */
  own: Record<"node" | "edge", Values>;
  named: Map<string, Scope>;
}

export function readDot(source: Source): Graph[] {
  const tokens = new Tokens(source.text, GAP, TOKEN);
  return tokens.readAll(() => readOne(source, tokens));
}

function readOne(source: Source, tokens: Tokens): Graph {
  const nodes = new Map<string, Values>();
  const edges: { from: string; to: string; values: Values }[] = [];
  /** An edge that is given again is the same edge in a strict graph, or if it has the same `key`. */
  const known = new Map<string, Values>();
  const kept = new Set([...source.attributes, ...ALIASES, "key", "dir"].map((name) => name.toLowerCase()));

  const strict = tokens.skip("strict");
  const directed = tokens.skip("digraph");
  const operator = directed ? "->" : "--";
  if (!directed) tokens.expect("graph");
  if (tokens.next !== "{") readName(tokens);
  body(emptyScope(), 1);
  const vertices = Array.from(nodes, ([name, values]): Vertex => [name, source.wanted(values) ?? {}]);
  const listed = edges.map(({ from, to, values }) => toEdge(from, to, source.wanted(values)));
  const aliases = aliasesOf(Array.from(nodes.values(), (values) => ALIASES.map((name) => values.get(name))));
  const [contrary, doubt] = directed ? OTHER_ARROWS : ARROWS;
  const direction = edges.some(({ values }) => contrary.test(values.get("dir") ?? "")) ? doubt : undefined;
  return source.graph(listed, vertices, { directed, multigraph: true, aliases, doubts: { direction } });

  function body(scope: Scope, depth: number): void {
    checkDepth(tokens, depth);
    tokens.expect("{");
    while (!tokens.skip("}")) {
      statement(scope, depth);
      tokens.skip(";");
    }
  }

  function statement(scope: Scope, depth: number): void {
    const kind = tokens.next.toLowerCase();
    if (kind === "node" || kind === "edge" || kind === "graph") {
      tokens.take();
      if (tokens.next !== "[") throw tokens.unexpected('"["');
      const values = attributes();
      if (kind !== "graph") for (const part of [scope, scope.own]) part[kind] = new Map([...part[kind], ...values]);
      return;
    }
    const first = SUBGRAPH.test(tokens.next) ? undefined : readName(tokens);
    if (first !== undefined && tokens.skip("=")) return void readName(tokens);
    const ends = [first === undefined ? subgraph(scope, depth) : list(scope, first)];
    while (tokens.next === "--" || tokens.next === "->") {
      if (tokens.next !== operator) throw malformed(tokens, `the edges of this graph are written ${operator}`);
      tokens.take();
      ends.push(end(scope, depth));
    }
    const values = attributes();
    if (ends.length === 1 && first !== undefined && values.size > 0)
      for (const name of ends[0]) nodes.set(name, new Map([...(nodes.get(name) as Values), ...values]));
    for (let i = 1; i < ends.length; i++) {
      checkSize(edges.length + sizeOf(ends[i - 1]) * sizeOf(ends[i]), "edges", MAX_EDGES);
      for (const from of ends[i - 1]) for (const to of ends[i]) addEdge(from, to, scope.edge, values);
    }
  }

  function addEdge(from: string, to: string, defaults: Values, own: Values): void {
    const name = strict ? "" : own.get("key");
    const key = name === undefined ? name : JSON.stringify([directed ? [from, to] : [from, to].sort(), name]);
    const earlier = key === undefined ? undefined : known.get(key);
    if (earlier) for (const [name, value] of own) earlier.set(name, value);
    else {
      const values = own.size === 0 && !key ? defaults : new Map([...defaults, ...own]);
      edges.push({ from, to, values });
      if (key) known.set(key, values);
    }
  }

  /** A subgraph, or a list of vertices with commas. */
  function end(scope: Scope, depth: number): Ends {
    return SUBGRAPH.test(tokens.next) ? subgraph(scope, depth) : list(scope, readName(tokens));
  }

  function list(scope: Scope, first: string): Ends {
    const names = [first];
    for (;;) {
      // A port is a place on the vertex.
      while (tokens.skip(":")) readName(tokens);
      if (!tokens.skip(",")) break;
      names.push(readName(tokens));
    }
    for (const name of names) {
      checkDecoded(tokens, name);
      if (!nodes.has(name)) nodes.set(name, scope.node);
      for (let own: Scope | undefined = scope; own && !own.members.has(name); own = own.outer) own.members.add(name);
    }
    return names;
  }

  function subgraph(outer: Scope, depth: number): Ends {
    const name = tokens.skip("subgraph") && tokens.next !== "{" ? readName(tokens) : undefined;
    const scope = (name !== undefined && outer.named.get(name)) || emptyScope(outer);
    for (const kind of ["node", "edge"] as const) scope[kind] = new Map([...outer[kind], ...scope.own[kind]]);
    if (name !== undefined) outer.named.set(name, scope);
    body(scope, depth + 1);
    return scope.members;
  }

  /** Reads any lists of attributes, and gives the attributes that are `kept`. */
  function attributes(): Values {
    const values: Values = new Map();
    while (tokens.skip("[")) {
      while (!tokens.skip("]")) {
        const key = readName(tokens);
        tokens.expect("=");
        const value = readName(tokens);
        if (kept.has(key.toLowerCase())) values.set(key, value);
        if (!tokens.skip(",")) tokens.skip(";");
      }
    }
    return values;
  }
}

function readName(tokens: Tokens): string {
  if (tokens.next === "<") return tokens.takeHtml().slice(1, -1);
  if (!/^[-\w."\u0080-\uffff]/.test(tokens.next) || /^-[->]/.test(tokens.next) || KEYWORD.test(tokens.next))
    throw tokens.unexpected("a name");
  if (tokens.next[0] !== '"') return tokens.take();
  let text = "";
  do {
    if (tokens.next[0] !== '"') throw tokens.unexpected('a quoted name after "+"');
    text += tokens
      .take()
      .slice(1, -1)
      .replace(/\\(\r\n?|[\s\S])/g, (whole, next) => (next === '"' ? next : /[\r\n]/.test(next) ? "" : whole));
  } while (tokens.skip("+"));
  return text;
}

function sizeOf(ends: Ends): number {
  return Array.isArray(ends) ? ends.length : ends.size;
}

function emptyScope(outer?: Scope): Scope {
  return {
    outer,
    members: new Set(),
    node: new Map(),
    edge: new Map(),
    own: { node: new Map(), edge: new Map() },
    named: new Map(),
  };
}
