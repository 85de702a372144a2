import { multiply } from "../../src/math/polynomials.js";
import { lowestTerms } from "../../src/math/recurrence.js";
import { finish } from "../../src/questions/finish.js";

/** The shortest recurrence of the sequence that starts with `initial` and goes on by `signature`. */
export function fromSignature(signature, initial) {
  const denominator = [1n, ...signature.map((factor) => -BigInt(factor))];
  return finish(lowestTerms(multiply(denominator, initial.map(BigInt)).slice(0, initial.length), denominator));
}
