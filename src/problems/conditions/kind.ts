// What a kind of condition must tell the models. A condition is a constraint, or a term of the statistic.

import type { Integer, Keys } from "../../arguments.js";
import type { Board } from "../../lattices/board.js";
import type { Network } from "../../lattices/network.js";
import type { Verdict } from "../kind.js";
import type { Assembly } from "./assembly.js";
import type { Value } from "./values.js";

/** As plain data: its functions have run. */
export interface Condition {
  readonly kind: string;
  /** Present where its weights are fractions. They are stored multiplied by this. */
  denominator?: bigint;
  /** Present in a term of a named statistic. */
  statistic?: string;
}

export interface ConditionKind<Own extends Condition = Condition> {
  /** Whether it has a meaning for any number of variables, and so for a line or a clipped window. */
  anyLength(condition: Own): boolean;
  /** Its variables' order matters, and with "ends" it cannot go around. */
  line?: "in order" | "ends";
  /** Where it depends on the shape: the condition on all of this one, and the vertices that it names. */
  placed?(condition: Own, shape: Board | Network): Condition;
  named?(condition: Own): string[];
  /** Whether it only adds to the statistic. */
  isTerm?(condition: Own): boolean;
  /** The entries that it adds to a system on so many variables, which have so many values in all. */
  entries(condition: Own, scope: number, values: number): number;
  lower(applied: Applied<Own>, into: Assembly): void;
  /** Its plain meaning, for values that have these numbers in their domains. It shares no code with `lower`. */
  judge(condition: Own, values: Value[], numbers: number[]): Verdict;
  /** On a line of variables with these values: numbers that its length must pass before its middle is all alike. */
  bounds?(condition: Own, values: readonly Value[]): Integer[];
  /** What one place can add to its total, or to the statistic. */
  amounts?(condition: Own, values: readonly Value[]): number[];
}

/** One way to write a condition: the key that names it, the type of that, and where it may stand. */
export interface Spelling {
  type: Keys[string];
  roles: Role[];
  /** What it can be on: a fixed list; any number of variables; a line; two lines, by turns; or a whole shape. */
  takes: "tuples" | "any" | "a line" | "two lines" | "a shape";
  /** Keys that may come with it. */
  companions?: Keys;
  /** `written` is the whole constraint or term, whose keys have been checked. */
  read(written: never, context: Context): Condition;
}

export type Role = "constraint" | "term";

export interface Context {
  role: Role;
  statistic?: string;
  domains: readonly Value[][];
  /** Names the constraint or term in messages. */
  where: string;
  /** The variables from this index on come in no order, and have one domain. */
  unordered?: number;
  /** The variables are the edges of a graph. */
  edges?: boolean;
}

/** A condition on particular variables. One may occur twice, as on a narrow torus, and -1 is a cell off the board. */
export interface Applied<Own extends Condition = Condition> {
  on: number[];
  condition: Own;
  /** What a cell off the board reads as, and its number in the domains that the condition was read with. */
  outside?: { value: Value; number: number };
  /** With a border: the cell that the window stands on, which carries what no variable decides. */
  anchor?: number;
}
