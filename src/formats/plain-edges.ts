// What a table with no header must be, to be read as an edge list with no option.

import { flag, phrase } from "../phrase.js";
import { numberedLists } from "./adjacency-lists.js";
import { isEncoded } from "./graph6.js";
import { malformed } from "./lines.js";
import type { GraphFormat } from "./names.js";
import { badRow, isIndex, isNumber, isWeight, listFormat, type Row, shareValue, type Table } from "./table.js";

/** Another layout that a table may exactly fit. One that is `headed` has a first row that is no edge. */
interface Rival {
  format: GraphFormat;
  title: string;
  headed?: true;
  fits(rows: readonly Row[]): boolean;
}

const RIVALS: Rival[] = [
  {
    format: "counted",
    title: "the numbers of vertices and edges, and then the edges",
    headed: true,
    fits: (rows) => rows[0].fields.length === 2 && counts(rows, rows[0].fields),
  },
  {
    format: "mtx",
    title: "a Matrix Market matrix",
    headed: true,
    fits: (rows) =>
      rows[0].fields.length === 3 && rows[0].fields[0] === rows[0].fields[1] && counts(rows, rows[0].fields.slice(1)),
  },
  {
    format: "indexed",
    title: "edges after a column of row numbers",
    fits: (rows) =>
      /^[01]$/.test(rows[0].fields[0]) &&
      rows.every(
        ({ fields: [index, from, to] }, i) =>
          index === String(Number(rows[0].fields[0]) + i) &&
          to !== undefined &&
          (isNumber(to) ? isIndex(to) : !isNumber(from)),
      ),
  },
  {
    format: "adjlist",
    title: "a vertex and its neighbors a line",
    fits(rows) {
      const heads = new Set<string>();
      return (
        rows.some(({ fields }) => fields.length > 2) &&
        rows.every(({ fields }) => heads.size < heads.add(fields[0]).size) &&
        rows.every(({ fields }) => areDistinct(fields) && fields.every((field) => heads.has(field)))
      );
    },
  },
  {
    format: "neighbors",
    title: "the neighbors of vertex k on line k",
    fits(rows) {
      // Each vertex is named as often as it has neighbors. A triangle reads the same either way.
      const times = (vertex: string): number => rows.filter(({ fields }) => fields.includes(vertex)).length;
      if (rows.length === 3 && rows.every(({ fields }) => fields.length === 2)) return false;
      if (!rows[0].fields.every(isIndex) || (times("0") || times("1")) !== rows[0].fields.length) return false;
      const lists = numberedLists(rows).map(({ fields }) => fields);
      const neighbors = new Map(lists.map(([vertex, ...others]) => [vertex, new Set(others)]));
      return lists.every(
        (list) => areDistinct(list) && list.slice(1).every((other) => neighbors.get(other)?.has(list[0])),
      );
    },
  },
  {
    format: "graph6",
    title: "a graph in graph6 and its name a line",
    fits: (rows) =>
      rows.every(({ number, fields: [text] }) => text.length > 1 && isEncoded({ number, text })) &&
      areDistinct(rows.map(({ fields }) => fields[0])) &&
      !shareValue(rows, 0, 1),
  },
];

function areDistinct(fields: readonly string[]): boolean {
  return new Set(fields).size === fields.length;
}

/** Whether the other rows are so many edges, each given once or twice, between so many vertices. */
function counts(rows: readonly Row[], [order, size]: string[]): boolean {
  const lines = rows.length - 1;
  if (!isIndex(order) || (size !== String(lines) && size !== String(lines / 2))) return false;
  const edges = rows.slice(1).map(({ fields }) => fields.slice(0, 2));
  const last = Number(order) - Number(edges.some((ends) => ends.includes("0")));
  if (!edges.every((ends) => ends.every((end) => isIndex(end) && Number(end) <= last))) return false;
  const arcs = new Set(edges.map(String));
  return Number(size) === lines || edges.every(([u, v]) => arcs.has(`${v},${u}`));
}

/** Throws a SyntaxError that names each other layout that the rows fit. With `header` false, the first row is an edge. */
export function checkNoRival({ rows, separator }: Table, header?: boolean): void {
  if (rows.length < 2) return;
  const rivals = RIVALS.filter(({ headed, fits }) => !(headed && header === false) && fits(rows));
  const readings = rivals.flatMap(({ title, format }) => phrase`${title}${flag("--format", format)}, or `);
  if (rivals.length > 0)
    throw malformed(rows[0], phrase`this may be ${readings}an edge list${flag("--format", listFormat(separator))}`);
}

/** A piece of some syntax: an arrow, a bracket without its partner, a tag, or the end of a statement. */
const SYNTAX =
  /^<?[-=]+>?$|->|^[^(]*\)|\([^)]*$|^[^[]*\]|\[[^\]]*$|^[^{]*\}|\{[^}]*$|^\{\}$|^<[a-z?!/]|.[:;,]$|^\d+(--|[\s;]+)\d+$/i;

/** Throws a SyntaxError unless the rows are of one length, and the first two fields of each can only be an edge. */
export function checkPlainEdges({ separator, tabbed }: Table, rows: readonly Row[]): void {
  const anyway = phrase`to take the first two fields of each line as an edge, say so${flag("--format", listFormat(separator))}`;
  const refuse = (row: Row, cause: string, advice = anyway): never => {
    throw badRow(row, phrase`${cause}: ${advice}`, separator);
  };
  const { length } = rows[rows.length >> 1].fields;
  for (const row of rows) {
    const { fields, quoted } = row;
    if (fields.length !== length || length < 2) {
      const lists = phrase`lists of neighbors need their format${flag("--format", "adjlist, multiline-adjlist or neighbors")}`;
      const cause =
        fields.length < 2
          ? "is not an edge of two vertices"
          : `has ${fields.length} fields where other lines have ${length}`;
      const title = row === rows[0] ? phrase`skip it if it is a title${flag("--header")}; ` : "";
      refuse(row, cause, phrase`${title}${lists}${fields.length < 2 ? "" : phrase`; or ${anyway}`}`);
    }
    for (const column of [0, 1]) {
      const end = fields[column];
      if (/\W/.test(end) && !quoted?.[column] && end.length < 1000 && !end.includes("://") && SYNTAX.test(end))
        refuse(row, "looks wrongly split, or like the syntax of some other format");
    }
  }

  const last = rows[rows.length - 1];
  const areNumbers = ({ fields }: Row): boolean => isNumber(fields[0]) && isNumber(fields[1]);
  if (
    rows.length > 1 &&
    !last.fields.slice(0, 2).some(isNumber) &&
    rows.every((row) => row === last || areNumbers(row))
  )
    refuse(last, "may be a footer", phrase`put # before it, or ${anyway}`);

  const elsewhere = phrase`name the columns of the ends${flag("--ends", "A,B")}, or if the second is a kind of link, say so${flag("--format", "sif")}`;
  for (let column = 2; column < length; column++) {
    const worded = rows.find(({ fields }) => !isWeight(fields[column]) && !/^\d+[-/:]\d/.test(fields[column]));
    if (worded && !separator && !tabbed)
      refuse(worded, "is not two vertices and a weight", phrase`put names with spaces in quotes, or ${elsewhere}`);
    // Words are no vertices if the first two columns share a name, and share none with the words.
    if (worded && (!shareValue(rows, 0, 1) || shareValue(rows, 0, column) || shareValue(rows, 1, column)))
      refuse(worded, "has more than two fields that may be vertices", elsewhere);
  }
  // A column of names for the edges, or of one word before each.
  const isNamed = length > 2 && rows.every(({ fields }) => !isNumber(fields[0]) && isIndex(fields[1]));
  if (isNamed && [1, rows.length].includes(new Set(rows.map(({ fields }) => fields[0])).size) && shareValue(rows, 1, 2))
    refuse(rows[0], "may be a name and then an edge", phrase`name the columns of the ends${flag("--ends", "A,B")}`);
}
