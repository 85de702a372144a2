// Constraints and statistics as users write them.

import type { Integer } from "../../arguments.js";
import type { Rational } from "../../math/fractions.js";
import type { Automaton } from "./automaton.js";
import type { Connected } from "./connected.js";
import type { Runs } from "./runs.js";
import type { Sorted } from "./sorted.js";
import type { Bounds } from "./sum.js";
import type { Value } from "./values.js";

/**
 * A constraint on the variables that `on` names. It has exactly one of the other keys, but for `otherwise`. `Placing`
 * has the keys that a kind of model adds, such as `at`.
 */
export type Constraint<Scope = readonly string[], V extends Value = Value, Placing = unknown> = {
  on: Scope;
} & Placing &
  (
    | { allowed: readonly (readonly V[])[] }
    | { forbidden: readonly (readonly V[])[] }
    | { test(...values: V[]): boolean }
    | { weights: readonly (readonly [readonly V[], Rational])[]; otherwise?: Rational }
    | { weight(...values: V[]): Rational }
    | { sum: Bounds & { coefficients?: readonly Integer[] } }
    | { count: Bounds & { values: readonly V[] } }
    | { allDifferent: true }
    | { connected: Connected<V> }
    | { automaton: Automaton<V> }
    | { runs: Runs<V> }
    | { sorted: Sorted }
  );

/** A number that each solution has: the sum of some terms. Only those from `min` to `max`, or that `equals`, count. */
export interface Statistic<Scope = readonly string[], V extends Value = Value, Placing = unknown> {
  name?: string;
  terms: readonly ({ on: Scope } & Placing &
    (
      | { scores: readonly (readonly [readonly V[], Integer])[] }
      | { score(...values: V[]): Integer }
      | { sum: { coefficients?: readonly Integer[] } }
      | { count: { values: readonly V[] } }
    ))[];
  min?: Integer;
  max?: Integer;
  equals?: Integer;
}

/** What every kind of model may have beside its variables. */
export interface Rules<Scope, V extends Value, Placing = unknown> {
  constraints?: readonly Constraint<Scope, V, Placing>[];
  statistic?: Statistic<Scope, V, Placing>;
  /** Further statistics, by name. */
  statistics?: Record<string, Omit<Statistic<Scope, V, Placing>, "name">>;
  /**
   * Values that the constraints treat alike, or true for all. That is checked. It saves states, and allows `distinct`.
   */
  interchangeable?: boolean | readonly V[];
}
