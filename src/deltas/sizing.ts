// Works out, before any arithmetic, how large the coefficients of a result can be.
import { checkSize } from "../errors.js";
import { showAmount, showBytes } from "../math/figures.js";
import { abs, bitLength, greatestOf, product, sum } from "../math/integers.js";
import { Tables } from "./tables.js";
import { fold, type Tree, termsIn, type Unknown } from "./tree.js";
import { sizeOf } from "./values.js";

/** Half of the largest BigInt that V8 allows. */
const MAX_POLYNOMIAL_BITS = 2 ** 29;

/** Tables for computing with this tree, where `summed` will be summed over. */
export function tablesFor(tree: Tree, summed: readonly Unknown[] = []): Tables {
  const sizes = summed.flatMap(({ values }) => sizeOf(values) ?? []);
  const symbolic = summed.length - sizes.length;
  const terms = termsIn(tree);
  const uses = new Map([["Q", symbolic]]);
  for (const [symbol, exponent] of terms.flatMap((term) => term.powers)) {
    uses.set(symbol, (uses.get(symbol) ?? 0) + exponent);
  }
  const symbols = [...uses].sort((a, b) => b[1] - a[1]).map(([symbol]) => symbol);

  // Summing a variable multiplies a term by 1, by Q, or by the size of a set: no more than its own range, or for one
  // over 1..Q, the widest set of any block. So no integer in a result passes `bound`, which is below 2^(slot-1).
  const widest = greatestOf([1n, ...terms.flatMap((term) => term.blocks).map(({ values }) => sizeOf(values) ?? 1n)]);
  const bound = norm(tree) * product(sizes) * widest ** BigInt(symbolic);
  const slot = bitLength(bound) + 1;
  const degree = degreeIn(tree, symbols[0]) + (symbols[0] === "Q" ? symbolic : 0);
  checkSize((degree + 1) * slot, "bits", MAX_POLYNOMIAL_BITS, {
    reason:
      `a polynomial of degree ${showAmount(degree)} in ${symbols[0]} would take ${showBytes((degree * slot) / 8)}, ` +
      `over the limit of ${showBytes(MAX_POLYNOMIAL_BITS / 8)}`,
    advice: "use concrete ranges, and integers for markers",
  });
  return new Tables(symbols, slot);
}

/** At least the total size of the integers in the tree, or in any part of it, multiplied out. */
function norm(tree: Tree): bigint {
  return fold(
    tree,
    (terms) => sum(terms.map((term) => abs(term.coefficient))) || 1n,
    (kind, norms) => (kind === "sum" ? sum(norms) || 1n : product(norms)),
  );
}

function degreeIn(tree: Tree, symbol: string): number {
  const greatest = (degrees: number[]): number => degrees.reduce((a, b) => Math.max(a, b), 0);
  return fold(
    tree,
    (terms) => greatest(terms.map((term) => new Map(term.powers).get(symbol) ?? 0)),
    (kind, degrees) => (kind === "sum" ? greatest(degrees) : degrees.reduce((a, b) => a + b, 0)),
  );
}
