// Cuts an edge list, a CSV file or any other table into rows of fields.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { findHeader } from "./header.js";
import { LINE_BREAK, malformed, numbered } from "./lines.js";
import type { GraphFormat } from "./names.js";
import type { Row, Table } from "./table.js";

/** What holds a field together across separators: quotes, and the tuples and dicts that networkx writes. */
const GROUPED = /"[^"]*"|\([^()]*\)|\{.*\}/g;
const BLANK_SEPARATED = /"[^"]*"(?!\S)|\([^()]*\)(?!\S)|\{.*\}$|\S+/g;

const QUOTED = /"[^"]*"|\{.*\}/.source;
const COMMENT = new RegExp(`(${QUOTED})|(?:^|\\s)#.*`, "g");

/** Unless the format says which, the separator is found from the text. Throws a SyntaxError if there is no row. */
export function tableOf(text: string, format?: GraphFormat): Table {
  const lines = uncommented(text);
  const found = format === "edgelist" ? undefined : separatorOf(lines);
  // Tabs may only align an edge list. Quotes, a header or an empty corner show that each one ends a field.
  const tabular = (): boolean =>
    text.includes('"') ||
    (/^\t\S/.test(lines.find(Boolean) ?? "") && /^[^\t]/.test(lines.findLast(Boolean) ?? "")) ||
    findHeader(blankSeparated(lines.slice(0, 100))) !== undefined;
  const separator = format === "csv" ? (found ?? ",") : found === "\t" && !tabular() ? undefined : found;
  const rows = separator ? delimited(lines, separator) : blankSeparated(lines);
  if (rows.length === 0) throw new SyntaxError("the input has no edge");
  const head = text.slice(0, 2000);
  return {
    rows,
    separator,
    tabbed: found === "\t",
    networkx: /^#.*[\r\n]+# GMT [A-Z]/m.test(head),
    bipartite: /^\s*%\s+bip\b/.test(head),
  };
}

/** The lines, with comments and Excel's "sep=" line blanked so that the numbering stays. */
function uncommented(text: string): string[] {
  const lines = text.replace(/^\uFEFF?(sep=.$)?/im, "").split(LINE_BREAK);
  if (!/[#%]/.test(text)) return lines;
  return lines.map((line, index) => {
    // It would pass for a comment, and an edge would be lost.
    const error = /^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0)!)(?=[,;\t])/.exec(line);
    if (error) throw malformed({ number: index + 1 }, `${error[0]} is a spreadsheet's error, not a vertex`);
    // A vertex may be called "%a".
    if (/^\s*%(\s|%|$)/.test(line)) return "";
    return line.includes("#") ? line.replace(COMMENT, "$1") : line;
  });
}

/** The separator that most of the first lines have, unless that is only spaces. */
function separatorOf(lines: readonly string[]): string | undefined {
  const sample = numbered(lines.slice(0, 1000)).map((line) => line.text.replace(GROUPED, "_"));
  // The semicolon of "0 : 1 2;" ends the list, and the commas of "0: 1, 2" come after a colon.
  if (
    sample.some((line) => /^[^\s,;]+ ?:(\s|$)/.test(line)) &&
    sample.every((line) => /^[^\s,;]+ ?:(\s|$)|^Graph \d|^[\d ]+;?$/.test(line))
  )
    return undefined;
  if (/^Graph \d+, order \d+\.$/.test(sample[0])) return undefined;
  // In "0,0 0,1" and "1 2 0,5" the commas are inside the fields.
  if (sample.every((line) => /^\d+(,\d+)* +\d/.test(line))) return undefined;
  const share = (pattern: RegExp): number => sample.filter((line) => pattern.test(line)).length / sample.length;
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
    : (text.match(BLANK_SEPARATED) as string[]);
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
    if (fields.length > 0) rows.push({ number, fields, quoted });
  };
  // With no quotes there is nothing to parse, and splitting is far quicker.
  if (!lines.some((line) => line.includes('"'))) {
    for (const [index, line] of lines.entries()) add(index + 1, fewFields(line, delimiter));
    return rows;
  }
  try {
    parse(lines.join("\n"), {
      delimiter,
      trim: true,
      relax_column_count: true,
      on_record: (record: string[], { lines: number }) => {
        add(
          number,
          record,
          lines[number - 1].split(delimiter, 3).map((field) => field.trimStart().startsWith('"')),
        );
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code !== "CSV_QUOTE_NOT_CLOSED") {
      throw malformed({ number: Number(error.lines) }, "a quote must enclose a whole field, and be doubled inside one");
    }
    const read = rows.at(-1)?.number ?? 0;
    throw malformed(
      { number: lines.findIndex((line, i) => i >= read && line.includes('"')) + 1 },
      "a quote is not closed",
    );
  }
  return rows;
}
