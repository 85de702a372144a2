// Edge lists and CSV: an edge a row, with labels as text.

import type { Edge, Graph } from "../lattices/graph.js";
import type { Said } from "../lattices/reading.js";
import { MAX_SITES } from "../lattices/sides.js";
import { flag, type Phrase, phrase } from "../phrase.js";
import { type Layout, namedLayout, unnamedLayout } from "./header.js";
import { checkCommasSeparate } from "./inner-commas.js";
import { checkClaim, checkDecoded, malformed, quote } from "./lines.js";
import { checkNoMatrix } from "./matrix.js";
import { checkNoRival, checkPlainEdges } from "./plain-edges.js";
import { dictOf } from "./python-dict.js";
import { type Source, toEdge } from "./source.js";
import { badRow, endColumns, isIndex, listFormat, type Row } from "./table.js";

/** Also the format `indexed`, which has a column of row names first. */
export function readEdgeList(source: Source): Graph[] {
  const layout = layoutOf(source);
  const edges = edgesIn(source, layout);
  checkSpellings(edges, layout.body);
  const head = source.text.slice(0, 2000);
  // KONECT numbers the two sides of a bipartite graph apart.
  const sided = /^\s*%\s+bip\b/.test(head)
    ? edges.map(([u, v, ...rest]) => [`left ${u}`, `right ${v}`, ...rest] as Edge)
    : edges;
  return [source.graph(sided, undefined, { directed: directionOf(head, layout) })];
}

/** KONECT and SNAP declare a direction in a comment, and Gephi and Cytoscape in a column. */
function directionOf(head: string, { body, titles = [] }: Layout): Said["directed"] {
  const column = titles.findIndex((title) => /^(type|directed)$/i.test(title));
  const mark = /^type$/i.test(titles[column]) ? /^directed$/i : /^(true|yes|1)$/i;
  const isDirected = ({ fields }: Row): boolean => mark.test(fields[column]);
  if (column >= 0 && body.some(isDirected)) return body.map(isDirected);
  return /^[ \t]*(%\s+asym\b|#\s*Directed graph\b)/im.test(head.replace(/^\uFEFF/, "")) || undefined;
}

function layoutOf({ text, table, options }: Source): Layout {
  const { rows, separator } = table;
  const { format, header, ends, attributes = [] } = options;
  const isOpen = !format && !ends;
  if (!format) checkCommasSeparate(text, table);
  if (isOpen && !header && !endColumns(rows[0].fields)) checkNoMatrix(table);
  let layout = namedLayout(rows, options);
  if (!layout && isOpen && !header) checkNoRival(table, header);
  layout ??= unnamedLayout(rows, options);
  const { body, titles } = layout;
  if (body.length === 0) throw malformed(rows[rows.length - 1], "no edge follows the header");
  if (!titles && isOpen) checkPlainEdges(table, body);
  const long = titles && body.find(({ fields }) => fields.length > titles.length);
  const refuse = (row: Row, advice: string | Phrase) =>
    badRow(row, phrase`has more fields than the header: ${advice}`, separator);
  if (long && separator === "," && attributes.length > 0)
    throw refuse(long, "put a number with a decimal comma in quotes");
  if (long && !format)
    throw refuse(
      long,
      phrase`give each column a title, or say that the first numbers the rows${flag("--format", "indexed")}, or that the last have none${flag("--format", listFormat(separator))}`,
    );
  return layout;
}

/** Edges after a line with the numbers of vertices and edges. Vertices count from 1, unless there is a 0. */
export function readCounted(source: Source): Graph[] {
  const [head, ...body] = source.table.rows;
  if (head.fields.length !== 2 || !head.fields.every(isIndex))
    throw malformed(head, `expected the numbers of vertices and edges, not ${quote(head.fields.join(" "))}`);
  const [order, size] = head.fields.map(Number);
  checkClaim(head, order, "vertices", MAX_SITES);
  const arcs = edgesIn(source, { body, columns: [0, 1] });
  const first = arcs.some((arc) => arc[0] === "0" || arc[1] === "0") ? 0 : 1;
  const vertices = new Set(Array.from({ length: order }, (_, v) => String(first + v)));
  for (const [i, [u, v]] of arcs.entries()) {
    const stray = [u, v].find((end) => !vertices.has(end as string));
    if (stray !== undefined)
      throw malformed(body[i], `${quote(String(stray))} is not a vertex from ${first} to ${first + order - 1}`);
  }
  const mirrored = arcs.length !== size;
  const given = new Set(mirrored ? arcs.map(([u, v]) => `${u} ${v}`) : []);
  if (mirrored && !(arcs.length === 2 * size && arcs.every(([u, v]) => given.has(`${v} ${u}`))))
    throw malformed(
      body.at(-1) ?? head,
      `line ${head.number} promises ${size} edges, but the input has ${arcs.length}`,
    );
  return [source.graph(arcs, vertices, { mirrored })];
}

function edgesIn(source: Source, { body, columns: [from, to], titles }: Layout): Edge[] {
  const { attributes, text, table } = source;
  // With no header, the column after the ends is the weight.
  const names = titles ?? [...new Array(Math.max(from, to) + 1).fill(""), "weight"];
  const places = attributes.map((name) =>
    names.includes(name) ? names.indexOf(name) : names.findIndex((title) => title.toLowerCase() === name.toLowerCase()),
  );
  // Systems differ in how they store an accented letter.
  const accented = /[^\p{ASCII}]/u.test(text);
  const labelOf = (row: Row, field?: string): string => {
    if (!field) throw badRow(row, "is not an edge of two vertices", table.separator);
    if (accented) checkDecoded(row, field);
    return accented ? field.normalize() : field;
  };
  const isBare = from === 0 && to === 1 && !accented && attributes.length === 0;
  return body.map((row) => {
    const { fields } = row;
    // Such a row is its edge already.
    if (isBare && fields.length === 2 && fields[0]) return fields;
    const values = row.dict ? source.wanted(dictOf(row)) : attributes.length > 0 ? {} : undefined;
    if (values)
      for (const [k, name] of attributes.entries()) values[name] = withPoint(fields[places[k]]) || values[name];
    return toEdge(labelOf(row, fields[from]), labelOf(row, fields[to]), values);
  });
}

/** Where commas do not separate, a number may have a decimal comma. "1,000" could be either, and stays no number. */
function withPoint(field?: string): string | undefined {
  return field?.replace(/^(?![+-]?[1-9]\d{0,2},\d{3}$)([+-]?\d+),(\d+(e[+-]?\d+)?)$/i, "$1.$2");
}

/** One number or tuple may be written in two ways, and a spreadsheet may put an error in its place. */
function checkSpellings(edges: readonly Edge[], rows: readonly Row[]): void {
  let labels: Set<unknown> | undefined;
  for (let at = 0; at < 2 * edges.length; at++) {
    const label = edges[at >> 1][at & 1] as string;
    if (!/[#.,+-]/.test(label)) continue;
    if (/^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0)!)$/.test(label))
      throw malformed(rows[at >> 1], `${label} is a spreadsheet's error, not a vertex`);
    const isTuple = /^[([].*, /.test(label);
    if (!isTuple && !/^\d+(\.0+|(\.\d+)?e[+-]\d+)$/i.test(label)) continue;
    const twin = isTuple ? label.replaceAll(", ", ",") : String(Number(label));
    labels ??= new Set(edges.flatMap((edge) => edge.slice(0, 2)));
    if (labels.has(twin))
      throw malformed(rows[at >> 1], `${quote(label)} and ${quote(twin)} would be two vertices: spell them alike`);
  }
}
