// A shard's partial result is one line of JSON.
import type { Residues, Summand } from "../../questions/shards.js";
import { digest } from "./digest.js";
import { divisionOf } from "./task.js";

const FORMAT = "latticount-shard";
const VERSION = 2;

export type AnswerKind = "count" | "split" | "polynomial";

export interface ShardHead {
  /** A digest of the question. */
  problem: string;
  /** From 1. */
  shard: number;
  shards: number;
  answer: AnswerKind;
  /** The modulus that the user asked for. */
  mod?: string;
}

export interface ResidueShard extends ShardHead {
  bits: number;
  modulus: string;
  from: number;
  residues: string[];
}

export interface SummandShard extends ShardHead {
  division: string;
  repeats: number;
  from: number;
  counts: string[];
}

export type Shard = ResidueShard | SummandShard;

/** A shard has the earliest version that can hold it. */
export function writeShard(head: ShardHead, share: Residues | Summand): string {
  const { from } = share;
  const shard: Shard =
    "plan" in share
      ? {
          ...head,
          division: divisionOf(share.plan),
          repeats: Number(share.plan.repeats ?? 1n),
          from,
          counts: share.counts.map(String),
        }
      : { ...head, bits: share.bits, modulus: String(share.modulus), from, residues: share.residues.map(String) };
  const sealed = { format: FORMAT, version: "plan" in share ? VERSION : 1, ...shard };
  return JSON.stringify({ ...sealed, checksum: digest(sealed) });
}

/**
 * Each shard in a text, or what is wrong with it. Schedulers mix their logs in and put labels before lines, so all
 * else is passed over.
 */
export function readShards(text: string): { line: number; shard: Shard | string }[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const start = line.search(new RegExp(`\\{\\s*"format":\\s*"${FORMAT}"`));
    if (start >= 0) return [{ line: index + 1, shard: readShard(line.slice(start).trim()) }];
    return line.includes(`"${FORMAT}"`)
      ? [{ line: index + 1, shard: "damaged or reformatted: keep the line as printed" }]
      : [];
  });
}

function readShard(line: string): Shard | string {
  try {
    const { checksum, ...sealed } = JSON.parse(line);
    if (sealed.version > VERSION) return `of a newer format, version ${sealed.version}: upgrade latticount`;
    return checksum === digest(sealed) ? sealed : "damaged, as its checksum shows";
  } catch {
    return "damaged or cut short";
  }
}
