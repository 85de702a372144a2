import { flag, phrase, phrased } from "../phrase.js";
import { detectGraphFormat } from "./detect.js";
import { checkText } from "./lines.js";
import { type GraphFormat, LINE_FORMATS } from "./names.js";
import { checkOptions, type ReadGraphOptions } from "./options.js";
import { Source } from "./source.js";

/** Checks a text and the options, and settles the format. No reader is loaded for this. */
export function openGraphs(text: string, options: ReadGraphOptions): { source: Source; format: GraphFormat } {
  checkOptions(options);
  checkText(text, options.format === undefined || LINE_FORMATS.includes(options.format));
  const source = new Source(text, options);
  const format = options.format ?? detectGraphFormat(source);
  if ((options.header || options.ends) && !["edgelist", "csv", "indexed"].includes(format))
    throw phrased(
      RangeError,
      phrase`a header${flag("--header")} and ends${flag("--ends")} are for a table of edges, and this is read as ${format}`,
    );
  return { source, format };
}
