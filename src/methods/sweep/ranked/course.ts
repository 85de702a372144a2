// A sweep over ranked states, as steps that edit words. Each kind of connectivity draws its solutions as curves in the
// plane, and gives the steps for those.

import type { Clusters } from "../../forms/form.js";
import type { Grid } from "./grid.js";
import { CLOSE, type Language, OPEN } from "./words.js";

/** A weight and a score. */
export interface Factor {
  weight: bigint;
  score: number;
}

export const ONE: Factor = { weight: 1n, score: 0 };
export const NEVER: Factor = { weight: 0n, score: 0 };

/** In the order of assembly/sweep/rectangles.ts, which has their meanings. */
export const VERBS = ["mix", "move", "share"] as const;

/** The words with the signs `from` at `place`, and their images, which have `to` there. */
export interface Rewriting {
  place: number;
  from: number[];
  to: number[];
  /** The nearest unmatched bracket to the right (1) or left (-1) becomes this sign, as where strands join: "(())" to "..()". */
  turn?: [direction: 1 | -1, sign: number];
  /** Only where the places before this one have an odd (1) or even (0) number of strands. */
  parity?: [place: number, odd: number];
  /** Default: 0. With `rises`, the images are in the next. */
  sector?: number;
  rises?: boolean;
}

/** An image becomes `keep` times itself, plus the word times a factor. All three default to 1. Only "mix" has a factor. */
export interface Edit extends Rewriting, Partial<Factor> {
  verb: (typeof VERBS)[number];
  keep?: bigint;
}

/** A word that is empty but for these signs. */
export interface Word {
  sector: number;
  place: number;
  signs: number[];
}

export interface Step {
  /** The place that tells in which half it works. */
  place: number;
  /** The first and the last sector that can occur after it. Where they change, the edits that rise write to new planes. */
  sectors: [number, number];
  /** In an order in which they can run in place. */
  edits: Edit[];
  /** What it multiplies the complete solutions by; and the words before it that it completes, each with a factor. */
  idle: Factor;
  closings: (Word & Factor)[];
  /** The most values that it adds into one, and a bound on the sum of their weights. */
  terms: number;
  load: number;
}

export interface Course {
  language: Language;
  start: Word;
  /** The first and the last sector before the first step. */
  sectors: [number, number];
  steps: Step[];
  /** Of all solutions. */
  factor: Factor;
  /** A guess at the bits that a count has at the end. */
  bits: number;
}

/** Undefined for a rule that it does not draw. Scores are 0 where they do not matter, and no weight is negative. */
export type Drawing = (clusters: Clusters, grid: Grid) => Course | undefined;

export function factorOf({ on, scores }: Clusters, number: number): Factor {
  return { weight: on[number], score: Number(scores[number]) };
}

/** An edit that multiplies some words by a factor, unless that is 1. */
export function scaling(words: Omit<Rewriting, "to">, { weight, score }: Factor): Edit[] {
  return weight === 1n && score === 0 ? [] : [{ verb: "mix", ...words, to: words.from, keep: 0n, weight, score }];
}

export function clearing(words: Omit<Rewriting, "to">): Edit[] {
  return scaling(words, NEVER);
}

/** The three ways in which two strands at neighboring places become one. */
export const JOINS: Pick<Rewriting, "from" | "turn">[] = [
  { from: [CLOSE, OPEN] },
  { from: [OPEN, OPEN], turn: [1, OPEN] },
  { from: [CLOSE, CLOSE], turn: [-1, CLOSE] },
];

/** The greatest of some weights and 1. */
export function heaviest(...weights: bigint[]): number {
  return Math.max(1, ...weights.map(Number));
}
