// A file that is chosen, or dropped anywhere on the page. It is only ever read as data.

import { GRAPH_FORMAT_NAMES } from "../../formats/names.js";
import { byId, make } from "../dom.js";
import { loaded, Unreachable } from "../loading.js";
import { type OpenFile, quoted } from "../state.js";
import { unreachable } from "../wording.js";

const MOST_MEGABYTES = 2;

export function offerFormats(): void {
  byId("graph-formats").append(...GRAPH_FORMAT_NAMES.map((name) => make("option", {}, name)));
}

/** `format` is a first guess for the control "Read as". */
export function acceptFiles(onOpen: (file: OpenFile, format: string) => void, onRefusal: (why: string) => void): void {
  // The history outlasts a reload, and must not take a new file for an old one.
  let opened = Date.now();

  async function open([file, second]: File[]): Promise<void> {
    if (!file) return;
    const [serial, { name }] = [++opened, file];
    const refusal = second ? "Drop one file at a time." : refusalOf(file);
    if (refusal) return onRefusal(refusal);
    const text = await textOf(file).catch((error: Error) => error);
    if (serial !== opened) return;
    // The page remembers a failed import until it is loaded again.
    if (text instanceof Unreachable) onRefusal(unreachable("reload the page"));
    else if (typeof text !== "string")
      onRefusal(`${quoted(name)} cannot be read. Choose a file that is whole, and not a folder.`);
    else if (text.length > MOST_MEGABYTES * 1e6) onRefusal(tooLarge(name));
    else onOpen({ name, text, serial }, guessFormat(name, text));
  }

  const chooser = byId<HTMLInputElement>("chooser");
  byId("choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    open([...(chooser.files ?? [])]);
    // Else the same file, once edited, could not be chosen again.
    chooser.value = "";
  });
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") open([...event.dataTransfer.files]);
    });
  }
}

/** A .gz file is unpacked, but only until it is over the limit. */
async function textOf(file: File): Promise<string> {
  const { decoded } = await loaded(import("../../formats/decode.js"));
  const bytes = /\.gz$/i.test(file.name) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  // Safari cannot iterate over a stream.
  async function* chunks(reader = bytes.getReader()): AsyncGenerator<Uint8Array> {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  }
  let text = "";
  for await (const piece of decoded(chunks())) {
    text += piece;
    if (text.length > MOST_MEGABYTES * 1e6) break;
  }
  return text;
}

function tooLarge(name: string): string {
  return `${quoted(name)} is over the page's limit of ${MOST_MEGABYTES} MB. The command reads larger files.`;
}

function refusalOf({ name, size }: File): string | undefined {
  if (size > MOST_MEGABYTES * 1e6) return tooLarge(name);
  if (size === 0) return `${quoted(name)} is empty.`;
  const isProgram = /\.[cm]?[jt]s$/i.test(name);
  return isProgram ? `${quoted(name)} is a program, and the page runs none. Give a model as JSON or CNF.` : undefined;
}

function guessFormat(name: string, text: string): string {
  if (/\.dlx(\.gz)?$/i.test(name)) return "cover";
  const isJsonModel = /"version"\s*:/.test(text) && /"(variables|region|picture|(vertex|edge)Values)"\s*:/.test(text);
  return isJsonModel || /\.cnf(\.gz)?$/i.test(name) || /^p[ \t]+w?cnf\b/m.test(text) ? "model" : "graph";
}
