// The flags that commands share, and how their values are read.
import { type Command, Option } from "commander";
import { integer, oneOf } from "../arguments.js";
import { parseInteger } from "../math/parse.js";
import type { Options } from "../options.js";

export interface Flags extends Omit<Options, "modulus"> {
  json?: boolean;
  mod?: bigint;
  plan?: boolean;
  threads?: number;
  timeout?: number;
  checkpoint?: string;
  shard?: { shard: number; shards: number };
  split?: boolean;
  terms?: { from?: bigint; last: bigint };
  table?: bigint;
  recurrence?: boolean;
  sample?: bigint;
  list?: bigint | "all";
  svg?: string;
  /** Not a flag: this is one of many graphs, and so small that no phase is long. */
  small?: boolean;
}

const MAX_THREADS = 256;
const MAX_SHARDS = 10_000;

/** A reader of an integer flag. */
export function exact(name: string, least?: number): (text: string) => bigint {
  return (text) => integer(parseInteger(text, name), name, least);
}

export function exactOrAll(name: string): (text: string) => bigint | "all" {
  return (text) => (text.toLowerCase() === "all" ? "all" : exact(`${name}, unless "all",`, 0)(text));
}

export function withRunFlags(command: Command, methods: string): Command {
  return command
    .optionsGroup("Answer:")
    .option("--mod <M>", "give residues modulo M, such as 10^9+7", exact("--mod", 1))
    .option("--json", "print JSON, with large numbers as strings")
    .option("--verify", "print only after a second, independent way agrees")
    .option("--plan", "show the method and its cost, and count nothing")
    .optionsGroup("Running:")
    .option("--method <name>", methods)
    .option("--threads <K>", "default: the cores available", (text) =>
      Math.min(Number(exact("--threads", 1)(text)), MAX_THREADS),
    )
    .option(
      "--max-memory <size>",
      "for the tables and the problem, such as 500M or 2G; default: half of what the process may use",
      readBytes,
    )
    .option("--timeout <seconds>", "give up after this long", readSeconds)
    .option("--checkpoint <dir>", "save the run there, and go on from there")
    .option("--shard <I/K>", "do share I of K, and print a partial result for merge", readShard);
}

/** Those of the commands whose rules only a sweep can follow. */
export const SWEEPS = "sweep, power or bigint";

export function withQuestionFlags(command: Command, methods = "sweep, deltas, search, power or bigint"): Command {
  const questions = ["split", "terms", "table", "recurrence", "sample", "list"];
  const question = (flags: string, description: string): Option => {
    const option = new Option(flags, description);
    const together = ["split", "terms"].includes(option.name()) ? ["split", "terms"] : [option.name()];
    return option.conflicts(questions.filter((name) => !together.includes(name)));
  };
  const symmetry = (text: string): string =>
    oneOf(text.toLowerCase().replace("colours", "colors"), "--distinct", ["board", "colors", "both"]);
  command
    .optionsGroup("Questions:")
    .addOption(question("--split", "count by the statistic: walls, set size, edges, parts, pieces, or the model's own"))
    .addOption(question("--terms <K|A..B>", "the counts for n = 0..K or A..B, as an OEIS b-file").argParser(readTerms))
    .addOption(
      question("--table <K>", "K antidiagonals of a shape with sides n and k, as a b-file").argParser(
        exact("--table", 0),
      ),
    )
    .addOption(question("--recurrence", "the proved recurrence and generating function of a strip of length n"))
    .addOption(question("--sample <K>", "draw K uniform solutions").argParser(exact("--sample", 0)))
    .addOption(question("--list <K|all>", "draw the first K solutions").argParser(exactOrAll("--list")))
    .option("--seed <S>", "makes --sample repeat", exact("--seed"))
    .option("--svg <file>", "with --sample or --list, also write a picture")
    .option("--distinct <board|colors|both>", "count up to symmetry", symmetry)
    .option("--motions <rotations|reflections|shifts>", "with --distinct, only these symmetries of the board");
  return withRunFlags(command, methods);
}

export function withExample(command: Command, example: string, notes = ""): Command {
  return command.addHelpText(
    "after",
    `${notes && `\n${notes}\n`}\nExample:\n  latticount ${command.name()} ${example}`,
  );
}

export function optionsOf({ method, mod, verify, distinct, motions, maxMemory, seed }: Flags): Options {
  return { method, modulus: mod, verify, distinct, motions, maxMemory, seed };
}

export function readTerms(text: string): Flags["terms"] {
  const [from, last, ...more] = text.split("..").map(exact("--terms", 0));
  if (more.length > 0 || last < from)
    throw new RangeError(`--terms must be K, or A..B with A at most B, not "${text}"`);
  return last === undefined ? { last: from } : { from, last };
}

function readBytes(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*([kmgt])?(?:i?b)?$/i.exec(text.trim()) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** (unit ? "kmgt".indexOf(unit.toLowerCase()) + 1 : 0));
  if (!(bytes > 0)) throw new RangeError(`--max-memory must be a size such as 500M or 2G, not "${text}"`);
  return bytes;
}

function readSeconds(text: string): number {
  if (!(Number(text) > 0)) throw new RangeError(`--timeout must be a positive number of seconds, not "${text}"`);
  return Number(text);
}

function readShard(text: string): Flags["shard"] {
  const [shard, shards] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (shard >= 1 && shard <= shards && shards <= MAX_SHARDS) return { shard, shards };
  throw new RangeError(`--shard must be I/K with 1 <= I <= K <= ${MAX_SHARDS}, such as 2/8, not "${text}"`);
}
