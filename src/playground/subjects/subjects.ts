// The list of the tabs, and what the page makes of the chosen one.

import { FIELDS, type Field, flawOf, type State } from "../state.js";
import { file } from "./file.js";
import { lattice } from "./lattice.js";
import { model } from "./model.js";
import { quoridor } from "./quoridor.js";
import { shapes } from "./shapes.js";
import type { Description, Subject } from "./subject.js";
import { tiling } from "./tiling.js";
import { triangle } from "./triangle.js";

const SUBJECTS: Record<string, Subject> = { triangle, lattice, quoridor, tiling, shapes, model, file };

/** All that the panels know of what was asked. */
export interface Job extends Description {
  /** The settings. A switch that is not in use reads "no". */
  state: State;
  /** What the first panel answers. With "terms", a side is n and the problem has no one count. */
  asks: "count" | "chance" | "terms";
  statistic?: string;
  /** Solutions have weights, so a total is not their number. */
  weighted?: boolean;
  /** Some weight is no integer. */
  fractional?: boolean;
  /** Present where terms are asked for. */
  family?: Description;
}

const SWITCHES: Field[] = ["distinct", "heat", "min", "max", "terms"];

/** The fields that bear on what is asked. The form shows these, and a link holds these. */
export function fieldsInUse(state: State): Field[] {
  const subject = SUBJECTS[state.problem];
  const sides = subject.sides?.(state) ?? 0;
  const fields: Field[] = ["problem", ...subject.fields(state)];
  if (subject.asks?.(state) === "chance") return fields;
  if (subject.isFamily?.(state)) return [...fields, "last"];
  if (subject.hasHeatMap?.(state) ?? true) fields.push("heat");
  if (subject.statistic?.(state)) fields.push("min", "max");
  if (sides > 0) fields.push("terms");
  if (sides > 1 && state.terms === "yes") fields.push("grow");
  if (sides > 0 && state.terms === "yes") fields.push("last");
  return [...fields, "seed"];
}

/** A sentence on the first control whose value is malformed, if there is one. Last n is left to `lastFlaw`. */
export function typingFlaw(state: State): string | undefined {
  const typed = fieldsInUse(state).filter((field) => field !== "last");
  const flaws = typed.map((field) => flawOf(field, state[field], FIELDS[field].label));
  return flaws.find(Boolean)?.concat(".");
}

/** The same for Last n, which only the terms need. */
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
  const described = subject.describe(state);
  const asks = subject.asks?.(state) ?? "count";
  const job: Job = { ...described, state, asks, statistic: subject.statistic?.(state) };
  if (subject.isFamily?.(state)) return asFamily(job, described.strip);
  const grown = state.terms === "yes" ? subject.grown?.(state) : undefined;
  return { ...job, family: grown && subject.describe(grown) };
}

/** The job of a problem that has n for a side. */
export function asFamily(job: Job, strip?: boolean): Job {
  return { ...job, asks: "terms", family: { ...job, strip } };
}
