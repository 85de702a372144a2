// Renamings of the variables' values that leave every step as it is. States that differ by one have the same count.

import { MAX_RENAMED } from "../../../systems/renamings.js";
import type { Field, Update } from "../../../systems/rules/kind.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import type { Work } from "../../../work.js";
import type { FieldStage } from "../../steps/fields.js";

/** What becomes of each field's values. A field that is missing keeps them. */
export type Renaming = Map<Field, number[]>;

const MAX_ROTATIONS = 32;

/** A group, the identity first: those of all permutations, or of many values all rotations, that the steps allow. */
export function* renamingsOf(system: ChoiceSystem, stages: readonly FieldStage[], scored: boolean): Work<Renaming[]> {
  const found: Renaming[] = [new Map()];
  const size = stages[0].choices.length;
  if (size > MAX_ROTATIONS || system.choices.some(({ sites }) => sites.length > 1)) return found;
  const values = [...Array(size).keys()];
  const rotations = values.map((by) => values.map((value) => (value + by) % size));
  for (const permutation of (size > MAX_RENAMED ? rotations : permutationsOf(values)).slice(1)) {
    const renaming: Renaming = new Map();
    const holds = stages.every(({ choices, updates, position }, step) => {
      // A rule's result has the position of its last variable, and keeps its values.
      const renamed = choices.length === size && position !== stages[step - 1]?.position;
      const images = renamed ? permutation.map((value) => choices[value]) : choices;
      const alike = choices.every((choice, i) => {
        const [own, image] = [system.choices[choice], system.choices[images[i]]];
        return own.weight === image.weight && (!scored || own.score === image.score);
      });
      return alike && updates.every((update) => commutes(update, choices, images, renaming));
    });
    if (holds) found.push(renaming);
    yield {};
  }
  return found;
}

function permutationsOf(values: number[]): number[][] {
  if (values.length < 2) return [values];
  return values.flatMap((first, i) => permutationsOf(values.toSpliced(i, 1)).map((rest) => [first, ...rest]));
}

/** Whether renaming before an update is the same as renaming after it. That fixes the renaming of a new field. */
function commutes(
  { from, to, change }: Update,
  choices: readonly number[],
  images: readonly number[],
  renaming: Renaming,
): boolean {
  const before = from && renaming.get(from);
  const after: number[] = [];
  for (let i = 0; i < choices.length; i++) {
    const [own, image] = [change(choices[i]), change(images[i])];
    if (!Array.isArray(own) || !Array.isArray(image) || (to && to === from)) {
      if (before || JSON.stringify(own) !== JSON.stringify(image)) return false;
      continue;
    }
    for (let value = 0; value < own.length; value++) {
      const [next, renamed] = [own[value], image[before?.[value] ?? value] ?? -1];
      if (next < 0 !== renamed < 0) return false;
      if (next < 0 || !to) continue;
      after[next] ??= renamed;
      if (after[next] !== renamed) return false;
    }
  }
  if (!to || after.every((image, value) => image === value)) return true;
  renaming.set(
    to,
    Array.from(after, (image, value) => image ?? value),
  );
  return choices.every((choice) => Array.isArray(change(choice)));
}
