// What every reader of graphs is given, and the graph that it gives back.

import { type Edge, type Graph, graph, type Vertex } from "../lattices/graph.js";
import { type Line, toLines, type WarningOptions } from "./lines.js";
import type { GraphFormat } from "./names.js";
import { tableOf } from "./rows.js";
import type { Table } from "./table.js";

export interface ReadGraphOptions extends WarningOptions {
  /** Default: told from the content, and from the extension of `name`. */
  format?: GraphFormat;
  /** The file's name. */
  name?: string;
  /** Count an edge as often as the file gives it. With false, it counts once and there is no warning. */
  multigraph?: boolean;
  /** The attributes of vertices and edges to keep. Where a format has one number with no name, that is "weight". */
  attributes?: readonly string[];
}

export type Reader = (source: Source) => Iterable<Graph>;
export type Attributes = Record<string, string | undefined>;

/** A file's text. It is cut into lines, or into a table, only once and only if a reader asks. */
export class Source {
  readonly attributes: readonly string[];
  private cut: { lines?: Line[]; table?: Table } = {};

  constructor(
    readonly text: string,
    readonly options: ReadGraphOptions,
  ) {
    this.attributes = options.attributes ?? [];
  }

  get lines(): Line[] {
    this.cut.lines ??= toLines(this.text);
    return this.cut.lines;
  }

  get table(): Table {
    this.cut.table ??= tableOf(this.text, this.options.format);
    return this.cut.table;
  }

  /** The attributes of a vertex or an edge that has only this number, if it is wanted. */
  weighing(weight: string | undefined): Attributes | undefined {
    const name = this.attributes.find((wanted) => wanted.toLowerCase() === "weight");
    return name === undefined ? undefined : { [name]: weight };
  }

  /** Of these attributes, those that are wanted. */
  wanted(all: ReadonlyMap<string, string>): Attributes | undefined {
    return this.attributes.length === 0
      ? undefined
      : Object.fromEntries(this.attributes.map((name) => [name, all.get(name)]));
  }

  warn(line: { number: number }, message: string): void {
    this.options.onWarning?.(`line ${line.number}: ${message}`);
  }

  /** `parallel` is the line that says that an edge which is given again is another edge. */
  graph(edges: Edge[], vertices?: Iterable<Vertex> | number, parallel?: { number: number }, directed = false): Graph {
    const { multigraph } = this.options;
    const made = graph(edges, { vertices, multigraph });
    let merged = edges.length - (made.listed?.ends.length ?? 0) / 2;
    // An arc and its opposite are no parallel edges.
    if (directed && merged > 0) merged = edges.length - new Set(edges.map(([u, v]) => JSON.stringify([u, v]))).size;
    if (parallel && merged > 0 && multigraph === undefined) {
      const ways = "count each with multigraph (--multigraph), or confirm this with --no-multigraph";
      this.warn(parallel, `this is a multigraph, but its parallel edges count as one, which drops ${merged}: ${ways}`);
    }
    return made;
  }
}

export function toEdge(from: string | number, to: string | number, attributes?: Attributes): Edge {
  return attributes ? [from, to, attributes] : [from, to];
}
