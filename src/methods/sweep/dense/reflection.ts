// A reflection of the board that keeps each half of each row. Where the rules allow it, it is one more renaming.

import type { Field } from "../../../systems/rules/field.js";
import type { Scan, Update } from "../../../systems/rules/kind.js";
import type { Choice } from "../../../systems/system.js";

/** By field that is open at some cut: the field that it is the image of, and what becomes of that one's values. */
export type Reflection = Map<Field, { source: Field; values: number[] }>;

/** A rule's updates, as far as a field leads from each to the next. The step of a rule's result has the site -1. */
type Chain = { step: number; site: number; update: Update }[];

/** What the proof looks at. */
interface Reflected {
  scan: Scan;
  /** By site of the board: its image, and the field that tells whether it is covered. */
  images: readonly number[];
  covered: readonly (Field | undefined)[];
  /** By site of the board, the number of its half. */
  halfOf: Int32Array;
  scored: boolean;
}

/** The most cases that are tried for one rule in one half, and the most updates of one rule. */
const MAX_CASES = 2 ** 14;
const MAX_LINKS = 256;

/**
 * What the reflection does to the fields, or undefined unless every half commutes with it. That is shown for pieces
 * with no rules, and for variables whose rules pair off. Linear in the system.
 */
export function reflectionOf(reflected: Reflected): Reflection | undefined {
  const { scan, images, covered, halfOf, scored } = reflected;
  const { sites, choices, rules } = scan.system;
  // A rule that never holds leaves a system of one site.
  if (sites < images.length) return undefined;
  if (images.some((image, site) => image < 0 || images[image] !== site || halfOf[image] !== halfOf[site]))
    return undefined;
  const alike = (a: Choice, b: Choice): boolean => a.weight === b.weight && (!scored || a.score === b.score);
  const reflection: Reflection = new Map();
  if (covered.some(Boolean)) {
    if (rules.length > 0) return undefined;
    const byName = new Map(choices.map((choice) => [nameOf(choice.sites), choice]));
    const keeps = (choice: Choice): boolean => {
      const image = byName.get(nameOf(choice.sites.map((site) => images[site])));
      return !!image && alike(choice, image);
    };
    // A field that only pieces of its own half set is closed at every cut.
    covered.forEach((field, site) => {
      if (field) reflection.set(field, { source: covered[images[site]] as Field, values: [] });
    });
    return byName.size === choices.length && choices.every(keeps) ? reflection : undefined;
  }

  const valuesAt = (site: number): number[] => scan.moves[scan.position[site]];
  const keepsValues = (image: number, site: number): boolean =>
    valuesAt(site).length === valuesAt(image).length &&
    valuesAt(site).every((choice, value) => alike(choices[choice], choices[valuesAt(image)[value]]));
  const chains = images.every(keepsValues) && chainsOf(scan, images.length);
  if (!chains) return undefined;
  const waiting = new Map<string, Chain[]>();
  for (const chain of chains) {
    const sites = chain.map(({ site }) => site).filter((site) => site >= 0);
    const [name, imageName] = [nameOf(sites), nameOf(sites.map((site) => images[site]))];
    const partners = waiting.get(imageName) ?? [];
    const pairsOff = (other: Chain): boolean => pairUp(reflected, chain, other, reflection);
    if (name === imageName && pairsOff(chain)) continue;
    const partner = partners.findIndex(pairsOff);
    if (partner >= 0) partners.splice(partner, 1);
    else if (waiting.has(name)) waiting.get(name)?.push(chain);
    else waiting.set(name, [chain]);
  }
  return [...waiting.values()].every(({ length }) => length === 0) ? reflection : undefined;
}

function nameOf(sites: readonly number[]): string {
  return sites.toSorted((a, b) => a - b).join();
}

/** Undefined if a rule's result, which is a site past those of the board, is not read by just that rule. */
function chainsOf({ updates, position }: Scan, boardSites: number): Chain[] | undefined {
  const siteAt = new Int32Array(updates.length).fill(-1);
  for (let site = 0; site < boardSites; site++) siteAt[position[site]] = site;
  const [chains, ending] = [[] as Chain[], new Map<Field | undefined, Chain>()];
  for (let step = 0; step < updates.length; step++) {
    if (siteAt[step] < 0 && updates[step].length !== 1) return undefined;
    for (const update of updates[step]) {
      // Rules that start alike share their first updates.
      const chain = [...(ending.get(update.from) ?? []), { step, site: siteAt[step], update }];
      if (update.to) ending.set(update.to, chain);
      else chains.push(chain);
      if (chain.length > MAX_LINKS) return undefined;
    }
  }
  return chains;
}

/**
 * Runs two chains side by side, half by half, one on all values and the other on their mirror image. If they always
 * fail together, weigh the same, and leave fields whose values tell each other, it notes those fields.
 */
function pairUp(reflected: Reflected, chain: Chain, other: Chain, reflection: Reflection): boolean {
  const { scan, images, halfOf } = reflected;
  const [parts, otherParts] = [byHalves(chain, halfOf), byHalves(other, halfOf)];
  const found: Reflection = new Map();
  const note = (field: Field | undefined, source: Field | undefined, value: number, image: number): boolean => {
    if (!field || !source) return field === source;
    const earlier = reflection.get(field);
    const entry = found.get(field) ?? { source: earlier?.source ?? source, values: [...(earlier?.values ?? [])] };
    found.set(field, entry);
    entry.values[value] ??= image;
    return entry.source === source && entry.values[value] === image;
  };
  /** By value of the one field, that of the other. */
  let reached = new Map([[0, 0]]);
  for (const [i, part] of parts.entries()) {
    const sites = part.map(({ site }) => site).filter((site) => site >= 0);
    const sizes = sites.map((site) => scan.moves[scan.position[site]].length);
    const cases = sizes.reduce((a, b) => a * b, 1);
    if (cases * reached.size > MAX_CASES) return false;
    const [field, otherField] = [part, otherParts[i]].map((links) => links[links.length - 1].update.to);
    const next = new Map<number, number>();
    for (let number = 0; number < cases; number++) {
      const valueAt = (site: number): number => {
        let rest = number;
        for (let place = 0; sites[place] !== site; place++) rest = Math.floor(rest / sizes[place]);
        return rest % sizes[sites.indexOf(site)];
      };
      for (const [before, otherBefore] of reached) {
        const [value, effect] = follow(reflected, part, before, valueAt);
        const [image, otherEffect] = follow(reflected, otherParts[i], otherBefore, (site) => valueAt(images[site]));
        if (value < 0 && image < 0) continue;
        if (value < 0 || image < 0 || effect !== otherEffect) return false;
        if (!note(otherField, field, value, image) || !note(field, otherField, image, value)) return false;
        next.set(value, image);
      }
    }
    reached = next;
  }
  for (const [field, entry] of found) reflection.set(field, entry);
  return true;
}

function byHalves(chain: Chain, halfOf: Int32Array): Chain[] {
  const parts: Chain[] = [];
  for (const link of chain) {
    const last = parts.at(-1);
    if (last && (link.site < 0 || halfOf[link.site] === halfOf[last[0].site])) last.push(link);
    else parts.push([link]);
  }
  return parts;
}

/** The value that some updates leave, or -1; and the weights and scores of the results that they allow. */
function follow(
  { scan, scored }: Reflected,
  links: Chain,
  start: number,
  valueAt: (site: number) => number,
): [number, string] {
  let value = start;
  for (const { step, site, update } of links) {
    const after = (choice: number): number => {
      const change = update.change(choice);
      if (Array.isArray(change)) return change[value] ?? -1;
      const sum = value + change.add;
      return sum < change.least || sum > change.most ? -1 : update.to ? Math.min(sum, change.ceiling) : 0;
    };
    if (site < 0) {
      const results = scan.moves[step]
        .filter((choice) => after(choice) >= 0)
        .map((choice) => scan.system.choices[choice]);
      return [results.length > 0 ? 0 : -1, results.map(({ weight, score }) => `${weight} ${scored && score}`).join()];
    }
    value = after(scan.moves[step][valueAt(site)]);
    if (value < 0) break;
    if (!update.to) value = 0;
  }
  return [value, ""];
}
