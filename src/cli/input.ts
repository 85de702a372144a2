// Arguments that name a file, standard input or a shape.

import { createReadStream, existsSync } from "node:fs";
import { placed } from "../errors.js";
import type { GraphFormat } from "../formats/names.js";
import { type Graph, lattice } from "../lattices/graph.js";
import { checkData, settle } from "../options.js";
import { stoppable } from "./stop.js";
import { say } from "./terminal.js";

/** The peak while a text is read, as measured on edge lists and CNF. */
const BYTES_A_CHARACTER = 30;

interface Limits {
  maxMemory?: number;
}

export interface GraphFlags extends Limits {
  format?: GraphFormat;
  multigraph?: boolean;
  /** Not a flag: those that the question needs. */
  attributes?: string[];
}

function open(path: string): NodeJS.ReadableStream {
  return (path === "-" ? process.stdin : createReadStream(path)).setEncoding("utf8");
}

/** The same error, saying which file it is about. */
export function inFile(path: string, error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { code } = error as NodeJS.ErrnoException;
  const cause = { ENOENT: "no such file", EISDIR: "a folder, not a file", EACCES: "not allowed to read it" }[
    code ?? ""
  ];
  return placed(error, path === "-" ? "standard input" : path, cause);
}

/** What `read` makes of a file, or of standard input for "-". */
export async function readFile<Result>(
  path: string,
  limits: Limits,
  read: (content: string) => Result,
): Promise<Result> {
  try {
    const check = lengthCheck(limits);
    let content = "";
    for await (const chunk of open(path)) {
      content += chunk;
      check(content.length);
    }
    return stoppable(() => read(content));
  } catch (error) {
    throw inFile(path, error);
  }
}

/** Reading makes many small objects of a text, so it is refused as soon as those would not fit. */
function lengthCheck({ maxMemory }: Limits): (length: number) => void {
  const settings = settle({ maxMemory });
  return (length) => checkData(BYTES_A_CHARACTER * length, settings.maxMemory, "over");
}

export function isFile(argument: string): boolean {
  return argument === "-" || existsSync(argument);
}

/** Says a reader's warning, with the file that it is about. */
export function warningsOf(path: string): (warning: string) => void {
  return (warning) => say(`${path === "-" ? "standard input" : path}: ${warning}`);
}

/** The graph that an argument names, or those of its file with their format, as they arrive. */
export async function* graphsOf(
  argument: string,
  flags: GraphFlags,
): AsyncGenerator<{ graph: Graph; format?: GraphFormat }> {
  if (!isFile(argument) && /^[a-z-]{2,}:|^\w+x\w+$/i.test(argument)) {
    yield { graph: lattice(argument) };
    return;
  }
  const { streamGraphs } = await import("../formats/stream.js");
  const { format, multigraph, attributes } = flags;
  const options = { format, name: argument, multigraph, attributes, onWarning: warningsOf(argument) };
  try {
    yield* streamGraphs(open(argument) as AsyncIterable<string>, options, {
      guard: stoppable,
      checkLength: lengthCheck(flags),
    });
  } catch (error) {
    throw inFile(argument, error);
  }
}
