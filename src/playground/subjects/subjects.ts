// The list of the tabs, and what the page makes of the chosen one.
import { FIELDS, type Field, flawOf, type State } from "../state.js";
import { file } from "./file.js";
import { lattice } from "./lattice.js";
import { quoridor } from "./quoridor.js";
import type { Description, Subject } from "./subject.js";
import { tiling } from "./tiling.js";
import { triangle } from "./triangle.js";

const SUBJECTS: Record<string, Subject> = { triangle, lattice, quoridor, tiling, file };

/** All that the panels know of what was asked. */
export interface Job extends Description {
  /** The settings. A switch that is not in use reads "no". */
  state: State;
  statistic?: string;
  /** Solutions have weights, so a total is not their number. */
  weighted?: boolean;
  /** Some weight is no integer. */
  fractional?: boolean;
  /** Present where terms are asked for. A strip has one side of n, and so may have a recurrence. */
  family?: Description & { strip: boolean };
}

const SWITCHES: Field[] = ["distinct", "heat", "min", "max", "terms"];

/** The fields that bear on what is asked. The form shows these, and a link holds these. */
export function fieldsInUse(state: State): Field[] {
  const subject = SUBJECTS[state.problem];
  const sides = subject.sides?.(state) ?? 0;
  const fields: Field[] = ["problem", ...subject.fields(state), "heat"];
  if (subject.statistic?.(state)) fields.push("min", "max");
  if (sides > 0) fields.push("terms");
  if (sides > 1 && state.terms === "yes") fields.push("grow");
  if (sides > 0 && state.terms === "yes") fields.push("last");
  return [...fields, "seed"];
}

/** A sentence on the first control whose value is malformed, if there is one. */
export function typingFlaw(state: State): string | undefined {
  const flaws = fieldsInUse(state).map((field) => flawOf(field, state[field], FIELDS[field].label));
  return flaws.find(Boolean)?.concat(".");
}

/** The same for Last n alone, which only the terms need. */
export function lastFlaw(state: State): string | undefined {
  return fieldsInUse(state).includes("last") ? flawOf("last", state.last, FIELDS.last.label)?.concat(".") : undefined;
}

/** The job of well-formed settings, or a sentence on why they make none. */
export function jobOf(chosen: State): Job | string {
  const [subject, used] = [SUBJECTS[chosen.problem], fieldsInUse(chosen)];
  const state = { ...chosen };
  for (const field of SWITCHES) if (!used.includes(field)) state[field] = "no";
  const flaw = subject.flaw?.(state);
  if (flaw) return flaw;
  const grown = state.terms === "yes" ? subject.grown?.(state) : undefined;
  const family = grown && { ...subject.describe(grown), strip: used.includes("grow") && state.grow === "last" };
  return { ...subject.describe(state), state, statistic: subject.statistic?.(state), family };
}
