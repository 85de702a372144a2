// Commas that may be part of numbers or names, in a table that was split at its commas.

import { flag, phrase } from "../phrase.js";
import { withoutComment } from "./comments.js";
import { LINE_BREAK, malformed, quote } from "./lines.js";
import { isNumber, type Table } from "./table.js";

/** As many rows as decide the separator. */
const SAMPLE = 1000;

/** Throws a SyntaxError if every row with a comma also reads well with blanks between its fields. */
export function checkCommasSeparate(text: string, { rows, separator }: Table): void {
  if (separator !== ",") return;
  const sample = rows.slice(0, SAMPLE);
  // Fields are trimmed, so only the written lines tell "Bus 1,2" from "Bus 1, 2".
  const written = text.split(LINE_BREAK, sample[sample.length - 1].number);
  const lines = sample
    .map(({ number }) => ({ number, text: withoutComment(written[number - 1]).trim() }))
    .filter((line) => line.text.includes(","));
  const fits = (line: string): boolean => !line.includes('"') && (inNumbers(line) || inBothEnds(line));
  if (lines.length > 0 && lines.every((line) => fits(line.text)))
    throw malformed(
      lines[0],
      phrase`${quote(lines[0].text)} may have its commas inside numbers or names: say whether blanks separate the fields${flag("--format", "edgelist")}, or commas${flag("--format", "csv")}`,
    );
}

/** As in "a b 0,5" or "a|b|0,5": a CSV's end would hold a blank or a bar, and each comma stands in a number. */
function inNumbers(line: string): boolean {
  return line.split(",", 2).some((end) => /[\s|]/.test(end)) && !/(?<![\d\s|]),|,(?![+-]?\d)/.test(line);
}

/** As in "A,1 B,2": the first two words are coordinates of one form. */
function inBothEnds(line: string): boolean {
  const [from, to = []] = line.split(/\s+/, 2).map((word) => word.split(","));
  const isLike = (part: string, i: number): boolean =>
    part !== "" && to[i] !== "" && isNumber(part) === isNumber(to[i]);
  return from.length > 1 && from.length === to.length && from.every(isLike);
}
