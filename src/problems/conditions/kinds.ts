// The lists of the kinds of condition, and of the ways to write one.

import { checkObject, type Keys } from "../../arguments.js";
import type { Board } from "../../lattices/board.js";
import type { Network } from "../../lattices/network.js";
import { ALL_DIFFERENT, allDifferentKind } from "./all-different.js";
import { AUTOMATON, automatonKind } from "./automaton.js";
import { CONNECTED, connectedKind } from "./connected.js";
import { diagramKind } from "./diagram.js";
import type { Condition, ConditionKind, Context, Spelling } from "./kind.js";
import { RUNS, runsKind } from "./runs.js";
import { SORTED, sortedKind } from "./sorted.js";
import { SUMS, sumKind } from "./sum.js";
import { tableKind } from "./table.js";
import { TUPLES } from "./tuples.js";

const KINDS: Record<string, object> = {
  table: tableKind,
  diagram: diagramKind,
  sum: sumKind,
  allDifferent: allDifferentKind,
  connected: connectedKind,
  automaton: automatonKind,
  runs: runsKind,
  sorted: sortedKind,
};

const SPELLINGS: Record<string, Spelling> = {
  ...TUPLES,
  ...SUMS,
  allDifferent: ALL_DIFFERENT,
  connected: CONNECTED,
  automaton: AUTOMATON,
  runs: RUNS,
  sorted: SORTED,
};

export function conditionKind({ kind }: Condition): ConditionKind {
  return KINDS[kind] as ConditionKind;
}

/** The condition on all of a shape. */
export function placedOn(condition: Condition, shape: Board | Network): Condition {
  return conditionKind(condition).placed?.(condition, shape) ?? condition;
}

/** What a constraint or term can be on, before it is read. */
export function takenBy(written: object): Spelling["takes"] {
  return Object.entries(SPELLINGS).find(([name]) => name in written)?.[1].takes ?? "any";
}

/** Checks one constraint or term, and runs its functions. `placing` has the keys that the model itself reads. */
export function toCondition(written: object, context: Context, placing: Keys = { on: "any" }): Condition {
  const { role, where } = context;
  const names = Object.keys(SPELLINGS).filter((name) => SPELLINGS[name].roles.includes(role));
  const companions = names.flatMap((name) => (name in written ? Object.keys(SPELLINGS[name].companions ?? {}) : []));
  const given = Object.keys(written).filter((key) => !Object.hasOwn(placing, key) && !companions.includes(key));
  if (given.length !== 1 || !names.includes(given[0])) {
    const found = given.join(", ") || "none";
    throw new TypeError(`${where} needs "on" and exactly one of ${names.join(", ")}, but has ${found}`);
  }
  const spelling = SPELLINGS[given[0]];
  checkObject(written, { ...placing, [given[0]]: spelling.type, ...spelling.companions }, where);
  const condition = spelling.read(written as never, context);
  return context.statistic === undefined ? condition : { ...condition, statistic: context.statistic };
}
