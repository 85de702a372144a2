import { checkObject, type Integer, integer, isRecord, type Keys, shown } from "../arguments.js";
import { checkSize, LimitError } from "../errors.js";
import { alongBox } from "../lattices/repeat.js";
import { type Length, lengthsOf, plainSides, type Side, toSide } from "../lattices/sides.js";
import { showAmount } from "../math/figures.js";
import { type Fraction, type Rational, toFraction } from "../math/fractions.js";
import { lcm } from "../math/integers.js";
import { expand, type Recurrence } from "../math/recurrence.js";
import type { Arcs } from "../systems/system.js";
import { copyOf, Held, withCopiesIfChanged } from "./held.js";
import type { ProblemKind } from "./kind.js";
import type { Problem } from "./problem.js";
import { stateText } from "./state-text.js";

/** The length of a `transfer`. */
export interface Extent {
  /** The number of steps or rows, or the index of the term. It may be huge. Default "n", for terms and recurrences. */
  length?: Length;
}

/**
 * A `transfer` that counts the walks from a start state. States are JSON values or bigints, and equal when they print
 * alike.
 */
export interface StepsSpec<State> extends Extent {
  /** The state before the first step. */
  start: State;
  /** The states that may follow, each as [state] or [state, weight]. */
  step(state: State): Iterable<readonly [State, Rational?]>;
  /** Whether a walk may end here, or the weight of ending here. Default: anywhere. */
  accept?(state: State): boolean | Rational;
  /** Count the closed walks from every reachable state instead: the trace. */
  loop?: boolean;
}

/** A `transfer` that counts stacks of rows. */
export interface RowsSpec<Row> extends Extent {
  /** Every row that may occur. */
  rows: Iterable<Row>;
  /** Whether `next` may follow `row`, or the weight of that. */
  compatible(row: Row, next: Row): boolean | Rational;
  /** The first row must also be able to follow the last. */
  loop?: boolean;
}

/** A `transfer` whose count is a term of a linear recurrence. */
export interface RecurrenceSpec extends Extent {
  /** a(n) = signature[0] a(n-1) + signature[1] a(n-2) + ... */
  signature: readonly Integer[];
  /** The terms a(0), a(1), ... There are at least as many as `signature` has entries. */
  initial: readonly Integer[];
}

interface Transfer extends Problem<never> {
  states: unknown[];
  arcs: Arcs;
  accept: bigint[];
  loop: boolean;
  /** State 0 is not the user's: it stands before the first row. */
  hiddenStart: boolean;
  sides: [Side];
  /** Present where a weight is a fraction: how many times more each arc, and each end, weighs here. */
  scales?: { arc: bigint; end: bigint };
}

/** A weight as it was read. */
type Weight = bigint | Fraction;
type Draft = Omit<Arcs, "weights"> & { weights: Weight[] };
type Walks = { states: unknown[]; arcs: Draft; accept: Weight[]; loop?: boolean; hiddenStart?: boolean };

const MAX_STATES = 500_000;
const MAX_ARCS = 10_000_000;
const MAX_ROWS = 20_000;
const TOO_MANY_ARCS = { advice: "take smaller steps, such as a cell instead of a row" };

/**
 * The walks of your own transfer matrix, or the terms of a recurrence. The spec is one of these:
 *
 * - `start` and `step`: a state, and what may follow each state.
 * - `rows` and `compatible`: a list of rows, and which may follow which.
 * - `signature` and `initial`: a linear recurrence. The result of `recurrence` serves too.
 *
 * A solution lists the states or rows in order. There is no statistic. The functions may change their arguments.
 *
 * @cost This call finds the reachable states, by one call of `step` for each state, or one of `compatible` for each
 * pair of rows.
 * @throws A TypeError for a spec of none of these kinds, and a RangeError for too few initial terms. A LimitError past
 * 500,000 states, 10,000,000 transitions or 20,000 rows.
 * @example
 * ```js
 * import { terms, transfer } from "latticount";
 *
 * // Bit strings with no two 1s in a row. The state is the last bit.
 * const strings = transfer({ start: 0, step: (bit) => (bit ? [[0]] : [[0], [1]]) });
 * console.log(terms(strings, 4)); // [ 1n, 2n, 3n, 5n, 8n ]
 * ```
 * @group Problems
 */
export function transfer<State>(
  spec: StepsSpec<State> | RowsSpec<State> | RecurrenceSpec | (Recurrence & Extent),
): Problem<State[]> {
  if (!isRecord(spec)) throw new TypeError(`a transfer must be an object, not ${shown(spec)}`);
  const { length: given = "n" } = spec as Extent;
  const length = toSide(given, "the length");
  const { states, arcs, accept, loop = false, hiddenStart = false } = walksOf(spec, length);
  const scales = { arc: scaleOf(arcs.weights), end: scaleOf(accept) };
  const problem = { problem: "transfer", states, arcs, accept, loop, hiddenStart, sides: [length] };
  if (scales.arc * scales.end === 1n) return problem;
  const weights = scaled(arcs.weights, scales.arc);
  return { ...problem, arcs: { ...arcs, weights }, accept: scaled(accept, scales.end), scales } as Transfer;
}

function walksOf<State>(spec: StepsSpec<State> | RowsSpec<State> | RecurrenceSpec | Recurrence, length: Side): Walks {
  if ("numerator" in spec) {
    const keys: Keys = { signature: "list", validFrom: "any", numerator: "list", denominator: "list", length: "any?" };
    checkObject(spec, keys, "a recurrence");
    integer(spec.validFrom, "validFrom", 0);
    const series = expand(spec);
    const initial = Array.from({ length: Math.max(spec.validFrom, 1) }, () => series.next().value);
    return explore(companion({ signature: spec.signature, initial }), length);
  }
  if ("signature" in spec) return explore(companion(spec), length);
  if ("rows" in spec) return stack(spec);
  if (!("start" in spec && "step" in spec)) {
    throw new TypeError("a transfer needs start and step, or rows and compatible, or signature and initial");
  }
  const keys: Keys = { start: "any", step: "function", accept: "function?", loop: "boolean?", length: "any?" };
  checkObject(spec, keys, "a transfer");
  if (spec.loop && spec.accept) throw new TypeError("a loop has no end, so it takes no accept");
  return explore(spec, length);
}

function explore<State>(spec: StepsSpec<State>, length: Side): Walks {
  return withCopiesIfChanged((copies) => reached(spec, length, copies));
}

function reached<State>({ start, step, accept, loop }: StepsSpec<State>, length: Side, copies: boolean): Walks {
  const states: Held<State>[] = [];
  const depths: number[] = [];
  const numbers = new Map<string, number>();
  let printed = 0;
  const number = (state: State, depth: number): number => {
    const key = stateText(state);
    if (!numbers.has(key)) {
      printed += key.length;
      if (states.length === MAX_STATES || printed > 200 * MAX_STATES) {
        throw new LimitError({
          limit: "size",
          reason:
            `the step function has reached ${showAmount(states.length)} states and goes on; the limit is ` +
            `${showAmount(MAX_STATES)}, of 200 characters on average`,
          needed: states.length + 1,
          allowed: MAX_STATES,
          unit: "states",
          advice: "keep in a state only what the future needs",
        });
      }
      numbers.set(key, states.push(new Held(copies ? copyOf(state) : state)) - 1);
      depths.push(depth);
    }
    return numbers.get(key) as number;
  };
  number(start, 0);
  const arcs: Draft = { starts: [0], targets: [], weights: [] };
  for (let from = 0; from < states.length; from++) {
    // No walk of the given length leaves a state that it first meets at its end.
    if (loop || typeof length !== "bigint" || depths[from] < length) {
      for (const arc of step(states[from].get(copies))) {
        if (!Array.isArray(arc) || arc.length < 1 || arc.length > 2) {
          throw new TypeError(`step must give [state] or [state, weight] for each successor, not ${stateText(arc)}`);
        }
        if (Array.isArray(start) && typeof arc[0] === "number") {
          throw new TypeError(`step gave ${stateText(arc)}, which looks like a bare state: write [state]`);
        }
        const weight = toWeight(arc[1] ?? 1, "a step's weight");
        if (weight !== 0n) addArc(arcs, number(arc[0], depths[from] + 1), weight);
      }
      states[from].get(copies);
    }
    arcs.starts.push(arcs.targets.length);
  }
  const ends = states.map((state) => (accept ? toWeight(accept(state.get(copies)), "the result of accept") : 1n));
  return { states: states.map((state) => copyOf(state.get(copies))), arcs, accept: ends, loop };
}

function stack<Row>(spec: RowsSpec<Row>): Walks {
  checkObject(spec, { rows: "any", compatible: "function", loop: "boolean?", length: "any?" }, "a transfer");
  const rows: Held<Row>[] = [];
  for (const row of spec.rows) {
    checkSize(rows.push(new Held(row)), "rows", MAX_ROWS, { advice: "give a step function instead" });
  }
  const { arcs, states } = withCopiesIfChanged((copies) => {
    const arcs: Draft = { starts: [0, rows.length], targets: rows.map((_, i) => i + 1), weights: rows.map(() => 1n) };
    for (const row of rows) {
      rows.forEach((next, i) => {
        const weight = toWeight(spec.compatible(row.get(copies), next.get(copies)), "the result of compatible");
        if (weight !== 0n) addArc(arcs, i + 1, weight);
      });
      arcs.starts.push(arcs.targets.length);
    }
    return { arcs, states: [null, ...rows.map((row) => row.get(copies))] };
  });
  return { states, arcs, accept: states.map(() => 1n), loop: spec.loop, hiddenStart: true };
}

/** State i stands for the term a(i), and the last one steps to the recurrence's right side. */
function companion(spec: RecurrenceSpec): StepsSpec<number> {
  checkObject(spec, { signature: "list", initial: "list", length: "any?" }, "a recurrence");
  const { signature, initial } = spec;
  if (initial.length < Math.max(signature.length, 1)) {
    throw new RangeError(`a recurrence of order ${signature.length} needs at least that many initial terms, and one`);
  }
  return {
    start: 0,
    step: (i) =>
      i + 1 < initial.length ? [[i + 1]] : signature.map((factor, back) => [i - back, integer(factor, "each factor")]),
    accept: (i) => initial[i],
  };
}

function toWeight(value: unknown, name: string): Weight {
  if (typeof value === "boolean") return value ? 1n : 0n;
  if (value === 1) return 1n;
  const weight = toFraction(value, `${name}, unless a boolean,`);
  return weight.denominator === 1n ? weight.numerator : weight;
}

function scaleOf(weights: Weight[]): bigint {
  return lcm(weights.filter((weight) => typeof weight !== "bigint").map(({ denominator }) => denominator));
}

function scaled(weights: Weight[], scale: bigint): bigint[] {
  return weights.map((weight) =>
    typeof weight === "bigint" ? weight * scale : (weight.numerator * scale) / weight.denominator,
  );
}

function addArc(arcs: Draft, target: number, weight: Weight): void {
  arcs.weights.push(weight);
  checkSize(arcs.targets.push(target), "transitions", MAX_ARCS, TOO_MANY_ARCS);
}

export const transferKind: ProblemKind<Transfer, unknown[]> = {
  drawing: "walk",
  shape: {
    sides: ({ sides }) => sides,
    repeat: ({ sides }, side) => alongBox(1, 1)(lengthsOf(sides), side),
    resized: (problem, [side]) => ({ ...problem, sides: [side] }),
  },
  statistics: () => ({}),
  fractional: ({ scales }) => scales !== undefined,
  // The arcs are kept as they are, and as a step's program.
  entries: ({ arcs }) => arcs.targets.length / 10,
  alongStrip: ({ states }) => ({ states: states.length }),
  // The system is the problem's own arcs, so there is no lowering to check.
  judge: () => () => undefined,

  lower({ states, arcs, accept, loop, hiddenStart, sides, scales }) {
    const [length] = plainSides(sides);
    return {
      system: { kind: "walks", sites: 0, arcs, accept, length, loop },
      decode: (walk) => walk.slice(hiddenStart && !loop ? 1 : 0).map((state) => states[state]),
      denominators: scales && [...new Array(length).fill(scales.arc), scales.end],
    };
  },
};
