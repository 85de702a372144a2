import { checkObject, type Keys, oneOf } from "../arguments.js";
import { detectGraphFormat } from "./detect.js";
import { checkText } from "./lines.js";
import { GRAPH_FORMAT_NAMES, type GraphFormat } from "./names.js";
import { type ReadGraphOptions, Source } from "./source.js";

const KEYS: Keys = {
  format: "string?",
  name: "string?",
  multigraph: "boolean?",
  attributes: "list?",
  onWarning: "function?",
};

/** Checks a text and the options, and settles the format. No reader is loaded for this. */
export function openGraphs(text: string, options: ReadGraphOptions): { source: Source; format: GraphFormat } {
  checkObject(options, KEYS, "the options of a reader");
  const { format } = options;
  if (format !== undefined) oneOf(format, "the format", GRAPH_FORMAT_NAMES);
  checkText(text, format === undefined || format === "graph6" || format === "sparse6");
  const source = new Source(text, options);
  return { source, format: format ?? detectGraphFormat(source) };
}
