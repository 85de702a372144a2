// Changes to the weights of a system of choices.

import type { Fraction } from "../math/fractions.js";
import { lcm, product } from "../math/integers.js";
import type { ChoiceSystem } from "./system.js";

/** The weight of a solution, apart from the factors of its rules. */
export function weightOf({ choices }: ChoiceSystem, picks: readonly number[]): bigint {
  return product(picks.map((pick) => choices[pick].weight));
}

/** Only the solutions that have none of these choices. */
export function without(system: ChoiceSystem, barred: ReadonlySet<number>): ChoiceSystem {
  return {
    ...system,
    choices: system.choices.map((choice, i) => (barred.has(i) ? { ...choice, weight: 0n } : choice)),
  };
}

/**
 * Each choice's weight times a fraction, and every solution's times all the `denominators`, which leaves integers. There
 * is one for each site, as a solution covers each just once.
 */
export function timesFractions(
  system: ChoiceSystem,
  factors: ReadonlyMap<number, Fraction>,
): { system: ChoiceSystem; denominators: bigint[] } {
  const denominators = new Array<bigint>(system.sites).fill(1n);
  for (const [choice, { denominator }] of factors) {
    const [site] = system.choices[choice].sites;
    denominators[site] = lcm([denominators[site], denominator]);
  }
  const choices = system.choices.map((choice, index) => {
    const { numerator = 1n, denominator = 1n } = factors.get(index) ?? {};
    const scale = product(choice.sites.map((site) => denominators[site])) / denominator;
    return { ...choice, weight: choice.weight * numerator * scale };
  });
  return { system: { ...system, choices }, denominators };
}
