// What an edge list must look like: rows of one length, each two plain labels and then numbers, and no row unlike the rest.

import { findHeader } from "./header.js";
import { quote } from "./lines.js";
import { isNumber, type Row, type Table } from "./table.js";

export interface Flaw {
  number: number;
  cause: string;
  /** The first two fields of each row cannot be what is meant. */
  fatal?: boolean;
}

const isWeight = (field: string): boolean => isNumber(field) || /^[+-]?(\d+\/\d+|nan|inf)$/i.test(field);

/** A piece of some syntax: an arrow, a bracket without its partner, or the end of a statement. */
const SYNTAX =
  /^<?[-=]+>$|^<?[-=]{2,}$|^=$|->|^[^(]*\)|\([^)]*$|^[^[]*\]|\[[^\]]*$|^[^{]*\}|\{[^}]*$|^\{\}$|^<.*>$|^<[a-z?!/]|.[:;]$|^\d+--\d+$/i;

/** Why a table is no edge list, if it is none. */
export function flawOf({ rows, separator, tabbed }: Table): Flaw | undefined {
  const header = findHeader(rows);
  const shown = (row: Row): string => quote(row.fields.join(separator ?? " "));
  const at = (row: Row, cause: string): Flaw => ({ number: row.number, cause: `${shown(row)} ${cause}` });
  if (header) return labelFlaw(rows.slice(header.at + 1), header.columns, false);

  const { length } = rows[rows.length >> 1].fields;
  for (const row of [rows[0], rows[rows.length - 1]]) {
    if (!isCaption(row, rows)) continue;
    // Above more than two columns, a header may put the ends elsewhere.
    const advice =
      row === rows[0] && row.fields.length === length && length > 2
        ? "if so, call the columns of the ends source and target"
        : "if so, put # before it";
    return { ...at(row, `looks like a title, header or footer: ${advice}`), fatal: true };
  }
  for (const row of rows) {
    const { fields } = row;
    if (fields.length < 2) return { ...at(row, "is not an edge of two vertices"), fatal: true };
    if (fields.length !== length && length > 1)
      return { ...at(row, `has ${fields.length} fields where other lines have ${length}`), fatal: row === rows[0] };
    if (
      !separator &&
      fields.length > 2 &&
      (!(tabbed || fields.slice(2).every(isWeight)) || /^<?[-=]+>?$/.test(fields[1]))
    )
      return at(row, "is not two vertices and a weight: put names with spaces in quotes");
  }
  return labelFlaw(rows, [0, 1], true);
}

/** Labels that are the work of a wrong separator or of a spreadsheet, or with no header, of another format. */
function labelFlaw(rows: readonly Row[], columns: readonly number[], bare: boolean): Flaw | undefined {
  const odd: { row: Row; label: string }[] = [];
  for (const row of rows) {
    for (const column of columns) {
      const label = row.fields[column] ?? "";
      if (!/^\w*$/.test(label)) odd.push({ row, label });
    }
  }
  const at = ({ row, label }: (typeof odd)[number], cause: string): Flaw => ({
    number: row.number,
    cause: `${quote(label)} ${cause}`,
  });
  const split = odd.find(({ label }) => /^\d+[\s;]+\d+$|^\([^)]*$/.test(label));
  if (split) return at(split, "looks wrongly split: use one separator, and quote a label with it");

  const spelled = odd.filter(({ label }) => /^\d+(\.0+|(\.\d+)?e[+-]\d+)$/i.test(label));
  const labels = new Set(
    spelled.length > 0 ? rows.flatMap(({ fields }) => columns.map((column) => fields[column])) : [],
  );
  const twice = spelled.find(({ label }) => labels.has(String(Number(label))));
  if (twice) return at(twice, `and "${Number(twice.label)}" would be two vertices: spell them alike`);

  // A name may be odd, but a syntax is in many rows, or in those that wrap the others.
  const pieces = bare
    ? odd.filter(
        ({ row, label }) =>
          label.length < 1000 &&
          !label.includes("://") &&
          SYNTAX.test(label) &&
          !row.quoted?.[row.fields.indexOf(label)],
      )
    : [];
  const wraps =
    pieces.length > 1 && pieces[0].row === rows[0] && pieces[pieces.length - 1].row === rows[rows.length - 1];
  return pieces.length > 0 && (wraps || 2 * pieces.length >= rows.length)
    ? at(pieces[0], "looks like the syntax of some other format, and not a vertex")
    : undefined;
}

/** A row of words that no other row has, in a table where a column is otherwise all numbers. */
function isCaption(row: Row, rows: readonly Row[]): boolean {
  if (!standsApart(row, rows)) return false;
  return row.fields.some(
    (field, i) => !isNumber(field) && rows.every((other) => other === row || isNumber(other.fields[i])),
  );
}

function standsApart(row: Row, rows: readonly Row[]): boolean {
  const words = row.fields.slice(0, 2);
  if (rows.length < 2 || words.length < 2 || words.some(isNumber)) return false;
  return !rows.some((other) => other !== row && (words.includes(other.fields[0]) || words.includes(other.fields[1])));
}
