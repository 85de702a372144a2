import type { Integer } from "../arguments.js";
import type { Board } from "../lattices/board.js";

/** What every problem lowers to. Nothing below this knows the kinds of problem. */
export type System = ChoiceSystem | GraphSystem | WalkSystem;

/**
 * A solution is a set of choices that covers each site exactly once and obeys the rules. A variable is a site whose
 * choices are its values; a tile is a choice of many sites. A solution counts as the product of its choices' weights,
 * and its statistic is the sum of their scores.
 */
export interface ChoiceSystem {
  kind: "choices";
  sites: number;
  choices: Choice[];
  rules: Rule[];
  /** Solutions whose statistic is above this do not count. */
  cutOff?: bigint;
  /** Where the first sites lie, if on a lattice. It suggests scan orders. */
  board?: Board;
  /** For each site, other sites of which every choice covering it covers one too. Where all are taken, it is stranded. */
  escapes?: (number[] | undefined)[];
}

export interface Choice {
  sites: number[];
  weight: bigint;
  score: bigint;
}

export type Rule = Tally | Agreement | TableRule;

/** The amounts of the chosen choices add up to min..max. Either may be left out. A choice is listed once. */
export interface Tally {
  kind: "tally";
  choices: number[];
  amounts: bigint[];
  min?: bigint;
  max?: bigint;
}

/** The chosen choices all have one color, from 1 up. Color 0 agrees with nothing, not even another 0. */
export interface Agreement {
  kind: "agreement";
  choices: number[];
  colors: number[];
}

/** A table over distinct sites that are variables: their choices cover nothing else, and are their values in order. */
export interface TableRule {
  kind: "table";
  sites: number[];
  table: Table;
  /**
   * A variable of this rule alone, whose value must be the outcome. Its choices carry the outcomes' weights.
   * Results are the last sites of a system, and scan orders leave them out.
   */
  result?: number;
}

/** Tuples of value numbers, each with an outcome. The outcome FORBIDDEN rules a tuple out. */
export interface Table {
  rows: number[][];
  outcomes: number[];
  /** The outcome of every tuple that is not listed. */
  otherwise: number;
}

export const FORBIDDEN = -1;

/** Proper colorings of a graph, or with `potts` all colorings with a factor 1 + v for each edge whose ends agree. */
export interface GraphSystem {
  kind: "graph";
  sites: number;
  /** Two sites an edge, and no loops. */
  ends: number[];
  /** Left out, the number of colors is the variable q, whose degree is the statistic. */
  colors?: bigint;
  /** The statistic of the variable v. That of q is one more, which keeps the terms of a polynomial close together. */
  potts?: number;
  /** Divide each component's count by the number of colors. */
  rooted?: boolean;
  board?: Board;
}

/** Walks of `length` arcs from state 0, weighted by their arcs and their last state; or closed walks from any state. */
export interface WalkSystem {
  kind: "walks";
  arcs: Arcs;
  accept: bigint[];
  length: number;
  loop: boolean;
}

/** The arcs out of state s are those from starts[s] up to starts[s + 1]. */
export interface Arcs {
  starts: number[];
  targets: number[];
  weights: bigint[];
}

/** A problem in the engine's terms, and the way back. */
export interface Lowered<Solution = unknown> {
  system: System;
  /** From the chosen choices, the color of each site, or the states of a walk. */
  decode(picks: number[]): Solution;
}

/** A system with no solution. */
export const IMPOSSIBLE: ChoiceSystem = { kind: "choices", sites: 1, choices: [], rules: [] };

/** An open end of the range is undefined or infinite. */
export function tally(choices: number[], min?: Integer, max?: Integer, amounts = choices.map(() => 1n)): Tally {
  const bound = (end?: Integer): bigint | undefined =>
    end === undefined || end === Infinity || end === -Infinity ? undefined : BigInt(end);
  return { kind: "tally", choices, amounts, min: bound(min), max: bound(max) };
}

/** For each site, the choices that cover it. */
export function choicesBySite({ sites, choices }: ChoiceSystem): number[][] {
  const lists = Array.from({ length: sites }, (): number[] => []);
  choices.forEach((choice, index) => {
    for (const site of choice.sites) lists[site].push(index);
  });
  return lists;
}

/** The same solutions, with the cut-off held by a rule, for questions that do not keep the statistic. */
export function withoutCutOff<Kind extends System>(system: Kind): Kind {
  if (system.kind !== "choices" || system.cutOff === undefined) return system;
  const scored = [...system.choices.keys()].filter((index) => system.choices[index].score !== 0n);
  const scores = scored.map((index) => system.choices[index].score);
  return { ...system, cutOff: undefined, rules: [...system.rules, tally(scored, undefined, system.cutOff, scores)] };
}

/** Bounds on the statistic of a solution, and on the size of each sum on the way to it. */
export function scoreRange({ sites, choices, cutOff }: ChoiceSystem): { low: bigint; high: bigint; reach: bigint } {
  // A site that a choice of several may cover need not add a score of its own.
  const start = choices.some((choice) => choice.sites.length > 1) ? 0n : undefined;
  const [lows, highs] = [0, 1].map((): bigint[] => new Array(sites).fill(start));
  for (const {
    sites: [site],
    weight,
    score,
  } of choices) {
    if (weight !== 0n && !(lows[site] <= score)) lows[site] = score;
    if (weight !== 0n && !(highs[site] >= score)) highs[site] = score;
  }
  let [low, high, reach] = [0n, 0n, 0n];
  lows.forEach((least = 0n, site) => {
    const most = highs[site] ?? 0n;
    low += least;
    high += most;
    reach += -least > most ? -least : most;
  });
  return { low, high: cutOff !== undefined && cutOff < high ? cutOff : high, reach };
}
