// Graphs from text that is still arriving.
import type { Graph } from "../lattices/graph.js";
import { opening, opensEncoded } from "./detect.js";
import { Graph6Reader } from "./graph6.js";
import { type ReadGraphOptions, readGraphs } from "./graphs.js";
import { LINE_BREAK, numbered } from "./lines.js";

/**
 * The graphs of `readGraphs`, from a text in pieces. graph6 and sparse6 give each graph when its line is complete,
 * and keep no earlier line. Other formats go to `readWhole` when the text has ended. `checkLength` hears how much is held.
 */
export async function* streamGraphs(
  chunks: AsyncIterable<string>,
  options: ReadGraphOptions = {},
  readWhole = (text: string): Iterable<Graph> => readGraphs(text, options),
  checkLength?: (characters: number) => void,
): AsyncGenerator<Graph> {
  const { format, multigraph = false } = options;
  const reader = new Graph6Reader(multigraph);
  const held: string[] = [];
  let streamed: boolean | undefined;
  let [next, length] = [1, 0];
  for await (const block of wholeLines(chunks, checkLength)) {
    if (!streamed) {
      held.push(block);
      length += block.length;
      checkLength?.(length);
    }
    if (streamed === false) continue;
    const texts = block.split(LINE_BREAK);
    const lines = numbered(texts, next);
    next += texts.length - 1;
    if (streamed === undefined) {
      const sample = opening(lines);
      if (sample.length > 0) streamed = format ? format === "graph6" || format === "sparse6" : opensEncoded(sample);
    }
    if (streamed) yield* reader.read(lines);
  }
  if (streamed) reader.close();
  else yield* readWhole(held.join(""));
}

/** The same text, cut only after line breaks. A last "\r" waits, since a "\n" may belong to it. */
async function* wholeLines(
  chunks: AsyncIterable<string>,
  checkLength?: (characters: number) => void,
): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    const cut = Math.max(chunk.lastIndexOf("\n"), chunk.slice(0, -1).lastIndexOf("\r")) + 1;
    if (cut > 0) yield rest + chunk.slice(0, cut);
    rest = cut > 0 ? chunk.slice(cut) : rest + chunk;
    checkLength?.(rest.length);
  }
  yield rest;
}
