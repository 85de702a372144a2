// A picture from a file, whose cells may stand a space apart.

import { LINE_BREAK, type WarningOptions } from "./lines.js";
import type { PictureFormat } from "./names.js";

/** The text with a character for each cell. With no format a space is a gap, with a warning where it may only part cells. */
export function plainPicture(
  text: string,
  { format, onWarning }: WarningOptions & { format?: PictureFormat },
  remedy = "remove them",
): string {
  const lines = text.replace(/^\uFEFF/, "").split(LINE_BREAK);
  const marks = lines.flatMap((line, row) => Array.from(line.matchAll(/[#.]/g), ({ index }) => ({ row, index })));
  const odd = marks.find(({ index }) => index % 2 !== marks[0].index % 2);
  if (format === "spaced") {
    if (odd)
      throw new SyntaxError(`line ${odd.row + 1}, column ${odd.index + 1}: the cells do not stand a space apart`);
    return lines
      .map((line) =>
        /^[#.\s]+$/.test(line) && line.trim() ? line.replace(/(.)(.?)/g, marks[0].index % 2 ? "$2" : "$1") : line,
      )
      .join("\n");
  }
  const pair = marks.find(({ row, index }, i) => marks[i + 1]?.row === row && marks[i + 1].index === index + 2);
  if (!format && !odd && pair && text.includes("#")) {
    const ways = `if the spaces only part the cells, ${remedy}; if not, write gaps as dots`;
    onWarning?.(`line ${pair.row + 1}: each space is read as a gap, so no two cells of a row touch: ${ways}`);
  }
  return text;
}
