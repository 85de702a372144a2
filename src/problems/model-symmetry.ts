// Whether a motion keeps a model's solutions and their weights, however the constraints are spelled.

import { invarianceTest } from "../systems/invariance.js";
import type { ChoiceSystem } from "../systems/system.js";
import type { Work } from "../work.js";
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
 *    Those are two exact counts.
 */
export function symmetryTest(model: Decided, solver: Solver): (cells: readonly number[]) => Work<boolean> {
  const { domains, applied, system } = model;
  const demands = { cutOff: model.demands.cutOff, least: model.demands.least };
  const keepsRules = invarianceTest(system);
  const judge = judgeVariables(domains, applied, demands);
  const counted: { inverse: number[]; kept: boolean }[] = [];
  let samples: { assignment: Value[]; weight: bigint }[] | undefined;
  let squares: bigint | undefined;

  return function* (cells) {
    if (keepsRules({ cells, values: [] })) return true;
    const like = counted.find(({ inverse }) => keepsRules({ cells: cells.map((cell) => inverse[cell]), values: [] }));
    if (like) return like.kept;

    if (!samples) {
      const { values } = lowerVariables(domains, [], {});
      const assignments = (yield* solver.someSolutions(system)).map(values);
      samples = assignments.map((assignment) => ({ assignment, weight: judge(assignment).weight }));
    }
    for (const { assignment, weight } of samples) {
      if (judge(cells.map((cell) => assignment[cell])).weight !== weight) return false;
      yield {};
    }

    const unweighted = system.choices.every(({ weight }) => weight === 0n || weight === 1n);
    squares ??= yield* solver.total(unweighted ? system : timesImage(model, [...cells.keys()]));
    const kept = (yield* solver.total(timesImage(model, cells))) === squares;
    counted.push({ inverse: [...cells.keys()].sort((a, b) => cells[a] - cells[b]), kept });
    return kept;
  };
}

/** The system in which x weighs w(x) w(gx). Each factor has its own copy of a bounded statistic. */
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
  return { ...lowerVariables(domains, both, { statistics }).system, board: system.board };
}
