// From text to a model, by the reader that the content or the caller names.
import { checkObject, oneOf } from "../arguments.js";
import type { Problem } from "../problems/problem.js";
import { readCnf } from "./cnf.js";
import { hasJsonObject } from "./json.js";
import { readJsonModel } from "./json-model.js";
import { checkText, malformed, toLines, type WarningOptions } from "./lines.js";
import { MODEL_FORMATS, type ModelFormat } from "./names.js";

/** The options of `readModel`. */
export interface ReadModelOptions extends WarningOptions {
  /** Default: told from the content. */
  format?: ModelFormat;
}

/**
 * The model in a file's text, which is versioned JSON or DIMACS CNF. The variables of a CNF formula are named "1" to
 * "n", have the values false and true, and may have weights.
 *
 * @cost Linear in the text.
 * @throws A SyntaxError, with the line where there is one, for input that is empty, malformed or cut off, for JSON of a
 * newer version, and for projected CNF. A LimitError past a million variables or five million clauses.
 * @example
 * ```js
 * import { count } from "latticount";
 * import { readModel } from "latticount/formats";
 *
 * console.log(count(readModel("p cnf 3 2\n1 2 0\n-1 3 0\n"))); // 4n
 * ```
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
