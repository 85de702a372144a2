// The conditions that say something of each tuple of values, by a list or by a function.

import { compact, integer, shown } from "../../arguments.js";
import { atPlace, checkSize } from "../../errors.js";
import { boxPoints, volume } from "../../lattices/board.js";
import { toFraction } from "../../math/fractions.js";
import { lcm } from "../../math/integers.js";
import { FORBIDDEN, lookUp, type Table } from "../../systems/rules/tuples.js";
import { ALLOWS, type Effect, FORBIDS } from "./assembly.js";
import type { Diagrammed } from "./diagram.js";
import { diagramOf, unorderedDiagramOf } from "./function-diagrams.js";
import type { Context, Role, Spelling } from "./kind.js";
import type { Tabulated, WithEffects } from "./table.js";
import { checkValues, placeIn, type Value } from "./values.js";

/** Up to this many tuples a function becomes a table, and from there a diagram. */
const MAX_ROWS = 1_000_000;
const MAX_CALLS = 50_000_000;

type Pairs = [Value[], unknown][];
type Given<Key extends string> = Record<Key, (...values: Value[]) => unknown>;

const weighs = (weight: unknown, { where }: Context): Effect => {
  const { numerator, denominator } = toFraction(weight, `each weight of ${where}`);
  return denominator === 1n ? { weight: numerator, score: 0 } : { weight: numerator, score: 0, denominator };
};
const scores = (score: unknown, { where }: Context): Effect => ({
  weight: 1n,
  score: compact(integer(score, `each score of ${where}`)),
});

function spelling(type: Spelling["type"], role: Role, read: Spelling["read"]): Spelling {
  return { type, roles: [role], takes: "tuples", read };
}

const each = (tuples: Value[][], effect: Effect): [Value[], Effect][] => tuples.map((tuple) => [tuple, effect]);

export const TUPLES: Record<string, Spelling> = {
  allowed: spelling("list", "constraint", ({ allowed }, context) => listed(each(allowed, ALLOWS), FORBIDS, context)),
  forbidden: spelling("list", "constraint", ({ forbidden }, context) =>
    listed(each(forbidden, FORBIDS), ALLOWS, context),
  ),
  test: spelling("function", "constraint", (written: Given<"test">, context) =>
    computed(context, (values) => {
      const found = written.test(...values);
      if (typeof found === "boolean") return found ? ALLOWS : FORBIDS;
      throw new TypeError(
        `the test of ${context.where} must return a boolean, but gave ${String(found)} for ${shown(values)}`,
      );
    }),
  ),
  weights: {
    ...spelling("list", "constraint", ({ weights, otherwise = 1 }: { weights: Pairs; otherwise?: unknown }, context) =>
      inIntegers(listed(effectsIn(weights, weighs, context), weighs(otherwise, context), context)),
    ),
    companions: { otherwise: "any?" },
  },
  weight: spelling("function", "constraint", (written: Given<"weight">, context) =>
    inIntegers(computed(context, (values) => weighs(written.weight(...values), context))),
  ),
  scores: spelling("list", "term", (written: { scores: Pairs }, context) =>
    listed(effectsIn(written.scores, scores, context), ALLOWS, context),
  ),
  score: spelling("function", "term", (written: Given<"score">, context) =>
    computed(context, (values) => scores(written.score(...values), context)),
  ),
};

/** Every place of the condition has one of its effects, so all solutions gain the same factor. */
function inIntegers(condition: WithEffects): WithEffects {
  const common = lcm(condition.effects.map(({ denominator = 1n }) => denominator));
  if (common === 1n) return condition;
  const effects = condition.effects.map(({ weight, score, denominator = 1n }) => ({
    weight: (weight * common) / denominator,
    score,
  }));
  return { ...condition, effects, denominator: common };
}

function effectsIn(list: Pairs, effect: typeof weighs, context: Context): [Value[], Effect][] {
  const odd = list.findIndex((pair) => !Array.isArray(pair) || pair.length !== 2);
  if (odd < 0) return list.map(([tuple, number]) => [tuple, effect(number, context)]);
  throw new TypeError(`${context.where} must list pairs of a tuple and a number, unlike ${shown(list[odd])}`);
}

function listed(entries: [Value[], Effect][], otherwise: Effect, context: Context): WithEffects {
  const { domains, where, unordered } = context;
  if (unordered === undefined) {
    const rows = entries.map(([tuple, effect]): [number[], Effect] => [valueNumbers(tuple, domains, where), effect]);
    return toTable(rows, otherwise, where);
  }
  // One list serves vertices of all degrees.
  for (const [tuple] of entries)
    if (Array.isArray(tuple) && domains.length > unordered) checkValues(tuple, domains, `${where} has`);
  const own = entries.filter(([tuple]) => !Array.isArray(tuple) || tuple.length === domains.length);
  const inOrder = (row: number[]): number[] => [
    ...row.slice(0, unordered),
    ...row.slice(unordered).sort((a, b) => a - b),
  ];
  const rows = own.map(([tuple, effect]): [number[], Effect] => [inOrder(valueNumbers(tuple, domains, where)), effect]);
  const { table, effects } = toTable(rows, otherwise, where);
  return asDiagram(context, effects, (row) => lookUp(table, row));
}

function computed(context: Context, effectOf: (values: Value[]) => Effect): WithEffects {
  const { domains, where, role, unordered } = context;
  const sizes = domains.map((domain) => domain.length);
  const effectAt = (row: number[]): Effect => effectOf(row.map((number, i) => domains[i][number]));
  const tuples = unordered === undefined ? volume(sizes) : 0;
  checkSize(tuples, `tuples for the function of ${where}`, MAX_CALLS, {
    advice: "split it, or use sum, count, allDifferent or an automaton",
  });
  if (unordered === undefined && tuples <= MAX_ROWS)
    return toTable(
      boxPoints(sizes).map((row) => [row, effectAt(row)]),
      role === "term" ? ALLOWS : FORBIDS,
      where,
    );
  const { effects, outcomeOf } = numbered();
  const make = (): WithEffects => asDiagram(context, effects, (row) => outcomeOf(effectAt(row)));
  return unordered === undefined ? make() : atPlace(`with ${domains.length} values for ${where}`, make);
}

function asDiagram(
  { domains, where, unordered }: Context,
  effects: Effect[],
  outcomeOf: (row: number[]) => number,
): Diagrammed {
  // Where a variable has no value there is no solution, whatever the diagram says.
  const empty = domains.some((domain) => domain.length === 0);
  const sizes = domains.map((domain) => Math.max(domain.length, 1));
  const outcomes = empty ? () => FORBIDDEN : outcomeOf;
  const diagram =
    unordered === undefined ? diagramOf(sizes, outcomes) : unorderedDiagramOf(sizes, unordered, outcomes, where);
  return { kind: "diagram", diagram, effects, unordered };
}

function valueNumbers(tuple: Value[], domains: readonly Value[][], where: string): number[] {
  if (!Array.isArray(tuple) || tuple.length !== domains.length) {
    throw new RangeError(`${where} is on ${domains.length} variables, but has the tuple ${shown(tuple)}`);
  }
  return tuple.map((value, i) => {
    const number = placeIn(domains[i], value);
    if (number >= 0) return number;
    throw new RangeError(`${where} has the value ${shown(value)}, outside the domain ${shown(domains[i])}`);
  });
}

/** Numbers effects as they come. */
function numbered(): { effects: Effect[]; outcomeOf(effect: Effect): number } {
  const effects: Effect[] = [];
  const numbers = new Map<unknown, number>();
  const outcomeOf = (effect: Effect): number => {
    if (effect.weight === 0n) return FORBIDDEN;
    const key =
      effect.weight === 1n && !effect.denominator
        ? effect.score
        : `${effect.weight}/${effect.denominator} ${effect.score}`;
    if (!numbers.has(key)) numbers.set(key, effects.push(effect) - 1);
    return numbers.get(key) as number;
  };
  return { effects, outcomeOf };
}

function toTable(entries: [number[], Effect][], otherwise: Effect, where: string): Tabulated {
  const { effects, outcomeOf } = numbered();
  const table: Table = { rows: [], outcomes: [], otherwise: outcomeOf(otherwise) };
  const seen = new Map<string, number>();
  for (const [row, effect] of entries) {
    const [key, outcome] = [row.join(), outcomeOf(effect)];
    if ((seen.get(key) ?? outcome) !== outcome) throw new RangeError(`${where} gives one tuple two different numbers`);
    if (!seen.has(key) && outcome !== table.otherwise) {
      table.rows.push(row);
      table.outcomes.push(outcome);
    }
    seen.set(key, outcome);
  }
  return { kind: "table", table, effects };
}
