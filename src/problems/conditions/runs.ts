// The constraint `runs`, on the lengths of the unbroken stretches of a line.

import { checkObject, type Integer, integer } from "../../arguments.js";
import { checkSize } from "../../errors.js";
import { toAmounts } from "../amounts.js";
import { verdict } from "../kind.js";
import { automatonKind, explored, type OnLine } from "./automaton.js";
import type { ConditionKind, Spelling } from "./kind.js";
import { checkValues, placeIn, type Value } from "./values.js";

/** A constraint on runs, as in a nonogram. Give the `lengths` of all runs, or bounds on the length of each. */
export interface Runs<V = Value> {
  /**
   * A run is a longest stretch of variables that have one of these values. Without them, it is a longest stretch of
   * equal values.
   */
  values?: readonly V[];
  /** The lengths of all runs, in order. */
  lengths?: readonly Integer[];
  /** The least length of a run. */
  min?: Integer;
  /** The greatest length of a run. */
  max?: Integer;
}

interface Pattern extends OnLine {
  values?: Value[];
  lengths?: number[];
  range: [number, number];
}

/** The runs that have ended, if their lengths are given; and the kind and the length so far of the one that is open. */
type State = [ended: number, kind: number, length: number];

const MAX_RUN = 10_000;

export const RUNS: Spelling = {
  type: "object",
  roles: ["constraint"],
  takes: "a line",
  read({ runs }: { runs: Runs }, context): Pattern {
    const { domains, where } = context;
    const name = `the runs of ${where}`;
    checkObject(runs, { values: "list?", lengths: "list?", min: "any?", max: "any?" }, name);
    const { min, max } = runs;
    if (!runs.lengths === (min === undefined && max === undefined))
      throw new TypeError(`${name} need either lengths, or min or max`);
    const values = runs.values && [...runs.values];
    checkValues(values ?? [], domains, `${name} have`);
    // Puzzles write a line with no run as 0.
    const written = String(runs.lengths) === "0" ? [] : runs.lengths;
    const lengths = written?.map((length) => Number(integer(length, `each length of ${name}`, 1)));
    const range = toAmounts({ min, max }, name);
    const longest = lengths?.reduce((all, length) => all + length + 1, 0) ?? Math.max(...range.filter(Number.isFinite));
    checkSize(longest, `cells in ${name}`, MAX_RUN, { advice: "shorten them, or leave out the bound" });

    const known = [...new Set(domains)].flat();
    const kindOf = (value: Value): number => (values ? (placeIn(values, value) < 0 ? -1 : 0) : placeIn(known, value));
    const boundsOf = (ended: number): number[] => (lengths ? [lengths[ended] ?? 0, lengths[ended] ?? 0] : range);
    const closed = ([ended, , length]: State): number | undefined =>
      length === 0 ? ended : length < boundsOf(ended)[0] ? undefined : lengths ? ended + 1 : 0;
    const step = (state: State, value: Value): State | undefined => {
      const kind = kindOf(value);
      const [ended, length] = kind === state[1] ? [state[0], state[2]] : [closed(state), 0];
      if (ended === undefined) return undefined;
      if (kind < 0) return [ended, -1, 0];
      const [least, most] = boundsOf(ended);
      if (length >= most) return undefined;
      return [ended, kind, most < Infinity ? length + 1 : Math.min(length + 1, Math.max(least, 1))];
    };
    const accept = (state: State): boolean => closed(state) === (lengths?.length ?? 0);
    return { kind: "runs", values, lengths, range, ...explored<State>([0, -1, 0], step, accept, context) };
  },
};

export const runsKind: ConditionKind<Pattern> = {
  ...automatonKind,
  line: "ends",

  judge({ values: counted, lengths, range: [least, most] }, values) {
    const line = values.flat();
    const found: number[] = [];
    const counts = (value: Value): boolean => !counted || placeIn(counted, value) >= 0;
    line.forEach((value, i) => {
      if (!counts(value)) return;
      const goesOn = i > 0 && (counted ? counts(line[i - 1]) : placeIn([value], line[i - 1]) === 0);
      found.push(goesOn ? (found.pop() as number) + 1 : 1);
    });
    return verdict(lengths ? String(found) === String(lengths) : found.every((run) => run >= least && run <= most));
  },
};
