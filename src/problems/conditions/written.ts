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
 * A constraint on the variables that `on` names. It has `on` and exactly one other key, except that `weights` may come
 * with `otherwise`. `Placing` has the keys that a kind of model adds, such as `at`.
 */
export type Constraint<Scope = readonly string[], V extends Value = Value, Placing = unknown> = {
  /** The variables: a list of names in a `model`, a `Window` in a `gridModel`, and a `GraphScope` in a `graphModel`. */
  on: Scope;
} & Placing &
  (
    | {
        /** Only these tuples of values. */
        allowed: readonly (readonly V[])[];
      }
    | {
        /** Any tuple of values but these. */
        forbidden: readonly (readonly V[])[];
      }
    | {
        /** Only the tuples for which this is true. */
        test(...values: V[]): boolean;
      }
    | {
        /** Pairs of a tuple and its weight. A solution counts as the product of its weights, and 0 forbids. */
        weights: readonly (readonly [readonly V[], Rational])[];
        /** The weight of a tuple that is not listed. Default: 1. */
        otherwise?: Rational;
      }
    | {
        /** The weight of each tuple, as a function. */
        weight(...values: V[]): Rational;
      }
    | {
        /** Bounds on the sum of the values. */
        sum: Bounds & {
          /** A factor for each variable. Default: 1. */
          coefficients?: readonly Integer[];
        };
      }
    | {
        /** Bounds on how many variables have one of `values`. */
        count: Bounds & {
          /** The values that are counted. */
          values: readonly V[];
        };
      }
    | {
        /** No value occurs twice. */
        allDifferent: true;
      }
    | {
        /** The variables that have certain values form one connected area. */
        connected: Connected<V>;
      }
    | {
        /** An automaton accepts the values, read in order. */
        automaton: Automaton<V>;
      }
    | {
        /** The runs of values, read in order, have certain lengths. */
        runs: Runs<V>;
      }
    | {
        /** The "rows" or "columns" of a rectangle are in dictionary order. */
        sorted: Sorted;
      }
  );

/**
 * A number that each solution has: the sum of some terms. With `min`, `max` or `equals`, only the solutions within
 * those bounds count.
 */
export interface Statistic<Scope = readonly string[], V extends Value = Value, Placing = unknown> {
  /** Its name, for the option `by` and for `jointDistribution`. */
  name?: string;
  /** What is added up. Each term has `on`, and one of `scores`, `score`, `sum` and `count`. */
  terms: readonly ({
    /** The variables, as in a constraint. */
    on: Scope;
  } & Placing &
    (
      | {
          /** Pairs of a tuple of values and its score. Other tuples score 0. */
          scores: readonly (readonly [readonly V[], Integer])[];
        }
      | {
          /** The score of each tuple, as a function. */
          score(...values: V[]): Integer;
        }
      | {
          /** The sum of the values. */
          sum: {
            /** A factor for each variable. Default: 1. */
            coefficients?: readonly Integer[];
          };
        }
      | {
          /** How many variables have one of `values`. */
          count: {
            /** The values that are counted. */
            values: readonly V[];
          };
        }
    ))[];
  /** The least value that a solution may have. */
  min?: Integer;
  /** The greatest value that a solution may have. */
  max?: Integer;
  /** The one value that a solution must have. */
  equals?: Integer;
}

/** What every kind of model may have beside its variables. */
export interface Rules<Scope, V extends Value, Placing = unknown> {
  /** What a solution must meet, and what it weighs. */
  constraints?: readonly Constraint<Scope, V, Placing>[];
  /** The number that `distribution` and `optimum` ask about. */
  statistic?: Statistic<Scope, V, Placing>;
  /** Further statistics, by name. */
  statistics?: Record<string, Omit<Statistic<Scope, V, Placing>, "name">>;
  /**
   * Values that the constraints treat alike, or true for all. The first count checks that claim. It saves states, and
   * allows `distinct: "colors"`.
   */
  interchangeable?: boolean | readonly V[];
}
