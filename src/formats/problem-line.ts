// What the DIMACS family shares: comments, then a line such as "p edge 11 20", then data.
import { type Line, malformed, quote } from "./lines.js";

export interface ProblemLine {
  line: Line;
  sizes: [number, number];
  /** The lines after it, less comments. */
  body: Line[];
}

const KINDS = /^p[\s,;]+(edges?|col|tw|td|[pw]*cnf)(?:[\s,;]|$)/i;
const ANY_KIND = /^p[\s,;]+([a-z]+)([\s,;]+\d+){2,}$/i;

/** The word after "p", in lower case: of any known problem line, or of a first line of data that has the form of one. */
export function problemKind(lines: readonly Line[]): string | undefined {
  const known = KINDS.exec(lines.find((line) => KINDS.test(line.text))?.text ?? "");
  const [first, second] = lines.filter(({ text }) => !/^(c(\s|$)|#)/i.test(text));
  // An edge of the vertex "p" has as many fields as the next edge.
  const like =
    first &&
    (!second || fields(second).length !== fields(first).length || /^a\s/.test(second.text)) &&
    ANY_KIND.exec(first.text);
  return (known ?? (like || undefined))?.[1].toLowerCase();
}

export function fields(line: Line): string[] {
  return line.text.split(/[\s,;]+/).filter((field) => field !== "");
}

/** Reads up to the problem line, whose kind is among `kinds` and whose two numbers `legend` names. */
export function readProblemLine(lines: readonly Line[], kinds: string[], legend: string): ProblemLine {
  const form = `"p ${kinds[0]} ${legend}"`;
  const content = lines.filter((line) => !/^[c#]|^[\s,;]*$/i.test(line.text));
  // Words above the problem line can only be a title, but data there would be lost.
  const at = content.findIndex((line) => /^p([\s,;]|$)|^([en][\s,;]+)?-?\d+([\s,;]+-?\d+)*[\s,;]*$/i.test(line.text));
  if (at < 0) throw malformed(lines[lines.length - 1], `the input ends without a line ${form}`);
  const line = content[at];
  const [letter, kind = "", ...sizes] = fields(line).map((field) => field.toLowerCase());
  if (letter !== "p") throw malformed(line, `a line ${form} must come before the data`);
  if (!kinds.includes(kind) || sizes.length !== 2 || !sizes.every((size) => /^\d+$/.test(size))) {
    throw malformed(line, `expected ${form}, not ${quote(line.text)}`);
  }
  const body = content.slice(at + 1);
  const second = body.find((other) => /^p[\s,;]/i.test(other.text));
  if (second) throw malformed(second, `a second problem line, after that on line ${line.number}`);
  return { line, sizes: [Number(sizes[0]), Number(sizes[1])], body };
}

/** The error for a body with more or fewer entries than its heading `line` promises. */
export function miscounted({ line, body }: Omit<ProblemLine, "sizes">, promised: number, found: number, unit: string) {
  const cause = `line ${line.number} promises ${promised} ${unit}, but the input has ${found}`;
  return malformed(body.at(-1) ?? line, found < promised ? `${cause}: it may be cut off` : cause);
}

/** Throws a SyntaxError unless each end is a number from 1 to `order`. */
export function checkEnds(line: Line, ends: readonly string[], order: number): void {
  const stray = ends.find((end) => !/^\d+$/.test(end) || Number(end) < 1 || Number(end) > order);
  if (stray !== undefined) throw malformed(line, `${quote(stray)} is not a vertex from 1 to ${order}`);
}
