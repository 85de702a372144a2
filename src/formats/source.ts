// What every reader of graphs is given, and the graph that it gives back.

import { type Edge, type Graph, listedGraph, listGraph, type Vertex } from "../lattices/graph.js";
import type { Said } from "../lattices/reading.js";
import { type Line, toLines } from "./lines.js";
import type { ReadGraphOptions } from "./options.js";
import { tableOf } from "./rows.js";
import type { Table } from "./table.js";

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
    this.cut.table ??= tableOf(this.text, this.options);
    return this.cut.table;
  }

  /** The attributes of a vertex or an edge that has only this number, if it is wanted. */
  weighing(weight: string | undefined): Attributes | undefined {
    const name = this.attributes.find((wanted) => wanted.toLowerCase() === "weight");
    return name === undefined ? undefined : { [name]: weight };
  }

  /** Of these attributes, those that are wanted. */
  wanted(all: ReadonlyMap<string, string>): Attributes | undefined {
    if (this.attributes.length === 0) return undefined;
    return Object.fromEntries(this.attributes.map((name) => [name, inAnyCase(all, name)]));
  }

  graph(edges: Edge[], vertices?: Iterable<Vertex> | number, said: Said = {}): Graph {
    return listedGraph(listGraph(edges, { vertices }), said, this.options);
  }
}

/** A name that fits exactly wins over one in another letter case. */
export function inAnyCase(values: ReadonlyMap<string, string>, name: string): string | undefined {
  if (values.has(name)) return values.get(name);
  for (const [key, value] of values) if (key.toLowerCase() === name.toLowerCase()) return value;
  return undefined;
}

export function toEdge(from: string | number, to: string | number, attributes?: Attributes): Edge {
  return attributes ? [from, to, attributes] : [from, to];
}
