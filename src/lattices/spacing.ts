// Pictures of squares whose cells all stand apart, where the spaces may be gaps or only layout.

import { gcd } from "../math/integers.js";
import { flag, phrase, phrased } from "../phrase.js";

export const PICTURE_FORMATS = ["spaced", "plain"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The column of the first cell or dot, and the greatest number that divides all distances between their columns. */
function marksIn(lines: readonly string[]): { first: number; stride: number } {
  const columns = lines.flatMap((line) =>
    Array.from(line.replace(/^\uFEFF/, "").matchAll(/[#.]/g), ({ index }) => index),
  );
  const distances = [...new Set(columns)].map((column) => BigInt(Math.abs(column - columns[0])));
  return { first: columns[0], stride: Number(distances.reduce(gcd, 0n)) };
}

/** Throws a SyntaxError for such a picture. `firstLine` numbers the lines for the message. */
export function checkUnspaced(lines: readonly string[], firstLine: number): void {
  const row = lines.findIndex((line) => /[#.] +[#.]/.test(line));
  if (row < 0 || marksIn(lines).stride < 2) return;
  throw phrased(
    SyntaxError,
    phrase`line ${firstLine + row}: all cells stand a space apart or more: the spaces may only part them${flag("--format", "spaced")}, or be gaps${flag("--format", "plain")}, which dots would show`,
  );
}

/** The picture with no doubt about its spaces: in the format "plain" they are gaps, and in "spaced" layout. */
export function plainPicture(text: string, format?: PictureFormat): string {
  if (!format) return text;
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const { first, stride } = marksIn(lines);
  if (format === "spaced" && stride === 1) throw new SyntaxError("the cells do not all stand the same distance apart");
  const isKept = (_: string, column: number): boolean => (column - first) % (stride || 1) === 0;
  const plain = (line: string): string =>
    format === "plain" ? line.trimEnd().replaceAll(" ", ".") : [...line].filter(isKept).join("");
  return lines.map((line) => (/^[#.\s]+$/.test(line) && line.trim() ? plain(line) : line)).join("\n");
}
