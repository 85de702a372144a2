// Sums a product a variable at a time: only the factors that mention the variable are multiplied together.

import { product } from "../math/integers.js";
import { eliminationOrder } from "./order.js";
import type { Doomed, Table, Tables, Tie } from "./tables.js";
import { branch, leaf, partsOf, type Term, type Tree, type Unknown } from "./tree.js";
import { sizeOf } from "./values.js";

/** A sum whose parts average more terms than this is summed part by part, instead of being multiplied out. */
const LARGE = 1024;
/** Each such sum in a product multiplies the number of passes. */
const MOST_LARGE_SUMS = 6;
const MOST_NESTED_SUMS = 20;
/** Small factors are multiplied with one another up to this many terms, to save passes over a large one. */
const BATCH = 8;

export function sumOver(tables: Tables, tree: Tree, variables: readonly Unknown[], depth = 0): Tree {
  const factors = partsOf(tree, "product");
  const large = factors.filter((part) => part.kind === "sum" && part.size > LARGE * partsOf(part, "sum").length);
  if (large.length === 0 || large.length > MOST_LARGE_SUMS || depth === MOST_NESTED_SUMS)
    return sumProduct(tables, factors, variables);
  const others = factors.toSpliced(factors.indexOf(large[0]), 1);
  const products = partsOf(large[0], "sum").map((part) => branch("product", [part, ...others]));
  const sums = products.map((part) => sumOver(tables, part, variables, depth + 1));
  return branch("sum", sums);
}

function sumProduct(tables: Tables, trees: Tree[], variables: readonly Unknown[]): Tree {
  const { numbering } = tables;
  const given = trees.map((tree) => tables.expand(tree));
  if (given.some((factor) => factor.rows.size === 0)) return leaf([]);
  const summed = variables.map((variable) => numbering.variable(variable));
  const pending = new Pending(tables, given);
  const idle: Unknown[] = [];
  for (const variable of eliminationOrder(tables, given, summed)) {
    const bucket = pending.take(variable);
    if (bucket.length === 0) idle.push(numbering.variables[variable]);
    else pending.put(sumBucket(tables, bucket, variable, pending.doomed));
  }

  // Factors that still have variables stay apart, for a later sum.
  const left = [...pending.factors];
  if (left.some((factor) => factor.rows.size === 0)) return leaf([]);
  const scalars = left.filter((factor) => factor.variables.length === 0);
  if (idle.length > 0) scalars.push(tables.expand(leaf([assignments(idle)])));
  const scalar = scalars.length > 0 ? [scalars.reduce((a, b) => tables.multiply(a, b))] : [];
  const open = left.filter((factor) => factor.variables.length > 0);
  const parts = [...scalar, ...open].map((factor) => leaf(tables.terms(factor)));
  return parts.length === 1 ? parts[0] : branch("product", parts);
}

/** The number of ways to give these variables values. */
function assignments(variables: Unknown[]): Term {
  const sizes = variables.flatMap(({ values }) => sizeOf(values) ?? []);
  return { coefficient: product(sizes), powers: [["Q", variables.length - sizes.length]], blocks: [] };
}

function sumBucket(tables: Tables, bucket: Table[], variable: number, doomed: Doomed): Table {
  const [largest, ...rest] = bucket.sort((a, b) => b.rows.size - a.rows.size);
  const batches: Table[] = [];
  for (const factor of rest) {
    const last = batches.at(-1);
    if (!last || last.rows.size * factor.rows.size > BATCH) batches.push(factor);
    else batches[batches.length - 1] = tables.multiply(last, factor, doomed);
  }
  const final = batches.pop();
  const partial = batches.reduce((all, batch) => tables.multiply(all, batch, doomed), largest);
  return final ? tables.multiply(partial, final, doomed, variable) : tables.sumOut(partial, variable);
}

/** The factors that are not multiplied in yet. */
class Pending {
  readonly factors = new Set<Table>();
  private readonly byVariable: Set<Table>[];
  /** The factors of the form 1 - pattern, each under its least used variable. */
  private readonly bans: { factor: Table; ties: Tie[] }[][];

  constructor(tables: Tables, factors: Table[]) {
    this.byVariable = tables.numbering.variables.map(() => new Set());
    this.bans = tables.numbering.variables.map(() => []);
    for (const factor of factors) this.put(factor);
    for (const factor of factors) {
      const ties = bannedBy(tables, factor);
      if (!ties) continue;
      const rarest = factor.variables.reduce((a, b) => (this.byVariable[b].size < this.byVariable[a].size ? b : a));
      this.bans[rarest].push({ factor, ties });
    }
  }

  put(factor: Table): void {
    this.factors.add(factor);
    for (const variable of factor.variables) this.byVariable[variable].add(factor);
  }

  /** Removes the factors that mention a variable. */
  take(variable: number): Table[] {
    const bucket = [...this.byVariable[variable]];
    for (const factor of bucket) {
      this.factors.delete(factor);
      for (const other of factor.variables) this.byVariable[other].delete(factor);
    }
    return bucket;
  }

  /** A term that implies a banned pattern would cancel later, so it is dropped as soon as it arises. */
  readonly doomed: Doomed = (variables) => {
    const present = new Set(variables);
    return variables
      .flatMap((variable) => this.bans[variable])
      .filter(({ factor }) => this.factors.has(factor) && factor.variables.every((other) => present.has(other)))
      .map(({ ties }) => ties);
  };
}

/** The pattern of a factor that is a multiple of 1 - pattern. */
function bannedBy(tables: Tables, factor: Table): Tie[] | undefined {
  if (factor.rows.size !== 2) return undefined;
  const [a, b] = factor.rows.values();
  if (String(a.powers) !== String(b.powers) || a.coefficient !== -b.coefficient) return undefined;
  const [fewer, more] = [tables.ties(factor, a), tables.ties(factor, b)].sort((x, y) => x.length - y.length);
  return fewer.length === 0 ? more : undefined;
}
