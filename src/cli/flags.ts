// The flags that commands share, and how their values are read.

import { type Command, Option } from "commander";
import { integer, oneOf } from "../arguments.js";
import { parseInteger } from "../math/parse.js";
import type { Options } from "../options.js";
import type { Goal } from "../questions/optimum.js";
import { bytesIn, secondsIn } from "./limit-flags.js";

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
  min?: boolean;
  max?: boolean;
  marginals?: boolean;
  growth?: boolean;
  atMost?: bigint;
  by?: string[];
  float?: boolean;
  grouped?: boolean;
  given?: [name: string, value: string][];
  score?: string;
  weight?: string;
  /** Not a flag: what was read, if the graph is from a file. */
  input?: object;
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

export function withGrouping(command: Command): Command {
  return command.option("--grouped", "put a long polynomial's terms in parentheses, so that PARI/GP and Sage load it");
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

/** The questions, each with those that it goes with. */
const TOGETHER: Record<string, string[]> = {
  split: ["terms"],
  terms: [],
  table: [],
  recurrence: [],
  sample: [],
  list: [],
  min: ["terms", "sample", "list"],
  max: ["terms", "sample", "list"],
  marginals: [],
  growth: [],
  atMost: ["terms", "table"],
  float: ["split", "terms", "table", "min", "max", "marginals", "growth"],
};

export function withQuestionFlags(
  command: Command,
  methods = "sweep, tree, power or bigint; for rules that are sums, search",
): Command {
  const question = (flags: string, description: string): Option => {
    const option = new Option(flags, description);
    const name = option.attributeName();
    const apart = (other: string): boolean =>
      other !== name && !TOGETHER[name].includes(other) && !TOGETHER[other].includes(name);
    return option.conflicts(Object.keys(TOGETHER).filter(apart));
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
    .addOption(
      question("--min", "the least value of the statistic, and how many have it; with --sample or --list, those"),
    )
    .addOption(question("--max", "the same for the greatest"))
    .addOption(question("--marginals", "for each variable and value, how many solutions have it"))
    .addOption(question("--growth", "the upper limit of the n-th root of the count, for a strip of length n"))
    .addOption(
      question("--at-most <K>", "the count or K, whichever is less, as soon as that is known").argParser(
        exact("--at-most", 0),
      ),
    )
    .addOption(question("--float", "print 12 significant digits instead"))
    .option("--by <a,b>", "the statistics of --split, or the one of --min or --max", (text, earlier: string[] = []) => [
      ...earlier,
      ...text.split(",").map((name) => name.trim()),
    ])
    .option("--given <VARIABLE=VALUE>", "only the solutions that agree; may be repeated", readGiven)
    .option("--score <attribute>", "the statistic is its sum over the chosen vertices or edges")
    .option("--weight <attribute>", "a solution counts as its product over the chosen vertices or edges")
    .option("--seed <S>", "makes --sample repeat", exact("--seed"))
    .option("--svg <file>", "with --sample, --list or --marginals, also write a picture")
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

/** Throws a RangeError for a flag that the others leave with no meaning. */
export function checkTogether(flags: Flags): void {
  const { svg, seed, sample, list, marginals, checkpoint, by, split, score } = flags;
  const showing = sample !== undefined || list !== undefined;
  if (svg !== undefined && !showing && !marginals)
    throw new RangeError("--svg draws solutions, so it needs --sample or --list, or else --marginals");
  if (seed !== undefined && sample === undefined) throw new RangeError("--seed goes with --sample");
  if ((showing || marginals) && checkpoint !== undefined)
    throw new RangeError(`--checkpoint saves counts, not ${showing ? "--sample or --list" : "--marginals"}`);
  if (!split && !goalOf(flags) && (by ?? score) !== undefined)
    throw new RangeError(`--${by ? "by" : "score"} goes with --split, --min or --max`);
  if (!split && by && by.length > 1) throw new RangeError("--min and --max take one statistic in --by");
  if (flags.float && flags.mod !== undefined) throw new RangeError("--float and --mod do not go together");
}

export interface Aim {
  best: Goal;
  by?: string;
}

export function goalOf({ min, max, by }: Flags): Aim | undefined {
  return min || max ? { best: min ? "min" : "max", by: by?.[0] } : undefined;
}

/** For the identity of a question, after the keys that stored files have always had. */
export function furtherQuestions({ min, max, growth, atMost, by, float }: Flags): object {
  return { min, max, growth, atMost, by, float };
}

function readGiven(text: string, earlier: Flags["given"] = []): Flags["given"] {
  const [, name, value] = /^(.+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new RangeError(`--given must be VARIABLE=VALUE, such as 0,0=1, not "${text}"`);
  return [...earlier, [unquoted(name), unquoted(value.trim())]];
}

/** --marginals prints some names and values as JSON strings. */
function unquoted(text: string): string {
  try {
    return text[0] === '"' ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export function readTerms(text: string): Flags["terms"] {
  const [from, last, ...more] = text.split("..").map(exact("--terms", 0));
  if (more.length > 0 || last < from)
    throw new RangeError(`--terms must be K, or A..B with A at most B, not "${text}"`);
  return last === undefined ? { last: from } : { from, last };
}

function readBytes(text: string): number {
  if (!bytesIn(text)) throw new RangeError(`--max-memory must be a size such as 500M or 2G, not "${text}"`);
  return bytesIn(text);
}

function readSeconds(text: string): number {
  if (!secondsIn(text)) throw new RangeError(`--timeout must be a positive number of seconds, not "${text}"`);
  return secondsIn(text);
}

function readShard(text: string): Flags["shard"] {
  const [shard, shards] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (shard >= 1 && shard <= shards && shards <= MAX_SHARDS) return { shard, shards };
  throw new RangeError(`--shard must be I/K with 1 <= I <= K <= ${MAX_SHARDS}, such as 2/8, not "${text}"`);
}
