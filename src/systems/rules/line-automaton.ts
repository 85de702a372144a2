// Automata that read a line of any length, and their diagrams for one length.

import { distancesFrom } from "../../lattices/network.js";
import { checkEntries, type Diagram, type Level } from "./diagram.js";

/** It starts in state 0. next[state][symbol] is a state, or -1 for a dead end. */
export interface LineAutomaton {
  next: number[][];
  accepts: boolean[];
}

/** Past so many comparisons, states that mean the same are left apart. */
const MAX_REFINING = 5_000_000;

/** The same lines, with states of the same future merged, by Moore's refinement. */
export function merged(automaton: LineAutomaton): LineAutomaton {
  const { next, accepts } = automaton;
  const { toEnd } = distances(automaton);
  let [classes, size] = [accepts.map(Number), 0];
  for (let spent = 0; spent < MAX_REFINING; spent += next.length * (next[0].length + 1)) {
    const numbers = new Map<string, number>();
    const classOf = (state: number): number => (toEnd[state] < Infinity ? classes[state] : -1);
    const firsts: number[] = [];
    classes = next.map((targets, state) => {
      const key = `${classOf(state)} ${targets.map(classOf)}`;
      if (!numbers.has(key)) numbers.set(key, firsts.push(state) - 1);
      return numbers.get(key) as number;
    });
    if (firsts.length === size)
      return { next: firsts.map((state) => next[state].map(classOf)), accepts: firsts.map((state) => accepts[state]) };
    size = firsts.length;
  }
  return automaton;
}

/** By state, the fewest symbols from the start, and to an accepted end. */
function distances({ next, accepts }: LineAutomaton): { fromStart: number[]; toEnd: number[] } {
  const back = next.map((): number[] => []);
  for (const [state, targets] of next.entries()) for (const target of targets) back[target]?.push(state);
  const ends = [...accepts.keys()].filter((state) => accepts[state]);
  return { fromStart: distancesFrom(next, [0]), toEnd: distancesFrom(back, ends) };
}

/** Further than this from both ends of a line, the levels of `unrolled` are all alike. */
export function settlesAfter(automaton: LineAutomaton): number {
  const { fromStart, toEnd } = distances(automaton);
  return [...fromStart, ...toEnd].reduce((most, far) => (far > most && far < Infinity ? far : most), 0);
}

/**
 * The diagram of a line whose variable i reads its values as symbols[i]. A level has the states that are near enough to
 * both ends, and not just those at the exact distance, so that the middle of a strip repeats after one row.
 */
export function unrolled(automaton: LineAutomaton, symbols: readonly (readonly number[])[]): Diagram {
  const { fromStart, toEnd } = distances(automaton);
  const far = settlesAfter(automaton) + 1;
  const liveAt = (at: number): number[] =>
    [...toEnd.keys()].filter((state) => fromStart[state] <= at && toEnd[state] <= symbols.length - at);
  const made = new Map<string, Level>();
  let entries = 0;
  const levels = symbols.map((own, at) => {
    const key = `${Math.min(at, far)} ${Math.min(symbols.length - at, far)} ${own}`;
    if (!made.has(key)) {
      const [before, after] = [liveAt(at), new Map(liveAt(at + 1).map((state, number) => [state, number]))];
      entries += toEnd.length / 10 + before.length * own.length;
      checkEntries(entries);
      made.set(
        key,
        own.map((symbol) => before.map((state) => after.get(automaton.next[state][symbol]) ?? -1)),
      );
    }
    return made.get(key) as Level;
  });
  return { levels, outcomes: liveAt(symbols.length).map(() => 0) };
}
