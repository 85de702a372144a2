// Adjacency matrices, one after another, with or without labels.

import type { Graph } from "../lattices/graph.js";
import { flag, phrase } from "../phrase.js";
import { type Entry, graphOfEntries, isZero } from "./entries.js";
import { malformed, quote } from "./lines.js";
import type { Source } from "./source.js";
import { endColumns, isIndex, isNumber, isOrderLine, listFormat, type Row, type Table } from "./table.js";

interface Matrix {
  labels?: string[];
  rows: Row[];
  /** It has a heading, labels both above and beside it, or rows of bare digits, as no edge list has. */
  marked: boolean;
}

export function readMatrices(source: Source): Graph[] {
  const found = matricesIn(source.table.rows);
  if (!Array.isArray(found)) throw malformed(found, found.fault);
  return found.map(({ rows, labels = rows.map((_, i) => String(i)) }) => {
    const entries: Entry[] = [];
    for (const [row, { number, fields }] of rows.entries())
      for (const [column, text] of fields.entries()) if (!isZero(text)) entries.push({ number, row, column, text });
    const links = entries.filter(({ row, column }) => row !== column);
    const many =
      links.every(({ text }) => isIndex(text)) && !source.weighing("") && links.find(({ text }) => text !== "1");
    const repeats = many
      ? phrase`line ${many.number}: the entry ${many.text} may be a number of edges${flag("--multigraph")}, or the weight of one${flag("--no-multigraph")}`
      : undefined;
    return graphOfEntries(source, entries, labels, { repeats });
  });
}

/** "sure" for square tables that can only be matrices, and "possible" for those that may as well be weighted edges. */
export function matrixFit(rows: readonly Row[]): "sure" | "possible" | undefined {
  const fitOf = ({ rows: matrix, marked }: Matrix): ReturnType<typeof matrixFit> => {
    const cells = matrix.map(({ fields }) => fields.map((field) => Number(field.replace(",", "."))));
    const binary = cells.every((row) => row.every((cell) => cell === 0 || cell === 1));
    const hollow = cells.every((row, i) => row[i] === 0);
    const symmetric = cells.every((row, i) => row.every((cell, j) => cell === cells[j][i]));
    if (marked && (binary || hollow)) return "sure";
    if (cells.length < 3) return undefined;
    if ((binary && cells.length > 3) || (symmetric && hollow)) return "sure";
    return binary || hollow || symmetric || (cells.length > 3 && cells.length >= rows.length - 1)
      ? "possible"
      : undefined;
  };
  const fitsOf = (most?: number): ReturnType<typeof fitOf>[] => {
    const found = matricesIn(rows, most);
    return Array.isArray(found) ? found.map(fitOf) : [undefined];
  };
  // The first rows tell most edge lists at once.
  if (endColumns(rows[0].fields) || fitsOf(1).includes(undefined)) return undefined;
  const fits = fitsOf();
  return fits.includes(undefined) ? undefined : fits.includes("possible") ? "possible" : "sure";
}

/** Throws a SyntaxError if a table may be a matrix, or has the zero diagonal or the 0 and 1 of a damaged one. */
export function checkNoMatrix({ rows, separator }: Table): void {
  const anyway = phrase`an edge list${flag("--format", listFormat(separator))}`;
  if (matrixFit(rows))
    throw malformed(rows[0], phrase`this may be an adjacency matrix${flag("--format", "matrix")}, or ${anyway}`);
  const isHollow = [0, 1, 2].every((i) => rows[i]?.fields.length > 2 && isZero(rows[i].fields[i]));
  const isBinary =
    rows.length > 2 && rows.every(({ fields }) => fields.length > 2 && fields.every((field) => /^[01]$/.test(field)));
  const found = (isHollow || isBinary) && matricesIn(rows);
  if (found && !Array.isArray(found))
    throw malformed(found, phrase`this looks like an adjacency matrix, but ${found.fault}. If it is ${anyway}, say so`);
}

/** The rows as matrices, of which at most `most` are read; or the fault of the first row that fits no matrix. */
function matricesIn(all: readonly Row[], most = Infinity): Matrix[] | { number: number; fault: string } {
  const matrices: Matrix[] = [];
  const faulty = ({ number }: Row, fault: string) => ({ number, fault });
  for (let at = 0; at < all.length && matrices.length < most; ) {
    const next = all[at + 1] && entriesOf(all[at + 1]).length;
    // A heading, or the order alone, may stand above.
    const headed = isOrderLine(all[at]) || (next > 1 && all[at].fields.join() === String(next));
    if (headed) at++;
    if (at === all.length) return faulty(all[at - 1], "no matrix follows: the input may be cut off");
    const names = labelsAt(all, at);
    const side = names?.labels.length ?? entriesOf(all[at]).length;
    const first = at + Number(names?.above ?? false);
    const rows: Row[] = [];
    for (const row of all.slice(first, first + side)) {
      const fields = names?.beside ? row.fields.slice(1) : entriesOf(row);
      const stray = fields.find((field) => !isNumber(field));
      if (stray === "") return faulty(row, "a cell is empty: write 0 for no edge");
      if (stray !== undefined) {
        const advice = row === all[0] && fields.length !== all[1]?.fields.length;
        return faulty(row, `${quote(stray)} is not a number${advice ? ": if it is a title, put # before it" : ""}`);
      }
      if (fields.length !== side)
        return faulty(row, `this row has ${fields.length} entries, and the matrix ${side} columns`);
      rows.push({ number: row.number, fields });
    }
    if (rows.length < side)
      return faulty(
        all[all.length - 1],
        `the last matrix has ${side} columns and ends after row ${rows.length}: it may be cut off`,
      );
    if (names?.above && names.beside) {
      const named = new Map(rows.map((row, i) => [all[first + i].fields[0], row]));
      // R puts an X before the name of a column that starts with a digit, and calls those with none V1, V2 and so on.
      const isRenamed = (name: string, i: number): boolean =>
        isIndex(name) || names.labels[i].replace(/\W/g, "") === name.replace(/\W/g, "");
      const ordered = names.labels.map((label) => named.get(label));
      if (ordered.every((row) => row !== undefined)) rows.splice(0, side, ...ordered);
      else if (![...named.keys()].every(isRenamed))
        return faulty(all[at], "the rows and the columns have different labels");
    }
    const marked = headed || (names ? names.above && names.beside : side > all[at].fields.length);
    matrices.push({ labels: names?.labels, rows, marked });
    at = first + side;
  }
  return matrices;
}

/** A row may be digits with nothing between. */
function entriesOf({ fields }: Row): string[] {
  return fields.length === 1 && /^[01]+$/.test(fields[0]) ? [...fields[0]] : fields;
}

/** The labels of the matrix that starts at this row, if it has any above its columns or beside its rows. */
function labelsAt(all: readonly Row[], at: number): { labels: string[]; above: boolean; beside: boolean } | undefined {
  const { fields } = all[at];
  const column = (first: number, size: number): string[] => all.slice(first, first + size).map((row) => row.fields[0]);
  const distinct = (labels: string[]): boolean => labels.length > 1 && new Set(labels).size === labels.length;
  // The corner above the labels may be empty, named or left out.
  for (const labels of [fields.slice(1), fields]) {
    const fits = all[at + 1]?.fields.length === labels.length + 1 && distinct(labels);
    const beside = fits ? column(at + 1, labels.length) : [];
    if (
      fits &&
      (labels === fields || !isNumber(fields[0])) &&
      (beside.join() === labels.join() || fields[0] === "" || (labels === fields && !fields.some(isNumber)))
    )
      return { labels, above: true, beside: true };
  }
  // pandas numbers the columns from 0.
  const isNumbering = all.length === fields.length + 1 && fields.every((field, i) => field === String(i));
  if (distinct(fields) && (isNumbering || !fields.some(isNumber)))
    return { labels: fields, above: true, beside: false };
  const labels = column(at, fields.length - 1);
  return distinct(labels) && !labels.some(isNumber) ? { labels, above: false, beside: true } : undefined;
}
