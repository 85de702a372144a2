// The statistic of a system of choices.

import type { Limit } from "../errors.js";
import { showAmount, showBytes } from "../math/figures.js";
import { abs, leastOf, sum } from "../math/integers.js";
import { FREE_DATA_BYTES, type Settings } from "../options.js";
import { factorsOf } from "./rules/kinds.js";
import { linear } from "./rules/linear.js";
import type { Choice, ChoiceSystem } from "./system.js";

/** The same solutions, with the cut-off held by a rule, for questions that do not keep the statistic. */
export function withoutCutOff(system: ChoiceSystem): ChoiceSystem {
  if (system.cutOff === undefined) return system;
  const scored = [...system.choices.keys()].filter((index) => system.choices[index].score !== 0n);
  const scores = scored.map((index) => system.choices[index].score);
  return { ...system, cutOff: undefined, rules: [...system.rules, linear(scored, undefined, system.cutOff, scores)] };
}

/** Bounds on the statistic of a solution, and on the size of each sum on the way to it. */
export function scoreRange({ sites, choices, rules, cutOff }: ChoiceSystem): {
  low: bigint;
  high: bigint;
  reach: bigint;
} {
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
  for (const { score, most } of factorsOf(rules)) {
    if (score < 0n) low += score * BigInt(most);
    else high += score * BigInt(most);
    reach += abs(score) * BigInt(most);
  }
  return { low, high: cutOff !== undefined && cutOff < high ? cutOff : high, reach };
}

/**
 * The same statistic by smaller scores, as huge ones may cancel. Where the sites are variables, each takes one value,
 * so the least score of each can move to the first.
 */
function withSmallScores(system: ChoiceSystem): ChoiceSystem {
  const { choices } = system;
  if (choices.length === 0 || choices.some((choice) => choice.sites.length > 1)) return system;
  const least: bigint[] = [];
  for (const { sites, weight, score } of choices)
    if (weight !== 0n && !(least[sites[0]] <= score)) least[sites[0]] = score;
  const [first, offset] = [choices[0].sites[0], sum(least)];
  const moved = ({ sites: [site], weight, score }: Choice): bigint =>
    weight === 0n ? 0n : score - (least[site] ?? 0n) + (site === first ? offset : 0n);
  return { ...system, choices: choices.map((choice) => ({ ...choice, score: moved(choice) })) };
}

/** A distribution lists every value of the statistic, from 0 or below. Each takes about this much on its way out. */
const BYTES_A_VALUE = 150;
const MAX_VALUES = 2 ** 26;

/** The limit that a distribution over low..high meets, if any. */
export function tooWideToSplit(low: bigint, high: bigint, { maxMemory }: Settings, verb = "ranges"): Limit | undefined {
  const needed = Number((high > 0n ? high : 0n) - (low < 0n ? low : 0n) + 1n);
  const allowed = Math.min(MAX_VALUES, Math.floor((maxMemory + FREE_DATA_BYTES) / BYTES_A_VALUE));
  if (needed <= allowed) return undefined;
  const within = allowed < MAX_VALUES ? ` within the memory limit of ${showBytes(maxMemory)}` : "";
  return {
    limit: "statistic",
    reason: `the statistic ${verb} from ${low} to ${high}, and a split, which lists every value from 0 on, holds ${showAmount(allowed)}${within}`,
    needed,
    allowed,
    unit: "values",
    advice: "use smaller scores or a lower max, or list only the values that occur (jointDistribution, --by statistic)",
    remedies: needed <= MAX_VALUES ? ["memory"] : [],
  };
}

/** The system with scores that a sweep can add exactly as doubles, or the limit that its statistic meets. */
export function splittable(system: ChoiceSystem, settings: Settings): ChoiceSystem | Limit {
  const { low, high, reach } = scoreRange(system);
  const limit = tooWideToSplit(low, high, settings, "may range");
  if (limit || reach < 2n ** 52n) return limit ?? system;
  const small = withSmallScores(system);
  if (small.cutOff === undefined) return small;
  // Each variable's scores now start from its least. A score that passes the cut-off by itself can be capped at `over`.
  const over = abs(small.cutOff) + 1n + abs(low);
  return rescored(small, (choice) => leastOf([small.choices[choice].score, over]));
}

export function rescored(system: ChoiceSystem, scoreOf: (choice: number) => bigint): ChoiceSystem {
  return { ...system, choices: system.choices.map((choice, index) => ({ ...choice, score: scoreOf(index) })) };
}
