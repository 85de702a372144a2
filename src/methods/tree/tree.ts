// A network with the order of its joins, and what its tensors must hold.

import { greatestOf, leastOf, sum } from "../../math/integers.js";
import type { Semiring } from "../../semirings/semiring.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { choicesForm } from "../forms/choices.js";
import { hasNegativeWeight } from "../forms/forms.js";
import type { Join } from "./decomposition.js";
import type { Leaf, Network } from "./network.js";

export interface Tree {
  system: ChoiceSystem;
  network: Network;
  joins: Join[];
  /** What an entry keeps of the statistic. */
  statistic: Semiring["statistic"];
}

/** Numbers are never negative, so negative weights are residues under a modulus that is past every sum. */
export function signedModulus(system: ChoiceSystem): bigint | undefined {
  if (!hasNegativeWeight(system)) return undefined;
  return (1n << BigInt(Math.ceil(choicesForm.mostBits(system) * (1 + 1e-9)) + 2)) + 1n;
}

/** The least and the greatest score that the variables of a leaf may add. */
export function scoresOf({ system, network }: Pick<Tree, "system" | "network">, leaf: Leaf): [bigint, bigint] {
  const lists = leaf.carries.map((column) =>
    (network.indices[leaf.indices[column]].choices as number[]).map((choice) => system.choices[choice]?.score ?? 0n),
  );
  return [sum(lists.map(leastOf)), sum(lists.map(greatestOf))];
}

/** The most terms that a polynomial needs, from the lowest score up to the cut-off. */
export function termsFrom(lowest: bigint, { cutOff }: ChoiceSystem): number {
  return cutOff === undefined ? Infinity : Math.max(Number(cutOff - lowest) + 1, 1);
}
