// Adjacency matrices, one after another, with or without labels.

import type { Edge, Graph } from "../lattices/graph.js";
import { addEntry, edgesOfArcs, isZero } from "./arcs.js";
import { malformed, quote } from "./lines.js";
import type { Source } from "./source.js";
import { isIndex, isNumber, isOrderLine, numberOf, type Row } from "./table.js";

export interface Matrix {
  labels?: string[];
  rows: Row[];
}

const CORNER = 100;

export function readMatrices(source: Source): Graph[] {
  const found = matricesIn(source.table.rows);
  if (!Array.isArray(found)) throw malformed(found, found.fault);
  return found.map(({ rows, labels = rows.map((_, i) => String(i)) }) => {
    const arcs: Edge[] = [];
    const looped = source.options.format ? undefined : rows.find(({ fields }, i) => !isZero(fields[i]));
    if (looped)
      source.warn(
        looped,
        "the diagonal is read as loops, unlike that of a Laplacian or an incidence matrix: if that is right, give the format matrix (--format)",
      );
    for (const [i, row] of rows.entries())
      for (const [j, entry] of row.fields.entries())
        if (!isZero(entry)) addEntry(source, arcs, row, [labels[i], labels[j]], entry);
    return source.graph(edgesOfArcs(source, arcs), labels);
  });
}

/** The matrices that all these rows are, up to the `most`-th, or the first row that is part of none. */
export function matricesIn(all: readonly Row[], most = Infinity): Matrix[] | { number: number; fault: string } {
  const matrices: Matrix[] = [];
  for (let at = 0; at < all.length && matrices.length < most; ) {
    const next = all[at + 1] && entriesOf(all[at + 1]).length;
    // A heading, or the order alone, may stand above.
    if (isOrderLine(all[at]) || (next > 1 && all[at].fields.join() === String(next))) at++;
    if (at === all.length) return { number: all[at - 1].number, fault: "no matrix follows: the input may be cut off" };
    const names = labelsAt(all, at);
    const side = names?.labels.length ?? entriesOf(all[at]).length;
    const first = at + Number(names?.above ?? false);
    const rows: Row[] = [];
    for (const row of all.slice(first, first + side)) {
      const fields = names?.beside ? row.fields.slice(1) : entriesOf(row);
      const stray = fields.find((field) => !isNumber(field));
      if (stray === "") return { number: row.number, fault: "a cell is empty: write 0 for no edge" };
      if (stray !== undefined) {
        const advice = row === all[0] && fields.length !== all[1]?.fields.length;
        return {
          number: row.number,
          fault: `${quote(stray)} is not a number${advice ? ": if it is a title, put # before it" : ""}`,
        };
      }
      if (fields.length !== side)
        return { number: row.number, fault: `this row has ${fields.length} entries, and the matrix ${side} columns` };
      rows.push({ number: row.number, fields });
    }
    if (rows.length < side)
      return {
        number: all[all.length - 1].number,
        fault: `the last matrix has ${side} columns and ends after row ${rows.length}: it may be cut off`,
      };
    if (names?.above && names.beside) {
      const named = new Map(rows.map((row, i) => [all[first + i].fields[0], row]));
      // R puts an X before the name of a column that starts with a digit, and calls those with none V1, V2 and so on.
      const same = names.labels.every((label) => named.has(label));
      if (same) rows.splice(0, side, ...names.labels.map((label) => named.get(label) as Row));
      else if (
        ![...named.keys()].every(
          (name, i) => isIndex(name) || names.labels[i].replace(/\W/g, "") === name.replace(/\W/g, ""),
        )
      )
        return { number: all[at].number, fault: "the rows and the columns have different labels" };
    }
    matrices.push({ labels: names?.labels, rows });
    at = first + side;
  }
  return matrices;
}

/** Whether the corner of a table, past any labels, is symmetric with zeros on its diagonal, but for one cell at most. */
export function opensLikeMatrix(rows: readonly Row[]): boolean {
  const fitsFrom = (top: number, left: number): boolean => {
    const cells = rows.slice(top, top + CORNER).map(({ fields }) => fields.slice(left, left + CORNER).map(numberOf));
    const side = Math.min(cells.length, Math.max(...cells.map(({ length }) => length)));
    const pairs = cells
      .slice(0, side)
      .flatMap((row, i) => cells.slice(0, i + 1).map((other, j) => [row[j] ?? 0, j === i ? 0 : (other[i] ?? 0)]));
    // Three columns may be edges with weights.
    return side > 3 && pairs.filter(([a, b]) => a !== b).length < 2 && pairs.some(([a, b]) => a === b && a !== 0);
  };
  return [0, 1].some((top) => [0, 1].some((left) => fitsFrom(top, left)));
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
  if (distinct(fields) && !fields.some(isNumber)) return { labels: fields, above: true, beside: false };
  const labels = column(at, fields.length - 1);
  return distinct(labels) && !labels.some(isNumber) ? { labels, above: false, beside: true } : undefined;
}
