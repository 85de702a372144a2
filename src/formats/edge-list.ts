// Edge lists and CSV: an edge a row, with labels as text.
import type { Edge, Graph } from "../lattices/graph.js";
import { MAX_SITES } from "../lattices/sides.js";
import { edgesOfArcs } from "./arcs.js";
import { findHeader, headsRowNames } from "./header.js";
import { checkClaim, checkDecoded, malformed, quote } from "./lines.js";
import { dictOf } from "./python-dict.js";
import { type Source, toEdge } from "./source.js";
import { isIndex, type Row } from "./table.js";

/** The rows of the edges, the columns of their ends, and the titles of all columns. */
interface Layout {
  body: readonly Row[];
  columns: number[];
  titles: readonly string[];
}

const UNTITLED = ["", "", "weight"];

export function readEdgeList(source: Source): Graph[] {
  const { rows, bipartite } = source.table;
  const edges = edgesIn(source, layoutOf(source, rows));
  // KONECT numbers the two sides apart.
  return [
    source.graph(bipartite ? edges.map(([u, v, ...rest]) => [`left ${u}`, `right ${v}`, ...rest] as Edge) : edges),
  ];
}

/** The same after a column of row names. A header that names no ends has them first. */
export function readIndexed(source: Source): Graph[] {
  const { rows } = source.table;
  const unnamed = (row: Row): Row => ({ ...row, fields: row.fields.slice(1) });
  if (!headsRowNames(rows, () => true)) return [source.graph(edgesIn(source, layoutOf(source, rows.map(unnamed))))];
  const [head, body] = [rows[0].fields[0] === "" ? unnamed(rows[0]) : rows[0], rows.slice(1).map(unnamed)];
  return [source.graph(edgesIn(source, { body, columns: findHeader([head])?.columns ?? [0, 1], titles: head.fields }))];
}

/** The same after a line with the numbers of vertices and edges. Vertices count from 1, unless there is a 0. */
export function readCounted(source: Source): Graph[] {
  const [head, ...body] = source.table.rows;
  if (head.fields.length !== 2 || !head.fields.every(isIndex))
    throw malformed(head, `expected the numbers of vertices and edges, not ${quote(head.fields.join(" "))}`);
  const [order, size] = head.fields.map(Number);
  checkClaim(head, order, "vertices", MAX_SITES);
  const arcs = edgesIn(source, { body, columns: [0, 1], titles: UNTITLED });
  const first = arcs.some((arc) => arc[0] === "0" || arc[1] === "0") ? 0 : 1;
  const vertices = new Set(Array.from({ length: order }, (_, v) => String(first + v)));
  for (const [i, [u, v]] of arcs.entries()) {
    const stray = [u, v].find((end) => !vertices.has(end as string));
    if (stray !== undefined)
      throw malformed(body[i], `${quote(String(stray))} is not a vertex from ${first} to ${first + order - 1}`);
  }
  if (arcs.length !== size && !(arcs.length === 2 * size && isBothWays(body)))
    throw malformed(
      body.at(-1) ?? head,
      `line ${head.number} promises ${size} edges, but the input has ${arcs.length}`,
    );
  return [source.graph(arcs.length === size ? arcs : edgesOfArcs(source, arcs), vertices)];
}

export function isBothWays(rows: readonly Row[]): boolean {
  const arcs = new Set(rows.map(({ fields: [u, v] }) => `${u} ${v}`));
  return rows.every(({ fields: [u, v] }) => arcs.has(`${v} ${u}`));
}

function layoutOf({ table, options }: Source, rows: readonly Row[]): Layout {
  const header = findHeader(rows);
  if (!header) return { body: rows, columns: [0, 1], titles: UNTITLED };
  const { at, columns, doubtful } = header;
  if (doubtful)
    throw malformed(
      rows[0],
      `a title or an edge is above the header on line ${rows[at].number}: put # before a title, or move an edge down`,
    );
  // Files that were joined repeat their header.
  const titles = rows[at].fields;
  const body = rows.slice(at).filter(({ fields }) => fields[0] !== titles[0] || fields.join() !== titles.join());
  if (body.length === 0) throw malformed(rows[rows.length - 1], "no edge follows the header");
  const long = table.separator || options.format ? undefined : body.find(({ fields }) => fields.length > titles.length);
  const split = options.attributes?.length ? body.find(({ fields }) => fields.length > titles.length) : undefined;
  if (split && table.separator === ",")
    throw malformed(
      split,
      `${quote(split.fields.join())} has more fields than the header: put a number with a decimal comma in quotes`,
    );
  if (long)
    throw malformed(
      long,
      `${quote(long.fields.join(" "))} has more fields than the header: give each column a title, or if the first numbers the rows, the format indexed (--format)`,
    );
  return { body, columns, titles };
}

function edgesIn(source: Source, { body, columns: [from, to], titles }: Layout): Edge[] {
  const { attributes, text, table } = source;
  const places = attributes.map((name) => titles.findIndex((title) => title.toLowerCase() === name.toLowerCase()));
  // Systems differ in how they store an accented letter.
  const accented = /[^\p{ASCII}]/u.test(text);
  const labelOf = (row: Row, field?: string): string => {
    if (!field)
      throw malformed(row, `${quote(row.fields.join(table.separator ?? " "))} is not an edge of two vertices`);
    if (accented) checkDecoded(row, field);
    return accented ? field.normalize() : field;
  };
  const isBare = from === 0 && to === 1 && !accented && attributes.length === 0;
  return body.map((row) => {
    const { fields } = row;
    // Such a row is its edge already.
    if (isBare && fields.length === 2 && fields[0]) return fields;
    const dict = attributes.length > 0 ? dictOf(row) : undefined;
    const own =
      dict && Object.fromEntries(attributes.map((name, k) => [name, withPoint(fields[places[k]]) || dict.get(name)]));
    return toEdge(labelOf(row, fields[from]), labelOf(row, fields[to]), own);
  });
}

/** Where commas do not separate, a number may have a decimal comma. "1,000" could be either, and stays no number. */
function withPoint(field?: string): string | undefined {
  return field?.replace(/^(?![+-]?[1-9]\d{0,2},\d{3}$)([+-]?\d+),(\d+(e[+-]?\d+)?)$/i, "$1.$2");
}
