// A text as rows of fields.

import { type Phrase, phrase } from "../phrase.js";
import { malformed, quote } from "./lines.js";

export interface Row {
  number: number;
  fields: string[];
  /** For the first few fields, whether they were in quotes. */
  quoted?: boolean[];
  /** The attributes that networkx writes after the fields. */
  dict?: string;
}

export interface Table {
  /** At least one. */
  rows: Row[];
  /** Left out for blanks. */
  separator?: string;
  /** Most lines have tabs, so that a field may have spaces. */
  tabbed: boolean;
}

/** An error that quotes the row, and then gives the cause. */
export function badRow(row: Row, cause: string | Phrase, separator = " "): SyntaxError {
  return malformed(row, phrase`${quote(row.fields.join(separator))} ${cause}`);
}

/** The format of an edge list that has this separator. */
export function listFormat(separator?: string): "csv" | "edgelist" {
  return separator ? "csv" : "edgelist";
}

export function isNumber(field = ""): boolean {
  return /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(field);
}

export function isWeight(field = ""): boolean {
  return isNumber(field) || /^[+-]?(\d+\/\d+|nan?|inf)$/i.test(field);
}

export function isIndex(field: string): boolean {
  return /^(0|[1-9]\d*)$/.test(field);
}

/** The heading that nauty's listg puts above each graph. */
export function isOrderLine({ fields }: Row): boolean {
  return fields[0] === "Graph" && /^Graph \d+, order \d+\.$/.test(fields.join(" "));
}

/** Whether some value of a column stands in another column too. */
export function shareValue(rows: readonly Row[], column: number, other: number): boolean {
  const values = new Set(rows.map(({ fields }) => fields[column]));
  return rows.some(({ fields }) => values.has(fields[other]));
}

/** How far down a header is looked for, below a title. */
export const TITLE_ROWS = 6;

const END_TITLES = [
  ["source", "target"],
  ["from", "to"],
  ["src", "dst"],
  ["source", "destination"],
  ["node1", "node2"],
  ["vertex1", "vertex2"],
];

/** The two columns that these titles name as the ends, or that have the `wanted` titles or numbers. */
export function endColumns(titles: readonly string[], wanted?: readonly (string | number)[]): number[] | undefined {
  const plain = (title: string): string => title.toLowerCase().replace(/[ _"]/g, "");
  const names = titles.map(plain);
  const columnOf = (end: string | number): number =>
    typeof end === "number" ? end - 1 : titles.includes(end) ? titles.indexOf(end) : names.indexOf(plain(end));
  const pairs = wanted?.some((end) => typeof end === "string") ? [wanted] : END_TITLES;
  return pairs.map((pair) => pair.map(columnOf)).find((columns) => !columns.includes(-1));
}
