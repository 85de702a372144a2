// Renamings of the variables' values that leave every step as it is. States that differ by one have the same future.

import { MAX_RENAMED } from "../../../systems/renamings.js";
import type { Field } from "../../../systems/rules/field.js";
import type { Update } from "../../../systems/rules/kind.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { maskOf, placeOf, reserve } from "./layout.js";

/** What becomes of each field's values. A field that is missing keeps them. Equal lists are one object. */
export type Renaming = Map<Field, number[]>;

/** What a renaming must respect of a step. */
export interface Decision {
  choices: readonly number[];
  updates: readonly Update[];
  /** A rule's result has the position of its last variable. */
  position: number;
}

/** The identity is first, and the first k! move only the first k of `moved`. Each lists the images of 0..size-1. */
export function permutationsOf(moved: readonly number[], size: number): number[][] {
  let found = [[...Array(size).keys()]];
  moved.forEach((last, count) => {
    const swapped = (other: number): number[][] =>
      found.map((images) => images.with(last, images[other]).with(other, last));
    found = found.concat(...moved.slice(0, count).map(swapped));
  });
  return found;
}

/** What a permutation does to the fields, or undefined unless every step allows it. Linear in the system. */
export function renamingOf(
  system: ChoiceSystem,
  decisions: readonly Decision[],
  permutation: readonly number[],
  scored: boolean,
): Renaming | undefined {
  const renaming: Renaming = new Map();
  const lists = new Map<string, number[]>();
  // The rules of a lattice share their tables, so few cases differ.
  const known = new Map<unknown, Map<unknown, number[] | boolean>>();
  const holds = decisions.every(({ choices, updates, position }, step) => {
    const renamed = choices.length === permutation.length && position !== decisions[step - 1]?.position;
    const images = renamed ? permutation.map((value) => choices[value]) : choices;
    const alike = choices.every((choice, i) => {
      const [original, image] = [system.choices[choice], system.choices[images[i]]];
      return original.weight === image.weight && (!scored || original.score === image.score);
    });
    const passes = (update: Update): boolean => {
      const before = update.from && renaming.get(update.from);
      const cases = (renamed && known.get(update.link)) || new Map<unknown, number[] | boolean>();
      if (!cases.has(before)) {
        const found = commutes(update, choices, images, before);
        if (Array.isArray(found) && !lists.has(String(found))) lists.set(String(found), found);
        cases.set(before, Array.isArray(found) ? (lists.get(String(found)) as number[]) : found);
        if (renamed && update.link) known.set(update.link, cases);
      }
      const after = cases.get(before);
      if (Array.isArray(after)) renaming.set(update.to as Field, after);
      return after !== false;
    };
    return alike && updates.every(passes);
  });
  return holds ? renaming : undefined;
}

/** Whether renaming commutes with an update. If it does so only by renaming the new field, it gives that renaming. */
function commutes(
  { from, to, change }: Update,
  choices: readonly number[],
  images: readonly number[],
  before: number[] | undefined,
): number[] | boolean {
  const after: number[] = [];
  for (let i = 0; i < choices.length; i++) {
    const [original, image] = [change(choices[i]), change(images[i])];
    if (!Array.isArray(original) || !Array.isArray(image) || (to && to === from)) {
      if (before || JSON.stringify(original) !== JSON.stringify(image)) return false;
      continue;
    }
    for (let value = 0; value < original.length; value++) {
      const [next, renamed] = [original[value], image[before?.[value] ?? value] ?? -1];
      if (next < 0 !== renamed < 0) return false;
      if (next < 0 || !to) continue;
      after[next] ??= renamed;
      if (after[next] !== renamed) return false;
    }
  }
  if (!to || after.every((image, value) => image === value)) return true;
  return (
    choices.every((choice) => Array.isArray(change(choice))) && Array.from(after, (image, value) => image ?? value)
  );
}

/** The kernel's scratch holds two numbers a field. */
const MAX_FIELDS = 2048;
/** Any of a key's renamings may stand for it, so a step with larger tables just tries fewer. */
const MAX_ENTRIES = 500_000;

/** The permutations of the first MAX_RENAMED interchangeable values that the steps allow, without the identity. */
export function declaredRenamings(system: ChoiceSystem, decisions: readonly Decision[], scored: boolean): Renaming[] {
  if (!system.interchangeable) return [];
  const { values, size } = system.interchangeable;
  return permutationsOf(values.slice(0, MAX_RENAMED), size)
    .slice(1)
    .flatMap((permutation) => renamingOf(system, decisions, permutation, scored) ?? []);
}

/**
 * Appends the section that replaces each key by the least of its renamings, as assembly/sweep/renamed.ts reads it.
 * False if there is nothing to rename among the open fields.
 */
export function writeRenamings(code: number[], open: readonly Field[], renamings: readonly Renaming[]): boolean {
  const fields = open.filter((field) => renamings.some((renaming) => renaming.has(field)));
  if (fields.length === 0 || fields.length > MAX_FIELDS) return false;
  code[3] = 4 * code.length;
  const head = reserve(code, 2);
  code[head] = fields.length;
  for (const field of fields) code.push(...placeOf(field.after), maskOf(field));
  let slot = reserve(code, renamings.length * fields.length);
  const offsets = new Map<number[], number>();
  for (const renaming of renamings) {
    if (code.length - head > MAX_ENTRIES) break;
    code[head + 1]++;
    for (const table of fields.map((field) => renaming.get(field))) {
      if (table && !offsets.has(table)) {
        offsets.set(table, 4 * code.length);
        for (const image of table) code.push(image);
      }
      code[slot++] = table ? (offsets.get(table) as number) : 0;
    }
  }
  return true;
}
