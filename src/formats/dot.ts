// Graphviz's DOT. It is parsed here, as @ts-graphviz/ast takes "subgraph" at the end of an edge for a vertex.

import { checkSize } from "../errors.js";
import { ALIASES, type Edge, type Graph, MAX_EDGES, type Vertex } from "../lattices/graph.js";
import { aliasesOf } from "../lattices/reading.js";
import { checkDecoded, malformed } from "./lines.js";
import { type Source, toEdge } from "./source.js";
import { checkDepth, quotedBy, Tokens } from "./tokens.js";

const GAP = /\s+|\/\/.*|#.*|\/\*[\s\S]*?\*\//y;
const UNQUOTED =
  /--|->|-?(?:\.\d+|\d+\.?\d*)(?![\w.\u0080-\uffff])|[a-z_\u0080-\uffff][\w\u0080-\uffff]*|[{}[\];,=:+<]/;
const TOKEN = new RegExp(`${quotedBy('"')}|${UNQUOTED.source}`, "iy");
const KEYWORD = /^(node|edge|graph|digraph|subgraph|strict)$/i;

type Values = Map<string, string>;
/** A list may repeat a vertex. A subgraph is not copied, as it may be opened again any number of times. */
type Ends = string[] | Set<string>;

/** A graph or a subgraph: its vertices, and the attributes that new ones and new edges start with. */
interface Scope {
  outer?: Scope;
  members: Set<string>;
  node: Values;
  edge: Values;
  /** Those of them that it sets itself. */
  own: Record<"node" | "edge", Values>;
  named: Map<string, Scope>;
}

export function readDot(source: Source): Graph[] {
  const tokens = new Tokens(source.text, GAP, TOKEN);
  const graphs: Graph[] = [];
  do graphs.push(new Parser(source, tokens).graph());
  while (tokens.next !== "");
  return graphs;
}

class Parser {
  private readonly nodes = new Map<string, Values>();
  private readonly edges: { from: string; to: string; values: Values }[] = [];
  /** An edge that is given again is the same edge in a strict graph, or if it has the same `key`. */
  private readonly known = new Map<string, Values>();
  private strict = false;
  private operator = "--";
  private readonly kept: Set<string>;

  constructor(
    private readonly source: Source,
    private readonly tokens: Tokens,
  ) {
    this.kept = new Set([...source.attributes, ...ALIASES, "key", "dir"].map((name) => name.toLowerCase()));
  }

  graph(): Graph {
    const { source, tokens } = this;
    this.strict = tokens.skip("strict");
    if (tokens.skip("digraph")) this.operator = "->";
    else tokens.expect("graph");
    if (tokens.next !== "{") this.name();
    this.body(emptyScope(), 1);
    const vertices = Array.from(this.nodes, ([name, values]): Vertex => [name, source.wanted(values) ?? {}]);
    const edges = this.edges.map(({ from, to, values }): Edge => toEdge(from, to, source.wanted(values)));
    const aliases = aliasesOf(Array.from(this.nodes.values(), (values) => ALIASES.map((name) => values.get(name))));
    const directed = this.operator === "->";
    const direction =
      !directed && this.edges.some(({ values }) => /^(forward|back)$/.test(values.get("dir") ?? ""))
        ? "the graph is undirected, but draws arrows: ignore them (--undirected), or write it as a digraph"
        : undefined;
    return source.graph(edges, vertices, { directed, multigraph: true, aliases, doubts: { direction } });
  }

  private body(scope: Scope, depth: number): void {
    checkDepth(this.tokens, depth);
    this.tokens.expect("{");
    while (!this.tokens.skip("}")) {
      this.statement(scope, depth);
      this.tokens.skip(";");
    }
  }

  private statement(scope: Scope, depth: number): void {
    const { tokens } = this;
    const kind = tokens.next.toLowerCase();
    if (kind === "node" || kind === "edge" || kind === "graph") {
      tokens.take();
      if (tokens.next !== "[") throw tokens.unexpected('"["');
      const values = this.attributes();
      if (kind !== "graph") for (const part of [scope, scope.own]) part[kind] = new Map([...part[kind], ...values]);
      return;
    }
    const first = this.startsSubgraph() ? undefined : this.name();
    if (first !== undefined && tokens.skip("=")) return void this.name();
    const ends = [this.end(scope, depth, first)];
    while (tokens.next === "--" || tokens.next === "->") {
      if (tokens.next !== this.operator)
        throw malformed(tokens, `the edges of this graph are written ${this.operator}`);
      tokens.take();
      ends.push(this.end(scope, depth));
    }
    const values = this.attributes();
    if (ends.length === 1 && first !== undefined && values.size > 0)
      for (const name of ends[0]) this.nodes.set(name, new Map([...(this.nodes.get(name) as Values), ...values]));
    for (let i = 1; i < ends.length; i++) {
      checkSize(this.edges.length + sizeOf(ends[i - 1]) * sizeOf(ends[i]), "edges", MAX_EDGES);
      for (const from of ends[i - 1]) for (const to of ends[i]) this.addEdge(from, to, scope.edge, values);
    }
  }

  private addEdge(from: string, to: string, defaults: Values, own: Values): void {
    const name = this.strict ? "" : own.get("key");
    const key =
      name === undefined ? name : JSON.stringify([this.operator === "--" ? [from, to].sort() : [from, to], name]);
    const earlier = key === undefined ? undefined : this.known.get(key);
    if (earlier) for (const [name, value] of own) earlier.set(name, value);
    else {
      const values = own.size === 0 && !key ? defaults : new Map([...defaults, ...own]);
      this.edges.push({ from, to, values });
      if (key) this.known.set(key, values);
    }
  }

  private startsSubgraph(): boolean {
    return this.tokens.next === "{" || this.tokens.next.toLowerCase() === "subgraph";
  }

  /** The vertices of a subgraph, or of a list of them with commas, of which the `first` may have been read. */
  private end(scope: Scope, depth: number, first?: string): Ends {
    return first === undefined && this.startsSubgraph() ? this.subgraph(scope, depth) : this.list(scope, first);
  }

  private list(scope: Scope, first = this.name()): Ends {
    const { tokens } = this;
    const names = [first];
    for (;;) {
      // A port is a place on the vertex.
      while (tokens.skip(":")) this.name();
      if (!tokens.skip(",")) break;
      names.push(this.name());
    }
    for (const name of names) {
      checkDecoded(tokens, name);
      if (!this.nodes.has(name)) this.nodes.set(name, scope.node);
      for (let own: Scope | undefined = scope; own && !own.members.has(name); own = own.outer) own.members.add(name);
    }
    return names;
  }

  private subgraph(outer: Scope, depth: number): Ends {
    const { tokens } = this;
    const name = tokens.skip("subgraph") && tokens.next !== "{" ? this.name() : undefined;
    const scope = (name !== undefined && outer.named.get(name)) || emptyScope(outer);
    for (const kind of ["node", "edge"] as const) scope[kind] = new Map([...outer[kind], ...scope.own[kind]]);
    if (name !== undefined) outer.named.set(name, scope);
    this.body(scope, depth + 1);
    return scope.members;
  }

  /** Those that are kept. */
  private attributes(): Values {
    const { tokens } = this;
    const values: Values = new Map();
    while (tokens.skip("[")) {
      while (!tokens.skip("]")) {
        const key = this.name();
        tokens.expect("=");
        const value = this.name();
        if (this.kept.has(key.toLowerCase())) values.set(key, value);
        if (!tokens.skip(",")) tokens.skip(";");
      }
    }
    return values;
  }

  private name(): string {
    const { tokens } = this;
    if (tokens.next === "<") return tokens.takeUpTo(endOfHtml).slice(1, -1);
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

function endOfHtml(text: string, start: number): number {
  for (let [at, depth] = [start, 0]; at < text.length; at++) {
    if (text[at] === "<") depth++;
    else if (text[at] === ">" && --depth === 0) return at + 1;
  }
  return -1;
}
