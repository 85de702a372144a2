// Whether a motion keeps a model's solutions and their weights, however the constraints are spelled.

import { sum } from "../math/integers.js";
import { invarianceTest } from "../systems/invariance.js";
import { rescored } from "../systems/statistic.js";
import type { ChoiceSystem } from "../systems/system.js";
import { mapped, type Work } from "../work.js";
import type { Applied, Condition } from "./conditions/kind.js";
import type { Value } from "./conditions/values.js";
import type { Solver } from "./kind.js";
import { type Demands, isTerm, judgeVariables, lowerVariables } from "./variables.js";

/** Variables under the conditions that decide which assignments count, and the system that they lower to. */
export interface Decided {
  domains: readonly Value[][];
  applied: readonly Applied[];
  demands: Demands;
  system: ChoiceSystem;
}

/**
 * A test of a motion g, which takes variable v to cells[v]. The cheapest argument that settles it is used:
 * 1. g takes each rule to a rule, or differs by such a motion from one that is settled.
 * 2. A sampled solution and its image have different weights.
 * 3. With w for the weight, the sum of (w(x) - w(gx))^2 over all x is 0 just when w(x) w(gx) and w(x)^2 have equal sums.
 *    Those are two exact counts. Where the statistic s is asked for, w stands for w t^s, and they are polynomials in t.
 */
export function symmetryTest(model: Decided, solver: Solver): (cells: readonly number[]) => Work<boolean> {
  const { domains, applied, system } = model;
  const demands = { cutOff: model.demands.cutOff, least: model.demands.least };
  const keepsRules = invarianceTest(system);
  const judge = judgeVariables(domains, applied, demands);
  const counted: { inverse: number[]; kept: boolean }[] = [];
  const scored = model.demands.by !== undefined;
  const worth = (assignment: Value[]): string => {
    const { weight, score } = judge(assignment);
    return `${weight} ${scored && weight !== 0n && score}`;
  };
  const sumOf = (product: ChoiceSystem): Work<string> =>
    mapped<unknown, string>(scored ? solver.split(product) : solver.total(product), String);
  let samples: Value[][] | undefined;
  let squares: string | undefined;

  return function* (cells) {
    if (keepsRules({ cells, values: [] })) return true;
    const like = counted.find(({ inverse }) => keepsRules({ cells: cells.map((cell) => inverse[cell]), values: [] }));
    if (like) return like.kept;

    if (!samples) {
      const { values } = lowerVariables(domains, [], {});
      samples = (yield* solver.someSolutions(system)).map(values);
    }
    for (const assignment of samples) {
      if (worth(cells.map((cell) => assignment[cell])) !== worth(assignment)) return false;
      yield {};
    }

    const unweighted = !scored && system.choices.every(({ weight }) => weight === 0n || weight === 1n);
    squares ??= yield* sumOf(unweighted ? system : timesImage(model, [...cells.keys()]));
    const kept = (yield* sumOf(timesImage(model, cells))) === squares;
    counted.push({ inverse: [...cells.keys()].sort((a, b) => cells[a] - cells[b]), kept });
    return kept;
  };
}

/** The system in which x weighs w(x) w(gx). Each factor has its own copy of the statistic, and the score is their sum. */
function timesImage({ domains, applied, demands, system }: Decided, cells: readonly number[]): ChoiceSystem {
  const copy = (statistic: string, move: (site: number) => number): Applied[] => {
    const terms = new Map<Condition, Condition>();
    return applied.map(({ on, condition, outside, anchor }) => {
      if (isTerm(condition) && !terms.has(condition)) terms.set(condition, { ...condition, statistic });
      const moved = { on: on.map(move), anchor: anchor === undefined ? anchor : move(anchor) };
      return { ...moved, condition: terms.get(condition) ?? condition, outside };
    });
  };
  const both = [...copy("x", (site) => site), ...copy("gx", (site) => cells[site] ?? site)];
  const statistics = ["x", "gx"].map((name) => ({ name, min: demands.least, max: demands.cutOff }));
  const product = lowerVariables(domains, both, { statistics, by: demands.by && ["x", "gx"] });
  const scores = demands.by ? [...(product.statistics?.values() ?? [])] : [];
  return {
    ...rescored(product.system, (choice) => sum(scores.map((list) => list[choice] ?? 0n))),
    board: system.board,
  };
}
