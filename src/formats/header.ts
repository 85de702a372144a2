// Where the edges of a table are: below which header, and in which two columns.

import { isIndex, isNumber, type Row } from "./table.js";

const ENDS = [
  ["source", "target"],
  ["from", "to"],
  ["src", "dst"],
  ["source", "destination"],
  ["node1", "node2"],
  ["vertex1", "vertex2"],
];

/** How far down a header is looked for, below a title. */
const TITLE_ROWS = 6;

export interface Header {
  at: number;
  columns: number[];
  /** A row of the title above it could be an edge. */
  doubtful: boolean;
}

/** A header that names the ends. It is the first row, or stands below a title. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  if (isDefaultHeader(rows)) return { at: 0, columns: [0, 1], doubtful: false };
  const at = rows.slice(0, TITLE_ROWS).findIndex(endColumns);
  if (at < 0) return undefined;
  const columns = endColumns(rows[at]) as number[];
  const fits = ({ fields }: Row): boolean =>
    fields.length <= rows[at].fields.length && columns.every((column) => fields[column]);
  const doubtful = rows.slice(0, at).some(fits);
  // In a flow network, "source" and "target" are vertices, and have other edges too.
  const names = columns.map((column) => rows[at].fields[column]);
  if (at > 0 && rows.some((row, i) => i !== at && row.fields.some((field) => names.includes(field)))) return undefined;
  return { at, columns, doubtful };
}

/** R's titles for the two columns of a matrix, unless the vertices are called so too. */
function isDefaultHeader(rows: readonly Row[]): boolean {
  if (rows.length < 2 || !/^(V1,V2|X1,X2)$/.test(rows[0].fields.join())) return false;
  return !rows.some(({ fields }, i) => i > 0 && (fields.length > 2 || fields.some((field) => /^[VX]\d+$/.test(field))));
}

function endColumns({ fields }: Row): number[] | undefined {
  const names = fields.map((field) => field.toLowerCase().replace(/[ _]/g, ""));
  return ENDS.find((pair) => pair.every((name) => names.includes(name)))?.map((name) => names.indexOf(name));
}

/** Whether the first row has titles above all columns but the first, whose own is empty as in a CSV of R or pandas, or left out. */
export function headsRowNames(rows: readonly Row[], isName = hasRowName): boolean {
  const { fields } = rows[0];
  const isNamed = (row: Row): boolean => row === rows[0] || (row.fields.length === fields.length + 1 && isName(row));
  const heads =
    fields[0] === "" ? fields.length > 2 : fields.length > 1 && !fields.some(isNumber) && rows.every(isNamed);
  return heads && rows.length > 1 && new Set(rows.slice(1).map((row) => row.fields[0])).size === rows.length - 1;
}

/** R quotes the name of a row, even if it is a number. */
export function hasRowName({ fields, quoted }: Row): boolean {
  return quoted?.[0] === true && isIndex(fields[0]);
}
