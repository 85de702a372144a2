// Arguments that name a file, standard input or a shape.

import { createReadStream, existsSync } from "node:fs";
import { placed } from "../errors.js";
import type { GraphFormat } from "../formats/names.js";
import type { ReadGraphOptions } from "../formats/options.js";
import { wrappedSides } from "../lattices/board.js";
import { type Graph, lattice } from "../lattices/graph.js";
import { checkData, settle } from "../options.js";
import { say } from "./terminal.js";

/** The peak while a text is read, as measured on edge lists and CNF. */
const BYTES_A_CHARACTER = 30;

interface Limits {
  maxMemory?: number;
}

export type GraphFlags = Limits & Omit<ReadGraphOptions, "name" | "onWarning">;

/** The text of a file, or of standard input for "-", in pieces. A .gz file is unpacked as it is read. */
async function* open(path: string): AsyncGenerator<string> {
  const { decoded } = await import("../formats/decode.js");
  const bytes = path === "-" ? process.stdin : createReadStream(path);
  if (!/\.gz$/i.test(path)) return yield* decoded(bytes);
  const [{ pipeline }, { createGunzip }] = await Promise.all([import("node:stream"), import("node:zlib")]);
  // An error of either stream reaches the reader.
  yield* decoded(pipeline(bytes, createGunzip(), () => {}));
}

/** The same error, saying which file it is about. */
export function inFile(path: string, error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { code } = error as NodeJS.ErrnoException;
  const cause = {
    ENOENT: "no such file",
    EISDIR: "a folder, not a file",
    EACCES: "not allowed to read it",
    Z_DATA_ERROR: "not in the format of gzip, or damaged",
    Z_BUF_ERROR: "the packed data ends early: it may be cut off",
  }[code ?? ""];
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
    return read(content);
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

/** A flag that would change a file's graph must not be passed over on a lattice. */
function latticeOf(name: string, { directed, header, ends, multigraph, loops }: GraphFlags): Graph {
  const graph = lattice(name);
  const wrapped = graph.sides.slice(0, graph.kind === "cycle" ? 1 : wrappedSides(graph.kind));
  const isShort = (least: bigint): boolean => wrapped.some((side) => typeof side !== "bigint" || side < least);
  const flags = {
    "--directed": directed,
    "--header": header,
    "--ends": ends,
    "--no-multigraph": multigraph === false && isShort(3n),
    "--no-loops": loops === false && isShort(2n),
  };
  const [flag] = Object.entries(flags).find(([, given]) => given) ?? [];
  if (flag) throw new RangeError(`${flag} is for a file, and cannot change the lattice ${name}`);
  return graph;
}

/** The graph that an argument names, or those of its file with their format, as they arrive. */
export async function* graphsOf(
  argument: string,
  flags: GraphFlags,
): AsyncGenerator<{ graph: Graph; format?: GraphFormat }> {
  if (!isFile(argument) && /^[a-z-]{2,}:|^\w+x\w+$/i.test(argument)) {
    yield { graph: latticeOf(argument, flags) };
    return;
  }
  const { streamGraphs } = await import("./graph-stream.js");
  const { format, multigraph, directed, loops, header, ends, attributes } = flags;
  const options = { format, name: argument, multigraph, directed, loops, header, ends, attributes };
  try {
    yield* streamGraphs(open(argument), options, lengthCheck(flags));
  } catch (error) {
    throw inFile(argument, error);
  }
}
