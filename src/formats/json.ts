// JSON.parse, with the line of the fault.
import { LINE_BREAK, lineAt, malformed } from "./lines.js";
import { checkDepth, quotedBy } from "./tokens.js";

/** What V8 and Firefox put around the cause. */
const AROUND_CAUSE = /^JSON\.parse: |( in JSON)? at (position|line) \d.*|, (\.\.\.)?".* is not valid JSON/gs;

/** Whether a JSON object opens on some line, so that stray text above it is reported as a fault of the JSON. */
export function hasJsonObject(text: string): boolean {
  return /^\{\s*"/m.test(text);
}

export function parseJson(text: string): unknown {
  const source = text.replace(/^\uFEFF/, "").trimEnd();
  try {
    return JSON.parse(source);
  } catch (error) {
    const place = faultPlace(source, (error as Error).message);
    const cause = (error as Error).message.replace(AROUND_CAUSE, "");
    const fault = place < source.length ? `invalid JSON: ${cause}` : "the JSON ends early: it may be cut off";
    throw malformed(lineAt(source, place), fault);
  }
}

/** Refuses text, known to be JSON, that is too deep for a parser that recurses. */
export function checkNesting(text: string): void {
  const line = { number: 1 };
  let depth = 0;
  for (const [token] of text.matchAll(new RegExp(`${quotedBy('"')}|[[\\]{}]|${LINE_BREAK.source}`, "g"))) {
    if (token === "[" || token === "{") checkDepth(line, ++depth);
    else if (token === "]" || token === "}") depth--;
    else if (token[0] !== '"') line.number++;
  }
}

function faultPlace(source: string, message: string): number {
  const stated = /at position (\d+)/.exec(message);
  if (stated) return Number(stated[1]);
  const [, line, column] = /at line (\d+) column (\d+)/.exec(message) ?? [];
  if (line) return source.split(/(?<=\n|\r(?!\n))/, Number(line) - 1).join("").length + Number(column) - 1;
  // A stray token is reported without its place: it ends the shortest prefix that has one.
  const hasStray = (length: number): boolean => {
    try {
      JSON.parse(source.slice(0, length));
      return false;
    } catch (error) {
      return !/end of|EOF|at position|unterminated/i.test((error as Error).message);
    }
  };
  let [clean, faulty] = [0, source.length + 1];
  while (faulty - clean > 1) {
    const middle = (clean + faulty) >> 1;
    if (hasStray(middle)) faulty = middle;
    else clean = middle;
  }
  return clean;
}
