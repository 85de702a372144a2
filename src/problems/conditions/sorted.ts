// The constraint `sorted`, which compares each line of a board with the next, as a dictionary does.

import { oneOf } from "../../arguments.js";
import { verdict } from "../kind.js";
import { automatonKind, explored, type OnLine } from "./automaton.js";
import type { ConditionKind, Spelling } from "./kind.js";
import { placeIn, type Value } from "./values.js";

/** The signs that a line less the next may have. */
const SIGNS = { increasing: [-1], nondecreasing: [-1, 0], nonincreasing: [1, 0], decreasing: [1] };

/**
 * How each row or column compares with the next, in dictionary order. Values compare by their places in the list of
 * values.
 *
 * @useDeclaredType
 */
export type Sorted = keyof typeof SIGNS;

interface Comparison extends OnLine {
  signs: number[];
}

/** The sign so far, and the first line's value while that of the second is awaited. */
type State = [sign: number, waiting: number];

export const SORTED: Spelling = {
  type: "string",
  roles: ["constraint"],
  takes: "two lines",
  read({ sorted }: { sorted: Sorted }, context): Comparison {
    const signs = SIGNS[oneOf(sorted, `"sorted" of ${context.where}`, Object.keys(SIGNS) as Sorted[])];
    const step = ([sign, waiting]: State, value: Value): State | undefined => {
      const number = placeIn(context.domains[0], value);
      if (sign !== 0) return [sign, -1];
      if (waiting < 0) return [0, number];
      return waiting === number || signs.includes(Math.sign(waiting - number))
        ? [Math.sign(waiting - number), -1]
        : undefined;
    };
    return { kind: "sorted", signs, ...explored<State>([0, -1], step, ([sign]) => signs.includes(sign), context) };
  },
};

export const sortedKind: ConditionKind<Comparison> = {
  ...automatonKind,

  judge({ signs }, _values, numbers) {
    const differs = numbers.findIndex((number, i) => i % 2 === 0 && number !== numbers[i + 1]);
    return verdict(signs.includes(differs < 0 ? 0 : Math.sign(numbers[differs] - numbers[differs + 1])));
  },
};
