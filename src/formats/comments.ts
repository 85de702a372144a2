// Which parts of a table are comments. In a CSV, "#" may as well be part of a name.

import { flag, phrase } from "../phrase.js";
import { malformed, quote } from "./lines.js";
import type { ReadGraphOptions } from "./options.js";
import { endColumns, isNumber, TITLE_ROWS } from "./table.js";

const QUOTED = /("[^"]*"|\{(?:.*\}|.*))/.source;
const COMMENT = new RegExp(`${QUOTED}|(?:^|\\s)#.*`, "g");
/** A comment that cannot be part of a name, as a blank follows its "#". */
const PLAIN_COMMENT = new RegExp(`${QUOTED}|(?:^|\\s)#+(?:\\s.*|$)`, "g");
const PERCENT_COMMENT = /^\s*%(\s|%|$)/;

/** The line without its comment. By default, only without one that is a comment in any table. */
export function withoutComment(line: string, comment = PLAIN_COMMENT): string {
  return PERCENT_COMMENT.test(line) ? "" : line.includes("#") ? line.replace(comment, "$1") : line;
}

/** The lines with their comments blanked. Throws a SyntaxError for a "#" that may open a comment or be part of a name. */
export function withoutComments(
  lines: readonly string[],
  separator: string | undefined,
  options: ReadGraphOptions,
): string[] {
  const bare = lines.map((line) => withoutComment(line, COMMENT));
  const split = (line: string): string[] => (separator ? line.split(separator) : line.trim().split(/\s+/));
  const rows = [...bare.keys()].filter((at) => bare[at].trim() !== "");
  const namesEnds = (line: string): boolean => options.header !== false && !!endColumns(split(line), options.ends);

  // A header may stand behind a "#", above the first row.
  const width = split(lines[rows[0]] ?? "").length;
  const hidden = lines.slice(0, rows[0]).findIndex((line, at) => {
    const titles = split(line.replace(/^\s*# ?/, ""));
    if (!line.includes("#") || (rows.length > 0 && titles.length !== width) || options.header === false) return false;
    const isComment = /^\s*#\s/.test(line);
    const ends = endColumns(titles, options.ends);
    if (!ends) return options.header && separator && !isComment;
    if (!isComment || options.header || options.ends || ends[0] + ends[1] === 1) return true;
    if (titles.some((title) => /:$|^\W+$/.test(title))) return false;
    if (!/\bto\b/i.test(line)) return true;
    throw malformed(
      { number: at + 1 },
      phrase`${quote(line)} may be a header${flag("--header")}, or a comment${flag("--no-header")}`,
    );
  });
  if (hidden >= 0) {
    const titles = lines[hidden].replace(/^\s*# ?/, "");
    const hasComments = !separator || /^\s*#\s/.test(lines[hidden]);
    return (hasComments ? bare : [...bare.slice(0, hidden), ...lines.slice(hidden)]).with(hidden, titles);
  }
  if (!separator) return bare;
  const header = rows.slice(0, TITLE_ROWS).find((at) => namesEnds(lines[at])) ?? (options.header ? rows[0] : undefined);
  const ends = header === undefined ? undefined : endColumns(split(lines[header]), options.ends);
  const endsOf = (line: string): string[] => (ends ?? [0, 1]).map((column) => split(line)[column]?.trim());
  const isNumbered = rows.every((at) => at <= (header ?? -1) || endsOf(bare[at]).every(isNumber));
  if (header !== undefined)
    return separator === "\t" && isNumbered ? bare : [...bare.slice(0, header), ...lines.slice(header)];

  // "Shift # 1" and "Shift # 2" are two names, unless "Shift" also stands alone.
  const spellings = new Map<string, Set<string>>();
  for (const at of isNumbered ? [] : rows) {
    const whole = endsOf(lines[at]);
    for (const [i, end] of endsOf(bare[at]).entries())
      spellings.set(end, (spellings.get(end) ?? new Set()).add(whole[i]));
  }
  const mayBeName = (end: string): boolean => Number(spellings.get(end)?.size) > 1 && !spellings.get(end)?.has(end);
  return lines.map((whole, at) => {
    const line = endsOf(bare[at]).some(mayBeName) ? whole : withoutComment(whole);
    if (line.trimEnd() === bare[at].trimEnd() || !line.includes(separator)) return bare[at];
    // A spreadsheet's error is refused as a vertex, and must not vanish as a comment.
    if ((options.format === "csv" && !isNumbered) || /^#(N\/A|[A-Z/0]+[!?])/.test(line)) return line;
    if (isNumbered && rows.length > 0) return bare[at];
    throw malformed(
      { number: at + 1 },
      phrase`the # in ${quote(line)} may open a comment, or be part of a name: put "# " and the comment on a line of its own, or say that it is part of one${flag("--format", "csv")}`,
    );
  });
}
