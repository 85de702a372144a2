// Drives one question of the command line, with its threads, checkpoint and shard.

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { drive } from "../jobs/drive.js";
import type { Checkpoint } from "../jobs/stored/checkpoint.js";
import type { AnswerKind } from "../jobs/stored/shard-file.js";
import { settle } from "../options.js";
import type { Residues } from "../questions/shards.js";
import type { Work } from "../work.js";
import { type Flags, optionsOf } from "./flags.js";
import { noteProgress, print } from "./terminal.js";

export interface Question {
  /** What is asked of what, as data. With the options it ties a checkpoint or a shard to this question. */
  identity: unknown;
  /** Prints what comes as it goes, and returns the text that is left to print, if any. */
  work(): Work<string | undefined>;
  /** Present where the question can be divided. `share` counts from 0. */
  shard?: { answer: AnswerKind; work(share: number, shares: number): Work<Residues> };
}

export async function ask(question: Question, flags: Flags): Promise<void> {
  const { shard, plan } = flags;
  if (shard && !plan && !question.shard) {
    throw new RangeError("--shard divides a count, a split or a chromatic polynomial, but not this question");
  }
  if (flags.checkpoint === "") throw new RangeError("--checkpoint needs the name of a folder, and this one is empty");
  const stored = !plan && (shard || flags.checkpoint !== undefined);
  const { digest } = stored ? await import("../jobs/stored/digest.js") : {};
  // An absent option adds nothing, as stored digests must stay the same.
  const options = [flags.mod, flags.distinct, ...(flags.motions ? [flags.motions] : [])];
  const problem = digest?.([question.identity, ...options]) ?? "";
  let store: Checkpoint | undefined;
  if (stored && flags.checkpoint !== undefined) {
    const folder = shard ? join(flags.checkpoint, `shard-${shard.shard}-of-${shard.shards}`) : flags.checkpoint;
    store = new (await import("../jobs/stored/checkpoint.js")).Checkpoint(folder, problem);
  }
  const threads = process.permission?.has("worker") === false ? 1 : (flags.threads ?? availableParallelism());
  const driver = {
    threads,
    idle: true,
    maxMemory: settle(optionsOf(flags)).maxMemory,
    onProgress: noteProgress,
    store,
  };

  let text: string | undefined;
  if (shard && question.shard && !plan) {
    const residues = await drive(question.shard.work(shard.shard - 1, shard.shards), driver);
    const head = { problem, ...shard, answer: question.shard.answer, mod: flags.mod?.toString() };
    text = (await import("../jobs/stored/shard-file.js")).writeShard(head, residues);
  } else text = await drive(question.work(), driver);
  if (text === undefined) return;
  store?.keepResult(text);
  print(text);
}

/** Work with its result turned into something else. */
export function* mapped<Result, Mapped>(work: Work<Result>, map: (result: Result) => Mapped): Work<Mapped> {
  return map(yield* work);
}

/** Work that hands each of its items to `use`, until that returns false. */
export function* eachItem<Item>(work: Work<void>, use: (item: Item) => unknown): Work<void> {
  try {
    for (let next = work.next(); !next.done; next = work.next(yield next.value)) {
      if ("item" in next.value && use(next.value.item as Item) === false) return;
    }
  } finally {
    work.return();
  }
}
