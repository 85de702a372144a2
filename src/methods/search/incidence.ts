// A choice system as the flat arrays that the search reads.

import type { Agreement, Linear } from "../../systems/rules/data.js";
import { ruleKind } from "../../systems/rules/kinds.js";
import { isAtMostOne } from "../../systems/rules/linear.js";
import { type ChoiceSystem, choicesBySite } from "../../systems/system.js";
import { type Lists, pack, transpose } from "../lists.js";

export interface Incidence {
  /** A group's choices exclude each other. The first `sites` groups need exactly one choice, the rest at most one. */
  sites: number;
  /** Each group as a sparse bit set: word numbers, and the bits in those words. */
  groups: Lists;
  groupsOf: Lists;
  sitesOf: Lists;
  /** Each agreement's choices and their colors, and the same by choice. */
  agreements: Lists;
  agreementsOf: Lists;
  /** The choices and amounts of each sum that is not a group, and the same by choice. */
  sums: Lists<Float64Array>;
  sumsOf: Lists<Float64Array>;
  bounds: { min: number; max: number; amounts: number[] }[];
  scores: Float64Array;
}

export function incidenceOf(system: ChoiceSystem): Incidence {
  const exact = choicesBySite(system);
  const optional: number[][] = [];
  const sums: Linear[] = [];
  const agreements: Agreement[] = [];
  for (const rule of system.rules) {
    const form = ruleKind(rule).propagated?.(rule);
    if (!form) throw new TypeError(`the search takes no rule of the kind "${rule.kind}"`);
    if (form.agreement) agreements.push(form.agreement);
    // Exactly one of some choices is as good to branch on as a site: it finds a Sudoku's hidden singles.
    if (form.sum && isAtMostOne(form.sum)) (form.sum.min === 1n ? exact : optional).push(form.sum.choices);
    else if (form.sum) sums.push(form.sum);
  }
  const groups = [...exact, ...optional];
  const choices = system.choices.length;
  const colored = pack(
    agreements.map((rule) => rule.choices),
    Int32Array.from(agreements.flatMap((rule) => rule.colors)),
  );
  // A bound past 2^52 is out of every total's reach.
  const reachable = (bound: number): number => (Math.abs(bound) > 2 ** 52 ? bound * Infinity : bound);
  const bounds = sums.map(({ min = -Infinity, max = Infinity, amounts }) => ({
    min: reachable(Number(min)),
    max: reachable(Number(max)),
    amounts: amounts.map(Number),
  }));
  const counted = pack(
    sums.map((rule) => rule.choices),
    Float64Array.from(bounds.flatMap((rule) => rule.amounts)),
  );
  return {
    sites: exact.length,
    groups: bitSets(groups),
    groupsOf: transpose(pack(groups, new Int32Array()), choices),
    sitesOf: transpose(pack(exact, new Int32Array()), choices),
    agreements: colored,
    agreementsOf: transpose(colored, choices),
    sums: counted,
    sumsOf: transpose(counted, choices),
    bounds,
    scores: Float64Array.from(system.choices.map((choice) => Number(choice.score))),
  };
}

function bitSets(groups: number[][]): Lists {
  const starts = new Int32Array(groups.length + 1);
  const words: number[] = [];
  const bits: number[] = [];
  groups.forEach((group, index) => {
    let last = -1;
    for (const choice of group) {
      if (choice >> 5 === last) bits[bits.length - 1] |= 1 << choice;
      else {
        last = choice >> 5;
        words.push(last);
        bits.push(1 << choice);
      }
    }
    starts[index + 1] = words.length;
  });
  return { starts, keys: Int32Array.from(words), values: Int32Array.from(bits) };
}
