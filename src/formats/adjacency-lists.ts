// Lists of each vertex's neighbors, in four forms.

import type { Edge, Graph } from "../lattices/graph.js";
import { flag, phrase } from "../phrase.js";
import { checkDecoded, malformed, quote } from "./lines.js";
import { dictOf } from "./python-dict.js";
import { type Source, toEdge } from "./source.js";
import { badRow, isIndex, isOrderLine, type Row } from "./table.js";

/** A vertex and its neighbors a line, as in networkx; or as nauty writes them, with a colon and several graphs. */
export function readAdjacencyLists(source: Source): Graph[] {
  const graphs: Row[][] = [[]];
  const colons = source.table.rows.some(hasColon);
  const heads = new Set(source.table.rows.filter(hasColon).map(headOf));
  // A list may have commas and brackets, but so may the name of a vertex.
  const namesIn = (field: string): string[] =>
    heads.has(field)
      ? [field]
      : field
          .split(/[,;{}()[\]]|^:$/)
          .map((name) => name.trim().replace(/^(['"])(.*)\1$/, "$2"))
          .filter(Boolean);
  for (const row of source.table.rows) {
    const rows = graphs[graphs.length - 1];
    const listed = (first: number): string[] => [...row.fields.slice(first), row.dict ?? ""].flatMap(namesIn);
    const fields = colons ? (hasColon(row) ? [headOf(row), ...listed(1)] : listed(0)) : row.fields;
    if (isOrderLine(row)) graphs.push([]);
    else if (!colons || hasColon(row)) rows.push({ ...row, fields });
    // nauty breaks long lines.
    else if (rows.length > 0 && graphs.length > 1) for (const name of fields) rows[rows.length - 1].fields.push(name);
    else throw badRow(row, "has no colon after its vertex");
  }
  if (colons && !source.options.format) checkNoStray(graphs[graphs.length - 1]);
  return graphs.slice(graphs.length > 1 && graphs[0].length === 0 ? 1 : 0).map((rows) => fromLists(source, rows));
}

/** A neighbor with no line of its own may be an end mark if it ends each list, or a weight if other edges come twice. */
function checkNoStray(rows: readonly Row[]): void {
  const lists = new Map(rows.map(({ fields }) => [fields[0], new Set(fields.slice(1))]));
  const mutual = [...lists].some(([u, others]) => [...others].some((v) => v !== u && lists.get(v)?.has(u)));
  const endsAll = (name: string): boolean => rows.length > 1 && rows.every(({ fields }) => fields.at(-1) === name);
  const isStray = (name: string): boolean => !lists.has(name) && (mutual || endsAll(name));
  const row = rows.find(({ fields }) => fields.some(isStray));
  const advice = phrase`has no line of its own: if it is a vertex all the same, say so${flag("--format", "adjlist")}`;
  if (row) throw malformed(row, phrase`${quote(row.fields.find(isStray) as string)} ${advice}`);
}

export function hasColon({ fields }: Row): boolean {
  return (fields[0].length > 1 && fields[0].endsWith(":")) || fields[1] === ":";
}

function headOf({ fields }: Row): string {
  return fields[0].replace(/:$/, "").replace(/^(['"])(.*)\1$/, "$2");
}

function fromLists(source: Source, rows: readonly Row[]): Graph {
  for (const row of rows) for (const field of row.fields) checkDecoded(row, field);
  const lists = rows.map(({ fields }) => fields.map((field) => field.normalize()));
  const arcs = lists.flatMap(([vertex, ...others]) => others.map((other): Edge => [vertex, other]));
  const heads = lists.flatMap((list) => list.slice(0, 1));
  // In a multigraph, each edge counts as often as the end that gives it most.
  return source.graph(arcs, heads, { mirrored: source.options.multigraph });
}

/** Line k has the neighbors of vertex k, as TdZdd reads them. They count from 1, unless some line has a 0. */
export function readNeighbors(source: Source): Graph[] {
  const lists = numberedLists(source.table.rows);
  const isLine = (field: string): boolean =>
    isIndex(field) && Number(field) < Number(lists[0].fields[0]) + lists.length;
  const stray = lists.find(({ fields }) => !fields.every(isLine));
  const cause = `are not the numbers of some of the ${lists.length} lines`;
  if (stray) throw badRow({ ...stray, fields: stray.fields.slice(1) }, cause);
  return [fromLists(source, lists)];
}

/** Each row with its vertex in front. Blank lines count as vertices only if some neighbor is past the last row. */
export function numberedLists(rows: readonly Row[]): Row[] {
  const first = rows.some(({ fields }) => fields.includes("0")) ? 0 : 1;
  const skips = rows.some(({ fields }) => fields.some((field) => Number(field) >= first + rows.length));
  const placeOf = (row: Row, i: number): number => (skips ? row.number - rows[0].number : i);
  const placed = new Map(rows.map((row, i) => [placeOf(row, i), row]));
  return Array.from({ length: placeOf(rows[rows.length - 1], rows.length - 1) + 1 }, (_, i) => {
    const { number = rows[0].number + i, fields = [] } = placed.get(i) ?? {};
    return { number, fields: [String(first + i), ...fields] };
  });
}

/** networkx's other form: a vertex and its degree, and then a line for each neighbor, with the attributes of the edge. */
export function readMultiline(source: Source): Graph[] {
  const { rows } = source.table;
  const [vertices, edges]: [string[], Edge[]] = [[], []];
  for (let at = 0; at < rows.length; ) {
    const head = rows[at++];
    const [vertex, degree] = [head.fields.slice(0, -1).join(" "), head.fields[head.fields.length - 1]];
    if (vertex === "" || !isIndex(degree) || head.dict)
      throw malformed(head, `expected a vertex and its degree, not ${quote(head.fields.join(" "))}`);
    const end = at + Number(degree);
    if (end > rows.length)
      throw malformed(
        rows[rows.length - 1],
        `line ${head.number} promises ${degree} neighbors: the input may be cut off`,
      );
    vertices.push(vertex);
    for (; at < end; at++) edges.push(toEdge(vertex, rows[at].fields.join(" "), source.wanted(dictOf(rows[at]))));
  }
  return [source.graph(edges, vertices)];
}

/** Cytoscape's simple interactions: a source, a kind of link and any number of targets; or a vertex alone. */
export function readSif(source: Source): Graph[] {
  const rows = source.table.rows.map((row) => {
    if (row.fields.length === 2) throw badRow(row, "has a kind of link, but no target");
    return { ...row, fields: row.fields.toSpliced(1, 1) };
  });
  return [fromLists(source, rows)];
}
