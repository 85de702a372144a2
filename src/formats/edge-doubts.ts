// Tables that have the shape of an edge list, but whose first two columns hardly are the ends of edges.

import type { Flaw } from "./edge-shape.js";
import { quote } from "./lines.js";
import { isIndex, isNumber, overlap, type Row, styleOf, type Table } from "./table.js";

/** Each gives a reason to doubt that these rows, which have no header that names the ends, are all edges. A `sheet` has tabs or commas. */
type Doubt = (rows: readonly Row[], sheet: boolean) => string | false;

const SAMPLE = 10_000;

/** The first reason to think that a table is something else. A plain edge list has none. */
export function doubtOf({ rows: all, separator, tabbed }: Table): Flaw | undefined {
  const sheet = tabbed || separator !== undefined;
  const [cause] = [
    ...[firstIsHeader, firstCounts, namesComeFirst].map((doubt) => doubt(all, sheet)),
    ...[isSideways, isMatrixLike, endsComeLater, packsPairs, packsLists].map((doubt) =>
      doubt(all.slice(0, SAMPLE), sheet),
    ),
  ].filter(Boolean);
  return cause ? { number: all[0].number, cause } : undefined;
}

const column = (rows: readonly Row[], at: number): string[] => rows.map(({ fields }) => fields[at] ?? "");
const ends = (rows: readonly Row[]): string[] => rows.flatMap(({ fields }) => fields.slice(0, 2));
const partsOf = (label: string): string[] => label.split(/[\s,;()[\]<>=–-]+/).filter(Boolean);

const TITLES =
  /^(u v|v w|x y|i j|s t|start end|head tail|tail head|parent child|left right|first second|origin destination)$/i;

/** The first row is an edge that touches no other, and is unlike them. */
const firstIsHeader: Doubt = (rows, sheet) => {
  const { fields } = rows[0];
  const [first, second] = fields;
  const touches = (row: Row): boolean =>
    row !== rows[0] && row.fields.slice(0, 2).some((end) => end === first || end === second);
  // pandas numbers the columns that have no name.
  const worded = !isNumber(first) && !isNumber(second);
  if (rows.length < 2 || !(worded || fields.every((field, i) => field === String(i))) || rows.some(touches))
    return false;
  const labels = ends(rows.slice(1));
  const styles = new Set(labels.map(styleOf));
  const stem = first.slice(0, -1);
  const numbered = stem !== "" && stem === second.slice(0, -1) && !labels.some((label) => label.startsWith(stem));
  const unlike = !styles.has(styleOf(first)) && !styles.has(styleOf(second));
  // A spreadsheet mostly has a header, and a graph seldom just one edge apart.
  const degrees = new Map<string, number>();
  for (const label of labels) degrees.set(label, (degrees.get(label) ?? 0) + 1);
  const apart = rows.slice(1).some((row) => ends([row]).every((end) => degrees.get(end) === 1));
  const titled = sheet && !apart && [first, second].every((title) => /^\p{L}../u.test(title));
  return (
    (numbered || unlike || titled || TITLES.test(`${first} ${second}`)) &&
    `${quote(fields.join(" "))} may be a header: if so, call the columns of the ends source and target`
  );
};

/** "N M", where M is no vertex and not quite the number of rows that follow. */
const firstCounts: Doubt = (rows) => {
  const [order, size] = rows[0].fields.map(Number);
  const near = size > order && rows.length > 3 && rows.length > size / 2 && rows.length < 2 * size;
  if (!near || !ends(rows.slice(0, 1)).every(isIndex)) return false;
  const labels = new Set(ends(rows.slice(1)));
  return (
    [...labels].every((label) => isIndex(label) && Number(label) <= order) &&
    (size > order + 1 || rows.length > labels.size) &&
    `"${order} ${size}" may count the vertices and edges, though ${rows.length - 1} lines follow`
  );
};

/** Vertices with their names, each once, and after a gap the edges between them, as in TGF. */
const namesComeFirst: Doubt = (rows) => {
  const gap = rows.findIndex((row, i) => i > 0 && row.number > rows[i - 1].number + 1);
  if (gap < 2) return false;
  const [ids, names] = [0, 1].map((at) => new Set(column(rows.slice(0, gap), at)));
  return (
    ids.size === gap &&
    !isNumber(rows[0].fields[1]) &&
    rows.slice(gap).every((row) => ends([row]).every((end) => ids.has(end) && !names.has(end))) &&
    `the lines before line ${rows[gap].number} may name the vertices: if so, remove them`
  );
};

const isSideways: Doubt = (rows) => {
  const { fields } = rows[0];
  const least = /\w[-/]\w/.test(fields[0]) ? 3 : 5;
  return (
    rows.length < 3 &&
    fields.length >= least &&
    new Set(fields.map(styleOf)).size === 1 &&
    `a line has ${fields.length} fields, of which only the first two are read: if all are edges, put one on each line`
  );
};

/** The rows are mostly loops and repeats, on labels that fill the other columns too. */
const isMatrixLike: Doubt = (rows) => {
  if (rows.length < 2 || rows[0].fields.length < 3) return false;
  const labels = new Set(ends(rows));
  const proper = new Set(rows.filter(({ fields: [u, v] }) => u !== v).map((row) => ends([row]).sort().join()));
  const others = rows.flatMap(({ fields }) => fields.slice(2, 100));
  const filled = others.filter((cell) => labels.has(cell)).length > 0.75 * others.length;
  const distances = [...labels].some((label) => /^inf/i.test(label)) && isNumber(rows[0].fields[0]);
  return (
    filled &&
    (distances || (2 * proper.size <= rows.length && labels.size < 4 && rows.some(({ fields: [u, v] }) => u === v))) &&
    "this may be a matrix: one is read only if it is square, with a number for each edge and 0 for none"
  );
};

/** The first column has ids, times or a keyword, and the next two have the same labels as each other. */
const endsComeLater: Doubt = (rows) => {
  if (rows.length < 3 || rows.some(({ fields }) => fields.length < 3 || fields[1] === fields[2])) return false;
  if (overlap(rows, 0, [1, 2]) > 0 || overlap(rows, 2, [1]) < 0.3) return false;
  const [first, second, third] = rows[0].fields;
  const kinds = new Set(column(rows, 0)).size;
  const counted = kinds === rows.length ? rows.length > 3 : kinds === 1 && styleOf(first) !== styleOf(second);
  return (
    (!isNumber(third) || counted) &&
    "the ends may be the second and third columns: if so, put a header above them that calls them source and target"
  );
};

/** Each first field is two labels, and the second a number. */
const packsPairs: Doubt = (rows) => {
  if (rows.length < 2 || !rows.every(({ fields }) => fields.length === 2 && isNumber(fields[1]))) return false;
  if (!column(rows, 0).every((label) => partsOf(label).length === 2)) return false;
  const pairs = rows.map(({ number, fields }) => ({ number, fields: partsOf(fields[0]) }));
  return (
    overlap(pairs, 1, [0]) > 0 &&
    `${quote(rows[0].fields[0])} may be an edge, before its weight: if so, give each end a column`
  );
};

/** A second field is several labels of the first column. */
const packsLists: Doubt = (rows) => {
  const heads = new Set(column(rows, 0));
  const lists = column(rows, 1).filter((label) => !heads.has(label) && partsOf(label).length > 1);
  return (
    heads.size === rows.length &&
    lists.length > 0 &&
    lists.every((list) => partsOf(list).some((part) => heads.has(part))) &&
    `${quote(lists[0])} may be several vertices: if so, put one edge on each line`
  );
};
