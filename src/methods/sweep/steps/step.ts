import { checkSize } from "../../../errors.js";
import type { Kernel } from "../../../wasm/machine.js";

/** One step of a sweep: a program that takes a key to its successors, each by a move. Equal steps are one object. */
export interface Step {
  kernel: Extract<Kernel, `expand${string}`>;
  /** Laid out as assembly/sweep/program.ts and the kernel's own file describe. */
  code: ArrayLike<number>;
  /** The most successors of one key. */
  fanout: number;
  /** By move: its factor, and what it adds to the statistic. */
  weights: bigint[];
  scores: number[];
  /** The scores again, where one is past 2^53. */
  longScores?: bigint[];
  /** By move, what it spends of a budget under which states are dropped. Such a step is never replayed. */
  costs?: number[];
}

export function exactScores({ scores, longScores }: Step): bigint[] {
  return longScores ?? scores.map(BigInt);
}

export function lowestScore({ scores }: Step): number {
  return scores.length > 0 ? Math.min(...scores) : 0;
}

/** A step at its place in a sweep. */
export interface Stage {
  step: Step;
  /** How far the scan order has come. */
  position: number;
  /** Over fields: by move, the choice that it makes, or -1. */
  picks?: number[];
  /** Over colors: the frontier before the step, in the order that numbers its blocks. */
  frontier?: number[];
}

/** One step of a path: the move, its place among the state's successors, and which of its `weight` copies. */
export interface PathStep {
  move: number;
  successor: number;
  copy: bigint;
}

const MAX_MOVES = 4096;

export function checkMoves(moves: number): void {
  if (moves > MAX_MOVES) checkSize(moves, "different moves in one step", MAX_MOVES);
}

/** The bytes of a key after the step. */
export function keyBytes(step: Step): number {
  return step.code[1];
}

/** Gives equal steps as one object, by which the sweep sees that they repeat. */
export class StepPool {
  private readonly known = new Map<number, Step[]>();

  share(step: Step): Step {
    checkMoves(step.weights.length);
    let hash = 0;
    for (let i = 0; i < step.code.length; i++) hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + step.code[i]) | 0;
    for (let i = 0; i < step.weights.length; i++)
      hash = (Math.imul(hash, 31) + Number(step.weights[i]) + 7 * step.scores[i]) | 0;
    const alike = this.known.get(hash >> 2) ?? [];
    const same = alike.find((other) => sameStep(step, other));
    if (!same) this.known.set(hash >> 2, [step, ...alike.slice(0, 7)]);
    return same ?? step;
  }
}

/**
 * The steps with no scores, and unless `weighted` with no weights, for values that apply those themselves. Steps that
 * differed only in those become one object, so their transitions can be cached.
 */
export function bareSteps(steps: readonly Step[], weighted: boolean): Step[] {
  const [pool, known] = [new StepPool(), new Map<Step, Step>()];
  return steps.map((step) => {
    if (!known.has(step)) {
      const weights = weighted ? step.weights : step.weights.map(() => 1n);
      known.set(step, pool.share({ ...step, weights, scores: weights.map(() => 0), longScores: undefined }));
    }
    return known.get(step) as Step;
  });
}

export function sameStep(a: Step, b: Step): boolean {
  return (
    a === b ||
    (a.kernel === b.kernel &&
      !a.costs &&
      equal(a.code, b.code) &&
      equal(a.weights, b.weights) &&
      equal(a.scores, b.scores) &&
      equal(a.longScores ?? [], b.longScores ?? []))
  );
}

export function equal<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** 64 bits of hash, which tell lists of steps apart. A snapshot's keys mean something only under the steps that made them. */
export function fingerprintOf(steps: readonly Step[], more = ""): string {
  const known = new Map<Step, number[]>();
  let whole = mix([0, 0], lettersOf(more));
  for (const step of steps) {
    if (!known.has(step)) {
      const text = `${step.kernel};${step.weights};${step.scores};`;
      known.set(step, mix(mix([0, 0], lettersOf(text)), step.code));
    }
    whole = mix(whole, known.get(step) as number[]);
  }
  return whole.map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function lettersOf(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}

function mix([a, b]: number[], words: ArrayLike<number>): number[] {
  for (let i = 0; i < words.length; i++) {
    a = (Math.imul(a ^ (a >>> 15) ^ words[i], 0x9e3779b1) + 1) | 0;
    b = (Math.imul(b ^ (b >>> 13) ^ words[i], 0x85ebca6b) + a) | 0;
  }
  return [a, b];
}
