// The readers of graphs.ts for the command, which loads a library only for the format that needs it.

import type { GraphFormat } from "./names.js";
import type { Reader } from "./source.js";

export async function loadReader(format: GraphFormat): Promise<Reader> {
  if (format === "json") return (await import("./node-link.js")).readNodeLink;
  if (format === "graphml") return (await import("./graphml.js")).readGraphml;
  if (format === "gexf") return (await import("./gexf.js")).readGexf;
  return (await import("./readers.js")).READERS[format];
}
