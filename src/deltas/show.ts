import { checkSize } from "../errors.js";
import { type Monomial, showPower, showSum } from "../math/polynomials.js";
import { type Block, partsOf, type Term, type Tree } from "./tree.js";
import { intersect, showValue, showValues } from "./values.js";

/** Well within the stack. */
const MAX_DEPTH = 1000;

/** The tree with its brackets, as `(1 - delta(x, y))*(1 - delta(y, z))`. Each part first goes through `tidy`. */
export function showTree(tree: Tree, tidy: (tree: Tree) => Tree): string {
  return showSum(summands(tree, tidy, 0));
}

function summands(given: Tree, tidy: (tree: Tree) => Tree, depth: number): Monomial[] {
  checkSize(depth, "brackets within one another", MAX_DEPTH, { advice: "simplify the expression first" });
  const tree = tidy(given);
  if (tree.kind === "terms") return showTerms(tree.terms);
  const parts = partsOf(tree, tree.kind).map((part) => summands(part, tidy, depth + 1));
  return tree.kind === "sum" ? parts.flat() : [times(parts)];
}

function times(factors: Monomial[][]): Monomial {
  const single = factors.map((sum): Monomial => (sum.length > 1 ? [1n, [`(${showSum(sum)})`]] : (sum[0] ?? [0n, []])));
  return [single.reduce((all, [coefficient]) => all * coefficient, 1n), single.flatMap(([, texts]) => texts)];
}

/** Terms with the same deltas share a bracket. The fewest deltas come first, and in a bracket the highest powers. */
function showTerms(terms: Term[]): Monomial[] {
  const byDeltas = new Map<string, Term[]>();
  for (const term of terms) {
    const deltas = showBlocks(term.blocks);
    if (!byDeltas.get(deltas)?.push(term)) byDeltas.set(deltas, [term]);
  }
  const symbols = [...new Set(terms.flatMap((term) => term.powers.map(([symbol]) => symbol)))].sort(byName);
  const ties = ([{ blocks }]: Term[]) => blocks.reduce((count, block) => count + block.variables.length, 0);
  const groups = [...byDeltas].sort(([a, first], [b, second]) => ties(first) - ties(second) || byName(a, b));
  return groups.flatMap(([deltas, like]) => {
    const polynomial = showMonomials(like, symbols);
    return deltas === "" ? polynomial : [times([polynomial, [[1n, [deltas]]]])];
  });
}

function showMonomials(terms: Term[], symbols: string[]): Monomial[] {
  const monomials = terms.map(({ coefficient, powers }) => {
    const exponents = new Map(powers);
    return { coefficient, exponents: symbols.map((symbol) => exponents.get(symbol) ?? 0) };
  });
  monomials.sort((a, b) => b.exponents.map((exponent, i) => exponent - a.exponents[i]).find(Boolean) ?? 0);
  return monomials.map(({ coefficient, exponents }) => [
    coefficient,
    symbols.map((s, i) => showPower(s, exponents[i])),
  ]);
}

function showBlocks(blocks: Block[]): string {
  const factors: string[] = [];
  const byConstant = new Map<string, string[]>();
  for (const { variables, values } of blocks) {
    const names = variables.map(({ name }) => name).sort(byName);
    if (values.kind === "list" && values.values.length === 1) {
      const constant = showValue(values.values[0]);
      byConstant.set(constant, [...(byConstant.get(constant) ?? []), ...names]);
      continue;
    }
    if (names.length > 1) factors.push(`delta(${names.join(", ")})`);
    const shared = variables.map((variable) => variable.values).reduce(intersect);
    if (showValues(shared) !== showValues(values)) factors.push(`within(${names[0]}, ${showValues(values)})`);
  }
  for (const [constant, names] of byConstant) factors.push(`delta(${names.sort(byName).join(", ")}, ${constant})`);
  return factors.sort(byName).join("*");
}

/** Puts x2 before x10. */
function byName(a: string, b: string): number {
  const [left, right] = [a, b].map((text) => text.replace(/\d+/g, (digits) => digits.padStart(20, "0")));
  return Number(left > right) - Number(left < right);
}
