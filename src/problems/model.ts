import { checkObject } from "../arguments.js";
import { checkSize } from "../errors.js";
import { Board, extent } from "../lattices/board.js";
import { MAX_SITES } from "../lattices/sides.js";
import { isLinkage, onVariables } from "./conditions/connected.js";
import type { Applied } from "./conditions/kind.js";
import { conditionKind, takenBy, toCondition } from "./conditions/kinds.js";
import { toDomain, type Value } from "./conditions/values.js";
import type { Rules } from "./conditions/written.js";
import type { ProblemKind } from "./kind.js";
import { BY_RULES, type ReadRules, RULE_KEYS, readRules } from "./model-spec.js";
import type { Problem } from "./problem.js";
import { hasFractions, judgeVariables, lowerVariables } from "./variables.js";

/** The variables and constraints of a `model`. */
export interface ModelSpec<V extends Value = Value> extends Rules<readonly string[], V> {
  /** The values that each variable can have, by its name. */
  variables: Record<string, readonly V[]>;
}

export interface Model extends Problem, ReadRules<Applied> {
  names: string[];
  domains: Value[][];
}

/** Fewer variables than this are counted at once in any order. */
const WORTH_A_BOARD = 200;

/**
 * Assignments of values to variables that meet every constraint. Each counts as the product of its weights. A solution
 * maps each variable's name to its value.
 *
 * @cost The functions of the constraints run in this call, once for each tuple of their variables' values. A count is
 * exponential in the width of the best order of the variables.
 * @throws A TypeError or a RangeError that names the constraint with an unknown variable, a value outside its domain,
 * or a test that returns no boolean. A LimitError past 50 million tuples of a function, 4,000 values in a domain, or
 * 100,000 states of an automaton.
 * @example
 * ```js
 * import { count, model } from "latticount";
 *
 * const digits = [1, 2, 3];
 * const rising = { on: ["a", "b"], test: (a, b) => a < b };
 * console.log(count(model({ variables: { a: digits, b: digits }, constraints: [rising] }))); // 3n
 * ```
 * @group Problems
 */
export function model<V extends Value>(spec: ModelSpec<V>): Problem<Record<string, V>> {
  checkObject(spec, { variables: "object", ...RULE_KEYS }, "a model");
  const names = Object.keys(spec.variables);
  checkSize(names.length, "variables", MAX_SITES);
  const domains = names.map((name) => toDomain(spec.variables[name], `the domain of ${name}`));
  const numbers = new Map(names.map((name, site) => [name, site]));
  const rules = readRules(spec as ModelSpec, domains, (written, context) => {
    const { where } = context;
    if (!Array.isArray(written.on)) throw new TypeError(`${where} needs "on", a list of variables`);
    if (takenBy(written) === "two lines") throw new TypeError(`${where} compares lines, which only a grid model has`);
    const on = written.on.map((name) => {
      const site = numbers.get(String(name));
      if (site === undefined) throw new RangeError(`${where} names the unknown variable "${name}"`);
      return site;
    });
    const condition = toCondition(written, { ...context, domains: on.map((site) => domains[site]) });
    return {
      on,
      condition: isLinkage(condition) ? onVariables(condition, written.on.map(String), where) : condition,
    };
  });
  return { problem: "model", names, domains, ...rules } as Problem<Record<string, V>>;
}

export const modelKind: ProblemKind<Model, Record<string, Value>> = {
  drawing: "values",
  ...BY_RULES,
  fractional: ({ applied }) => applied.some(hasFractions),

  entries({ domains, applied }) {
    const valuesOf = (sites: Iterable<number>): number =>
      [...sites].reduce((all, site) => all + domains[site].length, 0);
    return applied.reduce(
      (total, { on, condition }) => total + 3 + conditionKind(condition).entries(condition, on.length, valuesOf(on)),
      domains.length + 2 * valuesOf(domains.keys()),
    );
  },

  lower(problem) {
    const { names, domains, applied } = problem;
    const { system, values, variable, ...rest } = lowerVariables(domains, applied, problem);
    return {
      ...rest,
      variables: () => names.map((name, site) => ({ name, ...variable(site) })),
      system: { ...system, board: boardOf(names) },
      decode: (picks) => Object.fromEntries(values(picks).map((value, site) => [names[site], value])),
    };
  },

  judge(problem) {
    const judged = judgeVariables(problem.domains, problem.applied, problem);
    return (solution) => judged(problem.names.map((name) => solution[name]));
  },
};

/** Variables that are named as the cells of a box lie there, which lets the sweep go by rows and in dense blocks. */
function boardOf(names: readonly string[]): Board | undefined {
  if (names.length < WORTH_A_BOARD || !names.every((name) => /^\d{1,6},\d{1,6}$/.test(name))) return undefined;
  const points = names.map((name) => name.split(",").map(Number));
  const board = new Board(points, extent(points));
  return board.full ? board : undefined;
}
