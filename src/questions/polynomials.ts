// The chromatic, Potts and Tutte polynomials of a graph.

import { type Integer, type Keys, shown } from "../arguments.js";
import { CheckError, checkSize, type Remedy } from "../errors.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { adjacency, network, pairs } from "../lattices/network.js";
import { showAmount } from "../math/figures.js";
import { divider, type Fraction, type Rational, toFraction } from "../math/fractions.js";
import { bitLength, reduce } from "../math/integers.js";
import { evaluate, multiplyAll, shift, trim } from "../math/polynomials.js";
import { reduceGraph } from "../methods/forms/reductions.js";
import { components } from "../methods/order/orders.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import type { Announced } from "../planner/planner.js";
import { solve } from "../planner/solve.js";
import { total } from "../planner/total.js";
import { pottsAt, tutteAt } from "../problems/clusters.js";
import { colorings } from "../problems/colorings.js";
import { checkProblem } from "../problems/kinds.js";
import type { GraphSystem } from "../systems/system.js";
import type { Work } from "../work.js";
import { countWork, exactCountWork } from "./count.js";
import type { Exact } from "./exact.js";
import { blocking, finish } from "./finish.js";

/** The key that only the polynomials take. */
const AT: Keys = { at: "any?" };

/** The most bits that a polynomial may take, written out densely. */
const MAX_BITS = 2 ** 29;

/** A graph less its loops, how many those are, and the settings with its data set aside. */
export function loopless(graph: Graph, given: Settings): { system: GraphSystem; loops: number; settings: Settings } {
  const settings = checkProblem(colorings(graph, 0), given);
  const { size, ends, board } = network(graphFor(graph));
  const edges = pairs(ends).filter(([u, v]) => u !== v);
  return {
    system: { kind: "graph", sites: size, ends: edges.flat(), board },
    loops: ends.length / 2 - edges.length,
    settings,
  };
}

/**
 * The coefficients of the chromatic polynomial, constant first. A graph with a loop gives `[0n]`. It does not take
 * `distinct`.
 *
 * With the option `at`, it gives the polynomial's value instead: a bigint at an integer, and otherwise a Fraction. In
 * TypeScript, write a decimal or a fraction as a text, such as "1/2", so that the result has the right type.
 *
 * @cost Trees and chordal graphs are immediate, and other graphs cost as in {@link count}. The value at an integer
 * takes less than the whole polynomial, or past 2^80 as much. The hard case is a dense graph of over 20 vertices that
 * has no simplicial vertex and does not split into blocks.
 * @throws A LimitError for a graph that is too wide, or a polynomial past 2^29 bits. A CheckError if `verify`
 * disagrees.
 * @example
 * ```js
 * import { chromaticPolynomial, grid } from "latticount";
 *
 * console.log(chromaticPolynomial(grid(2, 2))); // [ 0n, -3n, 6n, -4n, 1n ]
 * console.log(chromaticPolynomial(grid(2, 2), { at: 3 })); // 18n
 * ```
 * @group Questions
 */
export function chromaticPolynomial(graph: Graph, options: Options & { at: Integer }): bigint;
export function chromaticPolynomial(graph: Graph, options: Options & { at: Rational }): bigint | Fraction;
export function chromaticPolynomial(graph: Graph, options?: Options): bigint[];
export function chromaticPolynomial(graph: Graph, options: Options = {}): Exact | bigint[] {
  return finish(chromaticWork(graph, options));
}

/**
 * The Potts partition function: the sum over all sets of edges of q^components v^edges. `result[i][j]` is the
 * coefficient of q^i v^j. Loops and repeated edges count.
 *
 * With the option `at: [q, v]`, it gives the value there instead: a bigint if both are integers, and otherwise a
 * Fraction.
 *
 * @cost A value costs about what a count of `forests` does, and the whole polynomial more.
 * @throws As {@link chromaticPolynomial} does, but it meets the limits at narrower graphs.
 * @example
 * ```js
 * import { lattice, pottsPolynomial } from "latticount";
 *
 * // One edge: q v + q^2
 * console.log(pottsPolynomial(lattice("path:2"))); // [ [], [ 0n, 1n ], [ 1n ] ]
 * ```
 * @group Questions
 * @function
 */
export const pottsPolynomial = /* @__PURE__ */ blocking(pottsWork) as InTwoVariables;

/**
 * The Tutte polynomial. `result[i][j]` is the coefficient of x^i y^j. Loops and repeated edges count.
 *
 * With the option `at: [x, y]`, it gives the value there instead: a bigint if both are integers, and otherwise a
 * Fraction.
 *
 * @cost That of {@link pottsPolynomial}.
 * @throws As {@link pottsPolynomial} does.
 * @example
 * ```js
 * import { grid, lattice, tuttePolynomial } from "latticount";
 *
 * // A triangle: y + x + x^2
 * console.log(tuttePolynomial(lattice("cycle:3"))); // [ [ 0n, 1n ], [ 1n ], [ 1n ] ]
 * console.log(tuttePolynomial(grid(4, 4), { at: [1, 1] })); // 100352n
 * ```
 * @group Questions
 * @function
 */
export const tuttePolynomial = /* @__PURE__ */ blocking(tutteWork) as InTwoVariables;

export interface InTwoVariables {
  (graph: Graph, options: Options & { at: readonly [Integer, Integer] }): bigint;
  (graph: Graph, options: Options & { at: readonly [Rational, Rational] }): bigint | Fraction;
  (graph: Graph, options?: Options): bigint[][];
}

export function chromaticWork(graph: Graph, options: Options & { at?: Rational } = {}): Work<Exact | bigint[]> {
  return options?.at === undefined ? chromaticCoefficients(graph, options) : chromaticValue(graph, options.at, options);
}

export function pottsWork(
  graph: Graph,
  options: Options & { at?: readonly Rational[] } = {},
): Work<Exact | bigint[][]> {
  return options?.at === undefined ? pottsCoefficients(graph, options) : valueAt(pottsAt, graph, options.at, options);
}

export function tutteWork(
  graph: Graph,
  options: Options & { at?: readonly Rational[] } = {},
): Work<Exact | bigint[][]> {
  return options?.at === undefined ? tutteCoefficients(graph, options) : valueAt(tutteAt, graph, options.at, options);
}

function* valueAt(problemAt: typeof pottsAt, graph: Graph, at: readonly Rational[], options: Options): Work<Exact> {
  if (!Array.isArray(at) || at.length !== 2) throw new TypeError(`at must be a pair of numbers, not ${shown(at)}`);
  const settings = settle(options, AT);
  refuseOptions(settings, ["distinct"], "a polynomial");
  return yield* exactCountWork(problemAt(graph, at[0], at[1]), settings);
}

function* chromaticCoefficients(graph: Graph, options: Options): Work<bigint[]> {
  const { system, loops, settings } = loopless(graph, settle(options, AT));
  refuseOptions(settings, ["distinct"], "a polynomial");
  if (loops > 0) return [0n];
  const { modulus } = settings;
  const bitsEach = modulus ? bitLength(modulus) : Math.min(system.ends.length / 2, 12 * system.sites);
  checkBits(system.sites + 1, bitsEach, modulus ? ["value"] : ["value", "modulus"]);
  const { powers, core } = reduceGraph(system, settings);
  if (core.sites === 0) yield { planned: { job: { semiring: "polynomials", settings } } satisfies Announced };
  const linear = powers.flatMap((times, degree) => Array.from({ length: times }, () => [BigInt(-degree), 1n]));
  const product = multiplyAll([...linear, core.sites > 0 ? yield* dense(core, settings) : [1n]], modulus);
  if (settings.verify && core !== system) {
    // A sweep of the whole graph, at one number of colors, checks the reductions.
    const colors = BigInt(powers.length + 3);
    const swept = yield* solve({ ...system, colors }, "integers", { ...settings, method: undefined, verify: false });
    if (reduce(swept, modulus) !== evaluate(product, colors, modulus)) {
      throw new CheckError(`the polynomial at ${colors} is not ${swept}, the count of a sweep`);
    }
  }
  return Array.from({ length: system.sites + 1 }, (_, i) => product[i] ?? 0n);
}

function* chromaticValue(graph: Graph, at: Rational, options: Options): Work<Exact> {
  const { numerator: colors, denominator } = toFraction(at, "the value of q");
  const settings = settle(options, AT);
  refuseOptions(settings, ["distinct"], "a polynomial");
  if (denominator > 1n) {
    refuseOptions(settings, ["modulus"], "a value at a fraction");
    const coefficients = yield* chromaticCoefficients(graph, settings);
    const degree = coefficients.length - 1;
    const scaled = coefficients.map((coefficient, i) => coefficient * denominator ** BigInt(degree - i));
    return divider(new Map([[denominator, BigInt(degree)]]))(evaluate(scaled, colors));
  }
  const equivalent = reduce(colors, settings.modulus);
  // A lattice may be a strip too long to write out, which `count` handles.
  if (equivalent >= 0n) return yield* countWork(colorings(graph, equivalent), settings);
  const written = loopless(graph, settings);
  return written.loops > 0 ? 0n : yield* total({ ...written.system, colors }, written.settings);
}

/** rows[i][j] is the coefficient of q^i v^j. */
function* pottsCoefficients(graph: Graph, options: Options): Work<bigint[][]> {
  const settings = settle(options, AT);
  const { rows, sites } = yield* byNullity(graph, settings);
  const shifted = rows.map((row, i) => (row.length === 0 ? [] : [...new Array(sites - i).fill(0n), ...row]));
  return reduced(shifted, settings.modulus);
}

/** rows[i][j] is the coefficient of x^i y^j. */
function* tutteCoefficients(graph: Graph, options: Options): Work<bigint[][]> {
  const settings = settle(options, AT);
  const { rows, parts } = yield* byNullity(graph, settings);
  // A subgraph of i components and nullity j adds (x - 1)^(i - parts) (y - 1)^j.
  const inY = rows.slice(parts).map((row) => shift(row, -1n));
  yield {};
  const columns = transpose(inY).map((column) => shift(column, -1n));
  return reduced(transpose(columns), settings.modulus);
}

/** rows[i][j] is the number of edge sets with i components and j independent cycles: exact, whatever the modulus. */
function* byNullity(graph: Graph, given: Settings): Work<{ rows: bigint[][]; sites: number; parts: number }> {
  refuseOptions(given, ["distinct"], "a polynomial");
  const { system, loops, settings } = loopless(graphFor(graph, "repeats", "loops"), given);
  const { sites, ends } = system;
  const parts = components(adjacency(sites, ends)).length;
  const edges = ends.length / 2 + loops;
  checkBits((sites + 1) * (edges - sites + parts + 1), edges + 64);
  checkBits((sites + 1) * edges, 32);
  // The statistic of q^i v^e is i + (sites + 1) (i + e), and i + e - sites is the number of cycles.
  const { from, counts } = yield* solve({ ...system, potts: sites + 1 }, "polynomials", exactly(settings));
  const rows = Array.from({ length: sites + 1 }, (): bigint[] => []);
  counts.forEach((count, index) => {
    if (count !== 0n) rows[(from + index) % (sites + 1)][Math.floor((from + index) / (sites + 1)) - sites] = count;
  });
  const looped = multiplyAll(Array.from({ length: loops }, () => [1n, 1n]));
  return { rows: rows.map((row) => multiplyAll([Array.from(row, (count) => count ?? 0n), looped])), sites, parts };
}

function* dense(system: GraphSystem, settings: Settings): Work<bigint[]> {
  const { from, counts } = yield* solve(system, "polynomials", settings);
  return [...new Array(from).fill(0n), ...counts];
}

function transpose(rows: bigint[][]): bigint[][] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, j) => trim(rows.map((row) => row[j] ?? 0n)));
}

function reduced(rows: bigint[][], modulus?: bigint): bigint[][] {
  return rows.map((row) => row.map((coefficient) => reduce(coefficient, modulus)));
}

function checkBits(terms: number, bitsEach: number, remedies: Remedy[] = ["smaller"]): void {
  if (terms * bitsEach <= MAX_BITS) return;
  checkSize(terms * bitsEach, "bits", MAX_BITS, {
    limit: "answer",
    reason: `the polynomial has ${showAmount(terms)} terms of up to ${showAmount(bitsEach)} bits, over the limit of 2^29 bits in all`,
    remedies,
  });
}
