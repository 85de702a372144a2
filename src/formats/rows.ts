// Cuts an edge list, a CSV file or any other table into rows of fields.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { withoutComment, withoutComments } from "./comments.js";
import { LINE_BREAK, malformed, numbered } from "./lines.js";
import type { ReadGraphOptions } from "./options.js";
import { endColumns, type Row, type Table } from "./table.js";

/** A name in round or square brackets, which may have more inside. */
const TUPLE = /\((?:[^()]|\([^()]*\))*\)|\[(?:[^[\]]|\[[^[\]]*\])*\]/.source;
/** What holds a field together across separators: quotes, and the tuples and dicts that networkx writes. */
const GROUPED = new RegExp(`"[^"]*"|${TUPLE}|\\{(?:.*\\}|.*)`, "g");
const BLANK_SEPARATED = new RegExp(`(?:"[^"]*"|${TUPLE})(?!\\S)|\\{.*\\}$|\\S+`, "g");
const WITHOUT_DICT = new RegExp(`(?:"[^"]*"|${TUPLE})(?!\\S)|\\S+`, "g");

/** Unless the format says which, the separator is found from the text. Throws a SyntaxError if there is no row. */
export function tableOf(text: string, options: ReadGraphOptions): Table {
  const { format, ends, header } = options;
  // Excel's "sep=" line is blanked, so that the numbering stays.
  const all = text.replace(/^\uFEFF?(sep=.$)?/im, "").split(LINE_BREAK);
  const found = format === "edgelist" ? undefined : separatorOf(all.slice(0, 1000));
  const lines = /[#%]/.test(text) ? withoutComments(all, found, options) : all;
  // Tabs may only align an edge list. Quotes, a header or an empty corner show that each one ends a field.
  const tabular = (): boolean =>
    text.includes('"') ||
    (/^\t\S/.test(lines.find(Boolean) ?? "") && /^[^\t]/.test(lines.findLast(Boolean) ?? "")) ||
    !!(header || ends) ||
    blankSeparated(lines.slice(0, 100)).some(({ fields }) => endColumns(fields));
  const separator = format === "csv" ? (found ?? ",") : found === "\t" && !tabular() ? undefined : found;
  const rows = separator ? delimited(lines, separator) : blankSeparated(lines);
  if (rows.length === 0) throw new SyntaxError("the input has no edge");
  return { rows, separator, tabbed: found === "\t" };
}

/** The separator that most of the first lines have, unless that is only spaces. */
function separatorOf(lines: readonly string[]): string | undefined {
  const written = numbered(lines.map((line) => withoutComment(line))).map((line) => line.text.replace(GROUPED, "_"));
  const sample = written.some((line) => line[0] !== "#") ? written.filter((line) => line[0] !== "#") : written;
  // The semicolon of "0 : 1 2;" ends the list, and the commas of "0: 1, 2" come after a colon.
  if (
    sample.some((line) => /^[^\s,;]+ ?:(\s|$)/.test(line)) &&
    sample.every((line) => /^[^\s,;]+ ?:(\s|$)|^Graph \d|^[\d ]+;?$/.test(line))
  )
    return undefined;
  if (/^Graph \d+, order \d+\.$/.test(sample[0])) return undefined;
  // In "0,0 0,1" and "1 2 0,5" the commas are inside the fields.
  if (sample.every((line) => /^\d+(,\d+)* +\d/.test(line))) return undefined;
  // A vertex alone has no separator to show.
  const parted = sample.filter((line) => /[\s,;]/.test(line));
  const share = (pattern: RegExp): number => parted.filter((line) => pattern.test(line)).length / (parted.length || 1);
  const shares = { "\t": share(/[^,;\s] *\t/), ";": share(/;/), ",": share(/,/) };
  const most = Math.max(...Object.values(shares));
  return most < 0.5 ? undefined : Object.entries(shares).find(([, part]) => part === most)?.[0];
}

/** Fields between blanks. On a line with tabs only they separate, so that a name may have spaces. */
function blankSeparated(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index].trim();
    if (text !== "") rows.push(rowOf(text, index + 1));
  }
  return rows;
}

function rowOf(text: string, number: number): Row {
  if (/^[\w.+-]+ [\w.+-]+( [\w.+-]+)?$/.test(text)) return { number, fields: fewFields(text, " ") };
  if (/^[\w .+-]*$/.test(text)) return { number, fields: text.split(/ +/) };
  const written = text.includes("\t")
    ? text
        .split("\t")
        .map((field) => field.trim())
        .filter(Boolean)
    : (text.match(text.endsWith("}") ? BLANK_SEPARATED : WITHOUT_DICT) as string[]);
  // A second field in braces may be a vertex that is a set.
  const isDict = written.length > 2 ? /^\{.*\}$/ : /^\{(['"].*)?\}$/;
  const dict = written.length > 1 && isDict.test(written[written.length - 1]) ? written.pop() : undefined;
  const fields = written.map((field) => field.replace(/^"(.*)"$/, "$1"));
  return {
    number,
    fields,
    dict,
    quoted: text.includes('"') ? fields.map((field, i) => field !== written[i]) : undefined,
  };
}

/** The same as splitting, but quicker for the usual two or three fields. */
function fewFields(text: string, separator: string): string[] {
  const first = text.indexOf(separator);
  const second = text.indexOf(separator, first + 1);
  if (first < 0 || second !== (second < 0 ? -1 : text.lastIndexOf(separator))) return text.split(separator);
  const from = text.slice(0, first);
  return second < 0 ? [from, text.slice(first + 1)] : [from, text.slice(first + 1, second), text.slice(second + 1)];
}

/** CSV records, less empty ones and empty fields at the end. */
function delimited(lines: readonly string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  const add = (number: number, fields: string[], quoted?: boolean[]): void => {
    for (let i = 0; i < fields.length; i++) fields[i] = fields[i].trim();
    while (fields.at(-1) === "") fields.pop();
    const dict = fields.length > 2 && /^\{.*\}$/.test(fields[fields.length - 1]) ? fields.pop() : undefined;
    if (fields.length > 0) rows.push({ number, fields, quoted, dict });
  };
  // With no quotes there is nothing to parse, and splitting is far quicker.
  if (!lines.some((line) => line.includes('"'))) {
    const field = new RegExp(
      `(?<=^|${delimiter})(?: *(?:${TUPLE}|\\{.*\\}) *(?=${delimiter}|$)|[^${delimiter}]*)`,
      "g",
    );
    const split = (line: string): string[] =>
      /[([}]/.test(line) ? (line.match(field) as string[]) : fewFields(line, delimiter);
    for (const [index, line] of lines.entries()) add(index + 1, split(line));
    return rows;
  }
  try {
    parse(lines.join("\n"), {
      delimiter,
      trim: true,
      relax_column_count: true,
      on_record: (record: string[], { lines: number }) => {
        const quoted = lines[number - 1].split(delimiter, 3).map((field) => field.trimStart().startsWith('"'));
        add(number, record, quoted);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code !== "CSV_QUOTE_NOT_CLOSED") {
      throw malformed({ number: Number(error.lines) }, "a quote must enclose a whole field, and be doubled inside one");
    }
    const read = rows.at(-1)?.number ?? 0;
    const opened = lines.findIndex((line, i) => i >= read && line.includes('"'));
    throw malformed({ number: opened + 1 }, "a quote is not closed");
  }
  return rows;
}
