// An expression as it was written: nothing is multiplied out until it is summed, simplified or printed.
import { checkSize } from "../errors.js";
import { showValues, type ValueSet } from "./values.js";

export interface Unknown {
  name: string;
  values: ValueSet;
}

/** 1 when the variables all have the same value, and it is in the set. A constant is a set of one. */
export interface Block {
  variables: Unknown[];
  values: ValueSet;
}

/** An integer, times powers of Q and of markers, times blocks that share no variable. */
export interface Term {
  coefficient: bigint;
  powers: [symbol: string, exponent: number][];
  blocks: Block[];
}

/** What simplifying must not forget, even where the terms that showed it cancel. */
export interface Facts {
  unsummed: Unknown[];
  /** Sets whose values were taken to lie in 1..Q. */
  assumed: ValueSet[];
}

export type Tree = ({ kind: "terms"; terms: Term[] } | { kind: "sum" | "product"; parts: Tree[] }) & {
  /** No fewer than the terms of the tree multiplied out. */
  size: number;
  /** The nodes of the tree written out, where a part that is used twice counts twice. */
  nodes: number;
  /** Where present, they stand for the facts of the whole tree. */
  facts?: Facts;
};

const MAX_NODES = 20_000_000;

export function leaf(terms: Term[], facts?: Facts): Tree {
  return { kind: "terms", terms, size: Math.max(terms.length, 1), nodes: 1, facts };
}

export function branch(kind: "sum" | "product", parts: Tree[]): Tree {
  const size = parts.reduce(
    (all, part) => (kind === "sum" ? all + part.size : all * part.size),
    Number(kind !== "sum"),
  );
  const nodes = parts.reduce((all, part) => all + part.nodes, 1);
  checkSize(nodes, "parts in one expression", MAX_NODES, { advice: "simplify a part before it is used again" });
  return { kind, parts, size: Math.max(size, 1), nodes };
}

/** The trees where a descent stops, in order. Without recursion, since a product built in a loop is deep. */
function frontier(tree: Tree, descends: (tree: Tree) => boolean): Tree[] {
  const [found, stack]: Tree[][] = [[], [tree]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (next.kind === "terms" || !descends(next)) found.push(next);
    else for (const part of next.parts.toReversed()) stack.push(part);
  }
  return found;
}

/** The summands or the factors, with brackets of the same kind removed. */
export function partsOf(tree: Tree, kind: "sum" | "product"): Tree[] {
  return frontier(tree, (part) => part.kind === kind);
}

/** A value for the tree from those of its parts, at any depth. */
export function fold<Result>(
  tree: Tree,
  ofTerms: (terms: Term[]) => Result,
  ofParts: (kind: "sum" | "product", parts: Result[]) => Result,
): Result {
  const path = [{ kind: "sum" as "sum" | "product", parts: [tree], results: [] as Result[] }];
  for (;;) {
    const { kind, parts, results } = path[path.length - 1];
    const next = parts[results.length];
    if (next?.kind === "terms") results.push(ofTerms(next.terms));
    else if (next) path.push({ kind: next.kind, parts: partsOf(next, next.kind), results: [] });
    else if (path.pop() && path.length > 0) path[path.length - 1].results.push(ofParts(kind, results));
    else return results[0];
  }
}

export function termsIn(tree: Tree): Term[] {
  return frontier(tree, () => true).flatMap((part) => (part.kind === "terms" ? part.terms : []));
}

export function factsOf(tree: Tree): Facts {
  const all = frontier(tree, (part) => !part.facts).flatMap((part) => part.facts ?? []);
  const assumed = new Map(all.flatMap((facts) => facts.assumed).map((set) => [showValues(set), set]));
  return { unsummed: distinctVariables(all.flatMap((facts) => facts.unsummed)), assumed: [...assumed.values()] };
}

/** A variable is known by its name. RangeError if one name is given two ranges. */
export function distinctVariables(variables: readonly Unknown[]): Unknown[] {
  const byName = new Map<string, Unknown>();
  for (const variable of variables) {
    const first = byName.get(variable.name) ?? variable;
    byName.set(variable.name, first);
    if (first === variable) continue;
    const [one, other] = [showValues(first.values), showValues(variable.values)];
    if (one !== other) throw new RangeError(`two variables are named ${first.name}: over ${one}, and over ${other}`);
  }
  return [...byName.values()];
}
