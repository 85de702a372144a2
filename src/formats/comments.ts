// Which parts of a table are comments. In a CSV, "#" may as well be part of a name.

import { malformed, quote } from "./lines.js";
import type { ReadGraphOptions } from "./options.js";
import { endColumns, isNumber, TITLE_ROWS } from "./table.js";

const QUOTED = /("[^"]*"|\{.*\})/.source;
const COMMENT = new RegExp(`${QUOTED}|(?:^|\\s)#.*`, "g");
/** One that cannot be part of a name, as a blank follows its sign. */
const PLAIN_COMMENT = new RegExp(`${QUOTED}|(?:^|\\s)#+(?:\\s.*|$)`, "g");
const PERCENT_COMMENT = /^\s*%(\s|%|$)/;

/** The line less what is a comment in any table. */
export function withoutPlainComment(line: string): string {
  return PERCENT_COMMENT.test(line) ? "" : line.includes("#") ? line.replace(PLAIN_COMMENT, "$1") : line;
}

/** The lines with their comments blanked. Throws a SyntaxError for a "#" that may open a comment or be part of a name. */
export function withoutComments(
  lines: readonly string[],
  separator: string | undefined,
  options: ReadGraphOptions,
): string[] {
  const bare = lines.map((line) =>
    PERCENT_COMMENT.test(line) ? "" : line.includes("#") ? line.replace(COMMENT, "$1") : line,
  );
  const split = (line: string): string[] => (separator ? line.split(separator) : line.trim().split(/\s+/));
  const rows = [...bare.keys()].filter((at) => bare[at].trim() !== "");
  const namesEnds = (line: string): boolean => options.header !== false && !!endColumns(split(line), options.ends);

  // A header may stand behind a "#", above the first row.
  const hidden = lines.slice(0, rows[0]).findIndex((line) => {
    const titles = line.replace(/^\s*# ?/, "");
    const isGiven = options.header && separator && !/^\s*#\s/.test(line);
    return (
      line.includes("#") &&
      split(titles).length === split(lines[rows[0]] ?? titles).length &&
      (isGiven || namesEnds(titles))
    );
  });
  if (hidden >= 0) {
    const titles = lines[hidden].replace(/^\s*# ?/, "");
    const hasComments = !separator || /^\s*#\s/.test(lines[hidden]);
    return (hasComments ? bare : [...bare.slice(0, hidden), ...lines.slice(hidden)]).with(hidden, titles);
  }
  if (!separator) return bare;
  const header = rows.slice(0, TITLE_ROWS).find((at) => namesEnds(lines[at])) ?? (options.header ? rows[0] : undefined);
  if (header !== undefined) return [...bare.slice(0, header), ...lines.slice(header)];

  const isNumbered = rows.every((at) =>
    split(bare[at])
      .slice(0, 2)
      .every((field) => isNumber(field.trim())),
  );
  return lines.map((whole, at) => {
    const line = withoutPlainComment(whole);
    if (line.trimEnd() === bare[at].trimEnd() || !line.includes(separator)) return bare[at];
    // A spreadsheet's error is refused as a vertex, and must not vanish as a comment.
    if ((options.format === "csv" && !isNumbered) || /^#(N\/A|[A-Z/0]+[!?])/.test(line)) return line;
    if (isNumbered && rows.length > 0) return bare[at];
    throw malformed(
      { number: at + 1 },
      `the # in ${quote(line)} may open a comment, or be part of a name: put a blank after it, or say that it is part of one (--format csv)`,
    );
  });
}
