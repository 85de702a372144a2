// Graphs from text that is still arriving.
import type { Graph } from "../lattices/graph.js";
import { opening, opensEncoded } from "./detect.js";
import { Graph6Reader } from "./graph6.js";
import { LINE_BREAK, numbered } from "./lines.js";
import { loadReader } from "./load.js";
import type { GraphFormat } from "./names.js";
import { openGraphs } from "./open.js";
import type { ReadGraphOptions } from "./options.js";

interface Hooks {
  /** Runs each part of the reading that has no pause in it. */
  guard?<Result>(read: () => Result): Result;
  /** Hears how many characters are held. */
  checkLength?(characters: number): void;
}

/**
 * The graphs of `readGraphs`, each with the format, from a text in pieces. graph6 and sparse6 give each graph when its
 * line is complete, and keep no earlier line. Other formats are read when the text has ended.
 */
export async function* streamGraphs(
  chunks: AsyncIterable<string>,
  options: ReadGraphOptions = {},
  { guard = (read) => read(), checkLength }: Hooks = {},
): AsyncGenerator<{ graph: Graph; format: GraphFormat }> {
  const { format } = options;
  const reader = new Graph6Reader(options);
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
    for (const graph of streamed ? reader.read(lines) : []) yield { graph, format: format ?? "graph6" };
  }
  if (streamed) return;
  const opened = guard(() => openGraphs(held.splice(0).join(""), options));
  const read = await loadReader(opened.format);
  for (const graph of guard(() => read(opened.source))) yield { graph, format: opened.format };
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
