// The list of the semirings.
import { best } from "../methods/sweep/values/best.js";
import { doubles, wideFloats } from "../methods/sweep/values/floats.js";
import { sparse } from "../methods/sweep/values/sparse.js";
import { integers } from "./integers.js";
import { polynomials } from "./polynomials.js";
import type { Semiring } from "./semiring.js";

const SEMIRINGS = { integers, polynomials, sparse, best, doubles, wideFloats };

export type SemiringName = keyof typeof SEMIRINGS;
export type ResultOf<Name extends SemiringName> = ReturnType<(typeof SEMIRINGS)[Name]["read"]>;

export function semiringOf(name: SemiringName): Semiring {
  return SEMIRINGS[name];
}
