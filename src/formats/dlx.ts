// The input of Knuth's programs DLX1, DLX2 (colors) and DLX3 (multiplicities).
import { checkObject } from "../arguments.js";
import { type CoverSpec, exactCover } from "../problems/cover.js";
import type { Problem } from "../problems/problem.js";
import { checkDecoded, checkText, type Line, malformed, quote, toLines, type WarningOptions } from "./lines.js";

const MAX_NAME = 8;

interface Items {
  line: Line;
  primary: CoverSpec["items"][number][];
  secondary: string[];
  isPrimary: Map<string, boolean>;
}

/**
 * The exact cover problem in the text of a DLX file, with secondary items, colors and multiplicities. A solution lists
 * its options. An option with no primary item is dropped, with a warning.
 *
 * @cost Linear in the text.
 * @throws A SyntaxError with the line for malformed input, and a LimitError past a million items.
 * @example
 * ```js
 * import { count } from "latticount";
 * import { readCover } from "latticount/formats";
 *
 * console.log(count(readCover("A B\nA\nB\nA B\n"))); // 2n
 * ```
 */
export function readCover(text: string, options: WarningOptions = {}): Problem<string[][]> {
  checkObject(options, { onWarning: "function?" }, "the options of readCover");
  checkText(text);
  const all = toLines(text);
  const [first, ...rest] = all.filter((line) => line.text[0] !== "|");
  if (!first) throw malformed(all[all.length - 1], "the input ends without a line that names the items");
  const items = readItems(first);
  const listed = rest.map((line) => readOption(line, items, options));
  return exactCover({ items: items.primary, secondary: items.secondary, options: listed });
}

function readItems(line: Line): Items {
  const items: Items = { line, primary: [], secondary: [], isPrimary: new Map() };
  let primary = true;
  // The bar needs no blank after it.
  for (const entry of line.text.replace(/(\s\|)(?=\S)/g, "$1 ").split(/\s+/)) {
    if (entry === "|") {
      if (!primary) throw malformed(line, 'the item line has a second "|"');
      primary = false;
      continue;
    }
    const [, least, most, name = entry] = /^(?:(\d+):)?(\d+)\|(.+)$/.exec(entry) ?? [];
    checkName(line, name);
    if (items.isPrimary.has(name)) throw malformed(line, `the item ${quote(name)} is named twice`);
    items.isPrimary.set(name, primary);
    if (most === undefined) (primary ? items.primary : items.secondary).push(name);
    else {
      const [min, max] = [Number(least ?? most), Number(most)];
      if (!primary) throw malformed(line, `the secondary item ${quote(name)} cannot have a multiplicity`);
      if (!Number.isSafeInteger(max)) throw malformed(line, `the multiplicity of ${quote(name)} is past 2^53`);
      if (min > max) throw malformed(line, `the lower bound of ${quote(entry)} is above its upper bound`);
      items.primary.push({ name, min, max });
    }
  }
  return items;
}

function checkName(line: Line, name: string): void {
  checkDecoded(line, name);
  if ([...name].length > MAX_NAME) {
    throw malformed(line, `the item name ${quote(name)} is longer than ${MAX_NAME} characters${separatorHint(name)}`);
  }
  if (/[:|]/.test(name)) {
    throw malformed(line, `the item name ${quote(name)} has ":" or "|": a multiplicity is written like 2:3|X`);
  }
}

function readOption(line: Line, items: Items, options: WarningOptions): string[] {
  const entries = line.text.split(/\s+/);
  const names = new Set<string>();
  for (const entry of entries) {
    const [name, color] = entry.split(/:(.*)/s);
    if (entry[0] === "|")
      throw malformed(line, `${quote(entry)} is a cost, as for DLX5, and costs are not read: remove it`);
    if (!items.isPrimary.has(name)) {
      const hint = separatorHint(name + items.line.text) || ' (a title or comment must start with "|")';
      throw malformed(line, `unknown item ${quote(name)}: line ${items.line.number} does not name it${hint}`);
    }
    if (names.has(name)) throw malformed(line, `the option has the item ${quote(name)} twice`);
    names.add(name);
    if (color === undefined) continue;
    checkDecoded(line, entry);
    if (items.isPrimary.get(name)) throw malformed(line, `the primary item ${quote(name)} cannot have a color`);
    if ([...color].length !== 1) throw malformed(line, `the color in ${quote(entry)} must be one character`);
  }
  if (![...names].some((name) => items.isPrimary.get(name)))
    options.onWarning?.(`line ${line.number}: the option ${quote(line.text)} has no primary item, and is dropped`);
  return entries;
}

/** Commas and semicolons are legal in names, so they cannot also separate them. */
function separatorHint(text: string): string {
  return /[,;]/.test(text) ? " (only blanks separate items)" : "";
}
