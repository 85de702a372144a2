import { checkObject, type Keys, oneOf, shown } from "../arguments.js";
import { flag, phrase, phrased } from "../phrase.js";
import type { WarningOptions } from "./lines.js";
import { GRAPH_FORMAT_NAMES, type GraphFormat } from "./names.js";

/**
 * The options of `readGraph` and `readGraphs`. Each of `multigraph`, `directed`, `loops`, `header` and `ends` overrules
 * the file, and settles a doubt about it.
 */
export interface ReadGraphOptions extends WarningOptions {
  /** Default: told from the content, and from the extension of `name`. */
  format?: GraphFormat;
  /** The file's name. */
  name?: string;
  /** Whether an edge counts as often as the file gives it, or once. */
  multigraph?: boolean;
  /** Whether the edges are arcs. With false, an arc and its opposite are one edge. */
  directed?: boolean;
  /** Whether loops, and so the diagonal of a matrix, are kept. */
  loops?: boolean;
  /** Whether the first row of a table has titles. */
  header?: boolean;
  /** The two columns of a table that hold the ends, each by its title or by its number from 1. */
  ends?: readonly (string | number)[];
  /** The attributes of vertices and edges to keep. Where a format has one number with no name, that is "weight". */
  attributes?: readonly string[];
}

const KEYS: Keys = {
  format: "string?",
  name: "string?",
  multigraph: "boolean?",
  directed: "boolean?",
  loops: "boolean?",
  header: "boolean?",
  ends: "list?",
  attributes: "list?",
  onWarning: "function?",
};

export function checkOptions(options: ReadGraphOptions): void {
  checkObject(options, KEYS, "the options of a reader");
  const { format, ends } = options;
  if (format !== undefined) oneOf(format, "the format", GRAPH_FORMAT_NAMES);
  const isColumn = (end: unknown): boolean =>
    typeof end === "string" ? end !== "" : Number.isInteger(end) && Number(end) > 0;
  if (ends && !(ends.length === 2 && ends.every(isColumn) && ends[0] !== ends[1]))
    throw phrased(
      RangeError,
      phrase`the ends${flag("--ends")} must be two columns, by title or by number from 1, not ${shown(ends)}`,
    );
}

/** The option `ends` as it is typed. PowerShell turns an unquoted comma into a blank. */
export function parseEnds(text: string): (string | number)[] {
  return text.split(text.includes(",") ? "," : " ").map((end) => (/^\s*\d+\s*$/.test(end) ? Number(end) : end.trim()));
}
