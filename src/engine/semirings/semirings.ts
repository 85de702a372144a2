// The list of the semirings.
import { integers } from "./integers.js";
import { polynomials } from "./polynomials.js";
import type { Semiring } from "./semiring.js";

const SEMIRINGS = { integers, polynomials };

export type SemiringName = keyof typeof SEMIRINGS;
export type ResultOf<Name extends SemiringName> = ReturnType<(typeof SEMIRINGS)[Name]["read"]>;

export function semiringOf(name: SemiringName): Semiring {
  return SEMIRINGS[name];
}
