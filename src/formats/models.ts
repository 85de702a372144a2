// From text to a model, by the reader that the content or the caller names.
import { checkObject, oneOf } from "../arguments.js";
import type { Problem } from "../problems/problem.js";
import { readCnf } from "./cnf.js";
import { hasJsonObject } from "./json.js";
import { readJsonModel } from "./json-model.js";
import { checkText, malformed, toLines, type WarningOptions } from "./lines.js";
import { MODEL_FORMATS, type ModelFormat } from "./names.js";

export interface ReadModelOptions extends WarningOptions {
  /** Default: told from the content. */
  format?: ModelFormat;
}

/**
 * The model in a file's text: versioned JSON, or DIMACS CNF, whose variables are "1" to "n" with the values false and
 * true, and may have weights. Linear in the text. Throws a SyntaxError, with the line where there is one, for input that is empty, malformed
 * or cut off, for a newer version, and for projected CNF; and a LimitError past a million variables or
 * five million clauses.
 */
export function readModel(text: string, options: ReadModelOptions = {}): Problem {
  checkObject(options, { format: "string?", onWarning: "function?" }, "the options of readModel");
  const { format } = options;
  if (format !== undefined) oneOf(format, "the format", MODEL_FORMATS);
  checkText(text);
  if (format ? format === "json" : /^\s*[{[]/.test(text) || hasJsonObject(text))
    return readJsonModel(text, format && "plain");
  const lines = toLines(text);
  if (!format && !lines.some((line) => /^([cp]([\s,;]|$)|-?\d)/i.test(line.text))) {
    throw malformed(lines[0], 'a model is JSON, which opens with "{", or DIMACS CNF, which has a line "p cnf"');
  }
  return readCnf(lines, /[\r\n]\s*$/.test(text));
}
