// Layered decision diagrams: a function of some variables, as an automaton that reads each once, in a fixed order.

import { checkSize } from "../../errors.js";
import { FORBIDDEN } from "./tuples.js";

/** level[value][state] is the next state, or -1 for a dead end. It has at least one value. */
export type Level = number[][];

/** It starts in state 0, and each last state has an outcome, which may be FORBIDDEN. */
export interface Diagram {
  levels: Level[];
  outcomes: number[];
  /** Sums that say the same, where few do. `amounts` are by level and value. */
  sums?: { amounts: number[][]; min?: number; max?: number }[];
}

/** One new variable in place of some old ones: its value v stands for values[v][i] in columns[i]. */
export interface Reading {
  columns: number[];
  values: number[][];
}

const MAX_ENTRIES = 30_000_000;

export function checkEntries(entries: number): void {
  checkSize(entries, "entries in the decision diagram of one rule", MAX_ENTRIES, {
    advice: "split the rule, or give it fewer states",
  });
}

export function outcomeOf({ levels, outcomes }: Diagram, row: readonly number[]): number {
  return outcomes[levels.reduce((state, level, i) => level[row[i]][state] ?? -1, 0)] ?? FORBIDDEN;
}

/** A level in the making. States with the same successors are one. */
export class LevelBuilder {
  readonly level: Level;
  private readonly numbers = new Map<string, number>();

  constructor(values: number) {
    this.level = Array.from({ length: values }, () => []);
  }

  /** The state with these successors, by value; -1 if all are dead ends. */
  add(successors: readonly number[]): number {
    if (successors.every((state) => state < 0)) return -1;
    const key = successors.join();
    let state = this.numbers.get(key);
    if (state === undefined) {
      state = this.numbers.size;
      checkEntries((state * (10 + successors.length)) / 2);
      this.numbers.set(key, state);
      for (const [value, next] of successors.entries()) this.level[value].push(next);
    }
    return state;
  }

  /** What becomes of the states of a level, when its targets are called `images`. */
  addAll(level: Level, images: readonly number[]): number[] {
    return level[0].map((_, state) => this.add(level.map((next) => images[next[state]] ?? -1)));
  }
}

/** The one smallest diagram of the same function, with its states numbered as they are reached. Linear in its size. */
export function minimal({ levels, outcomes }: Diagram): Diagram {
  let classes = outcomes;
  const merged = levels.toReversed().map((level) => {
    const builder = new LevelBuilder(level.length);
    classes = builder.addAll(level, classes);
    return builder.level;
  });
  return reachable(merged.reverse(), classes[0] ?? -1);
}

/** The part that `start` reaches, of levels whose last leads to the outcomes themselves. */
export function reachable(levels: readonly Level[], start: number): Diagram {
  let reached = start < 0 ? [] : [start];
  const kept = levels.map((level) => {
    const numbers = new Map<number, number>();
    const own = level.map((next) =>
      reached.map((state) => {
        if (next[state] >= 0 && !numbers.has(next[state])) numbers.set(next[state], numbers.size);
        return numbers.get(next[state]) ?? -1;
      }),
    );
    reached = [...numbers.keys()];
    return own;
  });
  return { levels: kept, outcomes: reached };
}

/** The reading of one column as it stands. */
export function plainReading({ levels }: Diagram, column: number): Reading {
  return { columns: [column], values: levels[column].map((_, value) => [value]) };
}

/**
 * The least diagram over new variables, which read each old column once. A state is what is left of the function, so
 * a reading costs the levels above its columns. Throws a LimitError where the new order needs too many states.
 */
export function reread(given: Diagram, readings: readonly Reading[]): Diagram {
  const falls = readings.filter(({ columns }, i) => columns[0] < readings[i - 1]?.columns[0]).length;
  const backward = 2 * falls > readings.length;
  const { levels, outcomes } = backward ? reversed(given) : given;
  // The top is last, so that it is quick to remove.
  const left = levels.map((level, i) => ({ level, column: backward ? levels.length - 1 - i : i })).reverse();
  let spent = 0;
  const found = readings.map(({ columns, values }) => {
    const places = new Map(columns.map((column, i) => [column, i]));
    let depth = left.length;
    for (let missing = places.size; missing > 0; ) if (places.has(left[--depth].column)) missing--;
    const states = depth > 0 ? left[depth - 1].level[0].length : outcomes.length;
    let images = new Array<number[]>(values.length).fill([...Array(states).keys()]);
    for (const { level, column } of left.splice(depth)) {
      spent += values.length * level.length * level[0].length;
      checkEntries(spent / 4);
      const place = places.get(column);
      if (place !== undefined) {
        images = images.map((image, value) => level[values[value][place]].map((state) => image[state] ?? -1));
        continue;
      }
      const builder = new LevelBuilder(level.length);
      images = images.map((image) => builder.addAll(level, image));
      left.push({ level: builder.level, column });
    }
    return images;
  });
  return minimal({ levels: found, outcomes });
}

/** From the last column to the first. A state lists the outcome for each old one. */
function reversed({ levels, outcomes }: Diagram): Diagram {
  let [states, spent] = [[outcomes], 0];
  const turned = levels.toReversed().map((level) => {
    const [numbers, found]: [Map<string, number>, number[][]] = [new Map(), []];
    spent += level.length * states.length * level[0].length;
    checkEntries(spent / 4);
    const own = level.map((next) =>
      states.map((after) => {
        const before = next.map((state) => after[state] ?? FORBIDDEN);
        if (before.every((outcome) => outcome === FORBIDDEN)) return -1;
        const key = before.join();
        if (!numbers.has(key)) numbers.set(key, found.push(before) - 1);
        return numbers.get(key) as number;
      }),
    );
    states = found;
    return own;
  });
  return { levels: turned, outcomes: states.map(([outcome]) => outcome ?? FORBIDDEN) };
}
