// The constraint `automaton`, which reads its variables in order.

import { checkObject, shown } from "../../arguments.js";
import { atPlace, checkSize } from "../../errors.js";
import { type LineAutomaton, merged, settlesAfter, unrolled } from "../../systems/rules/line-automaton.js";
import { copyOf, Held, withCopiesIfChanged } from "../held.js";
import { verdict } from "../kind.js";
import { stateKey } from "../state-text.js";
import { ALLOWS } from "./assembly.js";
import { addDiagram } from "./diagram.js";
import type { Condition, ConditionKind, Context, Spelling } from "./kind.js";
import { checkValues, identity, placeIn, type Value } from "./values.js";

/**
 * A finite automaton that reads the values of some variables in order. It has `step` or `transitions`. A state is a
 * number, string or boolean, or an array or plain object of those.
 */
// biome-ignore lint/suspicious/noExplicitAny: each constraint of a list has a state type of its own
export type Automaton<V = Value, State = any> = {
  /** The state before the first value. */
  start: State;
  /** The states in which it may end, as a test or a list. Default: all. */
  accept?: ((state: State) => boolean) | readonly State[];
} & (
  | {
      /** The state after one more value, or undefined or null to rule the line out. */
      step(state: State, value: V): State | undefined | null;
    }
  | {
      /** Triples of a state, a value and the next state. A pair that is not listed rules the line out. */
      transitions: readonly (readonly [State, V, State])[];
    }
);

/** The automaton's symbols are the numbers of values in the alphabet. */
export interface OnLine extends Condition, LineAutomaton {
  alphabet: Value[];
}

const MAX_STATES = 100_000;
const MAX_ARCS = 5_000_000;
const MAX_CHARACTERS = 200 * MAX_STATES;

export const AUTOMATON: Spelling = {
  type: "object",
  roles: ["constraint"],
  takes: "a line",
  read({ automaton }: { automaton: Automaton }, context): OnLine {
    const name = `the automaton of ${context.where}`;
    checkObject(automaton, { start: "any", step: "function?", transitions: "list?", accept: "any?" }, name);
    const { start, accept = () => true } = automaton;
    const { step: given, transitions } = automaton as {
      step?: () => unknown;
      transitions?: readonly (readonly unknown[])[];
    };
    if (!given === !transitions) throw new TypeError(`${name} needs exactly one of "step" and "transitions"`);
    if (start === null) throw new TypeError(`${name} cannot start in null, which rules a line out`);
    const step = transitions ? stepOf(transitions, context, name) : (given as () => unknown);
    if (typeof accept !== "function" && !Array.isArray(accept))
      throw new TypeError(`"accept" in ${name} must be a function or a list of states, not ${shown(accept)}`);
    const ends = new Set(Array.isArray(accept) ? accept.map(stateKey) : []);
    const known = transitions?.length
      ? new Set(transitions.flatMap(([from, , to]) => [from, to].map(stateKey)))
      : undefined;
    const stray = [stateKey(start), ...ends].find((state) => known?.has(state) === false);
    if (stray) throw new RangeError(`${name} has the state ${stray}, which is in none of its transitions`);
    const accepts = typeof accept === "function" ? accept : (state: unknown) => ends.has(stateKey(state));
    return { kind: "automaton", ...explored(start, step, accepts, context) };
  },
};

function stepOf(transitions: readonly (readonly unknown[])[], { domains }: Context, name: string) {
  const keyOf = (state: unknown, value: Value): string => stateKey([state, identity(value)]);
  const targets = new Map<string, unknown>();
  for (const arc of transitions) {
    if (!Array.isArray(arc) || arc.length !== 3)
      throw new TypeError(`each transition of ${name} must be [state, value, next state], unlike ${shown(arc)}`);
    checkValues([arc[1]], domains, `${name} reads`);
    const key = keyOf(arc[0], arc[1]);
    if (targets.has(key) && stateKey(targets.get(key)) !== stateKey(arc[2]))
      throw new RangeError(`${name} has two transitions from ${shown(arc[0])} on ${shown(arc[1])}`);
    targets.set(key, arc[2]);
  }
  return (state: unknown, value: Value): unknown => targets.get(keyOf(state, value));
}

/** Every state that some line reaches. Throws a LimitError, which names the constraint, if they go on and on. */
export function explored<State>(
  start: State,
  step: (state: State, value: Value) => State | undefined | null,
  accept: (state: State) => boolean,
  { domains, where }: Pick<Context, "domains" | "where">,
): LineAutomaton & { alphabet: Value[] } {
  const alphabet = [...new Map([...new Set(domains)].flat().map((value) => [identity(value), value])).values()];
  const most = Math.min(MAX_STATES, Math.floor(MAX_ARCS / alphabet.length));
  return withCopiesIfChanged((copies) => {
    const [states, numbers]: [Held<State>[], Map<string, number>] = [[], new Map()];
    let characters = 0;
    const number = (state: State): number => {
      const key = stateKey(state);
      if (!numbers.has(key)) {
        numbers.set(key, states.push(new Held(copies ? copyOf(state) : state)) - 1);
        characters += key.length;
        checkSize(states.length, "states", characters > MAX_CHARACTERS ? states.length - 1 : most, {
          reason: `the automaton of ${where} has reached ${states.length} states, the last being ${key.slice(0, 40)}, and goes on`,
          advice: "keep in a state only what the future needs, and cap its counts",
        });
      }
      return numbers.get(key) as number;
    };
    number(start);
    const next: number[][] = [];
    for (const state of states) {
      const targets = alphabet.map((value) => {
        const given = state.get(copies);
        const target = atPlace(`the step of ${where}`, () => step(given, value));
        if (typeof start !== "boolean" && target === false)
          throw new TypeError(`the step of ${where} gave false: to rule a line out, give undefined`);
        return target === undefined || target === null ? -1 : number(target);
      });
      next.push(targets);
    }
    const accepts = states.map((state) => {
      const found = accept(state.get(copies));
      const given = state.get(copies);
      if (typeof found === "boolean") return found;
      throw new TypeError(`accept of ${where} must return a boolean, but gave ${String(found)} for ${stateKey(given)}`);
    });
    return { alphabet, ...merged({ next, accepts }) };
  });
}

export const automatonKind: ConditionKind<OnLine> = {
  anyLength: () => true,
  line: "in order",
  entries: (_condition, scope) => 2 * scope,
  bounds: (condition) => [settlesAfter(condition)],

  lower({ on: all, condition, outside, anchor }, into) {
    const on = outside ? all : all.filter((site) => site >= 0);
    const domains = on.map((site) => into.domains[site] ?? [outside?.value]);
    if (domains.some((domain) => domain.length === 0)) return;
    const symbolsOf = new Map(
      [...new Set(domains)].map((domain) => [domain, domain.map((value) => placeIn(condition.alphabet, value))]),
    );
    const symbols = domains.map((domain) => symbolsOf.get(domain) as number[]);
    const diagram = into.shared(condition, symbols.join(";"), () => unrolled(condition, symbols));
    const off = outside && on.includes(-1) ? { ...outside, number: 0 } : undefined;
    addDiagram({ on, outside: off, anchor }, diagram, [ALLOWS], { line: true }, into);
  },

  judge: ({ alphabet, next, accepts }, values) =>
    verdict(
      accepts[values.reduce<number>((state, value) => next[state]?.[placeIn(alphabet, value)] ?? -1, 0)] ?? false,
    ),
};
