// Tables that would pass for an edge list, and give a wrong graph without a word.
import { malformed, quote } from "./lines.js";
import type { Row } from "./rows.js";

const isNumber = (field = ""): boolean => /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(field);
const isWeight = (field: string): boolean => isNumber(field) || /^[+-]?\d+\/\d+$/.test(field);

/** Throws for rows without a header that are likely something else than an edge each. */
export function refuseLookalikes(rows: readonly Row[], format: "edgelist" | "csv"): void {
  const refuse = (row: Row, cause: string): never => {
    throw malformed(row, `${cause}, or give the format ${format} to read the first two fields of each line as an edge`);
  };
  const [first] = rows;
  const shown = (row: Row): string => quote(row.fields.join(format === "csv" ? "," : " "));
  if (isMatrix(rows)) refuse(first, "this looks like an adjacency matrix: list the edges instead");
  if (isAdjacencyList(rows)) refuse(first, "this looks like an adjacency list: write one edge a line");
  if (countsTheRest(rows)) refuse(first, `${shown(first)} looks like the numbers of vertices and edges: remove it`);
  for (const row of [first, rows[rows.length - 1]]) {
    if (isCaption(row, rows)) refuse(row, `${shown(row)} looks like a title, header or footer: put # before it`);
  }
  const { length } = rows[rows.length >> 1].fields;
  for (const row of rows) {
    if (row.fields.length !== length && Math.min(row.fields.length, length) > 1) {
      refuse(
        row,
        `${shown(row)} has ${row.fields.length} fields where other lines have ${length}: mend it or put # before it`,
      );
    }
    if (format === "edgelist" && (!row.fields.slice(2).every(isWeight) || /^<?[-=]+>?$/.test(row.fields[1]))) {
      refuse(row, `${shown(row)} is not two vertices and a weight: put names with spaces in quotes`);
    }
  }
}

/** Throws for an edge whose label is likely the work of a wrong separator or of a spreadsheet. */
export function refuseDamagedLabels(edges: readonly Row[], format: "edgelist" | "csv"): void {
  const labels = new Set(edges.flatMap((edge) => edge.fields));
  const flawOf = (label: string): string | undefined => {
    if (/^\d+[\s;]+\d+$|^\([^)]*$/.test(label))
      return "looks wrongly split: use one separator, and quote a label with it";
    if (!/^\d+(\.0+|(\.\d+)?e[+-]\d+)$/i.test(label) || !labels.has(String(Number(label)))) return undefined;
    return `and "${Number(label)}" would be two vertices: spell them alike`;
  };
  for (const label of labels) {
    const flaw = flawOf(label);
    const edge = flaw && edges.find(({ fields }) => fields.includes(label));
    if (edge) throw malformed(edge, `${quote(label)} ${flaw}, or give the format ${format} to take labels as they are`);
  }
}

/** A square of numbers, symmetric or all 0 and 1, with or without labels above and beside it. */
function isMatrix(rows: readonly Row[]): boolean {
  const width = rows[rows.length - 1].fields.length;
  return [width, width - 1].some((side) => {
    if (side < 3 || (rows.length !== side && rows.length !== side + 1)) return false;
    const cells = rows.slice(-side).map((row) => row.fields.slice(width - side));
    if (!cells.every((row) => row.length === side && row.every(isNumber))) return false;
    return (
      cells.every((row) => row.every((cell) => Number(cell) === 0 || Number(cell) === 1)) ||
      cells.every((row, i) => row.every((cell, j) => cell === cells[j][i]))
    );
  });
}

/** A line for each vertex, with a colon after it or with every edge seen from both ends. */
function isAdjacencyList(rows: readonly Row[]): boolean {
  if (rows.every(({ fields }) => fields[0].endsWith(":"))) return true;
  if (rows.every(({ fields }) => fields.length <= 2)) return false;
  const neighbors = new Map(rows.map(({ fields }) => [fields[0], new Set(fields.slice(1))]));
  if (neighbors.size < rows.length) return false;
  return [...neighbors].every(([vertex, others]) => [...others].every((other) => neighbors.get(other)?.has(vertex)));
}

function countsTheRest([first, ...rest]: readonly Row[]): boolean {
  const [order, size] = first.fields.map(Number);
  if (first.fields.length !== 2 || !Number.isInteger(order) || size !== rest.length || size === 0) return false;
  const labels = [...new Set(rest.flatMap(({ fields }) => fields.slice(0, 2)))];
  return labels.length <= order && !labels.some((label) => Number(label) > order);
}

/** A row of words that no other row has, in a table where a column is otherwise all numbers. */
function isCaption(row: Row, rows: readonly Row[]): boolean {
  const words = row.fields.slice(0, 2);
  if (rows.length < 2 || words.length < 2 || words.some(isNumber)) return false;
  const others = rows.filter((other) => other !== row);
  if (others.some(({ fields }) => words.includes(fields[0]) || words.includes(fields[1]))) return false;
  return row.fields.some((field, i) => !isNumber(field) && others.every(({ fields }) => isNumber(fields[i])));
}
