// The list of the semirings. Tasks and checkpoints know them by these names.
import { best } from "./best.js";
import { doubles, wideFloats } from "./floats.js";
import { integers } from "./integers.js";
import { polynomials } from "./polynomials.js";
import type { Semiring } from "./semiring.js";
import { sparse } from "./sparse.js";
import { tropical } from "./tropical.js";

export const SEMIRINGS = { integers, polynomials, sparse, best, doubles, wideFloats, tropical };

export type SemiringName = keyof typeof SEMIRINGS;
export type ValueOf<Name extends SemiringName> = (typeof SEMIRINGS)[Name]["one"];

export function semiringOf<Name extends SemiringName>(name: Name): Semiring<ValueOf<Name>> {
  return SEMIRINGS[name] as Semiring<ValueOf<Name>>;
}

/** Whether its values depend on the scores. */
export function isScored(name: SemiringName): boolean {
  return SEMIRINGS[name].statistic !== "ignored";
}
