// What a table with no mark and no header may be, beside an edge list. Each reading says how well the table fits it.

import { hasColon, numberedLists } from "./adjacency-lists.js";
import { isZero } from "./arcs.js";
import { isBothWays } from "./edge-list.js";
import { isEncoded } from "./graph6.js";
import { hasRowName, headsRowNames } from "./header.js";
import { matricesIn } from "./matrix.js";
import type { GraphFormat } from "./names.js";
import { isIndex, isNumber, isOrderLine, numberOf, overlap, type Row, type Table } from "./table.js";

/** "sure": no edge list looks so. "likely": one hardly does. "possible": one well may. */
export type Fit = "sure" | "likely" | "possible" | undefined;

export const READINGS: Partial<Record<GraphFormat, (table: Table) => Fit>> = {
  // The first few tell most edge lists at once.
  matrix: ({ rows }) => matrixFit(rows, 10) && matrixFit(rows),

  mtx({ rows }) {
    const [[order, columns, size], body] = [rows[0].fields, rows.slice(1)];
    if (rows[0].fields.length !== 3 || order !== columns || !isIndex(order) || size !== String(body.length))
      return undefined;
    const within = (end = ""): boolean => isIndex(end) && Number(end) >= 1 && Number(end) <= Number(order);
    if (!body.every(({ fields }) => within(fields[0]) && within(fields[1]))) return undefined;
    return body.length > 0 && body.every(({ fields }) => fields.length === 2) ? "sure" : "likely";
  },

  counted({ rows }) {
    const [order, size] = rows[0].fields.map(Number);
    if (rows[0].fields.length !== 2 || !Number.isInteger(order) || size === 0) return undefined;
    if (size !== rows.length - 1 && 2 * size !== rows.length - 1) return undefined;
    const body = rows.slice(1);
    const labels = [...new Set(body.flatMap(({ fields }) => fields.slice(0, 2)))];
    if (labels.length > order || labels.some((label) => Number(label) > order)) return undefined;
    return size === body.length || isBothWays(body) ? "likely" : undefined;
  },

  indexed({ rows }) {
    if (headsRowNames(rows)) return "sure";
    const first = Number(rows[0].fields[0]);
    if (rows.length < 2 || !(first === 0 || first === 1)) return undefined;
    if (!rows.every(({ fields }, i) => fields.length > 2 && fields[0] === String(first + i))) return undefined;
    const kindOf = ({ fields, quoted }: Row, column: number): string =>
      quoted?.[column] ? (isNumber(fields[column]) ? "" : "text") : isNumber(fields[column]) ? "number" : "text";
    const alike = rows.every((row) => kindOf(row, 1) !== "" && kindOf(row, 1) === kindOf(row, 2));
    if (!alike) return undefined;
    if (rows.every(hasRowName)) return "sure";
    if (overlap(rows, 2, [1]) === 0) return undefined;
    if (kindOf(rows[0], 1) === "text") return "likely";
    if (!isSimple(rows, 1) || !rows.every(({ fields }) => isIndex(fields[2]))) return undefined;
    if (rows.length > 2 && rows.some(({ fields }) => fields[0] === fields[1])) return "likely";
    return rows.length > 3 && overlap(rows, 2, [1]) > 0.5 && !isPath(rows) ? "possible" : undefined;
  },

  "multiline-adjlist"({ rows, networkx }) {
    if (!networkx && !(rows[1]?.dict && !rows[0].dict)) return undefined;
    let at = 0;
    while (at < rows.length) {
      const { fields, dict } = rows[at++];
      const end = at + Number(fields[fields.length - 1]);
      if (dict || fields.length < 2 || !Number.isInteger(end) || end < at) return undefined;
      // The reader tells where a file is cut off.
      for (; at < Math.min(end, rows.length); at++) if (!rows[at].dict) return undefined;
    }
    return "sure";
  },

  adjlist({ rows, networkx }) {
    if (rows.every(hasColon) || (isOrderLine(rows[0]) && rows.some(hasColon))) return "sure";
    if (networkx)
      return rows.some(({ dict }) => dict) || rows.every(({ fields }) => fields[1] === "0" && fields.length === 2)
        ? undefined
        : "sure";
    // A short last line may be cut off.
    if (rows.every(({ fields }, i) => fields.length === 2 || (fields.length < 2 && i === rows.length - 1)))
      return undefined;
    // Most edge lists repeat their first vertex.
    if (rows.some(({ fields }, i) => i > 0 && fields[0] === rows[0].fields[0])) return undefined;
    const lists = new Map<string, string[]>();
    for (const { fields } of rows) if (lists.has(fields[0]) || !lists.set(fields[0], fields.slice(1))) return undefined;
    const closed = [...lists.values()].every((others) => others.every((other) => lists.has(other)));
    const widths = new Set(rows.map(({ fields }) => fields.length));
    if (rows.length < 2 || Math.max(...widths) < 2) return undefined;
    if (!closed) return widths.size > 1 && Math.max(...widths) > 3 ? "possible" : undefined;
    const plain = [...lists].every(([vertex, others]) => new Set([vertex, ...others]).size > others.length);
    if (isSymmetric(rows)) return plain && (widths.size > 1 || !widths.has(3)) ? "sure" : "likely";
    const ragged = rows.slice(0, -1).some(({ fields }) => fields.length !== rows[0].fields.length);
    if (widths.size > 1) return plain && ragged && (widths.has(1) || Math.max(...widths) > 3) ? "sure" : "likely";
    if (!plain || rows.length < 4) return undefined;
    // The small weights of a cycle may all be vertices too, but some of them are mostly equal.
    const repeats = new Set(rows.map(({ fields }) => fields[2])).size < rows.length;
    return !isNumber(rows[0].fields[0]) ? "likely" : isPath(rows) && repeats ? undefined : "possible";
  },

  neighbors({ rows }) {
    if (rows.length < 2 || rows.every(({ fields }) => fields.length === 2)) return undefined;
    if (
      !rows.every(({ fields }) =>
        fields.every((field) => isIndex(field) && Number(field) <= rows[rows.length - 1].number),
      )
    )
      return undefined;
    // The first vertex is named as often as it has neighbors.
    const times = (vertex: string): number =>
      rows.reduce((all, { fields }) => all + Number(fields.includes(vertex)), 0);
    if ((times("0") || times("1")) !== rows[0].fields.length) return undefined;
    const lists = numberedLists(rows);
    if (!isSymmetric(lists) || lists.some(({ fields }) => new Set(fields).size < fields.length)) return undefined;
    return new Set(rows.map(({ fields }) => fields.length)).size > 1 ? "sure" : "likely";
  },

  sif({ rows }) {
    const linked = rows.filter(({ fields }) => fields.length > 2);
    if (
      linked.length === 0 ||
      rows.some(({ fields }) => fields.length === 2) ||
      linked.every(({ fields }) => isNumber(fields[1]))
    )
      return undefined;
    // The kinds of link are no vertices, and some targets are sources.
    return overlap(linked, 1, [0, 2]) === 0 &&
      overlap(linked, 2, [0]) > 0 &&
      !linked.every(({ fields }) => isNumber(fields[2]) && !isNumber(fields[0]))
      ? "likely"
      : undefined;
  },

  graph6({ rows }) {
    if (!rows.every(({ number, fields }) => fields[0].length > 1 && isEncoded({ number, text: fields[0] })))
      return undefined;
    const names = rows.every(({ fields }) => fields.slice(0, 2).every((field) => /^[A-Z]([a-z]+|[A-Z]+)$/.test(field)));
    return names || overlap(rows, 1, [0]) > 0 ? undefined : "likely";
  },
};

function matrixFit(rows: readonly Row[], most?: number): Fit {
  const found = matricesIn(rows, most);
  if (!Array.isArray(found)) return undefined;
  const all = found.map((matrix) => matrix.rows.map(({ fields }) => fields));
  const sides = all.map(({ length }) => length);
  const symmetric = all.every((cells) =>
    cells.every((row, i) => row.every((cell, j) => numberOf(cell) === numberOf(cells[j][i]))),
  );
  const binary = all.every((cells) =>
    cells.every((row) => row.every((cell) => numberOf(cell) === 0 || numberOf(cell) === 1)),
  );
  const hollow = all.every((cells) => cells.every((row, i) => isZero(row[i])));
  const marked =
    found.some(({ labels }) => labels) || isOrderLine(rows[0]) || rows.some(({ fields }) => fields.length === 1);
  // Two columns of numbers are always edges, and three may be edges with weights.
  if (sides.every((side) => side < 3) && !(marked && symmetric && hollow)) return undefined;
  if (symmetric && (binary || (hollow && (marked || sides.every((side) => side > 3))))) return "sure";
  return symmetric || binary || (hollow && (marked || sides[0] > 3)) ? "likely" : undefined;
}

/** Whether the column and the next, as edges, have no loop and no repeat. */
function isSimple(rows: readonly Row[], column: number): boolean {
  const pairs = rows.map(({ fields }) => fields.slice(column, column + 2).sort());
  return pairs.every(([u, v]) => u !== v) && new Set(pairs.map(String)).size === rows.length;
}

/** Whether each row but the last leads to the next one's first field, as the edges of a path or a cycle do. */
function isPath(rows: readonly Row[]): boolean {
  return rows.slice(1).every(({ fields }, i) => fields[0] === rows[i].fields[1]);
}

/** Whether each row's vertex is among the neighbors of each of its own. */
function isSymmetric(lists: readonly Row[]): boolean {
  const neighbors = new Map(lists.map(({ fields }) => [fields[0], new Set(fields.slice(1))]));
  return [...neighbors].every(([vertex, others]) => [...others].every((other) => neighbors.get(other)?.has(vertex)));
}
