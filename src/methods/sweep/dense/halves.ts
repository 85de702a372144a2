// The steps of a lattice, in half rows, or halves. A half leaves the fields of the other side of the board alone, so it
// is the same linear map for all their values: the transfer matrix is a Kronecker product with the identity.

import { CheckError } from "../../../errors.js";
import type { Board } from "../../../lattices/board.js";
import { MAX_RENAMED } from "../../../systems/renamings.js";
import type { Field } from "../../../systems/rules/field.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import type { Work } from "../../../work.js";
import { type FieldStage, fieldStages } from "../steps/fields.js";
import { permutationsOf, type Renaming, renamingOf } from "../steps/renamings.js";
import { keyBytes, type Step } from "../steps/step.js";
import type { Cut, KeySlice, SliceRenaming } from "./cut.js";
import { type Reflection, reflectionOf } from "./reflection.js";

/** Equal halves are one object. */
export interface Half {
  steps: Step[];
  before: Cut;
  after: Cut;
}

/** A half at its place in a sweep. */
export interface Run {
  half: Half;
  stages: FieldStage[];
}

/** A field's value is one character of a string. */
const MAX_FIELD_BITS = 16;
const MAX_ROTATIONS = 32;

/** The axis along which the rows follow each other, and the slower of those within a row. */
export interface Axes {
  along: number;
  across: number;
}

/** The number of sites in each half. Rows are split `offset` cells past their middle. */
export function halfLengths(
  { points, sides }: Board,
  order: readonly number[],
  { along, across }: Axes,
  offset = 0,
): number[] {
  const halfOf = (site: number): number =>
    2 * points[site][along] + Number(points[site][across] < (sides[across] >> 1) + offset);
  return lengthsOf(order, halfOf);
}

/** The number of sites in each run of one half. */
export function lengthsOf(order: readonly number[], halfOf: (site: number) => number): number[] {
  const lengths: number[] = [];
  order.forEach((site, i) => {
    if (i > 0 && halfOf(site) === halfOf(order[i - 1])) lengths[lengths.length - 1]++;
    else lengths.push(1);
  });
  return lengths;
}

/** How the sites are cut into halves. */
export interface Halving {
  /** The number of sites in each half. */
  halves: number[];
  /** By site, its image under a reflection that keeps each half. */
  images?: number[];
}

/**
 * Undefined if a field is too wide, if a step follows components, which ties the halves together, or if the rules do not
 * allow the reflection. Linear in the system, times the number of renamings.
 */
export function* halvesOf(
  system: ChoiceSystem,
  order: readonly number[],
  { halves: lengths, images }: Halving,
  { scored, renamed }: { scored: boolean; renamed: boolean },
): Work<Run[] | undefined> {
  const runs: { stages: FieldStage[]; places: Map<Field, number> }[] = [];
  let places = new Map<Field, number>();
  let [count, end] = [0, 0];
  let reflection: Reflection | undefined;
  // A dead cell's test would reach across the middle. Programs drop what leads nowhere anyway.
  for (const stage of fieldStages({ ...system, neighbors: undefined, interchangeable: undefined }, order, scored)) {
    const { position, open } = stage;
    if (stage.step.kernel !== "expandFields") return undefined;
    if (images && !reflection) {
      const halfOf = new Int32Array(order.length);
      lengths.reduce((first, length, half) => {
        for (const site of order.slice(first, first + length)) halfOf[site] = half;
        return first + length;
      }, 0);
      reflection = reflectionOf({ ...stage, images, halfOf, scored });
      if (!reflection) return undefined;
    }
    if (position === end) end += lengths[runs.push({ stages: [], places }) - 1];
    runs[runs.length - 1].stages.push(stage);
    if (position + 1 === end) {
      if (open.some(({ bits }) => bits > MAX_FIELD_BITS)) return undefined;
      places = new Map(open.map((field) => [field, field.after]));
    }
    if (++count % 1024 === 0) yield {};
  }

  // A rule that can never hold leaves a single step.
  if (runs.length < Math.max(lengths.length, 2)) return undefined;

  const all = runs.flatMap(({ stages }) => stages);
  const renamings: Renaming[] = renamed ? yield* renamingsOf(system, all, scored) : [new Map()];
  const [cuts, halves] = [new Map<string, Cut>(), new Map<string, Half>()];
  const numbers = new Map<Step | Cut, number>();
  const numberOf = (item: Step | Cut): number => shared(numbers, item, numbers.size);
  let rows: Field[] = [];
  const cutAt = (index: number): Cut => {
    const { stages = [], places = new Map<Field, number>() } = runs[index] ?? {};
    const [touched, passed] = [new Set(stages.flatMap((stage) => stage.touched())), new Set(rows)];
    const rest = [...places.keys()].filter((field) => !passed.has(field));
    let columns = rest.filter((field) => !touched.has(field));
    // The fields next to the boundary come first, so that the least renaming of a column has few values there.
    if (reflection || rest.at(-1) !== columns.at(-1)) columns.reverse();
    if (reflection)
      columns = [...new Set(columns.flatMap((field) => [field, reflection?.get(field)?.source ?? field]))];
    const sliceOf = (fields: Field[]): KeySlice => ({
      places: fields.map((field) => places.get(field) as number),
      bits: fields.map(({ bits }) => bits),
      renamings: renamingsOn(fields, renamings, reflection),
    });
    const cut = {
      keyBytes: index === 0 ? 8 : keyBytes((runs[index - 1].stages.at(-1) as FieldStage).step),
      rows: sliceOf(rows),
      boundary: sliceOf(rest.filter((field) => touched.has(field))),
      columns: sliceOf(columns),
    };
    rows = columns;
    return shared(cuts, JSON.stringify(cut), cut);
  };
  let after = cutAt(0);
  return runs.map(({ stages }, index) => {
    const before = after;
    after = cutAt(index + 1);
    const steps = stages.map(({ step }) => step);
    return { stages, half: shared(halves, [before, after, ...steps].map(numberOf).join(), { steps, before, after }) };
  });
}

/** Each renaming on some fields, and then each after the reflection. */
function renamingsOn(fields: Field[], renamings: Renaming[], reflection?: Reflection): SliceRenaming[] {
  const plain = renamings.map((renaming) => ({ values: fields.map((field) => renaming.get(field)) }));
  if (!reflection) return plain;
  // A field that nothing reaches has no image.
  const reflected = fields.map((field) => reflection.get(field) ?? { source: field, values: [] });
  const sources = reflected.map(({ source }) => fields.indexOf(source));
  if (sources.includes(-1)) throw new CheckError("a reflection moves a field across a cut");
  const after = ({ values }: SliceRenaming): SliceRenaming => ({
    sources,
    values: reflected.map(({ values: first }, i) => {
      const length = Math.max(first.length, values[i]?.length ?? 0);
      return Array.from({ length }, (_, value) => values[i]?.[first[value] ?? value] ?? first[value] ?? value);
    }),
  });
  return [...plain, ...plain.map(after)];
}

/** The group of renamings that the steps allow, identity first. Of many values, only cyclic shifts are tried. */
function* renamingsOf(system: ChoiceSystem, stages: readonly FieldStage[], scored: boolean): Work<Renaming[]> {
  const found: Renaming[] = [new Map()];
  const size = stages[0].choices.length;
  if (size > MAX_ROTATIONS || system.choices.some(({ sites }) => sites.length > 1)) return found;
  const values = [...Array(size).keys()];
  const rotations = values.map((by) => values.map((value) => (value + by) % size));
  // The order decides how states are numbered, which a checkpoint relies on.
  const permutations =
    size > MAX_RENAMED ? rotations : permutationsOf(values, size).sort((a, b) => (`${a}` < `${b}` ? -1 : 1));
  for (const permutation of permutations.slice(1)) {
    const renaming = renamingOf(system, stages, permutation, scored);
    if (renaming) found.push(renaming);
    yield {};
  }
  return found;
}

/** What the map has under this key, which is `item` if it had nothing. */
export function shared<Key, Item>(known: Map<Key, Item>, key: Key, item: Item): Item {
  if (!known.has(key)) known.set(key, item);
  return known.get(key) as Item;
}
