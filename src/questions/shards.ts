// A share of a question that needs no other: its answer modulo a number of its own.

import { primesBelow } from "../math/primes.js";
import { formOf } from "../methods/forms/forms.js";
import type { System } from "../systems/system.js";
import type { Work } from "../work.js";

/** Every number of the answer is below 2^bits in size. The shares' moduli are coprime, and their product is larger. */
export interface Residues {
  bits: number;
  modulus: bigint;
  from: number;
  residues: bigint[];
}

/** The moduli exceed the bound by this much, so a wrong residue shows when the shares are merged. */
const SPARE_BITS = 32;

/** Share `share` of `shares`, from 0, of a question about `system`, which `ask` answers under any modulus. */
export function* residuesOf(
  system: System,
  share: number,
  shares: number,
  ask: (modulus: bigint) => Work<{ from: number; counts: bigint[] }>,
): Work<Residues> {
  const bits = Math.ceil(formOf(system).mostBits(system) * (1 + 1e-9)) + 1;
  const primes = primesBelow(2 ** 20);
  for (let skipped = 0; skipped < share; skipped++) primes.next();
  // Each of the first 30,000 of these primes is above 2^19.
  const modulus = BigInt(primes.next().value as number) ** BigInt(Math.ceil((bits + SPARE_BITS) / shares / 19));
  const { from, counts } = yield* ask(modulus);
  return { bits, modulus, from, residues: counts };
}
