// What a tab of the form must tell the page. With this, it gets every panel.
import type { Call } from "../call.js";
import { FIELDS, type Field, type State } from "../state.js";

export interface Subject {
  /** Its own settings that bear on the problem. This and the next five also get values that are flawed. */
  fields(state: State): Field[];
  /** What its solutions have more or fewer of, as a plural. */
  statistic?(state: State): string | undefined;
  /** What the first panel answers. Default: "count". A chance has no solutions to shade, to sort or to count as terms. */
  asks?(state: State): "count" | "chance" | undefined;
  /** False where there is nothing to shade. */
  hasHeatMap?(state: State): boolean;
  /** The visitor has typed n for a side, so there are only terms. */
  isFamily?(state: State): boolean;
  /** How many of its sides could grow with n. */
  sides?(state: State): number;
  /** The settings with "n" for the sides that `grow` chooses. */
  grown?(state: State): State;
  /** Why well-formed settings make no problem, as a sentence that names a control. */
  flaw?(state: State): string | undefined;
  describe(state: State): Description;
}

export interface Description {
  /** It names every rule. */
  title: string;
  problem: Call;
  /** The command, without a question's flags. */
  command: string;
  /** Which controls make the problem easier, as a sentence. */
  smaller: string;
  /** By function, the control that is at fault where that function refuses its arguments. */
  blamed?: Record<string, Field>;
  /** Present where the problem is a text that the worker has to read. */
  input?: Input;
  /** One side is n, and the shape repeats along it, so its terms have a recurrence. */
  strip?: boolean;
  /** How to read its heat map, where that needs saying. */
  legend?: string;
  /** Present for the triangle, which has methods of its own. */
  triangleSide?: string;
}

interface Input {
  /** What it is, to open a sentence. */
  what: string;
  /** Tells it from any other text under the same command. */
  key: string;
  /** The command that writes its file, where the visitor has none. */
  written?: string;
}

/** The flaw of the first of these fields that is 0. */
export function zeroAmong(state: State, fields: Field[]): string | undefined {
  const zero = fields.find((field) => Number(state[field]) === 0);
  return zero && `${FIELDS[zero].label} must be at least 1.`;
}

/** "a", "a or b", "a, b or c". */
export function listed(items: string[], word: "and" | "or"): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(` ${word} `);
}

/** Whether a range such as 4..8 has its larger number first. */
export function isFalling(range: string): boolean {
  const [min, max] = range.split("..");
  return Boolean(max) && BigInt(min) > BigInt(max);
}
