// Boards and labels as plain text.
import type { Board, Point } from "../lattices/board.js";

/** What is drawn for a solution with nothing in it, so that it still takes a line. */
export const EMPTY = "(empty)";

/** A value on one line. Text is quoted unless it is a plain word, so no label can steer a terminal. */
export function show(value: unknown): string {
  if (typeof value === "string" && /^[^\s"\p{C}]+$/u.test(value)) return value;
  if (typeof value === "bigint") return String(value);
  const json = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}n` : part)) ?? "undefined";
  return json.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (sign) => {
    return `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

function longest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 0);
}

/** Texts at integer points, from -1 up, in columns of one width. The layers of a solid stand side by side. */
export function table(entries: readonly (readonly [Point, string])[], gap = " "): string {
  if (entries.length === 0) return EMPTY;
  const width = longest(entries.map(([, text]) => text));
  const [top, left] = [0, 1].map((axis) => entries.reduce((least, [point]) => Math.min(least, point[axis]), Infinity));
  const stride = entries.reduce((most, [point]) => Math.max(most, point[1]), 0) - left + 3;
  const rows: string[][] = [];
  for (const [[row, column, layer = 0], text] of entries) {
    rows[row - top] ??= [];
    rows[row - top][layer * stride + column - left] = text;
  }
  const line = (row: string[] = []): string => Array.from(row, (text = "") => text.padStart(width)).join(gap);
  return Array.from(rows, (row) => line(row).trimEnd()).join("\n");
}

/** A text for each cell of a board. */
export function boardText(board: Board, texts: readonly string[]): string {
  return board.hexagonal ? staggered(board, texts) : table(board.points.map((point, cell) => [point, texts[cell]]));
}

/** The same with each row half a place to the left of the one above. */
export function staggered({ points, sides }: Board, texts: readonly string[]): string {
  const entries = points.map(([row, column], cell): [Point, string] => [
    [row, 2 * column + sides[0] - 1 - row],
    texts[cell],
  ]);
  return table(entries, longest(texts) > 1 ? "" : " ");
}
