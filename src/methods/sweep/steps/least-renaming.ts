// The section of a step that replaces each key by the least of its renamings, as assembly/sweep/renamed.ts reads it.

import { MAX_RENAMED } from "../../../systems/renamings.js";
import type { Field } from "../../../systems/rules/field.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { maskOf, placeOf, reserve } from "./layout.js";
import { type Decision, permutationsOf, type Renaming, renamingOf } from "./renamings.js";

/** The kernel's scratch holds two numbers a field. */
const MAX_FIELDS = 2048;
/** Any of a key's renamings may stand for it, so a step with larger tables just tries fewer. */
const MAX_ENTRIES = 500_000;

/** Those of the first interchangeable values, but for the identity, as far as the steps allow them. */
export function declaredRenamings(system: ChoiceSystem, decisions: readonly Decision[], scored: boolean): Renaming[] {
  if (!system.interchangeable) return [];
  const { values, size } = system.interchangeable;
  return permutationsOf(values.slice(0, MAX_RENAMED), size)
    .slice(1)
    .flatMap((permutation) => renamingOf(system, decisions, permutation, scored) ?? []);
}

/** False if there is nothing to rename among the open fields. */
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
