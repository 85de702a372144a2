// The list of the semirings.
import { best } from "./best.js";
import { doubles, wideFloats } from "./floats.js";
import { integers } from "./integers.js";
import { polynomials } from "./polynomials.js";
import type { Semiring } from "./semiring.js";
import { sparse } from "./sparse.js";

const SEMIRINGS = { integers, polynomials, sparse, best, doubles, wideFloats };

export type SemiringName = keyof typeof SEMIRINGS;
export type ResultOf<Name extends SemiringName> = ReturnType<(typeof SEMIRINGS)[Name]["read"]>;

export function semiringOf(name: SemiringName): Semiring {
  return SEMIRINGS[name];
}
