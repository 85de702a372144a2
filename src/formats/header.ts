// Where the edges of a table are: below which header, and in which two columns.

import { shown } from "../arguments.js";
import { flag, phrase } from "../phrase.js";
import { malformed } from "./lines.js";
import type { ReadGraphOptions } from "./options.js";
import { badRow, endColumns, isIndex, isNumber, isWeight, type Row, TITLE_ROWS } from "./table.js";

/** The rows of the edges, the columns of their ends, and the titles of all columns if there is a header. */
export interface Layout {
  body: readonly Row[];
  columns: number[];
  titles?: readonly string[];
}

const HEADER_ADVICE = phrase`say that it is a header or title${flag("--header")}, or an edge${flag("--no-header")}`;

/** The layout under a header that names the ends. It is the first row, or stands below a title. */
export function namedLayout(all: readonly Row[], { header, ends, format }: ReadGraphOptions): Layout | undefined {
  if (header === false) return undefined;
  const rows = withCorner(all, format === "indexed");
  const at = rows.slice(0, TITLE_ROWS).findIndex(({ fields }) => endColumns(fields, ends));
  if (at < 0 && ends?.some((end) => typeof end === "string"))
    throw malformed(rows[0], `no header has the titles ${shown(ends)}: the first row is ${shown(rows[0].fields)}`);
  if (at < 0) return ends ? undefined : layoutOfR(rows);

  const titles = rows[at].fields;
  const named = endColumns(titles, ends) as number[];
  // Files that were joined repeat their header.
  const isHeader = ({ fields }: Row): boolean => fields[0] === titles[0] && fields.join() === titles.join();
  // In a flow network, "source" and "target" are vertices, and have other edges too.
  const isVertex = (field: string): boolean => field === titles[named[0]] || field === titles[named[1]];
  if (!header && !ends && rows.some((row) => !isHeader(row) && named.some((column) => isVertex(row.fields[column])))) {
    if (at > 0) return undefined;
    if (titles.slice(2).every(isWeight))
      throw malformed(rows[0], phrase`${shown(titles)} are vertices too: ${HEADER_ADVICE}`);
  }
  const isEdge = ({ fields }: Row): boolean =>
    fields.length <= titles.length && named.every((column) => fields[column]);
  if (!header && rows.slice(0, at).some(isEdge))
    throw malformed(
      rows[0],
      phrase`a title or an edge is above the header on line ${rows[at].number}: ${HEADER_ADVICE}`,
    );
  const columns = ends?.every((end) => typeof end === "number") ? ends.map((end) => end - 1) : named;
  // PowerShell underlines its titles.
  const isRule = ({ fields }: Row): boolean => fields.every((field) => /^-{2,}$/.test(field));
  return { body: rows.slice(at).filter((row, i) => !isHeader(row) && !(i === 1 && isRule(row))), columns, titles };
}

/** R leaves out the title above the names of rows, and quotes those even if they are numbers. */
function withCorner(rows: readonly Row[], indexed: boolean): readonly Row[] {
  const { fields } = rows[0];
  const isNamed = (row: Row, i: number): boolean =>
    i === 0 ||
    (row.fields.length === fields.length + 1 && (indexed || (row.quoted?.[0] === true && isIndex(row.fields[0]))));
  return rows.length > 1 && rows.every(isNamed) ? rows.with(0, { ...rows[0], fields: ["", ...fields] }) : rows;
}

/** R calls the columns of a matrix V1, V2 and so on, or X1, X2. Vertices may have such names too. */
function layoutOfR(rows: readonly Row[]): Layout | undefined {
  const titles = rows[0].fields;
  const first = Number(titles[0] === "");
  if (rows.length < 2 || !/^(V1,V2|X1,X2)$/.test(titles.slice(first, first + 2).join())) return undefined;
  const body = rows.slice(1);
  const areVertices = first === 0 && body.some(({ fields }) => fields.some((field) => /^[VX]\d+$/.test(field)));
  return areVertices ? undefined : { body, columns: [first, first + 1], titles };
}

/** The layout of a table in which no header names the ends. Throws a SyntaxError where the options must settle it. */
export function unnamedLayout(all: readonly Row[], options: ReadGraphOptions): Layout {
  const { ends, format, attributes = [] } = options;
  const first = Number(format === "indexed");
  const rows = withCorner(all, first > 0);
  const [top, next = top] = rows;
  const hasCorner = top.fields[0] === "" && next.fields[0] !== "";
  const { header = hasCorner || undefined } = options;
  const columns = ends?.map((end) => Number(end) - 1) ?? [first, first + 1];
  if (!header) {
    if (header === undefined) checkUntitled(rows, columns);
    return { body: rows, columns };
  }
  const [titles, body] = [top.fields, rows.slice(1)];
  if (!hasCorner && titles.length !== next.fields.length) return unnamedLayout(body, { ...options, header: undefined });
  if (ends) return { body, columns, titles };

  const isAttribute = (column: number): boolean =>
    ["weight", ...attributes].some((name) => name.toLowerCase() === titles[column].toLowerCase()) ||
    body.some(({ fields }) => /^-?\d*[.,]\d*[1-9]\d*$/.test(fields[column] ?? ""));
  const others = [...titles.keys()].filter((column) => column >= first && titles[column] !== "");
  const possible = others.length > 2 ? others.filter((column) => !isAttribute(column)) : others;
  if (possible.length === 2 && (options.header || first > 0)) return { body, columns: possible, titles };
  const matrix = hasCorner ? phrase`, or if this is a matrix, say so${flag("--format", "matrix")}` : "";
  throw malformed(
    top,
    phrase`the header ${shown(titles)} names no ends: name their columns${flag("--ends", "A,B")}${matrix}`,
  );
}

/** Throws a SyntaxError if the first row may be titles. */
function checkUntitled(rows: readonly Row[], columns: readonly number[]): void {
  if (rows.length < 2) return;
  const { fields } = rows[0];
  const [u, v] = columns.map((column) => fields[column]);
  const below = (test: (row: string[]) => boolean): boolean => rows.some((row, i) => i > 0 && test(row.fields));
  const inEnds = (test: (end: string) => boolean): boolean =>
    below((row) => columns.some((column) => test(row[column])));
  const touch = (): boolean => {
    const seen = new Set<string>();
    return inEnds((end) => seen.size === seen.add(end).size);
  };
  const areTitles =
    isNumber(u) === isNumber(v) &&
    !inEnds((end) => end === u || end === v) &&
    ((!isNumber(u) && touch()) || !inEnds((end) => isNumber(end) === isNumber(u)));
  const headsNumbers = (field: string, column: number): boolean =>
    !columns.includes(column) &&
    !/^(nan?|inf)?$/i.test(field) &&
    !isWeight(field) &&
    !below((row) => !isWeight(row[column]));
  if (!areTitles && !fields.some(headsNumbers)) return;
  const more = fields.length > 2 ? phrase`, and name the columns of the ends${flag("--ends", "A,B")}` : "";
  throw badRow(rows[0], phrase`may be no edge: ${HEADER_ADVICE}${more}`);
}
